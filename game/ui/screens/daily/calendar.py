"""往日战绩: a month of results and puzzles. Any day up to today opens."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.career.same_deals.day import FIRST_DAY
from game.client.training.daily import ChosenDay
from game.protocol.daily import DayMark
from game.rules.errors import N_
from game.text.statement import signed
from game.ui.dialogs.page import RewardsPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, columns, grid
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable, round_button
from game.ui.widgets.framed import SHEET, board, heading_on
from game.ui.widgets.panels import stars

_MONTH, _SUMS = FRect(30, 98, 1150, 776), FRect(1204, 98, 366, 776)
_PLAYED = Finish(("#FFFFFF", "#E2F3FF"), 16, "#7CBCF0", 2)
_TO_COME = Finish(("#F4E6C8/0.6",), 16)


class CalendarPage(RewardsPage):
    heading = N_("Earlier days")

    def __init__(self, shell: Shell, chosen: ChosenDay) -> None:
        super().__init__(shell)
        self._chosen, self._month, self._marks = chosen, chosen.day.replace(day=1), chosen.page.month

    def fill(self, canvas: Canvas) -> None:
        month, today = self._month, self.shell.client.career.today()
        canvas.plate(_MONTH, theme.VIOLET_TILE)
        title, y = _("{year}-{month:02}", year=month.year, month=month.month), _MONTH.top + 42
        canvas.text(title, heading_on(theme.VIOLET_TILE, 38), (_MONTH.centerx, y))
        if month > FIRST_DAY:
            round_button(canvas, "previous", "previous", (_MONTH.centerx - 220, y), partial(self._turn, -1))
        if month < today.replace(day=1):
            round_button(canvas, "following", "next", (_MONTH.centerx + 220, y), partial(self._turn, 31))
        sheet = FRect(_MONTH.left + 12, _MONTH.top + 80, _MONTH.width - 24, _MONTH.height - 92)
        canvas.plate(sheet, SHEET)
        names = FRect(sheet.left + 14, sheet.top + 6, sheet.width - 28, 44)
        for cell, name in columns(names, _("Mo Tu We Th Fr Sa Su").split(), 8):
            canvas.text(name, theme.NOTE.but(size=24), cell.center)
        places = range(-month.weekday(), len(self._marks))
        height = (sheet.bottom - names.bottom - 6) / -(-len(places) // 7) - 8
        for cell, place in grid(names.move(0, names.height), places, 7, height, (8, 8)):
            if place >= 0:
                self._draw_day(canvas, cell, month + timedelta(place), self._marks[place], today)
        self._draw_sums(canvas)

    def _draw_day(self, canvas: Canvas, box: FRect, day: date, mark: DayMark, today: date) -> None:
        if day > today and not mark.begun:
            canvas.plate(box, _TO_COME)
            canvas.text(str(day.day), theme.BODY.but(colour="#B89C74"), (box.left + 12, box.top + 22), LEFT)
            return
        box = pressable(canvas, f"day:{day}", box, partial(self._open, day))
        canvas.plate(box, theme.LIT_ROW if day == self._chosen.day else _PLAYED if mark.begun else theme.ROW)
        style = theme.BODY.but(colour=theme.RED if day == today else None)
        canvas.text(str(day.day), style, (box.left + 12, box.top + 22), LEFT)
        stars(canvas, mark.solved, (box.right - 46, box.top + 22), 22, len(self._chosen.page.puzzles))
        at = (box.centerx + 18 * mark.crowned, box.centery + 16)
        if mark.points is not None:
            width = canvas.text(signed(mark.points), theme.points_style(mark.points, 36), at, room=box.width - 52)
            if mark.crowned:
                canvas.sprite("icons/crown", 34, (at[0] - width / 2 - 20, at[1]))
        elif mark.begun:
            canvas.text(_("Begun"), theme.BODY.but(colour="#2A66D0"), at, room=box.width - 16)

    def _draw_sums(self, canvas: Canvas) -> None:
        canvas.plate(sheet := board(canvas, _SUMS, theme.BLUE_TILE, _("In this month"), icon="trophy"), SHEET)
        results = [each.points for each in self._marks if each.points is not None]
        sums = (
            (_("Days finished"), str(len(results))),
            (_("Beat par"), str(sum(each.crowned for each in self._marks))),
            (_("Total"), signed(sum(results))),
            (_("Puzzles"), str(sum(each.solved for each in self._marks))),
        )
        for row, (label, figure) in grid(sheet.inflate(-20, -24), sums, 1, 62, (0, 8)):
            canvas.plate(row, theme.ROW)
            width = canvas.text(figure, theme.HEADING.but(size=32), (row.right - 16, row.centery), RIGHT)
            canvas.text(label, theme.BODY, (row.left + 16, row.centery), LEFT, row.width - width - 44)
        canvas.sprite(f"mascots/{self._chosen.page.deals.mine.face.guise}-idle", 230, (sheet.centerx, sheet.top + 410))
        note = _("Click a day for its results, or to play what you missed.")
        canvas.block(note, theme.NOTE.but(size=22), (sheet.centerx, sheet.bottom - 92), sheet.width - 36, CENTRE)

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
        self._marks = self._chosen.marks_of(self._month)

    def _open(self, day: date) -> None:
        self._chosen.choose(day)
        self.close()
