"""今日同牌 in a career: playing a day once, what it pays, and who comes into its table."""

from concurrent.futures import Future
from contextlib import closing
from datetime import datetime, timedelta

import msgspec
import pytest

from game.career.same_deals.code import replayed
from game.career.same_deals.envelope import find_codes, opened, sealed
from game.career.same_deals.play import par_for
from game.profile.career import Career
from game.profile.contest_match import replay_beside
from game.profile.daily_page import DayInView, day_asked_for
from game.profile.daily_summary import daily_summary
from game.profile.friends_results import Pasting, add_housemate
from game.profile.profile import Profile
from game.profile.same_deals import days_table
from game.profile.solo import open_room
from game.protocol.contest import ContestStatus, OpenContest
from game.protocol.group_table import GroupResult, GroupTable, MonthLine
from game.protocol.solo import Earned
from game.protocol.values import Face
from game.store import contest_kinds, contests, rewards
from game.store import same_deals as stored
from game.store.database import Database
from game.text.language import translator
from tests.rigs.contest import play
from tests.rigs.same_deals import days_records, friends_code, have_played, par_once

NOW = datetime(2026, 3, 18, 23, 55)
DAY, ME, GRANNY, EN = NOW.date(), Face("tiger", "小明"), Face("cat", "奶奶"), translator("en")


class AtOnce:
    """Workers in this process. Par is found once for all tests, and no puzzle is set or deal reviewed."""

    apart = False
    _known = {}  # noqa: RUF012

    def submit(self, _priority, work, *args, then=lambda _answer: None):
        result = Future()
        if work.__name__ not in ("puzzles_for", "review"):
            if work.__name__ == "_checked":
                answer = self._known[args] = self._known.get(args) or work(*args)
            else:
                answer = (par_once if work is par_for else work)(*args)
            then(answer)
            result.set_result(answer)
        return result


@pytest.fixture
def profile(tmp_path):
    with closing(Profile(Career(Database(tmp_path / "career.db"), lambda: NOW), AtOnce())) as profile:
        yield profile


def page_of(profile, day=DAY):
    return DayInView(profile, day).page(ME)


def sit(profile, day=DAY):
    return closing(open_room(profile, OpenContest("daily", str(day)), ME, EN))


def paste(profile, text):
    return Pasting(profile, text).answer()


def table(profile, day=DAY):
    return [(each.name.en, each.total) for each in page_of(profile, day).deals.rankings[0].entrants]


def total(way):
    return sum(each.settlement.points[0] for each in days_records(DAY, way))


def test_a_day_goes_on_at_the_same_play_whatever_the_clock_does_and_pays_once(profile):
    career, coins = profile.career, profile.career.wallet().coins
    with sit(profile) as link:
        play(
            link, until=lambda match: len(match.scores) == 1 and match.deal.winner is None and match.deal.board.history
        )
        left = link.link.table.match.deal
    deals = page_of(profile).deals
    assert (deals.played, deals.par.points[1:], deals.share) == (1, (None,) * 4, None)
    assert replay_beside(career, days_table(profile, str(DAY), EN), 0, 0).record == par_once(DAY)[0]
    with pytest.raises(LookupError):
        replay_beside(career, days_table(profile, str(DAY), EN), 1, 0)

    for shift in (timedelta(days=-400), timedelta(minutes=10)):
        career.now = lambda shift=shift: NOW + shift
        assert page_of(profile, career.today()).left_over.day == str(DAY)
        assert (daily_summary(career).day, day_asked_for(career, str(DAY))) == (DAY, DAY)
        with sit(profile) as link:
            assert link.link.table.match.deal == left

    with sit(profile) as link:
        heard = play(link)
    page, par = page_of(profile), sum(each.settlement.points[0] for each in par_once(DAY))
    worth = 200 + 100 * (page.deals.mine.total > par)
    assert sum(each.coins for each in heard if isinstance(each, Earned)) == worth
    assert [each for each in heard if isinstance(each, ContestStatus)][-1].holders[0].replayable
    with sit(profile) as link:
        assert link.link.table.match.finished
    assert (career.wallet().coins, page.deals.par.total, page.deals.way_on, page.left_over) == (
        coins + worth,
        par,
        None,
        None,
    )
    (code,) = find_codes(page.deals.share.zh)
    assert (replayed(code).points, replayed(code).face) == (page.deals.mine.points, ME)


def test_a_day_that_has_not_come_cannot_be_begun(profile):
    tomorrow = DAY + timedelta(1)
    for key in (str(tomorrow), "2026-02-30", "0001-01-01"):
        with pytest.raises(LookupError):
            days_table(profile, key, EN)
    assert (page_of(profile, tomorrow).deals.way_on, day_asked_for(profile.career, str(tomorrow))) == (None, DAY)


def test_par_that_comes_after_the_last_deal_still_pays_for_beating_it(profile):
    career = profile.career
    have_played(career, DAY, par=False)
    before = career.wallet().coins
    for _twice in range(2):
        career.write(lambda db: stored.keep_par(db, DAY, days_records(DAY, "badly"), NOW))
    assert (total("well") > total("badly"), career.wallet().coins) == (True, before + 100)


