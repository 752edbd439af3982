from game.career.achievements import ACHIEVEMENTS, Lifetime
from game.career.facts import Facts
from game.career.summaries import Totals
from game.career.tasks import POOLS
from game.rules import PRESETS, Record
from tests.deals import deal_of

TASKS = {task.key: task for pool in POOLS for task in pool}


def counted(deal, seat, *keys):
    facts = Facts.of(Record(deal), seat)
    return [int(TASKS[key].counts(facts)) for key in keys]


def test_whoever_stops_a_bid_has_won_whatever_is_left_and_has_shut_nobody_out():
    deal = deal_of("34567", "89TJK", "89TJK", shutout_bid=True).bid_by(0).after("3", "8")
    assert [counted(deal, seat, "wins", "close", "shutout") for seat in range(3)] == [[0, 0, 0], [1, 1, 0], [0, 0, 0]]


def test_a_bid_that_succeeds_shuts_everybody_out():
    deal = deal_of("34567", "89TJK", "89TJK", shutout_bid=True).bid_by(0).after("34567")
    assert counted(deal, 0, "wins", "shutout") == [1, 2]


def test_a_bomb_of_three_counts_as_a_bomb_and_as_a_triple():
    assert counted(deal_of("777", "56", "56", rules="sichuan").after("777"), 0, "bombs", "triples") == [1, 1]


def test_a_new_preset_does_not_take_the_travellers_medal_away():
    totals = {(preset, "easy"): Totals(1, 1, 0, 0, 0, 0) for preset in PRESETS if preset != "sichuan"}
    medal = ACHIEVEMENTS["presets"]
    assert medal.measure(Lifetime(totals, frozenset(), *[0] * (len(Lifetime._fields) - 2))) >= medal.goal
