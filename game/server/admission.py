"""What the server checks before a room hears of a caller: its version, and how often its address has guessed."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

from game.protocol.codec import protocol_of
from game.protocol.limits import TokenBucket
from game.protocol.notices import Goodbye
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL

PIN_BURST, PIN_EVERY = 5, 12.0
PINS_IN_ALL = 20, 6.0
_MOST_ADDRESSES = 8192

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
            del self._buckets[next(iter(self._buckets))]
        return self._buckets.setdefault(host, TokenBucket(*self._rate))


class Guesses:
    """Wrong guesses, by address and in all. Once either has had too many, even a right guess gets no answer."""

    def __init__(self, by_address: tuple[int, float], in_all: tuple[int, float]) -> None:
        self._by_address, self._in_all = RateByAddress(*by_address), TokenBucket(*in_all)

    def too_many(self, host: str, wrong: bool, now: float) -> bool:
        """One that gets no answer does not count, so that one address cannot use up everybody's."""
        buckets = self._by_address[host], self._in_all
        if not all(bucket.has(now) for bucket in buckets):
            return True
        for bucket in buckets * wrong:
            bucket.take(now)
        return False
