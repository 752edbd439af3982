"""A finished deal in large print: in words first, and as arithmetic for whoever asks."""

from pygame import FRect

from game.protocol.table import Outcome
from game.protocol.values import Face
from game.text.statement import in_words, signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.table.sums import draw_sums
from game.ui.widgets.cards import card_row, high_first

_NAME, _WORDS, _TOTAL = 310, 510, 160
_CARD, _WHY = 70, theme.BODY.but(size=30)
_SQUEEZE = 0.85


def draw_row(
    canvas: Canvas, box: FRect, outcome: Outcome, seat: int, player: Face, bidder: int | None, sums: bool
) -> None:
    """Between the portrait and the total."""
    canvas.text(player_name(_, player), theme.BODY.but(size=32), (box.left + 116, box.centery), LEFT, _NAME - 130)
    left, room = box.left + _NAME, box.width - _NAME - _TOTAL
    if sums:
        draw_sums(canvas, FRect(left, box.top, room - 12, box.height), outcome, seat)
        return
    words = max(_WORDS, room - _CARD / 2 * (1 + max(10, *map(len, outcome.hands))))
    _draw_words(canvas, FRect(left, box.top, words - 16, box.height), outcome, seat, bidder)
    if hand := high_first(outcome.hands[seat]):
        step = min(_CARD / 2, (room - words - _CARD) / max(1, len(hand) - 1))
        card_row(canvas, hand, (left + words, box.centery), _CARD, step)
    else:
        canvas.sprite("icons/crown", 84, (left + words + 42, box.centery))


def _draw_words(canvas: Canvas, box: FRect, outcome: Outcome, seat: int, bidder: int | None) -> None:
    """Reasons that are too many for one line take two, under a smaller heading."""
    (result, why), points = in_words(_, outcome, seat, bidder), outcome.points[seat]
    if canvas.width_of(why, _WHY) * _SQUEEZE <= box.width:
        canvas.text(result, theme.points_style(points, 46), (box.left, box.top + 36), LEFT, box.width)
        canvas.text(why, _WHY, (box.left, box.bottom - 28), LEFT, box.width)
        return
    reasons, step = why.split(" · "), min(34, box.height * 0.31)
    splits = ((" · ".join(reasons[:n]), " · ".join(reasons[n:])) for n in range(len(reasons)))
    canvas.text(result, theme.points_style(points, 34), (box.left, box.centery - step - 2), LEFT, box.width)
    for row, line in enumerate(min(splits, key=lambda lines: max(canvas.width_of(each, _WHY) for each in lines))):
        canvas.text(line, _WHY.but(size=28), (box.left, box.centery + 2 + row * step), LEFT, box.width)


def draw_total(canvas: Canvas, box: FRect, total: int) -> None:
    x = box.right - _TOTAL / 2
    canvas.text(_("In all"), theme.NOTE, (x, box.centery - 22))
    canvas.text(signed(total), Style(34, theme.INK, True), (x, box.centery + 20), room=_TOTAL - 20)
