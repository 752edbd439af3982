"""One port for a room: desktop guests speak lines of JSON to it, and phones HTTP."""

import errno
import selectors
import socket
import sys
from collections import Counter
from collections.abc import Callable, Sequence

from game.protocol.actions import Ping
from game.protocol.codec import LONGEST_FROM_CLIENT, BadMessage
from game.protocol.notices import Goodbye
from game.protocol.room import DisconnectReason
from game.rules import Malformed
from game.rules.errors import N_
from game.server.addresses import PORTS, is_this_computer, shown_addresses
from game.server.discovery import Beacon
from game.server.gate import Gate, Peer, Room
from game.server.http import Visit
from game.server.web import File, Web
from game.server.wire import SILENCE, Wire

# A browser opens six connections, and may leave some of them silent. Windows can wait on 512 in all.
MOST_STRANGERS = 128
MOST_VISITS = 192
ASLEEP = SILENCE
_ACCEPTED_AT_ONCE = 16


def listen(bind: str | None, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free; 0 is any."""
    for port in ports:
        listener = socket.socket()
        # Windows needs no option to get a port back. There SO_REUSEADDR would let two rooms share one, and
        # SO_EXCLUSIVEADDRUSE refuses it for as long as a sleeping phone leaves an old connection unanswered.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((bind or "", port))
            listener.listen(2 * MOST_STRANGERS)
        except OSError as error:
            listener.close()
            failure = error
        else:
            listener.setblocking(False)
            return listener
    if failure.errno == errno.EADDRINUSE:
        raise Malformed(N_("Port {port} is already in use"), port=port)
    raise Malformed(N_("A room cannot be opened on {address}: {cause}"), address=bind or port, cause=failure.strerror)


def any_port(preferred: int | None = None) -> list[int]:
    return [*([preferred] if preferred else []), *PORTS, 0]


class Server:
    """`save` is called after the room changes and before anyone hears of it. `files` are the phones' page.

    It has been `reached` once a browser has asked it for anything.
    """

    def __init__(
        self,
        room: Room,
        listener: socket.socket,
        bind: str | None,
        save: Callable[[], None],
        files: Callable[[str], File | None],
    ) -> None:
        self.room, self.port = room, listener.getsockname()[1]
        self.reached = False
        self._listener, self._save, self._saved = listener, save, -1
        self._beacon = Beacon(bind, lambda: room.listing(self.port))
        self._gate = Gate(room)
        self._web = Web(self._gate, files, lambda: shown_addresses(bind, self.port))
        self._visits: list[Visit] = []
        self._unheard: set[Peer] = set()
        self._now = 0.0
        self._selector = selectors.DefaultSelector()
        for each in (listener, *self._beacon.sockets):
            self._selector.register(each, selectors.EVENT_READ)

    @property
    def connected(self) -> int:
        return sum(bool(peer.token) for peer in self._gate.peers)

    def wait(self, seconds: float) -> None:
        """Until something arrives, or that long."""
        self._selector.select(seconds)

    def pump(self, seconds: float) -> None:
        if seconds > ASLEEP:
            self.room.woke()
            for peer in list(self._gate.peers):
                self._drop(peer)
            seconds = 0
        self._now += seconds
        # Connections are accepted last, since making room for one may close another that has input waiting.
        for key, _events in sorted(self._selector.select(0), key=lambda ready: ready[0].data is None):
            if key.data is not None:
                self._read(key.data)
            elif key.fileobj is self._listener:
                self._accept()
            elif isinstance(key.fileobj, socket.socket):
                self._beacon.answer(key.fileobj, self._now)
        for peer in list(self._gate.peers):
            if peer.wire.broken or peer.is_silent(self._now):
                self._drop(peer)
        self.room.tick(seconds)
        self._flush()

    def close(self, goodbye: DisconnectReason | None = None) -> None:
        """Without a goodbye, the guests take it for a fault and keep trying to come back."""
        for peer in self._gate.peers:
            if goodbye and peer.token:
                peer.tell(Goodbye(goodbye))
            peer.wire.close()
        for visit in self._visits:
            visit.wire.close()
        self._gate.peers.clear()
        self._selector.close()
        self._beacon.close()
        self._listener.close()

    def _flush(self) -> None:
        if self._saved != self.room.changes:
            self._saved = self.room.changes
            self._save()
        for peer in list(self._gate.peers):
            if peer.token and peer.wire.ping_is_due(self._now):
                peer.tell(Ping())
            peer.wire.flush()
            if peer.dismissed:
                self._drop(peer)
        for visit in list(self._visits):
            visit.wire.flush()
            if visit.is_over(self._now):
                self._drop(visit)

    def _accept(self) -> None:
        for _attempt in range(_ACCEPTED_AT_ONCE):
            try:
                connection, (host, _port) = self._listener.accept()
                local = is_this_computer(host, connection.getsockname()[0])
                peer = Peer(Wire(connection, LONGEST_FROM_CLIENT, self._now), host, self._now, local=local)
            except OSError:
                return
            self._gate.peers.append(peer)
            self._unheard.add(peer)
            self._selector.register(connection, selectors.EVENT_READ, peer)
            self._make_room([other for other in self._gate.peers if not other.token], MOST_STRANGERS)
            self._make_room(sorted(self._visits, key=lambda visit: visit.active_at), MOST_VISITS)

    def _make_room(self, oldest_first: Sequence[Peer | Visit], most: int) -> None:
        """The address with the most connections loses its oldest, so that a crowd cannot lock a real guest out."""
        if len(oldest_first) > most:
            ((crowded, _connections),) = Counter(each.host for each in oldest_first).most_common(1)
            self._drop(next(each for each in oldest_first if each.host == crowded))

    def _read(self, caller: Peer | Visit) -> None:
        data = caller.wire.receive()
        if isinstance(caller, Peer) and caller in self._unheard and data:
            self._unheard.remove(caller)
            if data[:1].isalpha():  # An HTTP method. A desktop guest starts with a brace.
                self._gate.peers.remove(caller)
                self._visits.append(caller := Visit(caller.wire, caller.host, self._now))
                self._selector.modify(caller.wire.socket, selectors.EVENT_READ, caller)
        if isinstance(caller, Visit):
            for request in caller.requests(data, self._now):
                self.reached = True
                if peer := self._web.serve(caller, request, self._now):
                    self._visits.remove(caller)
                    self._selector.modify(peer.wire.socket, selectors.EVENT_READ, peer)
        elif not caller.phone:
            try:
                for line in caller.wire.lines(data, self._now):
                    self._gate.hear(caller, line, self._now)
            except BadMessage:
                caller.tell(Goodbye(DisconnectReason.BAD_MESSAGE))

    def _drop(self, caller: Peer | Visit) -> None:
        self._selector.unregister(caller.wire.socket)
        caller.wire.close()
        if isinstance(caller, Visit):
            self._visits.remove(caller)
        else:
            self._unheard.discard(caller)
            self._gate.part_with(caller)
