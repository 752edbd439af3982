"""The table at which a replayed deal is played on."""

from pygame import FRect

from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.buttons import wood_button


class RetryTable(LocalTable):
    def caption(self) -> tuple[str, str]:
        title, line = super().caption()
        return _("{title} · practice", title=title), line

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        wood_button(canvas, "back", _("To the review"), box, self.leave, "back")

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if self.director.result is None:
            self.draw_corner(canvas, box_at(layout.width / 2 + 672, layout.hand_y - 204, 208, 46))
