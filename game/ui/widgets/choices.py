"""Controls that hold a value."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, Point, box_at
from game.ui.engine.motion import clamp
from game.ui.routes import Click
from game.ui.widgets.buttons import CHIP_WORDS, chip, round_button

T = TypeVar("T")
GAP = 8
_CHIP_ENDS = 28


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
    canvas: Canvas, name: str, box: FRect, value: int, most: int, slide: Callable[[int], None], drop: Click
) -> None:
    """From 0 to `most`."""
    track = box_at(*box.center, box.width - 36, 14)
    left = canvas.in_window(track).left

    def nudge(way: int) -> None:
        slide(max(0, min(most, value + way)))
        drop()

    canvas.hit(
        Hit(name, box, None, lambda at: slide(round(most * clamp((at[0] - left) / track.width))), drop, nudge=nudge)
    )
    canvas.plate(track, theme.TROUGH)
    if filled := track.width * value / max(1, most):
        canvas.plate(FRect(track.topleft, (filled, track.height)), theme.GREEN_PILL)
    canvas.plate(box_at(track.left + filled, track.centery, 36, 36), theme.KNOB)


def labelled(canvas: Canvas, label: str, box: FRect) -> FRect:
    """A captioned row. Returns the room for its control."""
    canvas.plate(box, theme.ROW)
    canvas.text(label, theme.BODY, (box.left + 20, box.centery), LEFT, 116)
    return FRect(box.left + 140, box.centery - 23, box.width - 156, 46)
