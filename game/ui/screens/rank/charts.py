"""The rating's trend, and luck against skill."""

import math
from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from game.career.standing import Gist, Standing
from game.coach.rating import PLACEMENT, RANKS
from game.text.rank_words import placement_text, share_text, summing_up
from game.text.statement import signed
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Point, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import clamp
from game.ui.engine.shapes import Drawing, Finish
from game.ui.widgets.badges import badge
from game.ui.widgets.charts import listed
from game.ui.widgets.framed import SHEET, board

_PAD, _BADGE, _WIDEST_BAND = 10, 34, 700
_CHANGE_FROM, _CHANGE_OVER = 5, 30
_BLUE, _BAND, _SKILL, _LUCK = "#1868D0", "#8CC4E8", "#E8501E", "#6A3CC8"
_AXIS = theme.NOTE.but(size=18)
_PLAYED, _TO_PLAY = Finish(("#FFC860", "#F7861A"), 6, gloss=0.4), Finish(("#DCC094", "#EAD4AA"), 6)
_SWATCH, _CAPTION = Finish((f"{_BAND}/0.5",), 4), Finish(("#EBDCFF",))


class _Scale:
    """From values to places in a plot."""

    def __init__(self, plot: FRect, low: float, high: float) -> None:
        self._plot, self._low, self._high = plot, low, high

    def down(self, value: float) -> float:
        return self._plot.height * clamp((self._high - value) / (self._high - self._low))

    def points(self, values: Sequence[float]) -> list[Point]:
        return [(self._plot.width * n / (len(values) - 1), self.down(value)) for n, value in enumerate(values)]


def _line(points: Sequence[Point], colour: str, width: float) -> str:
    paint = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<polyline points="{listed(points)}" {paint}/>'


def draw_empty(canvas: Canvas, box: FRect, icon: str, text: str) -> None:
    style, room = theme.NOTE.but(size=23), box.width - 170
    canvas.sprite(icon, 96, (box.left + 76, box.centery))
    canvas.block(text, style, (box.left + 146, box.centery), room)


