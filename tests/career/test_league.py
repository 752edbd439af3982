"""The league's draw, its results and its table."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from game.bots.characters import CHARACTERS
from game.career.league.divisions import DIVISIONS
from game.career.league.hands import DEALS, deals_of
from game.career.league.season import ME, PLAYERS, ROUNDS, Fixture, Season
from game.text.rival_lines import MEMORIES
from tests.rigs.league import made_up
from tools import league as simulation


@pytest.mark.parametrize("level", range(len(DIVISIONS)))
def test_everybody_plays_every_round_and_meets_everybody_twice(level):
    season, meetings = Season(level + 1, level, ""), Counter()
    for tables in map(season.tables, range(ROUNDS)):
        assert sorted(key for table in tables for key in table) == sorted(season.players)
        assert tables[0][0] == ME
        meetings.update(frozenset(pair) for table in tables for pair in combinations(table, 2))
    assert (len(meetings), set(meetings.values())) == (PLAYERS * (PLAYERS - 1) // 2, {2})


def test_each_division_is_stronger_than_the_one_below_and_every_character_remembers():
    strengths = [sum(map(list(CHARACTERS).index, each.rivals)) for each in DIVISIONS]
    assert all(lower < higher for lower, higher in pairwise(strengths))
    assert {key for each in DIVISIONS for key in each.rivals} == CHARACTERS.keys() == MEMORIES.keys()


def test_no_deal_comes_twice():
    dealt = [deal.dealt for seed in "ab" for round_ in range(ROUNDS) for deal in deals_of(seed, round_)]
    assert len(set(dealt)) == 2 * ROUNDS * DEALS


def test_losing_least_wins_a_fixture_and_a_tie_shares_the_higher_place():
    fixture = Fixture(0, {ME: (-3, -5), "bean": (-10, 2), "pebble": (-14, 1)})
    assert [fixture.place(key) for key in fixture.points] == [1, 1, 3]


def test_a_round_counts_only_once_all_nine_have_played_it():
    season = made_up(3)
    absent = season.tables(2)[1][0]
    hands = {key: points for key, points in season.hands[2].items() if key != absent}
    waiting = season._replace(hands=(*season.hands[:2], hands, *season.hands[3:]))
    assert [{len(row.places) for row in each.table()} for each in (season, waiting)] == [{3}, {2}]
    assert (list(season.unplayed()), list(waiting.unplayed())) == ([], [(2, absent)])
    assert season.fixture(3).deals == 0, "the rivals' next hands stay hidden"


def test_the_table_goes_by_league_points_then_firsts_then_totals():
    season = Season(1, 0, "")
    tables = season.tables(0)
    for number, table in enumerate(tables):
        for place, key in enumerate(table):
            season = season.with_points(0, key, [number - 10 * place] * DEALS)
    assert [row.key for row in season.table()] == [table[place] for place in range(3) for table in tables[::-1]]
    assert [row.league_points for row in season.table()] == [3, 3, 3, 1, 1, 1, 0, 0, 0]
    order = [(row.league_points, row.firsts) for row in made_up(ROUNDS).table()]
    assert order == sorted(order, reverse=True)


def test_two_go_up_and_two_go_down_but_not_off_the_ladder():
    moves = [[Season(1, level, "").move(place) for place in range(1, PLAYERS + 1)] for level in (0, 2, 4)]
    assert moves == [[1, 1, *[0] * 7], [1, 1, *[0] * 5, -1, -1], [*[0] * 7, -1, -1]]
    assert [made_up(ROUNDS, edge, 5, 2).following("b")[:3] for edge in (9, -9)] == [(6, 3, "b"), (6, 1, "b")]


def test_the_simulation_tells_levels_apart_where_the_cards_hide_them_at_one_table():
    def deal(luck):
        edges = dict.fromkeys(CHARACTERS, 0) | {"easy": -1, "normal": 0, "master": 1}
        return {key: [luck + edge, -luck, -edge] for key, edge in edges.items()}

    bank = [deal(luck) for luck in (20, -20) * 4 for _deal in range(DEALS)]
    for row in list(simulation.fixtures_report(bank))[2:]:
        assert [cell.split()[0] for cell in row.split("|")[2:4]] == ["100.0%", "50.0%"]
    for level, climb in (("easy", [0] * 6), ("master", [0, 1, 2, 3, 4, 4])):
        assert [each.level for each, _ in zip(simulation.career(level, bank, "1"), climb, strict=False)] == climb
