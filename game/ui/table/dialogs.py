"""What opens over the table: its menu, the plays so far and the standings."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.client.session.table_state import TableState
from game.protocol.table import Turn
from game.rules.errors import N_
from game.text.words import kind_name, player_name
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.shell import Shell
from game.ui.table import scoreboard
from game.ui.table.trick import pass_word
from game.ui.widgets.buttons import Item, button
from game.ui.widgets.cards import card_row
from game.ui.widgets.panels import portrait

_FELT = Finish(("#1F9878", "#10695A"), 12)


class Menu(Dialog):
    def __init__(self, shell: Shell, items: Callable[[], Sequence[Item]], title: str = "", back: str = "") -> None:
        super().__init__(shell)
        self._items, self._title, self._back = items, title, back

    @property
    def _row(self) -> float:
        return 90 if len(self._items()) <= 12 else 80

    def title(self) -> str:
        return self._title or _("Menu")

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 900, 184 + self._row * -(-len(self._items()) // 2)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        items = self._items()
        at = box_at(box.centerx, box.top + 102, 790, 66)
        button(canvas, "resume", self._back or _("Back to the game"), at, self.close)
        for place, (name, label, click, finish) in enumerate(items):
            alone = place == len(items) - 1 and place % 2 == 0
            x = box.centerx + (0 if alone else 410 * (place % 2 - 0.5))
            button(canvas, name, label, box_at(x, box.top + 192 + self._row * (place // 2), 380, 66), click, finish)


class _Live(Dialog):
    """Follows the table, which on a LAN goes on behind it."""

    def __init__(self, shell: Shell, state: Callable[[], TableState]) -> None:
        super().__init__(shell)
        self._state = state


class Standings(_Live):
    heading, extent = N_("Scores"), (1240, scoreboard.HEIGHT + 90)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        scoreboard.draw_scoreboard(canvas, box.inflate(-70, -90).move(0, 12), self._state(), self.scroller)


class Plays(_Live):
    """The newest play is at the top."""

    heading, extent = N_("Plays so far"), (1080, 760)
    _PLAY, _PASS = 88, 54

    def fill(self, canvas: Canvas, box: FRect) -> None:
        state, page = self._state(), FRect(box.left + 32, box.top + 54, box.width - 74, box.height - 82)
        if state.board is None or not state.board.history:
            canvas.sprite(f"mascots/{canvas.settings.face.guise}-think", 320, (page.centerx, page.centery - 50))
            canvas.text(_("Nobody has played yet"), theme.NOTE.but(size=28), (page.centerx, page.centery + 160))
            return
        board = state.board
        heights = [self._PLAY if turn.cards else self._PASS for turn in board.history]
        with self.scroller.inside(canvas, page, sum(heights)):
            for number, turn in enumerate(board.history):
                row = FRect(page.left, page.top + sum(heights[number + 1 :]), page.width, heights[number] - 6)
                canvas.plate(row, theme.LIT_ROW if number == board.beat else theme.ROW)
                canvas.text(str(number + 1), theme.NOTE, (row.left + 30, row.centery))
                _draw_turn(canvas, row, turn, state)


def _draw_turn(canvas: Canvas, row: FRect, turn: Turn, state: TableState) -> None:
    player = state.players[turn.seat]
    portrait(canvas, player.guise, (row.left + 84, row.centery), 42)
    canvas.text(player_name(_, player), theme.BODY, (row.left + 116, row.centery), LEFT, 170)
    if turn.cards:
        canvas.plate(FRect(row.left + 290, row.top + 2, 42 + 30 * len(turn.cards), row.height - 4), _FELT)
        card_row(canvas, turn.cards, (row.left + 300, row.centery), 52, 30)
        canvas.text(kind_name(_, turn.kind), theme.NOTE.but(size=22), (row.right - 20, row.centery), RIGHT)
    else:
        at = (row.left + 300, row.centery)
        canvas.text(pass_word(state.terms.rules.must_play), theme.NOTE.but(size=22), at, LEFT)
