"""The Master's first few choices at one turn, each with its chance to go out first."""

from pygame import FRect

from game.coach.review import Decision
from game.rules import View
from game.rules.tally import tally_of
from game.text.review_words import chance_text, listed_name, points_text, short_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.widgets.panels import progress_bar

_HEAD, _ROW, _LISTED = 38, 52, 3
_NOTE, _NAME = theme.LIGHT.but(size=18, colour="#E8C08A"), theme.LIGHT.but(size=22)
_OWN = Finish(("#7A3A22", "#52281F"), 10, theme.GOLD)


def draw_top_plays(canvas: Canvas, room: FRect, view: View, decision: Decision, stake: int) -> None:
    """They go by expected points, so the first need not be the likeliest to win. The play made is framed."""
    made = tally_of(decision.played.cards)
    top = decision.top[:_LISTED]
    options = [*top, *[decision.played] * all(tally_of(option.cards) != made for option in top)]
    step = canvas.sized(_ROW, 44)
    height = _HEAD + step * len(options) + 4
    box = FRect(room.left, room.bottom - height, room.width, height)
    canvas.plate(box, theme.LACQUER)
    canvas.text(_("Master's picks"), _NOTE, (box.left + 14, box.top + 21), LEFT, canvas.sized(0, box.width - 96))
    canvas.text(canvas.sized(_("Win chance"), _("Win")), _NOTE, (box.right - 14, box.top + 21), RIGHT)
    for place, option in enumerate(options):
        row = FRect(box.left + 6, box.top + _HEAD + place * step, box.width - 12, step - 2)
        if tally_of(option.cards) == made:
            canvas.plate(row, _OWN)
        name, inner = listed_name(_, view, option.cards), row.inflate(-18, 0)
        if canvas.width_of(name, _NOTE) > inner.width - canvas.sized(0, 76):
            name = short_name(_, view, option.cards)
        if canvas.large_print:
            canvas.text(name, _NAME, inner.midleft, LEFT, inner.width - 76)
            canvas.text(chance_text(option.win), Style(28, theme.GOLD, True), inner.midright, RIGHT, 72)
            continue
        canvas.text(name, _NAME, (inner.left, row.top + 15), LEFT, inner.width)
        points = canvas.text(points_text(_, option.points, stake), _NOTE, (inner.left, row.top + 37), LEFT, 110)
        canvas.text(chance_text(option.win), Style(21, theme.GOLD, True), (inner.right, row.top + 37), RIGHT)
        left = max(points, 84) + 8
        bar = FRect(inner.left + left, row.top + 32, inner.width - left - 66, 10)
        progress_bar(canvas, bar, option.win, theme.WELL, theme.ORANGE_BAR if place else theme.GREEN_BAR)
