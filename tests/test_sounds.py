"""The shipped voices and music, as the mixer decodes them."""

import json
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.runtime.assets import SOUNDS
from game.text.lan_words import PHRASES
from tools.assets.music_scores import PIECES
from tools.assets.voices.lines import lines

RATE = 44100
VOICES = ["male", "female"]
LOOPS = list(PIECES)
REPORT = Path(__file__).parent.parent / "tools" / "assets" / "voices" / "report.json"


@pytest.fixture
def decode():
    before = pygame.mixer.get_init()
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield lambda path: pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768
    pygame.mixer.quit()
    if before:
        pygame.mixer.init(*before)


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2) + 1e-12)


def blocks(samples, seconds):
    size = int(seconds * RATE)
    return samples[: len(samples) // size * size].reshape(-1, size * 2)


@pytest.mark.parametrize("voice", VOICES)
def test_every_line_has_a_clip_of_its_present_text(voice):
    wanted = lines()
    assert {f"{kind}-{rank}" for kind in ("single", "pair") for rank in "3456789TJQKA2"} <= set(wanted)
    assert {f"say-{key}" for key in PHRASES} <= set(wanted)
    assert {path.name for path in (SOUNDS / "voices" / voice).iterdir()} == {f"{key}.ogg" for key in wanted}
    report = json.loads(REPORT.read_text(encoding="utf-8"))[voice]
    assert {key: result["text"] for key, result in report.items()} == wanted


@pytest.mark.parametrize("voice", VOICES)
def test_clips_are_trimmed_evenly_loud_and_leave_headroom(decode, voice):
    for key in lines():
        samples = decode(SOUNDS / "voices" / voice / f"{key}.ogg")
        parts = blocks(samples, 0.02)
        levels = np.array([decibels(part) for part in parts])
        assert decibels(parts[levels > levels.max() - 20]) == pytest.approx(-20, abs=1), key
        assert np.abs(samples).max() <= 0.6, key
        assert 0.25 < len(samples) / RATE < (4 if key.startswith("say-") else 2), key
        assert min(levels[:5].max(), levels[-5:].max()) > levels.max() - 45, key
        assert np.abs(samples[[0, -1]]).max() < 0.01, key


@pytest.mark.parametrize("name", LOOPS)
def test_music_is_quiet_and_loops_without_a_jump_or_a_gap(decode, name):
    samples = decode(SOUNDS / "music" / f"{name}.ogg")
    assert 30 <= len(samples) / RATE <= 60
    assert decibels(samples) == pytest.approx(-29, abs=0.5)
    assert np.abs(samples).max() <= 0.25
    assert np.abs(samples[0] - samples[-1]).max() <= np.percentile(np.abs(np.diff(samples, axis=0)), 90)
    moment = RATE // 200
    assert decibels(samples[:moment]) == pytest.approx(decibels(samples[-moment:]), abs=8)
    assert min(decibels(part) for part in blocks(samples, 0.25)) > -50


def test_voices_and_music_stay_small():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) <= 4_100_000
