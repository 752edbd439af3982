"""All that the shop has, and what each takes."""

from collections.abc import Container
from typing import Literal, NamedTuple, get_args

from game.coach.rating import RANKS
from game.rules.errors import N_

Kind = Literal["costume", "frame", "prop", "victory", "back", "place"]
KINDS: tuple[Kind, ...] = get_args(Kind)
WORN: tuple[Kind, ...] = ("costume", "frame", "victory")
"""The kinds that make up a face's look."""
Deed = Literal["stage", "rank", "division", "cups", "days"]
"""A stage passed, a rank or a league's division reached, so many knockouts won, or so many days of 今日同牌."""
COUNTED: tuple[Deed, ...] = ("cups", "days")
COMPETED_FOR: tuple[Deed, ...] = (*COUNTED, "division")


class Cosmetic(NamedTuple):
    """It is bought for `price`, or comes when its `deed` reaches `goal`. With neither it is free.

    `key` names its sprites. It is stored, and so never changes.
    """

    kind: Kind
    key: str
    name: str
    price: int = 0
    deed: Deed | None = None
    goal: int = 0

    @property
    def entry(self) -> str:
        """The key in the ledger that shows it to be bought, or its stage to be passed."""
        return f"stage {self.goal} star 1" if self.deed == "stage" else f"look {self.key}"

    def is_owned(self, paid: Container[str], done: dict[Deed, int]) -> bool:
        if self.price or self.deed == "stage":
            return self.entry in paid
        return self.deed is None or done[self.deed] >= self.goal


_C = Cosmetic
_ALL = (
    _C("costume", "knit", N_("Bobble Hat"), 600),
    _C("costume", "chef", N_("Head Chef"), 1500),
    _C("costume", "melon", N_("Melon Hat"), 2500),
    _C("costume", "shades", N_("Big Shot"), 4000),
    _C("costume", "pirate", N_("Pirate"), 5500),
    _C("costume", "wizard", N_("Wizard"), 7000),
    _C("costume", "swordsman", N_("Sword Hero"), 8500),
    _C("costume", "princess", N_("Princess"), 10000),
    _C("costume", "astronaut", N_("Astronaut"), 11000),
    _C("costume", "opera", N_("Opera Star"), 12000),
    _C("costume", "monkey", N_("Monkey King"), 15000),
    _C("costume", "wealth", N_("God of Wealth"), 22000),
    _C("costume", "emperor", N_("Emperor"), 30000),
    _C("costume", "sunflower", N_("Sunny Face"), deed="days", goal=30),
    _C("costume", "liondance", N_("Lion Dance"), deed="cups", goal=1),
    _C("costume", "laureate", N_("Top Scholar"), deed="division", goal=3),
    _C("frame", "bamboo", N_("Bamboo"), 400),
    _C("frame", "plum", N_("Plum Blossom"), 1200),
    _C("frame", "peaches", N_("Lucky Peaches"), 2400),
    _C("frame", "lanterns", N_("Red Lanterns"), 3500),
    _C("frame", "lotus", N_("Lotus Pond"), 5000),
    _C("frame", "clouds", N_("Lucky Clouds"), 6500),
    _C("frame", "ingots", N_("Treasure"), 8000),
    _C("frame", "frost", N_("Frost"), 9500),
    _C("frame", "flames", N_("Flames"), 11500),
    _C("frame", "phoenix", N_("Phoenix"), 18000),
    _C("frame", "sunrise", N_("Sunrise"), deed="days", goal=7),
    _C("frame", "laurel", N_("Laurel"), deed="division", goal=2),
    _C("frame", "champion", N_("Champion's Wreath"), deed="cups", goal=3),
    _C("frame", "peak", N_("Cloud Crown"), deed="division", goal=5),
    _C("prop", "egg", N_("Egg")),
    _C("prop", "tomato", N_("Tomato")),
    _C("prop", "flower", N_("Flower")),
    _C("prop", "tea", N_("Tea")),
    _C("prop", "slipper", N_("Slipper")),
    _C("prop", "snowball", N_("Snowball"), 300),
    _C("prop", "bun", N_("Steamed Bun"), 800),
    _C("prop", "haws", N_("Candied Haws"), 1500),
    _C("prop", "water", N_("Water Bomb"), 2200),
    _C("prop", "mallet", N_("Toy Mallet"), 3200),
    _C("prop", "cracker", N_("Firecrackers"), 4500),
    _C("prop", "packet", N_("Red Packet"), 6000),
    _C("prop", "cake", N_("Cream Cake"), 7500),
    _C("prop", "thumb", N_("Thumbs Up"), 9000),
    _C("victory", "confetti", N_("Confetti"), 1000),
    _C("victory", "balloons", N_("Balloons"), 2800),
    _C("victory", "maple", N_("Maple Leaves"), 4200),
    _C("victory", "fireworks", N_("Fireworks"), 6000),
    _C("victory", "wishes", N_("Sky Lanterns"), 8000),
    _C("victory", "koi", N_("Leaping Koi"), 10500),
    _C("victory", "riches", N_("Rain of Gold"), 12500),
    _C("victory", "cranes", N_("Cranes"), 16000),
    _C("victory", "parade", N_("Dragon Dance"), 26000),
    _C("victory", "meteors", N_("Shooting Stars"), deed="days", goal=60),
    _C("back", "fortune", N_("Lucky")),
    _C("back", "porcelain", N_("Indigo"), 4000),
    _C("back", "papercut", N_("Carp"), deed="stage", goal=6),
    _C("back", "waves", N_("Waves"), 14000),
    _C("back", "jade", N_("Jade"), 25000),
    _C("back", "dragon", N_("Dragon"), deed="rank", goal=len(RANKS)),
    _C("place", "teahouse", N_("Tea House")),
    _C("place", "hunan", N_("Riverside"), 8000),
    _C("place", "jiangnan", N_("Canals"), 20000),
    _C("place", "chaoshan", N_("Harbour"), deed="stage", goal=19),
    _C("place", "summit", N_("Summit"), deed="stage", goal=25),
)
COSMETICS = {cosmetic.key: cosmetic for cosmetic in _ALL}
FRAMES = frozenset(cosmetic.key for cosmetic in _ALL if cosmetic.kind == "frame")


def is_framed(guise: str) -> bool:
    return not FRAMES.isdisjoint(guise.split("."))


def of_kind(kind: Kind) -> list[Cosmetic]:
    return [cosmetic for cosmetic in _ALL if cosmetic.kind == kind]


def keys_among(owned: Container[str], *kinds: Kind) -> list[str]:
    return [cosmetic.key for cosmetic in _ALL if cosmetic.kind in kinds and cosmetic.key in owned]


def cosmetics_from(stage: int) -> list[Cosmetic]:
    """What passing that stage brings."""
    return [cosmetic for cosmetic in _ALL if (cosmetic.deed, cosmetic.goal) == ("stage", stage)]
