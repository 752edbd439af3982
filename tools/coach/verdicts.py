"""Checks every verdict of some reviews with code that shares only the rules with the coach."""

from collections import Counter

from game.coach.claims import Code
from game.coach.moments import BID, moments
from game.coach.review import Decision, Review, judge_again, tempting_play
from game.protocol.review import Reason, Verdict
from game.rules import PRESETS, Combo, Deal, Record, View
from game.rules.cards import Cards
from game.rules.tally import tally_of, write_ranks
from game.table.verdicts import verdict_on
from game.text.coach_words import hint_reason
from game.text.language import translator
from tests.rigs.claims.claims import false_claims
from tests.rigs.claims.evidence import false_evidence
from tests.rigs.claims.knowledge import Knowledge


def _ranks(cards: Cards) -> str:
    return write_ranks(tally_of(cards))


def _combo(view: View, cards: Cards) -> Combo:
    return next(each for each in view.legal_combos() if each.tally == tally_of(cards))


def _text(reason: Reason, language: str) -> str:
    return "".join(stretch for stretch, _tone in getattr(reason, language))


class Audit:
    """The `sheet` has each mistake as its player met it: the position and the Chinese words, with no figure."""

    def __init__(self) -> None:
        self.sheet: list[str] = []
        self._codes, self._seen, self._faults = Counter[Code](), Counter[str](), Counter[str]()
        self._deals, self._brilliants = Counter[str](), Counter[str]()

    def add(self, player: str, record: Record, review: Review) -> None:
        self._deals[player] += 1
        self._brilliants[player] += len(review.brilliants)
        choices, steps = moments(record, review.seat), record.steps()
        for each in review.decisions:
            view, made, best = choices[each.number].view, each.played.cards, each.best.cards
            verdict = verdict_on(view, each, 1)
            if each.number != BID:
                self._check_a_play(steps[each.number - 1], each, verdict)
            if each.mistake or each.number == BID:
                self._check("verdicts", view, false_claims(view, made, best, _text(verdict.why, "en")))
            if each.reason:
                self._codes[each.reason] += 1

    def summary(self) -> str:
        rates = (f"{player} {self._brilliants[player] / deals:.2f}" for player, deals in self._deals.items())
        lines = (
            f"{self._deals.total()} deals, {self._codes.total()} mistakes: "
            + ", ".join(f"{code} {times}" for code, times in self._codes.most_common()),
            *(f"{what}: {self._faults[what]} wrong of {times}" for what, times in self._seen.items()),
            f"妙手 a deal: {', '.join(rates)}",
        )
        return "\n".join(lines)

    def _check_a_play(self, deal: Deal, decision: Decision, verdict: Verdict) -> None:
        view, best = deal.view(), decision.best.cards
        self._check("hints", view, false_claims(view, best, best, hint_reason(translator("en"), view, best)))
        self._check("lines" if verdict.line else "counts and notes", view, false_evidence(deal, verdict))
        if decision.brilliant:
            self._check("妙手", view, false_claims(view, tempting_play(view, decision), best, _text(verdict.why, "en")))
        if view.board.bidder is None and (decision.reason is Code.MISSED_WIN or _throws_a_sure_win(view, decision)):
            is_sure = Knowledge(view).surely_wins(_combo(view, decision.played.cards))
            self._check("thrown sure wins", view, [] if verdict.big and verdict.line and not is_sure else ["misjudged"])
        if decision.mistake:
            self.sheet.append(_as_met(view, verdict))
            self._check("drills", view, [_ranks(each) for each in _drills_that_disagree(view, decision)])

    def _check(self, what: str, view: View, false: list[str]) -> None:
        self._seen[what] += 1
        self._faults[what] += bool(false)
        for each in false:
            print("WRONG:", what, _ranks(view.hand), write_ranks(view.unseen), view.board.counts, each, flush=True)


def _throws_a_sure_win(view: View, decision: Decision) -> bool:
    """By brute force, which can tell only near the end."""
    known = Knowledge(view)
    if not known.is_exact or known.surely_wins(_combo(view, decision.played.cards)):
        return False
    return any(map(known.surely_wins, view.legal_combos()))


def _drills_that_disagree(view: View, first: Decision) -> list[Cards]:
    """Of the play that was made, those that the replay lists, and one that it does not."""
    listed = {tally_of(each.cards): each for each in (first.played, *first.top)}
    others = [cards for cards in view.legal_plays() if tally_of(cards) not in listed]

    def agrees(cards: Cards) -> bool:
        again = judge_again(view, cards, first)
        same_grade = again.reason == first.reason or cards != first.played.cards
        return again.top == first.top and again.played == listed.get(tally_of(cards), again.played) and same_grade

    return [cards for cards in (*(each.cards for each in listed.values()), *others[:1]) if not agrees(cards)]


def _as_met(view: View, verdict: Verdict) -> str:
    name, board = next((name for name, each in PRESETS.items() if each == view.rules), "house rules"), view.board
    history = " ".join(f"{turn.seat}:{_ranks(turn.cards)}" for turn in board.history) or "none"
    notes = [
        f"{_ranks(each.cards)} {each.note.zh}"
        for each in (verdict.played, *(verdict.line or [verdict.better]))
        if each.note
    ]
    return "\n".join(
        (
            f"rules: {name}; you are seat {view.seat}",
            f"plays so far: {history}",
            f"cards left by seat: {board.counts}; unseen: {write_ranks(view.unseen)}",
            f"hand: {_ranks(view.hand)}; to beat: {_ranks(verdict.over) if verdict.over else 'nothing'}",
            f"played: {_ranks(verdict.played.cards)}; better: {_ranks(verdict.better.cards)}",
            f"coach: {_text(verdict.why, 'zh')}",
            f"under the cards: {'; '.join(notes)}",
        )
    )
