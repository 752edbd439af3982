"""The league's screen. It announces each fixture that is decided while it is open, and then the season's end."""

from functools import partial

from pygame import Event, FRect

from game.profile.league_page import league_page
from game.rules.errors import N_
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.page import FramedPage, purse_in
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.screens.league import fixture
from game.ui.screens.league.ceremony import Ceremony
from game.ui.screens.league.explanation import LeagueRules
from game.ui.screens.league.parts import draw_place
from game.ui.screens.league.result import FixtureSheet
from game.ui.screens.league.shelf import Shelf
from game.ui.screens.league.standings import draw_standings
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable, wood_button
from game.ui.widgets.panels import draw_purse

_TABLE, _FIXTURE, _SHELF = FRect(32, 96, 830, 776), FRect(888, 96, 680, 536), FRect(888, 650, 680, 230)
_PIP, _PIPS_APART = 42, 56
_TO_COME = Finish(("#52281F", "#2A1216"), border="#8A5A3A")
_NOW = Finish(("#FF6A58", "#C81E2A"), border="#FFE9B0", border_width=2.5, halo="#FFD84A")


class LeagueScene(FramedPage):
    heading = N_("League")
    first_focus = "play"

    def __init__(self, shell: Shell, play: bool = False) -> None:
        super().__init__(shell)
        self._profile, self._shelf, self._straight_on = shell.client.profile, Shelf(), play
        self._load()
        self._announced, self._celebrated = (self.page.season, len(self.page.results)), 0

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if not self.on_top:
            return moving
        if changed := self._loaded != self._profile.career.changes:
            self._load()
        page = self.page
        if page.results and (decided := (page.season, len(page.results))) > self._announced:
            self._announced = decided
            self.shell.sound("win" if page.results[-1].contestants[0].place == 1 else "coins")
            FixtureSheet(self.shell, page.results[-1]).show()
        elif page.ending and self._celebrated != page.season:
            self._celebrated = page.season
            Ceremony(self.shell, page, page.ending, self._begin).show()
        return moving or changed

    def arrived(self) -> routes.Route | None:
        straight_on, self._straight_on = self._straight_on, False
        return self._play() if straight_on else None

    def handle(self, event: Event) -> routes.Route | None:
        return self._play() if pressed(event, *ENTER) else super().handle(event)

    def fill(self, canvas: Canvas) -> None:
        page, me = self.page, self.shell.settings.face
        draw_standings(canvas, _TABLE, page, me)
        if page.next:
            fixture.draw_next(canvas, _FIXTURE, page, page.next, me, self._play)
        elif page.ending:
            fixture.draw_ended(canvas, _FIXTURE, page.ending, me, self._begin)
        else:
            fixture.draw_waiting(canvas, _FIXTURE, me)
        self._shelf.draw(canvas, _SHELF, page)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        draw_purse(canvas, purse := purse_in(bar), self._coins)
        explain = FRect(purse.left - 246, bar.centery - 26, 230, 52)
        wood_button(canvas, "format", _("League format"), explain, self._explain, "bulb")
        self._draw_rounds(canvas, box_at((300 + explain.left) / 2, bar.centery, 660, 56))

    def _draw_rounds(self, canvas: Canvas, box: FRect) -> None:
        """A round that has been played shows the player's place, and opens its score sheet."""
        page = self.page
        canvas.plate(box, theme.BAR_WELL)
        first = box.right - 36 - (page.rounds - 1) * _PIPS_APART
        canvas.text(_("Rounds"), theme.LIGHT.but(size=25), (box.left + 28, box.centery), LEFT, first - box.left - 60)
        canvas.plate(FRect(first, box.centery - 1.5, (page.rounds - 1) * _PIPS_APART, 3), theme.BRASS_RULE)
        for round_ in range(page.rounds):
            pip = box_at(first + round_ * _PIPS_APART, box.centery, _PIP, _PIP)
            if round_ < len(page.results):
                pip = pressable(canvas, f"round:{round_ + 1}", pip, partial(self._look_back, round_))
                draw_place(canvas, page.results[round_].contestants[0].place, pip.center, _PIP)
            else:
                now = page.next is not None and page.next.round == round_ + 1
                canvas.plate(pip, _NOW if now else _TO_COME)
                canvas.text(str(round_ + 1), Style(23, "#FFFFFF" if now else "#D8B890", now), pip.center)

    def _load(self) -> None:
        self._profile.league.catch_up()
        self._loaded = self._profile.career.changes
        self.page, self._coins = league_page(self._profile), self._profile.career.wallet().coins

    def _play(self) -> routes.Route | None:
        """Before the very first fixture, it says why the rivals are not at the table."""
        if not self.page.next:
            return None
        table = routes.ContestTable("league", self.page.next.key)
        if self.page.begun:
            return table
        heading, text = read(self.page.rules[0].heading), "\n".join(read(rule.text) for rule in self.page.rules[:2])
        Question(self.shell, heading, text, _("Start"), lambda: table, mood="happy").show()
        return None

    def _begin(self) -> None:
        self._profile.league.begin(self.page.season + 1)

    def _explain(self) -> None:
        LeagueRules(self.shell, self.page).show()

    def _look_back(self, round_: int) -> None:
        FixtureSheet(self.shell, self.page.results[round_]).show()
