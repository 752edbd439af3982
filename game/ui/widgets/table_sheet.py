"""The score sheet of one of a knockout's tables: a row for each seat, and a column for each deal."""

from pygame import FRect

from game.protocol.bracket import BracketSeat, BracketTable
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _, read
from game.ui.widgets.panels import portrait

_HEAD, _ROW, _TIE = 40, 76, 44
_NAMES, _TOTAL, _WINS = 290, 120, 84


def sheet_height(table: BracketTable) -> float:
    return _HEAD + _ROW * len(table.seats) + _TIE * bool(table.tie)


def draw_sheet(canvas: Canvas, box: FRect, table: BracketTable) -> None:
    """The winner is first, and then whoever has more points."""
    seats = [(seat, number == table.winner) for number, seat in enumerate(table.seats) if seat]
    seats.sort(key=lambda each: (each[1], not each[0].withdrawn, sum(each[0].points), each[0].wins), reverse=True)
    deals = max(len(seat.points) for seat, _won in seats)
    step = (box.width - _NAMES - _TOTAL - _WINS) / max(1, deals)
    columns = [box.left + _NAMES + (deal + 0.5) * step for deal in range(deals)]
    wins_at, total_at = box.right - _TOTAL - _WINS / 2, box.right - _TOTAL / 2
    heads = [*((x, str(deal)) for deal, x in enumerate(columns, 1)), (wins_at, _("Wins")), (total_at, _("Total"))]
    for x, head in heads:
        canvas.text(head, theme.NOTE.but(size=21), (x, box.top + _HEAD / 2 - 2))
    for place, (seat, won) in enumerate(seats):
        row = FRect(box.left, box.top + _HEAD + place * _ROW, box.width, _ROW - 8)
        _draw_sitter(canvas, row, seat, won)
        if seat.withdrawn:
            canvas.text(_("Gave up"), theme.NOTE.but(size=24), ((box.left + _NAMES + box.right) / 2, row.centery))
            continue
        for x, points in zip(columns, seat.points, strict=False):
            canvas.text(signed(points), theme.points_style(points, 24), (x, row.centery), room=step - 4)
        canvas.text(str(seat.wins), theme.BODY, (wins_at, row.centery))
        total = sum(seat.points)
        canvas.text(signed(total), theme.points_style(total, 34), (total_at, row.centery), room=_TOTAL - 12)
    if table.tie:
        at = (box.centerx, box.top + sheet_height(table) - _TIE / 2 - 2)
        canvas.text(read(table.tie), theme.BODY, at, room=box.width)


def _draw_sitter(canvas: Canvas, row: FRect, seat: BracketSeat, won: bool) -> None:
    canvas.plate(row, theme.LIT_ROW if seat.mine else theme.ROW)
    portrait(canvas, seat.face.guise, (row.left + 42, row.centery), 58)
    if won:
        canvas.sprite("icons/crown", 36, (row.left + 18, row.top + 8), angle=24)
    canvas.text(player_name(_, seat.face), theme.HEADING, (row.left + 82, row.centery), LEFT, _NAMES - 86)
