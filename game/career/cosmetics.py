"""Card backs and tables, and what each takes."""

from collections.abc import Container
from typing import NamedTuple

from game.coach.rating import RANKS
from game.rules.errors import N_


class Cosmetic(NamedTuple):
    """It is bought for `price`, or comes with passing `stage` or with reaching `rank`. With none of them it is free.

    `key` is a `Back` or a `Venue`. It is stored, and so never changes.
    """

    key: str
    name: str
    price: int = 0
    stage: int = 0
    rank: int = 0

    @property
    def entry(self) -> str:
        """The key in the ledger that shows it to be bought, or its stage to be passed."""
        return f"stage {self.stage} star 1" if self.stage else f"look {self.key}"

    def is_owned(self, paid: Container[str], rank: int) -> bool:
        return self.entry in paid if self.price or self.stage else rank >= self.rank


CARD_BACKS = (
    Cosmetic("fortune", N_("Lucky")),
    Cosmetic("porcelain", N_("Indigo"), price=4000),
    Cosmetic("papercut", N_("Carp"), stage=6),
    Cosmetic("waves", N_("Waves"), price=14000),
    Cosmetic("jade", N_("Jade"), price=25000),
    Cosmetic("dragon", N_("Dragon"), rank=len(RANKS)),
)
TABLES = (
    Cosmetic("teahouse", N_("Tea House")),
    Cosmetic("hunan", N_("Riverside"), price=8000),
    Cosmetic("jiangnan", N_("Canals"), price=20000),
    Cosmetic("chaoshan", N_("Harbour"), stage=19),
    Cosmetic("summit", N_("Summit"), stage=25),
)
COSMETICS = {cosmetic.key: cosmetic for cosmetic in (*CARD_BACKS, *TABLES)}


def cosmetics_from(stage: int) -> list[Cosmetic]:
    """What passing that stage brings."""
    return [cosmetic for cosmetic in COSMETICS.values() if cosmetic.stage == stage]
