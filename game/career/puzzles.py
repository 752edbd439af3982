"""残局: three open-hand endgames that depend on the date alone.

A puzzle is the first of that day's numbered positions that meets its grade. The tests are exact facts about the
position, so a quicker or different solver finds the same puzzles.
"""

from datetime import date
from itertools import count as count_up
from typing import NamedTuple

from game.bots.interruption import stop_if_unwanted
from game.bots.solver import Solver
from game.career.stable_shuffle import shuffled
from game.rules import Deal, rule_set
from game.rules.cards import Cards
from game.rules.errors import N_
from game.rules.tally import count

HERO = 0
GRADE_NAMES = (N_("Warm-up"), N_("Tricky"), N_("One way out"))
RULES = rule_set()


Sizes = tuple[int, int, int]
_MOST_OPPONENT_RANKS = 4
"""Opponents with more loose cards than this take long to solve and seldom make a puzzle."""


class Grade(NamedTuple):
    """`tries` positions are of the `large` sizes. The rest are small and quick, which bounds the wait on a bad day."""

    large: Sizes
    tries: int
    small: Sizes
    winning_leads: range
    fewest_plays: int
    reward: int


GRADES = (
    Grade((8, 4, 4), 20, (7, 4, 4), range(3, 99), 3, 100),
    Grade((9, 5, 5), 25, (7, 4, 5), range(2, 3), 3, 200),
    Grade((10, 6, 6), 150, (7, 5, 5), range(1, 2), 4, 400),
)


def _position(day: date, index: int, number: int) -> Deal:
    grade, pack = GRADES[index], iter(shuffled(RULES.cards, f"puzzle {day} {index} {number}"))
    sizes = grade.large if number < grade.tries else grade.small
    return Deal.of(RULES, [[next(pack) for _card in range(size)] for size in sizes], HERO)


def _meets(deal: Deal, grade: Grade) -> bool:
    stop_if_unwanted()
    if any(len({card.rank for card in hand}) > _MOST_OPPONENT_RANKS for hand in deal.hands[1:]):
        return False
    view, solver = deal.view(), Solver(RULES, HERO)
    leads = view.legal_combos()
    with_lowest = [lead for lead in leads if count(lead.tally, view.hand[0].rank)]
    longest = max(lead.size for lead in with_lowest)
    obvious = [lead for lead in with_lowest if lead.size == longest]
    # The obvious line fails at its first play, whichever way its ties are broken.
    if any(solver.wins(deal.play(view.cards_for(lead))) for lead in obvious):
        return False
    winning = 0
    for lead in leads:
        winning += solver.wins(deal.play(view.cards_for(lead)))
        if winning > grade.winning_leads[-1]:
            return False
    return winning in grade.winning_leads and (solver.plays_to_win(deal) or 0) >= grade.fewest_plays


def puzzles_for(day: date) -> list[Deal]:
    """Easy to hard."""
    return [
        next(deal for number in count_up() if _meets(deal := _position(day, index, number), grade))
        for index, grade in enumerate(GRADES)
    ]


def open_hands_play(deal: Deal) -> Cards:
    """The others' best defence, or the hero's quickest win: no cards once that has gone."""
    solver = Solver(deal.rules, HERO)
    return solver.best_play(deal) if deal.turn != HERO or solver.wins(deal) else ()


def reward_for(grade: int, hinted: bool) -> int:
    return GRADES[grade].reward // (2 if hinted else 1)


def stars_for(hinted: bool, went_back: bool) -> int:
    return 1 if hinted else 2 if went_back else 3
