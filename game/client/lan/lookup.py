"""From a computer's name to its address. The system may take many seconds over it, so it has a thread."""

import locale
import socket
import threading
from contextlib import suppress

from game.protocol.addresses import is_numeric
from game.server.addresses import likeliest


class Lookup:
    """Once it is `done`, `found` is the address, or None if nobody knows the name."""

    def __init__(self, host: str) -> None:
        self.done = is_numeric(host)
        self.found = host if self.done else None
        if not self.done:
            threading.Thread(target=self._ask, args=(host,), name="lookup", daemon=True).start()

    def _ask(self, name: str) -> None:
        # A Mac or a Linux machine answers only to its name with .local after it.
        self.found = _address_of(name) or (None if "." in name else _address_of(f"{name}.local"))
        self.done = True


def _address_of(name: str) -> str | None:
    with suppress(OSError, UnicodeError):
        # Python would turn a Chinese name into Punycode, which no computer calls itself.
        answers = socket.getaddrinfo(name.encode(locale.getencoding()), None, socket.AF_INET, socket.SOCK_STREAM)
        return likeliest([str(answer[4][0]) for answer in answers])
    return None
