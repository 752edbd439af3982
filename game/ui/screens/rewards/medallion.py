"""An achievement's medal."""

import math

import pygame
from pygame import Surface

from game.ui.engine.pictures import Picture, Sprite, sprite_size
from game.ui.engine.shapes import gradient, rasterise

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
)
_SCALLOPS = 16


class Medallion(Picture, frozen=True):
    """Its metal goes by its `reward`, and its enamel by its `shelf`. It is grey until it is earned."""

    slow = True

    emblem: str
    shelf: int
    reward: int
    earned: bool
    width: float

    def render(self, scale: float) -> Surface:
        light, dark, edge = _GOLD if self.reward >= 1000 else _SILVER if self.reward >= 500 else _BRONZE
        enamel, pixels = _ENAMELS[self.shelf], round(self.width * scale)
        angles = [math.tau * place / _SCALLOPS for place in range(_SCALLOPS + 1)]
        rim = " A9 9 0 0 1 ".join(f"{50 + 41 * math.sin(a):.1f} {47 - 41 * math.cos(a):.1f}" for a in angles)
        outline = f'stroke="{edge}" stroke-width="1.6" stroke-linejoin="round"'
        body = (
            gradient("metal", light, dark)
            + gradient("enamel", *enamel)
            + f'<path d="M30 66L12 92L25 90L30 99L48 74ZM70 66L88 92L75 90L70 99L52 74Z" fill="{enamel[1]}" {outline}/>'
            + f'<path d="M{rim}Z" fill="url(#metal)" {outline}/>'
            + f'<circle cx="50" cy="47" r="37" fill="none" stroke="{light}" stroke-width="1.4"/>'
            + f'<circle cx="50" cy="47" r="34" fill="url(#enamel)" {outline}/>'
            + '<path d="M21 40A30 30 0 0 1 79 40Q50 28 21 40Z" fill="#FFFFFF" opacity="0.25"/>'
        )
        medal, (wide, high) = rasterise(body, pixels, pixels, pixels / 100), sprite_size(self.emblem)
        across = 0.52 if self.emblem.startswith("cards/") else 0.6
        emblem = Sprite(self.emblem, self.width * across * min(1, wide / high)).render(scale)
        medal.blit(emblem, emblem.get_rect(center=(pixels * 0.5, pixels * 0.47)))
        if not self.earned:
            medal = pygame.transform.grayscale(medal)
            medal.fill((168, 146, 136), special_flags=pygame.BLEND_RGB_MULT)
        return medal
