"""The settings that each tab holds, and the rows in which they are set."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.rules.errors import N_
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.shell import Shell
from game.ui.table.local import SPEEDS
from game.ui.widgets.choices import draw_big_switch, slider


class Row(NamedTuple):
    """`setting` is a field of `Settings`."""

    setting: str
    label: str
    note: str = ""


ROWS = {
    "sound": (
        Row("music_volume", N_("Music"), N_("In the menus and at the table")),
        Row("volume", N_("Effects"), N_("Cards, bombs and coins")),
        Row("voice_volume", N_("Voices"), N_("Each play is called out")),
    ),
    "display": (
        Row("large_print", N_("Large print"), N_("Larger cards and words, and a slower pace")),
        Row("speed", N_("Game speed")),
        Row("four_colours", N_("Four-colour deck"), N_("Diamonds are blue and clubs are green")),
        Row("reduced_motion", N_("Reduced motion"), N_("Nothing flies, bounces or shakes")),
        Row("full_screen", N_("Full screen"), N_("F11 does the same")),
    ),
    "play": (
        Row("low_first", N_("Low cards on the left"), N_("Your hand runs from low to high")),
        Row("counter", N_("Card counter"), N_("Shows the cards that you have not seen yet")),
        Row("counts", N_("Card counts"), N_("Otherwise only a last card is announced")),
        Row(
            "auto_last_hand",
            N_("Play the last hand for me"),
            N_("If it is one play that breaks no bomb"),
        ),
        Row("auto_next_deal", N_("Deal again by itself"), N_("A few seconds after each result")),
    ),
}
WHITE_ROW = Finish(("#FFFFFF",), 16, "#EBCF9C", 1.5)

_NAME, _NOTE, _FIGURE = Style(32, theme.INK, True), theme.NOTE.but(size=23), Style(44, theme.RED, True)
_GAP, _MARGIN, _NOTCH = 8, 22, 5
_SWITCH = (126, 60)
_SPEED_ROW = 1.15
"""Of another row's height."""


class Rows:
    """`changed` hears of each setting that the player changes here."""

    def __init__(self, shell: Shell, changed: Callable[[str], None]) -> None:
        self._shell, self._changed = shell, changed
        self._sliding: dict[str, int] = {}
        """A volume is heard as it slides, and saved when it is let go."""

    def draw(self, canvas: Canvas, box: FRect, tab: str) -> None:
        shares = [_SPEED_ROW if row.setting == "speed" else 1 for row in ROWS[tab]]
        top = box.top
        for row, share in zip(ROWS[tab], shares, strict=True):
            cell = FRect(box.left, top, box.width, (box.height + _GAP) * share / sum(shares) - _GAP)
            draw = self._draw_speed if row.setting == "speed" else self._draw_switch
            (self._draw_volume if tab == "sound" else draw)(canvas, cell, row)
            top = cell.bottom + _GAP

    def _draw_switch(self, canvas: Canvas, box: FRect, row: Row) -> None:
        on, left = getattr(self._shell.settings, row.setting), box.left + _MARGIN
        canvas.hit(Hit(row.setting, box, partial(self._set, row.setting, not on)))
        canvas.plate(box, theme.LIT_ROW if canvas.hovered == row.setting else WHITE_ROW)
        switch = box_at(box.right - _MARGIN / 2 - _SWITCH[0] / 2, box.centery, *_SWITCH)
        room = switch.left - left - 8
        top = box.centery - (44 + canvas.paragraph_height(_(row.note), _NOTE, room)) / 2
        canvas.text(_(row.label), _NAME, (left, top + 20), LEFT, room)
        canvas.paragraph(_(row.note), _NOTE, (left, top + 44), room)
        draw_big_switch(canvas, switch, on)

    def _draw_speed(self, canvas: Canvas, box: FRect, row: Row) -> None:
        speeds = list(SPEEDS)
        canvas.plate(box, WHITE_ROW)
        canvas.text(_(row.label), _NAME, (box.left + _MARGIN, box.top + 28), LEFT)
        track = FRect(box.left + 10, box.top + 48, box.width - 20, box.height - 52)
        chosen, stops = speeds.index(self._shell.settings.speed), [_(label) for label in SPEEDS.values()]
        slider(canvas, "speed", track, chosen, len(speeds) - 1, lambda to: self._set("speed", speeds[to]), stops=stops)

    def _draw_volume(self, canvas: Canvas, box: FRect, row: Row) -> None:
        volume = self._sliding.get(row.setting, getattr(self._shell.settings, row.setting))
        canvas.plate(box, WHITE_ROW)
        canvas.plate(disc := box_at(box.left + 62, box.top + 64, 84, 84), theme.GREEN_SWITCH if volume else theme.MEDAL)
        canvas.sprite("icons/sound-on" if volume else "icons/sound-off", 48, disc.center)
        left, right = disc.right + 16, box.right - _MARGIN
        canvas.text(_(row.label), _NAME, (left, box.top + 44), LEFT)
        canvas.text(_(row.note), _NOTE, (left, box.top + 90), LEFT, right - left)
        canvas.text(str(volume), _FIGURE, (right, box.top + 42), RIGHT)
        track = FRect(box.left + 14, box.bottom - 92, box.width - 28, 64)
        slide, keep = partial(self._slide, row.setting), partial(self._keep, row.setting)
        slider(canvas, row.setting, track, volume // _NOTCH, 100 // _NOTCH, slide, keep)

    def _set(self, setting: str, value: object) -> None:
        if value != getattr(self._shell.settings, setting):
            self._shell.change(**{setting: value})
            self._changed(setting)

    def _slide(self, setting: str, notches: int) -> None:
        self._sliding[setting] = _NOTCH * notches
        self._shell.audio.adjust(replace(self._shell.settings, **self._sliding))

    def _keep(self, setting: str) -> None:
        shell = self._shell
        shell.change(**self._sliding)
        self._sliding = {}
        if setting == "volume":
            shell.sound("turn")
        elif setting == "voice_volume":
            shell.audio.say(shell.settings.mascot, "pair-3")
