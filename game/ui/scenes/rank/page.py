"""我的段位."""

from pygame import FRect

from game.client.practice import Sitting
from game.client.profile import LiveProfile
from game.coach.claims import Code
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at
from game.ui.language import _
from game.ui.lettering import Style
from game.ui.pictures import Sprite
from game.ui.scenes.career_page import CareerPage
from game.ui.scenes.past_deals import PastDeals
from game.ui.scenes.promotion import celebrate
from game.ui.scenes.rank import shelf
from game.ui.scenes.rank.banner import draw_banner
from game.ui.scenes.rank.charts import draw_luck_and_skill, draw_trend
from game.ui.scenes.rank.explanation import Explanation
from game.ui.scenes.rank.habits import draw_habits
from game.ui.scenes.statistics import Statistics
from game.ui.scenes.table.practice import PracticeTable
from game.ui.shell import Shell
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.figures import with_figures
from game.ui.widgets.panels import coins, portrait

_BANNER, _HABITS = FRect(40, 92, 352, 524), FRect(1060, 92, 516, 518)
_TREND, _LUCK = FRect(430, 92, 610, 250), FRect(430, 360, 610, 250)


class RankPage(CareerPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.profile = LiveProfile(shell.client)

    def title(self) -> str:
        return _("My rank")

    def refresh(self) -> bool:
        celebrate(self.shell)
        return self.profile.poll()

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        me, totals, y = self.shell.settings.face, self.profile.now.totals, bar.centery
        purse = box_at(bar.right - 110, y, 178, 48)
        how = FRect(purse.left - 226, y - 26, 210, 52)
        portrait(canvas, me.mascot, (bar.centerx - 336, y), 58)
        left = bar.centerx - 296
        left += canvas.text(player_name(_, me), theme.LIGHT.but(size=26), (left, y), LEFT, 220) + 24
        if totals.deals:
            counts = {"deals": f"{totals.deals:,}", "share": f"{totals.wins / totals.deals:.0%}"}
            line = _("Deals {deals} · won {share} · shut-outs {shutouts}", **counts, shutouts=f"{totals.shutouts:,}")
            plain, lit = Style(21, "#E8C89A"), Style(21, theme.GOLD)
            with_figures(canvas, line, plain, lit, (left, y), LEFT, how.left - left - 16)
        wood_button(
            canvas,
            "how",
            _("How it works"),
            how,
            lambda: self.shell.push(Explanation(self.shell, self.profile.now.standing.rank)),
            "bulb",
        )
        canvas.plate(purse, theme.PLAQUE)
        coins(canvas, self.profile.coins, theme.COINS.but(size=28), (purse.left + 8, y), purse.width - 62)

    def draw_behind(self, canvas: Canvas) -> None:
        shelf.draw_woodwork(canvas)

    def fill(self, canvas: Canvas) -> None:
        now = self.profile.now
        draw_banner(canvas, _BANNER, now.standing)
        draw_trend(canvas, _TREND, now.standing)
        draw_luck_and_skill(canvas, _LUCK, now.recent)
        draw_habits(canvas, _HABITS, now.habits, len(now.recent), self.shell.settings.mascot, self._practise)
        shelf.draw_bays(canvas, self._bays())
        if self.reviewing:
            self.draw_backlog(canvas, box_at(*shelf.front().center, 460, 42))
        else:
            canvas.text(self._footnote(), theme.LIGHT.but(size=20), shelf.front().center)

    def _footnote(self) -> str:
        standing = self.profile.now.standing
        if standing.provisional and any(not gist.recorded for gist in self.profile.now.recent):
            return _("Your earlier deals did not record hints, so they give a provisional rating but no rank.")
        return _("Points on this page are in stakes, as if every table's stake were 1.")

    def _bays(self) -> list[shelf.Bay]:
        shell, due, deals = self.shell, self.profile.now.due, self.profile.now.totals.deals
        return [
            shelf.Bay(
                "book",
                Sprite("scenes/tile-rules", 190),
                _("Mistake book"),
                _("Puzzles due today: {due}", due=due) if due else _("Nothing is due today"),
                _("Practise"),
                (lambda: self._practise(None)) if due else None,
                theme.GREEN_BUTTON,
            ),
            shelf.Bay(
                "past-deals",
                Sprite("scenes/tile-solo", 160),
                _("Replays"),
                _("Deals kept: {deals}", deals=f"{deals:,}"),
                _("Look"),
                lambda: shell.push(PastDeals(shell)),
            ),
            shelf.Bay(
                "statistics",
                Sprite("scenes/tile-daily", 160),
                _("Statistics"),
                _("By rules and opponents"),
                _("Look"),
                lambda: shell.push(Statistics(shell)),
            ),
        ]

    def _practise(self, reason: Code | None) -> None:
        sitting = Sitting(self.shell.client, reason)
        if sitting.questions:
            self.shell.push(PracticeTable(self.shell, sitting.next()))
        else:
            self.shell.toast.show(_("This deal's record is damaged"))
