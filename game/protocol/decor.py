"""How a table looks: the place that it stands in, and the backs of its cards."""

from typing import NamedTuple

from game.protocol.values import BACKS, PLACES, Back, Place
from game.rules import RuleSet

_REGIONS: dict[str, Place] = {
    "hunan16": "hunan",
    "hunan15": "hunan",
    "guanpai": "jiangnan",
    "chaoshan": "chaoshan",
    "sichuan": "sichuan",
}


class Decor(NamedTuple):
    """Without a `place`, a table stands where its rules come from."""

    place: Place | None = None
    back: Back = BACKS[0]

    def place_for(self, rules: RuleSet) -> Place:
        return self.place or _REGIONS.get(rules.preset, PLACES[0])
