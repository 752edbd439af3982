"""Why a play is not allowed."""

from enum import StrEnum


class Refusal(StrEnum):
    NOT_YOUR_TURN = "not_your_turn"
    DEAL_OVER = "deal_over"
    NOT_HELD = "not_held"
    NO_COMBINATION = "no_combination"
    SHORT_NOT_LAST = "short_not_last"
    SHORT_LEAD = "short_lead"
    SHORT_FOLLOW = "short_follow"
    BARE_BOMB = "bare_bomb"
    WRONG_KIND = "wrong_kind"
    WRONG_LENGTH = "wrong_length"
    TOO_LOW = "too_low"
    SPLITS_BOMB = "splits_bomb"
    NEEDS_OPENING = "needs_opening"
    MUST_LEAD = "must_lead"
    MUST_BEAT = "must_beat"
    GUARD_HIGHEST = "guard_highest"
    GUARD_BEAT = "guard_beat"
