"""A scripted lesson on the real table, and the tutorial that is made of them."""

from game.career.lessons import LESSONS
from game.client.drill import Lesson
from game.protocol.values import LEVELS
from game.ui import theme
from game.ui.canvas import Canvas, box_at, paragraph_height
from game.ui.language import _
from game.ui.scenes.solo import solo_table
from game.ui.scenes.table.dialogs import Item
from game.ui.scenes.table.drill import DrillTable, Verdict
from game.ui.scenes.table.layout import BAR_HEIGHT, Layout
from game.ui.scenes.table.pointing import Arrows, pointed_at
from game.ui.shell import Shell
from game.ui.widgets.panels import portrait

_STYLE, _ROOM = theme.BODY.but(size=26), 680


class LessonTable(DrillTable):
    plays_last_hand = False

    def __init__(self, shell: Shell, lesson: Lesson, teacher: str = "lion") -> None:
        self.lesson, self._script, self._teacher = lesson, lesson.script, teacher
        super().__init__(shell, self.lesson)
        self.arrows, self.controls.prompts = Arrows(self.timeline), False

    def update(self, seconds: float) -> bool:
        if self.lesson.news and self.director.result:
            self.shell.announce(news := self.lesson.news.pop())
            self.shell.fly_coins(news.reward)
        wanted, self.lesson.wanted = self.lesson.wanted, None
        if wanted == ():
            self.shell.toast.show(_("That is allowed, but this lesson needs a pass."), high=True)
        elif wanted:
            self.hand.select(frozenset(wanted))
            self.shell.toast.show(_("That is allowed, but this lesson needs the raised cards."), high=True)
        changed, hand = super().update(seconds), self.hand
        wants = self.controls.my_move is not None
        self.arrows.point_at(pointed_at(self.lesson.next_play, tuple(hand.cards), hand.selected) if wants else [])
        return changed

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        state = self.director.state
        if self.controls.my_move is None or state.board is None:
            return
        self.arrows.draw(canvas)
        text = _(self._script.advice[sum(turn.seat == state.seat for turn in state.board.history)])
        height = paragraph_height(text, _STYLE, _ROOM)
        box = box_at(layout.width / 2, BAR_HEIGHT + 118, _ROOM + 170, max(128, height + 36))
        canvas.plate(box, theme.BUBBLE)
        portrait(canvas, self._teacher, (box.left + 72, box.centery), 100)
        canvas.paragraph(text, _STYLE, (box.left + 142, box.centery - height / 2), _ROOM)


class Tutorial(LessonTable):
    def __init__(self, shell: Shell, number: int) -> None:
        super().__init__(shell, Lesson(shell.client, LESSONS[number]))
        self._number = number

    def caption(self) -> tuple[str, str]:
        return _(self._script.title), _("Lesson {number} of {lessons}", number=self._number + 1, lessons=len(LESSONS))

    def verdict(self) -> Verdict:
        moral = _(self._script.moral)
        if self._number + 1 < len(LESSONS):
            return Verdict(_(self._script.title), moral, [Item("next", _("Go on"), self._next, theme.GOLD_BUTTON)])
        lines = [_("You earn {coins} coins.", coins=self.lesson.reward)] * bool(self.lesson.reward)
        ways_on = [
            Item("leave", _("Back"), self.close, theme.BLUE_BUTTON),
            Item("first-table", _("Take a seat"), self._first_table, theme.GOLD_BUTTON),
        ]
        return Verdict(_("You can play!"), "\n".join([*lines, moral]), ways_on, 3)

    def _next(self) -> None:
        self.close()
        self.shell.push(Tutorial(self.shell, self._number + 1))

    def _first_table(self) -> None:
        """Under the rules that were taught."""
        self.close()
        self.shell.push(solo_table(self.shell, self._script.deal.rules, LEVELS[0]))
