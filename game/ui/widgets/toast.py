"""A notice that shows for a moment over any screen."""

from game.ui import theme
from game.ui.canvas import CENTRE, Canvas, box_at, paragraph_height
from game.ui.lettering import width_of, wrapped
from game.ui.motion import Span, Timeline, ease_out

_STYLE = theme.LIGHT.but(size=27)
_WIDEST = 1100


class Toast:
    def __init__(self) -> None:
        self.text, self._high = "", False
        self._timeline = Timeline()
        self._entrance = Span(self._timeline)

    def show(self, text: str, seconds: float = 2.6, high: bool = False) -> None:
        """A `high` one stays clear of a result panel."""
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
        width = max(width_of(line, _STYLE) for line in wrapped(self.text, _STYLE, _WIDEST))
        height = paragraph_height(self.text, _STYLE, _WIDEST) + 28
        y = (12 + height / 2 if self._high else canvas.height * 0.3) + 24 * (1 - ease_out(self._entrance.progress))
        box = box_at(canvas.width / 2, y, width + 64, height)
        canvas.plate(box, theme.LIT_LACQUER)
        canvas.paragraph(self.text, _STYLE, (box.centerx, box.top + 14), _WIDEST, CENTRE)
