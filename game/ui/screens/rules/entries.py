"""A chapter's entries as tiles, with their cards lying on the felt of the rules' own place."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.values import Venue
from game.text.rulebook import Entry
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, columns
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.widgets.decor import RIM_AND_CLOTH
from game.ui.widgets.examples import draw_plays
from game.ui.widgets.scroller import Scroller

_TILE = Finish(("#FFFFFF",), 18, "#E2B866", 2)
_SOCKET = Finish(("#74381F", "#3A1A16"), border="#F2C060", border_width=3)
_TITLE, _TEXT = Style(30, theme.RED, True), theme.BODY
_GAP, _MARGIN, _HEADING, _EMBLEM = 10, 16, 44, 76
_FELT, _FELT_BESIDE, _CARD = 116, 540, 70


def draw_entries(
    canvas: Canvas, box: FRect, entries: Sequence[Entry], across: int, place: Venue, scroller: Scroller
) -> None:
    cells = [cell for cell, _column in columns(box, range(across), _GAP)]
    rows = [entries[first : first + across] for first in range(0, len(entries), across)]
    heights = [max(_height(canvas, entry, cells[0].width) for entry in row) for row in rows]
    with scroller.inside(canvas, box, sum(heights) + _GAP * (len(rows) - 1) + 2):
        top = box.top + 1
        for row, height in zip(rows, heights, strict=True):
            for cell, entry in zip(cells, row, strict=False):
                if canvas.shows(tile := FRect(cell.left, top, cell.width, height)):
                    _draw_entry(canvas, tile, entry, place)
            top += height + _GAP


def _column_of_words(entry: Entry, width: float) -> tuple[float, float]:
    """Its indent and its width. A wide tile has the cards beside the words, and a narrow one under them."""
    indent = _MARGIN + (_EMBLEM + 14) * bool(entry.emblem)
    return indent, width - indent - _MARGIN - _FELT_BESIDE * (bool(entry.cards) and width > 2 * _FELT_BESIDE)


def _height(canvas: Canvas, entry: Entry, width: float) -> float:
    words = _HEADING + canvas.paragraph_height(entry.text, _TEXT, _column_of_words(entry, width)[1]) + 20
    if not entry.cards:
        return round(max(words, _EMBLEM + 24))
    return round(max(words, _FELT + 12) if width > 2 * _FELT_BESIDE else words + _FELT)


def _draw_entry(canvas: Canvas, box: FRect, entry: Entry, place: Venue) -> None:
    canvas.plate(box, _TILE)
    indent, room = _column_of_words(entry, box.width)
    if entry.emblem:
        canvas.plate(socket := box_at(box.left + _MARGIN + _EMBLEM / 2, box.top + 50, _EMBLEM, _EMBLEM), _SOCKET)
        canvas.sprite(entry.emblem, 48, socket.center)
    canvas.text(entry.title, _TITLE, (box.left + indent, box.top + 8 + _HEADING / 2), LEFT, room)
    canvas.paragraph(entry.text, _TEXT, (box.left + indent, box.top + 8 + _HEADING), room)
    if entry.cards:
        size = (_FELT_BESIDE - 6, box.height - 12) if box.width > 2 * _FELT_BESIDE else (box.width - 12, _FELT)
        felt, colours = FRect(box.right - 6 - size[0], box.bottom - 6 - size[1], *size), RIM_AND_CLOTH[place].split()
        canvas.plate(felt, Finish(tuple(colours[4:6]), 14, colours[0], 3))
        draw_plays(canvas, felt.inflate(-20, 0), (entry.cards, *entry.answers), _CARD)
