import json
import unicodedata
from contextlib import suppress

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules import rule_set
from game.rules.documents import NewerFormat
from game.store.settings import MOST_MIXES, Mix, Settings
from game.store.settings_file import SettingsFile
from game.store.settings_reader import LARGEST_SETTINGS, read_settings
from tests.commands import SAMPLES

SAMPLE = (SAMPLES / "settings-format-1.json").read_text(encoding="utf-8")
WHOLE = read_settings(SAMPLE.encode())[0]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_the_format_1_sample_opens_whole(path, encoding):
    path.write_text(SAMPLE, encoding)
    mix = SettingsFile(path).current.table
    assert (mix.rule_set, mix.name) == (rule_set("hunan15", heart_ten=True, side_bets=[1, 2]), "长沙老家")
    assert SettingsFile(path).current == Settings(
        language="zh",
        name="玥玥",
        mascot="rabbit",
        volume=35,
        voice_volume=60,
        music_volume=10,
        four_colours=True,
        reduced_motion=True,
        window=(1280, 720),
        practice=True,
        clock=15,
        room_counter=False,
        room_hints=False,
        room_master_hints=True,
        speed="fast",
        full_screen=True,
        counter=False,
        auto_last_hand=False,
        sort="combination",
        level="master",
        stake=5,
        deals=8,
        table=mix,
        mixes=(mix,),
    )


def test_a_change_lasts_and_a_second_copy_of_the_game_does_not_undo_it(path):
    first, second = SettingsFile(path), SettingsFile(path)
    first.change(volume=5)
    second.change(speed="fast")
    assert SettingsFile(path).current == Settings(volume=5, speed="fast")


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"[" * 100_000,
        b"\xff\x00\x81",
        b'{"volume": 900}',
        b'{"table": {"rules": "poker"}}',
        b" " * (LARGEST_SETTINGS + 1),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, damage):
    for kept in ("settings.damaged.json", "settings.damaged-2.json"):
        path.write_bytes(damage)
        file = SettingsFile(path)
        assert file.current == Settings()
        assert kept in str(file.problems[0])
        file.change(volume=5)
        assert path.with_name(kept).read_bytes() == damage


def test_a_newer_file_is_left_as_it_is(path):
    path.write_text('{"format": 99, "volume": "loud"}')
    file = SettingsFile(path)
    file.change(volume=5)
    assert (file.current.volume, path.read_text()) == (5, '{"format": 99, "volume": "loud"}')
    assert "newer version" in str(file.problems[0])


def test_a_folder_that_cannot_be_written_is_reported_once(tmp_path):
    file = SettingsFile(tmp_path / "folder" / "settings.json")
    (tmp_path / "folder").write_text("a file in the folder's place")
    file.change(volume=5)
    file.change(volume=10)
    assert file.current.volume == 10
    assert ["not being saved" in str(problem) for problem in file.problems] == [True]


@pytest.mark.parametrize(
    ("good", "bad", "lost"),
    [
        ('"volume": 35', '"volume": 900', {"volume": 80}),
        ('"mascot": "rabbit"', '"mascot": null', {"mascot": "tiger"}),
        ('"level": "master"', '"level": "wizard"', {"level": "easy"}),
        ('"mixes": [', '"mixes": [{"rules": "poker"}, {"rules": 5}, 7, ', {}),
    ],
)
def test_one_bad_field_costs_only_itself_and_is_reported_once(path, good, bad, lost):
    path.write_text(SAMPLE, "utf-8")
    whole = SettingsFile(path).current
    path.write_text(damaged := SAMPLE.replace(good, bad), "utf-8")
    first, second = SettingsFile(path), SettingsFile(path)
    assert first.current == second.current == replace(whole, **lost)
    assert ("settings.damaged.json" in str(first.problems[0]), second.problems) == (True, [])
    assert path.with_name("settings.damaged.json").read_text("utf-8") == damaged


@pytest.mark.parametrize("again", [lambda file: file.change(speed="fast"), lambda file: file.retry(now=True)])
def test_a_change_that_failed_to_save_is_tried_again(tmp_path, again):
    file = SettingsFile(tmp_path / "folder" / "settings.json")
    (tmp_path / "folder").write_text("a file in the folder's place")
    file.change(volume=5)
    (tmp_path / "folder").unlink()
    again(file)
    assert SettingsFile(file.path).current.volume == 5


