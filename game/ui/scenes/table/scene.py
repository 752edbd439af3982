"""The table: joins a seat's link to the director, the controls and the drawing."""

import pygame
from pygame import Event, FRect

from game.app.language import _
from game.table.link import Link
from game.table.messages import Notice, Refused, Update
from game.ui import theme
from game.ui.canvas import Canvas, Hit, box_at
from game.ui.scene import ENTER, Scene, pressed
from game.ui.scenes.dialog import Question
from game.ui.scenes.rules_page import RulesPage
from game.ui.scenes.settings import SPEEDS, SettingsPage
from game.ui.scenes.table import top_bar
from game.ui.scenes.table.controls import Controls
from game.ui.scenes.table.dialogs import Item, Menu, Plays, Standings
from game.ui.scenes.table.director import Director
from game.ui.scenes.table.ending import Ending
from game.ui.scenes.table.hand import Hand
from game.ui.scenes.table.layout import BAR_HEIGHT, Layout, lay_out
from game.ui.scenes.table.preload import preload_table
from game.ui.scenes.table.seats import ROOM
from game.ui.shell import Shell
from game.ui.widgets.buttons import round_button, wood_button

# At the slowest, a forced pass must still come within 0.6 s.
RATES = {"slow": 0.75, "normal": 1.0, "fast": 1.7}
LAST_HAND_PAUSE = 0.55


class TableScene(Scene):
    def __init__(self, shell: Shell, link: Link) -> None:
        super().__init__(shell)
        self.link = link
        notices = link.poll(0)
        first = next(notice.state for notice in notices if isinstance(notice, Update))
        self.hand = Hand(self.timeline, lambda cards: self.controls.pick(cards))
        self.director = Director(shell, self.timeline, self.hand, first)
        self.controls: Controls = Controls(shell, link, self.director)
        self._ending = Ending(shell, self.timeline, self.director, self.controls, self.close)
        self._prepared_for: tuple[int, int] | None = None
        self._begun = False
        self._waited = 0.0
        self._receive(notices)

    def update(self, seconds: float) -> bool:
        self._begun = self._begun or (self._prepared_for is not None and not self.shell.pictures.busy)
        if not self._begun:
            return False
        seconds *= RATES[self.shell.settings.speed]
        on_top = self.shell.scenes[-1] is self
        self._waited = self._waited + seconds if self.controls.my_move and on_top else 0
        if self._waited >= LAST_HAND_PAUSE:
            self.controls.play_last_hand()
        notices = self.link.poll(seconds if on_top else 0)
        self._receive(notices)
        return any([self.timeline.advance(seconds), self.director.advance(), notices])

    def handle(self, event: Event) -> None:
        right_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT
        if pressed(event, pygame.K_ESCAPE):
            self._open_menu()
        elif self.director.state.outcome:
            if pressed(event, *ENTER):
                self._ending.proceed()
        elif right_click or pressed(event, *ENTER):
            self.controls.play()
        elif pressed(event, pygame.K_h):
            self.controls.hint()
        elif pressed(event, pygame.K_s) and self.director.dealing.over:
            self.controls.sort()

    def removed(self) -> None:
        self.link.close()

    def draw(self, canvas: Canvas) -> None:
        director, state = self.director, self.director.state
        layout = lay_out(canvas.width, canvas.height, len(state.players))
        players = director.latest.players[state.seat :] + director.latest.players[: state.seat]
        canvas.hit(Hit("felt", canvas.box, director.show_result if state.outcome else self.controls.clear))
        with canvas.shifted(*director.effects.offset):
            layout.backdrop.draw(canvas, ROOM)
            for place, (figure, player) in enumerate(zip(director.figures, players, strict=True)):
                figure.draw_mascot(canvas, layout, place, player)
                figure.draw_plate(canvas, layout, place, player)
            director.trick.draw(canvas, layout, state.terms.rules.must_play)
        self._draw_mine(canvas, layout)
        director.effects.draw(canvas, layout)
        self._ending.draw(canvas)
        self._draw_bar(canvas)
        if self._prepared_for != canvas.surface.size:
            self._prepared_for = canvas.surface.size
            preload_table(canvas, state.terms.rules, players)

    def _draw_mine(self, canvas: Canvas, layout: Layout) -> None:
        self.hand.draw(canvas, layout)
        if self._begun:
            self.controls.draw(canvas, layout)
            self.controls.draw_take_over(canvas, layout)

    def _draw_bar(self, canvas: Canvas) -> None:
        shell, state, right, y = self.shell, self.director.state, canvas.width, BAR_HEIGHT / 2
        top_bar.draw_bar(canvas)
        round_button(canvas, "menu", "menu", (46, y), self._open_menu)
        if state.view and shell.settings.counter:
            top_bar.draw_counter(canvas, state.view)
        terms = box_at((top_bar.COUNTER.right + right - 420) / 2, y, 420, 58)
        canvas.hit(Hit("terms", terms, self._open_rules))
        top_bar.draw_terms(canvas, state, terms)
        speed = FRect(right - 416, y - 26, 116, 52)
        wood_button(canvas, "speed", _(SPEEDS[shell.settings.speed]), speed, self._next_speed)
        plays = FRect(right - 290, y - 26, 132, 52)
        wood_button(
            canvas, "plays", _("Plays"), plays, lambda: shell.push(Plays(shell, lambda: self.director.state)), "plays"
        )
        auto, finish = FRect(right - 148, y - 26, 130, 52), theme.RED_PILL if self.controls.auto else theme.WOOD_BUTTON
        wood_button(canvas, "auto", _("Auto"), auto, self.controls.toggle_auto, "robot", finish)

    def _receive(self, notices: list[Notice]) -> None:
        for notice in notices:
            if isinstance(notice, Refused):
                self.controls.refused(notice.reason, notice.cards)
            else:
                self.director.receive(notice)

    def _next_speed(self) -> None:
        speeds = list(SPEEDS)
        self.shell.change(speed=speeds[(speeds.index(self.shell.settings.speed) + 1) % len(speeds)])

    def _open_rules(self) -> None:
        self.shell.push(RulesPage(self.shell, self.director.state.terms.rules))

    def _open_menu(self) -> None:
        self.shell.push(Menu(self.shell, self._menu_items))

    def _menu_items(self) -> list[Item]:
        shell, blue = self.shell, theme.BLUE_BUTTON
        return [
            ("scores", _("Scores"), lambda: shell.push(Standings(shell, lambda: self.director.state)), blue),
            ("rules", _("Rules"), self._open_rules, blue),
            ("settings", _("Settings"), lambda: shell.push(SettingsPage(shell)), blue),
            ("leave", _("Leave the table"), self._ask_to_leave, theme.RED_BUTTON),
        ]

    def _ask_to_leave(self) -> None:
        if self.director.state.finished:
            self.close()
        else:
            text = _("The match is not over, and its scores will not be kept.")
            self.shell.push(Question(self.shell, _("Leave the table"), text, _("Leave now"), self.close))
