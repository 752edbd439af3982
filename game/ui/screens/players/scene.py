"""Who is playing, who else could, and the ways to add somebody."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest

from pygame import FRect

from game.client.career_files import save_career
from game.client.household import Household, Housemate
from game.rules import Malformed
from game.rules.errors import N_
from game.text.words import error_text, player_name
from game.ui import routes
from game.ui.dialogs.dialog import Message, Question
from game.ui.dialogs.page import FramedPage
from game.ui.dialogs.saving import save_and_tell
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, grid
from game.ui.engine.language import _
from game.ui.screens.players import cards
from game.ui.screens.players.importing import ImportPage
from game.ui.screens.players.new_player import NewPlayer
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item
from game.ui.widgets.framed import board

_ME, _OTHERS = FRect(32, 103, 500, 755), FRect(556, 103, 1012, 512)
_ADD, _IMPORT = FRect(556, 642, 494, 216), FRect(1074, 642, 494, 216)
_ACROSS, _GAP = 3, 14


class PlayersPage(FramedPage):
    heading, first_focus = N_("Who is playing"), "switch"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._household = Household(shell.client)
        self._everybody = self._household.everybody()
        self._stale = False

    def update(self, seconds: float) -> bool:
        """It looks again whenever one of its dialogs has closed."""
        look, self._stale = self._stale and self.on_top, not self.on_top
        if look:
            self._everybody = self._household.everybody()
        return super().update(seconds) or look

    def fill(self, canvas: Canvas) -> None:
        playing = self.shell.client.folder
        for me in (each for each in self._everybody if each.folder == playing):
            cards.draw_me(canvas, _ME, me, self._export, partial(self._ask_to_delete, me))
        others = sorted((each for each in self._everybody if each.folder != playing), key=lambda e: e.days_to_undo > 0)
        inside = board(canvas, _OTHERS, theme.BLUE_TILE, _("Who else plays here"), icon="computer")
        if others:
            self._draw_others(canvas, inside, others)
        else:
            cards.draw_nobody_else(canvas, inside)
        add = Item("add", _("Add a player"), self._add, theme.GREEN_TILE)
        take_in = Item("import", _("Import"), lambda: ImportPage(self.shell).show(), theme.VIOLET_TILE)
        cards.draw_way(canvas, _ADD, add, _("With a career of their own"), "scenes/tile-friends")
        cards.draw_way(canvas, _IMPORT, take_in, _("From a phone or another computer"), "scenes/tile-online")

    def _draw_others(self, canvas: Canvas, box: FRect, others: list[Housemate]) -> None:
        """In more than one row the cards are low, so that the next row shows."""
        rows = -(-len(others) // _ACROSS)
        page = FRect(box.left + 4, box.top + 2, box.width - 8 - 20 * (rows > 2), box.height - 6)
        height = page.height if rows == 1 else (page.height - _GAP) / 2 - 20 * (rows > 2)
        with self.scroller.inside(canvas, page, rows * (height + _GAP) - _GAP):
            places = zip_longest(range(rows * _ACROSS), others)
            for cell, (place, each) in grid(page, places, _ACROSS, height, (_GAP, _GAP)):
                if each is None:
                    cards.draw_empty_place(canvas, cell, f"empty:{place}", self._add)
                elif each.days_to_undo:
                    undo = partial(self._change, partial(self._household.bring_back, each.folder))
                    cards.draw_other(canvas, cell, each, Item(f"undo:{place}", _("Bring back"), undo))
                else:
                    switch = Item(f"switch:{place}", _("Switch"), partial(self._switch, each.folder), theme.GOLD_BUTTON)
                    delete = Item(f"delete:{place}", "", partial(self._ask_to_delete, each))
                    cards.draw_other(canvas, cell, each, switch, delete)

    def _add(self) -> None:
        NewPlayer(self.shell, self._switch).show()

    def _switch(self, folder: str) -> routes.Route:
        self.close()
        self.shell.switch_to(folder)
        self.shell.toast.show(_("{name} is playing now", name=self._household.name(folder)), high=True)
        return routes.Unfinished()

    def _export(self) -> None:
        def export() -> None:
            data = self._household.export(folder := self.shell.client.folder)
            save_and_tell(self.shell, partial(save_career, self._household.name(folder), data), offer_folder=True)

        self._change(export)

    def _ask_to_delete(self, player: Housemate) -> None:
        def delete() -> None:
            self._household.delete(player.folder)
            if player.folder == self.shell.client.folder:
                self.shell.switch_to(self._household.successor(player.folder) or "")

        if self._household.successor(player.folder) is None:
            self._change(delete)  # It says why not.
            return
        text = _(
            "Delete {name}, with all their deals, coins and medals? For 30 days you can bring them back on this "
            "screen. The family ledger stays as it is.",
            name=player_name(_, player.face),
        )
        Question(self.shell, _("Delete a player"), text, _("Delete"), partial(self._change, delete), mood="sad").show()

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except Malformed as error:
            Message(self.shell, _(self.heading), error_text(_, error)).show()
        self._everybody = self._household.everybody()
