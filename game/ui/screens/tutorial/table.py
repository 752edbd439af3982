"""The tutorial: its lessons in order, and then a first table."""

from game.career.lessons import LESSONS
from game.protocol.solo import OpenLesson
from game.protocol.values import LEVELS
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.table.drill import Conclusion
from game.ui.table.lesson import LessonTable
from game.ui.widgets.buttons import Item


class Tutorial(LessonTable):
    def __init__(self, shell: Shell, number: int) -> None:
        super().__init__(shell, OpenLesson(number), LESSONS[number])
        self._number = number

    def caption(self) -> tuple[str, str]:
        return _(self._script.title), _("Lesson {number} of {lessons}", number=self._number + 1, lessons=len(LESSONS))

    def conclusion(self) -> Conclusion:
        moral = _(self._script.moral)
        if self._number + 1 < len(LESSONS):
            return Conclusion(_(self._script.title), moral, [Item("next", _("Go on"), self._next, theme.GOLD_BUTTON)])
        lines = [_("You earn {coins} coins.", coins=self.status.reward)] * bool(self.status.reward)
        ways_on = [
            Item("leave", _("Back"), self.close),
            Item("first-table", _("Take a seat"), self._first_table, theme.GOLD_BUTTON),
        ]
        return Conclusion(_("You can play!"), "\n".join([*lines, moral]), ways_on, 3)

    def _next(self) -> routes.Route:
        self.close()
        return routes.Tutorial(self._number + 1)

    def _first_table(self) -> routes.Route:
        """Under the rules that were taught."""
        self.close()
        return routes.NewMatch(self._script.deal.rules, LEVELS[0])
