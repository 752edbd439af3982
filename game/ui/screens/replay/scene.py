"""The replay: joins a record to the table's director, the coach and the timeline."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.client.exports import save_record
from game.client.replay.replay import Replay
from game.protocol import notices
from game.text.words import player_name
from game.ui.dialogs.saving import save_and_tell
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.scene import Scene
from game.ui.screens.replay import felt
from game.ui.screens.replay.director import ReplayDirector
from game.ui.screens.replay.dock import draw_dock, draw_heading
from game.ui.screens.replay.layout import HAND, Places, picks_beside_board, places_for
from game.ui.screens.replay.remarks import remark_on
from game.ui.screens.replay.retry import RetryTable
from game.ui.screens.replay.top_plays import draw_top_plays
from game.ui.shell import Shell
from game.ui.table import coach_frame, result
from game.ui.table.coach_board import STEP_KEYS, CoachBoard
from game.ui.table.coach_frame import Way
from game.ui.table.coach_speech import draw_remark
from game.ui.table.dialogs import Menu
from game.ui.table.hand import Hand
from game.ui.table.local import RATES
from game.ui.table.trick import FLIGHT
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, round_button, wood_button
from game.ui.widgets.framed import framed_sheet

_BEATS_A_SECOND = 3


class ReplayPage(Scene):
    first_focus = "run"
    own_keys = STEP_KEYS

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        self.replay, self.face_up, self._decor = replay, True, shell.client.decor()
        first = replay.frames.table_state(replay.frames.first, replay.seat)
        self.director = ReplayDirector(shell, self.timeline, Hand(self.timeline, size=HAND), first)
        self._figures = False
        self._board: CoachBoard | None = None
        self._prepared_for: object = None
        self._beat = 0
        self._follow()

    @property
    def board(self) -> CoachBoard | None:
        """It waits until the cards have landed."""
        return self._board if self._board and self._board.entrance.started else None

    @property
    def figures(self) -> bool:
        return self._board.figures if self._board else self._figures

    def update(self, seconds: float) -> bool:
        seconds *= RATES[self.shell.settings.speed]
        if self._board and self._board.line:
            self.replay.running = False
        changes = [self.timeline.advance(seconds), self.replay.tick(seconds if self.on_top else 0)]
        before, self._beat = self._beat, int(self.timeline.now * _BEATS_A_SECOND) if self.replay.awaits_review else 0
        return any([*changes, self._follow(), before != self._beat])

    def music(self) -> str:
        return "table"

    def removed(self) -> None:
        self.replay.close()

    def handle(self, event: Event) -> None:
        replay = self.replay
        if self.board and self.board.handle(event):
            return
        if pressed(event, *STEP_KEYS):
            replay.go(replay.step + (1 if event.key == pygame.K_RIGHT else -1))
        elif pressed(event, pygame.K_HOME, pygame.K_END):
            replay.go(replay.frames.last if event.key == pygame.K_END else replay.frames.first)
        elif pressed(event, pygame.K_SPACE):
            replay.run_or_pause()
        elif pressed(event, pygame.K_n):
            replay.go_to_next_choice()
        elif pressed(event, pygame.K_m, *ENTER):
            replay.go_to_next_mistake()
        elif pressed(event, pygame.K_h):
            self._turn_hands()
        elif pressed(event, pygame.K_d):
            self._turn_figures()
        elif pressed(event, pygame.K_ESCAPE):
            self._back()

    def draw(self, canvas: Canvas) -> None:
        replay, director = self.replay, self.director
        canvas.place, canvas.back = self._decor.place_for(replay.record.deal.rules), self._decor.back
        places = places_for(canvas.width, canvas.height, len(replay.players))
        if board := self.board:
            board.draw(canvas, self._ways_from(board), hands=felt.other_hands(replay, True) * self.face_up)
        else:
            felt.draw_seats(canvas, places, director)
            with canvas.shifted(*director.effects.offset):
                felt.draw_cards(canvas, places, director, felt.other_hands(replay, self.face_up))
            director.effects.draw(canvas, places.table)
        if self.figures and (decision := replay.decision) and not (board and board.line):
            room = picks_beside_board(canvas.width, canvas.height, len(replay.players)) if board else places.card
            draw_top_plays(canvas, room, replay.faced, decision, replay.record.stake)
        if replay.at_settlement:
            self._draw_settlement(canvas, places)
        self._draw_remark(canvas)
        draw_dock(canvas, replay, self._beat, self.figures)
        self._draw_bar(canvas)
        if self._prepared_for != canvas.size:
            self._prepared_for = canvas.size
            felt.preload(canvas, places, replay)

    def _follow(self) -> bool:
        replay, state = self.replay, self.replay.new_table_state()
        if state:
            self.director.show(state)
        if (lesson := replay.lesson) is not (self._board and self._board.verdict):
            self._figures, self._board = self.figures, None
            if lesson:
                delay = 2 * FLIGHT * (state is not None and state.event is not notices.Event.SYNCED)
                rules, own = replay.record.deal.rules, replay.seat == replay.own_seat
                self._board = CoachBoard(self.timeline, lesson, rules, replay.players, own, delay)
                self._board.figures = self._figures
        return state is not None

    def _ways_from(self, board: CoachBoard) -> list[Way]:
        replay = self.replay
        if not board.verdict.mistake:
            return [Way("onward", _("Watch on"), self._watch_on), *board.step_through]
        label = _("One moment…") if replay.awaits_line else _("Better line")
        line = board.step_through or [Way("line", label, replay.watch_better_line, theme.GOLD_BUTTON, "play")]
        return [Way("again", _("Try again"), self._play_on), *line]

    def _draw_settlement(self, canvas: Canvas, places: Places) -> None:
        replay = self.replay
        assert replay.frames.outcome
        canvas.dim(0.8)
        top, height = BAR_HEIGHT + 100 * bool(replay.branched), len(replay.players) * result.ROW + 44
        box = box_at(canvas.width / 2, (top + places.dock.top) / 2, result.WIDTH + 52, height)
        framed_sheet(canvas, box, theme.BLUE_TILE)
        rows, bidder = box.inflate(-52, -52), replay.deal.bidder
        result.draw_rows(canvas, rows, replay.frames.outcome, replay.players, replay.seat, (), bidder=bidder)

    def _draw_remark(self, canvas: Canvas) -> None:
        replay = self.replay
        if remark := remark_on(replay):
            spare = draw_remark(canvas, remark, spare=200 * bool(replay.branched))
            if replay.branched:
                box = box_at(*spare.center, spare.width - 20, 56)
                wood_button(canvas, "real", _("Real deal"), box, replay.leave_line, "back", theme.RED_PILL)

    def _draw_bar(self, canvas: Canvas) -> None:
        """The board has its own way to play on, and shows the other hands only among the figures."""
        left, y = coach_frame.draw_title_bar(canvas, _("Coach's review"), self._back), BAR_HEIGHT / 2
        round_button(canvas, "more", "menu", (canvas.width - 42, y), self._open_menu)
        coach_frame.draw_figures_button(canvas, canvas.width - 78, self.figures, self._turn_figures)
        right = canvas.width - 88 - coach_frame.FIGURES_BUTTON
        if self.figures or not self.board:
            hands, icon = FRect(right - 206, y - 26, 206, 52), "check" if self.face_up else "eye"
            wood_button(canvas, "hands", _("Other hands"), hands, self._turn_hands, icon)
            right = hands.left - 10
        if self.replay.can_play_on and not self.board:
            wood_button(canvas, "play-on", _("Play on from here"), FRect(right - 216, y - 26, 216, 52), self._play_on)
            right -= 226
        draw_heading(canvas, left, right - 6, self.replay, self.figures)

    def _back(self) -> None:
        if self.board and self.board.line:
            self.board.leave_line()
        elif self.replay.branched:
            self.replay.leave_line()
        else:
            self.close()

    def _watch_on(self) -> None:
        self.replay.go(self.replay.step)
        self.replay.run_or_pause()

    def _turn_figures(self) -> None:
        if self._board:
            self._board.turn_figures()
        else:
            self._figures = not self._figures

    def _turn_hands(self) -> None:
        self.face_up = not self.face_up

    def _play_on(self) -> None:
        RetryTable(self.shell, self.replay.play_on(), coached=True).show()

    def _open_menu(self) -> None:
        shell, replay = self.shell, self.replay

        items = []
        for seat, player in enumerate(replay.players):
            if seat != replay.seat:
                look = self.uncovered_for(partial(replay.look_from, seat))
                items.append(Item(f"seat:{seat}", _("As {name}", name=player_name(_, player)), look))
        save = partial(save_and_tell, shell, partial(save_record, replay.record))
        items.append(Item("save", _("Save record"), save, theme.GREEN_BUTTON))
        Menu(shell, lambda: items, _("More"), _("Back to the review")).show()
