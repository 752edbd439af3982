"""What is earned while the disk takes nothing is saved later just as the player saw it, on whatever day that is."""

from contextlib import closing
from datetime import datetime, timedelta

import pytest

from game.profile.career import Career
from game.profile.earnings import Earnings
from game.profile.profile import Profile
from game.profile.solo import open_room
from game.protocol.contest import OpenContest
from game.protocol.values import Face
from game.store.database import Database
from game.text.language import translator
from tests.rigs.contest import play
from tests.rigs.held_workers import HeldWorkers
from tests.rigs.knockout import sit_down
from tests.rigs.league import play_fixture

NOW = datetime(2026, 3, 18, 23, 55)


class Unreviewed(HeldWorkers):
    """Only an opponent's play is worked out at once."""

    def submit(self, priority, work, *args, then=lambda answer: answer):
        result = super().submit(priority, work, *args, then=then)
        if work.__name__ == "opponents_play":
            self.held.pop()
            result.set_result(work(*args))
        elif work.__name__ == "review":
            self.held.pop()
        return result


def a_knockouts_first_table(profile):
    assert profile.knockouts.enter("easy")
    with sit_down(profile) as link:
        play(link)


def the_days_deals(profile):
    with closing(open_room(profile, OpenContest("daily", str(NOW.date())), Face("tiger"), translator("en"))) as link:
        play(link)


def gifts(profile):
    earnings = Earnings(profile.career)
    assert earnings.sign_in()
    assert profile.career.earn({f"lesson {number}": 10 for number in range(20)})[0]
    assert earnings.take_level_up()


def everything(db):
    return set(db.iterdump())


@pytest.mark.parametrize("evening", [a_knockouts_first_table, play_fixture, the_days_deals, gifts])
def test_an_evening_without_a_disk_is_saved_whole_two_days_later(tmp_path, no_search, evening):
    (folder := tmp_path / "folder").write_text("a file in the folder's place")
    database = Database(folder / "career.db")
    with closing(Profile(career := Career(database, lambda: NOW), Unreviewed())) as profile:
        evening(profile)
        profile.workers.wait()
        seen = database.read(everything)
        assert database.owes
        career.now = lambda: NOW + timedelta(2)
        folder.unlink()
        database.retry(now=True)
        assert (database.read(everything), database.saving, database.owes) == (seen, True, False)
