"""A person's league: real fixtures, the characters' work in the background, prizes, and what the page says."""

from contextlib import ExitStack, closing

import pytest

from game.career.league.divisions import DIVISIONS, FIXTURE_PRIZES
from game.career.league.hands import DEALS, SEAT, deals_of, played_by
from game.career.league.season import ME, ROUNDS, Season
from game.profile.career import Career
from game.profile.contest_match import replay_beside
from game.profile.league_page import league_page
from game.profile.league_table import league_table
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.profile.transfer import export_career, merge_career, read_career
from game.protocol.contest import ContestStatus
from game.protocol.solo import Earned
from game.rules import Record
from game.runtime.workers import Priority
from game.store import contest_deals, contest_kinds, contests, league, rewards
from game.store.career_format import Owner
from game.store.database import Database
from game.text.language import translator
from game.text.league_words import deal_verdict
from game.text.rival_lines import MEMORIES
from tests.rigs.contest import play
from tests.rigs.held_workers import HeldWorkers
from tests.rigs.league import SEED, made_up, sit, store

_ = translator("en")


@pytest.fixture
def start(tmp_path):
    """Starts the game in a folder, with none of the work that it had under way."""
    with ExitStack() as stack:

        def opened(folder="here"):
            profile = Profile(Career(Database(tmp_path / folder / "career.db")), HeldWorkers())
            stack.enter_context(closing(profile)).league.catch_up()
            return profile

        yield opened


def statuses(heard):
    return [each for each in heard if isinstance(each, ContestStatus)]


def ledger(profile):
    words = "fixture", "season", "division", "trophy", "title"
    rows = profile.career.database.read(lambda db: db.execute("SELECT key, amount FROM ledger").fetchall())
    return {key: coins for key, coins in rows if key.startswith(words)}


def without(season, round_, keys):
    hands = {key: points for key, points in season.hands[round_].items() if key not in keys}
    return season._replace(hands=(*season.hands[:round_], hands, *season.hands[round_ + 1 :]))


def test_a_fixture_survives_restarts_and_the_rivals_really_play_the_same_hands(start):
    profile = start()
    rivals = league_page(profile).next.contestants[1:]
    assert (profile.career.database.read(contests.every_entry), profile.workers.held) == ([], [])
    with sit(profile) as link:
        first, *_more, last = statuses(play(link, until=lambda match: match.scores))
    season = profile.league.season()
    keys = season.rivals(0)
    assert [(each.face, each.says) for each in first.race[1:]] == [(each.face, each.says) for each in rivals]
    assert [each.points for each in last.holders] == [None, None]
    assert [key for priority, key in profile.workers.waiting() if priority is Priority.VERDICT] == list(keys)

    profile = start()
    assert len(profile.workers.waiting()) == 8
    profile.workers.do(Priority.VERDICT)
    assert [len(each.points) for each in league_page(profile).next.contestants] == [1, 1, 1], "no hand is spoilt"
    contest = league_table(profile, "1 0", _)
    assert replay_beside(profile.career, contest, 0, 1).record.deal == played_by(keys[1], contest.starts[0])
    with pytest.raises(LookupError):
        replay_beside(profile.career, contest, 1, 1)
    with sit(profile) as link:
        heard = play(link)
    mine = profile.career.database.read(lambda db: contest_deals.records(db, contest.table))
    assert [each.deal for each in mine] == [played_by("normal", deal) for deal in contest.starts], "the same house"
    (result,) = league_page(profile).results
    assert [each.total for each in statuses(heard)[-1].race] == [each.total for each in result.contestants]
    assert result.contestants[0].points == tuple(each.settlement.points[SEAT] for each in mine)
    paid = FIXTURE_PRIZES[result.contestants[0].place - 1]
    assert sum(each.coins for each in heard if isinstance(each, Earned)) == result.coins == paid

    assert [each for each, _key in profile.workers.waiting()].count(Priority.VERDICT) == 6 + 2, "now they are awaited"
    assert not any(row.form for row in league_page(profile).rows)
    profile = start()
    assert len(profile.workers.waiting()) == 6 + 8
    profile.workers.do(Priority.VERDICT)
    assert all(len(row.form) == 1 for row in league_page(profile).rows)
    assert ledger(profile) == {"division 1": 0, "fixture 1 1": paid}

    other = start("there")
    merge_career(other.career.database, read_career(export_career(profile.career.database, Owner("p1", "", "cat"))))
    assert (league_page(other), ledger(other)) == (league_page(profile), ledger(profile))
    plays = next(each for each in other.career.database.read(contests.every_entry) if each.kind == league.PLAYS)
    plays.holds["records"].reverse()
    with pytest.raises(ValueError, match="plays"):
        contest_kinds.check(plays)


