import random

import msgspec
import pytest

from game.career.coins import STARTING_COINS
from game.career.knockout.bots_table import play_table
from game.career.knockout.run import MY_SEAT
from game.career.knockout.tiers import DEALS, TIERS
from game.profile.career import Career
from game.profile.knockout import settle
from game.profile.knockout_page import knockout_page
from game.profile.knockout_table import knockout_table
from game.profile.profile import Profile
from game.profile.transfer import export_career, merge_career, read_career
from game.protocol.values import Face
from game.runtime.workers import Priority
from game.store import contests, knockouts, rewards
from game.store.career_format import Owner
from game.store.database import Database
from tests.rigs.contest import play
from tests.rigs.held_workers import HeldWorkers
from tests.rigs.knockout import climb, results_won_by, sit_down

ME, EASY, NORMAL = Face("cat", "奶奶"), TIERS["easy"], TIERS["normal"]


@pytest.fixture
def opened(tmp_path):
    """Each call is another copy of the game, on the career of that name."""
    profiles = []

    def open_profile(name="one"):
        profiles.append(Profile(Career(Database(tmp_path / name / "career.db")), HeldWorkers()))
        return profiles[-1]

    yield open_profile
    for profile in profiles:
        profile.close()


def coins(profile):
    return profile.career.wallet().coins


def bring(source, to):
    merge_career(to.career.database, read_career(export_career(source.career.database, Owner("p1", "", "cat"))))


def end_table(profile, winner):
    """The player's, as its last deal would."""
    run = profile.knockouts.current()
    run = run.with_results(run.tables.index(run.table), results_won_by(winner, random.Random(1)))
    profile.career.write_dated(lambda db, now: (knockouts.save(db, run), settle(run.id, db, now)))


def test_a_table_is_left_and_taken_up_by_another_copy_and_giving_up_refunds_nothing(opened):
    first, second = opened(), opened()
    assert [first.knockouts.enter("easy"), second.knockouts.enter("easy")] == [True, False]
    with sit_down(first) as link:
        play(link, "easy", until=lambda match: len(match.scores) == 1 and 3 < len(match.deal.board.history) < 6)
        left = link.link.table.match
        with pytest.raises(LookupError):
            sit_down(second)
    with sit_down(second) as link:
        assert (link.link.table.match.deal, link.link.table.match.scores) == (left.deal, left.scores)
    run = second.knockouts.current()
    assert ([each.points for each in run.table.results], coins(second)) == (
        [left.scores[0].points],
        STARTING_COINS - EASY.fee,
    )
    assert second.workers.priorities == {Priority.BACKLOG}

    second.knockouts.withdraw(run.id)
    page = knockout_page(second, ME).run
    assert (page.ended, page.news, second.workers.priorities) == (True, None, {Priority.VERDICT})
    assert not first.knockouts.enter("easy"), "not before the player has seen their place"
    with pytest.raises(LookupError):
        knockout_table(first, f"{run.id} 0", str)
    while (ended := second.knockouts.current()).unplayed:
        second.workers.wait()
    assert ended.table.results[0] == run.table.results[0]
    assert ended.results[0] == play_table(run.id, 0, run.players(0))
    page = knockout_page(first, ME).run
    assert (page.news.title.zh, page.bracket.rounds[-1][0].winner is None) == ("第 27 名 / 27 人", False)
    first.knockouts.note_seen(run.id, 3)
    assert (first.knockouts.enter("easy"), coins(first)) == (True, STARTING_COINS - 2 * EASY.fee)
    assert first.knockouts.current().draw != run.draw


def test_the_last_deal_of_a_table_and_its_prize_are_stored_together_and_once(opened, monkeypatch):
    profile = opened()
    climb(profile, won=2, level="easy")
    monkeypatch.setattr("game.profile.knockout.result_of", lambda _deal: results_won_by(MY_SEAT, random.Random(2))[1])
    before, key = coins(profile), profile.knockouts.outlook().under_way.table
    with sit_down(profile) as link:
        play(link, "easy")
    assert (coins(profile) - before, profile.knockouts.outlook()) == (EASY.prizes[-1], (None, True, 1))
    again = opened()
    assert again.career.write_dated(knockout_table(again, key, str).settle) == 0
    page = knockout_page(again, ME)
    assert (page.run.news.outcome, [prize.times for prize in page.tiers[0].prizes]) == ("champion", [1, 1, 1])
    assert again.career.deals() == DEALS


def test_an_entry_never_leaves_the_player_broke(opened):
    profile = opened()
    spend = STARTING_COINS - NORMAL.needs + 1
    profile.career.write(lambda db: rewards.pay(db, "spent", -spend, 0, profile.career.now()))
    easy, normal, _master = knockout_page(profile, ME).tiers
    assert (easy.shortfall, normal.shortfall.zh[:7]) == (None, "还差 1 金币")
    assert (profile.knockouts.enter("normal"), coins(profile)) == (False, NORMAL.needs - 1)


def test_of_two_copies_of_a_knockout_the_higher_stands_and_each_prize_is_paid_once(opened):
    higher, lower = opened("higher"), opened("lower")
    run = climb(higher, won=1)
    bring(higher, lower)
    before = coins(higher)
    end_table(higher, MY_SEAT)
    lower.knockouts.withdraw(run.id)
    bring(lower, higher)
    bring(higher, lower)
    for profile in (higher, lower):
        assert (profile.knockouts.outlook().under_way.round, coins(profile)) == (2, before + NORMAL.prizes[1])


def test_an_older_copy_does_not_undo_giving_up(opened):
    profile, copy = opened(), opened("copy")
    run = climb(profile)
    bring(profile, copy)
    profile.knockouts.withdraw(run.id)
    bring(copy, profile)
    assert profile.knockouts.current().out


def test_two_knockouts_that_were_entered_apart_are_both_paid_for_and_played_in_turn(opened):
    one, other = opened(), opened("other")
    runs = sorted((climb(one), climb(other, level="easy")), key=lambda run: run.id)
    before = coins(one)
    bring(other, one)
    assert coins(one) == before - EASY.fee
    for run in runs:
        assert (one.knockouts.current().id, one.knockouts.enter("easy")) == (run.id, False)
        end_table(one, 0)
        one.knockouts.note_seen(run.id, 1)
    assert one.knockouts.enter("easy")


@pytest.mark.parametrize(
    "damage",
    [
        {"draw": ["nobody", *EASY.field[:12], "", *EASY.field[13:]]},
        {"draw": ["", *EASY.field]},
        {"results": [[]] * 12 + [[[0, [2, -1, -1]]]]},
        {"results": [[[3, [2, -1, -1]]]] * 13},
        {"withdrew": 2},
        {"seen": 3},
    ],
)
def test_a_knockout_that_no_game_could_have_written_is_refused(opened, damage):
    profile = opened()
    run = climb(profile, won=1)
    stored = profile.career.database.read(lambda db: contests.get(db, knockouts.KIND, run.id, dict))
    assert knockouts.check(run.id, stored) == run
    with pytest.raises((ValueError, msgspec.ValidationError)):
        knockouts.check(run.id, stored | damage)
