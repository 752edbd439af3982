"""What the pages of rewards share."""

from pygame import FRect

from game.client.earnings import LiveEarnings
from game.ui.dialogs.career_page import CareerPage
from game.ui.engine.canvas import Canvas, box_at
from game.ui.shell import Shell
from game.ui.widgets.purse import draw_purse


class RewardsPage(CareerPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.earnings = LiveEarnings(shell.client)

    def refresh(self) -> bool:
        return self.earnings.poll()

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        draw_purse(canvas, purse_in(bar), self.earnings.now.coins - self.shell.coins.in_the_air)


def purse_in(bar: FRect) -> FRect:
    return box_at(bar.right - 110, bar.centery, 178, 48)
