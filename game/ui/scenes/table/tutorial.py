"""One lesson of the tutorial, on the real table."""

from collections.abc import Sequence
from concurrent.futures import Future

from game.career.lessons import LESSONS
from game.client.advice import Advice
from game.client.drill import Drill
from game.rules import Deal, View
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.host import decided
from game.ui import theme
from game.ui.canvas import Canvas, box_at, paragraph_height
from game.ui.language import _
from game.ui.scenes.table.dialogs import Item
from game.ui.scenes.table.drill import DrillTable
from game.ui.scenes.table.layout import BAR_HEIGHT, Layout
from game.ui.shell import Shell
from game.ui.widgets.panels import portrait

_STYLE, _ROOM = theme.BODY.but(size=26), 680


class Tutorial(DrillTable):
    plays_last_hand = False

    def __init__(self, shell: Shell, number: int = 0) -> None:
        self._number, self._lesson = number, LESSONS[number]
        super().__init__(shell, Drill(self._lesson.deal, shell.settings.player, self._scripted))
        self.drill.allows = self._is_the_lesson

    def advice(self, view: View) -> Advice:
        return Advice(self._scripted(self.drill.deal))

    def caption(self) -> tuple[str, str]:
        return _(self._lesson.title), _("Lesson {number} of {lessons}", number=self._number + 1, lessons=len(LESSONS))

    def verdict(self) -> tuple[str, str, int | None, Sequence[Item]]:
        label = _("Go on") if self._number + 1 < len(LESSONS) else _("Done")
        return _(self._lesson.title), _(self._lesson.moral), None, [("next", label, self._next, theme.GOLD_BUTTON)]

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        if (view := self.controls.my_move) is None:
            return
        text = _(self._lesson.advice[sum(turn.seat == view.seat for turn in view.board.history)])
        height = paragraph_height(text, _STYLE, _ROOM)
        box = box_at(layout.width / 2, BAR_HEIGHT + 118, _ROOM + 170, max(128, height + 36))
        canvas.plate(box, theme.BUBBLE)
        portrait(canvas, "lion", (box.left + 72, box.centery), 100)
        canvas.paragraph(text, _STYLE, (box.left + 142, box.centery - height / 2), _ROOM)

    def _scripted(self, deal: Deal) -> Future[Cards]:
        return decided(deal.after(self._lesson.plays[len(deal.board.history)]).board.history[-1].cards)

    def _is_the_lesson(self, cards: Cards) -> bool:
        wanted = self._scripted(self.drill.deal).result()
        if tally_of(cards) != tally_of(wanted):
            self.controls.synced()
            self.hand.select(frozenset(wanted))
            self.shell.toast.show(_("That is allowed, but this lesson needs the raised cards."), high=True)
        return tally_of(cards) == tally_of(wanted)

    def _next(self) -> None:
        self.close()
        if self._number + 1 < len(LESSONS):
            self.shell.push(Tutorial(self.shell, self._number + 1))
