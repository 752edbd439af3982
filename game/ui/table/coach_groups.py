"""Plays side by side, each over a few words, in the largest cards that the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.cards import Cards
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Point, box_at
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish
from game.ui.widgets.cards import ASPECT, INDEX_SHARE, card_row

CARDS = (99, 88, 74, 62, 56, 52, 48, 44, 38, 32)
"""The widths that a card may have, so that few sizes are ever rasterised."""
NOTE = Style(23, theme.INK)
_ROOMY, _LEGIBLE, _SHORT_NOTE, _SQUEEZED = 62, 48, 76, 0.87
_SHARE, _ARROW_GAP, _GAP, _BADGE = 0.56, 40, 12, 30
_STROKE = 'fill="none" stroke="#2FBF7E" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"'
_ARROW = Drawing(16, 30, f'<path d="M2 2L14 15L2 28" {_STROKE}/>', 3)
_NUMBER = Finish(("#2FB880", "#12775F"))
_LIT = Finish(("#FFE9A0",), 10, halo="#FFD84A")


class Laid(NamedTuple):
    """A pass or an answer has a `word` in place of cards. A `number` counts it as a play of a line."""

    cards: Cards
    word: str = ""
    note: str = ""
    number: int = 0
    lit: bool = False


class Setting(NamedTuple):
    """The width of a card, how much of each shows, and the gap between plays. Notes take up to that many `lines`.

    A number stands before its note, or where room is short on the `corner` of its cards. A `bare` row has neither.
    """

    card: float
    share: float
    gap: float
    lines: int
    corner: bool = False
    bare: bool = False

    def cards_width(self, canvas: Canvas, laid: Laid) -> float:
        if not laid.cards:
            return canvas.width_of(laid.word, self.word_style) + 24
        return self.card * (1 + self.share * (len(laid.cards) - 1))

    def width(self, canvas: Canvas, laid: Laid) -> float:
        note = _narrowest(canvas, laid.note, self.lines) if self.lines and laid.note else 0
        return max(self.cards_width(canvas, laid), note + self.badge(laid))

    def badge(self, laid: Laid) -> float:
        return (_BADGE + 6) * (laid.number > 0 and not self.corner)

    def row_width(self, canvas: Canvas, row: Sequence[Laid]) -> float:
        return sum(self.width(canvas, laid) for laid in row) + self.gap * (len(row) - 1)

    def height(self, canvas: Canvas) -> float:
        return self.card * ASPECT + (0 if self.bare else 10 + max(1, self.lines) * _line_height(canvas))

    @property
    def word_style(self) -> Style:
        return Style(min(52, max(30, round(self.card * 0.62))), theme.INK, True)


def settings(canvas: Canvas, height: float, bare: bool = False) -> list[Setting]:
    """Those that are no taller, from the best down. Small cards are worse than notes on two lines, or even none."""
    spacings = (_SHARE, _ARROW_GAP), (INDEX_SHARE, _ARROW_GAP), (INDEX_SHARE, _GAP)
    notes = (1, False), (2, False), (2, True)
    tries = [(card, *how) for how in notes for card in CARDS if card >= _ROOMY]
    tries += [(card, *how) for how in notes for card in CARDS if _ROOMY > card >= _LEGIBLE]
    tries += [(card, 0, False) for card in CARDS]
    every = (Setting(card, *spacing, lines, corner, bare) for card, lines, corner in tries for spacing in spacings)
    return [each for each in every if each.height(canvas) <= height or each.card == CARDS[-1]]


def fitting(canvas: Canvas, box: FRect, row: Sequence[Laid], largest: float = CARDS[0], bare: bool = False) -> Setting:
    tries = [each for each in settings(canvas, box.height - 10, bare) if each.card <= largest]
    return next((each for each in tries if each.row_width(canvas, row) <= box.width), tries[-1])


def draw_row(canvas: Canvas, box: FRect, row: Sequence[Laid], setting: Setting, ink: str) -> None:
    """Without room for notes, plays keep only their numbers. One by itself keeps a note that can be squeezed in."""
    lines = max(len(_note_lines(canvas, setting, laid, box.width if len(row) == 1 else 0)) for laid in row)
    tall = setting.card * ASPECT
    top = box.centery - setting._replace(lines=lines).height(canvas) / 2
    spare = box.width - setting.row_width(canvas, row)
    gap = setting.gap + max(0, min(24, spare / (len(row) + 1)))
    x, before = box.centerx - (setting._replace(gap=gap).row_width(canvas, row)) / 2, None
    for laid in row:
        width = setting.width(canvas, laid)
        cards = box_at(x + width / 2, top + tall / 2, round(setting.cards_width(canvas, laid)), tall)
        if before and cards.left - before.right >= _ARROW_GAP - 8:
            canvas.draw(_ARROW, ((before.right + cards.left) / 2, cards.centery))
        _draw_laid(canvas, cards, laid, setting)
        note = _note_lines(canvas, setting, laid, box.width if len(row) == 1 else 0)
        if laid.number and setting.corner:
            _draw_number(canvas, laid.number, (cards.right - 6, cards.top + 10))
        _draw_note(canvas, (cards.centerx, cards.bottom + 10), laid.number * (not setting.corner), note, box.width, ink)
        x, before = x + width + gap, cards


def card_for(room: float, height: float, *rows: int) -> float:
    """The widest card at which rows of those lengths fit side by side."""
    fitting = (
        card for card in CARDS if card * ASPECT <= height and sum(cards_width(card, row) for row in rows) <= room
    )
    return next(fitting, CARDS[-1])


def cards_width(card: float, cards: int) -> float:
    return card * (1 + INDEX_SHARE * (cards - 1))


def draw_numbered(canvas: Canvas, box: FRect, rows: Sequence[Sequence[Laid]]) -> None:
    """For a long line: each play after its number, without its note."""
    badge, height = _BADGE + 6, box.height / len(rows)
    lengths = [[len(laid.cards) or 3 for laid in row] for row in rows]
    card = min(card_for(box.width - (badge + 8) * len(row), height - 6, *row) for row in lengths)
    for place, row in enumerate(rows):
        widths, y = [round(cards_width(card, length)) for length in lengths[place]], box.top + (place + 0.5) * height
        taken = sum(widths) + badge * len(row)
        gap = min(36, (box.width - taken) / len(row))
        x = box.centerx - (taken + gap * (len(row) - 1)) / 2
        for laid, width in zip(row, widths, strict=True):
            _draw_number(canvas, laid.number, (x + _BADGE / 2, y))
            _draw_laid(
                canvas, box_at(x + badge + width / 2, y, width, card * ASPECT), laid, Setting(card, INDEX_SHARE, 0, 0)
            )
            x += badge + width + gap


def _draw_laid(canvas: Canvas, box: FRect, laid: Laid, setting: Setting) -> None:
    if laid.lit:
        canvas.plate(box.inflate(6, 6) if laid.cards else box_at(*box.center, box.width, 68), _LIT)
    if laid.cards:
        card_row(canvas, laid.cards, box.midleft, setting.card, setting.card * setting.share)
    else:
        canvas.text(laid.word, setting.word_style, box.center, room=box.width)


def _draw_number(canvas: Canvas, number: int, at: Point) -> None:
    size = canvas.sized(_BADGE, _BADGE + 3)
    canvas.plate(box_at(*at, size, size), _NUMBER)
    canvas.text(str(number), Style(21, "#FFFFFF", True), at, room=size - 4)


def _line_height(canvas: Canvas) -> float:
    return canvas.sized(30, 34)


def _narrowest(canvas: Canvas, note: str, lines: int) -> float:
    """The least width in which it takes no more lines, and no word is broken."""
    whole = canvas.width_of(note, NOTE)
    longest = max(canvas.width_of(word, NOTE) for word in note.split()) if note.isascii() else _SHORT_NOTE
    widths = range(round(max(longest, whole / lines)) + 1, round(whole) + 1, 8)
    return next((width for width in widths if len(canvas.wrapped(note, NOTE, width)) <= lines), whole + 1)


def _note_lines(canvas: Canvas, setting: Setting, laid: Laid, room: float) -> tuple[str, ...]:
    """A play by itself has all the `room`."""
    if not laid.note or not (setting.lines or room):
        return ()
    width = (room or setting.width(canvas, laid)) - setting.badge(laid) + 0.5
    if setting.lines:
        return canvas.wrapped(laid.note, NOTE, width)
    return (laid.note,) if canvas.width_of(laid.note, NOTE) * _SQUEEZED <= width else ()


def _draw_note(canvas: Canvas, top: Point, number: int, lines: Sequence[str], room: float, ink: str) -> None:
    badge, step = (_BADGE + 6) * bool(number), _line_height(canvas)
    width = min(room - badge, max((canvas.width_of(line, NOTE) for line in lines), default=-6))
    left, y = top[0] - (badge + width) / 2, top[1] + step / 2
    if number:
        _draw_number(canvas, number, (left + _BADGE / 2, y))
    for row, line in enumerate(lines):
        if number:
            canvas.text(line, NOTE.but(colour=ink), (left + badge, y + row * step), LEFT, room - badge)
        else:
            canvas.text(line, NOTE.but(colour=ink), (top[0], y + row * step), room=room)
