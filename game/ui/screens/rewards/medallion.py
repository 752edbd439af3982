"""An achievement's medal."""

import pygame
from pygame import Surface

from game.ui.engine.pictures import Picture, Sprite, sprite_size

_BRONZE, _SILVER, _GOLD = (
    ("#F4B888", "#B8683A", "#6A3018"),
    ("#FFFFFF", "#A8B8CC", "#4E5C74"),
    ("#FFF3A8", "#F5A81C", "#8A4A10"),
)
_ENAMELS = (
    ("#FF8A6A", "#B81E26"),
    ("#8ED8FF", "#2A66D0"),
    ("#8CE8B8", "#12775F"),
    ("#FFD080", "#E0661E"),
    ("#D6A8FF", "#6434BC"),
    ("#8CE8E8", "#14808E"),
)
"""The sprite is drawn in bronze and the first of these."""


class Medallion(Picture, frozen=True):
    """Its metal goes by its `reward`, and its enamel by its `shelf`. It is grey until it is earned."""

    slow = True

    emblem: str
    shelf: int
    reward: int
    earned: bool
    width: float

    def render(self, scale: float) -> Surface:
        metal = _GOLD if self.reward >= 1000 else _SILVER if self.reward >= 500 else _BRONZE
        colours = tuple(zip((*_BRONZE, *_ENAMELS[0]), (*metal, *_ENAMELS[self.shelf]), strict=True))
        medal, (wide, high) = Sprite("badges/medallion", self.width, colours).render(scale), sprite_size(self.emblem)
        across = 0.52 if self.emblem.startswith("cards/") else 0.6
        emblem = Sprite(self.emblem, self.width * across * min(1, wide / high)).render(scale)
        medal.blit(emblem, emblem.get_rect(center=(medal.width * 0.5, medal.width * 0.47)))
        if not self.earned:
            medal = pygame.transform.grayscale(medal)
            medal.fill((168, 146, 136), special_flags=pygame.BLEND_RGB_MULT)
        return medal