@pytest.mark.parametrize("name", ["Ülkü", "爷爷", "奶奶", "é", "𠮷", "联通", "Ã©"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_a_name_reads_exactly_in_every_documented_encoding(path, name, encoding):
    data = f'{{"name": "{name}"}}'.encode(encoding)
    path.write_bytes(data)
    also_utf_8 = encoding == "gb18030" and "\ufffd" not in data.decode(errors="replace")
    assert SettingsFile(path).current.name == (json.loads(data)["name"] if also_utf_8 else name)


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_a_slip_in_the_file_does_not_garble_a_name_that_is_also_gbk(path, encoding):
    path.write_bytes('{"name": "ÅÅ♥阿哎埃", "volume": 5,}'.encode(encoding))
    assert SettingsFile(path).current.name == "ÅÅ♥阿哎埃"


def test_names_whose_accents_are_stored_apart_are_not_too_long(path):
    name = "Nguyễn Thị Hường"
    apart = unicodedata.normalize("NFD", name)
    path.write_text(json.dumps({"name": apart, "table": {"name": apart}, "mixes": [{"name": apart}]}))
    file = SettingsFile(path)
    assert (file.current.name, file.current.table.name, file.current.mixes[0].name, file.problems) == (*[name] * 3, [])


def test_a_name_that_would_show_as_nothing_is_no_name(path):
    path.write_text('{"name": "\\ufe0f"}')
    assert SettingsFile(path).current == Settings()


def told(file):
    return " ".join(map(str, file.problems))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (SAMPLE.rstrip()[:-1].rstrip() + ",\n}", "trailing comma"),
        (SAMPLE.replace('"volume": 35,', '"volume": 35'), "line 7"),
        (SAMPLE.replace('"volume": 35,', '"volume": 35，'), "Chinese mark ，"),
        (SAMPLE.replace('"rabbit"', "“rabbit”"), "Chinese mark “"),
        (SAMPLE.replace('"', "'"), "line 2"),
        (SAMPLE.replace("true", "True"), "line 9"),
        (SAMPLE.replace('"volume": 35,', '"volume": 35, // 小声点'), "Line 6 has a comment"),
        (f"/* 奶奶的 */\n{SAMPLE}", "Line 1 has a comment"),
        (f"{SAMPLE}# 奶奶的", "has a comment"),
        (f"```json\n{SAMPLE}```\n", "Markdown fence"),
        (f"设置如下 [1]：\r\n```\r\n{SAMPLE}```\r\n好了", "Markdown fence"),
        (SAMPLE.rstrip()[:-1], "truncated"),
    ],
    ids=range(12),
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk"])
def test_a_slip_in_the_json_is_named_once_and_costs_no_setting(path, typed, cause, encoding):
    path.write_bytes(typed.encode(encoding))
    first, second = SettingsFile(path), SettingsFile(path)
    assert (first.current, second.current, second.problems) == (WHOLE, WHOLE, [])
    assert (cause in told(first), len(first.problems)) == (True, 2), told(first)
    assert path.with_name("settings.damaged.json").read_bytes() == typed.encode(encoding)


@pytest.mark.parametrize("write", [float, str, lambda number: f"{number}.0"])
def test_a_whole_number_may_be_a_decimal_or_in_quotes(path, write):
    options = {
        "deck": write(52),
        "players": write(4),
        "side_bets": [write(1)],
        "heart_ten": "true",
        "short_lead": "false",
    }
    numbers = {"format": write(1), "volume": write(45), "clock": write(15), "window": [write(1280), write(720)]}
    path.write_text(json.dumps(numbers | {"counter": "false", "table": {"options": dict(reversed(options.items()))}}))
    file = SettingsFile(path)
    assert (replace(file.current, table=Mix()), file.problems) == (
        Settings(volume=45, clock=15, window=(1280, 720), counter=False),
        [],
    )
    assert file.current.table.rule_set == rule_set(deck=52, players=4, side_bets=[1], heart_ten=True, short_lead=False)


def test_a_choice_may_have_capitals_spaces_or_full_width_letters_and_a_name_keeps_its_own(path):
    table = {"rules": "Hunan16 ", "options": {"guard": "NONE", "deck": "４５"}}
    path.write_text(json.dumps({"language": "ｚｈ", "speed": " Fast", "name": "Ａnn", "table": table}))
    file, mix = SettingsFile(path), Mix("hunan16", {"guard": "none", "deck": 45})
    assert (file.current, file.problems) == (Settings(language="zh", speed="fast", name="Ａnn", table=mix), [])


@pytest.mark.parametrize(("option", "value"), [("deck", 45.5), ("jokers", 2), ("players", 4), ("guard", "sometimes")])
def test_a_bad_house_rule_costs_only_itself(path, option, value):
    mix = {"rules": "hunan16", "name": "老家", "options": {option: value, "heart_ten": True}}
    path.write_text(json.dumps({"table": mix, "mixes": [mix]}))
    file, kept = SettingsFile(path), Mix("hunan16", {"heart_ten": True}, "老家")
    assert (file.current, option in told(file)) == (Settings(table=kept, mixes=(kept,)), True)


def test_everything_that_cannot_be_read_is_named(path):
    bad = {"volume": "loud", "speed": 9, "level": "wizard", "deals": 0, "sort": None, "volum": 5}
    path.write_text(json.dumps(bad | {"stake": 7, "mixes": [{}] * (MOST_MIXES + 1)}))
    file = SettingsFile(path)
    assert file.current == Settings(stake=7, mixes=(Mix(),) * MOST_MIXES)
    assert [name for name in [*bad, f"first {MOST_MIXES}"] if name not in told(file)] == []


def test_a_name_that_is_too_long_is_shortened_between_characters(path):
    long = "住在长沙的那位最会打牌的老外婆👨‍👩‍👧"
    path.write_text(json.dumps({"name": long, "mixes": [{"rules": "hunan15", "name": long}]}))
    file = SettingsFile(path)
    assert (file.current.name, file.current.mixes) == (long[:15], (Mix("hunan15", {}, long[:15]),))
    assert f"shortened to '{long[:15]}'" in told(file)


@given(st.integers(0, len(SAMPLE)), st.integers(0, 30), st.text("{}[]\",:，“\\/*#'-.e0 \nud8", max_size=6))
def test_any_edit_leaves_settings_that_can_be_saved_and_read_again(at, cut, typed):
    with suppress(NewerFormat):
        settings, _faults = read_settings((SAMPLE[:at] + typed + SAMPLE[at + cut :]).encode())
        assert read_settings(msgspec.json.encode(settings)) == (settings, [])
        assert settings.table.rule_set.players in (2, 3, 4)
