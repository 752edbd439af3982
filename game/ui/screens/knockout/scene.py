"""The mountain, with the prizes on its left and what to do next on its right."""

from functools import partial

from pygame import FRect

from game.profile.knockout_page import act_on, knockout_page
from game.protocol.bracket import Bracket
from game.protocol.knockout import (
    EnterKnockout,
    KnockoutAction,
    KnockoutRun,
    KnockoutTier,
    RoundEnd,
    SawRounds,
    Withdraw,
)
from game.protocol.values import Level
from game.rules.errors import N_
from game.ui import routes
from game.ui.dialogs.dialog import Message, Question
from game.ui.dialogs.page import RewardsPage, purse_in
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.screens.knockout import boards
from game.ui.screens.knockout.ceremony import Ceremony
from game.ui.screens.knockout.dialogs import Format, RoundResult, TableScores
from game.ui.shell import Shell
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.mountain import draw_mountain


class KnockoutScene(RewardsPage):
    """A knockout that ends while this is open stays in view, until the player asks for another."""

    heading = N_("Knockout")
    first_focus = "go"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._loaded: object = None
        self._looking_back = False
        self._load()
        self._level = self.page.suggested

    @property
    def run(self) -> KnockoutRun | None:
        """The one on the mountain. Without one, the player is choosing which to enter."""
        return self.page.run if self._looking_back else None

    @property
    def tier(self) -> KnockoutTier:
        level = self.run.level if self.run else self._level
        return next(tier for tier in self.page.tiers if tier.level == level)

    @property
    def bracket(self) -> Bracket:
        return self.run.bracket if self.run else self.tier.field

    def music(self) -> str:
        return "summit"

    def refresh(self) -> bool:
        changed = any([super().refresh(), self._load()])
        if (run := self.run) and (news := run.news):
            seen = partial(self._take_in, run.id, news)
            if news.outcome == "champion":
                Ceremony(self.shell, news, read(self.tier.title), seen).show()
            else:
                RoundResult(self.shell, news, seen).show()
        return changed

    def draw_behind(self, canvas: Canvas) -> None:
        canvas.still(draw_mountain, self.bracket, self._show_table if self.run else None)

    def fill(self, canvas: Canvas) -> None:
        run, tier = self.run, self.tier
        boards.draw_prizes(canvas, tier, run.won if run else 0)
        if run is None:
            last = self._look_back if self.page.run else None
            boards.draw_entry(canvas, self.page.tiers, tier, self._choose, self._enter, last)
        elif run.ended:
            boards.draw_ending(canvas, run, self._choose_again if run.closed else None)
        else:
            boards.draw_round(canvas, run, self._sit_down if run.table else None, self._ask_to_withdraw)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        rules = box_at(purse_in(bar).left - 102, bar.centery, 176, 52)
        wood_button(canvas, "rules", _("The format"), rules, self._explain, "bulb")
        text, style = read(self.run.headline if self.run else self.page.headline), theme.LIGHT.but(size=24)
        room = 2 * (rules.left - bar.centerx) - 24
        canvas.plate(box_at(*bar.center, min(room, round(canvas.width_of(text, style)) + 64), 48), theme.PLAQUE)
        canvas.text(text, style, bar.center, room=room - 32)

    def _load(self) -> bool:
        wanted = (self.shell.client.career.changes, self.shell.settings.face)
        if self._loaded == wanted:
            return False
        self._loaded, self.page = wanted, knockout_page(self.shell.client.profile, self.shell.settings.face)
        self._looking_back |= bool(self.page.run and not self.page.run.closed)
        return True

    def _act(self, action: KnockoutAction) -> None:
        act_on(self.shell.client.profile, action)
        self._load()

    def _take_in(self, run_id: str, news: RoundEnd) -> None:
        self._act(SawRounds(run_id, news.rounds))
        self.shell.fly_coins(news.coins)

    def _choose(self, level: Level) -> None:
        self._level = level

    def _choose_again(self) -> None:
        self._looking_back, self._level = False, self.page.suggested

    def _look_back(self) -> None:
        self._looking_back = True

    def _enter(self) -> None:
        self._act(EnterKnockout(self._level))
        if self.run:
            self.shell.sound("deal")
        elif shortfall := self.tier.shortfall:
            Message(self.shell, _("Nearly there"), read(shortfall)).show()

    def _sit_down(self) -> routes.Route | None:
        return routes.ContestTable("knockout", self.run.table) if self.run and self.run.table else None

    def _ask_to_withdraw(self) -> None:
        if run := self.run:
            text = _("The entry is not returned, though you keep your prizes. For a rest, just go back: it will wait.")
            Question(
                self.shell,
                _("Give up this knockout?"),
                text,
                _("Withdraw"),
                lambda: self._act(Withdraw(run.id)),
                mood="sad",
            ).show()

    def _explain(self) -> None:
        Format(self.shell, self.page.rules).show()

    def _show_table(self, round_number: int, place: int) -> None:
        TableScores(self.shell, self.bracket, round_number, place).show()
