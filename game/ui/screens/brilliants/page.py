"""妙手集: the player's 妙手, each of which opens in the replay, beside their flawless deals."""

from functools import partial

from pygame import FRect

from game.profile.brilliants import Exhibit
from game.rules.errors import N_
from game.ui import routes
from game.ui.dialogs.page import CareerPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.screens.brilliants.exhibit import draw_exhibit
from game.ui.shell import Shell
from game.ui.widgets.badges import RANK_TITLE, draw_cloth
from game.ui.widgets.buttons import button, round_button
from game.ui.widgets.framed import SHEET, board, heading_on
from game.ui.widgets.merits import draw_merits
from game.ui.widgets.stamp import draw_stamp

_BANNER, _ALBUM = FRect(40, 100, 372, 770), FRect(448, 92, 1128, 786)
_ACROSS, _DOWN, _GAP = 2, 3, 10
_WELL = Finish(("#2A080E/0.55",), 16)
_VACANT = Finish(("#FFF6E0/0.22",), 18)


class BrilliantsPage(CareerPage):
    heading = N_("Brilliant plays")
    first_focus = "brilliant:"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._coaching = shell.client.profile.coaching
        self._turn_to(0)

    def refresh(self) -> bool:
        if changed := self._loaded != self._coaching.changes:
            self._turn_to(self.found.page)
        return changed

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        if self.reviewing:
            self.draw_backlog(canvas, box_at(bar.centerx, bar.centery, 560, 44))

    def fill(self, canvas: Canvas) -> None:
        self._draw_banner(canvas, _BANNER)
        found = self.found
        title = _("Click one to see it in the replay") if found.exhibits else _("Your first is still to come")
        inside = board(canvas, _ALBUM, theme.ORANGE_TILE, title, icon="replay" if found.exhibits else "bulb")
        if not found.honours.brilliants:
            self._draw_none(canvas, inside)
            return
        height, vacant = (inside.height + _GAP) / _DOWN - _GAP, [None] * (_ACROSS * _DOWN - len(found.exhibits))
        for cell, exhibit in grid(inside, [*found.exhibits, *vacant], _ACROSS, height, (_GAP, _GAP)):
            if exhibit:
                draw_exhibit(canvas, cell, exhibit, partial(_replay, exhibit))
            else:
                canvas.plate(cell, _VACANT)
                draw_stamp(canvas, cell.center, 130, alpha=0.22)
        if found.pages > 1:
            self._draw_pager(canvas, box_at(_ALBUM.right - 150, _ALBUM.top + 30, 250, 44))

    def _turn_to(self, page: int) -> None:
        self._loaded, self.found = self._coaching.changes, self._coaching.collection(page, _ACROSS * _DOWN)

    def _draw_banner(self, canvas: Canvas, box: FRect) -> None:
        earned, heart = self.found.honours, (box.centerx, box.top + 134)
        draw_cloth(canvas, box, bool(earned.brilliants))
        canvas.draw(Glow(130, "#FFC060", 0.45), heart)
        draw_stamp(canvas, heart, 220)
        canvas.text(f"× {len(earned.brilliants):,}", RANK_TITLE.but(size=60), (box.centerx, box.top + 286))
        text = _("The best play, where the obvious one was a mistake.")
        canvas.block(text, theme.LIGHT.but(size=21), (box.centerx, box.top + 384), box.width - 64, CENTRE)
        canvas.plate(well := FRect(box.left + 20, box.top + 452, box.width - 40, 236), _WELL)
        figures = Style(30, theme.GOLD, True)
        draw_merits(canvas, well.inflate(-22, -12), earned, self.found.best, theme.LIGHT, figures)

    def _draw_pager(self, canvas: Canvas, box: FRect) -> None:
        page, pages = self.found.page, self.found.pages
        canvas.text(f"{page + 1} / {pages}", heading_on(theme.ORANGE_TILE, 24), box.center, room=box.width - 100)
        for side, x, other in (("previous", box.left + 22, page - 1), ("next", box.right - 22, page + 1)):
            if other in range(pages):
                round_button(canvas, side, side, (x, box.centery), partial(self._turn_to, other), size=44)

    def _draw_none(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, SHEET)
        canvas.sprite(f"mascots/{self.shell.settings.face.guise}-think", 300, (box.centerx, box.top + 220))
        text = _("Find a hard best play without a hint, and the coach stamps it and keeps it here.")
        canvas.block(text, theme.NOTE.but(size=28), (box.centerx, box.top + 450), box.width - 200, CENTRE)
        button(canvas, "play", _("Play a deal"), box_at(box.centerx, box.bottom - 130, 320, 76), routes.QuickDeal)


def _replay(exhibit: Exhibit) -> routes.Route:
    played = exhibit.played
    return routes.Replay(played.record, played.seat, played.mascots, exhibit.number)
