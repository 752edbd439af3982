"""The five divisions: who plays in each, and what it pays."""

from typing import NamedTuple

from game.protocol.league import Cup
from game.rules.errors import N_

FIXTURE_PRIZES = (300, 150, 50)
"""Coins, by place."""
_TENTHS_OF_THE_PURSE = {1: 10, 2: 6, 3: 4}
_TENTHS_FOR_THE_REST = 2
_TROPHIES: dict[int, Cup] = {1: "gold", 2: "silver", 3: "bronze"}

_BY_STRENGTH = (
    *("firecracker", "bean", "dumpling", "auntie", "teahouse_host", "pebble", "courier", "granny"),
    *("scholar", "hunan_host", "jiangnan_host", "chaoshan_host", "general", "hermit", "summit_host"),
)


class Division(NamedTuple):
    """`purse` is what its champion is paid."""

    name: str
    rivals: tuple[str, ...]
    purse: int
    cup: Cup = "gold"

    def prize(self, place: int) -> int:
        return self.purse * _TENTHS_OF_THE_PURSE.get(place, _TENTHS_FOR_THE_REST) // 10

    def trophy(self, place: int) -> Cup | None:
        return self.cup if place == 1 else _TROPHIES.get(place)


DIVISIONS = (
    Division(N_("Village"), _BY_STRENGTH[0:8], 1500),
    Division(N_("Town"), _BY_STRENGTH[2:10], 2000),
    Division(N_("County"), _BY_STRENGTH[4:12], 2500),
    Division(N_("City"), _BY_STRENGTH[6:14], 3000),
    Division(N_("Summit"), _BY_STRENGTH[7:15], 3500, "jade"),
)
"""From the lowest. A stored season names its division by its place here."""
