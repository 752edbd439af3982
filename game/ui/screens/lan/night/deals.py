"""The night's deals, to replay. Under 复式赛 each round shows what every holder made of the same hand."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.client.session.session import Session
from game.protocol.night import DealLine, NightState
from game.rules.errors import N_
from game.text.statement import signed
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.framed import HEADER, SHEET, board
from game.ui.widgets.panels import portrait

_PAGE = FRect(24, 78, 1540, 816)
_LABEL, _HANDS, _LINE, _GAP, _FRAME = 130, 84, 58, 20, HEADER + 26
_TILES = (theme.VIOLET_TILE, theme.ORANGE_TILE, theme.BLUE_TILE, theme.GREEN_TILE)


class NightDeals(FramedPage):
    """The newest round is at the top. A click on a player replays the deal from their seat."""

    heading = N_("Replays")

    def __init__(self, shell: Shell, session: Session, night: NightState) -> None:
        super().__init__(shell)
        self._deals, self._night = session.deals, night
        newest_first = sorted(night.deals, key=lambda line: (-line.round, line.table))
        self._rounds = [list(lines) for _round, lines in groupby(newest_first, key=lambda line: line.round)]

    def fill(self, canvas: Canvas) -> None:
        heights = [_FRAME + _HANDS * bool(lines[0].edges) + _LINE * len(lines) for lines in self._rounds]
        with self.scroller.inside(canvas, _PAGE, sum(heights) + _GAP * (len(heights) + 1)):
            y = _PAGE.top + _GAP
            for lines, height in zip(self._rounds, heights, strict=True):
                if canvas.shows(area := FRect(_PAGE.left + 16, y, _PAGE.width - 32, height)):
                    tile, title = _TILES[lines[0].round % len(_TILES)], _("Deal {number}", number=lines[0].round)
                    canvas.plate(sheet := board(canvas, area, tile, title, icon="replay"), SHEET)
                    self._draw_round(canvas, sheet.inflate(-12, -8), lines)
                y += height + _GAP

    def _draw_round(self, canvas: Canvas, box: FRect, lines: list[DealLine]) -> None:
        first, step = lines[0], (box.width - _LABEL) / len(lines[0].members)
        if first.edges and (deal := self._deals.get(first.number)):
            for seat, hand in enumerate(deal.record.deal.dealt):
                left = (box.left + _LABEL + seat * step + 6, box.top + _HANDS / 2 + 2)
                card_row(canvas, high_first(hand), left, 52, (step - 72) / (len(hand) - 1))
        for place, line in enumerate(lines):
            y = box.bottom - (len(lines) - place) * _LINE
            table = _("Table {number}", number=line.table + 1)
            canvas.text(table, theme.NOTE.but(size=22), (box.left + _LABEL / 2, y + _LINE / 2 - 3))
            step = (box.width - _LABEL) / len(line.members)
            for seat in range(len(line.members)):
                self._draw_seat(canvas, FRect(box.left + _LABEL + seat * step, y, step - 6, _LINE - 6), line, seat)

    def _draw_seat(self, canvas: Canvas, box: FRect, line: DealLine, seat: int) -> None:
        person, points = self._night.standing(line.members[seat]), line.points[seat]
        replay = partial(self._replay, line.number, seat) if line.number in self._deals else None
        box = pressable(canvas, f"deal:{line.number}:{seat}", box, replay)
        canvas.plate(box, theme.LIT_ROW if seat == line.winner else theme.ROW)
        portrait(canvas, person.guise, (box.left + 30, box.centery), 42)
        canvas.text(player_name(_, person), theme.BODY, (box.left + 60, box.centery), LEFT, box.width - 200)
        canvas.text(signed(points), theme.points_style(points, 26), (box.right - 52, box.centery), RIGHT, 84)
        if replay:
            canvas.plate(button := FRect(box.right - 44, box.centery - 18, 36, 36), theme.WOOD_BUTTON)
            canvas.sprite("icons/replay", 22, button.center)

    def _replay(self, number: int, seat: int) -> routes.Route:
        deal = self._deals[number]
        return routes.Replay(deal.record, seat, [player.guise for player in deal.players])
