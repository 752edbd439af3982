"""One puzzle of the daily challenge, with every hand open."""

from pygame import FRect

from game.client.training.drill import Puzzle
from game.rules.errors import N_
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.routes import Route
from game.ui.shell import Shell
from game.ui.table.drill import DrillTable, Verdict, draw_open_hands
from game.ui.table.layout import Layout
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, wood_button
from game.ui.widgets.panels import tag

GRADE_NAMES = (N_("Warm-up"), N_("Tricky"), N_("One way out"))


class PuzzleTable(DrillTable):
    def __init__(self, shell: Shell, puzzle: Puzzle) -> None:
        super().__init__(shell, puzzle)
        self.puzzle = puzzle
        self.director.scoring = False
        self.controls.no_hint_text = _("No play wins from here. Undo, or start again.")

    def update(self, seconds: float) -> bool:
        while self.puzzle.news:
            self.shell.announce(news := self.puzzle.news.pop())
            self.shell.fly_coins(news.reward)
        return super().update(seconds)

    def caption(self) -> tuple[str, str]:
        title = f"{self.puzzle.day.isoformat()} · {_(GRADE_NAMES[self.puzzle.grade])}"
        return title, _("Go out first against them both")

    def verdict(self) -> Verdict:
        puzzle, back = self.puzzle, Item("leave", _("Back"), self.close, theme.BLUE_BUTTON)
        if puzzle.earned is None:
            retry = Item("retry", _("Start again"), puzzle.retry, theme.GREEN_BUTTON)
            undo = Item("undo", _("Undo"), puzzle.undo, theme.GOLD_BUTTON)
            return Verdict(_("Not this time"), _("There is a sure way to win. Try another line."), [back, retry, undo])
        won, reward = puzzle.earned
        lines = [_("You earn {coins} coins.", coins=reward)] * bool(reward)
        lines.append(_("Three stars take no hint and no going back.") if won < 3 else _("Flawless!"))
        onward = [Item("next", _("Next puzzle"), self._next, theme.GOLD_BUTTON)] * puzzle.has_next
        return Verdict(_("Solved!"), "\n".join(lines), [back, *onward], won)

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        if self.puzzle.can_undo:
            wood_button(canvas, "undo", _("Undo"), FRect(box.left + 20, box.top, 150, 52), self.puzzle.undo, "back")
            wood_button(
                canvas, "retry", _("Start again"), FRect(box.right - 198, box.top, 198, 52), self.puzzle.retry, "replay"
            )

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        draw_open_hands(canvas, layout, self.director.state, self.puzzle.start.dealt)
        if (at_stake := self.puzzle.at_stake) and not self.director.state.outcome:
            full, less = at_stake
            if self.puzzle.seat.hinted:
                terms = _("With the hint, it pays {less} coins", less=less)
            else:
                terms = _("It pays {full} coins, or {less} with a hint", full=full, less=less)
            tag(canvas, terms, (layout.width / 2, BAR_HEIGHT + 30))

    def _next(self) -> Route:
        self.close()
        return routes.Puzzle(self.puzzle.day, self.puzzle.puzzles, self.puzzle.grade + 1)
