"""One puzzle of 每日, with every hand open."""

from datetime import date
from functools import partial

from pygame import FRect

from game.career.puzzles import GRADE_NAMES
from game.protocol.solo import OpenPuzzle, PuzzleStatus, StartAgain, TakeBack
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.table.drill import Conclusion, DrillTable, draw_open_hands
from game.ui.table.layout import Layout
from game.ui.table.lost_win import LostWinBoard
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, wood_button
from game.ui.widgets.panels import tag


class PuzzleTable(DrillTable):
    def __init__(self, shell: Shell, day: date, grade: int) -> None:
        super().__init__(shell, OpenPuzzle(day.isoformat(), grade))
        self._day, self._grade = day, grade
        self._undo, self._retry = partial(self.session.send, TakeBack()), partial(self.session.send, StartAgain())
        self.director.scoring = False
        self.controls.no_hint_text = _("No play wins from here. Undo, or start again.")

    @property
    def status(self) -> PuzzleStatus:
        return self.session.status(PuzzleStatus)

    def update(self, seconds: float) -> bool:
        while self.session.news:
            self.shell.announce(news := self.session.news.pop())
            self.shell.fly_coins(news.coins)
        before = self.status
        return super().update(seconds) or self.status != before

    def caption(self) -> tuple[str, str]:
        return f"{self._day.isoformat()} · {_(GRADE_NAMES[self._grade])}", _("Go out first against them both")

    def conclusion(self) -> Conclusion:
        won, reward, back = self.status.stars, self.status.reward, Item("leave", _("Back"), self.close)
        if not won:
            retry = Item("retry", _("Start again"), self._retry, theme.GREEN_BUTTON)
            way_on = Item("undo", _("Undo"), self._undo, theme.GOLD_BUTTON)
            if self.status.lost:
                way_on = Item("coach", _("Ask the coach"), self._show_the_loss, theme.GOLD_BUTTON)
            return Conclusion(_("Not this time"), _("This deal could have been won."), [back, retry, way_on])
        lines = [_("You earn {coins} coins.", coins=reward)] * bool(reward)
        lines.append(_("Three stars take no hint and no going back.") if won < 3 else _("Flawless!"))
        onward = [Item("next", _("Next puzzle"), self._next, theme.GOLD_BUTTON)] * (self._grade + 1 < len(GRADE_NAMES))
        return Conclusion(_("Solved!"), "\n".join(lines), [back, *onward], won)

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        if self.status.can_take_back:
            wood_button(canvas, "undo", _("Undo"), FRect(box.left + 20, box.top, 150, 52), self._undo, "back")
            cell = FRect(box.right - 198, box.top, 198, 52)
            wood_button(canvas, "retry", _("Start again"), cell, self._retry, "replay")

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        draw_open_hands(canvas, layout, self.director.state, self.status.dealt)
        if (at_stake := self.status.at_stake) and not self.director.state.outcome:
            full, less = at_stake
            if self.status.hinted:
                terms = _("With the hint, it pays {less} coins", less=less)
            else:
                terms = _("It pays {full} coins, or {less} with a hint", full=full, less=less)
            tag(canvas, terms, (layout.width / 2, BAR_HEIGHT + 30))

    def _show_the_loss(self) -> None:
        if lost := self.status.lost:
            go_back = partial(self.session.send, TakeBack(lost.number))
            way_on = Item("back-to", _("Back to play {number}", number=lost.number), go_back, theme.GOLD_BUTTON)
            LostWinBoard(self.shell, lost, self.director.state.players, way_on).show()

    def _next(self) -> routes.Route:
        self.close()
        return routes.Puzzle(self._day, self._grade + 1)
