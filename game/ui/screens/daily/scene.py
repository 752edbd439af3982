"""每日挑战: a calendar, and the chosen day's three puzzles."""

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.career.puzzles import GRADE_NAMES, GRADES, HERO, reward_for
from game.client.training.daily import Challenge
from game.rules.errors import N_
from game.ui import routes
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable, round_button
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.panels import coins, stars, tag

_CELL = (78, 76)


class Daily(Dialog):
    heading, extent = N_("Daily challenge"), (1440, 740)

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        super().__init__(shell)
        self.challenge = Challenge(shell.client, day)

    def update(self, seconds: float) -> bool:
        return any([super().update(seconds), self.challenge.poll()])

    def removed(self) -> None:
        self.challenge.close()

    def fill(self, canvas: Canvas, box: FRect) -> None:
        calendar = FRect(box.left + 36, box.top + 56, 7 * _CELL[0] + 28, box.height - 90)
        self._draw_calendar(canvas, calendar)
        side = FRect(calendar.right + 20, calendar.top, box.right - calendar.right - 56, calendar.height)
        canvas.text(self.challenge.day.isoformat(), theme.HEADING.but(size=32), (side.left + 8, side.top + 26), LEFT)
        streak = _("Streak: {days}", days=self.challenge.calendar.streak)
        tag(canvas, streak, (side.right, side.top + 26), theme.RED_PILL, theme.CREAM, (1, 0.5))
        note = _("Hands are open and both opponents defend perfectly, yet you can go out first.")
        canvas.text(note, theme.NOTE, (side.left + 8, side.top + 68), LEFT, side.width - 8)
        for grade in range(len(GRADES)):
            self._draw_puzzle(canvas, FRect(side.left, side.top + 96 + grade * 188, side.width, 178), grade)

    def _draw_calendar(self, canvas: Canvas, box: FRect) -> None:
        month, today = self.challenge.month, self.challenge.today
        canvas.plate(box, theme.ROW)
        heading = _("{year}-{month:02}", year=month.year, month=month.month)
        canvas.text(heading, theme.HEADING.but(size=30), (box.centerx, box.top + 48))
        round_button(canvas, "previous", "previous", (box.left + 56, box.top + 48), partial(self.challenge.turn, False))
        if month < today.replace(day=1):
            onward = partial(self.challenge.turn, True)
            round_button(canvas, "following", "next", (box.right - 56, box.top + 48), onward)
        for column, name in enumerate(_("Mo Tu We Th Fr Sa Su").split()):
            canvas.text(name, theme.NOTE.but(size=21), (box.left + 14 + (column + 0.5) * _CELL[0], box.top + 116))
        for day in (month + timedelta(n) for n in range(monthrange(month.year, month.month)[1])):
            row, column = divmod(month.weekday() + day.day - 1, 7)
            x, y = box.left + 14 + (column + 0.5) * _CELL[0], box.top + 184 + row * (_CELL[1] + 4)
            cell = box_at(x, y, 72, _CELL[1] - 4)
            if day > today and day != self.challenge.day:
                canvas.text(str(day.day), theme.BODY.but(colour="#D4BE9C"), (cell.centerx, cell.top + 26))
                continue
            cell = pressable(canvas, f"day:{day}", cell, partial(self.challenge.choose, day))
            canvas.plate(cell, theme.LIT_ROW if day == self.challenge.day else theme.ROW)
            style = theme.BODY.but(colour=theme.RED if day == today else None)
            canvas.text(str(day.day), style, (cell.centerx, cell.top + 26))
            at = (cell.centerx, cell.bottom - 17)
            stars(canvas, sum((day, grade) in self.challenge.calendar.stars for grade in range(len(GRADES))), at, 19)

    def _draw_puzzle(self, canvas: Canvas, box: FRect, grade: int) -> None:
        won = self.challenge.calendar.stars.get((self.challenge.day, grade), 0)
        canvas.plate(box, theme.ROW)
        canvas.text(_(GRADE_NAMES[grade]), theme.HEADING, (box.left + 24, box.top + 32), LEFT)
        stars(canvas, won, (box.right - 120, box.top + 42), 44)
        if not won and self.challenge.day <= self.challenge.today:
            coins(canvas, GRADES[grade].reward, theme.BODY.but(colour="#B0590A"), (box.left + 216, box.top + 32))
            less = _("{less} with a hint", less=reward_for(grade, hinted=True))
            canvas.text(less, theme.NOTE, (box.left + 320, box.top + 32), LEFT)
        if not self.challenge.puzzles:
            note = _("These cards could not be set. Try another day.")
            at = (box.left + 24, box.top + 114)
            canvas.text(note if self.challenge.failed else _("Setting the cards..."), theme.NOTE.but(size=24), at, LEFT)
            return
        card_row(canvas, high_first(self.challenge.puzzles[grade].dealt[HERO]), (box.left + 24, box.top + 114), 74, 42)
        label, finish = (_("Again"), theme.BLUE_BUTTON) if won else (_("Try it"), theme.GOLD_BUTTON)
        begin = partial(routes.Puzzle, self.challenge.day, grade)
        button(canvas, f"puzzle:{grade}", label, box_at(box.right - 120, box.top + 118, 180, 62), begin, finish)
