"""The five places and their thirty stages."""

from typing import Literal, NamedTuple

from game.protocol import values
from game.rules import RuleSet, rule_set
from game.rules.errors import N_

Kind = Literal["match", "shutout", "poor", "hopeless", "guard", "master", "endgame"]
STAGES_A_PLACE = 6
LESSON_REWARD = 100


class Region(NamedTuple):
    key: values.Venue
    name: str
    preset: str
    music: str


PLACES = (
    Region("teahouse", N_("Old Tea House"), "classic", "table"),
    Region("hunan", N_("Hunan Village"), "hunan16", "hunan"),
    Region("jiangnan", N_("Water Town"), "guanpai", "jiangnan"),
    Region("chaoshan", N_("Chaoshan Coast"), "chaoshan", "chaoshan"),
    Region("summit", N_("Cloud Summit"), "classic", "summit"),
)


class Stage(NamedTuple):
    """Its hands are chosen so that a player who sometimes slips passes about `ease` of the time.

    `opponents` are characters, in playing order. `reward` is for all three stars.
    """

    number: int
    title: str
    kind: Kind
    opponents: tuple[str, ...]
    ease: float
    reward: int
    deals: int = 1

    @property
    def place(self) -> Region:
        return PLACES[(self.number - 1) // STAGES_A_PLACE]

    @property
    def opens_place(self) -> bool:
        return self.number % STAGES_A_PLACE == 1

    @property
    def open_hands(self) -> bool:
        return self.kind == "endgame"

    @property
    def host(self) -> str | None:
        return None if self.number % STAGES_A_PLACE else self.opponents[0]

    @property
    def rules(self) -> RuleSet:
        """Points play no part in an endgame, so there is no liability to warn of."""
        rules = rule_set(self.place.preset)
        return rules.but(guard="none") if self.kind == "endgame" and rules.guard == "liable" else rules

    @property
    def star_rewards(self) -> tuple[int, int, int]:
        return self.reward // 2, self.reward // 4, self.reward // 4


STAGES = (
    Stage(1, N_("First Cup of Tea"), "match", ("bean", "dumpling"), 1.0, 200),
    Stage(2, N_("Shut the Door"), "shutout", ("firecracker", "bean"), 0.9, 200),
    Stage(3, N_("Mind the Siren"), "guard", ("auntie", "dumpling"), 0.9, 200),
    Stage(4, N_("Cards on the Table"), "endgame", ("pebble", "auntie"), 0.8, 200),
    Stage(5, N_("Weak Tea"), "poor", ("dumpling", "firecracker"), 0.8, 300),
    Stage(6, N_("The Keeper's Table"), "match", ("teahouse_host", "auntie"), 0.8, 600, deals=3),
    Stage(7, N_("Houses on Stilts"), "match", ("pebble", "firecracker"), 0.8, 300, deals=2),
    Stage(8, N_("Against the Current"), "hopeless", ("courier", "auntie"), 0.7, 300),
    Stage(9, N_("Hold the Ferry"), "guard", ("granny", "pebble"), 0.7, 400),
    Stage(10, N_("Bar the Gate"), "shutout", ("courier", "dumpling"), 0.6, 400),
    Stage(11, N_("Answering Songs"), "master", ("granny", "courier"), 0.6, 400),
    Stage(12, N_("The Chief's Feast"), "match", ("hunan_host", "courier"), 0.6, 800, deals=3),
    Stage(13, N_("Mist and Rain"), "match", ("granny", "pebble"), 0.6, 500),
    Stage(14, N_("Narrow Lanes"), "endgame", ("scholar", "granny"), 0.5, 500),
    Stage(15, N_("A Little Boat"), "poor", ("courier", "scholar"), 0.5, 500),
    Stage(16, N_("Bridge and Stream"), "shutout", ("scholar", "granny"), 0.5, 600),
    Stage(17, N_("Snow on the Bridge"), "hopeless", ("scholar", "hunan_host"), 0.4, 600),
    Stage(18, N_("The Garden Party"), "match", ("jiangnan_host", "scholar"), 0.4, 1000, deals=2),
    Stage(19, N_("Four Set Sail"), "match", ("courier", "granny", "scholar"), 0.5, 600),
    Stage(20, N_("The Lighthouse"), "guard", ("scholar", "courier", "jiangnan_host"), 0.4, 600),
    Stage(21, N_("Typhoon Day"), "hopeless", ("courier", "granny", "scholar"), 0.4, 700),
    Stage(22, N_("Gongfu Tea"), "master", ("scholar", "courier", "hunan_host"), 0.3, 700),
    Stage(23, N_("Into the Wind"), "poor", ("granny", "scholar", "courier"), 0.3, 700),
    Stage(24, N_("The Captain's Cabin"), "match", ("chaoshan_host", "scholar", "courier"), 0.3, 1200, deals=2),
    Stage(25, N_("The Mountain Gate"), "guard", ("general", "hermit"), 0.2, 800),
    Stage(26, N_("Under the Pines"), "endgame", ("hermit", "general"), 0.1, 800),
    Stage(27, N_("Sea of Clouds"), "poor", ("hermit", "chaoshan_host"), 0.1, 800),
    Stage(28, N_("One Thread of Sky"), "match", ("general", "hermit"), 0.1, 900, deals=2),
    Stage(29, N_("Moonlit Duel"), "master", ("hermit", "general"), 0.1, 900),
    Stage(30, N_("Above the Clouds"), "match", ("summit_host", "hermit"), 0.1, 2000),
)


def stages_of(place: Region) -> list[Stage]:
    return [stage for stage in STAGES if stage.place == place]


def star_key(stage: Stage, star: int) -> str:
    """In the ledger, which pays a key once."""
    return f"stage {stage.number} star {star}"


def lesson_key(place: Region) -> str:
    return f"lesson {place.key}"
