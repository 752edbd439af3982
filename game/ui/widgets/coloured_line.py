"""A line of text in several colours."""

import pygame
from pygame import Surface

from game.ui.engine.lettering import Style, Text
from game.ui.engine.pictures import Picture


class Line(Picture, frozen=True):
    """A stretch without a colour has the style's. They are joined as drawn, since measured widths would leave gaps."""

    stretches: tuple[tuple[str, str | None], ...]
    style: Style

    def render(self, scale: float) -> Surface:
        parts = [Text(text, self.style.but(colour=colour)).render(scale) for text, colour in self.stretches]
        line, x = Surface((sum(part.width for part in parts), parts[0].height), pygame.SRCALPHA), 0
        for part in parts:
            x += line.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_MAX).width
        return line
