"""换玩法: the rules, the table and the opponents of a solo match. Each choice is kept as it is made."""

from functools import partial

from pygame import Event, FRect

from game.career.coins import TIERS, Tier
from game.profile.opponents import admitted, last_opponents
from game.protocol.decor import Decor
from game.protocol.values import Level
from game.rules.errors import N_, Plural
from game.text.words import table_name
from game.ui import routes
from game.ui.dialogs.page import FramedPage, purse_in
from game.ui.dialogs.rules_choice import DEAL_COUNTS, draw_rules_choice, name_of
from game.ui.engine import theme
from game.ui.engine.backdrop import Backdrop
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at, grid
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.screens.solo.opponents import draw_last_opponents, draw_regulars, draw_waiting_table
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable, wood_button
from game.ui.widgets.choices import stepper
from game.ui.widgets.decor import bare_room
from game.ui.widgets.framed import heading_on, words_on
from game.ui.widgets.panels import draw_purse
from game.ui.widgets.places import draw_choice, draw_step, draw_tick

_RULES = FRect(34, 86, 1532, 338)
_STEPS = 476
_TIERS, _REGULARS, _TABLE = FRect(34, 516, 392, 108), FRect(452, 512, 666, 368), FRect(1136, 452, 430, 420)
_LOOKS = {
    "easy": (theme.GREEN_TILE, "effects/tea-cup"),
    "normal": (theme.BLUE_TILE, "icons/money-bag"),
    "master": (theme.VIOLET_TILE, "icons/ingots"),
}


class SoloSetup(FramedPage):
    heading = N_("Solo play")
    first_focus = "start"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._coins, self._last = shell.client.career.wallet().coins, last_opponents(shell.client.career)

    @property
    def _seats(self) -> int:
        return self.shell.settings.table.rule_set.players

    @property
    def opponents(self) -> tuple[str, ...]:
        return admitted(self.shell.settings.level, self._seats, self.shell.settings.opponents)

    def draw_scenery(self, canvas: Canvas) -> None:
        Backdrop(canvas.width, canvas.height, (0, 0), (0, 0), chairs=False).draw(canvas, bare_room("teahouse"))
        canvas.dim(1)

    def fill(self, canvas: Canvas) -> None:
        settings, chosen, rules = self.shell.settings, self.opponents, self.shell.settings.table.rule_set
        draw_rules_choice(canvas, self.shell, _RULES)
        draw_step(canvas, 2, _("Pick a table"), (_TIERS.left, _STEPS))
        for cell, tier in grid(_TIERS, TIERS.values(), 1, _TIERS.height, (0, 18)):
            self._draw_tier(canvas, cell, tier)
        title = _(Plural("Pick {count} opponent", "Pick {count} opponents"), count=rules.players - 1)
        draw_step(canvas, 3, title, (_REGULARS.left, _STEPS), 300)
        if self._last:
            again = box_at(_REGULARS.right - 148, _STEPS - 2, 296, 52)
            draw_last_opponents(canvas, again, self._last[1], partial(self._seat, *self._last))
        draw_regulars(canvas, _REGULARS, settings.level, chosen, self._invite, partial(self._seat, settings.level, ()))
        terms = f"{name_of(settings.table)} · {table_name(_, settings.level)}"
        draw_waiting_table(canvas, _TABLE, Decor().place_for(rules), chosen, rules.players - 1, terms)
        deals = _(Plural("{count} deal", "{count} deals"), count=settings.deals)
        row = box_at(_TABLE.centerx, _TABLE.bottom - 128, 270, 48)
        stepper(canvas, "deals", row, DEAL_COUNTS, settings.deals, lambda new: self.shell.change(deals=new), deals)
        button(canvas, "start", _("Start"), FRect(_TABLE.left + 6, _TABLE.bottom - 92, 418, 94), self._start)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        on, purse = self.shell.settings.practice, purse_in(bar)
        draw_purse(canvas, purse, self._coins)
        width = canvas.sized(300, 350)
        box, flip = (
            box_at(purse.left - 18 - width / 2, bar.centery, width, 52),
            partial(self.shell.change, practice=not on),
        )
        icon, finish = ("check", theme.GREEN_SWITCH) if on else ("target", theme.WOOD_BUTTON)
        wood_button(canvas, "practice", _("Practice, for no coins"), box, flip, icon, finish)

    def handle(self, event: Event) -> routes.Route | None:
        return self._start() if pressed(event, *ENTER) else super().handle(event)

    def _short_for(self, tier: Tier) -> bool:
        return not self.shell.settings.practice and self._coins < tier.entry

    def _draw_tier(self, canvas: Canvas, box: FRect, tier: Tier) -> None:
        settings, (finish, picture) = self.shell.settings, _LOOKS[tier.level]
        lit = tier.level == settings.level
        seat = partial(self._seat, tier.level, settings.opponents if lit else ())
        box = pressable(canvas, f"level:{tier.level}", box, seat)
        draw_choice(canvas, box, finish, lit)
        canvas.sprite(picture, 84, (box.left + 60, box.centery))
        if self._short_for(tier):
            canvas.sprite("effects/padlock", 40, (box.left + 88, box.centery + 22))
        left, right, words = box.left + 116, box.right - 18, words_on(finish).but(size=22)
        stake, entry = _("Stake {stake}", stake=tier.stake), f"{tier.entry:,}"
        entry = canvas.sized(_("{entry} to sit", entry=entry), _("Entry {entry}", entry=entry))
        canvas.text(table_name(_, tier.level), heading_on(finish), (left, box.top + 34), LEFT, right - left)
        gold = words.but(colour="#FFF08A")
        taken = canvas.text(stake, gold, (right, box.bottom - 30), RIGHT, 104)
        canvas.text(entry, words, (left, box.bottom - 30), LEFT, right - left - taken - 14)
        if lit:
            draw_tick(canvas, (box.left + 6, box.top + 8), 42)

    def _seat(self, level: Level, opponents: tuple[str, ...]) -> None:
        self.shell.change(level=level, opponents=opponents)

    def _invite(self, key: str) -> None:
        """Or sends away one who has a seat. At a full table, the first who was asked gives way."""
        chosen, level = self.opponents, self.shell.settings.level
        wanted = [each for each in chosen if each != key] if key in chosen else [*chosen, key]
        self._seat(level, admitted(level, self._seats, wanted))

    def _start(self) -> routes.Route | None:
        if self._short_for(tier := TIERS[self.shell.settings.level]):
            text = N_("That table needs {entry} coins, and you have {coins}. Choose a lower one, or practise.")
            self.shell.toast.show(_(text, entry=f"{tier.entry:,}", coins=f"{self._coins:,}"), 4)
            return None
        self.close()
        return routes.NewMatch()
