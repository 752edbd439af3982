"""What full screens of tiles share: the lake behind, and a bar above with Back and a title."""

from pygame import FRect

from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.lettering import Style
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import round_button
from game.ui.widgets.lake import dusk

GOLD_TITLE = Style(36, "#FFF3B0", True, "#7A2A0A", "#FFC93C")


class FramedPage(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrance = self.timeline.span(0.25)

    def title(self) -> str:
        raise NotImplementedError

    def fill(self, canvas: Canvas) -> None:
        """On the stage."""
        raise NotImplementedError

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        """Whatever the bar holds beside its title."""

    def draw_behind(self, canvas: Canvas) -> None:
        """In the window's own units."""

    def draw(self, canvas: Canvas) -> None:
        dusk(canvas)
        canvas.dim(0.5)
        self.draw_behind(canvas)
        with canvas.on_stage(), canvas.shifted(0, 24 * (1 - canvas.eased(self._entrance.progress))):
            self.fill(canvas)
        draw_bar(canvas)
        bar = FRect(0, 0, canvas.width, BAR_HEIGHT)
        round_button(canvas, "close", "back", (46, bar.centery), self.close)
        canvas.text(self.title(), GOLD_TITLE, (90, bar.centery), LEFT, 300)
        self.fill_bar(canvas, bar)
