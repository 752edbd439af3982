"""One 妙手: the hand on the felt, with the play raised out of it."""

from pygame import FRect

from game.profile.brilliants import Exhibit
from game.text.rank_words import brilliant_name, gain_text
from game.text.rule_words import rules_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Click
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import ASPECT, card_picture, high_first
from game.ui.widgets.figures import with_figures
from game.ui.widgets.framed import SHEET
from game.ui.widgets.stamp import draw_stamp

_FELT = Finish(("#2EA884", "#12775F"), 12, "#A8602A", 3)
_CARD, _STEP, _RAISED, _STAMP = 62, 34, 18, 84


def draw_exhibit(canvas: Canvas, box: FRect, exhibit: Exhibit, click: Click) -> None:
    box, view = pressable(canvas, f"brilliant:{exhibit.place}", box, click), exhibit.view
    canvas.plate(box, SHEET)
    canvas.plate(felt := FRect(box.left + 9, box.top + 9, box.width - 18, 128), _FELT)
    _draw_hand(canvas, FRect(felt.left + 12, felt.top, felt.width - _STAMP - 14, felt.height), exhibit)
    draw_stamp(canvas, (felt.right - _STAMP / 2 - 4, felt.centery), _STAMP)
    line = FRect(box.left + 18, felt.bottom + 8, box.width - 36, 38)
    where = canvas.sized(f"{rules_name(_, view.rules)} · {exhibit.at[:10]}", exhibit.at[5:10])
    taken = canvas.text(where, theme.NOTE, line.midright, RIGHT, line.width * 0.6)
    name = brilliant_name(_, view, exhibit.cards)
    canvas.text(name, Style(26, theme.INK, True), line.midleft, LEFT, line.width - taken - 12)
    line = line.move(0, 38)
    turn = _("Play {number}", number=exhibit.number)
    taken = 0 if canvas.large_print else canvas.text(turn, theme.NOTE, line.midright, RIGHT) + 12
    plain, lit = theme.BODY.but(size=20), Style(25, theme.RED, True)
    with_figures(canvas, gain_text(_, exhibit.gain), plain, lit, line.midleft, LEFT, line.width - taken)


def _draw_hand(canvas: Canvas, box: FRect, exhibit: Exhibit) -> None:
    hand = high_first(exhibit.view.hand)
    step = min(_STEP, (box.width - _CARD) / max(1, len(hand) - 1))
    left, y = box.centerx - step * (len(hand) - 1) / 2, box.bottom - 11 - _CARD * ASPECT / 2
    for place, card in enumerate(hand):
        raised = card in exhibit.cards
        picture = card_picture(canvas, card, _CARD, "selected" if raised else "beaten" if exhibit.cards else "plain")
        canvas.draw(picture, (left + place * step, y - _RAISED * raised))
