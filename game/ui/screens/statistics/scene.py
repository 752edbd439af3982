"""战绩: how well the player chooses, and how they have done by preset, by opponents and over time."""

from pygame import FRect

from game.career.standing import RECENT
from game.rules.errors import N_
from game.text.rank_words import placement_text, rank_title
from game.text.statement import signed
from game.ui import routes
from game.ui.dialogs.page import CareerPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Glow
from game.ui.screens.statistics.totals import draw_by_table, draw_headlines
from game.ui.shell import Shell
from game.ui.widgets.badges import badge
from game.ui.widgets.buttons import button
from game.ui.widgets.charts import line_chart
from game.ui.widgets.choices import chips
from game.ui.widgets.framed import SHEET, board, draw_nothing_yet
from game.ui.widgets.merits import draw_merits
from game.ui.widgets.panels import progress_bar
from game.ui.widgets.stamp import draw_stamp

_PLAY, _HEADLINES = FRect(24, 92, 384, 786), FRect(426, 92, 1150, 120)
_CHART, _TABLE = FRect(426, 234, 1150, 290), FRect(426, 546, 1150, 332)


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
        draw_headlines(canvas, _HEADLINES, self.totals)
        if not self.totals:
            draw_nothing_yet(canvas, board(canvas, _CHART.union(_TABLE), theme.BLUE_TILE, _("Your deals")), self._play)
            return
        canvas.plate(sheet := board(canvas, _CHART, theme.BLUE_TILE, _("Running total, in stakes")), SHEET)
        spans = {"deal": _("By deal"), "day": _("By day")}
        chips(canvas, "chart", box_at(_CHART.right - 160, _CHART.top + 30, 280, 40), spans, [self._chart], self._show)
        line_chart(canvas, sheet.inflate(-24, -20), self._series[self._chart])
        draw_by_table(canvas, _TABLE, self.totals, self.scroller)

    def _draw_play(self, canvas: Canvas, box: FRect) -> None:
        """Practice and real games alike."""
        now, standing, x = self.overview, self.overview.standing, box.centerx
        canvas.draw(Glow(80, "#FFC93C", 0.5), (x, box.top + 80))
        canvas.sprite(badge(standing.rank), 130, (x, box.top + 72), alpha=1 if standing.rank else 0.6)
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

    def _play(self) -> routes.Route:
        """The figures are read once, so the page does not wait under the table."""
        self.close()
        return routes.SoloSetup() if self._practice else routes.QuickDeal()

    def _count(self, practice: bool) -> None:
        self.totals, by_deal, by_day = self.shell.client.career.figures(practice)
        self._practice, self._series = practice, {"deal": by_deal, "day": by_day}

    def _show(self, chart: str) -> None:
        self._chart = chart
