import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from game.career.achievements import ACHIEVEMENTS, FEATS, LONGEST_RUN
from game.career.coins import GIFTS, LEVEL_REWARD, RELIEF_TO, STARTING_COINS
from game.career.cosmetics import COSMETICS, keys_among
from game.career.facts import Facts
from game.career.summaries import Played
from game.career.tasks import WEEKLY, task_of_the_week
from game.profile import achievement_backfill
from game.profile.achievement_backfill import AchievementBackfill
from game.profile.career import Career
from game.profile.earnings import Earnings
from game.protocol.decor import Decor
from game.protocol.values import BACKS, MASCOTS, PLACES
from game.rules import Deal, Record, rule_set
from game.runtime.assets import SPRITES
from game.store import achievements, history, learning, rewards
from game.store.audit import is_whole
from game.store.database import Database
from tests.deals import deal_of
from tests.profile.test_career import LOST, NOON, WON, finish
from tests.rigs.screens.career_screens import played_out
from tools import keen_player

ROOT = Path(__file__).parents[2]
FREE = {"fortune", "teahouse", "egg", "tomato", "flower", "tea", "slipper"}
WAVES, JADE = COSMETICS["waves"], COSMETICS["jade"]
MONDAY = datetime(2026, 12, 21, 12)
SHOWS = {
    "plane": deal_of("333444 5678", "9T", "JQ").after("3334445678"),
    "long-straight": deal_of("3456789TJQ", "KK", "AA").after("3456789TJQ"),
    "long-chain": deal_of("33445566", "KK", "AA").after("33445566"),
    "two-bombs": deal_of("3333 4444", "KK", "AA").after("3333", "-", "-", "4444"),
}


@pytest.fixture
def career(client):
    client.career.now = lambda: NOON
    return client.career


@pytest.fixture
def earnings(career):
    return Earnings(career)


def give(career, coins, key="grant"):
    career.write(lambda db: rewards.pay(db, key, coins, 0, NOON))


def earned(career):
    return {each.achievement.key for each in Earnings(career).holdings().attainments if each.earned}


def store_as_version_1_did(career, deals):
    def work(db):
        for number, deal in enumerate(deals):
            history.add_deal(
                db, Played(f"old {number}", Record(deal), 0, "easy", MASCOTS), Facts.of(Record(deal), 0), NOON
            )

    career.database.write(work)


def test_a_look_is_bought_once_and_only_with_enough_coins(career, earnings):
    give(career, WAVES.price - STARTING_COINS - 1)
    assert earnings.buy(WAVES) is None
    give(career, 1 + 2 * WAVES.price, "more")
    assert [bool(earnings.buy(COSMETICS[key])) for key in ("waves", "waves", "dragon", "summit")] == [
        1,
        0,
        0,
        0,
    ]
    assert earnings.holdings()[1:3] == (2 * WAVES.price, FREE | {"waves"})


def test_a_purchase_leaves_nobody_unable_to_sit_down(career, earnings):
    give(career, WAVES.price - STARTING_COINS)
    assert f"Here are {RELIEF_TO} to start again" in earnings.buy(WAVES).text.en
    assert career.wallet().coins == RELIEF_TO


@pytest.mark.parametrize("other", [WAVES, JADE])
def test_two_copies_that_buy_at_once_neither_pay_twice_nor_spend_the_same_coins(career, earnings, other):
    give(career, (coins := JADE.price + WAVES.price - 1) - STARTING_COINS)
    together = threading.Barrier(2)

    def buy(buyer, look):
        together.wait()
        return [look] * bool(buyer.buy(look))

    with closing(Database(career.database.path)) as database, ThreadPoolExecutor(2) as pool:
        first, second = pool.map(buy, [earnings, Earnings(Career(database))], [WAVES, other])
    (bought,) = first + second
    assert earnings.holdings()[1:3] == (coins - bought.price, FREE | {bought.key})


@pytest.mark.parametrize(("dies_in", "bought"), [("game.store.rewards.relieve", 0), ("Career._changed", 1)])
def test_a_crash_during_a_purchase_keeps_the_coins_or_the_look(home, dies_in, bought):
    """Once with the row written but not committed, and once just after the commit."""
    with closing(Database(path := home / "career.db")) as database:
        give(Career(database), 20_000)
    script = f"""if True:
        import os, pathlib, sys, game.store.rewards
        from game.profile.career import Career
        from game.profile.earnings import Earnings
        from game.store.database import Database
        {dies_in} = lambda *args: os._exit(9)
        Earnings(Career(Database(pathlib.Path(sys.argv[1])))).buy(game.store.rewards.COSMETICS["waves"])"""
    assert subprocess.run([sys.executable, "-c", script, path], cwd=ROOT, env=os.environ).returncode == 9
    with closing(Database(path)) as database:
        now = Earnings(Career(database)).holdings()
        assert (now.coins, "waves" in now.owned, database.problems) == (23_000 - WAVES.price * bought, bought, [])
    assert is_whole(path)


