"""我的段位."""

from pygame import FRect

from game.career.cosmetics import COSMETICS
from game.rules.errors import N_
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.page import GOLD_TITLE, RewardsPage, purse_in
from game.ui.dialogs.promotion import celebrate
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, STAGE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.screens.rank.banner import draw_banner
from game.ui.screens.rank.charts import draw_luck_and_skill, draw_trend
from game.ui.screens.rank.explanation import Explanation
from game.ui.screens.rank.habits import draw_habits
from game.ui.widgets.buttons import pressable, round_button, wood_button
from game.ui.widgets.figures import with_figures
from game.ui.widgets.framed import draw_tile, draw_tile_picture
from game.ui.widgets.panels import count_badge, portrait, tag
from game.ui.widgets.stamp import draw_stamp

_BANNER, _HABITS = FRect(40, 92, 352, 524), FRect(1060, 92, 516, 518)
_TREND, _LUCK = FRect(430, 92, 610, 382), FRect(430, 494, 610, 382)
_COLLECTION, _SHOP = FRect(30, 644, 372, 232), FRect(1060, 644, 516, 232)
_FIGURES = Style(20, "#E8C89A")


class RankPage(RewardsPage):
    heading = N_("My rank")

    def refresh(self) -> bool:
        celebrate(self.shell)
        return super().refresh()

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        right, y = purse_in(bar).left - 4, bar.centery
        for name, label, icon, route in (
            ("journey", _("Journey"), "map", routes.Journey),
            ("medals", _("Medals"), "medal-gold", routes.Medals),
            ("past-deals", _("Replays"), "replay", routes.PastDeals),
            ("statistics", _("Statistics"), "trophy", routes.Statistics),
        ):
            box = box_at(0, y, round(canvas.width_of(label, theme.LIGHT)) + 70, 52).move_to(right=right - 8)
            wood_button(canvas, name, label, box, route, icon)
            right = box.left
        me, left = self.shell.settings.face, 90 + canvas.width_of(self.title(), GOLD_TITLE) + 24
        portrait(canvas, me.guise, (left + 29, y), 58)
        words = FRect(left + 68, bar.top, right - left - 76, bar.height)
        line = self._totals(canvas, words.width)
        canvas.text(player_name(_, me), theme.LIGHT.but(size=24), (words.left, y - 15 * bool(line)), LEFT, words.width)
        if line:
            at = (words.left, y + 15)
            with_figures(canvas, line, _FIGURES, _FIGURES.but(colour=theme.GOLD), at, LEFT, words.width)

    def fill(self, canvas: Canvas) -> None:
        now = self.earnings.overview
        draw_banner(canvas, _BANNER, now.standing)
        draw_trend(canvas, _TREND, now.standing)
        draw_luck_and_skill(canvas, _LUCK, now.recent, now.best)
        draw_habits(canvas, _HABITS, now.habits, len(now.recent), self.shell.settings.face.guise, not now.due)
        self._draw_shop(canvas)
        round_button(canvas, "how", "bulb", (_BANNER.right - 46, _BANNER.top + 44), self._explain, size=48)
        self._draw_collection(canvas, len(now.honours.brilliants))
        if now.due:
            self._draw_book(canvas, now.due)
        beam = box_at(STAGE[0] / 2, STAGE[1] - 30, 620, 46)
        if self.reviewing:
            canvas.plate(beam.inflate(48, 10), theme.LACQUER)
            self.draw_backlog(canvas, beam.inflate(0, -4))
        elif not now.standing.rating and any(not gist.recorded for gist in now.recent):
            note = _("Your earlier deals did not record hints, so they do not count for placement.")
            tag(canvas, note, beam.center, colour=theme.CREAM)

    def _draw_collection(self, canvas: Canvas, count: int) -> None:
        box = pressable(canvas, "brilliants", _COLLECTION, routes.Brilliants)
        draw_tile(canvas, box, theme.GREEN_TILE, _("Brilliant plays"), str(count), 40)
        draw_stamp(canvas, (box.right - 92, box.bottom - 84), 140)

    def _draw_shop(self, canvas: Canvas) -> None:
        box = pressable(canvas, "shop", _SHOP, routes.Shop)
        owned = _("{owned}/{all} owned", owned=len(self.earnings.now.owned), all=len(COSMETICS))
        draw_tile(canvas, box, theme.RED_TILE, _("Shop"), owned)
        draw_tile_picture(canvas, box, f"mascots/{self.shell.settings.face.guise}-happy", 196)

    def _draw_book(self, canvas: Canvas, due: int) -> None:
        label = _("Mistake book")
        width = round(canvas.width_of(label, theme.LIGHT)) + 28
        box = FRect(_HABITS.right - 14 - width, _HABITS.top + 8, width, 40)
        wood_button(canvas, "book", label, box, routes.MistakeBook, finish=theme.GREEN_SWITCH)
        count_badge(canvas, due, (box.right - 2, box.top - 10))

    def _totals(self, canvas: Canvas, room: float) -> str:
        if not (totals := self.earnings.overview.totals).deals:
            return ""
        counts = {"deals": f"{totals.deals:,}", "share": f"{totals.wins / totals.deals:.0%}"}
        full = _("Deals {deals} · won {share} · shut-outs {shutouts}", **counts, shutouts=f"{totals.shutouts:,}")
        return full if canvas.width_of(full, _FIGURES) < room - 8 else _("Deals {deals} · won {share}", **counts)

    def _explain(self) -> None:
        Explanation(self.shell, self.earnings.overview.standing.rank).show()
