"""Why one play was better than another."""

from enum import StrEnum
from typing import NamedTuple

from game.rules import View
from game.rules.cards import Cards


class Code(StrEnum):
    """These are stored, and the engine gives them out, so none is ever renamed."""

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
    UNCLEAR = "unclear"


class Reason(NamedTuple):
    code: Code


def reason_for(view: View, made: Cards, better: Cards) -> Reason:
    return Reason(Code.UNCLEAR if made else Code.NEEDLESS_PASS)