def test_a_purchase_outlives_damage_to_the_file(home):
    with closing(Database(path := home / "career.db")) as database:
        give(career := Career(database), 20_000)
        Earnings(career).buy(WAVES)
    path.write_bytes(b"junk" * 999)
    with closing(Database(path)) as database:
        assert Earnings(Career(database)).holdings()[1:3] == (23_000 - WAVES.price, FREE | {"waves"})


def test_stages_and_ranks_bring_looks_and_a_choice_counts_only_while_it_is_owned(client, career):
    client.change(place="summit", card_back="dragon")
    assert client.decor() == Decor()
    give(career, 0, "stage 25 star 1")
    career.database.write(lambda db: learning.earn(db, 6))
    assert client.decor() == Decor("summit")
    career.database.write(lambda db: learning.earn(db, 7))
    assert client.decor() == Decor("summit", "dragon")


def test_a_table_stands_in_its_rules_region_unless_one_is_chosen():
    presets = [rule_set(name) for name in ("classic-free", "hunan15", "guanpai", "chaoshan", "sichuan")]
    assert [Decor().place_for(rules) for rules in presets] == [*PLACES[:4], "sichuan"]
    assert {Decor("teahouse").place_for(rules) for rules in presets} == {"teahouse"}


def test_every_look_and_medal_has_its_sprites():
    scenes = [f"scenes/{part}-{place}" for part in ("room", "felt", "phone-felt") for place in PLACES]
    names = [*scenes, *(f"cards/back-{back}" for back in BACKS), *(each.emblem for each in ACHIEVEMENTS.values())]
    assert [name for name in names if not (SPRITES / f"{name}.svg").exists()] == []
    assert keys_among(COSMETICS, "back", "place") == [*BACKS, *(place for place in PLACES if place != "sichuan")]


def test_gifts_come_in_order_once_a_date_however_many_days_are_missed(career, earnings):
    paid, opened = [], []
    for day in (0, 0, 1, 9, 1, 10, 40, 41, 42, 43):
        career.now = (NOON + timedelta(day)).replace
        paid.append(earnings.sign_in())
        opened.append(earnings.holdings().week.opened)
    assert paid == [GIFTS[0], 0, *GIFTS[1:3], 0, *GIFTS[3:], GIFTS[0]]
    assert opened == [1, 1, 2, 3, 3, 4, 5, 6, 7, 1]


def test_the_weeks_task_adds_up_over_its_days_and_waits_to_be_claimed(career, earnings):
    mondays = [MONDAY + timedelta(weeks=week) for week in range(len(WEEKLY))]
    monday = next(day for day in mondays if task_of_the_week(day.date()).key == "week-bombs")
    task, told = task_of_the_week(monday.date()), []
    for number in range(task.goal):
        assert earnings.claim_week(earnings.holdings().week) == 0
        career.now = (monday + timedelta(number % 7)).replace
        told.append(task in finish(career, WON, str(number)).tasks)
    assert told == [False] * (task.goal - 1) + [True]
    career.now = (monday + timedelta(weeks=3)).replace
    week = earnings.holdings().week
    assert [earnings.claim_week(week), earnings.claim_week(week)] == [task.reward, 0]
    assert earnings.holdings().week.task == (task_of_the_week(career.today()), 0, False)


def test_a_puzzle_solved_with_a_hint_pays_half_for_good(career):
    assert [career.solve(NOON.date(), 2, stars).reward for stars in (1, 3)] == [200, 0]


def test_each_level_is_paid_once_and_told_when_it_is_reached(career, earnings):
    assert [finish(career, WON, key).level for key in "abcdef"] == [0, 0, 0, 0, 2, 0]
    career.write(lambda db: rewards.add_xp(db, 500))
    before = career.wallet().coins
    assert [earnings.take_level_up(), earnings.take_level_up()] == [(4, 3 * LEVEL_REWARD), None]
    assert career.wallet().coins == before + 3 * LEVEL_REWARD


def test_a_medal_is_told_once_and_paid_once_and_only_when_earned(career, earnings):
    assert [len(finish(career, WON, key).achievements) for key in "ab"] == [4, 0]
    assert earned(career) == {"first-win", "first-bomb", "first-shutout", "two-shutouts"}
    assert [earnings.claim_achievements(["first-win", "wins"]) for _twice in "ab"] == [100, 0]
    assert (career.so_far_today().medals_due, earnings.claim_achievements(ACHIEVEMENTS)) == (3, 1100)


