"""The coach's decisions as a player is shown them: in words, beside the better play, with the hand that each leaves."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from game.coach.credit import Credit
from game.coach.fallible import attempt
from game.coach.groups import groups_after, groups_for_a_bid
from game.coach.moments import left_to_auto, moments
from game.coach.review import Decision, Option, Review
from game.protocol.review import Choice, Group, Reason, Reviewed, Tone, Verdict
from game.rules import Kind, Record, View
from game.rules.bidding import BidView
from game.rules.tally import tally_of
from game.table.public import as_played
from game.text.coach_words import plainly
from game.text.language import Language, in_both, translator
from game.text.review_words import listed_name
from game.text.verdict_words import verdict


def reviewed(record: Record, answer: Callable[[], Review], unaided: Collection[int] | None = None) -> Reviewed:
    """Whatever came of the coach's work. The sender fills in which deal it is. By default every choice is `unaided`."""
    return attempt("a review", lambda: _reviewed(record, answer(), unaided)) or Reviewed(0, 0, 0, (), failed=True)


def _reviewed(record: Record, review: Review, unaided: Collection[int] | None) -> Reviewed:
    def verdicts(decisions: list[Decision]) -> tuple[Verdict, ...]:
        return tuple(verdict_on(choices[each.number].view, each, record.stake) for each in decisions)

    choices = moments(record, review.seat) if review.mistakes or review.brilliants else {}
    skill = record.stake * review.skill
    own = [each.number for each in review.decisions] if unaided is None else unaided
    credit = Credit.of(review, own, left_out := left_to_auto(record, review.seat))
    return Reviewed(
        len(review.decisions),
        skill,
        record.settlement.points[review.seat] - skill,
        verdicts(review.mistakes),
        brilliants=verdicts([each for each in review.brilliants if each.number in credit.brilliants]),
        best_plays=credit.best,
        left_out=left_out,
        own_choices=credit.choices,
        flawless=credit.flawless,
    )


def verdict_on(view: View, decision: Decision, stake: int) -> Verdict:
    def words(language: Language) -> tuple[tuple[str, Tone], ...]:
        _ = translator(language)
        said = attempt("an explanation", verdict, _, view, decision, stake)
        return (said or plainly(_("I cannot put this one into words."))).parts

    played, better = _choice(view, decision.played), _choice(view, decision.best)
    if len(played.groups) > len(better.groups) and not isinstance(view, BidView):
        played, better = _with_marks(played, better)
    over, why = view.board.to_beat.cards if view.board.to_beat else (), Reason(zh=words("zh"), en=words("en"))
    bid = isinstance(view, BidView) or view.board.bidder is not None
    grades = decision.mistake, decision.big, bid, decision.brilliant
    return Verdict(decision.number, view.hand, over, stake, played, better, why, *grades, view.seat, view.board.counts)


def _choice(view: View, option: Option) -> Choice:
    """An answer's groups are how the hand would then be played."""
    kind, cards = Kind.PASS, option.cards[:0]
    if isinstance(view, BidView):
        groups = groups_for_a_bid(view) if option.cards else groups_after(view, ())
    else:
        combo = next(combo for combo in view.legal_combos() if combo.tally == tally_of(option.cards))
        kind, cards, groups = combo.kind, as_played(option.cards, combo), groups_after(view, option.cards)
    name = in_both(listed_name, view, option.cards)
    return Choice(name, kind, cards, tuple(groups), option.points, option.win)


def _with_marks(played: Choice, better: Choice) -> tuple[Choice, Choice]:
    """For a mistake that costs turns: the groups that it broke, and their pieces."""

    def lacking_in(other: Choice, choice: Choice) -> list[Group]:
        whole = {tally_of(other.cards), *(tally_of(group.cards) for group in other.groups)}
        return [group for group in choice.groups if tally_of(group.cards) not in whole]

    def marking(choice: Choice, marked: list[Group]) -> Choice:
        return replace(choice, groups=tuple(replace(group, marked=group in marked) for group in choice.groups))

    broken = [group for group in lacking_in(played, better) if group.cards[1:]]
    ranks = {card.rank for group in broken for card in group.cards}
    pieces = [group for group in lacking_in(better, played) if group.cards[0].rank in ranks]
    return marking(played, pieces), marking(better, broken)
