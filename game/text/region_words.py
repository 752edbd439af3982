"""The presets, grouped by the place that they come from."""

from typing import NamedTuple

from game.protocol.values import Venue
from game.rules.errors import N_


class Region(NamedTuple):
    """Each of its `presets` has a few words: what tells it from the place's other one, or from other places'."""

    place: Venue
    name: str
    presets: dict[str, str]


REGIONS = (
    Region("teahouse", N_("Classic"), {"classic": N_("must beat"), "classic-free": N_("free pass")}),
    Region("hunan", N_("Hunan"), {"hunan16": N_("16 cards"), "hunan15": N_("15 cards")}),
    Region("jiangnan", N_("Jiangzhe Guanpai"), {"guanpai": N_("Free pass · bombs ×2")}),
    Region("chaoshan", N_("Chaoshan"), {"chaoshan": N_("For four · ♦3 leads")}),
    Region("sichuan", N_("Sichuan"), {"sichuan": N_("For four · ♠5 leads")}),
)