@pytest.mark.parametrize("feat", SHOWS)
def test_a_feat_is_noted_only_for_the_seat_that_did_it(career, feat):
    career.keep_deal(Played("other", Record(SHOWS[feat]), 1, "lan", MASCOTS))
    assert not earned(career)
    finish(career, SHOWS[feat], "mine")
    assert earned(career) & SHOWS.keys() == {feat}


def test_a_loss_ends_a_run_of_wins(career):
    for number, deal in enumerate([*[WON] * (LONGEST_RUN - 1), LOST, *[WON] * LONGEST_RUN]):
        assert "run" not in earned(career)
        finish(career, deal, str(number))
    assert "run" in earned(career)


def test_a_career_of_version_1_keeps_its_coins_and_gets_its_medals(home):
    home.mkdir()
    shutil.copy(ROOT / "tests/samples/career-version-1.db", home / "career.db")
    with closing(Database(home / "career.db")) as database:
        AchievementBackfill(career := Career(database)).search(rest=0)
        assert (career.wallet(), database.problems) == ((3080, 50), [])
        assert earned(career) == {"first-win"}
        assert not database.read(achievements.unsearched)


def test_old_records_show_the_feats_that_playing_them_today_would(career, tmp_path):
    deals = [played_out(Deal.shuffled(rule_set(), random.Random(seed))) for seed in range(12)]
    store_as_version_1_did(career, [LOST, *deals])  # So few cards read back as a damaged record.
    AchievementBackfill(career).search(rest=0)
    with closing(Database(tmp_path / "today.db")) as database:
        for number, deal in enumerate(deals):
            finish(today := Career(database), deal, str(number))
        assert earned(career) & FEATS.keys() == earned(today) & FEATS.keys() != set()


def test_old_deals_are_searched_in_stages_and_no_further_than_the_last_feat(career, monkeypatch):
    store_as_version_1_did(career, deals := [*[LOST] * 20, *SHOWS.values(), WON, *[LOST] * 20])
    monkeypatch.setattr(achievement_backfill, "READS_A_MARK", 2)
    monkeypatch.setattr(career.database, "back_up", lambda: None)
    read, first = [], AchievementBackfill(career)

    def noting(db, number):
        read.append(number)
        if number == 12:
            first.stop()
        return Played("", Record(deals[number - 1]), 0, "easy", MASCOTS)

    monkeypatch.setattr(history, "find", noting)
    first.search(rest=0)
    assert not earned(career) & FEATS.keys()
    for _start in range(2):
        AchievementBackfill(career).search(rest=0)
    assert (read, earned(career) >= FEATS.keys()) == ([*range(1, 16), *range(11, 26)], True)


def test_measuring_the_medals_takes_no_more_steps_with_a_long_history(career):
    def steps(db: sqlite3.Connection) -> int:
        taken = []
        db.set_progress_handler(lambda: taken.append(1), 1)
        achievements.attainments(db), rewards.week(db, NOON.date()), rewards.levels_owed(db)
        db.set_progress_handler(None, 1)
        return len(taken)

    def lengthen(db: sqlite3.Connection) -> None:
        db.executemany("INSERT INTO ledger VALUES (?, 0, '')", [(f"deal {n}",) for n in range(2000)])
        copy = "INSERT INTO deals (key, at, preset, opponents, seat, mascots, won, points, running, record) "
        db.executemany(copy + "VALUES (?, '', '', '', 0, '', 1, 0, 0, '')", [(str(n),) for n in range(2000)])

    finish(career, WON, "a")
    with closing(sqlite3.connect(":memory:")) as db, closing(sqlite3.connect(career.database.path)) as source:
        source.backup(db)
        short = steps(db)
        lengthen(db)
        assert steps(db) <= short * 1.05


def test_a_simulated_evening_reports_what_the_career_holds(career, monkeypatch, no_search):
    monkeypatch.setattr(career.database, "back_up", lambda: None)
    monkeypatch.setattr(keen_player, "ON_THE_JOURNEY", 150)
    monkeypatch.setattr(keen_player, "A_PUZZLE", 380)
    monkeypatch.setattr(keen_player, "FIXTURES_ON", ())
    (week,) = keen_player.simulate(career, seed=1, days=1)
    assert (week.deals > 0, week.level > 1) == (True, True)
    assert "lesson teahouse" in career.journey().paid
    spent = sum(COSMETICS[key].price for key in career.owned())
    assert (spent > 0, Earnings(career).holdings().done["days"]) == (True, 1), "the first evening buys something"
    assert week.earned == career.wallet().coins - STARTING_COINS + spent
    assert len(week.medals) == len(earned(career))
