"""Adding somebody to this computer."""

from collections.abc import Callable

from pygame import FRect

from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, MASCOTS, Face
from game.rules import Malformed
from game.text.words import error_text
from game.ui.dialogs.profile import ProfilePage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _, spoken
from game.ui.routes import Route
from game.ui.shell import Shell
from game.ui.widgets.choices import switch


class NewPlayer(ProfilePage):
    """They need a name, by which to be told from the others. `then` is given their folder."""

    def __init__(self, shell: Shell, then: Callable[[str], Route]) -> None:
        super().__init__(shell)
        self._then, self._large_print = then, False
        self.field.set("")
        taken = {each.face.mascot for each in self.household.everybody()}
        self.mascot = next((each for each in MASCOTS if each not in taken), MASCOTS[0])

    def title(self) -> str:
        return _("Add a player")

    @property
    def is_taken(self) -> bool:
        return bool(self.namesakes)

    @property
    def submittable(self) -> bool:
        return bool(plain(self.field.text)) and not self.is_taken

    def fill(self, canvas: Canvas, box: FRect) -> None:
        super().fill(canvas, box)
        switch(canvas, "large", (box.left + 130, y := box.bottom - 72), self._large_print, self._flip)
        canvas.text(_("Large print"), theme.HEADING, (box.left + 144, y), LEFT, 200)

    def submit(self) -> Route | None:
        try:
            face = Face(self.mascot, plain(self.field.text, LONGEST_NAME))
            folder = self.household.add(face, spoken(), self._large_print)
        except Malformed as error:
            self.shell.toast.show(error_text(_, error), 6)
            return None
        return self._then(folder)

    def _flip(self) -> None:
        self._large_print = not self._large_print
