"""输入房号: six digits, from the keypad or the keyboard."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, FRect

from game.protocol.online import CODE_DIGITS
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish, Glow
from game.ui.routes import Route
from game.ui.widgets.buttons import pressable
from game.ui.widgets.framed import SHEET, draw_tile, heading_on, words_on

_KEY = Finish(("#FFFFFF", "#FFF6E0", "#F6DFB0"), 22, "#C8955A", 1.5, "#B8843E", 7, shadow=True)
_DARK_KEY = Finish(("#96502A", "#55261A"), 22, "#3A1A16", 1.5, "#3A1A16", 7, 0.2, shadow=True)
_GREEN_KEY = Finish(("#A8F0C0", "#43C584", "#1E9660"), 22, "#0E5E3E", 1.5, "#0E5E3E", 7, 0.4, shadow=True)
_WELL = Finish(("#3A1C80/0.5",), 22)
_NEXT_PLACE = Finish(("#FFFFFF", "#FFF0CC"), 18, "#F5A81C", 3, halo="#FFD84A")
_CARET = Finish(("#F7961A",))
_DIGIT_KEYS = {getattr(pygame, f"K_{row}{digit}"): str(digit) for row in ("", "KP") for digit in range(10)}


class Keypad:
    def __init__(self, enter: Callable[[], Route | None]) -> None:
        self.digits, self._enter = "", enter

    def handle(self, event: Event) -> bool:
        """Says whether it used the event. It goes by keys, since the input method is off."""
        if event.type != pygame.KEYDOWN or event.key not in (*_DIGIT_KEYS, pygame.K_BACKSPACE):
            return False
        self._add(_DIGIT_KEYS[event.key]) if event.key in _DIGIT_KEYS else self._rub_out()
        return True

    def draw(self, canvas: Canvas, box: FRect) -> None:
        finish, gate = theme.VIOLET_TILE, (box.right - 80, box.top + 84)
        draw_tile(canvas, box, finish, "")
        canvas.text(_("Room code"), heading_on(finish, 50), (box.left + 30, box.top + 54), LEFT, 280)
        canvas.text(_("Six digits from a friend"), words_on(finish), (box.left + 32, box.top + 118), LEFT, 280)
        canvas.draw(Glow(80, "#FFFFFF", 0.4), gate)
        canvas.sprite("scenes/gate", 116, gate)
        canvas.plate(well := FRect(box.left + 18, box.top + 162, box.width - 36, 116), _WELL)
        for place in range(CODE_DIGITS):
            slot = box_at(well.centerx + (place - 2.5) * 66.5 + (7 if place > 2 else -7), well.centery, 62, 92)
            if place < len(self.digits):
                canvas.plate(slot, SHEET)
                canvas.text(self.digits[place], Style(62, theme.INK, True), slot.center)
            elif place == len(self.digits):
                canvas.plate(slot, _NEXT_PLACE)
                canvas.plate(box_at(*slot.center, 4, 52), _CARET)
            else:
                canvas.plate(slot, theme.TILE_SLOT)
        keys = FRect(box.left + 26, well.bottom + 20, box.width - 52, 0)
        for cell, key in grid(keys, [*"123456789", "back", "0", "enter"], 3, 93, (14, 19)):
            self._draw_key(canvas, cell, key)

    def _draw_key(self, canvas: Canvas, box: FRect, key: str) -> None:
        if key == "back":
            canvas.plate(box := pressable(canvas, "key:back", box, self._rub_out, repeats=True), _DARK_KEY)
            canvas.sprite("icons/backspace", 52, box.center)
        elif key == "enter":
            canvas.plate(box := pressable(canvas, "key:enter", box, self._enter), _GREEN_KEY)
            canvas.text(_("Go in"), heading_on(_GREEN_KEY, 38), box.center, room=box.width - 22)
        else:
            canvas.plate(box := pressable(canvas, f"key:{key}", box, partial(self._add, key), repeats=True), _KEY)
            canvas.text(key, Style(54, theme.INK, True), box.center)

    def _add(self, digit: str) -> None:
        self.digits = (self.digits + digit)[:CODE_DIGITS]

    def _rub_out(self) -> None:
        self.digits = self.digits[:-1]
