"""How a table looks: the place that it stands in, and the backs of its cards."""

from typing import NamedTuple

from game.protocol.values import BACKS, PLACES, Back, Venue
from game.rules import RuleSet

_REGIONS: dict[str, Venue] = {
    "hunan16": "hunan",
    "hunan15": "hunan",
    "guanpai": "jiangnan",
    "chaoshan": "chaoshan",
    "sichuan": "sichuan",
}


class Decor(NamedTuple):
    """Without a `place`, a table stands where its rules come from."""

    place: Venue | None = None
    back: Back = BACKS[0]

    def place_for(self, rules: RuleSet) -> Venue:
        return self.place or _REGIONS.get(rules.preset, PLACES[0])
