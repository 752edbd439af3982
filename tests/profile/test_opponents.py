import random
import re
import sqlite3
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bots.characters import CHARACTERS
from game.career.summaries import Played, Rivalry
from game.client.replay.replay import Replay
from game.profile.career_match import left_unfinished, match_for, new_match
from game.profile.opponents import (
    POINTS_A_DEAL,
    count_stage_deal,
    draw_opponents,
    face_of,
    last_opponents,
    opponent,
    stars_of,
)
from game.protocol.actions import Say, Throw
from game.protocol.notices import Chat
from game.protocol.solo import GiveUp, OpenMatch, ResumeMatch
from game.protocol.values import LEVELS, Face, Terms
from game.room.solo.room import SoloRoom
from game.rules import Deal, Record, rule_set
from game.store import rivals, saved_matches
from game.table.match import Match
from game.table.mover import think_here
from game.text.character_lines import LINES
from tests.deals import deal_of
from tests.rigs.screens.career_screens import played_out
from tests.rigs.solo import enter, resume
from tests.store.test_database import career_at, problems

PAIR = ("granny", "courier")


def table(opponents=PAIR, deal=None):
    """The player is to lead, so nothing moves."""
    deal = deal or deal_of("345", "678", "9TJ")
    return SoloRoom(Match(Terms.of(deal.rules), deal=deal), Face("cat"), think_here, [*map(face_of, opponents)], seed=1)


def replies(room, what=None):
    if what:
        room.send(what)
    heard = [each for _second in range(5) for each in room.poll(1) if isinstance(each, Chat) and each.member]
    return [(chat.member, chat.line.en if chat.line else chat.what) for chat in heard]


@pytest.mark.parametrize("greeting", [Say(phrase="hello"), Say("大家好！"), Say("Hi there")])
def test_every_character_returns_a_greeting_in_its_own_words(greeting):
    assert sorted(replies(table(), greeting)) == [(1, LINES["granny"].hello), (2, LINES["courier"].hello)]


def test_a_prop_is_answered_by_its_target_and_some_throw_it_back():
    assert replies(table(), Throw("tea", 1)) == [(1, LINES["granny"].gift)]
    assert replies(table(), Throw("egg", 1)) == [(1, LINES["granny"].hit)]
    assert replies(table(), Throw("egg", 2)) == [(2, LINES["courier"].hit), (2, Throw("egg", 0))]


def test_one_character_answers_a_remark_and_plain_bots_answer_nothing():
    assert replies(table(), Say(phrase="hurry")) in ([(n, LINES[key].hurried)] for n, key in enumerate(PAIR, 1))
    assert replies(table(), Say("this is nothing")) == []
    assert replies(table(()), Say(phrase="hello")) == replies(table(()), Throw("egg", 1)) == []


def test_characters_keep_their_faces_beside_the_same_mascot_and_think_as_themselves(client):
    asked = []
    client.workers.think = lambda who, *rest: (asked.append(who), think_here(who, *rest))[1]
    client.change(mascot="cat")
    saved = new_match(rule_set(), "normal", 1, True)
    deal = Deal.shuffled(rule_set(), random.Random(1))
    saved = replace(saved, match=Match(Terms.of(deal.rules, deals=1), deal=deal), opponents=PAIR)
    with closing(resume(client, saved, 1)) as match:
        match.set_auto(True)
        for _second in range(99):
            match.poll(1)
        assert [(each.mascot, each.name, each.character) for each in match.latest.players] == [
            ("cat", "", ""),
            ("cat", "", "granny"),
            ("tiger", "", "courier"),
        ]
    assert set(PAIR) <= set(asked)
    played = client.career.deal(1)
    assert [opponent(client.career, key).record[:3] for key in PAIR] == [(1, 1, 0)] * 2
    client.profile.reviews.of = lambda *_asked: Future()
    assert Replay(client, played.record, 0, played.mascots).players[1:] == [face_of(key) for key in PAIR]


@pytest.mark.parametrize("level", LEVELS)
def test_tables_meet_every_character_of_their_level_and_no_other(level):
    tables = [draw_opponents(level, 4, random.Random(seed)) for seed in range(20)]
    assert {len(set(keys)) for keys in tables} == {3}
    assert {key for keys in tables for key in keys} == {key for key, c in CHARACTERS.items() if c.level == level}


