"""A table whose room is in this window. It runs at the player's chosen speed, and waits while anything covers it."""

from collections.abc import Sequence

from pygame import FRect

from game.client.session.session import SessionEvent
from game.client.session.solo import SoloSession
from game.protocol.solo import Opening
from game.rules.errors import N_
from game.store.settings import Settings, Speed
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.table.scene import TableScene
from game.ui.widgets.buttons import Item, wood_button

SPEEDS: dict[Speed, str] = {"slow": N_("Slow"), "normal": N_("Medium"), "fast": N_("Fast"), "turbo": N_("Turbo")}
# At the slowest, a forced pass must still come within 0.6 s.
RATES = {"slow": 0.75, "normal": 1.0, "fast": 1.7, "turbo": 3.0}
LARGE_PRINT_RATE = 0.75
LONGEST_STEP = 0.25


def pace(settings: Settings) -> float:
    return RATES[settings.speed] * (LARGE_PRINT_RATE if settings.large_print else 1)


class LocalTable(TableScene):
    session: SoloSession

    def __init__(self, shell: Shell, opening: Opening, coached: bool = False) -> None:
        session = SoloSession(shell.client, opening)
        super().__init__(shell, session, session.poll(0), coached)
        self._begun = False

    @property
    def rate(self) -> float:
        return pace(self.shell.settings)

    def poll(self, seconds: float) -> Sequence[SessionEvent]:
        return self.session.poll(seconds)

    def removed(self) -> None:
        self.session.close()

    def update(self, seconds: float) -> bool:
        # The first deal waits for its pictures, so that none of its frames has to.
        self._begun = self._begun or (self.prepared_for is not None and not self.shell.pictures.busy)
        return self._begun and super().update(min(seconds, LONGEST_STEP) * self.rate)

    def leave(self) -> None:
        self.close()

    def menu_items(self) -> list[Item]:
        return [*super().menu_items(), Item("leave", _("Leave the table"), self.leave, theme.RED_BUTTON)]

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        super().draw_bar_buttons(canvas, box)
        self.draw_speed(canvas, box)

    def draw_speed(self, canvas: Canvas, box: FRect) -> None:
        speeds, speed = list(SPEEDS), self.shell.settings.speed
        faster = speeds[(speeds.index(speed) + 1) % len(speeds)]
        cell = FRect(box.topleft, (116, box.height))
        wood_button(canvas, "speed", _(SPEEDS[speed]), cell, lambda: self.shell.change(speed=faster))
