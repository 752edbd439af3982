"""Taking a port."""

import errno
import socket
import sys

from game.rules import Malformed
from game.rules.errors import N_
from game.server.addresses import PORTS

BACKLOG = 512


def listen(bind: str | None, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free; 0 is any."""
    for port in ports:
        listener = socket.socket(proto=socket.IPPROTO_TCP)  # Only then does asyncio turn Nagle's delay off.
        # Windows needs no option to get a port back. There SO_REUSEADDR would let two rooms share one, and
        # SO_EXCLUSIVEADDRUSE refuses it for as long as a sleeping phone leaves an old connection unanswered.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((bind or "", port))
            listener.listen(BACKLOG)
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
