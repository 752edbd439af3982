"""Easing, and the clock that tells the loop when nothing moves and no frame is needed."""

from collections.abc import Callable


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.70158 * (t - 1) ** 3 + 1.70158 * (t - 1) ** 2


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def phase(t: float, start: float, end: float) -> float:
    """How far `t` is through one stretch of an animation, from 0 to 1."""
    return clamp((t - start) / (end - start))


class Timeline:
    """While there is `reduced_motion`, its tweens jump."""

    def __init__(self, reduced_motion: Callable[[], bool] = lambda: False) -> None:
        self.now, self.reduced_motion = 0.0, reduced_motion
        self._busy_until = 0.0
        self._calls: list[tuple[float, Callable[[], object]]] = []

    def advance(self, seconds: float) -> bool:
        """Move on, and say whether the picture changed."""
        moving = self.now <= self._busy_until
        self.now += seconds
        if not self._calls:
            return moving
        due = sorted((call for call in self._calls if call[0] <= self.now), key=lambda call: call[0])
        self._calls = [call for call in self._calls if call[0] > self.now]
        for _time, call in due:
            call()
        return moving or bool(due)

    def after(self, delay: float, call: Callable[[], object]) -> None:
        self._calls.append((self.now + delay, call))

    def cancel_calls(self) -> None:
        self._calls.clear()

    def span(self, seconds: float, delay: float = 0.0) -> "Span":
        self._busy_until = max(self._busy_until, self.now + delay + seconds)
        return Span(self, self.now + delay, seconds)


class Span:
    """A stretch of time during which frames are drawn. `Span(timeline)` is one that is already over."""

    def __init__(self, timeline: Timeline, start: float = -1.0, seconds: float = 1.0) -> None:
        self._timeline, self._start, self._seconds = timeline, start, seconds

    @property
    def started(self) -> bool:
        return self._timeline.now >= self._start

    @property
    def progress(self) -> float:
        t = (self._timeline.now - self._start) / self._seconds
        return 1.0 if t >= 1 else max(t, 0.0)

    @property
    def over(self) -> bool:
        return self.progress >= 1


class Tween:
    """A number that eases towards its target."""

    def __init__(self, timeline: Timeline, value: float = 0.0) -> None:
        self._timeline, self._from, self.target = timeline, value, value
        self._span = Span(timeline)

    @property
    def value(self) -> float:
        t = self._span.progress
        arrived = t >= 1 or (t > 0 and self._timeline.reduced_motion())
        return self.target if arrived else lerp(self._from, self.target, ease_out(t))

    def to(self, target: float, seconds: float, delay: float = 0.0) -> None:
        if target != self.target:
            self._from, self.target = self.value, target
            self._span = self._timeline.span(seconds, delay)
