"""A box whose contents move with the wheel, a drag or its bar."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Hit, Point
from game.ui.engine.motion import Timeline, Tween, clamp

NOTCH = 96


class Scroller:
    def __init__(self, timeline: Timeline, name: str = "scroll") -> None:
        self._name = name
        self._offset = Tween(timeline)
        self._reach = float("inf")
        self._last_y: float | None = None

    def to(self, offset: float, seconds: float = 0.18) -> None:
        self._offset.to(clamp(offset, 0, self._reach), seconds)

    def leaf(self) -> None:
        """To the end, or from there back to the top: for a screen that has nobody to scroll it."""
        self.to(0 if self._offset.target else self._reach, 2)

    @contextmanager
    def inside(self, canvas: Canvas, box: FRect, height: float) -> Iterator[None]:
        """Draw contents of that height, as if all of them hung from the top of the box."""
        self._reach = max(0, height - box.height)
        self.to(self._offset.target, 0.001)
        offset = min(self._offset.value, self._reach)
        canvas.hit(self._hit(self._name, box, -1))
        # A font's size is rounded to pixels, so a full line of text can be a little wider than it was measured.
        with canvas.clipped(box.inflate(16, 0)), canvas.shifted(0, -offset):
            yield
        if self._reach:
            track = FRect(box.right + 8, box.top, 10, box.height)
            length = max(48, box.height**2 / height)
            thumb = FRect(track.x, track.y + (track.height - length) * offset / self._reach, track.width, length)
            canvas.plate(track, theme.TROUGH)
            canvas.plate(thumb, theme.SCROLL_THUMB)
            canvas.hit(self._hit(f"{self._name}:bar", track.inflate(20, 0), self._reach / (track.height - length)))

    def _hit(self, name: str, box: FRect, gearing: float) -> Hit:
        def drag(at: Point) -> None:
            if self._last_y is not None:
                self.to(self._offset.target + gearing * (at[1] - self._last_y), 0.001)
            self._last_y = at[1]

        def drop() -> None:
            self._last_y = None

        return Hit(name, box, None, drag, drop, lambda notches: self.to(self._offset.target - NOTCH * notches))
