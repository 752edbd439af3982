"""One puzzle of the daily challenge, with every hand open."""

from collections.abc import Sequence
from datetime import date

from pygame import FRect

from game.career.puzzles import HERO, best_play, stars_for, winning_play
from game.client.advice import Advice
from game.client.drill import Drill
from game.rules import Deal, View
from game.rules.cards import Cards
from game.rules.errors import N_
from game.ui import theme
from game.ui.canvas import Canvas, box_at
from game.ui.language import _
from game.ui.scenes.table.dialogs import Item
from game.ui.scenes.table.drill import DrillTable
from game.ui.scenes.table.layout import Layout
from game.ui.shell import Shell
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.cards import card_row, high_first

GRADE_NAMES = (N_("Warm-up"), N_("Tricky"), N_("One way out"))
_CARD, _STEP = 84, 42


class PuzzleTable(DrillTable):
    def __init__(self, shell: Shell, day: date, puzzles: Sequence[Deal], grade: int) -> None:
        # Points play no part in a puzzle, so there is no liability to warn of.
        self._start = Deal.of(puzzles[grade].rules.but(guard="none"), puzzles[grade].dealt, HERO)
        super().__init__(
            shell, Drill(self._start, shell.settings.player, lambda deal: shell.thinker.submit(best_play, deal))
        )
        self._day, self._puzzles, self._grade = day, puzzles, grade
        self._before: list[Deal] = []
        self._went_back = False
        self._earned: tuple[int, int] | None = None
        self.drill.allows = self._note_play
        self.director.scoring = False
        self.controls.no_hint_text = _("No play wins from here. Undo, or start again.")

    def update(self, seconds: float) -> bool:
        if self.drill.deal.winner == HERO and self._earned is None:
            won = stars_for(self.controls.hinted, self._went_back)
            news = self.shell.career.solve(self._day, self._grade, won)
            self._earned = won, news.reward
            self.shell.announce(news)
        return super().update(seconds)

    def advice(self, view: View) -> Advice:
        return Advice(self.shell.thinker.submit(winning_play, self.drill.deal))

    def caption(self) -> tuple[str, str]:
        return f"{self._day.isoformat()} · {_(GRADE_NAMES[self._grade])}", _("Go out first against them both")

    def verdict(self) -> tuple[str, str, int | None, Sequence[Item]]:
        back: Item = ("leave", _("Back"), self.close, theme.BLUE_BUTTON)
        if self._earned is None:
            ways: list[Item] = [
                ("retry", _("Start again"), self._retry, theme.GREEN_BUTTON),
                ("undo", _("Undo"), self._undo, theme.GOLD_BUTTON),
            ]
            return _("Not this time"), _("There is a sure way to win. Try another line."), None, [back, *ways]
        won, reward = self._earned
        lines = [_("You earn {coins} coins.", coins=reward)] * bool(reward)
        lines.append(_("Three stars take no hint and no going back.") if won < 3 else _("Flawless!"))
        onward: Item = ("next", _("Next puzzle"), self._next, theme.GOLD_BUTTON)
        return _("Solved!"), "\n".join(lines), won, [back, *[onward] * (self._grade + 1 < len(self._puzzles))]

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        if self._before and self._earned is None:
            wood_button(canvas, "undo", _("Undo"), FRect(box.left + 20, box.top, 150, 52), self._undo, "back")
            wood_button(
                canvas, "retry", _("Start again"), FRect(box.right - 198, box.top, 198, 52), self._retry, "replay"
            )

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        view = self.director.state.view
        if view is None or view.board.winner is not None:
            return
        played = {card for turn in view.board.history for card in turn.cards}
        for spot, dealt in zip(layout.spots[1:], self._start.dealt[1:], strict=True):
            hand = high_first(card for card in dealt if card not in played)
            width = _CARD + _STEP * (len(hand) - 1)
            box = box_at(spot.head[0] + (1 - 2 * spot.align) * (156 + width / 2), spot.head[1] - 44, width + 28, 146)
            canvas.plate(box, theme.LACQUER)
            card_row(canvas, hand, (box.left + 14, box.centery), _CARD, _STEP)

    def _note_play(self, _cards: Cards) -> bool:
        self._before.append(self.drill.deal)
        return True

    def _undo(self) -> None:
        self._went_back = True
        self.drill.start(self._before.pop() if self._before else self._start)

    def _retry(self) -> None:
        self._before.clear()
        self._undo()

    def _next(self) -> None:
        self.close()
        self.shell.push(PuzzleTable(self.shell, self._day, self._puzzles, self._grade + 1))
