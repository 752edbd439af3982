"""What covers the table once a deal is over: its result, and after the last deal the final scoreboard."""

import io
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from game.client.exports import save_picture, save_record
from game.client.session import Session
from game.client.sight import Sight
from game.protocol.table import Outcome
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import STAGE, Canvas, box_at
from game.ui.language import _
from game.ui.motion import Timeline, ease_out, overshoot
from game.ui.scenes.table import result, scoreboard
from game.ui.scenes.table.director import Director
from game.ui.scenes.table.layout import BAR_HEIGHT
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, button, wood_button
from game.ui.widgets.panels import panel
from game.ui.widgets.scroller import Scroller

_MIDDLE = (STAGE[0] / 2, (STAGE[1] + BAR_HEIGHT) / 2 + 14)

Corner = Callable[[Canvas, FRect], None]


def waiting_text(state: Sight) -> str:
    names = _(", ").join(player_name(_, state.players[seat]) for seat in state.awaited)
    return _("Waiting for {names}", names=names) if names else ""


class Ending:
    """`corner` may draw one more button, at the bottom right of the panel."""

    def __init__(
        self, shell: Shell, timeline: Timeline, director: Director, session: Session, leave: Click, corner: Corner
    ) -> None:
        self._shell, self._director, self._session = shell, director, session
        self._leave, self._corner = leave, corner
        self._scroller = Scroller(timeline)
        self._scoreboard_at = -1

    def proceed(self) -> None:
        state = self._director.state
        if self._director.result is None:
            self._director.show_result()
        elif not state.finished:
            self._session.go_on()
        else:
            self._scoreboard_at = state.step

    def draw(self, canvas: Canvas, closed: bool) -> None:
        """At a `closed` table only the scores so far are left."""
        state, entrance = self._director.latest if closed else self._director.state, self._director.result
        if entrance is None and not closed:
            return
        t = entrance.progress if entrance else 1
        canvas.dim(ease_out(t))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - overshoot(t))):
            if closed or state.outcome is None or self._scoreboard_at == state.step:
                self._draw_scoreboard(canvas, state, closed)
            else:
                self._draw_result(canvas, state, state.outcome)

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
        if state.finished:
            button(canvas, "next", _("Final scores"), box_at(box.centerx, y, 300, 72), self.proceed)
        else:
            self._go_on(canvas, "next", _("Next deal"), box_at(box.centerx, y, 300, 72), 760)
        self._corner(canvas, box_at(box.right - 140, y, 210, 50))

    def _draw_scoreboard(self, canvas: Canvas, state: Sight, closed: bool) -> None:
        box = box_at(*_MIDDLE, 1240, scoreboard.HEIGHT + 170)
        panel(canvas, box, _("Final scores"))
        sheet = box_at(box.centerx, box.top + 54 + scoreboard.HEIGHT / 2, box.width - 70, scoreboard.HEIGHT)
        scoreboard.draw_scoreboard(canvas, sheet, state, self._scroller)
        y, save = box.bottom - 62, lambda: save_and_tell(self._shell, lambda: save_picture(_png(state)))
        wood_button(canvas, "save", _("Save picture"), box_at(box.left + 130, y, 190, 50), save)
        # Neither button lies under the one that led here, so a double click presses nothing.
        leave = box_at(box.centerx - (0 if closed else 270), y, 220, 68)
        button(canvas, "leave", _("Leave"), leave, self._leave, theme.BLUE_BUTTON)
        if not closed:
            self._go_on(canvas, "again", _("Play again"), box_at(box.centerx + 270, y, 220, 68), 280)
            self._corner(canvas, box_at(box.right - 120, y, 180, 50))

    def _go_on(self, canvas: Canvas, name: str, label: str, box: FRect, room: float) -> None:
        latest = self._director.latest
        if self._session.awaited:
            button(canvas, name, label, box, self._session.go_on)
        else:
            canvas.text(waiting_text(latest), theme.NOTE.but(size=26), box.center, room=room)


def save_and_tell(shell: Shell, save: Callable[[], Path]) -> None:
    try:
        shell.toast.show(_("Saved as {file}", file=save()), 5)
    except OSError as error:
        shell.toast.show(_("It could not be saved: {cause}", cause=error.strerror), 5)


def _png(state: Sight) -> bytes:
    file = io.BytesIO()
    pygame.image.save(scoreboard.scoreboard_picture(state), file, "png")
    return file.getvalue()
