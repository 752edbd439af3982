"""A scripted lesson on the real table, with arrows on what is to be clicked next."""

import math
from collections import Counter
from collections.abc import Sequence

from game.career.lessons import Lesson
from game.client.session.picking import Selection
from game.client.session.session import SessionEvent
from game.protocol.solo import Corrected, LessonStatus, OpenLesson
from game.rules.cards import Cards
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.motion import Span, Timeline
from game.ui.shell import Shell
from game.ui.table.drill import DrillTable
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.panels import portrait

_STYLE, _ROOM = theme.BODY.but(size=26), 680
_ARROW = 56


class LessonTable(DrillTable):
    plays_last_hand = False

    def __init__(self, shell: Shell, opening: OpenLesson, script: Lesson, teacher: str = "lion") -> None:
        self._script, self._teacher = script, teacher
        super().__init__(shell, opening)
        self.arrows = Arrows(self.timeline)
        self.controls.prompts = self.controls.raises_only_play = False

    @property
    def status(self) -> LessonStatus:
        return self.session.status(LessonStatus)

    def poll(self, seconds: float) -> Sequence[SessionEvent]:
        happened = super().poll(seconds)
        for wanted in (each.wanted for each in happened if isinstance(each, Corrected)):
            if wanted:
                self.hand.select(frozenset(wanted))
                self.shell.toast.show(_("That is allowed, but this lesson needs the raised cards."), high=True)
            else:
                self.shell.toast.show(_("That is allowed, but this lesson needs a pass."), high=True)
        return happened

    def update(self, seconds: float) -> bool:
        if self.session.news and self.director.result:
            self.shell.announce(news := self.session.news.pop())
            self.shell.fly_coins(news.coins)
        changed, hand = super().update(seconds), self.hand
        wants = self.controls.my_move is not None
        self.arrows.point_at(pointed_at(self.status.next_play, tuple(hand.cards), hand.selected) if wants else [])
        return changed

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        state = self.director.state
        if self.controls.my_move is None or state.board is None:
            return
        self.arrows.draw(canvas)
        text = _(self._script.advice[sum(turn.seat == state.seat for turn in state.board.history)])
        height = canvas.paragraph_height(text, _STYLE, _ROOM)
        box = box_at(canvas.width / 2, BAR_HEIGHT + 118, _ROOM + 170, max(128, height + 36))
        if len(state.players) % 2 == 0:
            box.top = 4  # Over the caption, since somebody sits across the table.
        canvas.plate(box, theme.BUBBLE)
        portrait(canvas, self._teacher, (box.left + 72, box.centery), 100)
        canvas.paragraph(text, _STYLE, (box.left + 142, box.centery - height / 2), _ROOM)


def pointed_at(wanted: Cards, hand: Cards, selected: Selection) -> list[str]:
    """The names of what is to be clicked next. Suits do not matter, and a wrong card is lowered first."""
    missing, wrong = Counter(card.rank for card in wanted), []
    for card in sorted(selected):
        missing[card.rank] -= 1
        wrong += [card] * (missing[card.rank] < 0)
    lower = [card for card in hand if card not in selected]
    to_pick = [card for rank in +missing for card in [each for each in lower if each.rank == rank][: missing[rank]]]
    return [f"card:{card!r}" for card in wrong or to_pick] or ["play" if wanted else "pass"]


class Arrows:
    """They bounce for a while whenever they move."""

    def __init__(self, timeline: Timeline) -> None:
        self.names: list[str] = []
        self._timeline, self._bounce = timeline, Span(timeline)

    def point_at(self, names: list[str]) -> None:
        if names != self.names:
            self.names, self._bounce = names, self._timeline.span(2.4)

    def draw(self, canvas: Canvas) -> None:
        """After the controls, whose places it reads from the canvas."""
        lift = 14 * abs(math.sin(4 * math.pi * canvas.flourish(self._bounce.progress)))
        hits: dict[str, Hit] = {hit.name: hit for hit in canvas.hits}
        for hit in (hits[name] for name in self.names if name in hits):
            box = hit.ring or hit.box
            canvas.sprite("icons/pointer", _ARROW, (box.centerx, box.top - _ARROW / 2 - lift))
