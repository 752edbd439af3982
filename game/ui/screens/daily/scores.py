"""今日同牌's score sheet: each deal beside par, and under them a table of everybody who played it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.protocol.daily import DailyEntrant, DailyRanking, SameDeals
from game.text.statement import signed
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Point, box_at, columns
from game.ui.engine.language import _, read
from game.ui.engine.shapes import Finish
from game.ui.routes import Click, Route
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import card_face
from game.ui.widgets.panels import medal, portrait
from game.ui.widgets.scroller import Scroller

Compare = Callable[[int], Route | None]

DEALS_HEIGHT, ROW_STEP = 184, 56
_LABELS, _TOTAL, _GAP = 222, 86, 6
_TILE = Finish(("#FFFFFF",), 14, "#E4CC9C", 1.5, "#E4CC9C", 4)
_CROWNED = Finish(("#FFF6C8", "#FFE08E"), 14, "#F5A81C", 2, "#E8960F", 4)
_NEXT = Finish(("#F2FAFF", "#CDEBFF"), 14, "#3C9CF0", 3, "#2A66D0", 4)
_WAITING = Finish(("#F6EAD0",), 14, "#E4CC9C", 1.5)
_PLAIN, _BLANK = theme.BODY.but(colour="#7A4A2A"), theme.BODY.but(colour="#B89C74")
_NAMES_Y, _MINE_Y, _PAR_Y = 64, 102, 152


def _cells(box: FRect, count: int) -> list[FRect]:
    between = FRect(box.left + _LABELS, box.top, box.width - _LABELS - _TOTAL, box.height)
    return [cell for cell, _number in columns(between, range(count), _GAP)]


def draw_deals(canvas: Canvas, box: FRect, deals: SameDeals, play: Click | None, compare: Compare | None) -> None:
    """Without `compare` it is a picture, and takes no clicks."""
    if any(deals.crowns):
        canvas.sprite("icons/crown", 32, (box.left + 28, box.top + 40))
        canvas.text(_("Beat par"), theme.NOTE, (box.left + 58, box.top + 42), LEFT, _LABELS - 66)
    labels = (deals.mine, theme.HEADING, _MINE_Y), (deals.par, _PLAIN, _PAR_Y)
    for who, style, y in labels:
        portrait(canvas, who.face.guise, (box.left + 28, box.top + y), 46)
        canvas.text(read(who.name), style, (box.left + 58, box.top + y), LEFT, _LABELS - 64)
    for number, cell in enumerate(_cells(box, len(deals.crowns))):
        click = (
            compare and partial(compare, number) if number < deals.played else play if number == deals.played else None
        )
        _draw_deal(canvas, pressable(canvas, f"deal:{number}", cell, click), deals, number)
    x = box.right - _TOTAL / 2
    canvas.text(_("Total"), theme.NOTE, (x, box.top + _NAMES_Y), room=_TOTAL - 6)
    _draw_points(canvas, deals.mine.total, (x, box.top + _MINE_Y), _TOTAL - 6, 38)
    _draw_points(canvas, deals.par.total, (x, box.top + _PAR_Y), _TOTAL - 6)


def _draw_deal(canvas: Canvas, box: FRect, deals: SameDeals, number: int) -> None:
    played, due, x = number < deals.played, number == deals.played, box.centerx
    canvas.plate(box, _CROWNED if deals.crowns[number] else _TILE if played else _NEXT if due else _WAITING)
    for lean in (-1, 0, 1):
        at = (x + lean * 13, box.top + 27 + 2 * abs(lean))
        canvas.draw(card_face(canvas, None, 25), at, angle=-14 * lean)
    canvas.text(_("Deal {number}", number=number + 1), theme.NOTE, (x, box.top + _NAMES_Y), room=box.width - 10)
    if due:
        canvas.plate(box_at(x, box.top + _MINE_Y + 2, 40, 40), theme.GREEN_PILL)
        canvas.sprite("icons/play", 26, (x + 1, box.top + _MINE_Y + 2))
    else:
        _draw_points(canvas, deals.mine.points[number], (x, box.top + _MINE_Y), box.width - 8, 34)
    canvas.plate(box_at(x, box.top + 129, box.width - 20, 2), theme.HAIRLINE)
    _draw_points(canvas, deals.par.points[number], (x, box.top + _PAR_Y), box.width - 8, 0, "…" if played else "?")
    if deals.crowns[number]:
        canvas.sprite("icons/crown", 34, (box.right - 10, box.top + 6), angle=-18)


def _draw_points(canvas: Canvas, points: int | None, at: Point, room: float, size: float = 0, blank: str = "–") -> None:
    """With a `size`, they are in the colour of a gain or a loss."""
    if points is None:
        canvas.text(blank, _BLANK, at)
    else:
        canvas.text(signed(points), theme.points_style(points, size) if size else _PLAIN, at, room=room)


def draw_ranking(canvas: Canvas, box: FRect, ranking: DailyRanking, scroller: Scroller, compare: Compare) -> None:
    rows = len(ranking.entrants)
    with scroller.inside(canvas, box, rows * ROW_STEP):
        for place, entrant in enumerate(ranking.entrants):
            row = FRect(box.left + 2, box.top + 2 + place * ROW_STEP, box.width - 4, ROW_STEP - 5)
            if canvas.shows(row):
                _draw_entrant(canvas, row, entrant, compare)
            if canvas.shows(row) and ranking.notes:
                canvas.text(read(ranking.notes[place]), _PLAIN, (row.right - _TOTAL - 20, row.centery), RIGHT, 300)
    if all(entrant.own for entrant in ranking.entrants):
        rest = FRect(box.left, box.top + rows * ROW_STEP, box.width, box.height - rows * ROW_STEP)
        for place, mascot in enumerate(("cat-happy", "panda-idle")):
            canvas.sprite(f"mascots/{mascot}", 132, (rest.left + 72 + place * 96, rest.centery + 4))
        canvas.block(read(ranking.empty), theme.NOTE.but(size=23), (rest.left + 256, rest.centery), rest.width - 268)


def _draw_entrant(canvas: Canvas, box: FRect, entrant: DailyEntrant, compare: Compare) -> None:
    canvas.plate(box, theme.LIT_ROW if entrant.own else theme.ROW)
    if entrant.rank:
        medal(canvas, entrant.rank, (box.left + 24, box.centery), 36, theme.BODY)
    portrait(canvas, entrant.face.guise, (box.left + 66, box.centery), 42)
    room = (_LABELS if entrant.points else 340) - 94
    canvas.text(read(entrant.name), theme.BODY, (box.left + 92, box.centery), LEFT, room)
    for number, cell in enumerate(_cells(box.inflate(4, 0), len(entrant.points))):
        click = partial(compare, number) if number < entrant.replays else None
        cell = pressable(canvas, f"entrant:{entrant.holder}:{number}", cell, click)
        _draw_points(canvas, entrant.points[number], cell.center, cell.width, 0, "–" if entrant.own else "?")
    _draw_points(canvas, entrant.total, (box.right - _TOTAL / 2 + 2, box.centery), _TOTAL - 10, 30)
