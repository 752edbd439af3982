"""Where an endgame with open hands was lost. Nothing is estimated: the solver proves it."""

from typing import NamedTuple

from game.bots.solver import Solver
from game.rules import Deal


class Loss(NamedTuple):
    """The deal just `before` the play that gave the win away, and `won` from there against the best defence."""

    before: Deal
    won: Deal


def where_lost(start: Deal, end: Deal, hero: int) -> Loss | None:
    """The first of the hero's turns since the start that turned a forced win into none."""
    solver, before = Solver(start.rules, hero), start
    for turn in end.board.history[len(start.board.history) :]:
        after = before.play(turn.cards)
        if turn.seat == hero and not solver.wins(after) and solver.wins(before):
            won = before
            while won.winner is None:
                won = won.play(solver.best_play(won))
            return Loss(before, won)
        before = after
    return None
