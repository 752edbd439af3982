"""练一练: one old mistake on the table, and the coach's word on the new answer."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import Event, FRect

from game.client.session.session import SessionEvent
from game.coach.habits import RIGHTS_TO_LEARN
from game.protocol.notices import Told
from game.protocol.review import Verdict
from game.protocol.solo import DrillStatus, OpenDrill, StartAgain
from game.rules.cards import Cards
from game.text.review_words import figure
from game.text.rule_words import passing_text, preset_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.motion import Span, overshoot
from game.ui.routes import Route
from game.ui.shell import Shell
from game.ui.table.coach_speech import draw_bubble, explained
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, button, wood_button
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import stars, tag

_BOARD = (888, 340)
_CARD, _STEP = 54, 24


def drill_table(shell: Shell, drills: Sequence[OpenDrill], rights: Sequence[bool] = ()) -> "PracticeTable | None":
    """For the drill after those that have their `rights`. One that has left the book meanwhile is passed over."""
    for place in range(len(rights), len(drills)):
        with suppress(LookupError):
            return PracticeTable(shell, [*drills[: len(rights)], *drills[place:]], rights)
    text = _("{right} of {puzzles} right the first time", right=sum(rights), puzzles=len(rights))
    shell.toast.show(text if rights else _("This deal's record is damaged"))
    return None


class PracticeTable(LocalTable):
    sociable = plays_last_hand = False

    def __init__(self, shell: Shell, drills: Sequence[OpenDrill], rights: Sequence[bool]) -> None:
        super().__init__(shell, drills[len(rights)])
        self.drills, self.rights = drills, rights
        self.director.scoring = False
        self._entrance: Span | None = None
        shell.toast.hide()

    @property
    def status(self) -> DrillStatus:
        return self.session.status(DrillStatus)

    def poll(self, seconds: float) -> Sequence[SessionEvent]:
        for each in (happened := super().poll(seconds)):
            if isinstance(each, Told):
                self.shell.toast.show(read(each.text), 5)
            elif isinstance(each, DrillStatus) and each.verdict:
                self._entrance = self.timeline.span(0.3)
                self.shell.sound("refuse" if each.verdict.mistake else "chime")
        return happened

    def handle(self, event: Event) -> Route | None:
        if not self.status.answered or pressed(event, pygame.K_ESCAPE):
            return super().handle(event)
        if pressed(event, *ENTER):
            self.proceed()
        return None

    def proceed(self) -> None:
        if self.status.verdict:
            self.close()
            if table := drill_table(self.shell, self.drills, [*self.rights, bool(self.status.first_right)]):
                table.show()

    def caption(self) -> tuple[str, str]:
        rules, stake = self.director.state.terms.rules, self.director.state.terms.stake
        title = _("Mistake book {number}/{puzzles}", number=len(self.rights) + 1, puzzles=len(self.drills))
        terms = preset_name(_, rules.preset), passing_text(_, rules), _("stake {stake}", stake=stake)
        return title, " · ".join(terms)

    def menu_items(self) -> list[Item]:
        return [item for item in super().menu_items() if item.name != "scores"]

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        plays = FRect(box.left + 20, box.top, 206, box.height)
        wood_button(canvas, "plays", _("Plays so far"), plays, self.show_plays, "plays")
        wood_button(canvas, "leave", _("Back"), FRect(box.right - 140, box.top, 140, box.height), self.close, "back")

    def draw_ending(self, canvas: Canvas) -> None:
        """Nothing is settled here."""

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        middle, verdict = layout.width / 2, self.status.verdict
        if verdict is None or self._entrance is None:
            asking = _("You once went wrong here. What would you play now?")
            tag(canvas, _("The coach is thinking…") if self.status.answered else asking, (middle, BAR_HEIGHT + 26))
            return
        box = FRect((middle - _BOARD[0] / 2, BAR_HEIGHT + 14), _BOARD)
        with canvas.shifted(0, -30 * (1 - canvas.eased(self._entrance.progress, overshoot))):
            self._draw_verdict(canvas, box, verdict)
        onward, y = _("Done") if len(self.rights) + 1 == len(self.drills) else _("Next puzzle"), box.bottom + 54
        if verdict.mistake:
            retry = box_at(middle - 120, y, 220, 62)
            button(canvas, "retry", _("Try again"), retry, partial(self.session.send, StartAgain()), theme.BLUE_BUTTON)
        button(canvas, "next", onward, box_at(middle + 120 * verdict.mistake, y, 220, 62), self.proceed)

    def _draw_verdict(self, canvas: Canvas, box: FRect, verdict: Verdict) -> None:
        wrong, habit = verdict.mistake, self.status.habit
        title, finish = (_("Not the best yet"), theme.ORANGE_TILE) if wrong else (_("Right!"), theme.GREEN_TILE)
        sheet = board(canvas, box, finish, title, read(habit) if habit else "")
        canvas.plate(sheet, SHEET)
        inside = sheet.inflate(-36, -12)
        draw_bubble(canvas, FRect(inside.topleft, (inside.width, 82)), explained(verdict))
        half = FRect(inside.left, inside.top + 88, inside.width / 2 - 6, 128)
        self._draw_play(canvas, half, _("You played"), verdict.played.cards, not wrong, verdict.played.points)
        other = half.move(half.width + 12, 0)
        if wrong:
            self._draw_play(canvas, other, _("Better"), verdict.better.cards, True, verdict.better.points)
        else:
            self._draw_play(canvas, other, _("In the deal you played"), self.status.original, False)
        self._draw_schedule(canvas, FRect(inside.left, half.bottom + 4, inside.width, inside.bottom - half.bottom - 4))

    def _draw_play(
        self, canvas: Canvas, box: FRect, name: str, play: Cards, good: bool, points: float | None = None
    ) -> None:
        canvas.plate(box, theme.LIT_ROW if good else theme.ROW)
        canvas.text(name, theme.BODY.but(size=21), (box.left + 16, box.top + 22), LEFT)
        if points is not None:
            expected = _("expect {points} pts", points=figure(points, self.director.state.terms.stake))
            canvas.text(expected, theme.NOTE, (box.right - 16, box.top + 22), RIGHT)
        y, cards = box.bottom - 47, high_first(play)
        if cards:
            card_row(canvas, cards, (box.left + 16, y), _CARD, min(_STEP, (box.width - 32 - _CARD) / len(cards)))
        else:
            canvas.text(_("Pass"), Style(32, theme.INK, True), (box.left + 16, y), LEFT)

    def _draw_schedule(self, canvas: Canvas, box: FRect) -> None:
        days = self.status.days_to_wait
        if days is None:
            text = _("Learnt! This one will not come back.")
        else:
            text = (
                _("This one comes back in {days} days.", days=days) if days > 1 else _("This one comes back tomorrow.")
            )
        canvas.text(text, theme.NOTE.but(size=21), box.midleft, LEFT)
        stars(canvas, self.status.rights, (box.right - 68, box.centery), 30, RIGHTS_TO_LEARN)
