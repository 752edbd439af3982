"""What full screens of tiles share: the lake behind, and a bar above with Back and a title."""

from typing import ClassVar

from pygame import FRect

from game.client.earnings import LiveEarnings
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import round_button
from game.ui.widgets.lake import dusk
from game.ui.widgets.panels import draw_purse, progress_bar
from game.ui.widgets.scroller import Scroller

GOLD_TITLE = Style(36, "#FFF3B0", True, "#7A2A0A", "#FFC93C")


class FramedPage(Scene):
    heading: ClassVar[str]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrance, self.scroller = self.timeline.span(0.25), Scroller(self.timeline)

    def title(self) -> str:
        return _(self.heading)

    def fill(self, canvas: Canvas) -> None:
        """On the stage."""
        raise NotImplementedError

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        """Whatever the bar holds beside its title."""

    def draw_scenery(self, canvas: Canvas) -> None:
        dusk(canvas)
        canvas.dim(0.5)

    def draw_behind(self, canvas: Canvas) -> None:
        """In the window's own units."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        self.draw_behind(canvas)
        with canvas.on_stage(), canvas.shifted(0, 24 * (1 - canvas.eased(self._entrance.progress))):
            self.fill(canvas)
        draw_bar(canvas)
        bar = FRect(0, 0, canvas.width, BAR_HEIGHT)
        round_button(canvas, "close", "back", (46, bar.centery), self.close)
        canvas.text(self.title(), GOLD_TITLE, (90, bar.centery), LEFT, 300)
        self.fill_bar(canvas, bar)


class SidePage(FramedPage):
    """It may be opened in the middle of a deal, so the music goes on."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._music = shell.navigator.base.music()

    def music(self) -> str:
        return self._music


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
