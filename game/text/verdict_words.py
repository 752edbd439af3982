"""What the coach says of one decision of a review, be it a play or the answer to 抢关."""

from game.bots.shutout import pot_of
from game.coach.moments import BID
from game.coach.review import MISTAKE, Decision, known_cash
from game.rules import View
from game.text.coach_words import Sentence, hint_reason, likelihood, plainly, praise, sentence, why
from game.text.language import Translate
from game.text.review_words import figure


def verdict(_: Translate, view: View, decision: Decision, stake: int) -> Sentence:
    if decision.number == BID:
        return _on_an_answer(_, view, decision, stake)
    made = decision.played.cards
    if decision.mistake:
        return why(_, view, made, decision.best.cards)
    return praise(_, view, made) if decision.brilliant else plainly(hint_reason(_, view, made))


def _on_an_answer(_: Translate, view: View, decision: Decision, stake: int) -> Sentence:
    """名堂 are collected either way, so they are left out."""
    declined, bid = sorted(decision.top, key=lambda option: len(option.cards))
    if_bid = _(
        "a bid puts {points} pts at stake, and *its chance is {chance}*",
        points=figure(pot_of(view, view.seat), stake, sign=False),
        chance=likelihood(_, bid.win),
    )
    ordinary = round(stake * (declined.points - known_cash(view)))
    if_not = _("with no bid, this hand *expects about {points} pts*", points=figure(ordinary, 1))
    made, other = (if_bid, if_not) if decision.played.cards else (if_not, if_bid)
    if decision.mistake:
        return sentence(_("{fault}; {merit}.", fault=made, merit=other), "fault", "merit")
    if decision.best.points - decision.top[1].points < MISTAKE or decision.cost:
        return sentence(_("a close call: {made}; {other}.", made=made, other=other), "plain", "plain")
    return sentence(_("the right answer: {made}; {other}.", made=made, other=other), "merit", "plain")
