import random
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from game.bots import choose
from game.career.coins import RELIEF_TO, STARTING_COINS, level_of
from game.career.summaries import Played, Totals
from game.career.tasks import POOLS, tasks_for
from game.profile.career import Career
from game.profile.career_match import left_unfinished, new_match
from game.protocol.actions import Play
from game.protocol.solo import MatchStatus
from game.protocol.table import Phase
from game.protocol.values import MASCOTS
from game.rules import Deal, Record, rule_set
from game.store import figures, history, rewards
from game.store.database import Database
from tests.deals import deal_of
from tests.rigs.damage import damage
from tests.rigs.screens.career_screens import played_out
from tests.rigs.solo import deal_at, resume, table_at

NOON = datetime(2026, 12, 25, 12)
WON = deal_of("3333 45678", "9T", "JQ").after("3333", "-", "-", "45678")
LOST = deal_of("3456789TJQK", "AA", "JQ", first=1).after("AA")


@pytest.fixture
def career(client):
    client.career.now = lambda: NOON
    return client.career


def finish(career, deal, key, stake=10, for_coins=True):
    saved = new_match(deal.rules, "easy", 1, for_coins)
    return career.keep_deal(Played(key, Record(deal, stake), 0, "easy", MASCOTS), saved)


def test_a_deal_moves_coins_with_its_bomb_cash_once_and_practice_moves_none(career):
    finish(career, WON, "a")
    finish(career, WON, "a")
    finish(career, WON, "b", for_coins=False)
    assert career.wallet() == (STARTING_COINS + 280, 20)
    assert career.database.read(history.totals) == {("classic", "easy"): Totals(2, 2, 56, 2, 4, 0)}


def test_a_loss_stops_at_zero_and_a_broke_player_is_relieved_every_time(career):
    assert [finish(career, LOST, key, stake=1000).relief for key in "abc"] == [RELIEF_TO] * 3
    assert career.wallet().coins == RELIEF_TO


def test_levels_take_longer_and_longer():
    assert [level_of(xp) for xp in (0, 50, 100, 299, 300)] == [(1, 0), (1, 0.5), (2, 0), (2, 0.995), (3, 0)]


def test_a_year_of_days_uses_the_whole_pool_of_tasks():
    used = {task.key for n in range(365) for task in tasks_for(NOON.date() + timedelta(n))}
    assert used == {task.key for pool in POOLS for task in pool}


def test_a_task_pays_once_whatever_the_clock_or_a_second_copy_does(career):
    day = next(d for n in range(99) if tasks_for(d := NOON.date() + timedelta(n))[1].key == "bombs")
    noon = datetime.combine(day, NOON.time())
    career.now = lambda: noon
    assert career.claim(day, "bombs") == 0
    assert "bombs" in [task.key for task in finish(career, WON, "a").tasks]
    with closing(Database(career.database.path)) as database:
        assert [career.claim(day, "bombs"), Career(database).claim(day, "bombs")] == [200, 0]
    career.now = lambda: noon + timedelta(hours=12)
    progress = career.so_far_today().tasks
    assert [(done, claimed) for _, done, claimed in progress] == [(0, False)] * 3
    career.now = lambda: noon
    assert "bombs" not in [task.key for task in finish(career, WON, "b").tasks]
    assert career.claim(day, "bombs") == 0


def test_puzzles_pay_once_keep_their_best_stars_and_make_a_streak_only_on_their_own_day(career):
    today = NOON.date()
    for back in (4, 2, 1):
        career.now = lambda back=back: NOON - timedelta(back)
        career.solve(today - timedelta(back), 0, 3)
    career.now = lambda: NOON
    assert [career.solve(today - timedelta(3), 2, stars).reward for stars in (2, 1)] == [400, 0]
    assert career.solve(today + timedelta(1), 0, 3).reward == 0
    assert career.database.read(lambda db: rewards.stars(db, today))[today - timedelta(3), 2] == 2
    assert [career.database.read(lambda db, n=n: rewards.streak(db, today + timedelta(n))) for n in (0, 1)] == [2, 0]


def test_the_charts_add_up_and_a_stored_deal_comes_back_whole(career):
    finish(career, WON, "a")
    career.now = lambda: NOON + timedelta(1)
    finish(career, LOST, "b")
    finish(career, full := played_out(Deal.shuffled(rule_set(), random.Random(1))), "c")
    last = 6 + Record(full).settlement.points[0]
    by_deal = career.database.read(lambda db: figures.figures(db, 2, False)).by_deal
    assert [total for _, total in by_deal] == [28, 6, last]
    assert career.figures().by_day[1:] == [("2026-12-25", 28), ("2026-12-26", last)]
    assert career.database.read(lambda db: history.load(db, 3)).record == Record(full, 10)


def test_a_match_is_offered_again_at_the_same_play_but_not_while_it_is_being_played(client, career):
    match = resume(client, new_match(rule_set("hunan16"), "easy", 3, True), 1)
    while len((deal := deal_at(match)).board.history) < 6:
        match.send(Play(match.latest.step, choose("easy", deal.view()))) if deal.turn == 0 else match.poll(5)
    assert left_unfinished(career) is None
    match.close()
    assert left_unfinished(career).match == table_at(match).match


def test_a_match_ends_when_the_coins_fall_below_its_entry(client, career):
    saved = new_match(rule_set(), "master", 5, True)
    saved = replace(saved, match=replace(saved.match, deal=deal_of("3456789TJQK", "AA", "JQ", first=1)))
    match = resume(client, saved)
    match.poll(5)
    assert match.latest.phase is Phase.SETTLED
    match.go_on()
    match.close()
    assert (match.status(MatchStatus).priced_out, match.latest.finished, left_unfinished(career)) == (True, True, None)


def test_the_figures_keep_practice_apart_whether_or_not_its_sums_are_noted(career):
    for number in range(24):
        finish(career, LOST if number % 2 else WON, str(number), stake=1, for_coins=not number % 2)
    real, practice = noted = career.figures(), career.figures(practice=True)
    assert (real.totals, real.by_deal[-1][1]) == ({("classic", "easy"): Totals(12, 12, 336, 12, 24, 0)}, 336)
    assert [total for _, total in practice.by_deal] == list(range(0, -22 * 13, -22))
    assert [[total for _, total in each.by_day] for each in noted] == [[0, 336], [0, -264]]
    assert damage(career.database, "UPDATE ledger_notes SET data = x'00'") == 1
    assert (career.figures(), career.figures(practice=True)) == noted
