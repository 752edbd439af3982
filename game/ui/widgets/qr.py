"""A link as a QR code."""

import pygame
from pygame import Surface

from game.ui.engine.pictures import Picture


class QrCode(Picture, frozen=True):
    """At most `width` across, its white border included. Each module is a whole number of pixels, or cameras fail."""

    link: str
    width: float

    def render(self, scale: float) -> Surface:
        import segno  # It is slow to import, and only a room needs it.

        rows = [list(row) for row in segno.make_qr(self.link, error="m").matrix_iter(border=3)]
        pixels = bytes(0 if dark else 255 for row in rows for dark in row for _channel in "RGB")
        code = pygame.image.frombytes(pixels, (len(rows), len(rows)), "RGB")
        return pygame.transform.scale_by(code, max(1, int(self.width * scale / len(rows))))
