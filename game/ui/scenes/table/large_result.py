"""A finished deal in large print: in words first, and as arithmetic for whoever asks."""

from pygame import FRect

from game.protocol.table import Outcome
from game.protocol.values import Face
from game.text.statement import in_words, signed
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, paragraph_height
from game.ui.language import _, read
from game.ui.lettering import Style
from game.ui.widgets.cards import card_row, high_first

_NAME, _WORDS, _TOTAL = 310, 510, 160
_CARD = 70


def draw_row(canvas: Canvas, box: FRect, outcome: Outcome, seat: int, player: Face, colour: str, sums: bool) -> None:
    """Between the portrait and the total."""
    canvas.text(player_name(_, player), theme.BODY.but(size=32), (box.left + 116, box.centery), LEFT, _NAME - 130)
    left, room = box.left + _NAME, box.width - _NAME - _TOTAL
    if sums:
        text = read(outcome.sums[seat])
        canvas.paragraph(text, theme.BODY, (left, box.centery - paragraph_height(text, theme.BODY, room) / 2), room)
        return
    result, why = in_words(_, outcome, seat, None)
    canvas.text(result, Style(46, colour, True), (left, box.top + 36), LEFT, _WORDS - 16)
    canvas.text(why, theme.BODY.but(size=30), (left, box.bottom - 28), LEFT, _WORDS - 16)
    if hand := high_first(outcome.hands[seat]):
        step = min(_CARD / 2, (room - _WORDS - _CARD) / max(1, len(hand) - 1))
        card_row(canvas, hand, (left + _WORDS, box.centery), _CARD, step)
    else:
        canvas.sprite("icons/crown", 84, (left + _WORDS + 42, box.centery))


def draw_total(canvas: Canvas, box: FRect, total: int) -> None:
    x = box.right - _TOTAL / 2
    canvas.text(_("In all"), theme.NOTE, (x, box.centery - 22))
    canvas.text(signed(total), Style(34, theme.INK, True), (x, box.centery + 20), room=_TOTAL - 20)
