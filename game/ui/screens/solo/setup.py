"""Setting up a table against bots."""

from functools import partial

from pygame import Event, FRect

from game.career.coins import TIERS, Tier
from game.rules.errors import N_
from game.text.words import level_name
from game.ui import routes
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.rules_picker import RulesPicker, pick_deals
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, columns
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable
from game.ui.widgets.choices import switch

_TIER_ICONS = {"easy": "icons/coin", "normal": "icons/star", "master": "icons/crown"}


class SoloSetup(Dialog):
    heading = N_("Solo play")
    first_focus = "start"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picker = RulesPicker(shell, self.timeline)
        self._coins = shell.client.career.wallet().coins

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 1420, self._picker.height() + 304

    def fill(self, canvas: Canvas, box: FRect) -> None:
        settings = self.shell.settings
        area = FRect(box.left + 40, box.top + 58, box.width - 80, self._picker.height())
        self._picker.draw(canvas, area)
        for cell, tier in columns(FRect(area.left, area.bottom + 18, area.width, 96), TIERS.values(), 12):
            self._draw_tier(canvas, cell, tier)
        y, third = box.bottom - 106, (area.width - 24) / 3
        pick_deals(canvas, self.shell, FRect(area.left, y, third, 74))
        canvas.plate(cell := FRect(area.right - third, y, third, 74), theme.ROW)
        canvas.text(_("Practice, for no coins"), theme.BODY, (cell.left + 20, cell.centery), LEFT, cell.width - 130)
        flip = partial(self.shell.change, practice=not settings.practice)
        switch(canvas, "practice", (cell.right - 16, cell.centery), settings.practice, flip)
        button(canvas, "start", _("Deal"), box_at(box.centerx, y + 35, 300, 72), self._start)

    def handle(self, event: Event) -> routes.Route | None:
        return self._start() if pressed(event, *ENTER) else super().handle(event)

    def _short_for(self, tier: Tier) -> bool:
        return not self.shell.settings.practice and self._coins < tier.entry

    def _draw_tier(self, canvas: Canvas, box: FRect, tier: Tier) -> None:
        box = pressable(canvas, f"level:{tier.level}", box, partial(self.shell.change, level=tier.level))
        canvas.plate(box, theme.LIT_ROW if tier == TIERS[self.shell.settings.level] else theme.ROW)
        locked = self._short_for(tier)
        at = (box.left + 52, box.centery)
        canvas.sprite("effects/padlock" if locked else _TIER_ICONS[tier.level], 44 if locked else 58, at)
        name = _("{level} table", level=level_name(_, tier.level))
        canvas.text(name, theme.HEADING.but(size=30), (box.left + 100, box.centery - 18), LEFT)
        terms = _("Stake {stake} · needs {entry} coins", stake=tier.stake, entry=f"{tier.entry:,}")
        terms = canvas.sized(terms, _("Stake {stake} · entry {entry}", stake=tier.stake, entry=f"{tier.entry:,}"))
        style = theme.NOTE.but(size=21, colour=theme.RED if locked else None)
        canvas.text(terms, style, (box.left + 100, box.centery + 21), LEFT, box.width - 112)

    def _start(self) -> routes.Route | None:
        if self._short_for(tier := TIERS[self.shell.settings.level]):
            text = N_("That table needs {entry} coins, and you have {coins}. Choose a lower one, or practise.")
            self.shell.toast.show(_(text, entry=f"{tier.entry:,}", coins=f"{self._coins:,}"), 4)
            return None
        self.close()
        return routes.NewMatch()
