"""The rows of the list of deals, with each match named once beside its deals."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.career.standing import Gist
from game.career.summaries import Line, Played
from game.profile.opponents import faces_in
from game.protocol.values import LEVELS
from game.rules.errors import Plural
from game.text.rule_words import preset_name
from game.text.statement import signed
from game.text.words import level_name, player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.routes import Route
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.figures import with_figures
from game.ui.widgets.framed import SHEET
from game.ui.widgets.panels import portrait

ROW = 94
_GAP, _CARD, _STEP = 8, 54, 23.5
_MATCH = Finish(("#FFE9B8", "#F4CE88"), 18)
_UNDER_MOUSE = Finish(("#FFE27A/0.45",), 14)
_SMALL = theme.NOTE.but(size=18)


class Columns(NamedTuple):
    match: FRect
    opponents: FRect
    hand: FRect
    points: FRect
    mistakes: FRect
    luck: FRect

    @classmethod
    def of(cls, row: FRect) -> "Columns":
        edges = (0, 222, 424, 840, 972, 1066, row.width)
        return cls(*(FRect(row.left + edges[n], row.top, edges[n + 1] - edges[n], row.height) for n in range(6)))


def draw_headings(canvas: Canvas, box: FRect, style: Style) -> None:
    names = (_("Match"), _("Opponents"), _("Your hand"), _("Points"), _("Mistakes"), _("Luck"))
    for name, cell in zip(names, Columns.of(box), strict=True):
        canvas.text(name, style, cell.center, room=cell.width)


def draw_rows(
    canvas: Canvas, box: FRect, lines: Sequence[Line], waiting: Container[int], show: Callable[[int], Route | None]
) -> None:
    """`waiting` has the deals whose review is on its way."""
    top = box.top
    for _match, group in groupby(lines, lambda line: line.match.id):
        deals = list(group)
        sheet = FRect(box.left, top, box.width, len(deals) * ROW - _GAP)
        canvas.plate(sheet, SHEET)
        _draw_match(canvas, Columns.of(sheet).match, deals[-1])
        for place, line in enumerate(deals):
            row = FRect(box.left, top + place * ROW, box.width, ROW - _GAP)
            cells, name = Columns.of(row), f"deal:{line.id}"
            pressable(canvas, name, target := cells.opponents.union(cells.luck), partial(show, line.id))
            if canvas.hovered == name:
                canvas.plate(target.inflate(-6, -4), _UNDER_MOUSE)
            if place:
                canvas.plate(FRect(target.left + 12, row.top - _GAP / 2 - 1, target.width - 24, 1.5), theme.HAIRLINE)
            _draw_deal(canvas, cells, line, line.id in waiting)
        top += len(deals) * ROW


def _points(points: int) -> str:
    return _(Plural("{points} pt", "{points} pts"), points=signed(points))


def _draw_match(canvas: Canvas, box: FRect, line: Line) -> None:
    canvas.plate(box, _MATCH)
    left, y, room = box.left + 14, box.centery, box.width - 24
    if canvas.large_print:
        canvas.text(preset_name(_, line.preset), Style(28, theme.INK, True), (left, y - 19), LEFT, room)
        canvas.text(line.at[5:], _SMALL, (left, y + 19), LEFT, room)
        return
    canvas.text(preset_name(_, line.preset), Style(21, theme.INK, True), (left, y - 26), LEFT, room)
    canvas.text(line.at, _SMALL, (left, y), LEFT, room)
    total = _("Deals {deals} · {points}", deals=line.match.deals, points=_points(line.match.points))
    canvas.text(total, theme.points_style(line.match.points, 19), (left, y + 25), LEFT, room)


def _draw_deal(canvas: Canvas, cells: Columns, line: Line, waiting: bool) -> None:
    if (played := line.played) is None:
        canvas.text(_("This deal's record is damaged"), theme.NOTE, cells.hand.center)
        return
    record, box = played.record, cells.points
    _draw_opponents(canvas, cells.opponents.inflate(-10, 0), played)
    card_row(canvas, high_first(record.deal.dealt[played.seat]), cells.hand.move(4, 0).midleft, _CARD, _STEP)
    points = record.settlement.points[played.seat]
    _draw_points(canvas, box.move(0, -13), points, theme.points_style(points, 30))
    at, room = (box.centerx + 14 * line.won, box.centery + 22), box.width - 12 - 28 * line.won
    width = canvas.text(_("stake {stake}", stake=record.stake), _SMALL, at, room=room)
    if line.won:
        canvas.sprite("icons/crown", 28, (box.centerx - width / 2 - 3, box.centery + 21))
    if line.gist:
        _draw_gist(canvas, cells, line.gist, record.stake)
    else:
        both = cells.mistakes.union(cells.luck)
        canvas.text(_("Being reviewed…") if waiting else _("Open to review"), _SMALL, both.center, room=both.width - 28)


def _draw_points(canvas: Canvas, box: FRect, points: int, style: Style) -> None:
    with_figures(canvas, _points(points), _SMALL.but(colour=style.colour), style, box.center, room=box.width - 10)


def _draw_opponents(canvas: Canvas, box: FRect, played: Played) -> None:
    """Plain bots go by their level, and so do characters whose names there is no room for."""
    faces = faces_in(played.record, played.mascots)
    others = [faces[(played.seat + step) % len(faces)] for step in range(1, len(faces))]
    step = min(box.width / len(others), 96)
    named = all(face.character and canvas.width_of(player_name(_, face), _SMALL) <= step - 2 for face in others)
    nameless = played.opponents in LEVELS and not named
    step = min(step, 58) if nameless else step
    for place, face in enumerate(others):
        x = box.centerx + (place - (len(others) - 1) / 2) * step
        portrait(canvas, face.guise, (x, box.top + canvas.sized(32, 28)), canvas.sized(52, 48))
        if not nameless:
            canvas.text(player_name(_, face), _SMALL, (x, box.bottom - canvas.sized(14, 16)), room=step - 2)
    if nameless:
        at = (box.centerx, box.bottom - canvas.sized(14, 16))
        canvas.text(level_name(_, played.opponents), _SMALL, at, room=box.width)


def _draw_gist(canvas: Canvas, cells: Columns, gist: Gist, stake: int) -> None:
    pill = box_at(*cells.mistakes.center, 76, 38)
    canvas.plate(pill, theme.RED_PILL if gist.mistakes else theme.GREEN_PILL)
    text = _("{mistakes}×", mistakes=gist.mistakes) if gist.mistakes else _("Clean")
    canvas.text(text, Style(21, "#FFFFFF", True), pill.center, room=pill.width - 14)
    _draw_points(canvas, cells.luck, round(gist.luck * stake), Style(25, "#6A3CC8", True))
