"""The champion is handed the cup, under fireworks."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Event

from game.protocol.knockout import RoundEnd
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.motion import overshoot, phase
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Glow
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets.badges import RANK_TITLE, Rays
from game.ui.widgets.buttons import button
from game.ui.widgets.mountain import draw_scenery
from game.ui.widgets.panels import centred_coins

_ENTRANCE, _PARTY = 1.8, 7.0
_HEART = (800, 370)
_FIREWORKS = ((250, 230, 280), (1350, 200, 320), (130, 520, 200), (1470, 500, 220), (420, 90, 170), (1170, 70, 160))
_BURSTS, _PETALS = 4, 26


class Ceremony(Scene):
    """However it is closed, `seen` is called."""

    first_focus = "yes"

    def __init__(self, shell: Shell, news: RoundEnd, cup: str, seen: Callable[[], None]) -> None:
        super().__init__(shell)
        self._news, self._cup, self._seen = news, cup, seen
        self._show, self._party = self.timeline.span(_ENTRANCE), self.timeline.span(_PARTY, 0.4)
        shell.toast.hide()
        for delay, sound in ((0, "chime"), (0.45, "win"), (1.9, "bomb"), (2.6, "chime")):
            self.timeline.after(delay, partial(shell.sound, sound))

    @property
    def _ready(self) -> bool:
        """A click or a key that was meant for the table must not end it unseen."""
        return self._show.progress > 0.7

    def music(self) -> str:
        return "summit"

    def handle(self, event: Event) -> Route | None:
        if pressed(event, *ENTER) and self._ready:
            self.close()
        return super().handle(event)

    def close(self) -> None:
        super().close()
        self._seen()

    def draw(self, canvas: Canvas) -> None:
        t, party, (x, y) = self._show.progress, canvas.flourish(self._party.progress), _HEART
        draw_scenery(canvas)
        canvas.dim(canvas.eased(phase(t, 0, 0.15)))
        light, words = canvas.eased(phase(t, 0.15, 0.4)), canvas.eased(phase(t, 0.35, 0.55))
        with canvas.on_stage():
            canvas.draw(Rays(880, 880, (440, 440), 440), _HEART, alpha=light)
            canvas.draw(Glow(280, "#FFC860", 0.6), _HEART, alpha=light)
            self._draw_fireworks(canvas, party)
            self._draw_podium(canvas, t, party)
            self._draw_petals(canvas, party)
            canvas.plate(box_at(x, y + 346, 1000, 116), theme.LACQUER, words)
            canvas.text(read(self._news.title), theme.GOLD_CALL.but(size=76), (x, 84), alpha=light)
            canvas.text(self._cup, RANK_TITLE.but(size=52), (x, y + 246), alpha=words)
            canvas.text(read(self._news.line), theme.LIGHT.but(size=28), (x, y + 318), room=960, alpha=words)
            if self._ready:
                centred_coins(canvas, self._news.coins, theme.COINS.but(size=44), (x, y + 372))
                button(canvas, "yes", _("Wonderful!"), box_at(x, y + 464, 300, 72), self.close)

    def _draw_podium(self, canvas: Canvas, t: float, party: float) -> None:
        """The other two finalists stand by."""
        (x, y), table = _HEART, self._news.table
        others = [seat for seat in table.seats if seat and not seat.mine]
        for side, seat in zip((-1, 1), others, strict=False):
            canvas.sprite(f"mascots/{seat.face.guise}-happy", 190, (x + side * 400, y + 110), alpha=canvas.eased(t))
        hop, zoom = 26 * abs(math.sin(9 * math.pi * party)), canvas.eased(phase(t, 0.05, 0.3), overshoot)
        canvas.draw(Sprite(f"mascots/{self.shell.settings.face.guise}-happy", 340), (x - 110, y + 10 - hop), zoom=zoom)
        canvas.draw(
            Sprite(self._news.trophy, 280), (x + 150, y + 50), zoom=canvas.eased(phase(t, 0.25, 0.5), overshoot)
        )

    def _draw_fireworks(self, canvas: Canvas, party: float) -> None:
        """Each bursts several times, and its last burst stays."""
        for number, (x, y, size) in enumerate(_FIREWORKS):
            bursts = _BURSTS * phase(party, 0.04 * number, 0.76 + 0.04 * number)
            burst = bursts - min(int(bursts), _BURSTS - 1)
            fading = phase(burst, 0.6, 1) if bursts < _BURSTS - 1 else 0
            canvas.sprite("effects/firework", size, (x, y), canvas.eased(phase(burst, 0, 0.4)), alpha=1 - fading)

    def _draw_petals(self, canvas: Canvas, party: float) -> None:
        for petal in range(_PETALS):
            start = 0.55 * (petal * 0.618 % 1)
            if 0 < (fallen := phase(party, start, start + 0.45)) < 1:
                x = 1600 * (petal + 0.5) / _PETALS + 40 * math.sin(9 * fallen + petal)
                name = "effects/petal" if petal % 3 else "effects/spark"
                canvas.sprite(name, 36, (x, 960 * fallen - 30), alpha=1 - phase(fallen, 0.85, 1))
