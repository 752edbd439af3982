"""What puzzles and lessons share: a prepared deal, and a small panel instead of a settlement."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at, paragraph_height
from game.ui.engine.motion import ease_out, overshoot
from game.ui.table.dialogs import Item
from game.ui.table.local import LocalTable
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel, stars

_STYLE, _ROOM = theme.BODY.but(size=27), 740


class Verdict(NamedTuple):
    """Enter takes the last of the ways on."""

    title: str
    text: str
    ways_on: Sequence[Item]
    stars: int | None = None


class DrillTable(LocalTable):
    sociable = False

    def verdict(self) -> Verdict:
        raise NotImplementedError

    def menu_items(self) -> list[Item]:
        return [item for item in super().menu_items() if item.name != "scores"]

    def proceed(self) -> None:
        if self.director.result:
            self.verdict().ways_on[-1].click()

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        """Neither 托管 nor chat has a place here."""

    def draw_ending(self, canvas: Canvas) -> None:
        if (entrance := self.director.result) is None:
            return
        title, text, items, won = self.verdict()
        above = 70 if won is None else 170
        canvas.dim(0.7 * ease_out(entrance.progress))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - overshoot(entrance.progress))):
            box = box_at(800, 440, _ROOM + 120, above + paragraph_height(text, _STYLE, _ROOM) + 140)
            panel(canvas, box, title)
            if won is not None:
                stars(canvas, won, (box.centerx, box.top + 104), 92)
            canvas.paragraph(text, _STYLE, (box.centerx, box.top + above), _ROOM, CENTRE)
            for place, (name, label, click, finish) in enumerate(items):
                x = box.centerx + (place - (len(items) - 1) / 2) * 264
                button(canvas, name, label, box_at(x, box.bottom - 70, 240, 64), click, finish)
