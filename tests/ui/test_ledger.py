"""The family ledger's people, by clicks."""

import csv

import pytest
from msgspec.structs import replace

from game.room.identity import id_of
from tests.nights import NIGHT

POINTS = {"奶奶": 12800, "二叔": 12800, "玥玥": -11200, "小姨": -22200, "Ann": -22200}


@pytest.fixture
def family(game):
    """Open, after a night that also had a bot, and somebody who played no deal."""
    people = tuple(replace(each, person=id_of(each.name)) for each in NIGHT.standings)
    lines = tuple(replace(line, key=f"deal{line.number}") for line in NIGHT.deals)
    game.shell.client.ledger.write(replace(NIGHT, standings=people, deals=lines))
    game.click("friends", "ledger")
    return game.scene.family


def points(family):
    return {page.name: page.points for page in family.summary.pages}


def open_page(game, family, name):
    game.click(f"row:{list(points(family)).index(name)}")


def test_a_tie_shares_the_crown_and_neither_a_bot_nor_an_onlooker_has_a_page(game, family, drawn):
    shown = [what for what, _at in drawn(game.redraw)]
    assert points(family) == POINTS
    assert [page.titles for page in family.summary.pages] == [1, 1, 0, 0, 0]
    assert ("并列" in shown, "icons/medal-silver" in shown, shown.count("4")) == (True, False, 2)


def test_two_pages_are_merged_and_the_merge_is_undone(game, family):
    open_page(game, family, "玥玥")
    game.click("merge", f"page:{id_of('奶奶')}", "yes")
    assert points(family) == {"二叔": 12800, "奶奶": 1600, "小姨": -22200, "Ann": -22200}
    open_page(game, family, "奶奶")
    game.click(f"split:{id_of('玥玥')}")
    assert points(family) == POINTS


def test_taking_somebodys_name_takes_none_of_their_points(game, family):
    open_page(game, family, "玥玥")
    game.click("rename")
    game.scene.field.text = ""
    game.type("奶奶")
    game.click("yes")
    assert (points(family)["奶奶"], points(family)["奶奶 2"]) == (12800, -11200)


def test_deleting_asks_first(game, family):
    open_page(game, family, "Ann")
    game.click("remove", "no")
    assert points(family) == POINTS
    game.click("remove", "yes")
    assert list(points(family)) == ["奶奶", "二叔", "玥玥", "小姨"]


def test_the_export_has_the_totals_and_each_nights_lines(game, family, home):
    game.click("export")
    (file,) = home.rglob("*.csv")
    rows = list(csv.reader(file.read_text("utf-8-sig").splitlines()))
    totals, nights = rows[1 : rows.index([])], rows[rows.index([]) + 2 :]
    assert {row[0]: int(row[3]) for row in totals} == {row[1]: int(row[4]) for row in nights} == POINTS
    assert [row[2] for row in nights] == ["1", "1", "3", "4", "4"]
