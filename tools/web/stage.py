"""A room on loopback for phones to visit, whose other people are puppets and whose deals can be laid out."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.net.addresses import LOOPBACK, link_to
from game.protocol.actions import Action, Hello, Play
from game.protocol.room import Trouble
from game.protocol.values import MASCOTS, PROTOCOL, Face, Terms
from game.room.data import TableData, new_room, new_token
from game.room.member import Member
from game.room.room import Room
from game.rules import Deal
from game.runtime.hosting import TICK, Hosting
from game.table.match import Match
from tools.web.phone import PATIENCE

OWNER = "爸爸"


class Stage:
    """The owner is a puppet in seat 0. The room's clock moves a tick at a time, so a slow machine only slows it."""

    def __init__(self, terms: Terms, pin: str = "") -> None:
        self._hosting = Hosting(data := new_room(terms, pin, Face("lion", OWNER)), LOOPBACK, 0, seed=1)
        self.link = link_to(self._hosting.address, data.secret)
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._hosting.room.admit(Hello(PROTOCOL, self.member(OWNER).token))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @contextmanager
    def room(self) -> Iterator[Room]:
        with self._lock:
            yield self._hosting.room

    def member(self, name: str) -> Member:
        return next(member for member in self._hosting.room.roster.members if member.name == name)

    def add(self, name: str) -> None:
        with self.room() as room:
            room.admit(Hello(PROTOCOL, new_token(), name, MASCOTS[4], secret=room.data.secret))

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
            room.tables.resume([TableData(Match(room.terms, deal=deal), tuple(each.id for each in sitters), step + 1)])
        for ranks in plays:
            self.play(ranks)
        return step + 2 + len(plays)

    def play(self, ranks: str) -> None:
        """For whoever is to play. No ranks is the pass."""
        with self.room() as room:
            table = room.tables[0]
            deal = table.match.deal
            assert deal
            hand = deal.hands[deal.turn]
            cards = [[card for card in hand if repr(card)[0] == rank][: ranks.count(rank)] for rank in set(ranks)]
            table.receive(deal.turn, Play(table.step, tuple(sorted(card for each in cards for card in each))))

    def until(self, done: Callable[[Room], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with self.room() as room:
                if done(room):
                    return
            time.sleep(TICK)
        raise TimeoutError("the room never came to that")

    def close(self, goodbye: Trouble = Trouble.HOST_LEFT) -> None:
        if not self._closing.is_set():
            self._closing.set()
            self._thread.join()
            self._hosting.close(goodbye)

    def _run(self) -> None:
        server, last = self._hosting.server, time.monotonic()
        while not self._closing.is_set():
            server.wait(TICK)
            before, last = last, time.monotonic()
            with self._lock:
                server.pump(min(last - before, TICK))
