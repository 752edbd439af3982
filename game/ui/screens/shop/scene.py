"""商店."""

from functools import partial

from pygame import FRect

from game.career.cosmetics import COSMETICS, COUNTED, KINDS, Cosmetic, Deed, Kind, of_kind
from game.career.shop_terms import SHELVES, terms_of
from game.protocol.props import prop_of
from game.rules.errors import N_
from game.ui import routes
from game.ui.dialogs.page import RewardsPage, purse_in
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.screens.shop.fitting import Fitting
from game.ui.screens.shop.offer import Offer
from game.ui.screens.shop.shelves import COLOURS, draw_shelf, draw_tabs
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable, round_button
from game.ui.widgets.flourishes import LANDS, THROW_SECONDS
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import progress_bar, tag

_TABS, _SHELF, _BOOTH = FRect(24, 88, 1552, 72), FRect(24, 180, 1096, 696), FRect(1140, 180, 436, 696)
_WAYS: dict[Deed, type[routes.Route]] = {
    "stage": routes.Journey,
    "rank": routes.Rank,
    "division": routes.League,
    "cups": routes.Knockout,
    "days": routes.Daily,
}


class ShopPage(RewardsPage):
    heading = N_("Shop")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._fitting = Fitting(self.timeline)
        self._show(KINDS[0])

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        owned = _("{owned}/{all} owned", owned=len(self.earnings.now.owned), all=len(COSMETICS))
        tag(canvas, owned, (purse_in(bar).left - 14, bar.centery), anchor=(1, 0.5))
        tag(
            canvas,
            _("All is earned by play. Nothing costs money."),
            (bar.centerx - 80, bar.centery),
            colour=theme.CREAM,
        )

    def fill(self, canvas: Canvas) -> None:
        me, ware = self.shell.settings.face, self.picked
        draw_tabs(canvas, _TABS, me, ware.kind, self._show)
        canvas.still(draw_shelf, _SHELF, ware, self.earnings.now, self.earnings.chosen, me, self._pick)
        inside = board(canvas, _BOOTH, COLOURS[ware.kind], _(ware.name), _("Preview"))
        booth = FRect(inside.topleft, (inside.width, 390))
        pressable(canvas, "again", booth, partial(self._pick, ware))
        self._fitting.draw(canvas, booth, ware, me, self.earnings.decor)
        if ware.kind in ("prop", "victory") and not canvas.settings.reduced_motion:
            round_button(canvas, "replay", "replay", (booth.right - 38, booth.bottom - 38), partial(self._pick, ware))
        canvas.plate(sheet := FRect(inside.left, booth.bottom + 8, inside.width, inside.height - 398), SHEET)
        self._draw_terms(canvas, sheet.inflate(-24, -16), ware)

    def _draw_terms(self, canvas: Canvas, box: FRect, ware: Cosmetic) -> None:
        held, owned = self.earnings.now, ware.key in self.earnings.now.owned
        foot = box_at(box.centerx, box.bottom - 42, box.width - 40, 68)
        earned = ware.deed and not owned
        words = terms_of(_, ware) if earned else _(SHELVES[ware.kind][1])
        canvas.block(words, theme.BODY.but(size=23), (box.centerx, (box.top + foot.top) / 2 - 4), box.width, CENTRE)
        if owned:
            self._draw_wearing(canvas, foot, ware)
        elif ware.deed:
            label = _("Go and earn it")
            if ware.deed in COUNTED:
                label = _("Earn it: {done}/{goal}", done=held.done[ware.deed], goal=ware.goal)
            button(canvas, "earn", label, foot, _WAYS[ware.deed], theme.BLUE_BUTTON)
        elif (more := ware.price - held.coins) > 0:
            progress_bar(canvas, FRect(foot.left, foot.bottom - 22, foot.width, 22), held.coins / ware.price)
            lacking = _("{more} more to go", more=f"{more:,}")
            canvas.text(lacking, Style(27, theme.RED, True), (foot.centerx, foot.top + 18), room=foot.width)
        else:
            offer = partial(self._offer, ware)
            button(canvas, "buy", _("Buy for {price}", price=f"{ware.price:,}"), foot, offer)

    def _draw_wearing(self, canvas: Canvas, box: FRect, ware: Cosmetic) -> None:
        earnings = self.earnings
        if ware.kind == "prop":
            canvas.text(_("Owned"), Style(32, theme.GREEN, True), box.center)
        elif ware.key not in earnings.chosen:
            button(canvas, "wear", _("Put on"), box, partial(earnings.use, ware), theme.GREEN_BUTTON)
        elif ware.kind == "back" and not (ware.price or ware.deed):
            canvas.text(_("In use"), Style(32, theme.GREEN, True), box.center)
        else:
            label = _("Follow the rules again") if ware.kind == "place" else _("Take off")
            button(canvas, "take-off", label, box, partial(earnings.take_off, ware), theme.BLUE_BUTTON)

    def _show(self, kind: Kind) -> None:
        """At what is in use, or else at the first that is still to be had."""
        held, chosen = self.earnings.now, self.earnings.chosen
        self._pick(min(of_kind(kind), key=lambda each: (each.key not in chosen, each.key in held.owned)))

    def _pick(self, ware: Cosmetic) -> None:
        self.picked = ware
        self._fitting.play(ware)
        self.timeline.cancel_calls()
        if ware.kind == "prop":
            self.timeline.after(THROW_SECONDS * LANDS, partial(self.shell.sound, prop_of(ware.key).sound))

    def _offer(self, ware: Cosmetic) -> None:
        Offer(self.shell, self.earnings, ware).show()
