import pytest

from game.rules import rule_set
from game.store.settings import LARGEST_SETTINGS, Settings, SettingsFile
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
