"""The careers that a computer or a server keeps for phones: who may begin one, and the lines of those in use."""

import asyncio
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import partial
from hmac import compare_digest
from typing import NamedTuple, Protocol, TypeVar

from game.profile.phone_career import PhoneCareer, me_on
from game.protocol.actions import Action, Hello, Ping
from game.protocol.career import CareerAction, DeleteProfile, OpenReplay, TryAgain
from game.protocol.codec import BadMessage, read_from_client
from game.protocol.contest import OpenBeside
from game.protocol.group_table import GroupTable
from game.protocol.limits import TokenBucket, plain
from game.protocol.notices import ChatThrottled, FromRoom, Goodbye
from game.protocol.online import ServerPreview
from game.protocol.room import DisconnectReason
from game.protocol.solo import Opening
from game.protocol.values import LONGEST_NAME, Face
from game.room.identity import id_of
from game.runtime.borrowed_workers import Lender
from game.server.admission import RateByAddress
from game.server.peer import QUIET_FOR, Peer, Write
from game.server.visitor import Visitor
from game.store.guests import Guests

T = TypeVar("T")

MOST_PROFILES, BEGINNINGS_AN_ADDRESS = 20_000, (400, 600.0)
MOST_IN_USE, IN_USE_AN_ADDRESS, KEPT_OPEN_FOR = 200, 50, 300.0
OPENINGS, TRANSFERS, MOST_WAITING = (30, 2.0), (6, 60.0), 200
_TURNS_OF = 0.0005
"""Seconds. At Python's usual 5 ms, a career that is being checked would stretch a move, or the window's frame."""


class Keeping(NamedTuple):
    """`workers_for` gives a person's share of the pool. The `secret` lets its holder begin a career; with an empty
    one anybody may, and with None only somebody who is in a room."""

    guests: Guests
    workers_for: Callable[[str], Lender]
    secret: str | None = None


class Results(Protocol):
    """Only a server of many rooms keeps its groups' results."""

    async def answer(self, host: str, device: str, day: date, codes: Sequence[str]) -> GroupTable: ...

    def forget(self, person: str) -> None: ...


class InUse:
    """A career that is open, and the one line that has it. `device` is the key with which that line came."""

    def __init__(self, visitor: Visitor) -> None:
        self.visitor, self.openings = visitor, TokenBucket(*OPENINGS)
        self.transfers = TokenBucket(*TRANSFERS)
        self.peer: Peer | None = None
        self.device, self.host = "", ""
        self.timer: asyncio.TimerHandle | None = None


