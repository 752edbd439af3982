"""A competition's table, whichever competition it is."""

import random
import shutil
from contextlib import closing
from datetime import date

import pytest

from game.career.league import season
from game.profile.contest_match import Beside, Contest, ContestMatch, replay_beside, thinking_as
from game.profile.opponents import face_of
from game.profile.transfer import export_career, merge_career, read_career
from game.protocol.actions import Auto, Ready
from game.protocol.contest import ContestStatus
from game.protocol.notices import Advice, Update
from game.protocol.solo import Earned
from game.protocol.values import Face, Words
from game.rules import Deal, rule_set
from game.rules.deal import shuffled_hands
from game.store import contest_deals, contest_kinds, contests, knockouts, league, rewards, same_deals
from game.store.career_format import Owner
from game.store.database import Database
from game.text.language import translator
from tests.commands import SAMPLES
from tests.rigs.contest import play, step

ME, RIVAL = Face("cat", "奶奶"), Words("对手", "Rival")


def contest_of(profile, rules=None, seat=1):
    rules, chance = rules or rule_set(), random.Random(5)
    starts = [Deal.of(rules, shuffled_hands(rules, chance)) for _ in range(2)]

    def settle(db, now):
        over = len(contest_deals.points(db, "cup 1")) == len(starts)
        return 500 * (over and rewards.pay(db, "cup 1", 500, 0, now))

    def beside(number):
        record = profile.career.database.read(lambda db: contest_deals.records(db, "cup 1"))[number]
        return [Beside(face_of("bean"), RIVAL, 7, record), Beside(face_of("pebble"), RIVAL, None)]

    think = thinking_as(profile, "cup 1", dict.fromkeys(range(3), "courier"))
    others = [face_of("courier"), face_of("granny")]
    return Contest("cup 1", Words("杯", "Cup"), starts, seat, others, "normal", think, settle, beside)


def sit(profile, contest, result=False):
    return closing(ContestMatch(profile, contest, ME, translator("en"), result))


@pytest.mark.parametrize("options", [{}, {"shutout_bid": True}])
def test_leaving_at_every_play_changes_nothing_and_pays_once(client, options):
    profile, career = client.profile, client.career
    contest, coins, paid = contest_of(profile, rule_set(**options)), career.wallet().coins, 0
    left = None
    while not (left and left.finished):
        with sit(profile, contest, result=True) as link:
            match = link.link.table.match
            assert left is None or (match.deal, match.declined, match.scores) == (left.deal, left.declined, left.scores)
            heard = link.poll(0)
            while link.link.table.match is match:
                heard += step(link)
            paid += sum(each.coins for each in heard if isinstance(each, Earned))
            left = link.link.table.match
    with sit(profile, contest) as link:
        link.send(Ready(link.link.table.step))
        link.poll(5)
        assert link.link.table.match.finished
    records = career.database.read(lambda db: contest_deals.records(db, "cup 1"))
    assert [each.deal.dealt for each in records] == [each.dealt for each in contest.starts]
    assert (career.deals(), career.wallet().coins - coins, paid) == (2, 500, 500)
    assert career.deal(2).record.deal == records[1].deal


def test_nobody_is_helped_and_others_plays_wait_for_ones_own(client):
    contest = contest_of(client.profile)
    with sit(client.profile, contest) as link:
        link.send(Auto(True))
        heard = play(link, until=lambda match: match.scores)
        assert not any(isinstance(each, Advice) for each in heard)
        assert not any(each.public.players[1].auto for each in heard if isinstance(each, Update))
        first, last = (each for each in heard if isinstance(each, ContestStatus))
        assert (first.holders, [(each.points, each.replayable) for each in last.holders]) == (
            (),
            [(7, True), (None, False)],
        )
        assert replay_beside(client.career, contest, 0, 0).faces[1] == face_of("bean")
        for deal, holder in ((1, 0), (0, 1), (0, 2)):
            with pytest.raises(LookupError):
                replay_beside(client.career, contest, deal, holder)
        with pytest.raises(LookupError):
            sit(client.profile, contest)
    with sit(client.profile, contest) as link:
        assert link.link.table.match.deal.dealt == contest.starts[1].dealt


def test_the_copy_that_is_further_on_stands_in_either_order(client):
    copies = [(2, {"a": 1}), (2, {"a": 3}), (1, {"a": 9})]

    def work(db):
        for key, order in (("one", copies), ("other", copies[::-1])):
            for copy in order:
                contests.put(db, "test", key, *copy)
        return contests.under(db, "test", "o", dict)

    assert client.career.write(work) == {"one": {"a": 3}, "other": {"a": 3}}


def test_an_imported_deal_must_have_the_points_that_its_record_gives(client):
    with sit(client.profile, contest_of(client.profile)) as link:
        play(link, until=lambda match: match.scores)
    (entry,) = client.career.database.read(contests.every_entry)
    contest_kinds.check(entry)
    entry.holds["points"] = [99, 99, 99]
    with pytest.raises(ValueError, match="points"):
        contest_kinds.check(entry)


@pytest.mark.parametrize("imported", [False, True])
def test_a_stored_evening_opens_whole_and_travels_whole(tmp_path, imported):
    shutil.copy(SAMPLES / "career-version-5.db", tmp_path / "old.db")
    with closing(Database(tmp_path / "old.db")) as old, closing(Database(tmp_path / "new.db")) as new:
        merge_career(new, read_career(export_career(old, Owner("a", "", "cat"))))
        read, day = (new if imported else old).read, date(2027, 3, 2)
        assert read(lambda db: (same_deals.points(db, day), same_deals.par(db, day).points)) == (
            (16, -6, 25, 0, -9),
            (16, 0, 42, -5, -9),
        )
        assert [friend.name for friend in read(lambda db: same_deals.friends(db, day))] == ["奶奶"]
        assert read(league.latest).points(0, season.ME) == (-7, -13, -3, 14, -13, -3, 12, -32)
        assert (read(knockouts.current).place, read(rewards.wallet), old.problems) == (22, (3250, 250), [])
