"""The table: joins a session to the director, the controls and the drawing."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, FRect

from game.client.session.session import Session, SessionEvent
from game.client.session.table_state import TableState
from game.protocol.notices import Chat, ChatThrottled, Refused
from game.protocol.table import Player
from game.protocol.values import Back, Venue
from game.text.character_words import NAMES
from game.text.coach_words import plainly
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Hit, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.table import top_bar
from game.ui.table.character_card import CharacterCard
from game.ui.table.chat_panel import ChatPanel
from game.ui.table.coach_speech import draw_remark
from game.ui.table.controls import Controls
from game.ui.table.dialogs import Menu, Plays, Standings
from game.ui.table.director import Director
from game.ui.table.ending import Ending
from game.ui.table.hand import Hand
from game.ui.table.layout import Layout, lay_out
from game.ui.table.preload import preload_table
from game.ui.table.same_hand import Holding
from game.ui.table.seats import HURRY, draw_clock
from game.ui.table.talk import Talk
from game.ui.widgets import decor
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import Item, round_button, wood_button

LAST_HAND_PAUSE = 0.55


class TableScene(Scene):
    """What every table shares. The methods under "left to each kind of table" are there to be overridden.

    The coach comes only to a table that is `coached`. One that has a `place` stands there, whatever the player
    has chosen.
    """

    first_focus = "card:"
    plays_last_hand = True
    sociable = True
    has_auto = True
    place: Venue | None = None

    def __init__(self, shell: Shell, session: Session, happened: Sequence[SessionEvent], coached: bool = False) -> None:
        super().__init__(shell)
        self.session, self._decor = session, shell.client.decor()
        first = next(each for each in happened if isinstance(each, TableState))
        self.hand = Hand(self.timeline, lambda cards: self.controls.pick(cards))
        self.director = Director(shell, self.timeline, self.hand, first)
        self.controls: Controls = Controls(shell, session, self.director)
        self.talk = Talk(shell, self.director)
        self.prepared_for: tuple[int, int] | None = None
        self._ending = Ending(shell, self.timeline, self.director, session, self, coached)
        self._coached = coached
        self._waited, self._ended_at = 0.0, -1
        self._clock: int | None = None
        self._receive(happened)

    # Left to each kind of table.

    @property
    def rate(self) -> float:
        """How many of the table's seconds pass in a real one."""
        return 1

    def show_final_scores(self) -> None:
        self._ending.show_scoreboard()

    def leave(self) -> None:
        raise NotImplementedError

    def poll(self, seconds: float) -> Sequence[SessionEvent]:
        raise NotImplementedError

    def decor(self) -> tuple[Venue, Back]:
        return self.place or self._decor.place_for(self.director.state.terms.rules), self._decor.back

    def caption(self) -> tuple[str, str]:
        return top_bar.terms_caption(self.director.state)

    def proceed(self) -> routes.Route | None:
        """Enter was pressed after the deal."""
        self._ending.proceed()
        return None

    def draw_ending(self, canvas: Canvas) -> None:
        self._ending.draw(canvas)

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        """These and the caption are drawn afresh only after input or an update from the table."""
        y = box.centery
        round_button(canvas, "plays", "plays", (box.right - (226 if self.has_auto else 90), y), self.show_plays)
        auto = FRect(box.right - 190, box.top, 128, 52)
        finish = theme.RED_PILL if self.session.auto else theme.WOOD_BUTTON
        if self.has_auto:
            wood_button(canvas, "auto", _("Auto"), auto, self.controls.toggle_auto, "robot", finish)
        round_button(canvas, "chat", "chat", (box.right - 26, y), self._open_chat)

    def menu_items(self) -> list[Item]:
        return [
            Item("scores", _("Scores"), lambda: Standings(self.shell, lambda: self.director.state).show()),
            Item("rules", _("Rules"), self._rules),
            Item("settings", _("Settings"), routes.Settings),
        ]

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        """One more button on the result and the scoreboard."""

    def holdings(self) -> Sequence[Holding]:
        """Others who have held the player's hand, outside the room."""
        return ()

    def result_note(self) -> str:
        return ""

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        """Whatever covers the table but not its top bar."""

    # Shared.

    def update(self, seconds: float) -> bool:
        on_top = self.on_top
        self._waited = self._waited + seconds if self.controls.my_move and on_top else 0
        if self._waited >= LAST_HAND_PAUSE and self.plays_last_hand:
            self.controls.play_last_hand()
        changes = [self.timeline.advance(seconds), self.talk.update(seconds)]
        happened = self.poll(seconds if on_top else 0)
        self._receive(happened)
        if self.director.result and self.director.state.outcome is None and self._ended_at != self.director.state.step:
            self._ended_at = self.director.state.step  # A match that was ended early has no last result to look at.
            self.proceed()
        changes += [self.director.advance(), self._ending.update(seconds / self.rate)]
        changes += [self.controls.offer_only_play(), self.controls.advise(), self._tick_clock()]
        return any([*changes, happened])

    def handle(self, event: Event) -> routes.Route | None:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if pressed(event, pygame.K_ESCAPE):
            self._open_menu()
        elif self.director.state.outcome:
            if pressed(event, *ENTER):
                return self.proceed()
        elif right_click or pressed(event, *ENTER):
            self.controls.play()
        elif pressed(event, pygame.K_h):
            self.controls.hint()
        elif pressed(event, pygame.K_s) and self.director.dealing.over:
            self.controls.sort()
        elif pressed(event, pygame.K_p):
            self.controls.pass_turn()
        elif pressed(event, pygame.K_b):
            self.controls.bid()
        elif pressed(event, pygame.K_BACKSPACE):
            self.controls.clear()
        elif pressed(event, pygame.K_a) and self.sociable and self.has_auto:
            self.controls.toggle_auto()
        elif pressed(event, pygame.K_c) and self.sociable:
            self._open_chat()
        return None

    def music(self) -> str:
        board = self.director.state.board
        return "tense" if board and min(board.counts) == 1 else "table"

    def draw(self, canvas: Canvas) -> None:
        director, state = self.director, self.director.state
        canvas.place, canvas.back = self.decor()
        layout = lay_out(canvas.width, canvas.height, len(state.players), canvas.large_print)
        players = director.latest.players[state.seat :] + director.latest.players[: state.seat]
        canvas.hit(Hit("felt", canvas.box, director.show_result if state.outcome else self.controls.clear))
        among_people = any(not player.level or player.stand_in for player in players[1:])
        jolt = director.effects.offset
        layout.backdrop.draw(canvas, decor.room(canvas.place))
        for place, (figure, player) in enumerate(zip(director.figures, players, strict=True)):
            canvas.keep_clear(layout.spots[place].plate)
            figure.draw_mascot(canvas, layout, place, player, jolt)
            with canvas.shifted(*jolt):
                figure.draw_plate(canvas, layout, place, player, director.scoring, among_people, any(director.purses))
        with canvas.shifted(*jolt):
            director.trick.draw(canvas, layout, state.terms.rules.must_play)
        in_turn = [each.in_turn for each in director.figures]
        canvas.still(self._draw_opponents, layout, state.seat, players, self._clock, in_turn)
        if self.sociable:
            canvas.still(top_bar.draw_house_rules, state.terms.rules, self._rules)
        self.hand.draw(canvas, layout)
        self.controls.draw(canvas, layout)
        self.controls.draw_take_over(canvas, layout)
        director.effects.draw(canvas, layout)
        self.talk.draw(canvas, layout, bubbles=not director.result)
        self.draw_ending(canvas)
        self.draw_over(canvas, layout)
        if self._coached and (reason := self.session.seat.reason_for(state, self.hand.selected)) and read(reason):
            draw_remark(canvas, plainly(read(reason)))
        unseen = state.private.unseen if state.private else ()
        counter = self.shell.settings.counter and (unseen or (state.covered and state.terms.counter))
        canvas.needed_up_to = top_bar.COUNTER.right if counter else canvas.needed_up_to
        canvas.caption = top_bar.caption_box(canvas).inflate(16, 10)
        canvas.still(draw_bar)
        if counter:
            canvas.still(top_bar.draw_counter, state.terms.rules, unseen)
        canvas.still(self._draw_bar, state, director.latest, self.session.auto)
        if director.result:
            self.talk.draw_latest(canvas, top_bar.COUNTER, players)
        if self.prepared_for != canvas.size:
            self.prepared_for = canvas.size
            preload_table(canvas, state.terms.rules, players, state.terms.face_down)

    def _draw_opponents(self, canvas: Canvas, layout: Layout, *_goes_by: object) -> None:
        """Their turn clock, their faces as a way into the chat, and a character's plate to its card."""
        for place, spot in enumerate(layout.spots[1:], 1):
            if self.sociable:
                canvas.hit(Hit(f"seat:{place}", box_at(*spot.head, 190 * spot.size, 190 * spot.size), self._open_chat))
            players = self.director.latest.players
            if (player := players[(self.director.state.seat + place) % len(players)]).character in NAMES:
                canvas.hit(Hit(f"plate:{place}", spot.plate.inflate(0, 72), partial(self._open_card, player)))
            if self._clock is not None and self.director.figures[place].in_turn:
                draw_clock(canvas, self._clock, spot.call)

    def _draw_bar(self, canvas: Canvas, *_goes_by: object) -> None:
        right, y = canvas.width, BAR_HEIGHT / 2
        round_button(canvas, "menu", "menu", (46, y), self._open_menu)
        terms = top_bar.caption_box(canvas)
        canvas.hit(Hit("terms", terms, self._rules))
        top_bar.draw_caption(canvas, terms, *self.caption())
        self.draw_bar_buttons(canvas, FRect(right - 398, y - 26, 378, 52))

    def _tick_clock(self) -> bool:
        before, self._clock = self._clock, self.director.clock
        if before != self._clock and self._clock and self._clock <= HURRY and self.controls.in_turn:
            self.shell.sound("click")
        return before != self._clock

    def _receive(self, happened: Sequence[SessionEvent]) -> None:
        for each in happened:
            if isinstance(each, TableState):
                self.director.receive(each)
            elif isinstance(each, Refused):
                self.controls.refused(each)
            elif isinstance(each, Chat):
                self.talk.hear(each)
            elif isinstance(each, ChatThrottled):
                self.shell.toast.show(_("Not so fast! Try again in a moment."))

    def show_plays(self) -> None:
        Plays(self.shell, lambda: self.director.state).show()

    def _rules(self) -> routes.Route:
        return routes.Rules(self.director.state.terms.rules)

    def _open_chat(self) -> None:
        ChatPanel(self.shell, self.session, self.director.latest.players).show()

    def _open_card(self, player: Player) -> None:
        CharacterCard(self.shell, self.session, player).show()

    def _open_menu(self) -> None:
        Menu(self.shell, self.menu_items).show()
