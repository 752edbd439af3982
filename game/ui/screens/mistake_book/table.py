"""练一练: one old mistake on the table, and the coach's word on the new answer."""

import pygame
from pygame import Event, FRect

from game.client.training.practice import Exercise, Sitting
from game.coach.claims import Code
from game.coach.habits import RIGHTS_TO_LEARN
from game.coach.review import Decision, Option
from game.rules import View
from game.text import coach_words, review_words
from game.text.coach_words import Sentence
from game.text.habit_words import HABITS
from game.text.rule_words import passing_text, preset_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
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


def _sentence(view: View, verdict: Decision) -> Sentence:
    if verdict.mistake:
        return explained(coach_words.why, view, verdict.played.cards, verdict.best.cards)
    return explained(coach_words.hint_reason, view, verdict.played.cards)


def first_exercise(shell: Shell, reason: Code | None) -> "PracticeTable | None":
    sitting = Sitting(shell.client, reason)
    if not sitting.questions:
        shell.toast.show(_("This deal's record is damaged"))
        return None
    return PracticeTable(shell, sitting.next())


class PracticeTable(LocalTable):
    sociable = plays_last_hand = False

    def __init__(self, shell: Shell, exercise: Exercise) -> None:
        super().__init__(shell, exercise)
        self.exercise = exercise
        self.director.scoring = False
        self._entrance: Span | None = None
        shell.toast.hide()

    def update(self, seconds: float) -> bool:
        changed, verdict = super().update(seconds), self.exercise.verdict
        if self.exercise.failed and self.on_top:
            self._turn_to(self.exercise.again())
            self.shell.toast.show(_("The coach could not judge that play, so it does not count."), 5)
        if verdict and self._entrance is None:
            self._entrance = self.timeline.span(0.3)
            self.shell.sound("refuse" if verdict.mistake else "chime")
            return True
        return changed

    def handle(self, event: Event) -> Route | None:
        if not self.exercise.answered or pressed(event, pygame.K_ESCAPE):
            return super().handle(event)
        if pressed(event, *ENTER):
            self.proceed()
        return None

    def proceed(self) -> None:
        if not self.exercise.verdict:
            return
        sitting = self.exercise.sitting
        if sitting.over:
            self.close()
            text = _(
                "{right} of {puzzles} right the first time", right=sum(sitting.rights), puzzles=len(sitting.rights)
            )
            self.shell.toast.show(text)
        else:
            self._turn_to(sitting.next())

    def caption(self) -> tuple[str, str]:
        exercise, rules = self.exercise, self.exercise.view.rules
        title = _("Mistake book {number}/{puzzles}", number=exercise.place + 1, puzzles=len(exercise.sitting.questions))
        return title, " · ".join(
            (preset_name(_, rules.preset), passing_text(_, rules), _("stake {stake}", stake=exercise.stake))
        )

    def menu_items(self) -> list[Item]:
        return [item for item in super().menu_items() if item.name != "scores"]

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        plays = FRect(box.left + 20, box.top, 206, box.height)
        wood_button(canvas, "plays", _("Plays so far"), plays, self.show_plays, "plays")
        wood_button(canvas, "leave", _("Back"), FRect(box.right - 140, box.top, 140, box.height), self.close, "back")

    def draw_ending(self, canvas: Canvas) -> None:
        """Nothing is settled here."""

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        middle, verdict = layout.width / 2, self.exercise.verdict
        if verdict is None or self._entrance is None:
            asking = _("You once went wrong here. What would you play now?")
            tag(canvas, _("The coach is thinking…") if self.exercise.answered else asking, (middle, BAR_HEIGHT + 26))
            return
        box = FRect((middle - _BOARD[0] / 2, BAR_HEIGHT + 14), _BOARD)
        with canvas.shifted(0, -30 * (1 - canvas.eased(self._entrance.progress, overshoot))):
            self._draw_verdict(canvas, box, verdict)
        onward, y = _("Done") if self.exercise.sitting.over else _("Next puzzle"), box.bottom + 54
        if verdict.mistake:
            retry = box_at(middle - 120, y, 220, 62)
            button(
                canvas, "retry", _("Try again"), retry, lambda: self._turn_to(self.exercise.again()), theme.BLUE_BUTTON
            )
        button(canvas, "next", onward, box_at(middle + 120 * verdict.mistake, y, 220, 62), self.proceed)

    def _draw_verdict(self, canvas: Canvas, box: FRect, verdict: Decision) -> None:
        view, question, wrong = self.exercise.view, self.exercise.question, verdict.mistake
        played, best = verdict.played, verdict.best
        title, finish = (_("Not the best yet"), theme.ORANGE_TILE) if wrong else (_("Right!"), theme.GREEN_TILE)
        habit = HABITS.get(verdict.reason or question.slip.reason)
        sheet = board(canvas, box, finish, title, _(habit.name) if habit else "")
        canvas.plate(sheet, SHEET)
        inside = sheet.inflate(-36, -12)
        draw_bubble(canvas, FRect(inside.topleft, (inside.width, 82)), _sentence(view, verdict))
        half = FRect(inside.left, inside.top + 88, inside.width / 2 - 6, 128)
        self._draw_option(canvas, half, _("You played"), played, not wrong)
        other = half.move(half.width + 12, 0)
        if wrong:
            self._draw_option(canvas, other, _("Better"), best, True)
        else:
            old = question.played.record.deal.board.history[question.slip.number - 1].cards
            self._draw_option(
                canvas, other, _("In the deal you played"), played._replace(cards=old), False, figure=False
            )
        self._draw_schedule(canvas, FRect(inside.left, half.bottom + 4, inside.width, inside.bottom - half.bottom - 4))

    def _draw_option(
        self, canvas: Canvas, box: FRect, name: str, option: Option, good: bool, figure: bool = True
    ) -> None:
        canvas.plate(box, theme.LIT_ROW if good else theme.ROW)
        canvas.text(name, theme.BODY.but(size=21), (box.left + 16, box.top + 22), LEFT)
        if figure:
            expected = _("expect {points} pts", points=review_words.figure(option.points, self.exercise.stake))
            canvas.text(expected, theme.NOTE, (box.right - 16, box.top + 22), RIGHT)
        y, cards = box.bottom - 47, high_first(option.cards)
        if cards:
            card_row(canvas, cards, (box.left + 16, y), _CARD, min(_STEP, (box.width - 32 - _CARD) / len(cards)))
        else:
            canvas.text(_("Pass"), Style(32, theme.INK, True), (box.left + 16, y), LEFT)

    def _draw_schedule(self, canvas: Canvas, box: FRect) -> None:
        days = self.exercise.days_to_wait
        if days is None:
            text = _("Learnt! This one will not come back.")
        else:
            text = (
                _("This one comes back in {days} days.", days=days) if days > 1 else _("This one comes back tomorrow.")
            )
        canvas.text(text, theme.NOTE.but(size=21), box.midleft, LEFT)
        stars(canvas, self.exercise.question.schedule.rights, (box.right - 68, box.centery), 30, RIGHTS_TO_LEARN)

    def _turn_to(self, exercise: Exercise) -> None:
        self.close()
        PracticeTable(self.shell, exercise).show()
