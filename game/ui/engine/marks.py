"""A frame as a list of marks, back to front: where two frames differ, and painting a part of one."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse, zip_longest

import msgspec
import pygame
from pygame import Rect, Surface

Area = tuple[int, int, int, int]
OPAQUE = 255
_WORTH_A_PASS = 12_000
"""Painting this many pixels more costs about as much as going through the marks for one more area."""


class Stamp(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """A `part` of a surface in an `area` of the window. Surfaces compare by identity: never draw on one later."""

    area: Area
    surface: Surface
    part: Area
    alpha: int
    hides: bool

    def paint(self, target: Surface) -> None:
        if self.alpha == OPAQUE:
            target.blit(self.surface, self.area, self.part)
        else:
            self.surface.set_alpha(self.alpha)
            target.blit(self.surface, self.area, self.part)
            self.surface.set_alpha(OPAQUE)


class Wash(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """A colour that either `hides` what is under it or tints it."""

    area: Area
    colour: tuple[int, ...]
    hides: bool

    def paint(self, target: Surface) -> None:
        target.fill(self.colour, target.get_clip().clip(self.area), 0 if self.hides else pygame.BLEND_RGB_MULT)


Mark = Stamp | Wash


def differences(before: Sequence[Mark], after: Sequence[Mark]) -> list[Rect]:
    """Areas outside which the two frames have the same pixels."""
    moved = set(before).symmetric_difference(after)
    stayed = [list(filterfalse(moved.__contains__, frame)) for frame in (before, after)]
    if stayed[0] != stayed[1]:  # In another order, or another number of times.
        moved.update(mark for pair in zip_longest(*stayed) if pair[0] != pair[1] for mark in pair if mark)
    return _joined(sorted({mark.area for mark in moved}, key=lambda area: -area[2] * area[3]))


def _joined(areas: Iterable[Area]) -> list[Rect]:
    """Areas that touch become one, where that is less to paint."""
    joined: list[Rect] = []
    for area in map(Rect, areas):
        while (other := _worth_joining(area, joined)) is not None:
            area.union_ip(joined.pop(other))
        joined.append(area)
    return joined


def _worth_joining(area: Rect, others: list[Rect]) -> int | None:
    for index in area.collidelistall(others):
        if _pixels(area.union(others[index])) <= _pixels(area) + _pixels(others[index]) + _WORTH_A_PASS:
            return index
    return None


def _pixels(area: Rect) -> int:
    return area.width * area.height


def paint(target: Surface, marks: Sequence[Mark], areas: Iterable[Rect]) -> None:
    """Whatever those areas held before makes no difference."""
    places = [mark.area for mark in marks]
    for area in areas:
        _paint_area(target, [marks[index] for index in area.collidelistall(places)], area)


def _paint_area(target: Surface, marks: list[Mark], area: Rect) -> None:
    """It starts from the last background, and looks under that only where the background does not reach."""
    start = next((index for index in reversed(range(len(marks))) if marks[index].hides), None)
    if start is None:
        target.fill("black", area)
        covered = area
    else:
        covered = area.clip(marks[start].area)
    target.set_clip(covered)
    for mark in marks[start:]:
        mark.paint(target)
    target.set_clip(None)
    if covered != area:
        paint(target, marks, _around(covered, area))


def _around(inner: Rect, outer: Rect) -> Iterable[Rect]:
    above = Rect(outer.left, outer.top, outer.width, inner.top - outer.top)
    below = Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom)
    left = Rect(outer.left, inner.top, inner.left - outer.left, inner.height)
    right = Rect(inner.right, inner.top, outer.right - inner.right, inner.height)
    return filter(None, (above, below, left, right))
