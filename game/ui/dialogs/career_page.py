"""A page of the career, which follows the coach's reviews as they come in."""

from pygame import FRect

from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.panels import progress_bar


class CareerPage(FramedPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._backlog = (0, 0)

    def refresh(self) -> bool:
        """Load what has changed, and say whether anything had."""
        raise NotImplementedError

    @property
    def reviewing(self) -> bool:
        return bool(self._backlog[1])

    def update(self, seconds: float) -> bool:
        moving, reviews, before = super().update(seconds), self.shell.client.reviews, self._backlog
        if self.shell.scenes[-1] is not self:
            return moving
        self._backlog = reviews.done, len(reviews.left)
        return any([moving, self.refresh(), self._backlog != before])

    def draw_backlog(self, canvas: Canvas, box: FRect) -> None:
        """For while it is `reviewing`."""
        done, left = self._backlog
        text = _("Reviewing your latest deals: {done}/{deals}", done=done, deals=done + left)
        canvas.text(text, theme.LIGHT.but(size=20), (box.left, box.top + 12), LEFT, box.width)
        track = FRect(box.left, box.bottom - 14, box.width, 14)
        progress_bar(canvas, track, done / (done + left), theme.BAR_WELL, theme.GREEN_BAR)
