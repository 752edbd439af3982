"""A page of the ledger belongs to a person, whatever they call themselves and whenever they arrive."""

import shutil
from collections import Counter, defaultdict

import pytest

from game.client.lan.host_rooms import file_left_rooms
from game.client.lan.new_room import RoomPlan
from game.protocol.actions import Decide, Rename
from game.protocol.values import Face, Terms
from game.room.data import new_token
from game.room.identity import id_of
from game.rules import rule_set
from game.store import ledger as stored
from game.store.rooms import lock_room
from tests.commands import SAMPLES
from tests.rigs.night_rig import Party, Person


class Family:
    """Devices are named by letters. `won` is what each has really won, and `asked` every name that the host was
    asked about."""

    def __init__(self, ledger):
        self.ledger, self.keys, self.won, self.asked = ledger, defaultdict(new_token), Counter(), []

    def evening(self, same=None, renames=None, **names):
        self.ledger.look_up_acquaintances()
        party = Party(RoomPlan(Terms.of(rule_set(), deals=2, hints=False), big_screen=True), 1, seed=len(self.won))
        party.room.consult(self.ledger.acquaintances, at_risk=False)
        guests = {device: Person(party, name, device=self.keys[device]) for device, name in names.items()}
        for guest in guests.values():
            party.people.append(guest)
            guest.call()
        for device, name in (renames or {}).items():
            guests[device].send(Rename(Face("fox", name)))
        while questions := party.room.questions.shown():
            self.asked.append(questions[0].face.name)
            party.host.send(Decide(questions[0].id, questions[0].face.name == same))
        party.start()
        party.play_to_the_end()
        for device, guest in guests.items():
            self.won[device] += guest.room.me.score
        self.ledger.write(party.room.night)

    def pages(self):
        """By the device that opened each."""
        devices = {id_of(key): device for device, key in self.keys.items()}
        return {devices.get(page.id): (page.name, page.points) for page in self.ledger.summary().pages}


@pytest.fixture
def family(client):
    return Family(client.ledger)


def test_two_people_with_one_name_keep_their_pages_whoever_arrives_first(family):
    family.evening(a="小明", b="小明", c="奶奶")
    family.evening(b="小明", c="奶奶", a="小明")
    won = family.won
    assert (family.pages(), family.asked) == (
        {"a": ("小明", won["a"]), "b": ("小明 2", won["b"]), "c": ("奶奶", won["c"])},
        [],
    )


def test_guests_without_a_name_do_not_share_a_page(family):
    family.evening(a="", b="", c="奶奶")
    family.evening(d="", e="", c="奶奶")
    pages = family.pages()
    assert ({device: points for device, (_, points) in pages.items()}, family.asked) == (family.won, [])
    assert len({name for name, _ in pages.values()}) == 5


def test_taking_somebodys_name_takes_none_of_their_points(family):
    family.evening(a="奶奶", b="二叔", c="玥玥")
    family.evening(b="二叔", c="玥玥", d="爸爸", renames={"b": "奶奶"})
    pages = family.pages()
    assert (pages["a"], pages["b"]) == (("奶奶", family.won["a"]), ("二叔", family.won["b"]))


def test_one_phone_has_one_page_however_it_spells_its_name(family):
    for name in ("Ann", "ann", "Ａｎｎ", "Annie"):
        family.evening(a=name, b="二叔", c="玥玥")
    assert (family.pages()["a"], len(family.pages()), family.asked) == (("Annie", family.won["a"]), 3, [])


@pytest.mark.parametrize("same", ["Ann", None])
def test_the_host_says_once_whether_a_new_device_with_a_known_name_is_the_same_person(family, same):
    family.evening(a="Ann", b="二叔", c="玥玥")
    family.evening(new="ａｎｎ", b="二叔", c="玥玥", same=same)
    family.evening(new="ａｎｎ", b="二叔", c="玥玥")
    won, points = family.won, {device: points for device, (_, points) in family.pages().items() if device not in "bc"}
    assert points == ({"a": won["a"] + won["new"]} if same else {"a": won["a"], "new": won["new"]})
    assert family.asked == ["Ann"]


def test_a_released_page_goes_on_once_the_host_has_said_whose_it_is(home, family):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "career-version-2.db", home / "career.db")
    family.evening(a="奶奶", d="爸爸", e="妈妈", same="奶奶")
    family.evening(a="奶奶", d="爸爸", e="妈妈")
    pages = {page.name: (page.nights, page.deals, page.points) for page in family.ledger.summary().pages}
    assert (pages["奶奶"], pages["二叔"], family.asked) == ((4, 7, 16 + family.won["a"]), (2, 3, -13), ["奶奶"])


def test_a_released_night_keeps_its_champion(client):
    """That release added up two merged names, and left the sum in the lower one's place."""
    points = {"奶奶": 10, "二叔": 12, "玥玥": -22}
    results = [stored.Result(name, "tiger", 1, 0, 0, 0, 0, won, won) for name, won in points.items()]
    night = stored.StoredNight("0" * 16, "2026-10-01 20:00", {"zh": "经典", "en": "Classic"}, 1, results)
    client.career.database.write(lambda db: stored.save_night(db, night))
    assert [(each.name, each.place) for each in client.ledger.evenings()] == [("奶奶", 1), ("二叔", 2), ("玥玥", 3)]


def test_a_released_room_that_is_reopened_does_not_count_its_deals_twice(home, client):
    (home / "rooms").mkdir(parents=True)
    shutil.copy(SAMPLES / "room-format-2.json", home / "rooms" / "sample.json")
    file, saved = lock_room(lambda _saved: True, [])
    file.release()
    players = [each for each in saved.data.roster.members if each.deals and each.name]
    results = [stored.Result(each.name, each.mascot, 1, 0, 0, 0, 0, each.score, each.score) for each in players]
    night = stored.StoredNight(saved.data.night.id, "2026-10-01 20:00", {"zh": "经典", "en": "Classic"}, 1, results)
    client.career.database.write(lambda db: stored.save_night(db, night))
    file_left_rooms(client)
    pages = {page.name: (page.deals, page.points) for page in client.ledger.summary().pages}
    assert pages == {each.name: (1, each.score) for each in players} != {}
