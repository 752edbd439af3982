"""The first start: a name and a mascot, the size of the print, and whether the player knows the game."""

import math
from functools import partial
from typing import ClassVar

import pygame
from pygame import Event, FRect

from game.career.coins import level_for_a_player
from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME, MASCOTS, Face, Mascot
from game.rules import read_cards
from game.text.words import player_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import LANGUAGES, _, spoken
from game.ui.engine.lettering import Style
from game.ui.engine.motion import Span, phase
from game.ui.engine.pictures import LargeSprite
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Click, Route
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable
from game.ui.widgets.cards import card_face
from game.ui.widgets.choices import chips
from game.ui.widgets.framed import framed_sheet
from game.ui.widgets.lake import PLATFORM, dusk
from game.ui.widgets.panels import portrait
from game.ui.widgets.text_field import TextField

_WHO, _PRINT, _KNOWS = FRect(810, 36, 760, 296), FRect(810, 352, 760, 222), FRect(810, 594, 760, 270)
_FRAMES = (theme.BLUE_TILE, theme.VIOLET_TILE, theme.GREEN_TILE)
_ASKING = Style(34, theme.INK, True)
_PAD = 24


class Welcome(Scene):
    """Each answer is kept as it is given. Only the last is needed, and it leads straight to a table."""

    first_focus = "teach"
    own_keys: ClassVar[tuple[int, ...]] = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.change(welcome_due=True)
        self.field = TextField(shell.settings.name, LONGEST_NAME)
        self.field.focus(shell.input_method)
        self._entrance, self._hop = self.timeline.span(0.8), Span(self.timeline)

    def handle(self, event: Event) -> None:
        """Esc is no answer."""
        self.field.handle(event)

    def removed(self) -> None:
        self.field.blur()
        self.shell.change(name=plain(self.field.text, LONGEST_NAME))

    def draw(self, canvas: Canvas) -> None:
        self._draw_host(canvas, *dusk(canvas).point(*PLATFORM))
        chips(canvas, "language", FRect(24, 24, 290, 50), LANGUAGES, [spoken()], self._speak)
        questions = (
            (_WHO, _("What shall we call you?"), self._draw_who),
            (_PRINT, _("Would you like large print?"), self._draw_print),
            (_KNOWS, _("Do you know how to play?"), self._draw_knows),
        )
        for number, (box, question, draw_answers) in enumerate(questions):
            arrived = canvas.eased(phase(self._entrance.progress, 0.15 * number, 0.15 * number + 0.7))
            with canvas.on_stage(), canvas.shifted(90 * (1 - arrived), 0):
                framed_sheet(canvas, box, _FRAMES[number])
                canvas.plate(medal := box_at(box.left + 50, box.top + 46, 52, 52), theme.MEDAL)
                canvas.text(str(number + 1), Style(30, theme.CREAM, True), medal.center)
                canvas.text(question, _ASKING, (medal.right + 16, medal.centery), LEFT, box.width - 120)
                draw_answers(canvas, FRect(box.left + _PAD, box.top + 84, box.width - 2 * _PAD, box.height - 104))

    def _draw_host(self, canvas: Canvas, x: float, y: float) -> None:
        x, mascot = min(x, canvas.width / 2 - 390), self.shell.settings.mascot
        canvas.draw(LargeSprite("scenes/logo", 500), (x, y - 530))
        canvas.text(_("Welcome!"), Style(22, theme.CREAM, outline="#0C5E4C"), (x, y - 421), room=200)
        canvas.draw(Glow(260, "#FFE9A0", 0.7), (x, y - 170))
        hop = 30 * abs(math.sin(2 * math.pi * canvas.flourish(self._hop.progress)))
        canvas.draw(LargeSprite(f"mascots/{mascot}-happy", 370), (x, y + 30 - hop), (0.5, 1))
        canvas.plate(plate := box_at(x, y + 74, 400, 64), theme.LIT_LACQUER)
        canvas.text(self.field.text.strip() or self._default_name, Style(32, theme.GOLD, True), plate.center, room=370)

    @property
    def _default_name(self) -> str:
        return player_name(_, Face(self.shell.settings.mascot))

    def _draw_who(self, canvas: Canvas, box: FRect) -> None:
        self.field.placeholder = _("Type a name, or leave it empty")
        self.field.draw(canvas, FRect(box.topleft, (box.width, 60)))
        step = box.width / len(MASCOTS)
        for place, mascot in enumerate(MASCOTS):
            cell = box_at(box.left + (place + 0.5) * step, box.bottom - 58, 112, 112)
            cell = pressable(canvas, f"mascot:{mascot}", cell, partial(self._choose, mascot))
            chosen = mascot == self.shell.settings.mascot
            if chosen:
                canvas.plate(cell, theme.LIT_CHIP)
            portrait(canvas, mascot, cell.center, 98)
            if chosen:
                _tick(canvas, (cell.right - 14, cell.bottom - 16))

    def _draw_print(self, canvas: Canvas, box: FRect) -> None:
        for large, cell in zip((False, True), _halves(box), strict=True):
            cell = pressable(canvas, f"large:{large}", cell, partial(self.shell.change, large_print=large))
            chosen = large == self.shell.settings.large_print
            canvas.plate(cell, theme.LIT_ROW if chosen else theme.ROW)
            canvas.draw(card_face(canvas, read_cards("Ah")[0], 72 if large else 52), (cell.left + 56, cell.centery))
            label, size = (_("Large"), 48) if large else (_("Standard"), 28)
            canvas.text(label, Style(size, theme.INK, large), (cell.left + 112, cell.centery), LEFT, cell.width - 170)
            if chosen:
                _tick(canvas, (cell.right - 34, cell.centery))

    def _draw_knows(self, canvas: Canvas, box: FRect) -> None:
        left, right = _halves(box.inflate(0, -6).move(0, -3))
        teach = partial(self._finish, routes.Tutorial())
        _answer(canvas, "teach", left, _("Teach me"), _("Five short lessons"), theme.GREEN_TILE, teach)
        _answer(canvas, "quick", right, _("I can play"), _("Deal the cards"), theme.ORANGE_TILE, self._deal)

    def _speak(self, language: str) -> None:
        self.shell.change(language=language)

    def _choose(self, mascot: Mascot) -> None:
        self.shell.change(mascot=mascot)
        self._hop = self.timeline.span(0.7)

    def _deal(self) -> Route:
        self.shell.change(level=level_for_a_player(self.shell.client.career.wallet().coins))
        return self._finish(routes.QuickDeal())

    def _finish(self, onward: Route) -> Route:
        self.shell.change(welcome_due=False)
        self.close()
        return onward


def _halves(box: FRect) -> tuple[FRect, FRect]:
    left = FRect(box.topleft, (box.width / 2 - 8, box.height))
    return left, left.move(left.width + 16, 0)


def _tick(canvas: Canvas, at: tuple[float, float]) -> None:
    canvas.plate(box_at(*at, 40, 40), theme.GREEN_PILL)
    canvas.sprite("icons/check", 22, at)


def _answer(canvas: Canvas, name: str, box: FRect, title: str, note: str, finish: Finish, click: Click) -> None:
    box = pressable(canvas, name, box, click)
    canvas.plate(box, finish)
    canvas.text(title, Style(48, "#FFFFFF", True, finish.lip), (box.centerx, box.centery - 24), room=box.width - 40)
    canvas.text(note, Style(28, "#FFFFFF", outline=finish.lip), (box.centerx, box.centery + 36), room=box.width - 40)
