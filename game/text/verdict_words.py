"""What the coach says of one decision of a review, be it a play or the answer to 抢关."""

from game.bots.shutout import pot_of
from game.coach.claims import Code
from game.coach.moments import BID
from game.coach.review import MISTAKE, Decision, Option, known_cash, tempting_play
from game.rules import View
from game.rules.errors import N_, Plural
from game.rules.tally import tally_of
from game.text.coach_words import Sentence, hint_reason, likelihood, plainly, praise, sentence, why
from game.text.habit_words import HABITS
from game.text.language import Translate
from game.text.review_words import figure, points_text

_LABELS = {
    Code.RASH_BID: N_("A rash bid"),
    Code.MISSED_BID: N_("A missed bid"),
    Code.UNCLEAR: N_("A matter of judgement"),
}


def verdict(_: Translate, view: View, decision: Decision, stake: int) -> Sentence:
    if decision.number == BID:
        return _on_an_answer(_, view, decision, stake)
    made = decision.played.cards
    if decision.mistake:
        return why(_, view, made, decision.best.cards, decision.chances)
    # A stored 妙手 may be what today's bots would play.
    if decision.brilliant and tally_of(tempting := tempting_play(view, decision)) != tally_of(made):
        return praise(_, view, tempting, made, decision.chances)
    return plainly(hint_reason(_, view, made))


def outlook(_: Translate, view: View, option: Option, stake: int, sure: bool) -> str:
    """Cash that has changed hands is named, or a sure win could stand beside a loss with nothing to explain it."""
    chance = _("A sure win") if sure else _("Chance to win: {chance}", chance=likelihood(_, option.win))
    expected, cash = (points_text(_, each, stake) for each in (option.points, known_cash(view)))
    if known_cash(view):
        return _("{chance}. Expect {points}, of which {cash} is settled.", chance=chance, points=expected, cash=cash)
    return _("{chance}. Expect {points}.", chance=chance, points=expected)


def label(_: Translate, code: Code | None) -> str:
    """Of a mistake, or with no code of a 妙手."""
    if code is None:
        return _("Brilliant")
    return _(HABITS[code].name if code in HABITS else _LABELS[code])


def _on_an_answer(_: Translate, view: View, decision: Decision, stake: int) -> Sentence:
    """名堂 are collected either way, so they are left out."""
    declined, bid = sorted(decision.top, key=lambda option: len(option.cards))
    if_bid = _(
        Plural(
            "a bid puts {points} pt at stake, and *its chance is {chance}*",
            "a bid puts {points} pts at stake, and *its chance is {chance}*",
        ),
        points=figure(pot_of(view, view.seat), stake, sign=False),
        chance=likelihood(_, bid.win),
    )
    ordinary = round(stake * (declined.points - known_cash(view)))
    if_not = _(
        Plural(
            "with no bid, this hand *expects about {points} pt*", "with no bid, this hand *expects about {points} pts*"
        ),
        points=figure(ordinary, 1),
    )
    made, other = (if_bid, if_not) if decision.played.cards else (if_not, if_bid)
    if decision.mistake:
        return sentence(_("{fault}; {merit}.", fault=made, merit=other), "fault", "merit")
    if decision.best.points - decision.top[1].points < MISTAKE or decision.cost:
        return sentence(_("a close call: {made}; {other}.", made=made, other=other), "plain", "plain")
    return sentence(_("the right answer: {made}; {other}.", made=made, other=other), "merit", "plain")