def draw_trend(canvas: Canvas, box: FRect, standing: Standing) -> None:
    days, ratings = [day for day, _rating in standing.trend], [rating for _day, rating in standing.trend]
    span = min(_CHANGE_OVER, len(ratings) - 1)
    change = signed(ratings[-1].rating - ratings[-1 - span].rating) if span >= _CHANGE_FROM else ""
    note = _("Last {deals} deals {change}", deals=span, change=change) if change else ""
    canvas.plate(sheet := board(canvas, box, theme.BLUE_TILE, _("Rating trend"), note), SHEET)
    if not ratings:
        _draw_placement(canvas, sheet, standing.placed)
        return
    if len(ratings) == 1:
        days, ratings = days * 2, ratings * 2
    left, foot = canvas.sized((66, 34), (84, 46))
    plot = FRect(sheet.left + left, sheet.top + 18, sheet.width - left - 50, sheet.height - 18 - foot)
    values, reach = [each.rating for each in ratings], min(ratings[-1].margin * 3 // 2, _WIDEST_BAND)
    low, high = max(0, min(values) - reach - 10), max(values) + reach + 10
    steps = (50, 100, 150, *(300 * 2**n for n in range(9)))
    step = next(step for step in steps if high - low <= canvas.sized(4, 3) * step)
    scale, body = _Scale(plot, low, high), []
    for value in range(math.ceil(low / step) * step, high + 1, step):
        y = scale.down(value)
        body.append(f'<path d="M0,{y:.1f} H{plot.width}" stroke="#C9A878" stroke-width="1.3" stroke-dasharray="5 4"/>')
        canvas.text(str(value), _AXIS, (plot.left - 10, plot.top + y), RIGHT)
    above, below = (scale.points([each.rating + way * each.margin for each in ratings]) for way in (1, -1))
    x, y = (line := scale.points(values))[-1]
    body += [
        f'<polygon points="{listed(above + below[::-1])}" fill="{_BAND}" opacity="0.45"/>',
        _line(line, _BLUE, 3.5),
        f'<circle cx="{x}" cy="{y}" r="7.5" fill="#FFC93C" stroke="#174C9E" stroke-width="2.5"/>',
    ]
    canvas.draw(Drawing(plot.width, plot.height, "".join(body), _PAD), plot.center)
    last_y = math.inf
    for rank in RANKS[1:]:
        if low <= rank.rating <= high and last_y - scale.down(rank.rating) > _BADGE * 0.8:
            last_y = scale.down(rank.rating)
            canvas.sprite(badge(rank.number), _BADGE, (plot.right + 28, plot.top + last_y))
    legend = FRect(plot.left, sheet.bottom - canvas.sized(28, 31), plot.width, 24)
    _draw_legend(canvas, legend, days)


def _draw_placement(canvas: Canvas, box: FRect, done: int) -> None:
    """A pip for each deal."""
    inside = box.inflate(-44, 0)
    canvas.text(placement_text(_, done), Style(28, _BLUE, True), (inside.left, box.top + 32), LEFT)
    for cell, deal in columns(FRect(inside.left, box.top + 60, inside.width, 24), range(PLACEMENT), 4):
        canvas.plate(cell, _PLAYED if deal < done else _TO_PLAY)
    text = _("The rating goes by how well you choose, not by winning.")
    canvas.block(text, theme.NOTE.but(size=22), (inside.left, (box.top + 88 + box.bottom) / 2), inside.width)


def _draw_legend(canvas: Canvas, box: FRect, days: Sequence[str]) -> None:
    canvas.text(days[0][5:], _AXIS, box.midleft, LEFT)
    canvas.text(days[-1][5:], _AXIS, box.midright, RIGHT)
    if canvas.large_print:
        return
    text = _("Likely range; it narrows with play")
    width = canvas.text(text, _AXIS.but(colour="#1C5CB0"), (box.centerx + 16, box.centery), CENTRE)
    canvas.plate(box_at(box.centerx - width / 2 - 4, box.centery, 24, 14), _SWATCH)


def draw_luck_and_skill(canvas: Canvas, box: FRect, recent: Sequence[Gist], best: float | None) -> None:
    skills, lucks = ([0, *accumulate(getattr(gist, part) for gist in recent)] for part in ("skill", "luck"))
    total = round(skills[-1] + lucks[-1])
    several = _("Last {deals} deals · {points} stakes", deals=len(recent), points=signed(total))
    note = several if recent[1:] else _("In stakes") * bool(recent)
    canvas.plate(sheet := board(canvas, box, theme.VIOLET_TILE, _("Luck and skill"), note), SHEET)
    if not recent:
        text = _("The coach splits each deal's points into what your choices earned and what the cards brought.")
        draw_empty(canvas, sheet, "icons/dice", text)
        return
    sums, skill = FRect(sheet.left + 12, sheet.top + 6, canvas.sized(250, 310), sheet.height - 52), round(skills[-1])
    for row, (icon, name, value, colour) in enumerate(
        (
            ("star", _("Best plays"), share_text(best), theme.GREEN),
            ("target", _("Skill"), signed(skill), _SKILL),
            ("dice", _("Luck"), signed(total - skill), _LUCK),
        )
    ):
        y = sums.top + (row + 0.5) * sums.height / 3
        canvas.sprite(f"icons/{icon}", 36, (sums.left + 20, y))
        taken = canvas.text(value, Style(30, colour, True), (sums.right - 8, y), RIGHT)
        canvas.text(name, theme.BODY.but(size=22), (sums.left + 46, y), LEFT, sums.width - taken - 60)
    canvas.plate(FRect(sums.right + 2, sums.top + 6, 2, sums.height - 12), theme.HAIRLINE)
    plot = FRect(sums.right + 36, sums.top + 12, sheet.right - sums.right - 76, sums.height - 24)
    _draw_sums(canvas, plot, skills, lucks)
    canvas.plate(caption := FRect(sheet.left + 10, sheet.bottom - 42, sheet.width - 20, 33), _CAPTION)
    text = summing_up(_, lucks[-1], skills[-1], len(recent))
    canvas.text(text, Style(20, "#4C2696"), caption.center, room=caption.width - 24)


def _draw_sums(canvas: Canvas, plot: FRect, skills: Sequence[float], lucks: Sequence[float]) -> None:
    scale = _Scale(plot, min(*skills, *lucks, -1), max(*skills, *lucks, 1))
    zero, lines = scale.down(0), {_LUCK: scale.points(lucks), _SKILL: scale.points(skills)}
    body = [f'<path d="M0,{zero:.1f} H{plot.width}" stroke="#B89A78" stroke-width="1.3"/>']
    for colour, line in lines.items():
        body += [f'<polygon points="{listed([*line, (plot.width, zero)])}" fill="{colour}" opacity="0.14"/>']
        body += [_line(line, colour, 3)]
    canvas.draw(Drawing(plot.width, plot.height, "".join(body), _PAD), plot.center)
    canvas.text("0", _AXIS, (plot.left - 10, plot.top + zero), RIGHT)
    luck_y, skill_y = lines[_LUCK][-1][1], lines[_SKILL][-1][1]
    apart = math.copysign(max(0, 28 - abs(luck_y - skill_y)) / 2, luck_y - skill_y)
    for icon, y in (("dice", luck_y + apart), ("target", skill_y - apart)):
        canvas.sprite(f"icons/{icon}", 30, (plot.right + 16, plot.top + y))
