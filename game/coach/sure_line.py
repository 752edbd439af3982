"""A sure win spelled out: the seat's plays if nobody answers, and every turn against the best defence."""

from collections.abc import Iterator
from functools import lru_cache

from game.bots.counting import Count
from game.bots.plan import plan
from game.bots.retakes import Turns
from game.rules import Combo, View
from game.rules.board import Turn
from game.rules.cards import Cards
from game.rules.combos import PASS, readings
from game.rules.tally import contains, size, subsets, take


def _win_by(view: View, combo: Combo, thorough: bool = False) -> Turns | None:
    from game.bots.master.certainty import Certainty  # It loads numpy.

    return Certainty(view, Count(view), thorough).win_by(combo)


proof_of = lru_cache(maxsize=32)(_win_by)
"""The rest of the deal against the best defence, if the play is sure to win."""


@lru_cache(maxsize=32)
def sure_line(view: View, first: Combo) -> tuple[Combo, ...]:
    """Empty unless the play is sure to win. A pass leaves the lead to others, so its line is that of the proof."""
    own = [combo for seat, combo in proof_of(view, first, True) or () if seat == view.seat and combo.tally]
    if not own or not first.tally or view.board.bidder not in (None, view.seat):
        return (*[PASS] * bool(own and not first.tally), *own)
    line = [first]
    while (view := _unanswered(view, line[-1])).hand:
        position = view.position
        likeliest = map(
            position.judge, (each.tally for each in (*own[len(line) :], *plan(position.hand, view.rules).groups))
        )
        leads = [each for each in dict.fromkeys((*likeliest, *position.legal()[::-1])) if isinstance(each, Combo)]
        line.append(next((lead for lead in leads if _win_by(view, lead)), leads[0]))
    return tuple(line)


def _unanswered(view: View, combo: Combo) -> View:
    board = view.board.after(cards := view.cards_for(combo), combo)
    while board.to_beat:
        board = board.after((), PASS)
    return View(board, view.seat, tuple(card for card in view.hand if card not in cards))


def best_defence(view: View, first: Combo) -> list[Turn]:
    """Where nobody can answer at all, it follows the `sure_line`."""
    turns, seats = proof_of(view, first, True) or (), view.rules.players
    if not any(combo.tally for seat, combo in turns if seat != view.seat):
        rounds = ((combo, *[PASS] * (seats - 1)) for combo in sure_line(view, first))
        turns = tuple(((view.seat + step) % seats, each) for turn in rounds for step, each in enumerate(turn))
        turns = turns[: len(turns) - (seats - 1)]
    return list(_with_cards(view, turns))


def _with_cards(view: View, turns: Turns) -> Iterator[Turn]:
    """The proof gives a rival any kickers, and here they become cards that nobody has used."""
    from game.bots.master.certainty import unseen_cards

    left: Cards = (*view.hand, *unseen_cards(view))
    spare = view.unseen - sum(combo.body for seat, combo in turns if seat != view.seat)
    for seat, combo in turns:
        play = combo.tally
        if seat != view.seat and (kickers := play - combo.body):
            plays = (combo.body + each for each in (kickers, *subsets(spare, size(kickers))) if contains(spare, each))
            play = next((each for each in plays if readings(each, view.rules)), combo.body)
            spare -= play - combo.body
        cards = take((card for card in left if (card in view.hand) == (seat == view.seat)), play)
        left = tuple(card for card in left if card not in cards)
        yield Turn(seat, cards, combo)
