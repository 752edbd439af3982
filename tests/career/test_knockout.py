import random

import pytest

from game.bots.challengers import CHALLENGERS
from game.bots.characters import CHARACTERS
from game.career.knockout.bracket import Result, Table, places, rounds_of
from game.career.knockout.run import ME, MY_SEAT, PLAYER, Run, deal_at, my_table
from game.career.knockout.tiers import DEALS, ENTRANTS, ROUNDS, TIERS
from game.protocol.values import LEVELS
from tests.rigs.knockout import results_won_by


@pytest.mark.parametrize(
    ("deals", "ranking", "criterion"),
    [
        ([(0, (9, -4, -5)), (1, (-1, 3, -2)), (1, (-1, 3, -2))], [0, 1, 2], "points"),
        ([(0, (8, -2, -6)), (1, (-2, 3, -1)), (1, (-2, 3, -1))], [1, 0, 2], "wins"),
        ([(0, (6, -2, -4)), (1, (-2, 6, -4)), (2, (-1, -1, 2))], [1, 0, 2], "countback"),
        ([(2, (5, 5, -10))], [0, 1, 2], "draw"),
    ],
)
def test_a_tie_goes_by_wins_then_by_the_latest_deal_then_by_the_draw(deals, ranking, criterion):
    table = Table((4, 5, 6), tuple(Result(*each) for each in deals), over=True)
    assert (table.ranking, table.decided_by, table.winner) == (ranking, criterion, 4 + ranking[0])


def test_everybody_has_a_place_of_their_own_and_whoever_climbed_higher_has_a_better_one():
    chance = random.Random(1)
    rounds = rounds_of(27, 3, DEALS, [results_won_by(chance.randrange(3), chance) for _ in range(13)], {})
    found = places(rounds)
    assert sorted(found.values()) == list(range(1, 28))
    for tables in rounds:
        assert {found[each] for table in tables for each in table.entrants} == set(range(1, 3 * len(tables) + 1))
    first_out = [(found[table.entrants[seat]], table.points(seat)) for table in rounds[0] for seat in table.ranking[1:]]
    assert [points for _, points in sorted(first_out)] == sorted((points for _, points in first_out), reverse=True)


def test_giving_up_loses_that_table_whatever_its_points_and_no_earlier_one():
    run, chance = Run.drawn("a", "easy"), random.Random(1)
    for table in range(9):
        run = run.with_results(table, results_won_by(MY_SEAT, chance))
    assert (run.won, run.unplayed, run.waits) == (1, [9, 11], False)
    run = run.withdrawn()
    assert (run.out, run.unplayed, run.waits, run.place) == (True, [9, 10, 11], True, None)
    for table in run.unplayed:
        run = run.with_results(table, results_won_by(MY_SEAT, chance))
    assert (run.won, run.place, ME in run.tables[-1].entrants) == (1, 9, False)


def test_no_table_is_shown_further_on_than_the_players():
    run, chance = Run.drawn("a", "easy"), random.Random(1)
    while run.unplayed:
        run = run.with_results(run.unplayed[0], results_won_by(0, chance))
    run = run.with_results(my_table(0), results_won_by(0, chance)[:2])
    assert [[len(table.results) for table in tables] for tables in run.in_step()] == [[2] * 9, [0] * 3, [0]]
    assert not any(entrant is not None for table in run.in_step()[1] for entrant in table.entrants)


@pytest.mark.parametrize("level", LEVELS)
def test_each_field_is_of_27_different_entrants_and_its_id_decides_the_draw(level):
    run = Run.drawn("a", level)
    assert (len(set(run.draw)), run.draw[ME]) == (ENTRANTS, PLAYER)
    assert Run.drawn("a", level) == run != Run.drawn("b", level)
    assert {run.tier.plays_as(key) for key in run.tier.field} <= {*CHARACTERS, *LEVELS}
    assert not CHALLENGERS.keys() & CHARACTERS.keys()
    assert TIERS[level].fee < TIERS[level].prizes[0], "whoever wins a table has their entry back"


def test_no_cards_are_dealt_twice():
    dealt = [deal_at(run, my_table(each), n).dealt for run in "ab" for each in range(ROUNDS) for n in range(DEALS)]
    assert len(set(dealt)) == len(dealt)
