"""What the career's full screens share: the lake behind and the bar above."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import LEFT, Canvas
from game.ui.language import _
from game.ui.lettering import Style
from game.ui.motion import ease_out
from game.ui.scene import Scene
from game.ui.scenes.home_backdrop import dusk
from game.ui.scenes.table.layout import BAR_HEIGHT
from game.ui.scenes.table.top_bar import draw_bar
from game.ui.shell import Shell
from game.ui.widgets.buttons import round_button
from game.ui.widgets.panels import progress_bar

GOLD_TITLE = Style(36, "#FFF3B0", True, "#7A2A0A", "#FFC93C")


class CareerPage(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrance = self.timeline.span(0.25)
        self._backlog = (0, 0)

    def title(self) -> str:
        raise NotImplementedError

    def refresh(self) -> bool:
        """Load what has changed, and say whether anything had."""
        raise NotImplementedError

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        raise NotImplementedError

    def fill(self, canvas: Canvas) -> None:
        """On the stage."""
        raise NotImplementedError

    def draw_behind(self, canvas: Canvas) -> None:
        """In the window's own units."""

    @property
    def reviewing(self) -> bool:
        return bool(self._backlog[1])

    def update(self, seconds: float) -> bool:
        moving, reviews, before = super().update(seconds), self.shell.client.reviews, self._backlog
        if self.shell.scenes[-1] is not self:
            return moving
        self._backlog = reviews.done, len(reviews.left)
        return any([moving, self.refresh(), self._backlog != before])

    def draw(self, canvas: Canvas) -> None:
        dusk(canvas)
        canvas.dim(0.5)
        self.draw_behind(canvas)
        with canvas.on_stage(), canvas.shifted(0, 24 * (1 - ease_out(self._entrance.progress))):
            self.fill(canvas)
        draw_bar(canvas)
        bar = FRect(0, 0, canvas.width, BAR_HEIGHT)
        round_button(canvas, "close", "back", (46, bar.centery), self.close)
        canvas.text(self.title(), GOLD_TITLE, (90, bar.centery), LEFT, 300)
        self.fill_bar(canvas, bar)

    def draw_backlog(self, canvas: Canvas, box: FRect) -> None:
        """For while it is `reviewing`."""
        done, left = self._backlog
        text = _("Reviewing your latest deals: {done}/{deals}", done=done, deals=done + left)
        canvas.text(text, theme.LIGHT.but(size=20), (box.left, box.top + 12), LEFT, box.width)
        track = FRect(box.left, box.bottom - 14, box.width, 14)
        progress_bar(canvas, track, done / (done + left), theme.BAR_WELL, theme.GREEN_BAR)
