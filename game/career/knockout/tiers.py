"""The three knockouts that can be entered: what each costs and pays, and who plays in it."""

from typing import NamedTuple

from game.bots.challengers import CHALLENGERS
from game.bots.characters import CHARACTERS
from game.career.coins import BROKE_BELOW
from game.protocol.values import Level

ENTRANTS, SEATS, ROUNDS, DEALS = 27, 3, 3, 6
KNOWN = CHARACTERS.keys() | CHALLENGERS.keys()


class Tier(NamedTuple):
    """`prizes` are for winning the first table, the second and the final, and add up.

    Its `characters` play as themselves, and each challenger as one of the `models`, which are characters or levels.
    """

    level: Level
    fee: int
    prizes: tuple[int, int, int]
    characters: tuple[str, ...]
    models: tuple[str, ...]

    @property
    def field(self) -> tuple[str, ...]:
        """Everybody but the player."""
        return (*self.characters, *CHALLENGERS)

    @property
    def needs(self) -> int:
        """The fee must not leave the player broke, or the coins that a broke player is given would refund it."""
        return self.fee + BROKE_BELOW

    def plays_as(self, key: str) -> str:
        return self.models[list(CHALLENGERS).index(key) % len(self.models)] if key in CHALLENGERS else key


_BEGINNERS = ("firecracker", "auntie", "bean", "dumpling", "pebble", "teahouse_host")
_EXPERTS = ("courier", "granny", "hunan_host", "scholar", "jiangnan_host")
_MASTERS = ("general", "chaoshan_host", "hermit")

TIERS = {
    tier.level: tier
    for tier in (
        Tier("easy", 100, (400, 600, 1000), (*_BEGINNERS, *_EXPERTS[:2]), ("easy", "bean", "easy", "firecracker")),
        Tier("normal", 500, (1200, 2500, 8000), (*_BEGINNERS[4:], *_EXPERTS, _MASTERS[0]), _EXPERTS),
        Tier("master", 2000, (2500, 6000, 25000), (*_EXPERTS[1:], *_MASTERS, "summit_host"), _MASTERS),
    )
}
