"""A room and its guests on real loopback sockets, pumped from one thread on a made-up clock."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.client.lan.connection import Connection
from game.client.lan.new_room import RoomPlan
from game.client.session.session import Session, SessionEvent
from game.profile.profile import Profile
from game.profile.scorekeeper import Scorekeeper
from game.protocol.actions import GoOn, Hello, Play
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.notices import Notice, Update
from game.protocol.room import DisconnectReason
from game.protocol.table import Phase
from game.protocol.values import PROTOCOL, Face, Terms
from game.room.data import RoomData, new_token
from game.server.hosting import Hosting
from game.store.rooms import LockedRoom, lock_room
from game.table.table import Table
from game.text.language import translator
from tests.rigs.stepped import SteppedLoop, beside_playwright, run_for


class _Kept(Scorekeeper):
    """A test still reaches the connection, to cut it or to look at it."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self.link, name)


class Guest(Session):
    """The game's own client, without its thread. With `remember`, `heard` keeps all that has happened."""

    link: Connection

    def __init__(self, address: Address, hello: Hello, remember: bool = True, profile: Profile | None = None) -> None:
        connection, _ = Connection(address, hello, LOOPBACK), translator("en")
        super().__init__(_Kept(connection, profile, _) if profile else connection, _)
        self.heard: list[SessionEvent] = []
        self.updates: list[Update] = []
        self.frozen = False
        self._remember = remember

    def _learn(self, notice: Notice) -> Any:
        if self._remember and isinstance(notice, Update):
            self.updates.append(notice)
        return super()._learn(notice)

    def pump(self, seconds: float) -> None:
        if not self.frozen:
            self.heard += self.poll(seconds) * self._remember

    def act(self) -> None:
        """Do what the table is waiting for, if anything: play the first hint, or go on to the next deal."""
        if (state := self.latest) is None or self.frozen:
            return
        if choices := state.choices:
            self.send(Play(state.step, choices.hints[0] if choices.hints else ()))
        elif self.awaited:
            self.go_on()


class Rig:
    """With an owner, the first guest is the host's own seat."""

    def __init__(
        self, terms: Terms, owner: bool = True, pin: str = "", seed: int = 1, remember: bool = True, **plan: Any
    ) -> None:
        self._seed, self._remember = seed, remember
        self.host(RoomPlan(terms, pin, **plan).room(Face("tiger") if owner else None))
        self.guests: list[Guest] = []
        if member := self.hosting.room.roster.owner:
            self.join(token=member.token)

    def host(self, room: RoomData | LockedRoom, bind: str = LOOPBACK, port: int | None = None) -> None:
        self.hosting, self.running = Hosting(room, bind, port, seed=self._seed, loop=SteppedLoop), True
        run_for(self.hosting, 0)

    @property
    def table(self) -> Table:
        return self.hosting.room.tables[0]

    def join(
        self, name: str = "", pin: str = "", token: str = "", profile: Profile | None = None, **hello_has: Any
    ) -> Guest:
        hello = replace(Hello(PROTOCOL, token or new_token(), name=name, pin=pin), **hello_has)
        self.guests.append(guest := Guest(self.hosting.address, hello, self._remember, profile))
        self.until(lambda: guest.link.online or guest.link.trouble or guest.heard)
        return guest

    def start(self, people: int = 0) -> list[Guest]:
        """Fill the seats, or the room with that many people, and deal."""
        while len(self.guests) < people if people else None in self.hosting.room.roster.seats[0]:
            self.join()
        for guest in self.guests:
            guest.prepare()
        self.pump()
        self.guests[0].send(GoOn())
        self.until(lambda: all(guest.latest for guest in self.guests if guest.link.online))
        return self.guests

    def pump(self, seconds: float = 0.01) -> None:
        if self.running:
            run_for(self.hosting, seconds)
        for guest in self.guests:
            guest.pump(seconds)

    def wait(self, seconds: float, step: float = 0.25) -> None:
        for _step in range(round(seconds / step)):
            self.pump(step)

    def until(self, done: Callable[[], object], limit: float = 30, step: float = 0.05) -> float:
        """Returns the time that it took."""
        for steps in range(round(limit / step)):
            if done():
                return steps * step
            self.pump(step)
        raise TimeoutError(f"nothing after {limit} s")

    def turn(self, limit: float = 30) -> None:
        """Let the guests make one move between them."""
        step = self.table.step
        for guest in self.guests:
            guest.act()
        self.until(lambda: self.table.step != step, limit)

    def finish_deal(self) -> None:
        while self.table.match.phase is Phase.PLAYING:
            self.turn(60)

    def crash(self, goodbye: DisconnectReason | None = None) -> None:
        with beside_playwright():
            self.hosting.close(goodbye)
        self.running = False

    def reopen(self, bind: str = LOOPBACK, port: int | None = None) -> None:
        """From what is on disk alone."""
        saved = lock_room(lambda room: room.data.id == self.hosting.room.id, [])
        assert saved is not None
        self.host(saved, bind, port)

    def close(self) -> None:
        for guest in self.guests:
            guest.close()
        if self.running:
            self.crash(DisconnectReason.HOST_LEFT)
