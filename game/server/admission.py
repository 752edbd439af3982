"""What the server checks before a room hears of a caller: its version, and how often its address has guessed."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from game.protocol.actions import Hello, PreviewRequest
from game.protocol.codec import protocol_of
from game.protocol.limits import TokenBucket
from game.protocol.notices import Goodbye
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL

PIN_BURST, PIN_EVERY = 5, 12.0
_MOST_ADDRESSES = 1024

T = TypeVar("T")


def other_version(greeting: bytes) -> Goodbye | None:
    if (protocol := protocol_of(greeting)) == PROTOCOL:
        return None
    return Goodbye(DisconnectReason.HOST_OLDER if protocol > PROTOCOL else DisconnectReason.HOST_NEWER)


def first_to_go(hosts: Mapping[T, str]) -> T:
    """The oldest caller from the address that has the most, so that a crowd cannot lock a real guest out."""
    ((crowded, _callers),) = Counter(hosts.values()).most_common(1)
    return next(caller for caller, host in hosts.items() if host == crowded)


class RateByAddress:
    def __init__(self, burst: int, every: float) -> None:
        self._rate, self._buckets = (burst, every), dict[str, TokenBucket]()

    def __getitem__(self, host: str) -> TokenBucket:
        if len(self._buckets) > _MOST_ADDRESSES:
            self._buckets.clear()
        return self._buckets.setdefault(host, TokenBucket(*self._rate))


class Guesses:
    """Wrong PINs and links, counted across all the rooms of a server."""

    def __init__(self) -> None:
        self._wrong = RateByAddress(PIN_BURST, PIN_EVERY)

    def too_many(self, host: str, guess: Hello | PreviewRequest, wrong: bool, now: float) -> bool:
        """Once an address has guessed too often, even a right guess gets no answer."""
        if not (guess.pin or guess.secret):
            return False
        return not (self._wrong[host].take(now) if wrong else self._wrong[host].has(now))
