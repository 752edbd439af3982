"""The five divisions: who plays in each, and what it pays."""

from typing import Literal, NamedTuple

from game.protocol.values import Venue
from game.rules.errors import N_

Trophy = Literal["gold", "silver", "bronze", "jade"]

FIXTURE_PRIZES = (300, 150, 50)
"""Coins, by place."""
_TENTHS_OF_THE_PURSE = {1: 10, 2: 6, 3: 4}
_TENTHS_FOR_THE_REST = 2
_TROPHIES: dict[int, Trophy] = {1: "gold", 2: "silver", 3: "bronze"}

_BY_STRENGTH = (
    *("firecracker", "bean", "dumpling", "auntie", "teahouse_host", "pebble", "courier", "granny"),
    *("scholar", "hunan_host", "jiangnan_host", "chaoshan_host", "general", "hermit", "summit_host"),
)


class Division(NamedTuple):
    """`purse` is what its champion is paid."""

    name: str
    rivals: tuple[str, ...]
    venue: Venue
    purse: int
    cup: Trophy = "gold"

    def prize(self, place: int) -> int:
        return self.purse * _TENTHS_OF_THE_PURSE.get(place, _TENTHS_FOR_THE_REST) // 10

    def trophy(self, place: int) -> Trophy | None:
        return self.cup if place == 1 else _TROPHIES.get(place)


DIVISIONS = (
    Division(N_("Village League"), _BY_STRENGTH[0:8], "hunan", 1500),
    Division(N_("Town League"), _BY_STRENGTH[2:10], "jiangnan", 2000),
    Division(N_("County League"), _BY_STRENGTH[4:12], "teahouse", 2500),
    Division(N_("Province League"), _BY_STRENGTH[6:14], "chaoshan", 3000),
    Division(N_("Summit League"), _BY_STRENGTH[7:15], "summit", 3500, "jade"),
)
"""From the lowest. A stored season names its division by its place here."""
