"""What covers the table once a deal is over: its result, and after the last deal the final scoreboard."""

from typing import Protocol

from pygame import FRect

from game.client.exports import save_record
from game.client.session import Session
from game.client.sight import Sight
from game.protocol.table import Outcome
from game.text.night_words import waiting_text
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import STAGE, Canvas, box_at
from game.ui.language import _
from game.ui.motion import Timeline, ease_out, overshoot
from game.ui.scenes.saving import save_and_tell, save_as_picture
from game.ui.scenes.table import result, scoreboard
from game.ui.scenes.table.director import Director
from game.ui.scenes.table.layout import BAR_HEIGHT
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller

_MIDDLE = (STAGE[0] / 2, (STAGE[1] + BAR_HEIGHT) / 2 + 14)


class Hooks(Protocol):
    """What differs between kinds of table."""

    def leave(self) -> None: ...
    def show_final_scores(self) -> None: ...
    def draw_corner(self, canvas: Canvas, box: FRect) -> None: ...


class Ending:
    def __init__(self, shell: Shell, timeline: Timeline, director: Director, session: Session, hooks: Hooks) -> None:
        self._shell, self._director, self._session, self._hooks = shell, director, session, hooks
        self._scroller = Scroller(timeline)
        self._scoreboard_at = -1

    def proceed(self) -> None:
        if self._director.result is None:
            self._director.show_result()
        elif self._is_over:
            self._hooks.show_final_scores()
        elif not self._director.state.finished:
            self._session.go_on()

    def show_scoreboard(self) -> None:
        self._scoreboard_at = self._director.state.step

    def draw(self, canvas: Canvas) -> None:
        state, entrance = self._director.state, self._director.result
        if entrance is None:
            return
        canvas.dim(ease_out(entrance.progress))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - overshoot(entrance.progress))):
            if self._scoreboard_at == state.step:
                self._draw_scoreboard(canvas, state)
            elif state.outcome:
                self._draw_result(canvas, state, state.outcome)
            else:
                panel(canvas, box := box_at(*_MIDDLE, 900, 260), _("The match has ended early"))
                self._draw_way_on(canvas, box_at(box.centerx, box.centery + 14, 300, 72), 820)

    @property
    def _is_over(self) -> bool:
        """At every table."""
        return self._director.state.finished and bool(self._session.night and self._session.night.finished)

    def _draw_way_on(self, canvas: Canvas, box: FRect, room: float) -> None:
        if self._is_over:
            button(canvas, "next", _("Final scores"), box, self.proceed)
        else:
            self._go_on(canvas, "next", _("Next deal"), box, room, not self._director.state.finished)

    def _draw_result(self, canvas: Canvas, state: Sight, outcome: Outcome) -> None:
        winner = outcome.winner
        box = box_at(*_MIDDLE, result.WIDTH + 60, len(state.players) * result.ROW + 170)
        if winner == state.seat:
            panel(canvas, box, _("You win!"))
        else:
            panel(canvas, box, _("{name} wins", name=player_name(_, state.players[winner])), banner=theme.COOL_BANNER)
        result.draw_rows(canvas, box.inflate(-60, -108), outcome, state.players, state.seat, state.totals)
        y = box.bottom - 64
        save = box_at(box.left + 130, y, 190, 50)
        wood_button(
            canvas,
            "save",
            _("Save record"),
            save,
            lambda: save_and_tell(self._shell, lambda: save_record(state.record(_))),
        )
        self._draw_way_on(canvas, box_at(box.centerx, y, 300, 72), 900)
        self._hooks.draw_corner(canvas, box_at(box.right - 140, y, 210, 50))

    def _draw_scoreboard(self, canvas: Canvas, state: Sight) -> None:
        box = box_at(*_MIDDLE, 1240, scoreboard.HEIGHT + 170)
        panel(canvas, box, _("Final scores"))
        sheet = box_at(box.centerx, box.top + 54 + scoreboard.HEIGHT / 2, box.width - 70, scoreboard.HEIGHT)
        scoreboard.draw_scoreboard(canvas, sheet, state, self._scroller)
        y, save = box.bottom - 62, lambda: save_as_picture(self._shell, scoreboard.scoreboard_picture(state))
        wood_button(canvas, "save", _("Save picture"), box_at(box.left + 130, y, 190, 50), save)
        # Neither button lies under the one that led here, so a double click presses nothing.
        button(canvas, "leave", _("Leave"), box_at(box.centerx - 270, y, 220, 68), self._hooks.leave, theme.BLUE_BUTTON)
        self._go_on(canvas, "again", _("Play again"), box_at(box.centerx + 270, y, 220, 68), 280)
        self._hooks.draw_corner(canvas, box_at(box.right - 120, y, 180, 50))

    def _go_on(self, canvas: Canvas, name: str, label: str, box: FRect, room: float, offered: bool = True) -> None:
        session, table = self._session, self._director.latest.table
        if session.awaited and offered:
            button(canvas, name, label, box, session.go_on)
        elif session.room and table < len(session.room.tables):
            canvas.text(waiting_text(_, session.room, table), theme.NOTE.but(size=26), box.center, room=room)
