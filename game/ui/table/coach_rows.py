"""One row of the coach's figures: a play, the groups that it leaves, the turns that they take, and its outlook."""

from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Surface

from game.coach.moments import BID
from game.protocol.review import Choice, Verdict
from game.rules.cards import Cards
from game.rules.errors import Plural
from game.text.review_words import chance_text, points_text
from game.text.words import kind_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, TOP_LEFT, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish, gradient, rasterise
from game.ui.widgets.cards import ASPECT, INDEX_SHARE, card_row

_LABEL, _FIGURES, _TIP, _HEIGHT = 128, 130, 14, 106
_GAP, _BETWEEN_ALIKE = 9, 5
_NOTE = theme.NOTE.but(size=18)
_SIZES = (
    (56, 50, 0.66),
    (54, 44, 0.62),
    (54, 44, 0.5),
    (44, 44, INDEX_SHARE),
    (38, 38, INDEX_SHARE),
    (32, 32, INDEX_SHARE),
)
"""The played cards' width, the groups', and how much of each card shows, from the roomiest down."""


class _Colours(NamedTuple):
    paper: Finish
    top: str
    foot: str
    ink: str
    outline: str


_FAULT = _Colours(Finish(("#FFF6EE", "#FFDDD2"), 16, "#F2695C", 2.5), "#EE4E44", "#C8262E", theme.RED, "#861420")
_MERIT = _Colours(Finish(("#F6FFF0", "#D6F3CE"), 16, "#3CC584", 2.5), "#3DBE7E", "#178A58", theme.GREEN, "#0E5E3E")


class _Arrow(Picture, frozen=True):
    width: float
    height: float
    top: str
    foot: str

    def render(self, scale: float) -> Surface:
        w, h = self.width, self.height
        path = f"M16 0H{w - _TIP}L{w} {h / 2}L{w - _TIP} {h}H0V16Q0 0 16 0Z"
        body = f'{gradient("face", self.top, self.foot)}<path d="{path}" fill="url(#face)"/>'
        return rasterise(body, round(w * scale) + 1, round(h * scale), scale)


class _Run(NamedTuple):
    """Groups of one kind that lie together, under one label."""

    groups: list[Cards]
    label: str
    marked: bool

    def cards_width(self, card: float, share: float) -> float:
        steps = sum(map(len, self.groups)) - 1
        return card * (1 + share * steps) + _BETWEEN_ALIKE * (len(self.groups) - 1)

    def width(self, canvas: Canvas, card: float, share: float) -> float:
        return max(self.cards_width(card, share), canvas.width_of(self.label, _NOTE))


def _runs(side: Choice, by_marks: bool) -> list[_Run]:
    runs = []
    for (kind, marked), alike in groupby(side.groups, lambda group: (group.kind, by_marks and group.marked)):
        groups, name = [group.cards for group in alike], kind_name(_, kind)
        runs.append(_Run(groups, f"{name} ×{len(groups)}" if groups[1:] else name, marked))
    return runs


def _fit(canvas: Canvas, side: Choice, room: float) -> tuple[list[_Run], float, float, float]:
    """Marked groups get labels of their own only where there is room for those."""
    tries = [(_runs(side, by_marks), *size) for size in _SIZES for by_marks in (True, False)]
    for runs, played, card, share in tries:
        if _row_width(side.cards, played, share) + sum(run.width(canvas, card, share) + _GAP for run in runs) <= room:
            return runs, played, card, share
    return tries[-1]


def _row_width(cards: Cards, card: float, share: float) -> float:
    return card * (1 + share * (len(cards) - 1)) if cards else 0


def draw_row(canvas: Canvas, whole: FRect, title: str, verdict: Verdict, side: Choice, good: bool) -> None:
    colours, box = _MERIT if good else _FAULT, FRect(whole.topleft, (whole.width, _HEIGHT))
    runs, played, card, share = _fit(canvas, side, box.width - _LABEL - _FIGURES - _TIP - 12)
    arrow = round(_LABEL + _row_width(side.cards, played, share) + _TIP + 6)
    canvas.plate(whole, colours.paper)
    canvas.draw(_Arrow(arrow, box.height, colours.top, colours.foot), box.topleft, TOP_LEFT)
    _draw_label(canvas, FRect(box.left + 10, box.top, _LABEL - 20, box.height), title, verdict, side, colours)
    card_row(canvas, side.cards, (box.left + _LABEL, box.centery), played, played * share)
    x = box.left + arrow + 6
    for run in runs:
        _draw_run(canvas, FRect(x, box.top, run.width(canvas, card, share), box.height), run, card, share, colours)
        x += run.width(canvas, card, share) + _GAP
    if not verdict.bid:  # There the chance to go out matters, and the outlook has that.
        _draw_turns(canvas, FRect(box.right - _FIGURES, box.top, _FIGURES, box.height), len(side.groups), colours.ink)
    points, chance = points_text(_, side.points, verdict.stake), chance_text(side.win)
    plain = _("Wins {chance}, and {points} on average", chance=chance, points=points)
    outlook = read(side.outlook) if side.outlook else plain
    at = (whole.left + 16, (box.bottom + whole.bottom) / 2 - 1)
    canvas.text(outlook, Style(24, theme.INK), at, LEFT, whole.width - 32)


def _draw_label(canvas: Canvas, box: FRect, title: str, verdict: Verdict, side: Choice, colours: _Colours) -> None:
    """The play's name, or its kind, where one of them is short enough. The cards beside it say the rest."""
    style = Style(20, "#FFFFFF", True, colours.outline)
    names = read(side.name), kind_name(_, side.kind)
    fitting = (name for name in names if verdict.number == BID or canvas.width_of(name, style) <= box.width)
    name = next(fitting, "")
    canvas.text(title, style, (box.left, box.centery - 20 * bool(name)), LEFT, box.width)
    if name:
        canvas.text(name, style.but(size=32), (box.left, box.centery + 17), LEFT, box.width)


def _draw_run(canvas: Canvas, box: FRect, run: _Run, card: float, share: float, colours: _Colours) -> None:
    width, ink = run.cards_width(card, share), colours.ink if run.marked else theme.FADED_INK
    x, y = box.centerx - width / 2, box.top + canvas.sized(42, 38)
    for group in run.groups:
        card_row(canvas, group, (x, y), card, card * share)
        x += len(group) * card * share + _BETWEEN_ALIKE
    canvas.plate(box_at(box.centerx, y + card * ASPECT / 2 + 4, round(width), 2.5), Finish((ink,), 1))
    canvas.text(run.label, _NOTE.but(colour=ink), (box.centerx, box.bottom - canvas.sized(14, 17)))


def _draw_turns(canvas: Canvas, box: FRect, turns: int, ink: str) -> None:
    canvas.plate(box_at(box.left, box.centery, 1.5, box.height - 24), theme.HAIRLINE)
    left = _(Plural("{turns} turn left", "{turns} turns left"), turns=turns) if turns else _("Goes out")
    canvas.text(left, Style(26, ink, True), box.center, room=box.width - 12)
