"""One finished deal of 今日同牌: what everybody made of it, and the way to each one's replay."""

from functools import partial

from pygame import FRect

from game.client.training.daily import ChosenDay
from game.protocol.daily import DailyEntrant
from game.rules import Malformed
from game.text.statement import signed
from game.text.words import error_text
from game.ui import routes
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, grid
from game.ui.engine.language import _, read
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import portrait

_STEP, _MOST_ROWS = 92, 6


class Comparison(Dialog):
    frame = theme.BLUE_TILE

    def __init__(self, shell: Shell, chosen: ChosenDay, number: int) -> None:
        super().__init__(shell)
        self._chosen, self._number = chosen, number

    def title(self) -> str:
        return _("Deal {number}", number=self._number + 1)

    def update(self, seconds: float) -> bool:
        return any([super().update(seconds), self.on_top and self._chosen.poll()])

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 960, 150 + _STEP * min(_MOST_ROWS, len(self._entrants()))

    def fill(self, canvas: Canvas, box: FRect) -> None:
        note = _("The same cards, the same seat and the same opponents")
        canvas.text(note, theme.NOTE.but(size=24), (box.centerx, box.top + 76), room=box.width - 80)
        rows, entrants = FRect(box.left + 36, box.top + 112, box.width - 76, box.height - 144), self._entrants()
        with self.scroller.inside(canvas, rows, _STEP * len(entrants)):
            for row, entrant in grid(rows.inflate(-6, -6), entrants, 1, _STEP - 10, (0, 10)):
                self._draw_entrant(canvas, row, entrant)

    def _entrants(self) -> list[DailyEntrant]:
        deals = self._chosen.page.deals
        return [deals.mine, deals.par, *(each for each in deals.rankings[0].entrants if not each.own)]

    def _draw_entrant(self, canvas: Canvas, box: FRect, entrant: DailyEntrant) -> None:
        canvas.plate(box, theme.LIT_ROW if entrant.own else theme.ROW)
        portrait(canvas, entrant.face.guise, (box.left + 48, box.centery), 66)
        canvas.text(read(entrant.name), theme.HEADING.but(size=30), (box.left + 96, box.centery), LEFT, 330)
        if (points := entrant.points[self._number]) is not None:
            canvas.text(signed(points), theme.points_style(points, 42), (box.right - 330, box.centery), RIGHT)
        at = FRect(box.right - 280, box.top + 10, 262, 56)
        if self._number >= entrant.replays:
            waiting = _("Checking...") if self._chosen.page.deals.share else _("Finish the day first")
            why = _("Still playing") if points is None else waiting
            canvas.text(why, theme.NOTE.but(size=22), (at.centerx, box.centery), room=at.width + 20)
        elif entrant.own:
            button(canvas, "replay:own", _("Review"), at, partial(self._replay, entrant), theme.BLUE_BUTTON)
        else:
            button(canvas, f"replay:{entrant.holder}", _("See their play"), at, partial(self._replay, entrant))

    def _replay(self, entrant: DailyEntrant) -> routes.Route | None:
        try:
            return routes.Replay(*self._chosen.play_of(entrant, self._number))
        except Malformed as error:
            self.shell.toast.show(error_text(_, error), 5)
            return None
