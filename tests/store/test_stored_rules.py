"""Stored rules mean what they meant when they were written, whatever has become of their preset."""

import json

import pytest

from game.rules import PRESETS, read_record, rule_set, write_record
from game.store import room_format, saved_matches
from game.store.settings_file import SettingsFile
from tests.commands import SAMPLES

OLD_GUANPAI = PRESETS["guanpai"].but(
    first_lead="lowest", triples="pair", bomb_kicker=True, guard="forced", last_card_free=True, shutout=3,
    shutout_at=0, near_shutout=True, bombs="cash",
)  # fmt: skip
OLD_CHAOSHAN = PRESETS["chaoshan"].but(
    first_lead="lowest", winner_leads=True, shortest_straight=5, twos_in_runs=False, low_straights=True,
    triples="one-or-pair", guard="none", last_card_free=False, spring=False, bomb_cap=3,
)  # fmt: skip


@pytest.mark.parametrize(("rules", "points"), [(OLD_GUANPAI, (10, -17, 7)), (OLD_CHAOSHAN, (12, -1, -3, -8))])
def test_a_format_1_record_that_names_only_its_preset_settles_as_it_did_also_once_saved_again(rules, points):
    record = read_record((SAMPLES / f"record-format-1-{rules.preset}.json").read_bytes())
    assert (record.deal.rules, record.settlement.points, read_record(write_record(record))) == (rules, points, record)


def test_the_format_2_record_opens_whole():
    record = read_record((SAMPLES / "record-format-2.json").read_bytes())
    assert (record.deal.board.first, record.deal.bidder, record.settlement.points) == (1, 3, (50, 50, 450, -550))


def test_a_format_1_saved_match_plays_on_under_its_own_rules():
    match = saved_matches.decode((SAMPLES / "saved-match-format-1.json").read_bytes()).match
    assert (match.terms.rules, len(match.deal.board.history)) == (OLD_CHAOSHAN, 5)


def test_a_released_room_keeps_its_rules():
    room = json.loads((SAMPLES / "room-format-2.json").read_text("utf-8").replace('"classic-free"', '"chaoshan"'))
    was = room_format.decode(json.loads((SAMPLES / "room-format-2.json").read_bytes())).data.terms.rules
    rules = room_format.decode(room).data.terms.rules
    assert (rules.preset, rules.options) == ("chaoshan", was.options)


@pytest.mark.parametrize("format", [{"format": 1}, {}])
def test_format_1_house_rules_keep_their_meaning_through_a_save(tmp_path, format):
    mixes = [{"rules": "chaoshan", "options": {"heart_ten": True}, "name": "汕头"}]
    (path := tmp_path / "settings.json").write_text(
        json.dumps(format | {"table": {"rules": "guanpai"}, "mixes": mixes})
    )
    (file := SettingsFile(path)).change(volume=1)
    for settings in (file.current, SettingsFile(path).current):
        assert (settings.table.rule_set, settings.mixes[0].rule_set) == (OLD_GUANPAI, OLD_CHAOSHAN.but(heart_ten=True))
    assert (file.problems, json.loads(path.read_bytes())["format"]) == ([], 2)


def test_the_format_2_settings_open_whole(tmp_path):
    (path := tmp_path / "settings.json").write_bytes((SAMPLES / "settings-format-2.json").read_bytes())
    settings = SettingsFile(path).current
    assert (settings.table.rule_set, settings.room_terms.face_down) == (PRESETS["guanpai"], True)
    assert (settings.mixes[0].name, settings.mixes[0].rule_set) == ("成都", rule_set("sichuan", shutout_bid=True))
