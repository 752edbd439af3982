"""A small celebration over any screen. It takes no click, and goes by itself."""

import math

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.lettering import Style
from game.ui.engine.motion import Span, Timeline, overshoot, phase
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish
from game.ui.widgets.badges import Rays

SECONDS, _SPARKS = 2.6, 10
_CARD, _BACKING = (480, 340), Finish(("#7A1A26", "#3A0E18"), 32, "#FFC93C", 4, shadow=True)
_TITLE = Style(44, "#FFFFFF", True, theme.BANNER.lip, "#FFE9A8")


class Cheer:
    def __init__(self) -> None:
        self._timeline = Timeline()
        self._show = Span(self._timeline)
        self._picture: Picture | None = None
        self.title, self._across = "", 0.5

    def show(self, title: str, picture: Picture, across: float = 0.5) -> None:
        """`across` is the share of the window to its left, for a screen with controls in its middle."""
        self._across = across
        self.title, self._picture, self._show = title, picture, self._timeline.span(SECONDS)

    def hide(self) -> None:
        self.title, self._picture = "", None

    def update(self, seconds: float) -> bool:
        moving = self._timeline.advance(seconds) and self._picture is not None
        if self._show.over:
            self.hide()
        return moving

    def draw(self, canvas: Canvas) -> None:
        if self._picture is None:
            return
        t, (x, y) = self._show.progress, (canvas.width * self._across, canvas.height * 0.36)
        alpha, burst = min(phase(t, 0, 0.06), 1 - phase(t, 0.88, 1)), canvas.flourish(phase(t, 0.04, 0.5))
        canvas.plate(card := box_at(x, y, *_CARD), _BACKING, alpha)
        inside = card.inflate(-24, -12)
        canvas.draw(Rays(*inside.size, (inside.width / 2, inside.height / 2), 250), (x, y), alpha=alpha)
        for spark in range(_SPARKS):
            angle, far = math.tau * (spark + 0.3) / _SPARKS, (140 + 30 * (spark % 2)) * canvas.eased(burst)
            at = (x + 1.2 * far * math.cos(angle), y + 0.8 * far * math.sin(angle))
            canvas.sprite("effects/spark", 30 + 14 * (spark % 2), at, alpha=alpha)
        canvas.draw(self._picture, (x, y), zoom=canvas.eased(phase(t, 0, 0.14), overshoot), alpha=alpha)
        ribbon = box_at(x, card.bottom, max(round(canvas.width_of(self.title, _TITLE)) + 120, 340), 76)
        canvas.plate(ribbon, theme.BANNER, alpha)
        canvas.text(self.title, _TITLE, ribbon.center, alpha=alpha)
