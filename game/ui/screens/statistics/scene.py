"""战绩: how well the player chooses, and how they have done by preset, by opponents and over time."""

from itertools import accumulate, pairwise

from pygame import FRect

from game.career.standing import RECENT
from game.career.summaries import Totals
from game.rules.errors import N_
from game.text.rank_words import placement_text, rank_title
from game.text.rule_words import preset_name
from game.text.statement import signed
from game.text.words import level_name
from game.ui import routes
from game.ui.dialogs.page import CareerPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.shell import Shell
from game.ui.widgets.badges import badge
from game.ui.widgets.buttons import button
from game.ui.widgets.charts import line_chart
from game.ui.widgets.choices import chips
from game.ui.widgets.framed import SHEET, board, draw_nothing_yet
from game.ui.widgets.merits import draw_merits
from game.ui.widgets.panels import progress_bar
from game.ui.widgets.stamp import draw_stamp

_PLAY, _CHART, _TABLE = FRect(24, 92, 384, 786), FRect(426, 92, 1150, 350), FRect(426, 460, 1150, 418)
_ROW, _NAMES = 46, 356
_COLUMNS = (90, 90, 148, 124, 144, 136)


def _cells(sums: Totals) -> list[str]:
    average = f"{sums.points / sums.deals:+.1f}".replace("-", "−")
    return [f"{sums.deals:,}", f"{sums.wins / sums.deals:.0%}", average, *(f"{count:,}" for count in sums[3:])]


class Statistics(CareerPage):
    heading = N_("Statistics")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._chart, self._loaded = "deal", -1
        self.refresh()
        self._count(practice=False)
        if not self.totals and shell.client.career.deals():
            self._count(practice=True)

    def refresh(self) -> bool:
        coaching = self.shell.client.profile.coaching
        if changed := self._loaded != coaching.changes:
            self._loaded, self.overview = coaching.changes, coaching.overview()
        return changed

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        kinds = {False: _("Real games"), True: _("Practice")}
        chips(canvas, "practice", box_at(bar.right - 220, bar.centery, 380, 48), kinds, [self._practice], self._count)
        if self.reviewing:
            self.draw_backlog(canvas, box_at(bar.centerx - 60, bar.centery, 560, 44))

    def fill(self, canvas: Canvas) -> None:
        canvas.plate(sheet := board(canvas, _PLAY, theme.VIOLET_TILE, _("How you play")), SHEET)
        self._draw_play(canvas, sheet.inflate(-28, 0))
        if not self.totals:
            canvas.plate(sheet := board(canvas, _CHART.union(_TABLE), theme.BLUE_TILE, _("Your deals")), SHEET)
            draw_nothing_yet(canvas, sheet, self.shell.settings.mascot)
            return
        canvas.plate(sheet := board(canvas, _CHART, theme.BLUE_TILE, _("Running total, in stakes")), SHEET)
        spans = {"deal": _("By deal"), "day": _("By day")}
        chips(canvas, "chart", box_at(_CHART.right - 160, _CHART.top + 30, 280, 40), spans, [self._chart], self._show)
        line_chart(canvas, sheet.inflate(-24, -20), self._series[self._chart])
        self._draw_table(canvas)

    def _draw_play(self, canvas: Canvas, box: FRect) -> None:
        """Practice and real games alike."""
        now, standing, x = self.overview, self.overview.standing, box.centerx
        canvas.sprite(badge(standing.rank), 130, (x, box.top + 72), alpha=1 if standing.rank else 0.45)
        rated = standing.rating and f"{_('Rating')} {standing.rating.rating:,}"
        canvas.text(rank_title(_, standing.rank), Style(28, theme.INK, True), (x, box.top + 154), room=box.width)
        line = rated or placement_text(_, standing.placed)
        canvas.text(line, Style(24, "#B0590A", True), (x, box.top + 192), room=box.width)
        progress_bar(canvas, box_at(x, box.top + 226, box.width - 20, 16), standing.share)
        rows, figures = FRect(box.left, box.top + 246, box.width, 260), Style(30, theme.RED, True)
        first = rows.move_to(height=rows.height / 5)
        canvas.sprite("icons/target", 36, (first.left + 18, first.centery))
        skill = signed(round(sum(each.skill for each in now.recent)))
        taken = canvas.text(skill, figures, first.midright, RIGHT)
        canvas.text(_("Skill"), theme.BODY, (first.left + 46, first.centery), LEFT, first.width - taken - 54)
        others = FRect(first.bottomleft, (rows.width, rows.height - first.height))
        draw_merits(canvas, others, now.honours, now.best, theme.BODY, figures)
        note = _("Skill (in stakes) and best plays: last {most} deals", most=RECENT)
        canvas.block(note, theme.NOTE, (x, rows.bottom + 44), box.width, CENTRE)
        draw_stamp(canvas, (box.left + 48, box.bottom - 64), 100)
        label = _("Collection · {kept}", kept=len(now.honours.brilliants))
        at = FRect(box.left + 100, box.bottom - 96, box.width - 100, 60)
        button(canvas, "brilliants", label, at, routes.Brilliants, theme.RED_BUTTON)

    def _draw_table(self, canvas: Canvas) -> None:
        note = _("At a stake of 10, −40 pts is −4 stakes")
        canvas.plate(inside := board(canvas, _TABLE, theme.ORANGE_TILE, _("By table"), note), SHEET)
        head = FRect(inside.left + 10, inside.top + 6, inside.width - 38, canvas.sized(56, 76))
        heads = [_("Deals"), _("Won"), _("Stakes a deal"), _("Bombs played"), _("Shut-outs"), _("Paid for all")]
        for cell, name in zip(_cells_of(head), heads, strict=True):
            canvas.block(name, theme.NOTE, cell.center, cell.width, CENTRE)
        sheet = FRect(head.left, head.bottom, head.width, inside.bottom - head.bottom - 8)
        rows = [(_("All deals"), Totals(*map(sum, zip(*self.totals.values(), strict=True))))]
        rows += [
            (f"{preset_name(_, preset)} · {level_name(_, opponents)}", sums)
            for (preset, opponents), sums in sorted(self.totals.items(), key=lambda row: -row[1].deals)
        ]
        with self.scroller.inside(canvas, sheet, len(rows) * _ROW):
            for place, (name, sums) in enumerate(rows):
                line = FRect(sheet.left, sheet.top + place * _ROW, sheet.width, _ROW - 4)
                canvas.plate(line, theme.ROW if place else theme.LIT_ROW)
                _draw_row(canvas, line, name, _cells(sums), theme.BODY.but(size=22))

    def _count(self, practice: bool) -> None:
        self.totals, by_deal, by_day = self.shell.client.career.figures(practice)
        self._practice, self._series = practice, {"deal": by_deal, "day": by_day}

    def _show(self, chart: str) -> None:
        self._chart = chart


def _draw_row(canvas: Canvas, box: FRect, name: str, cells: list[str], style: Style) -> None:
    canvas.text(name, style, (box.left + 16, box.centery), LEFT, _NAMES - 16)
    for cell, text in zip(_cells_of(box), cells, strict=True):
        canvas.text(text, style, cell.center, room=cell.width - 6)


def _cells_of(row: FRect) -> list[FRect]:
    edges = pairwise(accumulate(_COLUMNS, initial=row.left + _NAMES))
    return [FRect(left, row.top, right - left, row.height) for left, right in edges]
