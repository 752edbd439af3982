"""今日同牌: the days, and the code of a result."""

import json
from datetime import date, timedelta
from functools import cache

import pytest

from game.career.same_deals import envelope
from game.career.same_deals.code import NOT_AS_PLAYED, code_of, replayed, sender_of
from game.career.same_deals.day import DEALS, FIRST_DAY, LAST_DAY, ME, VERSION, deals_of, table_of
from game.career.same_deals.envelope import DAMAGED, NEWER, OLDER, code_in, find_codes, opened
from game.career.same_deals.play import par_for, played, points_of
from game.protocol.values import MASCOTS, Face
from game.rules import PRESETS, Malformed, Record
from game.rules.record import record_from
from tests.commands import paodekuai
from tools.same_deals import digest_of

FRIDAY = date(2027, 1, 1)
WEEK = [FRIDAY + timedelta(later) for later in range(7)]
GRANNY = Face("cat", "奶奶")


def by_turn(view):
    plays = view.legal_plays()
    return plays[len(view.board.history) % len(plays)]


@cache
def records():
    return tuple(played(FRIDAY, number, by_turn) for number in range(DEALS))


def code(face=GRANNY):
    return code_of(FRIDAY, 7, face, records())


def refusal(read, text):
    with pytest.raises(Malformed) as raised:
        read(text)
    return raised.value.template


def test_no_change_to_the_rules_the_bots_or_their_weights_changes_a_day_unnoticed():
    pinned = "bd790644dd0f e5782608eaed 78ff10da532b 8d75881be614 8226ae74fd9d c6462f71527c ef25a4386d97"
    assert (VERSION, " ".join(map(digest_of, WEEK))) == (1, pinned), (
        "今日同牌 has changed, so released games would refuse this one's codes as forged. Undo that, or raise VERSION "
        "in game/career/same_deals/day.py and pin what `python -m tools.same_deals digest --days 7` prints"
    )


def test_a_week_has_every_preset_once_with_a_character_in_each_other_seat():
    tables = [table_of(day) for day in WEEK]
    assert sorted(table.preset for table in tables) == sorted(PRESETS)
    for rules, opponents in ((table.rules, table.opponents) for table in tables):
        assert len({face.mascot for face in opponents}) == rules.players - 1
        assert not (rules.shutout_bid or rules.side_bets or rules.heart_ten or rules.open_with_lowest)
    assert len({deal.dealt[ME] for day in (*WEEK, FIRST_DAY, LAST_DAY) for deal in deals_of(day)}) == 9 * DEALS


def test_a_code_is_short_and_replays_whichever_suits_were_played():
    def in_high_suits(view):
        wanted = [card.rank for card in by_turn(view)]
        return [card for card in reversed(view.hand) if card.rank in wanted and not wanted.remove(card.rank)]

    other = [played(FRIDAY, number, in_high_suits) for number in range(DEALS)]
    assert (other != list(records()), code_of(FRIDAY, 7, GRANNY, other)) == (True, code())
    assert (replayed(code()), len(code()) < 45) == ((FRIDAY, 7, GRANNY, records()), True)


def test_a_code_carries_any_name_and_mascot():
    for mascot, name in zip(MASCOTS, ["", "Ann Lee", "𠮷田", "👨‍👩‍👧 一家", "😀" * 16, "x" * 16], strict=True):
        assert sender_of(*find_codes(code(Face(mascot, name)))).face == Face(mascot, name)
    assert sender_of(code(Face("cat", "a\n\u202eb"))).face.name == "a b"


def test_codes_are_found_in_a_message_as_chat_apps_leave_it():
    one, two = code(), code(Face("fox", "二叔"))
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in one)
    broken = "\r\n".join(one[start : start + 3] for start in range(0, len(one), 3))
    retyped = one[:5] + one[5:].replace("0", "o").replace("1", "l")
    for pasted in (one.lower(), wide, broken, retyped, one.replace("-", "—"), "\u200b".join(one)):
        assert find_codes(f"奶奶 20:15\n跑得快PDK 今日同牌 +31「{pasted}」") == [one]
        assert find_codes(f"look{pasted}666 haha") == [one]
    assert find_codes(f"{one}{two}\n{one}") == [one, two]
    assert find_codes(f"> {one[:12]}…\n{two}") == [one[:12], two]
    assert find_codes("PDK 是跑得快 \ud800") == []
    assert (code_in(f"我的：{two} ok"), refusal(opened, code_in(one + "A"))) == (two, DAMAGED)


def test_a_damaged_code_another_versions_and_a_forged_one_each_get_their_own_message(monkeypatch):
    good = code()
    for place in range(5, len(good)):
        changed = good[:place] + "ZY"[good[place] == "Z"] + good[place + 1 :]
        for bad in (changed, good[:place], good[:place] + good[place + 1 :]):
            assert refusal(replayed, bad) == DAMAGED
    assert refusal(sender_of, code(Face("cat", "\ud800"))) == DAMAGED
    assert refusal(replayed, good.replace(f"{VERSION}-", f"{VERSION + 1}-")) == NEWER

    forged = deals_of(FRIDAY)[0]
    while forged.winner is None:
        forged = forged.play(by_turn(forged.view()))
    assert refusal(replayed, code_of(FRIDAY, 7, GRANNY, [Record(forged), *records()[1:]])) == NOT_AS_PLAYED
    monkeypatch.setattr(envelope, "VERSION", VERSION + 1)
    assert refusal(replayed, good) == OLDER


def test_the_command_plays_a_day_and_checks_its_code_without_a_window_or_a_career(home):
    status, out, imports = paodekuai(
        "daily", "--date", FRIDAY, "--level", "easy", "--json", PYTHONPROFILEIMPORTTIME="1"
    )
    told = json.loads(out)
    assert (status, "pygame" in imports, home.exists()) == (0, False, False)
    assert told["points"] == sum(points_of(map(record_from, told["records"])))
    assert (told["date"], told["par"]) == ("2027-01-01", sum(points_of(par_for(FRIDAY))))
    assert json.loads(paodekuai("daily", "--check", f"看我的 {told['code']} 哈哈", "--json")[1]) == told
