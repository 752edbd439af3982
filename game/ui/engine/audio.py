"""Effects, voices and music, each with its own volume. Without a sound device they are silent."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from queue import SimpleQueue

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
    """Decoding a line or opening a tune takes longer than a frame, so one thread does all the playing, in order."""

    def __init__(self, settings: Settings) -> None:
        self.track = ""
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._player: threading.Thread | None = None
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(44100, -16, 2, 2048)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(1)
            self._player = threading.Thread(target=self._do_jobs, daemon=True)
            self._player.start()
        self.adjust(settings)

    def adjust(self, settings: Settings) -> None:
        self._settings = settings
        self._soon(lambda: pygame.mixer.music.set_volume(MUSIC_GAIN * settings.music_volume / 100))

    def play(self, name: str) -> None:
        if self._settings.volume:
            self._soon(partial(_play, name, EFFECTS_GAIN * self._settings.volume / 100))

    def say(self, mascot: Mascot, line: str, minor: bool = False) -> None:
        """One voice speaks at a time, and one line waits its turn. A `minor` line never displaces another."""
        if self._settings.voice_volume:
            self._soon(partial(_say, f"{VOICES[mascot]}/{line}", VOICE_GAIN * self._settings.voice_volume / 100, minor))

    def loop(self, track: str) -> None:
        if track != self.track:
            self.track = track
            self._soon(partial(_loop, track))

    def close(self) -> None:
        if self._player:
            self._jobs.put(None)
            self._player.join()

    def _soon(self, job: Callable[[], object]) -> None:
        if self._player:
            self._jobs.put(job)

    def _do_jobs(self) -> None:
        while job := self._jobs.get():
            job()


def _play(name: str, volume: float) -> None:
    sound = _sound(f"{name}.wav")
    sound.set_volume(volume)
    sound.stop()  # Two of a kind at once would add up in phase.
    sound.play()


def _say(line: str, volume: float, minor: bool) -> None:
    sound, voice = _sound(f"voices/{line}.ogg"), pygame.Channel(0)
    sound.set_volume(volume)
    if not voice.get_busy():
        voice.play(sound)
    elif not (minor and voice.get_queue()):
        voice.queue(sound)


def _loop(track: str) -> None:
    pygame.mixer.music.load(SOUNDS / "music" / f"{track}.ogg")
    pygame.mixer.music.play(-1, fade_ms=_FADE_MS)
