"""The 妙手 stamp."""

import pygame
from pygame import Surface

from game.ui.engine.canvas import Canvas, Point
from game.ui.engine.language import _
from game.ui.engine.lettering import Style, Text, width_of
from game.ui.engine.motion import lerp
from game.ui.engine.pictures import Retouched, Sprite

_BOX, _LETTERS, _ROOM, _TILT = 200, 58, 124, 12
_INK = Style(_LETTERS, "#FFF8C8", True, "#7A1218", "#FFD04A")


class _Lettered(Retouched, frozen=True):
    """`word` is as it would be on a stamp of the sprite's own size."""

    word: Text

    def retouch(self, original: Surface) -> Surface:
        whole, word = original.copy(), self.word.render(original.width / _BOX)
        whole.blit(word, word.get_rect(center=whole.get_rect().center))
        return pygame.transform.rotozoom(whole, _TILT, 1)


def draw_stamp(canvas: Canvas, at: Point, size: float, landed: float = 1, alpha: float = 1) -> None:
    """It comes down on the page as `landed` goes from 0 to 1. Its word is part of the picture, in any size of print."""
    word, t = _("Brilliant"), canvas.flourish(landed)
    style = _INK.but(size=min(_LETTERS, int(_LETTERS * _ROOM / width_of(word, _INK))))
    stamp = _Lettered(Sprite("effects/stamp-brilliant", size), Text(word, style))
    canvas.draw(stamp, at, zoom=lerp(2.2, 1, t * t), alpha=alpha * min(1, 3 * t))