class Careers:
    """It serves lines as an `OpenRoom` does. Everything happens on the loop's thread, but for what the `clerk` does
    with the folder of profiles, in order."""

    def __init__(self, keeping: Keeping, loop: asyncio.AbstractEventLoop) -> None:
        self.guests, self._keeping, self._loop = keeping.guests, keeping, loop
        self.clerk = ThreadPoolExecutor(1, "careers")
        self.lines: dict[str, Peer] = {}
        self.in_use: dict[str, InUse] = {}
        self.faces: dict[str, Face] = {}
        self.results: Results | None = None
        self._ending: dict[str, Future[None]] = {}
        self._found: dict[str, str] = {}
        self._beginnings, self._count = RateByAddress(*BEGINNINGS_AN_ADDRESS), -1
        self._closed = False

    async def preview(self, device: str, secret: str) -> ServerPreview:
        def look() -> ServerPreview:
            if device and (person := self.guests.find(id_of(device))):
                return ServerPreview(may_practise=True, me=me_on(person, self.guests.card(person)))
            return ServerPreview(may_practise=self._invites(secret))

        return await self._by_clerk(look)

    async def reach(self, host: str, hello: Hello) -> "Careers | DisconnectReason":
        """The `hello` is heard next."""
        if not hello.device:
            return DisconnectReason.NEEDS_SERVER_LINK
        face = Face(hello.mascot, plain(hello.name, LONGEST_NAME)) if self._invites(hello.secret) else None
        found = await self._by_clerk(partial(self.find_or_begin, id_of(hello.device), host, face))
        if isinstance(found, DisconnectReason):
            return found
        if self._closed or (found not in self.in_use and not self._make_room(host)):
            return DisconnectReason.SERVER_FULL
        self._found[hello.token] = found
        return self

    def find_or_begin(self, device: str, host: str, face: Face | None) -> str | DisconnectReason:
        """For the clerk. Without a `face`, none is begun."""
        if person := self.guests.find(device):
            return person
        if face is None:
            return DisconnectReason.NEEDS_SERVER_LINK
        try:
            if not self._beginnings[host].take(time.monotonic()) or not self._has_space():
                return DisconnectReason.SERVER_FULL
            self._count += 1
            return self.guests.begin(device, face)
        except OSError:
            return DisconnectReason.DISK_FULL

    def connect(self, host: str, line: str, local: bool = False, socket: Write | None = None) -> Peer:
        peer = Peer(host, self._loop.time(), local, socket)
        self.lines = {name: each for name, each in self.lines.items() if not each.closed or each.unsent}
        if earlier := self.lines.get(line):
            self.hang_up(earlier)
        self.lines[line] = peer
        return peer

    def hear(self, peer: Peer, line: bytes) -> None:
        if peer.closed:
            return None
        peer.heard_at = self._loop.time()
        try:
            message = read_from_client(line)
        except BadMessage:
            return self._say_goodbye(peer, DisconnectReason.BAD_MESSAGE)
        if isinstance(message, Hello) and not peer.token:
            self._greet(peer, message)
        elif (used := self.used_by(peer)) is None:
            pass
        elif not peer.rate.take(peer.heard_at) or used.visitor.backlog > MOST_WAITING:
            self._say_goodbye(peer, DisconnectReason.FLOODING)
        elif isinstance(message, DeleteProfile):
            self._delete(peer)
        elif isinstance(message, Opening | OpenReplay | OpenBeside | TryAgain) and not used.openings.take(
            peer.heard_at
        ):
            self._tell(peer.token, [ChatThrottled()])
        elif isinstance(message, Action | CareerAction):
            used.visitor.do(partial(PhoneCareer.send, action=message))
        return None

    def hang_up(self, peer: Peer) -> None:
        peer.cut()
        peer.flush()
        if (used := self.in_use.get(peer.token)) and used.peer is peer:
            used.peer, used.visitor.watched = None, False
            used.visitor.do(id)
            self.faces = {person: face for person, face in self.faces.items() if person != peer.token}
            self._set_timer(used, KEPT_OPEN_FOR, self.put_away, peer.token)

    def is_inside(self, peer: Peer) -> bool:
        return self.used_by(peer) is not None

    def used_by(self, peer: Peer) -> InUse | None:
        used = self.in_use.get(peer.token)
        return used if used and used.peer is peer and not peer.closed else None

    def tell_of_deals(self, person: str) -> None:
        """From any thread: some have been left for that career."""
        if used := self.in_use.get(person):
            used.visitor.do(PhoneCareer.take_in_deals)

    def put_away(self, person: str) -> Future[None] | None:
        """It is done once that career's files are closed. Its phone dials again."""
        if used := self.in_use.get(person):
            if used.peer:
                self.hang_up(used.peer)
            if used.timer:
                used.timer.cancel()
            del self.in_use[person]
            self._ending = {each: ended for each, ended in self._ending.items() if not ended.done()}
            self._ending[person] = used.visitor.ended
            used.visitor.end()
        return self._ending.get(person)

    async def close(self) -> None:
        self._closed = True
        for person in list(self.in_use):
            self.put_away(person)
        await asyncio.gather(*map(asyncio.wrap_future, self._ending.values()))
        await self._by_clerk(lambda: None)
        self.clerk.shutdown()

    def _by_clerk(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return self._loop.run_in_executor(self.clerk, work)

    def _invites(self, secret: str) -> bool:
        wanted = self._keeping.secret
        return wanted is not None and (not wanted or compare_digest(secret, wanted))

    def _has_space(self) -> bool:
        if not 0 <= self._count < MOST_PROFILES:
            self.guests.drop_unused(time.time())
            self._count = self.guests.count()
        return self._count < MOST_PROFILES

    def _make_room(self, host: str) -> bool:
        if sum(each.host == host and each.peer is not None for each in self.in_use.values()) >= IN_USE_AN_ADDRESS:
            return False
        idle = next((person for person, each in self.in_use.items() if each.peer is None), None)
        if idle and len(self.in_use) >= MOST_IN_USE:
            self.put_away(idle)
        return len(self.in_use) < MOST_IN_USE

    def _greet(self, peer: Peer, hello: Hello) -> None:
        """A peer's token is its person's id. Their newest line takes the place of any other."""
        if (person := self._found.pop(hello.token, None)) is None or self._closed:
            return self.hang_up(peer)
        used = self.in_use.get(person) or self._open(person)
        if used.peer:
            self._say_goodbye(used.peer, DisconnectReason.REPLACED)
        peer.token, used.peer, used.device, used.host = person, peer, hello.device, peer.host
        self.faces = self.faces | {person: Face(hello.mascot, plain(hello.name, LONGEST_NAME))}
        used.visitor.watched = True
        used.visitor.do(PhoneCareer.greet)
        return self._look_at_line(used, peer)

    def _open(self, person: str) -> InUse:
        def on_the_loop(then: Callable[..., object], *args: object) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(then, *args)

        def note_failure() -> None:
            if self.in_use.get(person) is used:
                self.put_away(person)

        def ask_group(day: date, codes: tuple[str, ...]) -> Future[GroupTable] | None:
            if self.results is None or self._closed:
                return None
            asking = self.results.answer(used.host, id_of(used.device), day, codes)
            answer = asyncio.run_coroutine_threadsafe(asking, self._loop)
            answer.add_done_callback(lambda _answer: used.visitor.do(id))
            return answer

        sys.setswitchinterval(_TURNS_OF)
        workers, tell = self._keeping.workers_for(person), partial(on_the_loop, self._tell, person)
        used = self.in_use[person] = InUse(Visitor(self.guests, person, workers, tell, self._ending.get(person)))
        used.visitor.do(partial(PhoneCareer.ask_group_by, ask=ask_group))
        used.visitor.ended.add_done_callback(lambda _ended: on_the_loop(note_failure))
        return used

    def _tell(self, person: str, messages: list[FromRoom]) -> None:
        if (used := self.in_use.get(person)) and (peer := used.peer):
            peer.told_at = self._loop.time()
            for message in messages:
                peer.tell(message)
            peer.flush()

    def _look_at_line(self, used: InUse, peer: Peer) -> None:
        now = self._loop.time()
        if peer.closed or now >= peer.silent_at:
            return self.hang_up(peer)
        if peer.told_at and now >= peer.told_at + QUIET_FOR / 2:
            self._tell(peer.token, [Ping()])
        peer.told_at = peer.told_at or now
        return self._set_timer(used, QUIET_FOR / 2, self._look_at_line, used, peer)

    def _set_timer(self, used: InUse, seconds: float, then: Callable[..., object], *args: object) -> None:
        if used.timer:
            used.timer.cancel()
        used.timer = self._loop.call_later(seconds, then, *args)

    def _say_goodbye(self, peer: Peer, why: DisconnectReason) -> None:
        peer.tell(Goodbye(why))
        self.hang_up(peer)

    def _delete(self, peer: Peer) -> None:
        """The goodbye follows the deleting, and the clerk finds nobody's profile in between."""

        def work() -> None:
            if ended:
                ended.result()
            if self.results:
                self.results.forget(peer.token)
            self.guests.delete(peer.token)

        def answer(done: asyncio.Future[None]) -> None:
            self._say_goodbye(peer, DisconnectReason.DISK_FULL if done.exception() else DisconnectReason.REMOVED)

        self.in_use[peer.token].peer = None
        self.faces = {person: face for person, face in self.faces.items() if person != peer.token}
        ended = self.put_away(peer.token)
        self._by_clerk(work).add_done_callback(answer)
