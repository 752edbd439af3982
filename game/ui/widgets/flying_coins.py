"""Coins that burst from where they were earned and fly to the purse, above every scene."""

import math

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Point
from game.ui.engine.motion import Span, Timeline, ease_in_out, lerp, overshoot, phase

SECONDS = 1.5
_GOLDEN_ANGLE = 2.39996
_AMOUNT = theme.GOLD_CALL.but(size=48)


class FlyingCoins:
    """Points are in the window's units. A screen that shows the balance says where, in `Canvas.purse`."""

    def __init__(self) -> None:
        self._timeline = Timeline()
        self._flights: list[tuple[Span, int, Point | None, float]] = []

    def launch(self, amount: int, start: Point | None = None, across: float = 0.5) -> None:
        """From below a cheer that is so far `across` the window, unless `start` is given."""
        self._flights.append((self._timeline.span(SECONDS), amount, start, across))

    def land(self) -> None:
        self._flights.clear()

    @property
    def in_the_air(self) -> int:
        """What a purse leaves out of its balance, so that it counts up as the coins land."""
        return sum(round(amount * (1 - phase(span.progress, 0.6, 0.95))) for span, amount, *_ in self._flights)

    def update(self, seconds: float) -> bool:
        moving = self._timeline.advance(seconds) and bool(self._flights)
        self._flights = [flight for flight in self._flights if not flight[0].over]
        return moving

    def draw(self, canvas: Canvas) -> None:
        for span, amount, start, across in self._flights:
            (x, y), t = start or (canvas.width * across, canvas.height * 0.36 + 340), span.progress
            if not canvas.settings.reduced_motion:
                _draw_coins(canvas, min(16, 5 + amount // 60), (x, y), t)
            label = (min(max(x, 110), canvas.width - 110), y - 30 - 44 * canvas.eased(t))
            canvas.text(f"+{amount:,}", _AMOUNT, label, alpha=1 - phase(t, 0.75, 1))


def _draw_coins(canvas: Canvas, count: int, start: Point, t: float) -> None:
    end, out = canvas.purse or (start[0], -40), canvas.eased(phase(t, 0, 0.22), overshoot)
    for coin in range(count):
        angle, far = coin * _GOLDEN_ANGLE, 34 * math.sqrt(coin + 1) * out
        leaves = 0.3 + 0.33 * coin / count
        if (flown := canvas.eased(phase(t, leaves, leaves + 0.32), ease_in_out)) < 1:
            x, y = start[0] + far * math.cos(angle), start[1] + 0.7 * far * math.sin(angle)
            canvas.sprite("icons/coin", 44, (lerp(x, end[0], flown * flown), lerp(y, end[1], flown)), 1 - 0.3 * flown)
