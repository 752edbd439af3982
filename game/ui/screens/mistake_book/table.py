"""练一练: one old mistake on the table, and the coach's word on the new answer."""

from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Event, FRect

from game.client.session.session import SessionEvent
from game.coach.habits import RIGHTS_TO_LEARN
from game.protocol.notices import Told
from game.protocol.review import Verdict
from game.protocol.solo import DrillStatus, OpenDrill, StartAgain
from game.text.rule_words import passing_text, preset_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.routes import Route
from game.ui.shell import Shell
from game.ui.table import coach_frame
from game.ui.table.coach_board import STEP_KEYS, CoachBoard
from game.ui.table.coach_frame import Way
from game.ui.table.coach_groups import Laid
from game.ui.table.coach_plays import FAULT, Tile
from game.ui.table.layout import Layout
from game.ui.table.local import LocalTable
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, wood_button
from game.ui.widgets.cards import high_first
from game.ui.widgets.panels import stars, tag

_RIGHT, _WRONG = Style(40, "#B8FFD0", True, "#0A4436"), Style(40, "#FFD9A0", True, "#7A2A0A")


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
        self.board: CoachBoard | None = None
        shell.toast.hide()

    @property
    def status(self) -> DrillStatus:
        return self.session.status(DrillStatus)

    @property
    def own_keys(self) -> tuple[int, ...]:
        return STEP_KEYS if self.board and self.board.line else ()

    def poll(self, seconds: float) -> Sequence[SessionEvent]:
        for each in (happened := super().poll(seconds)):
            if isinstance(each, Told):
                self.shell.toast.show(read(each.text), 5)
            elif isinstance(each, DrillStatus) and each.verdict:
                state = self.director.latest
                self.board = CoachBoard(self.timeline, each.verdict, state.terms.rules, state.players)
                self.shell.sound("refuse" if each.verdict.mistake else "chime")
        return happened

    def handle(self, event: Event) -> Route | None:
        if self.board and self.board.handle(event):
            return None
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
        asking = _("You once went wrong here. What would you play now?")
        tag(
            canvas, _("The coach is thinking…") if self.status.answered else asking, (layout.width / 2, BAR_HEIGHT + 26)
        )

    def draw(self, canvas: Canvas) -> None:
        if (board := self.board) is None:
            super().draw(canvas)
            return
        canvas.place, canvas.back = self.decor()
        onward = _("Done") if len(self.rights) + 1 == len(self.drills) else _("Next puzzle")
        ways = [
            *[Way("retry", _("Try again"), self._try_again)] * board.verdict.mistake,
            *(way._replace(finish=theme.GREEN_BUTTON) for way in board.step_through),
            Way("next", onward, self.proceed, theme.GOLD_BUTTON),
        ]
        original = Laid(high_first(self.status.original), _("Pass"))
        board.draw(canvas, ways, Tile(_("In the deal you played"), FAULT, (original,)))
        left = coach_frame.draw_title_bar(canvas, _("Mistake book"), board.leave_line if board.line else self.close)
        coach_frame.draw_terms(canvas, left, canvas.width - left, " · ".join(self.caption()))
        coach_frame.draw_figures_button(canvas, canvas.width - 16, board.figures, board.turn_figures)
        self._draw_mark(canvas, coach_frame.draw_dock(canvas), board.verdict)

    def _try_again(self) -> None:
        self.board = None
        self.session.send(StartAgain())

    def _draw_mark(self, canvas: Canvas, dock: FRect, verdict: Verdict) -> None:
        row, habit = box_at(*dock.center, 1500, dock.height), self.status.habit
        title, style = (_("Not the best yet"), _WRONG) if verdict.mistake else (_("Right!"), _RIGHT)
        left = row.left + canvas.text(title, style, row.midleft, LEFT) + 24
        if habit:
            left = tag(canvas, read(habit), (left, row.centery), anchor=LEFT).right
        self._draw_schedule(canvas, FRect(left + 20, row.top, row.right - left - 20, row.height))

    def _draw_schedule(self, canvas: Canvas, box: FRect) -> None:
        days = self.status.days_to_wait
        if days is None:
            text = _("Learnt! This one will not come back.")
        else:
            text = (
                _("This one comes back in {days} days.", days=days) if days > 1 else _("This one comes back tomorrow.")
            )
        canvas.text(text, theme.LIGHT.but(size=26), (box.right - 200, box.centery), RIGHT, box.width - 200)
        canvas.plate(plate := box_at(box.right - 90, box.centery, 180, 64), theme.CHIP)
        stars(canvas, self.status.rights, plate.center, 44, RIGHTS_TO_LEARN)
