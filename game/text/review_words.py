"""A review's figures in words. A review counts in stakes; these give points, as the table showed them."""

from game.coach.review import Decision, Review
from game.rules import View
from game.rules.cards import Cards
from game.rules.errors import Plural
from game.rules.tally import tally_of
from game.text.language import Translate
from game.text.play_names import play_name
from game.text.words import kind_name


def figure(stakes: float, stake: int, sign: bool = True) -> str:
    """To a tenth where the stake is so small that whole points would hide the differences."""
    digits = _digits(stake)
    if not (points := round(stakes * stake, digits)):
        return "0"
    return f"{points:{'+' * sign},.{digits}f}".removesuffix(".0").replace("-", "−")


def points_text(_: Translate, stakes: float, stake: int) -> str:
    return _(Plural("{points} pt", "{points} pts"), points=figure(stakes, stake))


def chance_text(chance: float) -> str:
    """Rounding never makes a certainty."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


def luck_and_skill(points: int, skill: float, stake: int) -> tuple[float, float]:
    """In stakes, rounded so that the two figures add up to the points."""
    shown = round(skill * stake, _digits(stake)) / stake
    return points - shown, shown


def split_text(_: Translate, points: int | None, skill: float, stake: int) -> str:
    if points is None:
        return _("Skill so far {skill}", skill=points_text(_, skill, stake))
    total, luck, own = (points_text(_, each, stake) for each in (points, *luck_and_skill(points, skill, stake)))
    return _("{points} = luck {luck}, skill {skill}", points=total, luck=luck, skill=own)


def listed_name(_: Translate, view: View, cards: Cards) -> str:
    """A play's name by itself, outside a sentence."""
    name = play_name(_, view, cards).removeprefix("the ")
    return name[:1].upper() + name[1:]


def short_name(_: Translate, view: View, cards: Cards) -> str:
    """For a legal play whose full name has no room."""
    kind = next(combo.kind for combo in view.legal_combos() if combo.tally == tally_of(cards))
    return _("{kind} of {count}", kind=kind_name(_, kind), count=len(cards))


def _digits(stake: int) -> int:
    return 1 if stake < 10 else 0


def no_review_text(_: Translate, coming: bool) -> str:
    return _("Reviewing…") if coming else _("The coach could not review this deal")


def plain_remark(_: Translate, review: Review, decision: Decision | None) -> str:
    """On a choice that is neither faulted nor praised, or without one on the deal that is about to be replayed."""
    if decision:
        return (
            _("A good play: nothing else is much better.")
            if decision.cost
            else _("The Master would play just the same.")
        )
    return _(
        "Choices {choices}, mistakes {mistakes}. I judge only by what this seat could see at the time.",
        choices=len(review.decisions),
        mistakes=len(review.mistakes),
    )
