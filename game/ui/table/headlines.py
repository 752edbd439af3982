"""A ribbon across the felt, with a picture and a few words: for 抢关, 春天 and 名堂."""

from collections.abc import Callable
from typing import Literal

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style, Text
from game.ui.engine.motion import lerp, overshoot, phase
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Finish
from game.ui.table import effects
from game.ui.table.effects import Effect
from game.ui.table.layout import Layout
from game.ui.table.seats import draw_flag
from game.ui.widgets.flourishes import arc

_Emblem = Callable[[Canvas, Point, float, float], None]
"""Draws itself at a place, with a zoom and an alpha."""

_Row = Literal["middle", "controls", "hand"]

_HEIGHT, _EMBLEM_ROOM, _WIDEST = 104, 130, 900


def _sprite(name: str, width: float) -> _Emblem:
    return lambda canvas, at, zoom, alpha: canvas.draw(Sprite(f"effects/{name}", width), at, zoom=zoom, alpha=alpha)


def _headline(
    place: int, emblem: _Emblem, words: str, row: _Row, finish: Finish = theme.BANNER, style: Style = theme.GOLD_CALL
) -> Effect:
    """The emblem flies in from that place. A watcher's ribbon is always in the middle."""

    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        text = Text(*canvas.fitted(words, style, _WIDEST))
        x, y = layout.centre
        if layout.seated:
            y = {"middle": y, "controls": layout.controls_y + 24, "hand": layout.hand_y - 20}[row]
        ribbon = box_at(x, y, round(canvas.width_of(text.text, text.style)) + _EMBLEM_ROOM + 60, _HEIGHT)
        alpha, flown = 1 - phase(t, 0.8, 0.95), canvas.eased(phase(t, 0, 0.25))
        effects.burst(canvas, (x, y), phase(t, 0.1, 0.6), 480, 12 * (finish is theme.BANNER))
        canvas.plate(ribbon, finish, min(alpha, phase(t, 0, 0.08)))
        canvas.draw(text, (x + _EMBLEM_ROOM / 2 - 10, y), zoom=canvas.eased(phase(t, 0, 0.2), overshoot), alpha=alpha)
        at = arc(layout.spots[place].head, (ribbon.left + 26, y - 16), flown, 60)
        emblem(canvas, at, lerp(0.5, 1, flown), alpha)

    return draw


def _flag(canvas: Canvas, at: Point, zoom: float, alpha: float) -> None:
    draw_flag(canvas, at, 160, zoom, alpha)


def _clear_of_cards(winner: int) -> _Row:
    """The losers' cards lie across the middle, and the player's own last play where the controls were."""
    return "controls" if winner else "hand"


def bid(bidder: int) -> Effect:
    return _headline(bidder, _flag, _("Shut-out bid!"), "controls" if bidder else "middle")


def made_bid(bidder: int) -> Effect:
    return _headline(bidder, _flag, _("Made the bid"), _clear_of_cards(bidder))


def broken_bid(bidder: int, breaker: int) -> Effect:
    emblem = _sprite("flag-broken", 190)
    style = theme.BLUE_CALL.but(size=64)
    return _headline(bidder, emblem, _("The bid failed"), _clear_of_cards(breaker), theme.COOL_BANNER, style)


def spring(winner: int) -> Effect:
    headline = _headline(winner, _sprite("blossom", 220), _("Spring!"), _clear_of_cards(winner))

    def draw(canvas: Canvas, layout: Layout, t: float) -> None:
        effects.petals(canvas, layout, t)
        headline(canvas, layout, t)

    return draw


def special(holder: int, winner: int, words: str) -> Effect:
    return _headline(holder, _sprite("fan", 190), words, _clear_of_cards(winner), style=theme.GOLD_CALL.but(size=52))
