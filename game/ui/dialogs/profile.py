"""The player's name and mascot."""

from functools import partial

from pygame import FRect

from game.client.household import Household
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, MASCOTS, Face, Mascot
from game.rules.errors import N_
from game.text.words import player_name
from game.ui.dialogs.dialog import Form
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.routes import Route
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable
from game.ui.widgets.framed import heading_on
from game.ui.widgets.places import draw_choice, draw_tick
from game.ui.widgets.text_field import TextField

_TILES = {
    "tiger": theme.BLUE_TILE,
    "panda": theme.GREEN_TILE,
    "fox": theme.TEAL_TILE,
    "rabbit": theme.RED_TILE,
    "cat": theme.ORANGE_TILE,
    "lion": theme.VIOLET_TILE,
}


class ProfilePage(Form):
    heading, extent = N_("Name and mascot"), (1240, 530)

    def __init__(self, shell: Shell) -> None:
        placeholder = _("Your name, up to {limit} characters", limit=LONGEST_NAME)
        super().__init__(shell, TextField(shell.settings.name, LONGEST_NAME, placeholder))
        self.mascot = shell.settings.mascot
        self.household = Household(shell.client)
        self._checked: tuple[str, list[str]] = ("", [])

    @property
    def namesakes(self) -> list[str]:
        """The folders of this computer's players who have the name that is typed."""
        if self._checked[0] != self.field.text:
            self._checked = self.field.text, self.household.named(self.field.text)
        return self._checked[1]

    @property
    def is_taken(self) -> bool:
        return bool(self.namesakes) and self.shell.client.folder not in self.namesakes

    @property
    def submittable(self) -> bool:
        return not self.is_taken

    def fill(self, canvas: Canvas, box: FRect) -> None:
        self.field.draw(canvas, field := box_at(box.centerx, box.top + 98, 600, 64))
        if self.is_taken:
            at, style = (field.right + 16, field.centery), theme.BODY.but(colour=theme.RED)
            canvas.block(_("Another player has this name"), style, at, box.right - field.right - 50)
        for place, mascot in enumerate(MASCOTS):
            chosen = mascot == self.mascot
            cell = box_at(box.centerx + (place - 2.5) * 196, box.top + 270, 180, 236)
            cell = pressable(canvas, f"mascot:{mascot}", cell, partial(self._choose, mascot))
            draw_choice(canvas, cell, _TILES[mascot], chosen)
            canvas.sprite(f"mascots/{mascot}-{'happy' if chosen else 'idle'}", 176, (cell.centerx, cell.top + 98))
            at = (cell.centerx, cell.bottom - 30)
            canvas.text(player_name(_, Face(mascot)), heading_on(_TILES[mascot], 26), at, room=cell.width - 16)
            if chosen:
                draw_tick(canvas, (cell.right - 12, cell.top + 12), 44)
        self.yes_or_no(canvas, box, _("Save"), self.submit if self.submittable else None)

    def _choose(self, mascot: Mascot) -> None:
        self.mascot = mascot

    def submit(self) -> Route | None:
        self.shell.change(name=plain(self.field.text, LONGEST_NAME), mascot=self.mascot)
        self.close()
        return None
