"""A knockout as a mountain: a ledge of tables for each round, and the cup in the pavilion at the top."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.protocol.bracket import Bracket, BracketSeat, BracketTable
from game.text.bracket_words import round_name
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, STAGE, TOP_LEFT, Canvas, Hit, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import RGB, Picture, Retouched, Sprite
from game.ui.engine.shapes import Drawing, Finish, Glow, gradient
from game.ui.routes import Route
from game.ui.widgets.panels import portrait

Pick = Callable[[int, int], Route | None]
"""Hears a click on a table: its round, and its number in that round."""


class _Ledge(NamedTuple):
    """Its tables' felts are `step` apart at the height `y`. A `figure` is as wide as that, and 0 means a portrait."""

    y: float
    step: float
    table: float
    figure: float
    sign: Point


_LEDGES = (
    _Ledge(812, 171, 142, 0, (545, 708)),
    _Ledge(596, 512, 244, 104, (545, 636)),
    _Ledge(394, 0, 200, 88, (1010, 420)),
)
_SUMMIT = (800, 196)
_MINE_ENLARGED = 1.2
_EMPTY = Finish(("#5A48A0", "#3C2C78"), border="#D8CCFF", border_width=2.5)
_BEATEN = Finish(("#C4CCCA", "#8E9A98"), border="#DADADA")
_NAME = Finish(("#52281F", "#2A1216"), border=theme.BRASS, border_width=1.5)
_MY_NAME = Finish(("#FFE878", "#FBAA28"), border="#B0590A", gloss=0.5, shadow=True)
_CARDS = "".join(
    f'<rect x="-7" y="-9" width="14" height="18" rx="2" transform="translate({x} 0) rotate({x * 1.1})" '
    'fill="#D8283A" stroke="#FFF6E0" stroke-width="1.4"/>'
    for x in (-12, 0, 12)
)


class _Scenery(Picture, frozen=True):
    """The art stands at the foot of the window. The sky goes on above it, and the land is mirrored beside it."""

    slow = True
    huge = True

    width: float
    height: float

    def render(self, scale: float) -> Surface:
        art = Sprite("scenes/knockout-mountain", STAGE[0]).render(scale)
        art = art.subsurface(art.get_rect().inflate(-2, -4))  # Its outermost pixels are not opaque.
        whole = Surface((round(self.width * scale) + 1, round(self.height * scale) + 1), 0, 32, RGB)
        whole.fill(art.get_at((0, 0)))
        at, mirrored = art.get_rect(midbottom=whole.get_rect().midbottom), pygame.transform.flip(art, True, False)
        whole.blits([(mirrored, at.move(-at.width, 0)), (mirrored, at.move(at.width, 0)), (art, at)])
        return whole


class _Greyed(Retouched, frozen=True):
    def retouch(self, original: Surface) -> Surface:
        return pygame.transform.grayscale(original)


@contextmanager
def on_the_mountain(canvas: Canvas) -> Iterator[None]:
    """Draw on the 1600 by 900 stage that the art covers."""
    with canvas.shifted((canvas.width - STAGE[0]) / 2, canvas.height - STAGE[1]):
        yield


def draw_scenery(canvas: Canvas) -> None:
    canvas.draw(_Scenery(round(canvas.width), round(canvas.height)), (0, 0), TOP_LEFT)


def draw_mountain(canvas: Canvas, bracket: Bracket, pick: Pick | None = None) -> None:
    """It fills the window, and leaves free the bar's strip and the stage's top corners, each 440 by 430."""
    draw_scenery(canvas)
    with on_the_mountain(canvas):
        _draw_summit(canvas, bracket.rounds[-1][0])
        ledges = _LEDGES[-len(bracket.rounds) :]
        for number, (ledge, tables) in reversed(list(enumerate(zip(ledges, bracket.rounds, strict=True)))):
            ledge = _spread(ledge, len(tables), number == bracket.current)
            for place, table in enumerate(tables):
                at = (STAGE[0] / 2 + (place - (len(tables) - 1) / 2) * ledge.step, ledge.y)
                if ledge.figure:
                    _draw_large(canvas, table, at, ledge, number == bracket.current)
                else:
                    _draw_small(canvas, table, at, ledge)
                _draw_label(canvas, table, place if len(tables) > 1 else None, at, ledge, number == bracket.current)
                if bracket.named and number == bracket.current:
                    _draw_names(canvas, table, at, ledge)
                if pick and all(table.seats):
                    box = box_at(at[0], at[1] - 10, ledge.table + 16, 150 if ledge.figure else 140)
                    canvas.hit(Hit(f"table:{number}:{place}", box, partial(pick, number, place)))
            _draw_sign(canvas, bracket, number, ledge.sign)


