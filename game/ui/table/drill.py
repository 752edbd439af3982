"""What puzzles and lessons share: a prepared deal, and a small panel instead of a settlement."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.client.session.table_state import TableState
from game.rules.cards import Cards
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.motion import overshoot
from game.ui.routes import Route
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets import speech
from game.ui.widgets.buttons import Item, button_row
from game.ui.widgets.cards import Fan, high_first
from game.ui.widgets.panels import panel, stars

_CARD, _REACH = 88, 290


class Conclusion(NamedTuple):
    """Enter takes the last of the ways on."""

    title: str
    text: str
    ways_on: Sequence[Item]
    stars: int | None = None


class DrillTable(LocalTable):
    sociable = False

    def conclusion(self) -> Conclusion:
        raise NotImplementedError

    def menu_items(self) -> list[Item]:
        return [item for item in super().menu_items() if item.name != "scores"]

    def proceed(self) -> Route | None:
        return self.conclusion().ways_on[-1].click() if self.director.result else None

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        """Neither 托管 nor chat has a place here."""

    def draw_ending(self, canvas: Canvas) -> None:
        if (entrance := self.director.result) is None:
            return
        title, text, items, won = self.conclusion()
        state, above = self.director.state, 100 * (won is not None)
        glad = state.outcome is not None and state.outcome.winner == state.seat
        canvas.dim(0.7 * canvas.eased(entrance.progress))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - canvas.eased(entrance.progress, overshoot))):
            box = box_at(800, 460, speech.WIDTH, above + speech.height(canvas, text) + 100)
            panel(canvas, box, title, banner=theme.BANNER if glad else theme.COOL_BANNER)
            below = FRect(box.left, box.top + above, box.width, box.height - above)
            words = speech.draw_speech(canvas, below, canvas.settings.face.guise, "happy" if glad else "think", text)
            if won is not None:
                stars(canvas, won, (words.centerx, box.top + 104), 92)
            button_row(canvas, items, box_at(words.centerx, box.bottom - 72, 230, 64), 244)


def draw_open_hands(canvas: Canvas, layout: Layout, state: TableState, hands: Sequence[Cards]) -> None:
    """What the others have left of the `hands` that were dealt."""
    board = state.board
    if board is None or board.turn is None:
        return
    played = {card for turn in board.history for card in turn.cards}
    for spot, dealt in zip(layout.spots[1:], hands[1:], strict=True):
        hand = high_first(card for card in dealt if card not in played)
        if hand:
            fan = Fan(hand, _CARD, _REACH, canvas.settings.four_colours)
            canvas.draw(fan, (spot.head[0], spot.plate.top + 20), (0.5, 1))
