"""战绩: how the player has done, by preset and opponents, and over time."""

from pygame import FRect

from game.career.summaries import Totals
from game.rules.errors import N_
from game.text.rule_words import preset_name
from game.text.words import level_name
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.shell import Shell
from game.ui.widgets.charts import line_chart
from game.ui.widgets.choices import chips
from game.ui.widgets.framed import draw_nothing_yet

_ROW, _NAMES = 46, 440


def _cells(sums: Totals) -> list[str]:
    average = f"{sums.points / sums.deals:+.1f}".replace("-", "−")
    return [f"{sums.deals:,}", f"{sums.wins / sums.deals:.0%}", average, *(f"{count:,}" for count in sums[3:])]


class Statistics(Dialog):
    heading, extent = N_("Statistics"), (1400, 790)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._chart = "deal"
        self._count(practice=False)
        if not self.totals and shell.client.career.deals():
            self._count(practice=True)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        kinds = {False: _("Real games"), True: _("Practice")}
        chips(canvas, "practice", FRect(box.left + 36, box.top + 28, 380, 48), kinds, [self._practice], self._count)
        if not self.totals:
            draw_nothing_yet(canvas, box, self.shell.settings.mascot)
            return
        chart = FRect(box.left + 36, box.top + 88, box.width - 72, 300)
        canvas.plate(chart, theme.ROW)
        canvas.text(_("Points over time, in stakes"), theme.BODY, (chart.left + 24, chart.top + 32), LEFT)
        spans = {"deal": _("By deal"), "day": _("By day")}
        chips(canvas, "chart", box_at(chart.right - 150, chart.top + 32, 270, 42), spans, [self._chart], self._show)
        plot = FRect(chart.left + 10, chart.top + 62, chart.width - 30, chart.height - 68)
        line_chart(canvas, plot, self._series[self._chart])

        sheet = FRect(chart.left, chart.bottom + 52, chart.width - 10, box.bottom - chart.bottom - 80)
        heads = [_("Deals"), _("Won"), _("Stakes/deal"), _("Bombs played"), _("Shut-outs"), _("Paid for all")]
        _draw_row(canvas, FRect(sheet.left, sheet.top - _ROW, sheet.width, _ROW), "", heads, theme.NOTE.but(size=21))
        note = _("Points are in stakes: −40 at stake 10 is −4.")
        canvas.text(note, theme.NOTE, (chart.right - 310, chart.top + 32), RIGHT, 600)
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
    canvas.text(name, style, (box.left + 24, box.centery), LEFT, _NAMES - 30)
    step = (box.width - _NAMES) / len(cells)
    for column, cell in enumerate(cells):
        canvas.text(cell, style, (box.left + _NAMES + (column + 0.5) * step, box.centery), room=step - 6)