def _spread(ledge: _Ledge, tables: int, current: bool) -> _Ledge:
    """For another number of tables than the paths were drawn for. The sign gives way to them, and to their names."""
    if not ledge.step or tables == (3 if ledge.figure else 9):
        return ledge
    if ledge.figure:
        return ledge._replace(step=1024 / (tables - 1), sign=(STAGE[0] / 2, 636 if tables == 2 else 740))
    return ledge._replace(step=1540 / tables, sign=(STAGE[0] / 2 - 255, ledge.sign[1] - 30 * current))


def _draw_names(canvas: Canvas, table: BracketTable, at: Point, ledge: _Ledge) -> None:
    """Under a large table, and over a small one. Tables that stand close have no room."""
    names = [player_name(_, seat.face) for seat in table.seats if seat]
    room, y = min(ledge.step * 0.86, 420) / len(table.seats), at[1] + (90 if ledge.figure else -96)
    for place, name in enumerate(names if room > canvas.sized(70, 120) else ()):
        x = at[0] + (place - (len(names) - 1) / 2) * room
        canvas.text(name, Style(24, "#FFFFFF", True, "#2A1216"), (x, y), room=room - 1)


def _felt(width: float) -> Drawing:
    x, rise, side = width / 2, width * 0.125, width * 0.115
    edge = 'stroke="#4A2318" stroke-width="2.5"'
    body = (
        gradient("felt", "#45CBA0", "#1C9474")
        + f'<ellipse cx="{x}" cy="{rise + side + 4}" rx="{x}" ry="{rise}" fill="#1A0808" opacity="0.2"/>'
        + f'<path d="M8 {rise}v{side}a{x - 8} {rise} 0 0 0 {width - 16} 0v{-side}Z" fill="#D8342E" {edge}/>'
        + f'<path d="M9 {rise + side / 3}a{x - 9} {rise} 0 0 0 {width - 18} 0" fill="none" stroke="#FFC93C"'
        + ' stroke-width="2"/>'
        + f'<ellipse cx="{x}" cy="{rise}" rx="{x}" ry="{rise}" fill="#A85C2E" {edge}/>'
        + f'<ellipse cx="{x}" cy="{rise - 1}" rx="{x - 8}" ry="{rise - 5}" fill="url(#felt)"/>'
        + f'<g transform="translate({x} {rise}) scale({width / 190} {width / 250})">{_CARDS}</g>'
    )
    return Drawing(width, 2 * rise + side + 6, body, 3)


def _draw_felt(canvas: Canvas, at: Point, width: float) -> None:
    canvas.draw(_felt(width), (at[0], at[1] - width * 0.125 - 3), (0.5, 0))


def _draw_empty(canvas: Canvas, at: Point, size: float) -> None:
    canvas.plate(box_at(*at, size, size), _EMPTY)
    canvas.text("?", Style(round(size * 0.55), "#E6DCFF", True), at)


def _is_beaten(table: BracketTable, seat: int) -> bool:
    sitter = table.seats[seat]
    return (table.winner not in (None, seat) and seat not in table.through) or bool(sitter and sitter.withdrawn)


def _mine(table: BracketTable) -> BracketSeat | None:
    return next((seat for seat in table.seats if seat and seat.mine), None)


