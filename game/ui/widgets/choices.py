"""Controls that hold a value."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import clamp
from game.ui.engine.shapes import Finish
from game.ui.routes import Click
from game.ui.widgets.buttons import CHIP_WORDS, chip, round_button

T = TypeVar("T")
GAP = 8
_CHIP_ENDS, _COIN = 28, 60
_ON = Finish(("#4FD6A2", "#16906E"), border="#0C5E4C")
_GROOVE = Finish(("#BCA07A", "#E0CCA6"), border="#9A7C54")
_FILLED = Finish(("#FFD95E", "#F7961A"), border="#B0590A", gloss=0.5)
_STOP = Finish(("#FFFFFF",))


def chips(
    canvas: Canvas, name: str, box: FRect, labels: Mapping[T, str], lit: Container[T], pick: Callable[[T], None]
) -> None:
    """A row of choices that share the box."""
    for cell, (value, label) in zip(shares(canvas, box, labels.values()), labels.items(), strict=True):
        chip(canvas, f"{name}:{value}", label, cell, partial(pick, value), value in lit)


def shares(canvas: Canvas, box: FRect, labels: Iterable[str]) -> Iterator[FRect]:
    """A cell for each chip: all alike, or by the labels' lengths if one would reach its chip's ends."""
    needs = [canvas.width_of(label, CHIP_WORDS) + _CHIP_ENDS for label in labels]
    room, left = box.width - GAP * (len(needs) - 1), box.left
    if max(needs) * len(needs) <= room:
        needs = [1.0] * len(needs)
    for need in needs:
        yield (cell := FRect(left, box.top, room * need / sum(needs), box.height))
        left = cell.right + GAP


def switch(canvas: Canvas, name: str, right: Point, on: bool, flip: Click) -> None:
    box = box_at(right[0] - 42, right[1], 84, 42)
    canvas.hit(Hit(name, box.inflate(16, 16), flip))
    canvas.plate(box, theme.GREEN_PILL if on else theme.TROUGH)
    if on:
        canvas.sprite("icons/check", 22, (box.left + 25, box.centery))
    canvas.plate(box_at(box.centerx + (21 if on else -21), box.centery, 36, 36), theme.KNOB)


def draw_big_switch(canvas: Canvas, box: FRect, on: bool) -> None:
    """It says its state in a word. The caller takes the click, which may be on a whole row."""
    canvas.plate(box, _ON if on else _GROOVE)
    way, reach = 1 if on else -1, (box.width - box.height) / 2
    style = Style(26, "#FFFFFF" if on else theme.INK, True)
    canvas.text(_("On") if on else _("Off"), style, (box.centerx - way * (box.height / 2 - 4), box.centery))
    canvas.plate(box_at(box.centerx + way * reach, box.centery, box.height - 10, box.height - 10), theme.KNOB)


def stepper(
    canvas: Canvas,
    name: str,
    box: FRect,
    values: Sequence[int],
    value: int,
    pick: Callable[[int], None],
    label: str = "",
) -> None:
    lower = max((other for other in values if other < value), default=value)
    higher = min((other for other in values if other > value), default=value)
    canvas.plate(box, theme.CHIP)
    canvas.text(label or f"{value:,}", theme.HEADING, box.center)
    for side, x, target in (("previous", box.left, lower), ("next", box.right - box.height, higher)):
        at = (x + box.height / 2, box.centery)
        finish = theme.TROUGH if target == value else theme.WOOD_BUTTON
        round_button(canvas, f"{name}:{side}", side, at, partial(pick, target), finish, box.height)


def slider(
    canvas: Canvas,
    name: str,
    box: FRect,
    value: int,
    most: int,
    slide: Callable[[int], None],
    drop: Click | None = None,
    stops: Sequence[str] = (),
) -> None:
    """From 0 to `most`, with a coin for its knob. `stops` name every value, under the track."""
    track = box_at(box.centerx, box.top + _COIN / 2, box.width - _COIN - 30 * bool(stops), 26)
    left = canvas.in_window(track).left

    def nudge(way: int) -> None:
        slide(max(0, min(most, value + way)))
        if drop:
            drop()

    canvas.hit(
        Hit(name, box, None, lambda at: slide(round(most * clamp((at[0] - left) / track.width))), drop, nudge=nudge)
    )
    filled = track.width * value / most
    canvas.plate(groove := track.inflate(track.height, 0), _GROOVE)
    canvas.plate(FRect(groove.topleft, (filled + track.height, track.height)), _FILLED)
    for place, label in enumerate(stops):
        x = track.left + track.width * place / most
        canvas.plate(box_at(x, track.centery, 10, 10), _STOP)
        style = theme.BODY.but(colour=theme.RED if place == value else theme.FADED_INK)
        canvas.text(label, style, (x, track.centery + 48), room=track.width / most - 8)
    canvas.sprite("icons/coin", _COIN, (track.left + filled, track.centery))


def labelled(canvas: Canvas, label: str, box: FRect) -> FRect:
    """A captioned row. Returns the room for its control."""
    canvas.plate(box, theme.ROW)
    canvas.text(label, theme.BODY, (box.left + 20, box.centery), LEFT, 116)
    return FRect(box.left + 140, box.centery - 23, box.width - 156, 46)
