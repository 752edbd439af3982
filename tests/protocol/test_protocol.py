import json
import random
import statistics

import pytest

from game import bots
from game.protocol import codec
from game.protocol.actions import Play
from game.protocol.coherence import is_coherent
from game.protocol.notices import RoomState, Update
from game.protocol.values import LEVELS, Face, Terms
from game.rules import PRESETS, Deal
from tests.deals import random_play, with_hidden_cards_swapped
from tools.protocol import TRANSCRIPTS, Recording, generated

NAMES = ["Ann", "Bo", "Cy", "Di"]


def test_the_schema_and_the_transcripts_are_what_the_code_gives():
    """After a change that is meant, run `python -m tools.protocol`, and raise the version if it is released."""
    for path, text in generated().items():
        assert path.read_text(encoding="utf-8") == text, path


@pytest.mark.parametrize("path", sorted(TRANSCRIPTS.iterdir()), ids=lambda path: path.stem)
def test_every_line_of_a_transcript_is_read_back_exactly(path):
    room = None
    for line in path.read_bytes().splitlines(keepends=True):
        _who, way, data = line.split(b" ", 2)
        message = codec.read_from_client(data) if way == b">" else codec.read_from_room(data)
        assert (codec.encode(message), is_coherent(message, room)) == (data, True)
        room = message if isinstance(message, RoomState) else room


def test_the_wire_names_the_same_levels_as_the_bots():
    assert LEVELS == bots.LEVELS


def test_a_room_of_the_first_version_is_still_listed():
    host = {
        "mascot": "fox",
        "name": "二叔",
        "level": None,
        "auto": False,
        "online": True,
        "stand_in": False,
        "carried": 0,
    }
    facts = {"rules": "classic", "people": 1, "seats": 3, "locked": False, "playing": False}
    line = json.dumps({"type": "listing", "protocol": 1, "room": "ab", "port": 27816, "host": host, **facts})
    assert codec.read_listing(line.encode()).host == Face("fox", "二叔")


def seated_at(deal, **aids):
    """A person in every seat, and one more who watches."""
    recording = Recording(Terms.of(deal.rules, clock=30, **aids))
    for name in NAMES[1 : deal.rules.players]:
        recording.hello(name)
    recording.sit_down(deal)
    recording.hello("Watcher")
    return recording


def lines_to(recording, name):
    return [line for line in recording.lines if line.startswith(f"{name} <")]


@pytest.mark.parametrize("preset", PRESETS)
def test_swapping_hidden_cards_changes_no_byte_sent_to_another_seat_or_a_watcher(preset):
    rng = random.Random(3)
    for deal in random_play(Deal.shuffled(PRESETS[preset], rng), rng)[:-1]:
        play = min(deal.view().legal_plays(), key=len)
        for seat in range(deal.rules.players):
            swapped = with_hidden_cards_swapped(deal, seat)
            rooms = [seated_at(deal), seated_at(swapped)]
            for recording in rooms if seat == deal.turn and len(play) < len(deal.hands[seat]) else ():
                recording.say(NAMES[seat], Play(recording.step, play))
            assert swapped.hands == deal.hands or rooms[0].lines != rooms[1].lines
            for viewer in (NAMES[seat], "Watcher"):
                assert lines_to(rooms[0], viewer) == lines_to(rooms[1], viewer)
                assert '"board"' in "".join(lines_to(rooms[0], viewer))
            assert '"private"' not in "".join(lines_to(rooms[0], "Watcher"))


def test_a_typical_update_is_under_2_kb():
    rng, sizes = random.Random(0), []
    for rules in PRESETS.values():
        states = random_play(Deal.shuffled(rules, rng), rng)
        recording = seated_at(states[0])
        for turn in states[-1].board.history:
            recording.say(NAMES[turn.seat], Play(recording.step, turn.cards))
        sizes += [len(codec.encode(each)) for each in recording.heard["Ann"] if isinstance(each, Update)]
    assert statistics.median(sizes) < 2000
