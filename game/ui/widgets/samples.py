"""A small picture of a place."""

import pygame
from pygame import Surface

from game.ui.engine.backdrop import Scenery
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import cut_to, rasterise, rounded

TABLE_ASPECT = 108 / 158


class TableSample(Picture, frozen=True):
    """The middle of the wall and the far side of the felt, `depth` of the stage in all, in a gilt frame."""

    slow = True
    huge = True

    place: str
    width: float
    aspect: float = TABLE_ASPECT
    depth: float = 432

    def render(self, scale: float) -> Surface:
        width, height = self.width, self.width * self.aspect
        size, zoom = (round(width * scale), round(height * scale)), scale * height / self.depth
        whole = Scenery((f"room-{self.place}", f"felt-{self.place}")).render(zoom)
        sample = Surface(size, pygame.SRCALPHA)
        sample.blit(whole, ((size[0] - whole.width) // 2, -round(72 * zoom)))
        cut_to(sample, rounded(1, 1, width - 2, height - 2, 11, 'fill="#FFFFFF"'), scale)
        frame = rounded(1.5, 1.5, width - 3, height - 3, 11, 'fill="none" stroke="#F2C060" stroke-width="3"')
        sample.blit(rasterise(frame, *size, scale))
        return sample
