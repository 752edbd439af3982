import json
import unicodedata

import pytest
from msgspec.structs import replace

from game.rules import rule_set
from game.store.settings import Settings
from game.store.settings_file import LARGEST_SETTINGS, SettingsFile
from tests.commands import SAMPLES

SAMPLE = (SAMPLES / "settings-format-1.json").read_text(encoding="utf-8")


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
        SAMPLE.encode()[:90],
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
        ('"mixes": [', '"mixes": [{"rules": "classic", "options": {"jokers": 2}}, 7, ', {}),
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


def test_names_whose_accents_are_stored_apart_are_not_too_long(path):
    name = "Nguyễn Thị Hường"
    apart = unicodedata.normalize("NFD", name)
    path.write_text(json.dumps({"name": apart, "table": {"name": apart}, "mixes": [{"name": apart}]}))
    file = SettingsFile(path)
    assert (file.current.name, file.current.table.name, file.current.mixes[0].name, file.problems) == (*[name] * 3, [])


def test_a_name_that_would_show_as_nothing_is_no_name(path):
    path.write_text('{"name": "\\ufe0f"}')
    assert SettingsFile(path).current == Settings()
