"""看数据: what each of the two plays leaves and can expect, what the choice cost, and the two yardsticks."""

from pygame import FRect

from game.protocol.review import Verdict
from game.rules.errors import Plural
from game.text.coach_words import Sentence, plainly
from game.text.review_words import figure
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.table import coach_rows
from game.ui.table.coach_plays import played_title
from game.ui.table.coach_speech import draw_lines, set_lines

_YARDSTICKS, _GAP = 84, 8
_NOTE = theme.LIGHT.but(size=21, colour="#F2D4A4")


def cost_sentence(verdict: Verdict) -> Sentence | None:
    if not verdict.mistake:
        return None
    if (cost := figure(verdict.cost, verdict.stake, sign=False)) == "0" or verdict.cost < 0:
        return plainly(_("The points are about the same, but only one of the two wins for certain."))
    before, after = _("On average this cost about {points}", points="|").split("|")
    points = _(Plural("{points} pt", "{points} pts"), points=cost)
    return Sentence(tuple(part for part in ((before, "plain"), (points, "fault"), (after, "plain")) if part[0]))


def draw_figures(canvas: Canvas, box: FRect, verdict: Verdict, own: bool) -> None:
    """A play that is no mistake is shown beside the best only if that is another."""
    rows = [(played_title(verdict, own), verdict.played, not verdict.mistake)]
    if verdict.mistake or verdict.better.name != verdict.played.name:
        rows.append((_("Better") if verdict.mistake else _("Best"), verdict.better, True))
    height = (box.height - _YARDSTICKS) / 2 - _GAP
    top = box.top + (2 - len(rows)) * height / 2
    for place, (title, choice, good) in enumerate(rows):
        row = FRect(box.left, top + place * (height + _GAP), box.width, height)
        coach_rows.draw_row(canvas, row, title, verdict, choice, good)
    text = _(
        "What a play cost is measured against the best play, and skill against an ordinary player's choice, so the two "
        "figures can differ."
    )
    lines = set_lines(canvas, plainly(text), box.width - 24, _YARDSTICKS, _NOTE)
    draw_lines(canvas, lines, (box.left + 12, box.bottom - _YARDSTICKS / 2))
