"""A room while it is served: its clients, its one timer, and saving it before anyone hears of a change."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from game.protocol.actions import Action, AskLedger, Hello, Ping, PreviewRequest, Say, Throw
from game.protocol.codec import BadMessage, encode, read_from_client
from game.protocol.limits import PING_EVERY, SILENCE, TokenBucket
from game.protocol.notices import ChatThrottled, FromRoom, Goodbye, RoomPreview
from game.protocol.room import DisconnectReason
from game.room.room import Room
from game.server.admission import PIN_BURST, PIN_EVERY, PINS_IN_ALL, Guesses, first_to_go, other_version
from game.server.keeping import Keeper
from game.server.peer import QUIET_FOR, Peer, Write
from game.server.room_careers import RoomCareers

MOST_OUTSIDE_LINES = 64
_PING = encode(Ping()).rstrip()
_LATE = PING_EVERY + 1
SHORTEST_SLEEP = 0.005
"""A play is out to its own table before the room turns to what it means for the others."""

_log = logging.getLogger(__name__)


class OpenRoom:
    """Everything happens on the loop's thread. `lines` holds clients by the names that browsers give their lines.

    It was last `wanted_at` when it had a client or a caller.

    An exception in the room ends it, and is its `failure`. Its file stays as it was after the last whole change, which
    is all that anybody was told. `on_change` follows each change, and the failure. `chat` is shared by all rooms.
    """

    def __init__(self, room: Room, keeper: Keeper, chat: TokenBucket, loop: asyncio.AbstractEventLoop) -> None:
        self.room, self._keeper, self._chat, self._loop = room, keeper, chat, loop
        self._guesses = Guesses((PIN_BURST, PIN_EVERY), PINS_IN_ALL)
        self.peers: list[Peer] = []
        self.lines: dict[str, Peer] = {}
        self.careers: RoomCareers | None = None
        self.closed = False
        self.failure: Exception | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._by_token: dict[str, Peer] = {}
        self._saved = self._looked_at = -1
        self._now = self.wanted_at = loop.time()
        self._timer: asyncio.TimerHandle | None = None
        room.deliver_by(self._deliver)
        room.on_ready, room.is_silent = self.wake_soon, self._is_silent
        self.wake_soon()

    def wake_soon(self) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._run, lambda: None)

    def connect(self, host: str, line: str, local: bool = False, socket: Write | None = None) -> Peer:
        """Without a `socket`, it polls."""
        peer = Peer(host, self._loop.time(), local, socket, closed=self.closed)
        outside = {name: each.host for name, each in self.lines.items() if not self.is_inside(each)}
        if len(outside) >= MOST_OUTSIDE_LINES:
            self.lines.pop(first_to_go(outside)).cut()
        if line or peer.polls:
            if earlier := self.lines.get(line):
                earlier.cut()
            self.lines[line] = peer
        self._run(lambda: self.peers.append(peer))
        peer.flush()
        return peer

    def hear(self, peer: Peer, line: bytes) -> None:
        """The room need not wake for a ping, which is what most messages are."""
        now = self._loop.time()
        if line.rstrip() == _PING and peer.token and now - peer.heard_at < _LATE and peer.rate.take(now):
            peer.heard_at = now
        elif not peer.closed:
            self._run(lambda: self._hear(peer, line))

    def hang_up(self, peer: Peer) -> None:
        self._run(peer.cut)

    def preview(self, host: str, request: PreviewRequest) -> RoomPreview | Goodbye | None:
        """None if the room has failed."""
        with self._guarded():
            self._keeper.consult()
            answer = self.room.preview(request)
            wrong = isinstance(answer, RoomPreview) and answer.locked
            self.wanted_at = self._loop.time()
            return Goodbye(DisconnectReason.TOO_MANY_PINS) if self._guesses_too_often(host, request, wrong) else answer
        return None

    def is_inside(self, peer: Peer) -> bool:
        return not peer.closed and self.room.is_inside(peer.token)

    def close(self, goodbye: DisconnectReason | None) -> None:
        """Without a goodbye, the guests take it for a fault and keep trying to come back."""
        self.closed = True
        if self._timer:
            self._timer.cancel()
        for peer in self.peers:
            if goodbye and peer.token:
                peer.tell(Goodbye(goodbye))
            peer.cut()
            peer.flush()
        for table in self.room.tables:
            table.stop()
        self.room.coach.stop()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            _log.exception("room %s has failed, and can be reopened from its file", self.room.id)
            self.failure = error
            self.on_change()
            self.close(None)

    def _run(self, event: Callable[[], None]) -> None:
        """What the room delivers meanwhile leaves only after the saving."""
        if self.closed:
            return
        peers: list[Peer] = []
        with self._guarded():
            self._pass_time()
            event()
            peers = self.peers[:]
            self._look_after_peers()
            if self._saved != self.room.changes:
                self._saved = self.room.changes
                self._keeper.save()
                self.on_change()
        for peer in peers:
            peer.flush()
        if not self.closed:
            with self._guarded():
                if self.careers and self._looked_at != self.room.room_changes:
                    self._looked_at = self.room.room_changes
                    self.careers.look(self._by_token)
                self._set_timer()

    def _pass_time(self) -> None:
        before, self._now = self._now, self._loop.time()
        self._keeper.consult()
        if self._timer and self._now - self._timer.when() > SILENCE:  # This machine was asleep.
            self.room.woke()
            for peer in self.peers:
                peer.cut()
        else:
            self.room.tick(self._now - before)

    def _look_after_peers(self) -> None:
        for peer in self.peers:
            self.wanted_at = self._now
            if self._now >= peer.silent_at:
                peer.cut()
            elif peer.token and self._now >= peer.told_at + QUIET_FOR:
                self._tell(peer, Ping())
        while gone := next((peer for peer in self.peers if peer.closed), None):
            self.peers.remove(gone)
            if self._by_token.get(gone.token) is gone:
                del self._by_token[gone.token]
                self.room.dropped(gone.token)

    def _set_timer(self) -> None:
        times = [peer.silent_at for peer in self.peers]
        times += [peer.told_at + QUIET_FOR for peer in self.peers if peer.token]
        if (wait := self.room.wakes_in()) is not None:
            times.append(max(self._now + wait, self._loop.time() + SHORTEST_SLEEP))
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_at(min(times), self._run, lambda: None) if times else None

    def _hear(self, peer: Peer, line: bytes) -> None:
        if peer.closed:
            return
        peer.heard_at = self._now
        try:
            if not peer.rate.take(self._now):
                peer.tell(Goodbye(DisconnectReason.FLOODING))
            elif not peer.token:
                self._greet(peer, line)
            elif isinstance(message := read_from_client(line), Action):
                self._act(peer, message)
        except BadMessage:
            peer.tell(Goodbye(DisconnectReason.BAD_MESSAGE))

    def _act(self, peer: Peer, action: Action) -> None:
        if not self.is_inside(peer):
            return
        if isinstance(action, AskLedger):
            self._keeper.read_ledger(
                lambda ledger: self._run(lambda: peer.tell(ledger) if self.is_inside(peer) else None)
            )
        elif isinstance(action, Say | Throw) and not self._chat.has(self._now):
            peer.tell(ChatThrottled())
        else:
            before = self.room.changes
            self.room.receive(peer.token, action)
            if isinstance(action, Say | Throw) and self.room.changes > before + 1:  # Others have heard it.
                self._chat.take(self._now)

    def _greet(self, peer: Peer, line: bytes) -> None:
        if goodbye := other_version(line):
            peer.tell(goodbye)
        elif not isinstance(hello := read_from_client(line), Hello):
            raise BadMessage("not a hello")
        elif trouble := self._refusal(peer, hello):
            peer.tell(Goodbye(trouble))
        else:
            self._deliver(hello.token, Goodbye(DisconnectReason.REPLACED))
            peer.token, self._by_token[hello.token] = hello.token, peer
            self.room.admit(hello, peer.local)

    def _refusal(self, peer: Peer, hello: Hello) -> DisconnectReason | None:
        trouble = self.room.refusal(hello, peer.local)
        too_often = self._guesses_too_often(peer.host, hello, trouble is DisconnectReason.WRONG_PIN)
        return DisconnectReason.TOO_MANY_PINS if too_often else trouble

    def _guesses_too_often(self, host: str, key: Hello | PreviewRequest, wrong: bool) -> bool:
        """The link always works, or a stranger behind the same proxy could keep a family out."""
        guessing = bool(key.pin) and not self.room.admission.has_a_key(key)
        return guessing and self._guesses.too_many(host, wrong, self._loop.time())

    def _is_silent(self, token: str) -> bool:
        return (peer := self._by_token.get(token)) is None or self._now - peer.heard_at >= _LATE

    def _deliver(self, token: str, message: FromRoom) -> None:
        if peer := self._by_token.get(token):
            self._tell(peer, message)

    def _tell(self, peer: Peer, message: FromRoom) -> None:
        peer.told_at = self._now
        peer.tell(message)
