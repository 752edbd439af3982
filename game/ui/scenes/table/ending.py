"""What covers the table once a deal is over: its result, and after the last deal the final scoreboard."""

from game.app.language import _
from game.app.words import player_name
from game.rules import Record
from game.store.records import save_record
from game.table.messages import Outcome
from game.ui import theme
from game.ui.canvas import STAGE, Canvas, box_at
from game.ui.motion import Timeline, ease_out, overshoot
from game.ui.scenes.table import result, scoreboard
from game.ui.scenes.table.controls import Controls
from game.ui.scenes.table.director import Director
from game.ui.scenes.table.layout import BAR_HEIGHT
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, button, wood_button
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller

_MIDDLE = (STAGE[0] / 2, (STAGE[1] + BAR_HEIGHT) / 2 + 14)


class Ending:
    def __init__(self, shell: Shell, timeline: Timeline, director: Director, controls: Controls, leave: Click) -> None:
        self._shell, self._director, self._controls, self._leave = shell, director, controls, leave
        self._scroller = Scroller(timeline)
        self._scoreboard_at = -1

    def proceed(self) -> None:
        state = self._director.state
        if self._director.result is None:
            self._director.show_result()
        elif not state.finished:
            self._controls.go_on()
        else:
            self._scoreboard_at = state.step

    def draw(self, canvas: Canvas) -> None:
        state, entrance = self._director.state, self._director.result
        if entrance is None or state.outcome is None:
            return
        canvas.dim(ease_out(entrance.progress))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - overshoot(entrance.progress))):
            if self._scoreboard_at == state.step:
                self._draw_scoreboard(canvas)
            else:
                self._draw_result(canvas, state.outcome)

    def _draw_result(self, canvas: Canvas, outcome: Outcome) -> None:
        state, winner = self._director.state, outcome.settlement.winner
        box = box_at(*_MIDDLE, result.WIDTH + 60, len(state.players) * result.ROW + 170)
        if winner == state.seat:
            panel(canvas, box, _("You win!"))
        else:
            panel(canvas, box, _("{name} wins", name=player_name(state.players[winner])), banner=theme.COOL_BANNER)
        result.draw_rows(canvas, box.inflate(-60, -108), outcome, state.players, state.seat, state.totals)
        y, label = box.bottom - 64, _("Final scores") if state.finished else _("Next deal")
        wood_button(canvas, "save", _("Save record"), box_at(box.left + 130, y, 190, 50), lambda: self._save(outcome))
        button(canvas, "next", label, box_at(box.centerx, y, 300, 72), self.proceed)

    def _draw_scoreboard(self, canvas: Canvas) -> None:
        box = box_at(*_MIDDLE, 1240, scoreboard.HEIGHT + 170)
        panel(canvas, box, _("Final scores"))
        sheet = box_at(box.centerx, box.top + 54 + scoreboard.HEIGHT / 2, box.width - 70, scoreboard.HEIGHT)
        scoreboard.draw_scoreboard(canvas, sheet, self._director.state, self._scroller)
        y = box.bottom - 62
        button(canvas, "leave", _("Leave"), box_at(box.centerx - 290, y, 260, 68), self._leave, theme.BLUE_BUTTON)
        button(canvas, "again", _("Play again"), box_at(box.centerx + 290, y, 260, 68), self._controls.go_on)

    def _save(self, outcome: Outcome) -> None:
        state = self._director.state
        try:
            path = save_record(Record(outcome.deal, state.terms.stake, tuple(map(player_name, state.players))))
        except OSError as error:
            self._shell.toast.show(_("The record could not be saved: {cause}", cause=error.strerror), 5)
        else:
            self._shell.toast.show(_("Saved as {file}", file=path), 5)
