"""A notice that shows for a moment over any screen."""

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.motion import Span, Timeline

_STYLE = theme.LIGHT.but(size=27)
_WIDEST, _MARGIN = 1100, 24
_SLOW_READING = 1.6


class Toast:
    def __init__(self) -> None:
        self.text, self._high, self.slow = "", False, False
        self._timeline = Timeline()
        self._entrance = Span(self._timeline)

    def show(self, text: str, seconds: float = 2.6, high: bool = False) -> None:
        """A `high` one lies along the top, beside the card counter. So does any that would cover a panel or a score."""
        self._high = high
        self.text, self._entrance = text, self._timeline.span(0.2)
        self._timeline.cancel_calls()
        self._timeline.after(seconds * (_SLOW_READING if self.slow else 1), self.hide)

    def hide(self) -> None:
        self.text = ""
        self._timeline.cancel_calls()

    def update(self, seconds: float) -> bool:
        return self._timeline.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        box, room = self._place(canvas, self._high)
        if box.collidelist(canvas.kept_clear) >= 0:
            box, room = self._place(canvas, high=True)
        box.y += 24 * (1 - canvas.eased(self._entrance.progress))
        canvas.plate(box, theme.LIT_LACQUER)
        canvas.block(self.text, _STYLE, box.center, room, CENTRE)

    def _place(self, canvas: Canvas, high: bool) -> tuple[FRect, float]:
        """Its box, and the room for a line."""
        left = canvas.needed_up_to + _MARGIN if high else 0
        room = min(_WIDEST, canvas.width - left - 64 - _MARGIN)
        width = max(canvas.width_of(line, _STYLE) for line in canvas.wrapped(self.text, _STYLE, room))
        height = canvas.paragraph_height(self.text, _STYLE, room) + 28
        box = box_at(canvas.width / 2, 12 + height / 2 if high else canvas.height * 0.3, width + 64, height)
        box.left, box.bottom = max(box.left, left), canvas.news_above or box.bottom
        if (caption := canvas.caption) and box.colliderect(caption) and caption.left >= canvas.needed_up_to:
            box = FRect(caption.topleft, (max(box.width, caption.width), max(box.height, caption.height)))
            box.left = max(box.left, left)
        return box, room
