"""One career's file, from reading it to what it added. Nothing changes before the player agrees."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.household import Household, Incoming
from game.protocol.values import Face
from game.rules import Malformed
from game.text.words import error_text, player_name
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.shapes import Glow
from game.ui.screens.players.importing import ImportPage
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item, button_row

_STYLE, _ROOM = theme.BODY.but(size=28), 700


class Arrival(Dialog):
    first_focus = "no"

    def __init__(self, shell: Shell, path: Path) -> None:
        super().__init__(shell)
        self._household, self._mascot = Household(shell.client), shell.settings.mascot
        self._reading, self._answered = self._household.read(path), False
        self._say(_("Import"), _("Reading the file…"), "think", Item("no", _("Cancel"), self.close))

    def update(self, seconds: float) -> bool:
        if self._answered or not self._reading.done():
            return super().update(seconds)
        self._answered = True
        try:
            self._ask(self._household.incoming(self._reading.result()))
        except Malformed as error:
            self._refuse(error)
        return True

    def removed(self) -> None:
        self._reading.cancel()

    def title(self) -> str:
        return self._title

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 1160, max(460, 250 + canvas.paragraph_height(self.text, _STYLE, _ROOM))

    def fill(self, canvas: Canvas, box: FRect) -> None:
        canvas.draw(Glow(170, "#FFD98A", 0.7), at := (box.left + 210, box.centery - 36))
        canvas.sprite(f"mascots/{self._mascot}-{self._mood}", 290, at)
        canvas.block(self.text, _STYLE, (box.right - 50 - _ROOM / 2, box.centery - 36), _ROOM, CENTRE)
        button_row(canvas, self._items, box_at(box.centerx, box.bottom - 72, 320, 64), 350)

    def _say(self, title: str, text: str, mood: str, *items: Item) -> None:
        self._title, self.text, self._mood, self._items = title, text, mood, items

    def _refuse(self, error: Malformed) -> None:
        text = error_text(_, error) + "\n" + _("Nothing has been changed.")
        self._say(_("Not imported"), text, "sad", Item("no", _("OK"), self.close))

    def _ask(self, incoming: Incoming) -> None:
        file, household = incoming.file, self._household
        self._mascot = file.owner.mascot
        name, take = player_name(_, Face(file.owner.mascot, file.owner.name)), partial(self._take, incoming)
        items = [Item("no", _("Cancel"), self.close)]
        if incoming.owner is not None:
            text = _("It belongs to {name}, who plays here. Merge the two?", name=household.name(incoming.owner))
            items.append(Item("yes", _("Merge"), take, theme.GOLD_BUTTON))
        elif incoming.namesake is not None:
            text = _("Somebody here has the same name. If it is the same person, merge the two. That cannot be undone.")
            items.append(Item("yes", _("Add as new"), take, theme.GREEN_BUTTON))
            items.append(Item("merge", _("Merge"), partial(take, incoming.namesake), theme.GOLD_BUTTON))
        else:
            text = _("Add them to this computer?")
            items.append(Item("yes", _("Add"), take, theme.GOLD_BUTTON))
        whose = _("This is the career of {name}. Deals: {deals}", name=name, deals=file.deals)
        self._say(_("Import"), f"{whose}\n{text}", "idle", *items)

    def _take(self, incoming: Incoming, into: str | None = None) -> None:
        try:
            folder, deals, added = self._household.take_in(incoming.file, into)
        except Malformed as error:
            self._refuse(error)
            return
        name = self._household.name(folder)
        if added:
            text = _("Added {name}. Deals: {deals}", name=name, deals=deals)
        else:
            text = _("Merged into {name}. New deals: {deals}", name=name, deals=deals)
        self.shell.sound("chime")
        self._say(_("Imported"), text, "happy", Item("done", _("OK"), self._finish, theme.GOLD_BUTTON))

    def _finish(self) -> None:
        (self.shell.navigator.find(ImportPage) or self).close()
