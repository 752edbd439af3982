"""The sheet beside the podium: a row for each person, the curves, and who owes whom."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.routes import Click
from game.ui.widgets.buttons import pressable
from game.ui.widgets.charts import Curve, draw_curves
from game.ui.widgets.panels import medal, portrait
from game.ui.widgets.scroller import Scroller

PANEL = FRect(716, 72, 862, 732)
HEAD, ROW, DEBT_ROW, BOTS_NOTE = 44, 45, 52, 28
_NAMES, _FIGURE, _WIDEST_HEAD = 272, 110, 61


class Row(NamedTuple):
    """`figure` is what it is ranked by, and is coloured by `sign`. A `rank` of 0 is no place."""

    rank: int
    name: str
    mascot: str
    counts: Sequence[int | str]
    figure: str
    sign: float
    lit: bool = False
    click: Click | None = None


class Debt(NamedTuple):
    payer: Row
    payee: Row
    points: int


def draw_rows(canvas: Canvas, box: FRect, heads: Sequence[str], rows: Sequence[Row], scroller: Scroller) -> None:
    """`heads` names the counts, and then the figure."""
    note, (names, counts, figure) = theme.NOTE.but(size=18), _columns(canvas, box.width, heads, rows)
    for head, (middle, width) in zip(heads[:-1], counts, strict=True):
        canvas.text(head, note, (box.left + middle, box.top + HEAD / 2), room=width - canvas.sized(4, 14))
    canvas.text(heads[-1], note, (box.right - 20, box.top + HEAD / 2), RIGHT, figure - canvas.sized(20, 30))
    with scroller.inside(canvas, FRect(box.left, box.top + HEAD, box.width, box.height - HEAD), len(rows) * ROW):
        for place, row in enumerate(rows):
            line = FRect(box.left, box.top + HEAD + place * ROW + 1, box.width, ROW - 4)
            line = pressable(canvas, f"row:{place}", line, row.click)
            canvas.plate(line, theme.LIT_ROW if row.lit else theme.ROW)
            if row.rank:
                medal(canvas, row.rank, (line.left + 34, line.centery), 32)
            portrait(canvas, row.mascot, (line.left + 84, line.centery), 38)
            canvas.text(row.name, theme.BODY, (line.left + 112, line.centery), LEFT, names - 112)
            for count, (middle, width) in zip(row.counts, counts, strict=True):
                style = theme.BODY.but(size=22, colour=None if count else "#C4AC88")
                canvas.text(str(count), style, (line.left + middle, line.centery), room=width - 8)
            at = (line.right - 20, line.centery)
            canvas.text(row.figure, theme.points_style(row.sign, 28), at, RIGHT, figure - 20)


def _columns(
    canvas: Canvas, across: float, heads: Sequence[str], rows: Sequence[Row]
) -> tuple[float, list[tuple[float, float]], float]:
    """The names' width, each count's middle and width, and the figure's width. Names give way before numbers do."""
    small = theme.BODY.but(size=18)
    figure = max([_FIGURE, *(canvas.width_of(row.figure, theme.points_style(0, 24)) + 26 for row in rows)])
    needs = [min(_WIDEST_HEAD, canvas.width_of(head, small) + 4) for head in heads[:-1]]
    for row in rows:
        needs = [max(need, canvas.width_of(str(n), small) + 10) for need, n in zip(needs, row.counts, strict=True)]
    names = min(_NAMES, across - figure - sum(needs))
    widths = [need + (across - names - figure - sum(needs)) / len(needs) for need in needs]
    middles = (names + right - width / 2 for right, width in zip(accumulate(widths), widths, strict=True))
    return names, list(zip(middles, widths, strict=True)), figure


def draw_chart(canvas: Canvas, box: FRect, note: str, curves: Sequence[Curve], unit: str, first: int = 1) -> None:
    canvas.plate(box, theme.ROW)
    width = canvas.text(_("Running totals"), Style(22, theme.INK, True), (box.left + 18, box.top + 24), LEFT)
    canvas.text(note, theme.NOTE.but(size=18), (box.left + 32 + width, box.top + 25), LEFT, box.width - width - 50)
    draw_curves(canvas, FRect(box.left + 4, box.top + 46, box.width - 8, box.height - 54), curves, unit, first)


def draw_bots_note(canvas: Canvas, box: FRect) -> None:
    """Without it, somebody who is down on the night could not see why they are owed."""
    note = _("Points won from or lost to bots are left out")
    canvas.text(note, theme.BODY.but(size=20), (box.left + 4, box.centery), LEFT, box.width - 8)


def debts_across(large_print: bool) -> int:
    return 1 if large_print else 2


def draw_debts(canvas: Canvas, box: FRect, debts: Sequence[Debt], scroller: Scroller) -> None:
    canvas.plate(label := FRect(box.left, box.top, 112, box.height - 4), theme.RED_LABEL)
    canvas.text(_("Who owes"), Style(24, "#FFFFFF", True), (label.centerx, label.centery - 14), room=104)
    canvas.text(_("points only"), theme.LIGHT.but(size=18), (label.centerx, label.centery + 18), room=108)
    page = FRect(label.right + 8, box.top, box.right - label.right - 8, box.height)
    across = debts_across(canvas.large_print)
    if not debts:
        canvas.text(_("Nobody owes anything"), theme.NOTE.but(size=24), page.center)
    with scroller.inside(canvas, page, -(-len(debts) // across) * DEBT_ROW):
        for line, debt in grid(page, debts, across, DEBT_ROW - 5, (6, 5)):
            canvas.plate(line, theme.ROW)
            canvas.plate(arrow := box_at(*line.center, *canvas.sized((96, 32), (170, 38))), theme.LIT_CHIP)
            canvas.text(f"{debt.points:,} →", theme.BODY.but(size=20), arrow.center, room=arrow.width - 12)
            for left, row in ((line.left + 4, debt.payer), (arrow.right + 4, debt.payee)):
                portrait(canvas, row.mascot, (left + 16, line.centery), 32)
                at = (left + 35, line.centery)
                canvas.text(row.name, theme.BODY.but(size=20), at, LEFT, arrow.left - line.left - 42)
