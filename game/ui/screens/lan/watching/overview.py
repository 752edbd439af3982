"""Every table at a glance, each in a frame of its own in the hall."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from game.client.session.table_state import TableState
from game.protocol.notices import Event, RoomState
from game.protocol.values import Venue
from game.text.heat_words import heat_text
from game.ui.engine import theme
from game.ui.engine.backdrop import Backdrop
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.motion import Span, Timeline
from game.ui.screens.lan.hall.hall import HALL
from game.ui.screens.lan.watching.nook import draw_nook
from game.ui.table.trick import FLIGHT
from game.ui.widgets.buttons import pressable
from game.ui.widgets.framed import heading_on

_FRAMES = (theme.ORANGE_TILE, theme.BLUE_TILE, theme.GREEN_TILE, theme.VIOLET_TILE, theme.RED_TILE, theme.TEAL_TILE)
_GAP, _TITLE, _EDGE = 16, 42, 8
_TALLEST = 0.95
"""A frame's height, in its width."""


class Overview:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._arrivals = timeline, dict[int, Span]()

    def see(self, state: TableState) -> None:
        if state.event is Event.PLAYED and state.board and state.board.history[-1].cards:
            self._arrivals[state.table] = self._timeline.span(FLIGHT)

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        room: RoomState,
        states: Mapping[int, TableState],
        follow: Callable[[int], None],
    ) -> None:
        Backdrop(canvas.width, canvas.height, (800, 415), (canvas.width / 2, canvas.height * 0.46)).draw(canvas, HALL)
        canvas.dim(0.45)
        for cell, (number, state) in zip(cells(box, len(states)), sorted(states.items()), strict=True):
            arrived = self._arrivals[number].progress if number in self._arrivals else 1
            cell = pressable(canvas, f"table:{number}", cell, partial(follow, number))
            canvas.still(_draw_framed, cell, state, room.place, _titles(room, state), arrived)


def cells(box: FRect, tables: int) -> Iterator[FRect]:
    """Up to three stand in one row, and more in two. Each row is centred."""
    rows = 1 if tables <= 3 else 2
    across = math.ceil(tables / rows)
    width = (box.width + _GAP) // max(2, across) - _GAP
    height = round(min((box.height + _GAP) / rows - _GAP - 4, width * _TALLEST))
    for table in range(tables):
        row, column = divmod(table, across)
        x = box.centerx + (column - (min(across, tables - row * across) - 1) / 2) * (width + _GAP)
        yield box_at(x, box.centery + (row - (rows - 1) / 2) * (height + _GAP + 4), width, height)


def _titles(room: RoomState, state: TableState) -> tuple[str, str]:
    title = _("Table {number}", number=state.table + 1)
    if room.bracket is None:
        return title, _("Deal {number}/{deals}", number=state.number, deals=state.terms.deals)
    stakes, progress = heat_text(_, room.bracket, state.table, state.number)
    return f"{title} · {stakes}" if len(room.bracket.rounds) > 1 else title, progress


def _draw_framed(
    canvas: Canvas, box: FRect, state: TableState, place: Venue, titles: tuple[str, str], arrived: float
) -> None:
    finish = _FRAMES[state.table % len(_FRAMES)]
    canvas.plate(box, finish)
    y, (title, progress) = box.top + _TITLE / 2 + 2, titles
    room = box.width - 40 - canvas.text(title, heading_on(finish, 27), (box.left + 20, y), LEFT, box.width - 40)
    if canvas.width_of(progress, style := heading_on(finish, 22)) < room - 8:
        canvas.text(progress, style, (box.right - 20, y), RIGHT)
    inside = FRect(box.left + _EDGE, box.top + _TITLE, box.width - 2 * _EDGE, box.height - _TITLE - _EDGE)
    draw_nook(canvas, inside, state, place, arrived)