@pytest.mark.parametrize(
    ("preset", "wanted", "kept"),
    [
        ("classic", ("hermit", "general"), ("hermit", "general")),
        ("chaoshan", ("hermit",), ("hermit",)),
        ("classic", ("bean", "firecracker"), ()),
        ("classic", ("hermit", "hermit", "nobody"), ("hermit",)),
        ("classic", ("summit_host", "hermit", "general"), ("hermit", "general")),
    ],
)
def test_only_a_tables_own_regulars_can_be_asked_to_it(client, preset, wanted, kept):
    seated = match_for(client.career, OpenMatch(preset, {}, "master", 1, opponents=wanted)).opponents
    assert (seated[: len(kept)], len(set(seated))) == (kept, rule_set(preset).players - 1)
    assert {CHARACTERS[key].level for key in seated} == {"master"}


def test_the_stars_follow_the_published_figures():
    page = (Path(__file__).parents[2] / "docs" / "characters.md").read_text(encoding="utf-8")
    rows = re.findall(r"场 \| `(\w+)` \| \d+ \| (\S+) ± \S+ \| (\d) \|", page.replace("−", "-"))
    assert {key: (float(points), int(stars)) for key, points, stars in rows} == {
        key: (POINTS_A_DEAL[key], stars_of(key)) for key in CHARACTERS
    }


def test_the_last_opponents_are_those_of_the_latest_deal_at_one_of_the_tables(client):
    assert last_opponents(client.career) is None
    tables = [("bean", "auntie"), ("scholar", "granny"), ("hermit", "bean"), ("fox", "panda")]
    for number, others in enumerate(tables):
        record = Record(deal_of("3", "45", "6789"[number]).after("3"))
        client.career.keep_deal(Played(f"deal {number}", record, 0, "normal", ("tiger", *others)))
    assert last_opponents(client.career) == ("normal", ("scholar", "granny"))


def test_a_resumed_match_keeps_its_opponents_and_a_plain_or_seeded_one_has_none(client):
    for how, characters in (({}, 2), ({"plain": True}, 0), ({"seed": 1}, 0)):
        with closing(enter(client, OpenMatch("classic", {}, "easy", 3, practice=True, **how))) as match:
            players = match.latest.players
        with closing(enter(client, ResumeMatch())) as match:
            assert match.latest.players == players
            match.send(GiveUp())
        assert sum(bool(each.character) for each in players) == characters


def test_a_match_with_an_unknown_character_is_left_alone(client):
    saved = replace(new_match(rule_set(), "easy", 3, True), opponents=("granny", "newcomer"))
    client.career.database.write(lambda db: saved_matches.save(db, saved))
    assert left_unfinished(client.career) is None
    assert "opponents" in str(client.career.problems[-1])


def record(career):
    return [career.database.read(lambda db, key=key: rivals.against(db, key)) for key in (*PAIR, "bean")]


@pytest.mark.parametrize("backup", [True, False])
@pytest.mark.parametrize(
    "damage", ["DELETE FROM rivals WHERE NOT staged", "UPDATE rivals SET points = points + 1 - staged"]
)
def test_the_record_counts_each_deal_once_and_survives_damage(tmp_path, damage, backup):
    rng, path = random.Random(2), tmp_path / "career.db"
    deals = [Record(played_out(Deal.shuffled(rule_set(), rng))) for _deal in range(5)]
    winners, points = [each.deal.winner for each in deals], sum(each.settlement.points[0] for each in deals)
    expected = [*(Rivalry(5, winners.count(0), winners.count(seat), points) for seat in (1, 2)), Rivalry()]
    with career_at(path) as career:
        count_stage_deal(career, deals[4].deal, 0, [Face("cat"), *map(face_of, PAIR)])
        for number in (*range(4), 0):
            career.keep_deal(Played(str(number), deals[number], 0, "normal", ("cat", *PAIR)))
        assert record(career) == expected
    if not backup:
        path.with_name("career.backup.db").unlink()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(damage)
    with career_at(path) as career:
        assert (record(career), bool(problems(career))) == (expected, True)
