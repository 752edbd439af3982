"""Sound effects. Without a sound device they are silent."""

import pygame

from game.app.assets import SOUNDS


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(16)
        self._sounds = {path.stem: pygame.Sound(path) for path in SOUNDS.glob("*.wav")}

    def play(self, name: str, volume: int) -> None:
        if self._sounds and volume:
            sound = self._sounds[name]
            sound.set_volume(volume / 100)
            sound.play()
