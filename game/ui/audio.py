"""Effects, voices and music, each with its own volume. Without a sound device they are silent."""

from contextlib import suppress
from functools import cache

import pygame

from game.protocol.values import Mascot
from game.runtime.assets import SOUNDS
from game.store.settings import Settings

VOICES: dict[Mascot, str] = {
    "tiger": "male",
    "panda": "male",
    "lion": "male",
    "fox": "female",
    "rabbit": "female",
    "cat": "female",
}
# What is left of each at full volume, so that a bomb, a voice and the music together do not clip.
EFFECTS_GAIN, VOICE_GAIN, MUSIC_GAIN = 0.8, 0.95, 0.9
_FADE_MS = 700


@cache
def _sound(name: str) -> pygame.Sound:
    return pygame.Sound(SOUNDS / name)


class Audio:
    def __init__(self, settings: Settings) -> None:
        self.track = ""
        self._voice: pygame.Channel | None = None
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(1)
            self._voice = pygame.Channel(0)
        self.adjust(settings)

    def adjust(self, settings: Settings) -> None:
        self._settings = settings
        if self._voice:
            pygame.mixer.music.set_volume(MUSIC_GAIN * settings.music_volume / 100)

    def play(self, name: str) -> None:
        if self._voice and self._settings.volume:
            sound = _sound(f"{name}.wav")
            sound.set_volume(EFFECTS_GAIN * self._settings.volume / 100)
            sound.stop()  # Two of a kind at once would add up in phase.
            sound.play()

    def say(self, mascot: Mascot, line: str, minor: bool = False) -> None:
        """One voice speaks at a time, and one line waits its turn. A `minor` line never displaces another."""
        if self._voice and self._settings.voice_volume:
            sound = _sound(f"voices/{VOICES[mascot]}/{line}.ogg")
            sound.set_volume(VOICE_GAIN * self._settings.voice_volume / 100)
            if not self._voice.get_busy():
                self._voice.play(sound)
            elif not (minor and self._voice.get_queue()):
                self._voice.queue(sound)

    def loop(self, track: str) -> None:
        if track != self.track:
            self.track = track
            if self._voice:
                pygame.mixer.music.load(SOUNDS / "music" / f"{track}.ogg")
                pygame.mixer.music.play(-1, fade_ms=_FADE_MS)
