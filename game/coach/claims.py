"""What the coach can say. Each is a fact about the position, and `text` has the words for it."""

from collections.abc import Iterator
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

    LIABLE = auto()
    ALREADY_WON = auto()
    ALREADY_LOST = auto()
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
    CARRIES_A_PAIR = auto()
    USES_UP = auto()
    LETS_ESCAPE = auto()
    WEAK_BLOCK = auto()
    FEEDS_A_SHORT_HAND = auto()
    KEEPS_SINGLES = auto()
    LEAVES_OUT = auto()
    SPENDS_IN_VAIN = auto()
    DOUBLES_TOO_SOON = auto()
    DOUBLES_A_LOSS = auto()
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
    SURE_LATER = auto()
    SURE_RETAKING = auto()
    SURE_RETAKING_LATER = auto()
    SURE_WITH_IT_LAST = auto()
    SURE_ANYWAY = auto()
    SPARE = auto()
    LEAVES = auto()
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
    SHEDS_SAFELY = auto()
    SHEDS_AND_SAVES = auto()
    SAFER = auto()
    TAKES_THE_LEAD = auto()
    CARRIES_OFF = auto()
    LOW_FIRST = auto()
    SAVES_THE_TOP = auto()
    SAVES_CARDS = auto()
    SAVES_TO_CARRY = auto()
    CASHES = auto()
    DOUBLES = auto()
    HARDER = auto()
    CARRIES = auto()
    CARRIES_AND_KEEPS = auto()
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


class Counted(Enum):
    """What is still out."""

    HIGHEST = auto()
    NO_PAIR = auto()
    ONLY_PAIRS = auto()
    NONE_ABOVE = auto()
    ONLY_ABOVE = auto()
    CARDS_ABOVE = auto()
    PLAYS_ABOVE = auto()
    PASSED = auto()
    FEW_CARDS = auto()
    NO_BOMB = auto()


class Claim(NamedTuple):
    """With the group or groups, the ranks, the number or the chance that its words name.

    It may hold `because` of a count, whose `ranks` are the ones to look at on the counter.
    """

    says: Fault | Merit | Counted
    group: Combo | None = None
    ranks: tuple[int, ...] = ()
    number: int = 0
    chance: float = 0.0
    groups: tuple[Combo, ...] = ()
    because: "Claim | None" = None


class Chances(NamedTuple):
    """To go out first, after the play that was `made` and after the `best`."""

    made: float = 0.5
    best: float = 0.5


EVEN = Chances()


class Reason(NamedTuple):
    """There is no `fault` where the merit says it all, as a sure win does. It may `also` have a second one."""

    code: Code
    fault: Claim | None
    merit: Claim
    also: Claim | None = None

    @property
    def counted(self) -> Claim | None:
        return self.merit.because or (self.fault and self.fault.because)


Reasons = Iterator[Reason]
