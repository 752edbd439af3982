"""The ladder: where the player stands, how each kind of question is going, and the way into a round."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.client.training.counting import CountingDrill
from game.protocol.counting import Ladder, Rung
from game.rules.errors import N_, Plural
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at, grid
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.motion import Tween
from game.ui.engine.shapes import Drawing, Finish
from game.ui.routes import Route
from game.ui.screens.counting.parts import draw_marked, draw_marks
from game.ui.screens.counting.table import QuizTable
from game.ui.shell import Shell
from game.ui.table.coach_speech import COACH
from game.ui.widgets.buttons import button, chip
from game.ui.widgets.charts import listed
from game.ui.widgets.framed import SHEET, board, framed_sheet
from game.ui.widgets.panels import portrait, progress_bar, tag

_LADDER, _COACH, _TREND = FRect(40, 98, 900, 770), FRect(972, 98, 588, 262), FRect(972, 386, 588, 350)
_START = FRect(1056, 772, 420, 90)
_RAILS, _GAP = 124, 6
_WOOD = Finish(("#D8964E", "#8A4A22"), 7, "#4A2010", 1.5)
_CLIMBED, _AHEAD = theme.GREEN_PILL, Finish(("#D9C4A0", "#BFA47C"))


class LadderPage(FramedPage):
    heading, first_focus = N_("Counting drill"), "start"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.drill = CountingDrill(shell.client)
        assert self.drill.status.ladder
        self.ladder = self.drill.status.ladder
        self._height = Tween(self.timeline, self.ladder.level)

    def update(self, seconds: float) -> bool:
        moving, ladder = super().update(seconds), self.drill.status.ladder
        if not self.on_top or ladder is None or ladder is self.ladder:
            return moving
        self.ladder = ladder
        self._height.to(ladder.level, 0.6, 0.3)
        if ladder.moved == 1:
            self.shell.sound("win")
        return True

    def handle(self, event: Event) -> Route | None:
        if pressed(event, *ENTER, pygame.K_SPACE):
            self._start()
        return super().handle(event)

    def removed(self) -> None:
        self.drill.close()

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        tag(canvas, read(self.ladder.terms), (bar.right - 24, bar.centery), theme.BAR_WELL, theme.CREAM, RIGHT)

    def fill(self, canvas: Canvas) -> None:
        ladder = self.ladder
        self._draw_ladder(canvas)
        self._draw_coach(canvas)
        _draw_trend(canvas, ladder)
        label = _("Go on") if ladder.answered else _("Start level {level}", level=ladder.level)
        button(canvas, "start", label, _START, self._start)

    def _start(self, rung: Rung | None = None) -> None:
        self.drill.start(rung.topic if rung else None)
        QuizTable(self.shell, self.drill).show()

    def _draw_ladder(self, canvas: Canvas) -> None:
        ladder, count = self.ladder, len(self.ladder.rungs)
        title = _("Level {level} of {levels}", level=ladder.level, levels=count)
        canvas.plate(sheet := board(canvas, _LADDER, theme.GREEN_TILE, title, _("Right in your latest answers")), SHEET)
        inside = sheet.inflate(-20, -20)
        height = (inside.height + _GAP) / count - _GAP
        rows, middle = FRect(inside.left + _RAILS, inside.top, inside.width - _RAILS, 0), inside.left + _RAILS / 2 - 4
        for x in (middle - 40, middle + 40):
            canvas.plate(box_at(x, inside.centery, 14, inside.height), _WOOD)
        for row, (level, rung) in grid(rows, reversed(list(enumerate(ladder.rungs, 1))), 1, height, (0, _GAP)):
            canvas.plate(box_at(middle, row.bottom - 6, 104, 14), _WOOD)
            self._draw_rung(canvas, row, level, rung)
        y = inside.bottom - height / 2 - (self._height.value - 1) * (height + _GAP) - 8
        portrait(canvas, self.shell.settings.face.guise, (middle, y), 80)

    def _draw_rung(self, canvas: Canvas, row: FRect, level: int, rung: Rung) -> None:
        here, y = level == self.ladder.level, row.centery
        canvas.plate(row, theme.LIT_ROW if here else theme.ROW)
        finish = theme.RED_PILL if here else _CLIMBED if level < self.ladder.level else _AHEAD
        canvas.plate(disc := box_at(row.left + 38, y, 48, 48), finish)
        canvas.text(str(level), Style(28, "#FFFFFF", True), disc.center)
        name = Style(30, theme.INK if level <= self.ladder.level else theme.FADED_INK, True)
        canvas.text(read(rung.name), name, (row.left + 76, y), LEFT, 230 if rung.topic else 280)
        if not rung.topic:
            last = level == len(self.ladder.rungs)
            note = _("Faster, and seen only once") if last else _("Any question, unannounced")
            canvas.text(note, theme.NOTE.but(size=22), (row.right - 18, y), RIGHT, 350)
            return
        if rung.asked:
            share = rung.right / rung.asked
            fill = theme.GREEN_BAR if share >= 0.8 else theme.ORANGE_BAR
            progress_bar(canvas, FRect(row.left + 318, y - 11, 160, 22), share, fill=fill)
            canvas.text(f"{rung.right}/{rung.asked}", theme.BODY, (row.left + 530, y), room=92)
        else:
            canvas.text(_("Not tried yet"), theme.NOTE.but(size=22), (row.left + 318, y), LEFT, 250)
        practise = partial(self._start, rung)
        chip(canvas, f"practise:{rung.topic}", _("Practise"), box_at(row.right - 80, y, 136, 52), practise)

    def _draw_coach(self, canvas: Canvas) -> None:
        marks = self.drill.status.marks if self.drill.status.ladder else ()
        framed_sheet(canvas, _COACH, theme.ORANGE_TILE)
        mood = {1: "happy", -1: "think"}.get(self.ladder.moved or 0, "idle")
        canvas.sprite(f"mascots/{COACH}-{mood}", 190, (_COACH.left + 104, _COACH.centery))
        words = FRect(_COACH.left + 204, _COACH.top + 18, _COACH.width - 230, _COACH.height - 36 - 58 * bool(marks))
        draw_marked(canvas, read(self.ladder.word), Style(32, theme.INK, True), words)
        if marks:
            draw_marks(canvas, marks, len(marks), (words.left + 128, words.bottom + 26))


def _draw_trend(canvas: Canvas, ladder: Ladder) -> None:
    """The level after each round, with that round's right answers under it."""
    rounds = _(Plural("{count} round in all", "{count} rounds in all"), count=ladder.rounds) if ladder.rounds else ""
    canvas.plate(sheet := board(canvas, _TREND, theme.BLUE_TILE, _("Your progress"), rounds), SHEET)
    if not ladder.trend:
        note = _("Finish a round of the ladder, and your progress shows here.")
        canvas.block(note, theme.NOTE.but(size=24), sheet.center, sheet.width - 80, (0.5, 0.5))
        return
    plot, top = FRect(sheet.left + 128, sheet.top + 24, sheet.width - 156, sheet.height - 92), len(ladder.rungs)

    def down(level: int) -> float:
        return plot.height * (top - level) / (top - 1)

    for level in range(1, top + 1):
        canvas.plate(FRect(plot.left - 10, plot.top + down(level), plot.width + 20, 1.5), theme.HAIRLINE)
    for level in (1, top // 2, top):
        canvas.text(_("Level {level}", level=level), theme.NOTE, (sheet.left + 14, plot.top + down(level)), LEFT, 100)
    canvas.text(_("Correct"), theme.NOTE, (sheet.left + 14, sheet.bottom - 26), LEFT, 96)
    step = plot.width / max(5, len(ladder.trend) - 1)
    points = [(place * step, down(each.level)) for place, each in enumerate(ladder.trend)]
    paint = 'stroke="#E0641E" stroke-width="4"'
    dots = "".join(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="7" fill="#FFFFFF" {paint}/>' for x, y in points)
    line = f'<polyline points="{listed(points)}" fill="none" stroke-linejoin="round" {paint}/>'
    canvas.draw(Drawing(plot.width, plot.height, line + dots, 12), plot.center)
    for (x, _y), each in zip(points, ladder.trend, strict=True):
        canvas.text(str(each.right), theme.BODY, (plot.left + x, sheet.bottom - 26))
