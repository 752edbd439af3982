"""First moves, winning and losing, each played to its end at the real table against the real solver.

FIRST_MOVES=all plays every one of a month of puzzles and of every hand of every journey endgame.
"""

import os
from collections import Counter
from datetime import date, timedelta

import pygame
import pytest

from game.bots.solver import Solver
from game.career.journey.setups import setups_of
from game.career.journey.stages import STAGES
from game.career.puzzles import GRADES, HERO, puzzles_for
from game.client.training.journey import Journey
from game.ui.screens.daily.table import PuzzleTable
from game.ui.screens.journey.table import StageTable

ALL = os.environ.get("FIRST_MOVES") == "all"
DAYS = [date(2026, 12, 1) + timedelta(day) for day in range(31)] if ALL else [date(2026, 12, 2)]
ENDGAMES = [
    (stage, hands)
    for stage in STAGES
    if stage.kind == "endgame"
    for hands in range(len(setups_of(stage)) if ALL else 1)
]


def play_to_the_end(game, table, first, wins):
    """A win follows the hints. A loss asks for them too, is told that nothing wins, and plays on."""
    game.shell.navigator.show(table)
    table.controls.allows_hint, cards = lambda: True, first
    while True:
        game.until(lambda: table.controls.my_move or table.director.state.outcome, step=0.25)
        if table.director.state.outcome:
            break
        if not cards:
            game.let_think()
            game.shell.frame([], 0.05)
            hint, legal = table.session.seat.next_hint(table.director.state), game.host.match.deal.view().legal_plays()
            assert hint is not None and (wins or hint == ())
            cards = hint if wins else legal[0]
        table.hand.select(frozenset(cards))
        step, cards = game.host.step, ()
        game.key(pygame.K_RETURN if table.hand.selected else pygame.K_p)
        assert game.host.step > step
    game.until(lambda: "leave" in game.names or game.click("felt"), step=0.25)
    assert (game.host.match.deal.winner == HERO) == wins
    table.close()


def play_first_moves(game, deal, new_table, most=None):
    """At most that many of the winning ones, and of the losing ones."""
    game.shell.change(speed="turbo", auto_last_hand=False)
    solver, played = Solver(deal.rules, HERO), Counter()
    for first in reversed(deal.view().legal_plays()):
        wins = solver.wins(deal.play(first))
        if ALL or played[wins] != most:
            play_to_the_end(game, new_table(), first, wins)
            played[wins] += 1
    print(f"\nfirst moves: {played[True]} won, {played[False]} lost")
    assert played[True] and played[False]


@pytest.mark.parametrize("grade", range(len(GRADES)))
@pytest.mark.parametrize("day", DAYS, ids=str)
def test_a_puzzle_is_won_or_lost_as_its_first_move_decides(game, day, grade):
    shell, puzzles = game.shell, puzzles_for(day)

    def new_table():
        return PuzzleTable(shell, day, grade)

    play_first_moves(game, puzzles[grade], new_table, most=2 if grade else None)


@pytest.mark.parametrize(("stage", "hands"), ENDGAMES, ids=lambda value: getattr(value, "number", None))
def test_an_endgame_is_won_or_lost_as_its_first_move_decides(game, stage, hands):
    journey = Journey(game.shell.client)
    for _other in range(hands):
        journey.change_hands(stage)
    play_first_moves(game, journey.setup(stage).deal(stage), lambda: StageTable(game.shell, journey, stage), most=1)
