"""Measures what the sound card would be given, through SDL's driver that writes to a file."""

import subprocess
import sys

import numpy as np

from tests.commands import ROOT

LOUDEST_MOMENT = """
import sys, time, pygame
from game.store.settings import Settings
from game.ui.engine.audio import Audio
music, effects, voices = map(int, sys.argv[1:])
audio = Audio(Settings(music_volume=music, volume=effects, voice_volume=voices))
audio.loop("tense")
time.sleep(0.8)
audio.say("lion", "bomb")
for effect in ("play", "bomb", "alarm", "coins", "slap", "shutout"):
    audio.play(effect)
    time.sleep(0.05)
time.sleep(0.9)
pygame.quit()
"""


def test_each_volume_rules_its_own_part_and_all_at_full_never_clip(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))

    def peak(*volumes):
        subprocess.run(
            [sys.executable, "-c", LOUDEST_MOMENT, *map(str, volumes)], cwd=ROOT, check=True, capture_output=True
        )
        return np.abs(np.fromfile(tmp_path / "mix.raw", "<i2") / 32768).max()

    music, effects, voices, together = peak(100, 0, 0), peak(0, 100, 0), peak(0, 0, 100), peak(100, 100, 100)
    print(f"peaks: music {music:.2f}, effects {effects:.2f}, voices {voices:.2f}, together {together:.2f}")
    assert peak(0, 0, 0) == 0
    assert 0.02 < music < min(effects, voices)
    assert 0.3 < together < 0.99
