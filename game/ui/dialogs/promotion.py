"""The ceremony for a new rank."""

import math

from pygame import Event

from game.text.rank_words import rank_title
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.motion import overshoot, phase
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Glow
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets.badges import RANK_TITLE, Rays, badge
from game.ui.widgets.buttons import button

_SECONDS, _SPARKS = 1.8, 14
_HEART = (800, 380)


def celebrate(shell: Shell) -> None:
    """For a calm screen, on any frame: holds the ceremony if one is owed."""
    if not shell.navigator.top.overlay and (rank := shell.client.profile.coaching.take_promotion()):
        Promotion(shell, rank).show()


class Promotion(Scene):
    overlay = True

    def __init__(self, shell: Shell, rank: int) -> None:
        super().__init__(shell)
        self.rank, self._show = rank, self.timeline.span(_SECONDS)
        shell.toast.hide()
        shell.sound("chime")
        self.timeline.after(0.45, lambda: shell.sound("win"))

    def handle(self, event: Event) -> None:
        if pressed(event, *ENTER) and self._ready:
            self.close()
        super().handle(event)

    @property
    def _ready(self) -> bool:
        """A click or a key that was meant for the screen below must not end it unseen."""
        return self._show.progress > 0.5

    def draw(self, canvas: Canvas) -> None:
        t, (x, y) = self._show.progress, _HEART
        canvas.dim(canvas.eased(phase(t, 0, 0.15)))
        canvas.dim(canvas.eased(phase(t, 0, 0.15)))
        light, words = canvas.eased(phase(t, 0.15, 0.4)), canvas.eased(phase(t, 0.3, 0.5))
        with canvas.on_stage():
            canvas.draw(Rays(880, 880, (440, 440), 440), _HEART, alpha=light)
            canvas.draw(Glow(240, "#FFC860", 0.6), _HEART, alpha=light)
            self._draw_sparks(canvas, canvas.flourish(phase(t, 0.22, 1)))
            canvas.draw(Sprite(badge(self.rank), 380), _HEART, zoom=canvas.eased(phase(t, 0.05, 0.3), overshoot))
            canvas.text(_("A new rank!"), theme.GOLD_CALL, (x, y - 270), alpha=light)
            canvas.text(rank_title(_, self.rank), RANK_TITLE.but(size=72), (x, y + 236), alpha=words)
            line = _("You earned it with your own choices, and it is yours for good.")
            canvas.text(line, theme.LIGHT.but(size=27), (x, y + 312), alpha=words)
            if self._ready:
                button(canvas, "yes", _("Wonderful!"), box_at(x, y + 400, 280, 68), self.close)

    def _draw_sparks(self, canvas: Canvas, t: float) -> None:
        for spark in range(_SPARKS if t else 0):
            angle, far = math.tau * (spark + 0.3) / _SPARKS, (300 + 70 * (spark % 3)) * canvas.eased(t)
            at = (_HEART[0] + 1.3 * far * math.cos(angle), _HEART[1] + 0.55 * far * math.sin(angle))
            canvas.sprite("effects/spark", 30 + 14 * (spark % 2), at)