def test_a_friend_joins_the_table_once_and_shows_no_deal_before_it_is_played(profile):
    code, career = friends_code(DAY, 7, GRANNY, "badly"), profile.career
    assert "is now in today's table" in paste(profile, f"看我的！\n{code.lower()}。厉害吧").text.en
    assert "already in the table" in paste(profile, code).text.en
    assert "the first stands" in paste(profile, friends_code(DAY, 7, GRANNY)).text.en
    have_played(career, DAY, 2)
    granny = page_of(profile).deals.rankings[0].entrants[0]
    assert (granny.points[2:], granny.total, granny.replays) == ((None,) * 3, total("badly"), 0)
    with pytest.raises(LookupError):
        replay_beside(career, days_table(profile, str(DAY), EN), 0, granny.holder)

    have_played(career, DAY)
    theirs = replay_beside(career, days_table(profile, str(DAY), EN), 4, granny.holder)
    assert (theirs.record.settlement, theirs.faces[0]) == (days_records(DAY, "badly")[4].settlement, GRANNY)
    assert "your own" in paste(profile, page_of(profile).deals.share.zh).text.en
    assert "1 other code was refused" in paste(profile, f"{code[:-2]} 还有 {friends_code(DAY, 8, ME)}").text.en
    assert table(profile) == [("小明", total("well")), ("小明 (2)", total("well")), ("奶奶", total("badly"))]
    assert [each.rank for each in page_of(profile).deals.rankings[0].entrants] == [1, 1, 3]


@pytest.mark.parametrize(("days", "told", "shown"), [(3, "That is from 18 Mar", str(DAY)), (-1, "has not come", "")])
def test_another_days_code_goes_to_that_day(profile, days, told, shown):
    profile.career.now = lambda: NOW + timedelta(days)
    answer = paste(profile, friends_code(DAY, 7, GRANNY))
    assert (told in answer.text.en, answer.day) == (True, shown)
    assert (len(table(profile)), len(table(profile, profile.career.today()))) == (2, 1)


def test_a_code_that_does_not_count_says_why(profile):
    code = friends_code(DAY, 7, GRANNY)
    for text, why in (
        ("今晚打牌吗", "no code"),
        (code[:-1], "incomplete"),
        (code.replace("PDK1", "PDK9"), "newer version"),
        (sealed(opened(code) + 2**400), "would not have played"),
    ):
        answer = paste(profile, text)
        assert (why in answer.text.en, answer.day, len(table(profile))) == (True, "", 1)


def test_somebody_who_played_at_this_computer_is_in_the_table_once(profile, tmp_path):
    with closing(Profile(Career(Database(tmp_path / "other.db"), lambda: NOW), AtOnce())) as other:
        for deals, rows in ((4, 1), (5, 2), (5, 2)):
            have_played(other.career, DAY, deals)
            add_housemate(profile.career, other.career, GRANNY, DAY)
            assert len(table(profile)) == rows
        assert "already in the table" in paste(profile, page_of(other).deals.share.zh).text.en


def test_a_servers_results_are_listed_at_once_and_replayed_when_checked(profile):
    points = tuple(each.settlement.points[0] for each in days_records(DAY))
    month = MonthLine(ME, 1, 5, 0, own=True), MonthLine(GRANNY, 3, 40, 2)
    results = GroupResult(7, GRANNY, points, friends_code(DAY, 7, GRANNY)), GroupResult(8, Face("fox", "Amy"), points)
    (answer := Future()).set_result(GroupTable(True, results, month))
    profile.groups.ask = lambda _day, _codes: answer
    have_played(profile.career, DAY)
    view = DayInView(profile, DAY)
    while view.is_stale:
        page = view.page(ME)
    days, months = page.deals.rankings
    assert [(each.name.en, each.replays) for each in days.entrants] == [("小明", 5), ("奶奶", 5), ("Amy", 0)]
    assert [(each.name.en, note.en) for each, note in zip(months.entrants, months.notes, strict=True)] == [
        ("奶奶", "3 days · 2 first places"),
        ("小明", "1 day"),
    ]


def test_deals_and_puzzles_both_light_a_lantern_and_the_seventh_pays_once(profile):
    career = profile.career
    for ago in range(6, 0, -1):
        career.now = lambda ago=ago: NOW - timedelta(ago)
        career.solve(career.today(), 0, 3)
    career.now = lambda: NOW
    career.solve(DAY - timedelta(9), 0, 3)
    assert [each.lit for each in page_of(profile).streak.lanterns] == [True] * 6 + [False]
    before = career.wallet().coins
    have_played(career, DAY, 2)
    assert (career.solve(DAY, 0, 3).reward, career.wallet().coins) == (100, before + 400)
    career.now = lambda: NOW + timedelta(1)
    streak = page_of(profile).streak
    assert (streak.days, streak.lanterns[0].today, any(each.lit for each in streak.lanterns)) == (7, True, False)
    assert career.database.read(lambda db: rewards.streak(db, DAY + timedelta(2))) == 0


def test_an_import_takes_a_days_documents_but_not_for_another_day(profile):
    have_played(profile.career, DAY, 1)
    paste(profile, friends_code(DAY, 7, GRANNY))
    entries = profile.career.database.read(contests.every_entry)
    assert {stored.PAR, stored.FRIEND, stored.SIGNATURE} < {each.kind for each in entries}
    for entry in entries:
        contest_kinds.check(entry)
        if entry.kind in (stored.PAR, stored.FRIEND):
            with pytest.raises(ValueError, match="same-"):
                contest_kinds.check(msgspec.structs.replace(entry, key=entry.key.replace("03-18", "03-25")))
