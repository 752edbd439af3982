"""One lesson of the tutorial, on the real table."""

from game.career.lessons import LESSONS
from game.client.drill import Lesson
from game.ui import theme
from game.ui.canvas import Canvas, box_at, paragraph_height
from game.ui.language import _
from game.ui.scenes.table.dialogs import Item
from game.ui.scenes.table.drill import DrillTable, Verdict
from game.ui.scenes.table.layout import BAR_HEIGHT, Layout
from game.ui.shell import Shell
from game.ui.widgets.panels import portrait

_STYLE, _ROOM = theme.BODY.but(size=26), 680


class Tutorial(DrillTable):
    plays_last_hand = False

    def __init__(self, shell: Shell, number: int) -> None:
        self.lesson, self._number, self._script = Lesson(shell.client, number), number, LESSONS[number]
        super().__init__(shell, self.lesson)

    def update(self, seconds: float) -> bool:
        wanted, self.lesson.wanted = self.lesson.wanted, None
        if wanted:
            self.hand.select(frozenset(wanted))
            self.shell.toast.show(_("That is allowed, but this lesson needs the raised cards."), high=True)
        return super().update(seconds)

    def caption(self) -> tuple[str, str]:
        return _(self._script.title), _("Lesson {number} of {lessons}", number=self._number + 1, lessons=len(LESSONS))

    def verdict(self) -> Verdict:
        label = _("Go on") if self._number + 1 < len(LESSONS) else _("Done")
        return Verdict(
            _(self._script.title), _(self._script.moral), [Item("next", label, self._next, theme.GOLD_BUTTON)]
        )

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        state = self.director.state
        if self.controls.my_move is None or state.board is None:
            return
        text = _(self._script.advice[sum(turn.seat == state.seat for turn in state.board.history)])
        height = paragraph_height(text, _STYLE, _ROOM)
        box = box_at(layout.width / 2, BAR_HEIGHT + 118, _ROOM + 170, max(128, height + 36))
        canvas.plate(box, theme.BUBBLE)
        portrait(canvas, "lion", (box.left + 72, box.centery), 100)
        canvas.paragraph(text, _STYLE, (box.left + 142, box.centery - height / 2), _ROOM)

    def _next(self) -> None:
        self.close()
        if self._number + 1 < len(LESSONS):
            self.shell.push(Tutorial(self.shell, self._number + 1))
