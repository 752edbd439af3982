"""A fixture's score sheet: what each of the three made of every hand."""

from pygame import Event, FRect

from game.protocol.league import Contestant, LeagueFixture
from game.text.statement import signed
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, columns
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish
from game.ui.screens.league.parts import name_of
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import coins, medal

_ROW, _HEAD = 138, 44
_DEALS_AT, _DEALS_WIDTH, _TOTAL, _GAIN = 580, 560, 1210, 1325
"""Across a row."""
_SAID = theme.NOTE.but(size=22)
_BEST = Finish(("#FFFFFF",), 14, "#F5A81C", 2.5)


class FixtureSheet(Dialog):
    extent = (1460, 690)

    def __init__(self, shell: Shell, fixture: LeagueFixture) -> None:
        super().__init__(shell)
        self.fixture = fixture
        self.frame = theme.ORANGE_TILE if fixture.contestants[0].place == 1 else theme.BLUE_TILE

    def title(self) -> str:
        return " · ".join([_("Round {number}", number=self.fixture.round), read(self.fixture.headline)])

    def handle(self, event: Event) -> None:
        if pressed(event, *ENTER):
            self.close()
        super().handle(event)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        fixture, head = self.fixture, FRect(box.left + 35, box.top + 52, box.width - 70, _HEAD)
        style = theme.NOTE.but(size=22)
        canvas.text(_("The same hand, deal by deal:"), style, (head.left + _DEALS_AT - 8, head.centery), (1, 0.5), 500)
        for cell, number in columns(_deals_in(head), range(fixture.deals)):
            canvas.text(str(number + 1), style, cell.center)
        canvas.text(_("In all"), style, (head.left + _TOTAL, head.centery), room=110)
        canvas.text(_("Pts"), style, (head.left + _GAIN, head.centery), room=110)
        for order, each in enumerate(sorted(fixture.contestants, key=lambda each: each.place)):
            self._draw_row(canvas, FRect(head.left, head.bottom + order * _ROW, head.width, _ROW - 10), each)
        canvas.text(read(fixture.line), theme.BODY.but(size=28), (box.centerx, box.bottom - 156), room=head.width)
        y = box.bottom - 76
        button(canvas, "yes", _("See the table"), box_at(box.centerx, y, 340, 72), self.close)
        prize = Style(34, "#B0590A", True)
        left = box.centerx + 230 + canvas.text(_("Prize"), theme.HEADING, (box.centerx + 220, y), LEFT)
        coins(canvas, fixture.coins, prize, (left, y))

    def _draw_row(self, canvas: Canvas, box: FRect, who: Contestant) -> None:
        canvas.plate(box, theme.ROW if who.face else theme.LIT_ROW)
        medal(canvas, who.place, (box.left + 46, box.centery + 4), 68)
        guise, mood = (who.face or self.shell.settings.face).guise, ("happy", "idle", "sad")[who.place - 1]
        canvas.draw(Sprite(f"mascots/{guise}-{mood}", 122), (box.left + 146, box.bottom - 2), (0.5, 1))
        left, room = box.left + 216, _DEALS_AT - 224
        said = canvas.paragraph_height(read(who.says), _SAID, room) if who.says else 0
        canvas.text(name_of(who.face), Style(30, theme.INK, True), (left, box.centery - said / 2), LEFT, room)
        if who.says:
            canvas.paragraph(read(who.says), _SAID, (left, box.centery - said / 2 + 20), room)
        by_deal = zip(*(each.points for each in self.fixture.contestants), strict=True)
        for cell, (points, all_three) in columns(_deals_in(box), list(zip(who.points, by_deal, strict=True))):
            if points == max(all_three) > min(all_three):
                canvas.plate(box_at(*cell.center, cell.width - 4, 54), _BEST)
            canvas.text(signed(points), theme.points_style(points, 27), cell.center, room=cell.width - 8)
        canvas.text(signed(who.total), theme.points_style(who.total, 46), (box.left + _TOTAL, box.centery), room=124)
        canvas.text(signed(who.league_points), Style(38, theme.INK, True), (box.left + _GAIN, box.centery))


def _deals_in(row: FRect) -> FRect:
    return FRect(row.left + _DEALS_AT, row.top, _DEALS_WIDTH, row.height)
