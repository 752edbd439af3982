"""The map."""

from game.ui.canvas import STAGE, Canvas
from game.ui.scene import Scene
from game.ui.widgets.buttons import round_button


class JourneyScene(Scene):
    def draw(self, canvas: Canvas) -> None:
        with canvas.on_stage():
            canvas.sprite("scenes/map", STAGE[0], (STAGE[0] / 2, STAGE[1] / 2))
            round_button(canvas, "close", "back", (82, 62), self.close)
