"""The end of a season: the cup, the prize, and the player's step up or down the divisions."""

import math
from collections.abc import Callable

from game.protocol.league import LeaguePage, SeasonEnding
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.motion import ease_in_out, lerp, overshoot, phase
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Glow
from game.ui.scene import Scene
from game.ui.screens.league.parts import draw_stairs, mood_after, step_of
from game.ui.shell import Shell
from game.ui.widgets.badges import Rays
from game.ui.widgets.buttons import button

_SECONDS, _SPARKS = 2.6, 12
_STAIRS = box_at(800, 728, 1150, 56)
_HEART = (800, 330)


class Ceremony(Scene):
    overlay = True
    first_focus = "begin"

    def __init__(self, shell: Shell, page: LeaguePage, ending: SeasonEnding, begin: Callable[[], None]) -> None:
        super().__init__(shell)
        self._page, self.ending, self._begin, self._show = page, ending, begin, self.timeline.span(_SECONDS)
        shell.toast.hide()
        self.timeline.after(
            0.4, lambda: shell.sound("win" if ending.cup else "lose" if ending.move == "down" else "chime")
        )

    def draw(self, canvas: Canvas) -> None:
        t, ending, (x, y) = self._show.progress, self.ending, _HEART
        for _layer in range(3):
            canvas.dim(canvas.eased(phase(t, 0, 0.1)))
        light = canvas.eased(phase(t, 0.1, 0.3))
        with canvas.on_stage():
            self._draw_prize(canvas, t, light)
            call = theme.GOLD_CALL if ending.cup else theme.BLUE_CALL
            canvas.text(read(ending.headline), call.but(size=76), (x, 84), alpha=light)
            canvas.text(read(ending.line), theme.LIGHT.but(size=32), (x, 166), room=1500, alpha=light)
            prize = _("The season's prize, paid: {coins} coins", coins=f"{ending.coins:,}")
            canvas.text(prize, Style(34, theme.GOLD, True), (x, y + 156), alpha=light)
            self._draw_climb(canvas, canvas.eased(phase(t, 0.45, 0.8), ease_in_out))
            if t > 0.35:  # A click that was meant for the screen below must not end it unseen.
                button(
                    canvas, "table", _("See the table"), box_at(x - 190, 828, 330, 70), self.close, theme.BLUE_BUTTON
                )
                button(canvas, "begin", _("New season"), box_at(x + 190, 828, 330, 70), self._go_on)

    def _go_on(self) -> None:
        self.close()
        self._begin()

    def _draw_prize(self, canvas: Canvas, t: float, light: float) -> None:
        zoom = canvas.eased(phase(t, 0.05, 0.25), overshoot)
        if not self.ending.cup:
            canvas.draw(Glow(200, "#A4DCFF", 0.35), _HEART, alpha=light)
            canvas.draw(Sprite("icons/coin", 180), _HEART, zoom=zoom)
            return
        canvas.draw(Rays(760, 660, (380, 330), 330), _HEART, alpha=light)
        canvas.draw(Glow(200, "#FFC860", 0.6), _HEART, alpha=light)
        burst = canvas.flourish(phase(t, 0.15, 0.7))
        for spark in range(_SPARKS if burst else 0):
            angle, far = math.tau * (spark + 0.3) / _SPARKS, (260 + 70 * (spark % 3)) * canvas.eased(burst)
            at = (_HEART[0] + 1.4 * far * math.cos(angle), _HEART[1] + 0.3 * far * math.sin(angle))
            canvas.sprite("effects/spark", 30 + 14 * (spark % 2), at)
        canvas.draw(Sprite(f"icons/trophy-{self.ending.cup}", 260), _HEART, zoom=zoom)

    def _draw_climb(self, canvas: Canvas, t: float) -> None:
        page, ending = self._page, self.ending
        draw_stairs(canvas, _STAIRS, page.divisions, ending.next_level if t > 0.5 else page.level)
        step = step_of(_STAIRS, len(page.divisions), lerp(page.level, ending.next_level, t))
        hop = 40 * math.sin(math.pi * t) * (ending.move != "stay")
        mood = mood_after(ending)
        figure = Sprite(f"mascots/{self.shell.settings.face.guise}-{mood}", 132)
        canvas.draw(figure, (step.centerx, step.top + 4 - hop), (0.5, 1))
