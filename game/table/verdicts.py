"""The coach's decisions as a player is shown them: in words, beside the better play, with the hand that each leaves."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from game.coach.bid_deal import line_of
from game.coach.credit import Credit
from game.coach.fallible import attempt
from game.coach.groups import groups_after, groups_in_order
from game.coach.moments import left_to_auto, moments
from game.coach.play_facts import PlayFacts
from game.coach.review import Decision, Option, Review
from game.protocol.review import Choice, Group, Reviewed, Verdict
from game.rules import Kind, Record, View
from game.rules.bidding import BidView
from game.rules.tally import tally_of
from game.table.evidence import coloured, with_evidence
from game.table.public import as_played
from game.text.coach_words import Sentence, plainly
from game.text.language import Translate, in_both
from game.text.review_words import listed_name
from game.text.verdict_words import label, outlook, verdict

_UNPROVED = 0.99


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
    def said(_: Translate) -> Sentence:
        found = attempt("an explanation", verdict, _, view, decision, stake)
        return found or plainly(_("I cannot put this one into words."))

    played, better = (_choice(view, option, stake) for option in (decision.played, decision.best))
    if len(played.groups) > len(better.groups) and not isinstance(view, BidView):
        played, better = _with_marks(played, better)
    plain = Verdict(
        decision.number,
        view.hand,
        view.board.to_beat.cards if view.board.to_beat else (),
        stake,
        played,
        better,
        coloured(said),
        decision.mistake,
        decision.big,
        bid=isinstance(view, BidView) or view.board.bidder is not None,
        brilliant=decision.brilliant,
        seat=view.seat,
        counts=view.board.counts,
        label=in_both(label, decision.reason) if decision.mistake or decision.brilliant else None,
    )
    return plain if isinstance(view, BidView) else attempt("a count", with_evidence, plain, view, decision) or plain


def _choice(view: View, option: Option, stake: int) -> Choice:
    """An answer's groups are how the hand would then be played."""
    kind, cards, sure = Kind.PASS, option.cards[:0], False
    if isinstance(view, BidView):
        groups = groups_in_order(view.hand, line_of(view) if option.cards else ()) or groups_after(view, ())
    else:
        play = PlayFacts(view, option.cards, option.win)
        kind, cards, groups = play.combo.kind, as_played(option.cards, play.combo), groups_after(view, option.cards)
        sure = play.surely_wins
    name, figures = in_both(listed_name, view, option.cards), in_both(outlook, view, option, stake, sure)
    return Choice(
        name, kind, cards, tuple(groups), option.points, 1.0 if sure else min(option.win, _UNPROVED), outlook=figures
    )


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
