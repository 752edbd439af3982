"""A place's lesson, given by its host."""

from pygame import FRect

from game.career.journey.lessons import LESSONS
from game.career.journey.stages import Region, stages_of
from game.protocol.solo import OpenLesson
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.table.drill import Conclusion
from game.ui.table.lesson import LessonTable
from game.ui.widgets.buttons import Item, wood_button

_ON_THE_FELT = 0.53


class PlaceLessonTable(LessonTable):
    """It leads on to the stage numbered `then`, or back to the map."""

    def __init__(self, shell: Shell, place: Region, then: int | None = None) -> None:
        self.place = place.key
        super().__init__(shell, OpenLesson(place.key), LESSONS[place], stages_of(place)[-1].opponents[0])
        self._where, self._then = place, then

    def music(self) -> str:
        return self._where.music

    def caption(self) -> tuple[str, str]:
        return _(self._where.name), _(self._script.title)

    def conclusion(self) -> Conclusion:
        script, reward = self._script, self.status.reward
        lines = [_(script.moral), *[_("You earn {coins} coins.", coins=reward)] * bool(reward)]
        onward = Item("next", _("Go on") if self._then else _("Done"), self._go_on, theme.GOLD_BUTTON)
        return Conclusion(_(script.title), "\n".join(lines), [onward])

    def draw(self, canvas: Canvas) -> None:
        """At a table of four the advice lies along the top, so a notice goes on the felt."""
        super().draw(canvas)
        if self.controls.my_move and len(self.director.state.players) == 4:
            canvas.news_above = canvas.height * _ON_THE_FELT

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        wood_button(canvas, "skip", _("Skip"), FRect(box.right - 150, box.top, 150, box.height), self._go_on)

    def _go_on(self) -> routes.Route | None:
        self.close()
        return routes.Stage(self._then) if self._then else None
