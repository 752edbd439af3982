"""商店."""

from game.rules.errors import N_
from game.ui.dialogs.page import RewardsPage
from game.ui.engine.canvas import Canvas
from game.ui.screens.shop import shelf
from game.ui.shell import Shell


class ShopPage(RewardsPage):
    heading = N_("Shop")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shelf = shelf.Shelf(shell, self.earnings)

    def draw_behind(self, canvas: Canvas) -> None:
        shelf.draw_woodwork(canvas)

    def fill(self, canvas: Canvas) -> None:
        self._shelf.draw(canvas)
