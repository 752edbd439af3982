"""A page of the career, which follows the coach's reviews as they come in."""

from pygame import FRect

from game.client.earnings import LiveEarnings
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.panels import progress_bar
from game.ui.widgets.purse import draw_purse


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
        moving, reviews, before = super().update(seconds), self.shell.client.profile.reviews, self._backlog
        if not self.on_top:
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


class RewardsPage(CareerPage):
    """It has the purse in its bar."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.earnings = LiveEarnings(shell.client)

    def refresh(self) -> bool:
        return self.earnings.poll()

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        draw_purse(canvas, purse_in(bar), self.earnings.now.coins - self.shell.coins.in_the_air)


def purse_in(bar: FRect) -> FRect:
    return box_at(bar.right - 110, bar.centery, 178, 48)