@pytest.mark.parametrize(("edge", "place", "level"), [(9, 1, 2), (-9, 9, 0)])
def test_a_season_ends_with_its_last_table_and_pays_once(start, edge, place, level):
    whole, profile = made_up(ROUNDS, edge, 3, 1), start()
    store(profile.career, without(whole, ROUNDS - 1, ["dumpling"]))
    profile.league.begin(4)
    page = league_page(profile)
    assert (page.season, page.next, page.ending, ledger(profile)) == (3, None, None, {})
    copies = start(), start()
    for copy in copies:
        copy.workers.do()
    prize, earned = DIVISIONS[1].prize(place), ledger(profile)
    honours = {"title 3": 0, "trophy 3 1 1": 0} if place == 1 else {}
    assert earned.pop("fixture 3 8") in FIXTURE_PRIZES
    assert earned == {"season 3": prize, f"division {level + 1}": 0, **honours}
    page = league_page(profile)
    assert (page.ending.next_level, page.ending.coins, len(page.shelf)) == (level, prize, int(place == 1))
    for number in (5, 4, 4, 5):
        profile.league.begin(number)
    assert profile.league.season()[:2] == (4, level)


def test_rivals_remember_the_last_meeting_from_an_earlier_season(start):
    profile = start()
    for number, edge, remembered in ((1, -9, 0), (3, 9, 1)):
        store(profile.career, made_up(ROUNDS, edge, number))
        store(profile.career, season := Season(number + 1, 0, SEED))
        said = [each.says.en for each in league_page(profile).next.contestants[1:]]
        assert said == [MEMORIES[key][remembered] for key in season.rivals(0)]
        assert [each.says.en for each in league_table(profile, f"{number + 1} 0", _).race(0)[1:]] == said


@pytest.mark.parametrize("key", ["1 3", "2 0", "0 0", "1", "1 -1", "x"])
def test_only_a_fixture_that_has_been_reached_opens(start, key):
    store((profile := start()).career, made_up(2))
    with pytest.raises(LookupError):
        league_table(profile, key, _)


def test_the_season_that_the_player_is_further_into_stands_and_late_work_for_the_other_is_dropped(start):
    profile, further = start(), made_up(1)._replace(seed="b" * 16)
    store(profile.career, Season(1, 0, SEED))
    profile.league.catch_up()
    store(profile.career, further := without(further, 0, further.rivals(0)))
    store(profile.career, made_up(0))
    profile.workers.do(Priority.VERDICT)
    assert profile.league.season() == further


def test_deals_that_a_repaired_season_has_lost_are_counted_again(start):
    profile, deal = start(), played_by("easy", deals_of(SEED, 0)[0])
    store(profile.career, season := made_up(0))
    profile.career.write(lambda db: contest_deals.save(db, league.table_of(season, 0), 0, Record(deal)))
    assert start().league.season().points(0, ME) == (Record(deal).settlement.points[SEAT],)


def test_a_trophy_that_no_game_gave_stays_off_the_shelf(start):
    career = (profile := start()).career
    keys = "trophy 1 4 1", "trophy 2 5 1", "trophy 3 0 4", "trophy x", "trophy 4 -1 1"
    career.write(lambda db: [rewards.pay(db, key, 0, 0, career.now()) for key in keys])
    assert [(each.cup, each.label.zh) for each in league_page(profile).shelf] == [("jade", "云顶冠军")]


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("00000", {}),
        ("one", {}),
        ("00001", {"level": len(DIVISIONS)}),
        ("00001", {"seed": "../x"}),
        ("00001", {"hands": [{}] * (ROUNDS - 1)}),
        ("00001", {"hands": [{"hermit": [0] * DEALS}] * ROUNDS}),
        ("00001", {"hands": [{"bean": [0]}] * ROUNDS}),
        ("00001", {"hands": [{ME: [0]}] * ROUNDS}),
        ("00001", {"hands": [{}] * (ROUNDS - 1) + [{ME: [0] * DEALS}]}),
    ],
)
def test_an_imported_season_must_be_one_that_could_be_played(key, change):
    league.check_season("00001", holds := {"level": 0, "seed": SEED, "hands": [{}] * ROUNDS})
    with pytest.raises(ValueError, match=r"season|\$"):
        league.check_season(key, holds | change)


@pytest.mark.parametrize(
    ("mine", "bean", "pebble", "said"),
    [
        (-3, -10, -14, "A loss, but smaller than both rivals'"),
        (-3, -10, 5, "A loss, but 7 smaller than Little Bean's."),
        (-3, -3, -3, "Both rivals lost as much"),
        (8, 8, 2, "You made 6 more of it than Pebble."),
        (8, 20, 8, "Little Bean made 12 more of the same hand."),
    ],
)
def test_a_deal_is_told_beside_what_the_rivals_made_of_it(mine, bean, pebble, said):
    told = deal_verdict(_, mine, [(face_of("bean"), bean), (face_of("pebble"), pebble)], 2, -4)
    assert told.startswith(said) and told.endswith("You are No. 2, and trail by 4.")
