"""A room on loopback for phones to visit, whose other people are puppets and whose deals can be laid out."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast
from unittest import mock

from game.protocol.actions import Action, Auto, Bid, Decide, Hello, Play, Prepared, Ready
from game.protocol.addresses import LOOPBACK, link_to
from game.protocol.room import DisconnectReason, Question
from game.protocol.values import MASCOTS, PROTOCOL, Face, Terms
from game.room.coaching import Examine
from game.room.data import RoomData, TableData, new_room, new_token
from game.room.identity import Acquaintances, Regular, id_of, stem
from game.room.member import Member
from game.room.room import Room
from game.rules import Deal
from game.server.careers import Keeping
from game.server.hosting import Hosting
from game.table.match import Match
from tests.rigs.phone import PATIENCE
from tests.rigs.stepped import SteppedLoop, beside_playwright, run_for

OWNER = "爸爸"
TICK = 0.02


class Stage:
    """The owner is a puppet in seat 0. The room's clock moves a tick at a time, so a slow machine only slows it."""

    def __init__(
        self, terms: Terms, pin: str = "", examine: Examine | None = None, careers: Keeping | None = None
    ) -> None:
        self._examine, self._careers = examine, careers
        self._open(new_room(terms, pin, Face("lion", OWNER)), 0)

    @property
    def link(self) -> str:
        return link_to(self._hosting.address, self._hosting.room.secret)

    @property
    def address(self) -> str:
        """Without the link's secret."""
        return self.link.partition("#")[0]

    def reopen(self) -> None:
        self._open(self._hosting.room.data, self._hosting.address.port)

    @contextmanager
    def room(self) -> Iterator[Room]:
        with self._lock:
            yield self._hosting.room
            self._hosting.room._reconcile()  # Whatever was changed by hand is published too.
            self._hosting.open_room.wake_soon()

    @contextmanager
    def time_stopped(self) -> Iterator[Callable[[float], None]]:
        """No clock runs out, no bot moves and no table passes for anybody, except by the ticks that this gives."""
        tick = (room := self._hosting.room).tick

        def pass_time(seconds: float) -> None:
            with self.room():
                tick(seconds)

        with mock.patch.object(room, "tick", lambda _seconds: tick(0)):
            yield pass_time

    def member(self, name: str) -> Member:
        return next(member for member in self._hosting.room.roster.members if member.name == name)

    def add(self, name: str, ready: bool = False) -> None:
        with self.room() as room:
            mascot = MASCOTS[len(room.roster.members) % len(MASCOTS)]
            room.admit(Hello(PROTOCOL, token := new_token(), name, mascot, secret=room.data.secret))
            room.receive(token, Prepared(room.data.terms, ready))

    def knock(self, name: str) -> None:
        with self.room() as room:
            room.admit(Hello(PROTOCOL, new_token(), name, "fox", device=new_token()))

    def answer(self, yes: bool) -> Question:
        """The owner's first question, once there is one."""
        self.until(lambda room: room.questions)
        with self.room() as room:
            question = room.questions.shown()[0]
        self.say(OWNER, Decide(question.id, yes))
        return question

    def know(self, *faces: Face, device: str = "") -> None:
        """As if they were in the ledger. The first was admitted with that `device` key."""
        ids = [id_of(device if device and not number else face.name) for number, face in enumerate(faces)]
        pages = zip(ids, faces, strict=True)
        regulars = (Regular(each, face, frozenset({each}), frozenset({stem(face.name)})) for each, face in pages)
        with self.room() as room:
            room.consult(Acquaintances(tuple(regulars), frozenset(ids)), at_risk=False)

    def say(self, name: str, action: Action) -> None:
        with self.room() as room:
            room.receive(self.member(name).token, action)

    def lay(self, deal: Deal | None, *plays: str) -> int:
        """A new match from this deal and these plays, or with None from a shuffle. Returns its step."""
        with self.room() as room:
            step = max((table.step for table in room.tables), default=0)
            for member in room.roster.people():
                member.ready = True
            if room.tables:
                room.tables.close()
            sitters = [member for member in room.roster.seats[0] if member]
            for member in sitters:
                member.table = 0
            asks = deal and deal.rules.shutout_bid and deal.bidder is None
            match = Match(room.data.terms, deal=deal, declined=0 if asks else None)
            room.tables.resume([TableData(match, tuple(each.id for each in sitters), step + 1)])
        for ranks in plays:
            self.play(ranks)
        return step + 2 + len(plays)

    def bid(self, *answers: bool) -> int:
        """For each seat that is asked, in turn. Returns the step after them."""
        with self.room() as room:
            table = room.tables[0]
            for yes in answers:
                assert table.match.bidding
                table.receive(table.match.bidding.turn, Bid(table.step, yes))
            return table.step

    def play(self, ranks: str) -> None:
        """For whoever is to play. No ranks is the pass."""
        with self.room() as room:
            table = room.tables[0]
            deal = table.match.deal
            assert deal
            hand = deal.hands[deal.turn]
            cards = [[card for card in hand if repr(card)[0] == rank][: ranks.count(rank)] for rank in set(ranks)]
            table.receive(deal.turn, Play(table.step, tuple(sorted(card for each in cards for card in each))))

    def play_hints(self) -> None:
        """One turn at every table that waits for a choice."""
        with self.room() as room:
            for table in room.tables:
                if (deal := table.match.deal) and (choices := table.private(deal.turn).choices):
                    table.receive(deal.turn, Play(table.step, max(choices.hints, key=len, default=())))

    def play_out(self, done: Callable[[Room], object], go_on: bool = True) -> None:
        """Bots play for everyone, without their pauses."""

        def keep_going(room: Room) -> object:
            room.tables.hurried = not (result := done(room))
            for member in room.roster.people() if not result else ():
                if found := room.tables.seat_of(member):
                    table, seat = found
                    if not table.players[seat].auto:
                        room.receive(member.token, Auto(True))
                    elif go_on and seat in table.awaited() and not table.match.finished:
                        room.receive(member.token, Ready(table.step))
            return result

        def stop_hurrying_in_time() -> None:
            """Hurried bots play whole deals between two looks from this thread."""
            note_change()
            served.room.tables.hurried &= not done(served.room)

        note_change = (served := self._hosting.open_room).on_change
        with mock.patch.object(served, "on_change", stop_hurrying_in_time):
            self.until(keep_going)

    def until(self, done: Callable[[Room], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with self.room() as room:
                if done(room):
                    return
            time.sleep(TICK)
        raise TimeoutError("the room never came to that")

    def close(self, goodbye: DisconnectReason | None = DisconnectReason.HOST_LEFT) -> None:
        if not self._closing.is_set():
            self._closing.set()
            self._thread.join()
            with beside_playwright():
                self._hosting.close(goodbye)

    def _open(self, data: RoomData, port: int) -> None:
        self._hosting = Hosting(
            data, LOOPBACK, port, seed=1, examine=self._examine, loop=SteppedLoop, careers=self._careers
        )
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._hosting.room.admit(Hello(PROTOCOL, self.member(OWNER).token))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self) -> None:
        loop, last = cast(SteppedLoop, self._hosting.loop), time.monotonic()
        while not self._closing.is_set():
            loop.wait(TICK)
            before, last = last, time.monotonic()
            with self._lock:
                run_for(self._hosting, min(last - before, TICK))
