"""A notice that shows for a moment over any screen."""

from game.ui import theme
from game.ui.canvas import CENTRE, Canvas, box_at, paragraph_height
from game.ui.lettering import width_of, wrapped
from game.ui.motion import Span, Timeline, ease_out

_STYLE = theme.LIGHT.but(size=27)
_WIDEST, _MARGIN = 1100, 24


class Toast:
    def __init__(self) -> None:
        self.text, self._high = "", False
        self._timeline = Timeline()
        self._entrance = Span(self._timeline)

    def show(self, text: str, seconds: float = 2.6, high: bool = False) -> None:
        """A `high` one stays clear of a result panel, and of the card counter."""
        self._high = high
        self.text, self._entrance = text, self._timeline.span(0.2)
        self._timeline.cancel_calls()
        self._timeline.after(seconds, self.hide)

    def hide(self) -> None:
        self.text = ""

    def update(self, seconds: float) -> bool:
        return self._timeline.advance(seconds)

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        left = canvas.needed_up_to + _MARGIN if self._high else 0
        widest = min(_WIDEST, canvas.width - left - 64 - _MARGIN)
        width = max(width_of(line, _STYLE) for line in wrapped(self.text, _STYLE, widest))
        height = paragraph_height(self.text, _STYLE, widest) + 28
        y = (12 + height / 2 if self._high else canvas.height * 0.3) + 24 * (1 - ease_out(self._entrance.progress))
        box = box_at(canvas.width / 2, y, width + 64, height)
        box.left = max(box.left, left)
        canvas.plate(box, theme.LIT_LACQUER)
        canvas.paragraph(self.text, _STYLE, (box.centerx, box.top + 14), widest, CENTRE)
