"""Victory effects, as flights of sprites that the window and the page both play."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

SECONDS = 2.8
STILL = 0.5
"""The moment that is shown with reduced motion."""

_POSES, _ASPECT = 17, 16 / 9


class Pose(NamedTuple):
    """`x` and `y` are shares of the table's width and height. `turn` is in degrees, clockwise."""

    x: float
    y: float
    turn: float = 0
    zoom: float = 1
    alpha: float = 1


class Flight(NamedTuple):
    """Its poses are evenly spread from `start` to `end`, which are shares of the whole. `width` is on 1600 by 900."""

    sprite: str
    width: int
    start: float
    end: float
    poses: tuple[Pose, ...]

    def pose_at(self, t: float) -> Pose | None:
        if not self.start < t < self.end:
            return None
        index, share = divmod((t - self.start) / (self.end - self.start) * (len(self.poses) - 1), 1)
        before, after = self.poses[int(index)], self.poses[min(int(index) + 1, len(self.poses) - 1)]
        return Pose(*(a + (b - a) * share for a, b in zip(before, after, strict=True)))


_Path = Callable[[int, float], Pose]
"""Where the sprite of that number is, at that share of its own flight."""


def _scatter(number: int, step: float = 0.618) -> float:
    """From 0 to 1, and far from those just before it."""
    return (0.3 + number * step) % 1


def _flight(sprite: str, width: float, start: float, lasts: float, path: Callable[[float], Pose]) -> Flight:
    poses = (Pose(*(round(each, 3) for each in path(step / (_POSES - 1)))) for step in range(_POSES))
    return Flight(f"effects/{sprite}", round(width), round(start, 3), round(start + lasts, 3), tuple(poses))


def _flock(sprites: Sequence[str], count: int, width: int, lasts: float, path: _Path) -> Iterator[Flight]:
    """They set off one after another, in three sizes."""
    for number in range(count):
        start, size = (1 - lasts) * number / (count - 1), width * (1, 0.7, 0.85)[number // len(sprites) % 3]
        yield _flight(sprites[number % len(sprites)], size, start, lasts, partial(path, number))


def _along(path: Callable[[float], tuple[float, float]], t: float) -> Pose:
    """Facing the way that it goes."""
    (x, y), (next_x, next_y) = path(t), path(t + 0.01)
    return Pose(x, y, math.degrees(math.atan2(next_y - y, (next_x - x) * _ASPECT)))


def _shoot(number: int, t: float) -> Pose:
    across, height = (0.1 + 0.6 * _scatter(number)) * (1 - (1 - t) ** 2), 0.55 + 0.45 * _scatter(number, 0.38)
    return Pose(1 - across if number % 2 else across, 1.06 - 4 * height * t * (1 - t), 500 * t + 70 * number)


def _rise(number: int, t: float) -> Pose:
    sway = math.sin(5 * t + number)
    return Pose(0.04 + 0.92 * _scatter(number) + 0.015 * sway, 1.16 - 1.34 * t, 7 * sway)


def _drift_up(number: int, t: float) -> Pose:
    x = 0.04 + 0.92 * _scatter(number) + 0.012 * math.sin(4 * t + number)
    return Pose(x, 1.12 - (0.75 + 0.4 * _scatter(number, 0.38)) * t, 0, 1 - 0.45 * t, min(1, 5 * (1 - t)))


def _flutter(number: int, t: float) -> Pose:
    sway = math.sin(8 * t + number)
    return Pose(1.1 * _scatter(number) - 0.12 * t + 0.025 * sway, 1.16 * t - 0.08, 45 * sway + 50 * number)


def _pour(number: int, t: float) -> Pose:
    return Pose(0.02 + 0.96 * _scatter(number), 1.2 * t**1.5 - 0.1, (number % 5 - 2) * 35 * t)


def _burst(number: int, t: float) -> Pose:
    x, y = 0.12 + 0.76 * _scatter(number), 0.22 + 0.34 * _scatter(number, 0.27) + 0.04 * t * t
    return Pose(x, y, 0, 1 - (1 - t) ** 4, min(1, 3 * (1 - t)))


def _leap(number: int, t: float) -> Pose:
    start, height = 0.6 * _scatter(number) - 0.05, 0.6 + 0.35 * _scatter(number, 0.27)
    return _along(lambda t: (start + 0.5 * t, 1.16 - 4 * height * t * (1 - t)), t)


def _glide(number: int, t: float) -> Pose:
    beat = math.sin(13 * t + number)
    return Pose(1.5 * t - 0.25, 0.3 + 0.55 * _scatter(number) - 0.28 * t + 0.015 * beat, 4 * beat - 6)


def _streak(number: int, t: float) -> Pose:
    x, y = 0.3 + 0.9 * _scatter(number) - 0.42 * t, 0.35 * _scatter(number, 0.27) - 0.15 + 0.75 * t
    return Pose(x, y, 0, 0.6 + 0.4 * t, min(1, 6 * t, 4 * (1 - t)))


def _dragon() -> Iterator[Flight]:
    """From the tail, so that the head lies on top."""
    parts = [
        ("dragon-tail", 170),
        *(("dragon-body", 120 + 10 * (part // 4)) for part in range(15)),
        ("dragon-head", 300),
    ]
    weave = partial(_along, lambda t: (1.44 * t - 0.22, 0.42 + 0.13 * math.sin(13 * t)))
    for place, (sprite, width) in enumerate(parts):
        yield _flight(sprite, width, 0.32 * (1 - place / (len(parts) - 1)), 0.68, weave)


def _coloured(sprite: str, colours: str = "red gold blue") -> list[str]:
    return [f"{sprite}-{colour}" for colour in colours.split()]


_VICTORIES: dict[str, Callable[[], Iterator[Flight]]] = {
    "confetti": partial(_flock, _coloured("confetti"), 30, 84, 0.7, _shoot),
    "balloons": partial(_flock, _coloured("balloon"), 18, 120, 0.66, _rise),
    "maple": partial(_flock, _coloured("maple", "red gold"), 24, 96, 0.62, _flutter),
    "fireworks": partial(_flock, _coloured("rocket"), 9, 440, 0.42, _burst),
    "wishes": partial(_flock, ["sky-lantern"], 20, 190, 0.72, _drift_up),
    "koi": partial(_flock, _coloured("koi", "red gold"), 10, 290, 0.52, _leap),
    "riches": partial(_flock, ["spark", "ingot", "red-packet", "ingot"], 32, 104, 0.45, _pour),
    "cranes": partial(_flock, ["crane"], 8, 330, 0.7, _glide),
    "parade": _dragon,
    "meteors": partial(_flock, ["meteor"], 16, 340, 0.38, _streak),
}
VICTORIES = frozenset(_VICTORIES)


@cache
def flights_of(key: str) -> tuple[Flight, ...]:
    """None for an effect that only another version has."""
    return tuple(_VICTORIES[key]()) if key in _VICTORIES else ()
