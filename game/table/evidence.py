"""What a verdict shows beside its sentence: the count, the passes that prove it, and the line of a sure win."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.coach.claims import Claim, Code, Fault, Merit
from game.coach.groups import groups_in_order
from game.coach.play_facts import PlayFacts
from game.coach.review import AS_GOOD, Decision, Option, reason_of
from game.coach.sure_line import best_defence
from game.protocol.review import Counting, DefenceTurn, Proof, Reason, Step, Verdict
from game.protocol.values import Words
from game.rules import View
from game.rules.cards import RANKS
from game.rules.errors import N_, Plural
from game.rules.tally import count, tally_of
from game.table.public import as_played
from game.text import count_words
from game.text.coach_words import Sentence
from game.text.language import Translate, both, in_both, translator
from game.text.review_words import listed_name
from game.text.verdict_words import label

_TURNS_LEFT = Plural("{count} more turn to go out", "{count} more turns to go out")
_LIABLE = N_("You may pay for everyone")


def coloured(write: Callable[[Translate], Sentence]) -> Reason:
    return Reason(zh=write(translator("zh")).parts, en=write(translator("en")).parts)


def with_evidence(verdict: Verdict, view: View, decision: Decision) -> Verdict:
    """A review that an earlier version stored may not have seen that a sure win was thrown away."""
    made, best = (PlayFacts(view, each.cards, each.win) for each in (decision.played, decision.best))
    reason = reason_of(view, decision) if decision.mistake or decision.brilliant else None
    thrown, fault = decision.mistake and reason and reason.code is Code.MISSED_WIN, reason and reason.fault
    shows_line = best.surely_wins and best.rest and (thrown or made.combo == best.combo)
    line = best.line if shows_line and view.board.bidder in (None, view.seat) else []
    fact = best.outside.fact_of_a_line(line) if line else reason and reason.counted
    turns_on_them = bool(fact or line or (reason and reason.merit.says is Merit.PASSES_SHOW))

    notes: list[Words | None] = [None, None]
    if turns_on_them and (not best.risk or len(best.above) < len(made.above)):
        notes = [_risk_note(play) for play in (made, best)]
    elif decision.mistake and made.turns > best.turns > 0 and not verdict.bid and made.turns_are_fewest:
        notes = [both(_TURNS_LEFT, count=play.turns) for play in (made, best)]
    if decision.mistake and fault and fault.says is Fault.LIABLE:
        notes[0] = both(_LIABLE)
    elif thrown:
        notes[0] = in_both(count_words.thrown_note, made)
    return replace(
        verdict,
        played=replace(verdict.played, note=notes[0]),
        better=replace(verdict.better, note=notes[1]),
        big=verdict.big or bool(thrown),
        label=in_both(label, reason.code) if reason and decision.mistake else verdict.label,
        as_good=tuple(in_both(listed_name, view, each.cards) for each in _as_good(view, decision)),
        line=_steps(best) if line else (),
        defence=_moves(best) if line else (),
        counting=_counting(best, made, fact, bool(line)) if turns_on_them else None,
    )


def _risk_note(play: PlayFacts) -> Words | None:
    return in_both(count_words.risk_note, play) if play.rest and not play.passes else None


def _as_good(view: View, decision: Decision) -> list[Option]:
    """Beside a sure win, only another is."""
    best, faulted = decision.best, tally_of(decision.played.cards) if decision.mistake else None
    near = [
        each for each in decision.top[1:] if best.points - each.points < AS_GOOD and tally_of(each.cards) != faulted
    ]
    sure = PlayFacts(view, best.cards, best.win).surely_wins
    return [each for each in near if not sure or PlayFacts(view, each.cards).surely_wins]


def _steps(best: PlayFacts) -> tuple[Step, ...]:
    line = best.line
    return tuple(
        Step(group.kind, as_played(group.cards, line[place]), in_both(count_words.step_note, best.outside, line, place))
        for place, group in enumerate(groups_in_order(best.view.hand, line))
    )


def _moves(best: PlayFacts) -> tuple[DefenceTurn, ...]:
    turns = best_defence(best.view, best.combo)
    note = partial(in_both, count_words.move_note, best.view.seat, turns)
    return tuple(
        DefenceTurn(turn.seat, turn.combo.kind, as_played(turn.cards, turn.combo), note(place))
        for place, turn in enumerate(turns)
    )


def _counting(best: PlayFacts, made: PlayFacts, fact: Claim | None, sure: bool) -> Counting:
    unseen, plays = best.view.unseen, best.line[:-1] if sure else [best.combo, made.combo]
    proofs = (
        Proof(
            each.seat,
            each.number,
            in_both(count_words.passed, each),
            coloured(partial(count_words.lacks, proof=each)),
            each.decides,
        )
        for each in best.outside.passes(plays)
    )
    return Counting(tuple(count(unseen, rank) for rank in range(len(RANKS))), fact.ranks if fact else (), tuple(proofs))
