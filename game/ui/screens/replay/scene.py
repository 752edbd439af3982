"""The replay: joins a record to the table's director, the coach and the timeline."""

from functools import partial
from typing import ClassVar

import pygame
from pygame import Event, FRect

from game.client.exports import save_record
from game.client.replay.replay import Replay
from game.protocol import notices
from game.protocol.review import Verdict
from game.text.words import player_name
from game.ui.dialogs.saving import save_and_tell
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.engine.motion import Span, overshoot
from game.ui.scene import Scene
from game.ui.screens.replay import felt, mistake_felt
from game.ui.screens.replay.director import ReplayDirector
from game.ui.screens.replay.dock import draw_dock, draw_heading
from game.ui.screens.replay.layout import HAND, Places, places_for
from game.ui.screens.replay.mistake_felt import Heap
from game.ui.screens.replay.remarks import remark_on
from game.ui.screens.replay.retry import RetryTable
from game.ui.screens.replay.top_plays import draw_top_plays
from game.ui.shell import Shell
from game.ui.table import result
from game.ui.table.coach_board import draw_board
from game.ui.table.coach_speech import draw_remark
from game.ui.table.dialogs import Menu
from game.ui.table.hand import Hand
from game.ui.table.local import RATES
from game.ui.table.trick import FLIGHT
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import Item, round_button, wood_button

_BEATS_A_SECOND = 3


class ReplayPage(Scene):
    first_focus = "run"
    own_keys: ClassVar[tuple[int, ...]] = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        self.replay, self.face_up, self._decor = replay, True, shell.client.decor()
        first = replay.frames.table_state(replay.frames.first, replay.seat)
        self.director = ReplayDirector(shell, self.timeline, Hand(self.timeline, size=HAND), first)
        self._board, self._entrance = replay.mistake, Span(self.timeline)
        self._prepared_for: object = None
        self._beat = 0
        self._follow()

    def update(self, seconds: float) -> bool:
        seconds *= RATES[self.shell.settings.speed]
        changes = [self.timeline.advance(seconds), self.replay.tick(seconds if self.on_top else 0)]
        before, self._beat = self._beat, int(self.timeline.now * _BEATS_A_SECOND) if self.replay.awaits_review else 0
        return any([*changes, self._follow(), before != self._beat])

    def music(self) -> str:
        return "table"

    def removed(self) -> None:
        self.replay.close()

    def handle(self, event: Event) -> None:
        replay = self.replay
        if pressed(event, pygame.K_LEFT, pygame.K_RIGHT):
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
        elif pressed(event, pygame.K_ESCAPE):
            self._back()

    def draw(self, canvas: Canvas) -> None:
        replay, director = self.replay, self.director
        canvas.place, canvas.back = self._decor.place_for(replay.record.deal.rules), self._decor.back
        places = places_for(canvas.width, canvas.height, len(replay.players))
        board = self._board if self._entrance.started else None
        felt.draw_seats(canvas, places, director, with_opposite=board is None)
        if board:
            self._draw_mistake(canvas, places, board)
        else:
            with canvas.shifted(*director.effects.offset):
                felt.draw_cards(canvas, places, director, felt.other_hands(replay, self.face_up))
            director.effects.draw(canvas, places.table)
        if decision := replay.decision:
            draw_top_plays(canvas, places.card, replay.faced, decision, replay.record.stake)
        if replay.at_settlement:
            self._draw_settlement(canvas, places)
        self._draw_remark(canvas)
        draw_dock(canvas, places.dock, replay, self._beat)
        self._draw_bar(canvas)
        if self._prepared_for != canvas.size:
            self._prepared_for = canvas.size
            felt.preload(canvas, places, replay)

    def _follow(self) -> bool:
        """The board waits until the cards have landed."""
        state = self.replay.new_table_state()
        if state:
            self.director.show(state)
        if self._board is not self.replay.mistake:
            flying = state is not None and state.event is not notices.Event.SYNCED
            self._board, self._entrance = self.replay.mistake, self.timeline.span(0.25, 2 * FLIGHT * flying)
        if self._board:
            self.director.give_turn(self.replay.seat)
        return state is not None

    def _draw_mistake(self, canvas: Canvas, places: Places, mistake: Verdict) -> None:
        replay, own = self.replay, self.replay.seat == self.replay.own_seat
        others = replay.players[replay.seat + 1 :] + replay.players[: replay.seat]
        hands = [
            Heap(hand, player_name(_, player) * (len(others) != 2))
            for hand, player in zip(felt.other_hands(replay, self.face_up), others, strict=True)
        ]
        before = replay.real.table_state(replay.step - 1, replay.seat)
        played = Heap(mistake.played.cards, _("Yours") if own else _("Played"))
        mistake_felt.draw_hand(canvas, places, self.director.sorted_hand(before), mistake)
        mistake_felt.draw_others(canvas, places.row, hands[::-1], mistake.over, played)
        line = _("One moment…") if replay.awaits_line else _("Better line")
        items = [
            Item("again", _("Try again"), self._play_on),
            Item("line", line, replay.watch_better_line, theme.GREEN_BUTTON),
            Item("onward", _("Next mistake"), replay.go_to_next_mistake, theme.GOLD_BUTTON),
        ]
        if replay.step == replay.mistakes[-1]:
            items[-1] = Item("onward", _("Watch on"), replay.run_or_pause, theme.GOLD_BUTTON)
        with canvas.shifted(0, -40 * (1 - canvas.eased(self._entrance.progress, overshoot))):
            draw_board(canvas, mistake, items, own)

    def _draw_settlement(self, canvas: Canvas, places: Places) -> None:
        replay = self.replay
        assert replay.frames.outcome
        canvas.dim(0.8)
        top, height = BAR_HEIGHT + 100 * bool(replay.branched), len(replay.players) * result.ROW + 44
        box = box_at(canvas.width / 2, (top + places.dock.top) / 2, result.WIDTH + 52, height)
        canvas.plate(box, theme.PANEL)
        rows, bidder = box.inflate(-52, -52), replay.deal.bidder
        result.draw_rows(canvas, rows, replay.frames.outcome, replay.players, replay.seat, (), bidder=bidder)

    def _draw_remark(self, canvas: Canvas) -> None:
        replay = self.replay
        if remark := remark_on(replay):
            praised = replay.decision is not None and replay.decision.brilliant
            spare = draw_remark(canvas, remark, "star" if praised else "bulb", 200 * bool(replay.branched))
            if replay.branched:
                box = box_at(*spare.center, spare.width - 20, 56)
                wood_button(canvas, "real", _("Real deal"), box, replay.leave_line, "back", theme.RED_PILL)

    def _draw_bar(self, canvas: Canvas) -> None:
        y = BAR_HEIGHT / 2
        more = FRect(canvas.width - 146, y - 26, 130, 52)
        hands = FRect(more.left - 216, more.top, 206, more.height)
        play_on = FRect(hands.left - 226, more.top, 216, more.height)
        draw_bar(canvas)
        round_button(canvas, "close", "back", (46, y), self._back)
        draw_heading(canvas, FRect(86, y - 29, play_on.left - 100, 58), self.replay)
        if self.replay.can_play_on:
            wood_button(canvas, "play-on", _("Play on from here"), play_on, self._play_on)
        wood_button(canvas, "hands", _("Other hands"), hands, self._turn_hands, "check" if self.face_up else "eye")
        wood_button(canvas, "more", _("More"), more, self._open_menu, "menu")

    def _back(self) -> None:
        if self.replay.branched:
            self.replay.leave_line()
        else:
            self.close()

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
