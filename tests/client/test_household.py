import shutil
import time
from contextlib import closing

import pytest

from game.client.career_files import load_career
from game.client.client import Client
from game.client.household import Household
from game.client.lan.new_room import RoomPlan
from game.client.lan.resuming import LeftRoom, left_behind
from game.client.lan.room_session import RoomSession
from game.protocol.addresses import LOOPBACK
from game.protocol.values import Face, Terms
from game.rules import rule_set
from game.store import players
from game.store.audit import is_whole
from game.store.players import DAY, FIRST
from game.text.language import translator
from tests.commands import SAMPLES
from tests.rigs.screens.lan_screens import soon

CAREER = SAMPLES / "career-format-1.paodekuai"


def game():
    return closing(Client(translator("en"), LOOPBACK))


def add(client, name):
    return Household(client).add(Face("cat", name), None, large_print=False)


def names(client):
    return [each.face.name for each in Household(client).everybody()]


def install(home, version):
    home.mkdir()
    shutil.copy(SAMPLES / f"career-version-{version}.db", home / "career.db")
    shutil.copy(SAMPLES / "settings-format-1.json", home / "settings.json")


def test_one_player_stores_nothing_new(client, home):
    client.change(name="Ann")
    client.career.earn({"tutorial": 500})
    assert (names(client), list(home.glob("profile*"))) == (["Ann"], [])


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_career_is_the_first_profile_and_its_ledger_is_everybodys(home, version):
    install(home, version)
    with game() as client:
        before = client.settings, client.career.wallet(), list(client.career.every_deal()), client.ledger.evenings()
        assert (bool(before[2]), bool(before[3])) == (True, version == 2)
        client.switch_to(add(client, "Newcomer"))
    with game() as client:
        assert (client.settings.name, client.career.deals(), client.ledger.evenings()) == ("Newcomer", 0, before[3])
        assert client.settings.mixes == before[0].mixes != ()
        client.switch_to(FIRST)
        assert (client.settings, client.career.wallet(), list(client.career.every_deal())) == before[:3]


@pytest.mark.parametrize("first", [True, False])
def test_a_deleted_player_comes_back_whole_for_thirty_days_and_is_then_erased_but_for_the_ledger(home, first):
    install(home, 2)
    with game() as client:
        household, ledger, mixes = Household(client), client.ledger.evenings(), client.settings.mixes
        second = household.take_in(load_career(CAREER)).folder
        gone, left = (FIRST, second) if first else (second, FIRST)
        client.switch_to(left)
        client.ledger.close_night()
        before, name = household.everybody(), household.name(gone)
        household.delete(gone)
        client.erase_the_long_deleted(time.time() + 29.9 * DAY)
        household.bring_back(gone)
        assert household.everybody() == before
        household.delete(gone)
    with game() as client:
        client.erase_the_long_deleted(time.time() + 30.1 * DAY)
    with game() as client:
        assert [each.folder for each in players.every_player()] == [left]
        assert (client.ledger.evenings(), client.settings.mixes, client.problems()) == (ledger, mixes, [])
        assert is_whole(home / "career.db", home / "career.backup.db")
        if first:
            assert (client.profile_in(FIRST).career.deals(), name in (home / "settings.json").read_text("utf-8")) == (
                0,
                False,
            )
        else:
            assert list((home / "profiles").iterdir()) == []


def test_a_name_that_was_taken_meanwhile_is_numbered(client):
    household = Household(client)
    household.delete(old := add(client, "A name of sixteen"[:16]))
    add(client, "a name of sixtee")
    household.bring_back(old)
    assert household.name(old) == "A name of sixt 2"


def test_two_copies_play_as_different_people_and_deleting_each_other_loses_nobody(client):
    client.change(name="Ann")
    second = add(client, "Ben")
    with game() as other:
        other.switch_to(second)
        other.career.earn({"tutorial": 500})
        other.change(speed="slow", volume=5)
        client.change(large_print=True)
        Household(client).delete(second)
        players.amend(FIRST, deleted=time.time())
        other.career.earn({"lesson hunan": 100})
    assert client.career.wallet().coins == 3000
    with game() as later:
        settings = later.settings
        assert (settings.name, settings.speed, settings.volume, settings.large_print) == ("Ben", "slow", 5, False)
        assert (later.career.wallet().coins, names(later)) == (3600, ["Ann", "Ben"])


@pytest.mark.parametrize("damage", [b"", b"[" * 9999, b'{"deleted": "x"}'])
def test_a_damaged_card_hides_no_career(client, home, damage):
    client.change(name="Ann")
    folder = Household(client).take_in(load_career(CAREER)).folder
    for each in (FIRST, folder):
        (home / each / "profile.json").write_bytes(damage)
    assert Household(client).take_in(load_career(CAREER)) == (folder, 0, False)
    client.switch_to(folder)
    assert (names(client), players.last_used().folder) == (["Ann", "奶奶"], folder)


def test_two_players_are_two_people_in_rooms_and_each_reopens_only_their_own(client):
    client.change(name="Ann")
    people = []
    for folder in (FIRST, add(client, "Ben")):
        client.switch_to(folder)
        assert left_behind(client) is None
        session = RoomSession.opening(client, RoomPlan(Terms.of(rule_set())).room(client.settings.face))
        soon(lambda session=session: (session.poll(0), session.room)[1])
        people.append(session.hosting.room.roster.owner.identity)
        session.close()
    client.switch_to(FIRST)
    left = left_behind(client)
    left.put_off()
    assert (type(left), left._locked[1].data.roster.owner.identity, len(set(people))) == (LeftRoom, people[0], 2)
