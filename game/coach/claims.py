"""What the coach can say. Each is a fact about the position, and `text` has the words for it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.rules import Combo


class Code(StrEnum):
    """The kinds of mistake. They are stored, and the engine gives them out, so none is ever renamed."""

    MISSED_WIN = "missed_win"
    MISSED_SHUTOUT = "missed_shutout"
    UNGUARDED = "unguarded"
    LETS_OUT = "lets_out"
    BREAKS_BOMB = "breaks_bomb"
    BREAKS_RUN = "breaks_run"
    BREAKS_SET = "breaks_set"
    MORE_TURNS = "more_turns"
    CONTROL_EARLY = "control_early"
    CONTROL_LATE = "control_late"
    POOR_KICKER = "poor_kicker"
    WRONG_ORDER = "wrong_order"
    NEEDLESS_PASS = "needless_pass"
    IGNORED_PASSES = "ignored_passes"
    RASH_BID = "rash_bid"
    MISSED_BID = "missed_bid"
    RISKS_BID = "risks_bid"
    MISSED_CASH = "missed_cash"
    UNCLEAR = "unclear"


class Fault(Enum):
    """Against the play that was made."""

    HAD_A_SURE_WIN = auto()
    LETS_IN = auto()
    ENDS_SPRING = auto()
    FEEDS_ONE_CARD = auto()
    LETS_OUT = auto()
    BREAKS = auto()
    WASTES_BOMB = auto()
    SPLITS = auto()
    MORE_TURNS = auto()
    COULD_RIDE = auto()
    STRANDS = auto()
    SPENDS = auto()
    SPENDS_HIGH = auto()
    OVERPAYS = auto()
    CARRIES = auto()
    TOO_LOW = auto()
    BEATABLE = auto()
    NO_WAY_BACK = auto()
    HIGH_FIRST = auto()
    SHEDS_FEW = auto()
    PASSES = auto()
    PASSES_UNPLAYED = auto()
    PASSES_WITH_TOO_MANY = auto()
    PASSES_NEAR_END = auto()
    SPARES_THE_BID = auto()
    WINS_LESS = auto()
    RISKS_THE_BID = auto()
    FORFEITS_CASH = auto()
    JUDGEMENT = auto()


class Merit(Enum):
    """For the better play."""

    GOES_OUT = auto()
    SURE = auto()
    PASSES_SHOW = auto()
    UNBEATABLE = auto()
    TOP = auto()
    WAY_BACK = auto()
    KEEPS = auto()
    WHOLE = auto()
    SAVES = auto()
    TURNS = auto()
    LAST_TURN = auto()
    SHEDS = auto()
    HARDER = auto()
    CARRIES = auto()
    HIGHEST_SINGLE = auto()
    TOO_MANY = auto()
    LONE = auto()
    WAITS = auto()
    FOILS = auto()
    FOILS_WITH_CASH = auto()
    MAKES_THE_BID = auto()
    SURE_BID = auto()
    LEAVES_FOR_LAST = auto()
    BID_CHANCE = auto()
    PLAIN = auto()


class Claim(NamedTuple):
    """With the group, the ranks, the number or the chance that its words name."""

    says: Fault | Merit
    group: Combo | None = None
    ranks: tuple[int, ...] = ()
    number: int = 0
    chance: float = 0.0


class Reason(NamedTuple):
    code: Code
    fault: Claim
    merit: Claim