def _draw_small(canvas: Canvas, table: BracketTable, at: Point, ledge: _Ledge) -> None:
    """The winner, or else the viewer, is in front."""
    seats = list(range(len(table.seats)))
    front = next((seat for seat in seats if (each := table.seats[seat]) and each.mine), len(seats) // 2)
    seats.remove(front := front if table.winner is None else table.winner)
    seats.insert(len(table.seats) // 2, front)
    for column, seat in sorted(enumerate(seats), key=lambda each: each[1] == front):
        stressed = seat == front and (table.winner is not None or _mine(table) is not None)
        size = 72 if stressed else 52 if table.winner is not None else 58
        spot = (at[0] + (column - (len(seats) - 1) / 2) * 106 / (len(seats) - 1), at[1] - size * 0.5 - 12)
        if (sitter := table.seats[seat]) is None:
            _draw_empty(canvas, spot, size)
        elif _is_beaten(table, seat) and not sitter.mine:
            canvas.plate(box_at(*spot, size, size), _BEATEN)
            canvas.draw(_Greyed(Sprite(f"mascots/{sitter.face.guise}-face", size)), spot, alpha=0.85)
        else:
            portrait(canvas, sitter.face.guise, spot, size)
    _draw_felt(canvas, at, ledge.table)


def _draw_large(canvas: Canvas, table: BracketTable, at: Point, ledge: _Ledge, current: bool) -> None:
    lit = current and _mine(table) is not None
    zoom = _MINE_ENLARGED if lit and ledge.step else 1
    width, count = round(ledge.table * zoom), len(table.seats)
    if lit:
        canvas.draw(Glow(width * 0.7, "#FFE9A0", 0.55), (at[0], at[1] - 50))
    for seat in sorted(range(count), key=lambda seat: -abs(seat - (count - 1) / 2)):
        across = 2 * seat / (count - 1) - 1
        x, foot = at[0] + across * width * 0.37, at[1] - width * 0.075 * (1 - abs(across))
        if (sitter := table.seats[seat]) is None:
            _draw_empty(canvas, (x, foot - ledge.figure * 0.5), round(ledge.figure * 0.7))
            continue
        mood = "happy" if seat in (table.winner, *table.through) else "sad" if _is_beaten(table, seat) else "idle"
        figure = Sprite(f"mascots/{sitter.face.guise}-{mood}", round(ledge.figure * zoom * 1.12))
        canvas.draw(_Greyed(figure) if mood == "sad" and not sitter.mine else figure, (x, foot + 12), (0.5, 1))
    _draw_felt(canvas, at, width)


def _draw_label(
    canvas: Canvas, table: BracketTable, place: int | None, felt: Point, ledge: _Ledge, current: bool
) -> None:
    """Who has won the table, or that it is the viewer's, or else its number."""
    at, room = (felt[0], felt[1] + 50 if ledge.step else felt[1] + 38), ledge.table + 23
    mine, winner = _mine(table), None if table.winner is None else table.seats[table.winner]
    if mine and winner in (None, mine) and not mine.withdrawn:
        text = _("My table") if winner is None else _("Me {points}", points=signed(sum(mine.points)))
        style = Style(30 if current and ledge.figure else 22, theme.INK, True)
        _pill(canvas, text, style, at, room, _MY_NAME)
    elif winner:
        _pill(canvas, player_name(_, winner.face), theme.LIGHT.but(size=21), at, room, _NAME)
    elif place is not None and all(table.seats):
        _pill(canvas, _("Table {number}", number=place + 1), theme.LIGHT.but(size=21), at, room, _NAME)


def _pill(canvas: Canvas, text: str, style: Style, at: Point, room: float, finish: Finish) -> None:
    width = min(room, round(canvas.width_of(text, style)) + 32)
    canvas.plate(box_at(*at, width, round(canvas.legible(style).size) + 14), finish)
    canvas.text(text, style, at, room=room - canvas.sized(16, 8))


def _draw_sign(canvas: Canvas, bracket: Bracket, number: int, at: Point) -> None:
    tables, style = bracket.rounds[number], theme.LIGHT.but(size=21)
    name = f"{round_name(_, number, len(bracket.rounds))} "
    left = sum(len(table.seats) for above in bracket.rounds[number + 1 : number + 2] for table in above) or 1
    cut = _("{entered} → {left}", entered=len(tables) * len(tables[0].seats), left=left)
    width = round(canvas.width_of(name + cut, style)) + 32
    box = box_at(*at, width, canvas.sized(36, 42))
    canvas.plate(box, theme.RED_PILL if number == bracket.current else _NAME)
    taken = canvas.text(name, style, (box.left + 16, at[1]), LEFT)
    canvas.text(cut, style.but(colour=theme.GOLD), (box.left + 16 + taken, at[1]), LEFT)


def _draw_summit(canvas: Canvas, final: BracketTable) -> None:
    x, y = _SUMMIT
    champion = None if final.winner is None else final.seats[final.winner]
    if champion:
        canvas.sprite(f"mascots/{champion.face.guise}-happy", 116, (x - 22, y - 8))
        canvas.sprite("icons/trophy-gold", 70, (x + 44, y + 16))
    else:
        canvas.sprite("icons/trophy-gold", 104, (x, y))
    title = _("Champion · {name}", name=player_name(_, champion.face)) if champion else _("Champion")
    _pill(canvas, title, Style(23, "#FFFFFF", True), (x, y + 60), 420, theme.RED_PILL)
