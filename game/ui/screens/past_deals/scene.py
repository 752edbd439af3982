"""回放: every finished deal, newest first, with filters."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.client.deal_list import PAGE, DealList, Span
from game.profile.coaching import BACKLOG
from game.rules import Malformed
from game.rules.errors import N_
from game.text.rule_words import preset_name
from game.text.words import error_text, level_name
from game.ui import routes
from game.ui.dialogs.page import CareerPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Hit, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.screens.past_deals import deal_rows
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, chip, round_button
from game.ui.widgets.framed import HEADER, SHEET, board, draw_nothing_yet

T = TypeVar("T")

_FILTERS, _LIST = FRect(24, 92, 324, 786), FRect(366, 92, 1210, 786)
_CHIP, _GAP, _HEADING = 36, 4, 34
_PAGE_TURN = 0.25
"""In seconds. One swipe of a trackpad is dozens of notches."""
_ON_BLUE = Style(22, "#FFFFFF", True, theme.BLUE_TILE.lip)


class PastDeals(CareerPage):
    heading = N_("Replays")
    first_focus = "deal:"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.deals = DealList(shell.client)
        self._turns_again_at = 0.0

    def refresh(self) -> bool:
        return self.deals.poll()

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        note = _("To open a record file, drop it on the window.")
        canvas.text(note, theme.LIGHT.but(size=20, colour="#E8C89A"), (bar.right - 28, bar.centery), RIGHT)
        if self.reviewing:
            self.draw_backlog(canvas, box_at(bar.centerx - 140, bar.centery, 440, 44))

    def fill(self, canvas: Canvas) -> None:
        deals = self.deals
        if not deals.months:
            room = board(canvas, box_at(800, 480, 1150, 644), theme.BLUE_TILE, _("Your deals"))
            draw_nothing_yet(canvas, room, routes.QuickDeal)
            return
        canvas.plate(sheet := board(canvas, _FILTERS, theme.VIOLET_TILE, _("Find a deal")), SHEET)
        self._draw_filters(canvas, sheet.inflate(-24, -4))
        canvas.plate(_LIST, theme.BLUE_TILE)
        rows = FRect(_LIST.left + 12, _LIST.top + HEADER, _LIST.width - 24, PAGE * deal_rows.ROW)
        deal_rows.draw_headings(canvas, FRect(rows.left, _LIST.top + 4, rows.width, HEADER - 4), _ON_BLUE)
        canvas.hit(Hit("list", rows, wheel=self._wheel))
        if deals.lines:
            deal_rows.draw_rows(canvas, rows, deals.lines, self.shell.client.profile.reviews.left, self._open)
            foot = FRect(rows.left + 16, rows.bottom, rows.width - 32, _LIST.bottom - rows.bottom - 12)
            self._draw_pager(canvas, foot)
        else:
            self._draw_no_match(canvas, rows)

    def _wheel(self, notches: float) -> None:
        if self.timeline.now >= self._turns_again_at:
            self._turns_again_at = self.timeline.now + _PAGE_TURN
            self.deals.turn(notches < 0)

    def _draw_filters(self, canvas: Canvas, box: FRect) -> None:
        deals, wanted, top = self.deals, self.deals.filter, box.top

        def group(
            name: str, title: str, labels: Mapping[T, str], lit: T, pick: Callable[[T], None], across: int
        ) -> None:
            nonlocal top
            canvas.text(title, theme.BODY.but(size=20), (box.left + 4, top + _HEADING / 2), LEFT)
            below = FRect(box.left, top + _HEADING, box.width, 0)
            for cell, (value, label) in grid(below, labels.items(), across, _CHIP, (_GAP, _GAP)):
                chip(canvas, f"{name}:{value}", label, cell, partial(pick, value), value == lit)
                top = cell.bottom + 2

        everything: dict[str | None, str] = {None: _("All")}
        results = {None: _("All"), True: _("Wins"), False: _("Losses")}
        spans: dict[Span, str] = {
            "ever": _("All"),
            "today": _("Today"),
            "week": _("Last 7 days"),
            "month": _("By month"),
        }
        presets: dict[str | None, str] = {preset: preset_name(_, preset) for preset in deals.presets}
        levels = everything | {level: level_name(_, level) for level in deals.opponents}
        # Beside its heading, since the presets need a row each.
        every_preset = FRect(box.centerx, top + 2, box.width / 2, _CHIP)
        chip(canvas, "rules:None", _("All"), every_preset, partial(deals.narrow, preset=None), wanted.preset is None)
        top += _CHIP + _GAP + 2 - _HEADING
        group("rules", _("Rules"), presets, wanted.preset, lambda each: deals.narrow(preset=each), 1)
        across = canvas.sized(3, 2)
        group("opponents", _("Opponents"), levels, wanted.opponents, lambda each: deals.narrow(opponents=each), across)
        group("won", _("Result"), results, wanted.won, lambda each: deals.narrow(won=each), 3)
        group("span", _("Date"), spans, deals.span, deals.choose_span, 2)
        self._draw_month(canvas, FRect(box.left, top + _GAP, box.width, 42))

    def _draw_month(self, canvas: Canvas, box: FRect) -> None:
        deals = self.deals
        if deals.span != "month" or deals.filter.days is None:
            return
        month = deals.filter.days[0]
        canvas.text(_("{year}-{month:02}", year=month.year, month=month.month), theme.BODY.but(size=22), box.center)
        earlier = [each for each in deals.months if each < month]
        later = [each for each in deals.months if each > month]
        for side, x, others in (("previous", box.left + 22, earlier[-1:]), ("next", box.right - 22, later[:1])):
            for other in others:
                turn = partial(deals.choose_span, "month", other)
                round_button(canvas, f"month:{side}", side, (x, box.centery), turn, size=42)

    def _draw_pager(self, canvas: Canvas, box: FRect) -> None:
        deals, y = self.deals, box.centery
        found = _("Deals found: {deals}", deals=f"{deals.found:,}")
        width = canvas.text(found, _ON_BLUE, box.midleft, LEFT)
        note = _("Click a deal to replay it. The latest {deals} are reviewed unasked.", deals=BACKLOG)
        note = canvas.sized(note, _("Click a deal to replay it."))
        canvas.text(note, Style(20, "#EAF5FF"), (box.left + width + 24, y), LEFT, box.width - width - 310)
        if deals.pages > 1:
            canvas.text(f"{deals.page:,} / {deals.pages:,}", _ON_BLUE, (box.right - 140, y), room=160)
            for side, x, open_way in (
                ("previous", box.right - 254, deals.page > 1),
                ("next", box.right - 26, deals.page < deals.pages),
            ):
                if open_way:
                    round_button(canvas, side, side, (x, y), partial(deals.turn, side == "next"))

    def _draw_no_match(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, SHEET)
        canvas.sprite(f"mascots/{self.shell.settings.face.guise}-think", 280, (box.centerx, box.centery - 90))
        canvas.text(_("No deal fits these filters."), theme.NOTE.but(size=28), (box.centerx, box.centery + 100))
        button(canvas, "clear", _("Show all"), box_at(box.centerx, box.centery + 180, 240, 64), self.deals.clear)

    def _open(self, number: int) -> routes.Route | None:
        try:
            played = self.shell.client.career.deal(number)
        except Malformed as error:
            self.shell.toast.show(error_text(_, error))
            return None
        return routes.Replay(played.record, played.seat, played.mascots)
