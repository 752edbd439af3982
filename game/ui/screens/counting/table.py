"""A round's questions: the plays go by on the felt, and the coach's board asks about them."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.client.training.counting import CountingDrill
from game.protocol.counting import Quiz
from game.protocol.table import Player
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.motion import Span, overshoot
from game.ui.scene import Scene
from game.ui.screens.counting import board, seats
from game.ui.screens.counting.parts import draw_marked, draw_marks
from game.ui.shell import Shell
from game.ui.table.director import call_for
from game.ui.table.layout import Layout
from game.ui.table.local import LARGE_PRINT_RATE
from game.ui.table.seats import Figure
from game.ui.table.trick import Trick
from game.ui.widgets import decor
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import Item, button_row, round_button, wood_button
from game.ui.widgets.panels import progress_bar, tag

_LOOKS_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_CHOICE_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4)
_BUTTON = (270, 76)


class QuizTable(Scene):
    """It closes by itself when the room is back at the ladder."""

    first_focus = "main"

    def __init__(self, shell: Shell, drill: CountingDrill) -> None:
        super().__init__(shell)
        self.drill, self._decor = drill, shell.client.decor()
        self._figures = [Figure(self.timeline) for _seat in range(drill.rules.players)]
        self._trick, self._laid = Trick(self.timeline), 0
        self._showing: object = None
        self._entrance = Span(self.timeline)
        self._players: tuple[Player, ...] = ()

    def music(self) -> str:
        return "table"

    def update(self, seconds: float) -> bool:
        drill, rate = self.drill, LARGE_PRINT_RATE if self.shell.settings.large_print else 1
        changes = [super().update(seconds), drill.poll(seconds * rate * self.on_top), self._follow()]
        while drill.news:
            self.shell.toast.show(read(drill.news.pop(0)), 5)
        if drill.status.ladder:
            self.close()
        return any(changes)

    def handle(self, event: Event) -> None:
        drill = self.drill
        if event.type in _LOOKS_AWAY:
            drill.pause(True)
        elif pressed(event, pygame.K_ESCAPE):
            drill.leave_round()
        elif pressed(event, *_CHOICE_KEYS):
            self._answer(_CHOICE_KEYS.index(event.key))
        elif pressed(event, pygame.K_SPACE) and drill.stage == "watching":
            drill.pause(not drill.paused)
        elif pressed(event, pygame.K_SPACE, *ENTER):
            {"ready": drill.watch, "watching": drill.show_next, "asked": drill.go_on}[drill.stage]()

    def draw(self, canvas: Canvas) -> None:
        drill, quiz = self.drill, self.drill.status.quiz
        canvas.place, canvas.back = self._decor.place_for(drill.rules), self._decor.back
        layout = seats.layout_for(canvas.width, canvas.height, drill.rules.players)
        layout.backdrop.draw(canvas, decor.room(canvas.place))
        self._draw_seats(canvas, layout, quiz)
        if quiz is None:
            tag(canvas, _("Setting the cards..."), layout.centre)
        else:
            seats.draw_hand(canvas, layout, drill.hand)
            if drill.stage == "watching":
                self._draw_watching(canvas, layout, quiz)
            else:
                self._draw_board(canvas, layout, quiz)
        self._draw_bar(canvas, quiz)

    def _follow(self) -> bool:
        """Lays the turns that have gone by since the last frame."""
        drill, quiz = self.drill, self.drill.status.quiz
        showing, laid = (drill.status.step, drill.stage, quiz is None), self._laid
        if changed := showing != self._showing:
            self._showing, self._entrance = showing, self.timeline.span(0.3)
            self._trick, self._laid = Trick(self.timeline), 0
            for figure in self._figures:
                figure.in_turn = False
        if quiz and not self._players:
            self._players = tuple(
                Player(f.mascot, f.name, look=f.look, member=seat) for seat, f in enumerate(quiz.players)
            )
        while quiz and drill.stage == "watching" and self._laid < drill.shown:
            self._lay(quiz)
        return changed or laid != self._laid

    def _lay(self, quiz: Quiz) -> None:
        turn, played = quiz.turns[self._laid], {card for each in quiz.turns[: self._laid] for card in each.cards}
        hand = tuple(card for card in quiz.hand if card not in played)
        self._laid += 1
        if turn.leads:
            self._trick.clear()
        origins = {card: (x, 0.0) for card, x in zip(hand, seats.hand_offsets(hand), strict=True)}
        self._trick.lay(turn.seat, turn.cards, turn.kind, origins)
        for seat, figure in enumerate(self._figures):
            figure.in_turn = seat == turn.seat
        self.shell.sound("play" if turn.cards else "pass")
        self.shell.audio.say(quiz.players[turn.seat].mascot, call_for(turn, quiz.must_play), minor=not turn.cards)

    def _answer(self, choice: int) -> None:
        before = self.drill.status.solution
        self.drill.answer(choice)
        if (solution := self.drill.status.solution) and not before:
            right = solution.chosen == solution.right
            self._figures[0].feel("happy" if right else "sad", 1.6)
            self.shell.sound("chime" if right else "refuse")

    def _draw_seats(self, canvas: Canvas, layout: Layout, quiz: Quiz | None) -> None:
        drill, solution, plates = self.drill, self.drill.status.solution, {}
        for seat, (figure, player) in enumerate(zip(self._figures, self._players, strict=False)):
            covered = drill.stage != "watching" and seat > 0 and layout.spots[seat].align == 0.5
            plates[seat] = seats.corner_of(layout) if covered else layout.spots[seat].plate
            if not covered:
                figure.draw_mascot(canvas, layout, seat, player, (0, 0))
        if quiz is None:
            return
        for seat, plate in plates.items():
            cards = (quiz.turns[drill.shown - 1].counts if drill.shown else quiz.counts)[seat]
            moved = plate is not layout.spots[seat].plate
            seats.draw_plate(canvas, plate, quiz.players[seat], cards, self._figures[seat].in_turn, moved)
        for clue in solution.clues if solution and drill.stage == "asked" else ():
            seats.draw_clue(canvas, plates[clue.seat], clue)

    def _draw_watching(self, canvas: Canvas, layout: Layout, quiz: Quiz) -> None:
        drill = self.drill
        self._trick.draw(canvas, layout, quiz.must_play)
        box = FRect(layout.width - 272, layout.height - 176, 256, 160)
        canvas.plate(box, theme.LACQUER)
        turn = _("Turn {number} / {turns}", number=drill.shown, turns=len(quiz.turns))
        canvas.text(
            _("Paused") if drill.paused else turn, theme.LIGHT.but(size=24), (box.centerx, box.top + 28), room=230
        )
        track = box_at(box.centerx, box.top + 60, box.width - 40, 14)
        progress_bar(canvas, track, drill.shown / len(quiz.turns), theme.BAR_WELL, theme.ORANGE_BAR)
        y, pause = box.bottom - 46, partial(drill.pause, not drill.paused)
        round_button(
            canvas, "main:pause", "play" if drill.paused else "pause", (box.centerx - 50, y), pause, theme.MEDAL, 68
        )
        round_button(canvas, "step", "step-next", (box.centerx + 50, y), drill.show_next, size=68)
        if drill.seen:
            label = _("To the answer") if drill.status.solution else _("To the question")
            wood_button(canvas, "skip", label, FRect(box.left, box.top - 68, box.width, 56), drill.skip)

    def _draw_board(self, canvas: Canvas, layout: Layout, quiz: Quiz) -> None:
        drill, status = self.drill, self.drill.status
        spare = layout.hand_y - 96 - BAR_HEIGHT - board.HEIGHT - _BUTTON[1]
        box = FRect((layout.width - board.WIDTH) / 2, BAR_HEIGHT + spare * 0.36, board.WIDTH, board.HEIGHT)
        items = [Item("again", _("Watch again"), drill.watch)] * drill.may_watch_again
        with canvas.shifted(0, -30 * (1 - canvas.eased(self._entrance.progress, overshoot))):
            if drill.stage == "ready":
                box = box_at(*box.move(0, 50).center, board.WIDTH, board.TIP_HEIGHT)
                board.draw_tip(canvas, box, read(quiz.tip))
                items = [Item("main:watch", _("Watch the plays"), drill.watch, theme.GOLD_BUTTON)]
            else:
                board.draw_question(canvas, box, quiz, status.solution, self._answer)
        if status.solution:
            label = _("Your score") if len(status.marks) == status.length else _("Next question")
            items.append(Item("main:next", label, drill.go_on, theme.GOLD_BUTTON))
        button_row(canvas, items, box_at(box.centerx, box.bottom + 24 + _BUTTON[1] / 2, *_BUTTON), _BUTTON[0] + 30)

    def _draw_bar(self, canvas: Canvas, quiz: Quiz | None) -> None:
        drill, status, y = self.drill, self.drill.status, BAR_HEIGHT / 2
        draw_bar(canvas)
        round_button(canvas, "close", "back", (46, y), drill.leave_round)
        canvas.text(_("Counting drill"), GOLD_TITLE, (90, y), LEFT, 260)
        draw_marks(canvas, status.marks, status.length, (canvas.width - 146, y), asking=not status.solution)
        middle = box_at(canvas.width / 2 + 30, y - 1, 900, 64)
        if quiz and drill.stage == "watching" and status.solution:
            board.draw_counter(canvas, middle, quiz.ranks, status.solution.unseen[drill.shown], status.solution.lit)
        elif quiz and drill.stage == "watching":
            canvas.plate(middle.inflate(0, -10), theme.BAR_WELL)
            words = read(quiz.text if drill.seen else quiz.tip)
            draw_marked(canvas, words, theme.LIGHT.but(size=26), middle.inflate(-36, -14), CENTRE, theme.GOLD)
        else:
            tag(canvas, read(status.caption), (canvas.width / 2, y), theme.BAR_WELL, theme.CREAM)
