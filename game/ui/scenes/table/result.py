"""A finished deal: the losers' cards and every line of the arithmetic."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.table import Outcome
from game.protocol.values import Face
from game.text.statement import signed
from game.text.words import player_name
from game.ui import looks, theme
from game.ui.canvas import LEFT, RIGHT, Canvas, paragraph_height
from game.ui.language import _, read
from game.ui.lettering import Style, wrapped
from game.ui.scenes.table import large_result
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.panels import portrait, tag

WIDTH, ROW, LOW_ROW = 1440, 126, 110
_CARD = 62


def points_style(points: float, size: float) -> Style:
    """Red for gains and green for losses, as on any Chinese score sheet."""
    return Style(size, theme.RED if points > 0 else theme.GREEN if points else theme.FADED_INK, True)


def draw_rows(
    canvas: Canvas,
    top: FRect,
    outcome: Outcome,
    players: Sequence[Face],
    me: int | None,
    totals: Sequence[int],
    sums: bool = False,
    height: float = ROW,
) -> None:
    """One row a seat, going down from `top`, the winner's first. `totals` may be empty.

    Large print shows the arithmetic only with `sums`, in place of the words.
    """
    for row in range(len(players)):
        seat = (outcome.winner + row) % len(players)
        box = FRect(top.left, top.top + row * height, top.width, height - 8)
        canvas.plate(box, theme.LIT_ROW if seat == me else theme.ROW)
        portrait(canvas, players[seat].guise, (box.left + 62, box.centery + 2), 88)
        if looks.large_print:
            colour = points_style(outcome.points[seat], 0).colour
            large_result.draw_row(canvas, box, outcome, seat, players[seat], colour, sums)
            if totals:
                large_result.draw_total(canvas, box, totals[seat])
            continue
        marks = [_("Shut out")] * (seat in outcome.shut_out) + [_("Pays for all")] * (seat == outcome.liable)
        canvas.text(
            player_name(_, players[seat]), theme.BODY, (box.left + 116, box.centery - 20 * bool(marks)), LEFT, 150
        )
        if marks:
            tag(canvas, marks[-1], (box.left + 114, box.centery + 22), theme.RED_PILL, theme.CREAM, LEFT)
        if hand := outcome.hands[seat]:
            card_row(canvas, high_first(hand), (box.left + 284, box.centery), _CARD, 27.5)
        else:
            canvas.sprite("icons/crown", 70, (box.left + 320, box.centery))
            canvas.text(_("First out"), theme.GOLD_CALL.but(size=40), (box.left + 368, box.centery), LEFT)
        _draw_sums(canvas, FRect(box.left + 776, box.top, box.width - 926, box.height), read(outcome.sums[seat]))
        points, right = outcome.points[seat], box.right - 20
        canvas.text(signed(points), points_style(points, 44), (right, box.centery - 14 * bool(totals)), RIGHT, 128)
        if totals:
            canvas.text(
                _("Total {total}", total=signed(totals[seat])), theme.NOTE, (right, box.centery + 30), RIGHT, 128
            )


def _draw_sums(canvas: Canvas, box: FRect, text: str) -> None:
    style = theme.BODY.but(size=22)
    if len(wrapped(text, style, box.width)) > len(text.splitlines()):
        style = style.but(size=19)
    canvas.paragraph(text, style, (box.left, box.centery - paragraph_height(text, style, box.width) / 2), box.width)
