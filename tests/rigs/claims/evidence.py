"""Checks what a verdict shows beside its sentence, against the real hands and against what the seat could prove."""

import re
from collections.abc import Iterator

from game.bots.solver import Solver
from game.protocol.review import Proof, Verdict
from game.rules import Combo, Deal, Kind, View
from game.rules.cards import RANKS, Cards
from game.rules.combos import PASS
from game.rules.position import Position, read_play
from game.rules.tally import count, size, tally_of
from tests.rigs.claims.knowledge import Knowledge

# Past this many states the open-hand solver takes the rest for won. The proof from the seat's view has no such limit.
_SOLVING = 200_000


def false_evidence(deal: Deal, verdict: Verdict) -> list[str]:
    """`deal` is as it stood before the play."""
    view = deal.view()
    known = Knowledge(view)
    false = [*_of_the_line(deal, verdict, known), *_of_the_defence(view, verdict)] if verdict.line else []
    notes = [(each.note.en, each.cards) for each in (verdict.played, verdict.better, *verdict.line) if each.note]
    false += [note for note, cards in notes if not _is_true(note, cards, deal, known)]
    if counting := verdict.counting:
        others = [card for card in view.rules.cards if card not in (*view.hand, *_played(view))]
        if counting.unseen != tuple(sum(card.rank == rank for card in others) for rank in range(len(RANKS))):
            false.append("the counter")
        false += [proof.passed.en for proof in counting.proofs if not _proves(proof, deal)]
    return false


def _played(view: View) -> Cards:
    return tuple(card for turn in view.board.history for card in turn.cards)


def _of_the_line(deal: Deal, verdict: Verdict, known: Knowledge) -> Iterator[str]:
    view, plays = deal.view(), [tally_of(step.cards) for step in verdict.line]
    if plays[0] != tally_of(verdict.better.cards) or sorted(c for s in verdict.line for c in s.cards) != sorted(
        view.hand
    ):
        yield "the line is not the hand, from the better play on"
    if not all(
        isinstance(Position(view.rules, sum(plays[at:])).judge(plays[at]), Combo) for at in range(1, len(plays))
    ):
        yield "the line has an illegal lead"
    if not known.surely_wins(view.position.judge(plays[0])):
        yield "the line is not sure"
    if not Solver(view.rules, view.seat, _SOLVING).wins(deal.play(verdict.better.cards)):
        yield "the line loses with open hands"


def _of_the_defence(view: View, verdict: Verdict) -> Iterator[str]:
    """Each play must beat the last, from cards that its seat could have, and the seat must be the first out."""
    board, used = view.board, set(_played(view))
    for move in verdict.defence:
        cards, over = tally_of(move.cards), board.to_beat and board.to_beat.combo
        is_last = len(move.cards) == board.counts[move.seat]
        combo = read_play(cards, over, view.rules, is_last) if cards else PASS
        own = {card in view.hand for card in move.cards} <= {move.seat == view.seat}
        fresh = used.isdisjoint(move.cards) and len(move.cards) <= board.counts[move.seat]
        if board.winner is not None or move.seat != board.turn or not (isinstance(combo, Combo) and own and fresh):
            yield f"the defence cannot play {move.cards}"
            return
        board, used = board.after(move.cards, combo), used.union(move.cards)
    if board.winner != view.seat:
        yield "the defence is not beaten"


def _proves(proof: Proof, deal: Deal) -> bool:
    """The seat did pass there, and with the hand that it holds now would have to again."""
    turn, top = list(deal.board.faced())[proof.number - 1]
    lacks = "".join(text for text, _tone in proof.lacks.en)
    hand = Position(deal.rules, tally_of(deal.hands[proof.seat]), top.combo).legal()
    named = RANKS[top.combo.top].replace("T", "10")
    is_true = not any(each.kind is top.combo.kind for each in hand) and named in lacks and named in proof.passed.en
    return deal.rules.must_play and (turn.seat, turn.cards) == (proof.seat, ()) and is_true


def _is_true(note: str, cards: Cards, deal: Deal, known: Knowledge) -> bool:
    view, play = deal.view(), tally_of(cards)
    judged = view.position.judge(play), Position(view.rules, play).judge(play)
    combo = next(each for each in judged if isinstance(each, Combo))
    alike = {each.power for each in known.by_unseen(combo) if each.kind is combo.kind} if cards else set()
    if note in ("Nobody can beat it", "Their passes show it is safe", "They have too few cards"):
        return not known.beatable(combo)
    if note == "Only a bomb beats it":
        return all(each.kind is Kind.BOMB for seat in known.rivals for each in known.answers(seat, combo))
    if found := re.fullmatch(r"They hold one (\w+) each", note):
        rank = RANKS.index(found[1].replace("10", "T"))
        return all(count(tally_of(deal.hands[seat]), rank) == 1 for seat in known.rivals)
    if found := re.fullmatch(r"(\d+) cards? out beats? it", note):
        return int(found[1]) == size(view.unseen >> 4 * (combo.top + 1))
    if found := re.fullmatch(r"(\d+) plays? out beats? it", note):
        return int(found[1]) >= len(alike) > 0
    return known.beatable(combo) or "beaten" not in note
