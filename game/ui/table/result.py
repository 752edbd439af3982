"""A finished deal: the losers' cards and every line of the arithmetic."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.table import Outcome
from game.protocol.values import Face
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.table import large_result
from game.ui.table.finale import mark_of
from game.ui.table.sums import draw_sums
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.panels import portrait, tag

WIDTH, ROW, LOW_ROW = 1440, 126, 110
_CARD, _CARD_STEP = 62, 27.5


def draw_rows(
    canvas: Canvas,
    top: FRect,
    outcome: Outcome,
    players: Sequence[Face],
    me: int | None,
    totals: Sequence[int],
    sums: bool = False,
    height: float = ROW,
    bidder: int | None = None,
) -> None:
    """One row a seat, going down from `top`, the winner's first. `totals` may be empty.

    Large print shows the arithmetic only with `sums`, in place of the words.
    """
    sums_left = 284 + max(10, *map(len, outcome.hands)) * _CARD_STEP + 52
    for row in range(len(players)):
        seat = (outcome.winner + row) % len(players)
        box = FRect(top.left, top.top + row * height, top.width, height - 8)
        canvas.plate(box, theme.LIT_ROW if seat == me else theme.ROW)
        portrait(canvas, players[seat].guise, (box.left + 62, box.centery + 2), 88)
        if canvas.large_print:
            large_result.draw_row(canvas, box, outcome, seat, players[seat], bidder, sums)
            if totals:
                large_result.draw_total(canvas, box, totals[seat])
            continue
        mark = mark_of(outcome, bidder, seat)
        at = (box.left + 116, box.centery - 20 * bool(mark))
        canvas.text(player_name(_, players[seat]), theme.BODY, at, LEFT, 150)
        if mark:
            tag(canvas, mark, (box.left + 114, box.centery + 22), theme.RED_PILL, theme.CREAM, LEFT)
        if hand := outcome.hands[seat]:
            card_row(canvas, high_first(hand), (box.left + 284, box.centery), _CARD, _CARD_STEP)
        else:
            canvas.sprite("icons/crown", 70, (box.left + 320, box.centery))
            canvas.text(_("First out"), theme.GOLD_CALL.but(size=40), (box.left + 368, box.centery), LEFT)
        draw_sums(canvas, FRect(box.left + sums_left, box.top, box.width - sums_left - 180, box.height), outcome, seat)
        points, right = outcome.points[seat], box.right - 20
        at = right, box.centery - 14 * bool(totals)
        canvas.text(signed(points), theme.points_style(points, 44), at, RIGHT, 128)
        if totals:
            text = _("Total {total}", total=signed(totals[seat]))
            canvas.text(text, theme.NOTE, (right, box.centery + 30), RIGHT, 128)
