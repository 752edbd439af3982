"""The settings page."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game import __version__
from game.rules.errors import N_
from game.text.language import Language, translator
from game.ui.dialogs.dialog import Dialog, Question
from game.ui.dialogs.help import Help
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import LANGUAGES, _, spoken
from game.ui.shell import Shell
from game.ui.table.local import SPEEDS
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.choices import chips, slider, switch

_VOLUMES = {"music_volume": N_("Music"), "volume": N_("Effects"), "voice_volume": N_("Voices")}
_SWITCHES = (
    ("large_print", N_("Large print"), N_("Larger cards and words, and a slower pace")),
    ("low_first", N_("Low cards on the left"), N_("Your hand runs from low to high")),
    ("auto_next_deal", N_("Deal again by itself"), N_("A few seconds after each result")),
    ("auto_last_hand", N_("Play the last hand for me"), N_("When it is one legal play, with no bomb hidden inside")),
    ("counter", N_("Card counter"), N_("Shows the cards that you have not seen yet")),
    ("counts", N_("Card counts"), N_("Otherwise only a last card is announced")),
    ("four_colours", N_("Four-colour deck"), N_("Diamonds are blue and clubs are green")),
    ("reduced_motion", N_("Reduced motion"), N_("Nothing flies, bounces or shakes")),
    ("full_screen", N_("Full screen"), N_("F11 does the same")),
)
_ROWS, _ROW, _COLUMN = 7, 92, 700
_NOTCH = 5


class SettingsPage(Dialog):
    heading, extent = N_("Settings"), (2 * _COLUMN + 84, _ROWS * _ROW + 150)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._volumes = {name: getattr(shell.settings, name) for name in _VOLUMES}

    def fill(self, canvas: Canvas, box: FRect) -> None:
        shell, settings, change = self.shell, self.shell.settings, self.shell.change
        cells = (
            FRect(box.left + 36 + column * (_COLUMN + 12), box.top + 62 + row * _ROW, _COLUMN, _ROW - 10)
            for column in range(2)
            for row in range(_ROWS)
        )

        def row(label: str, note: str = "") -> FRect:
            is_switch = bool(note)
            line, note = next(cells), canvas.sized(note, "")
            canvas.plate(line, theme.ROW)
            at = (line.left + 24, line.centery - 14 * bool(note))
            canvas.text(label, theme.HEADING.but(size=canvas.sized(27, 32)), at, LEFT, 540 if is_switch else 220)
            if note:
                canvas.text(note, theme.NOTE, (line.left + 24, line.centery + 20), LEFT, line.width - 140)
            return FRect(line.right - 444, line.centery - 24, 420, 48)

        chips(canvas, "language", row(_("Language")), LANGUAGES, [spoken()], lambda new: change(language=new))
        speeds = {speed: _(label) for speed, label in SPEEDS.items()}
        chips(canvas, "speed", row(_("Game speed")), speeds, [settings.speed], lambda new: change(speed=new))
        for name, label in _VOLUMES.items():
            track, volume = row(_(label)), self._volumes[name]
            canvas.text(str(volume), theme.BODY, (track.left - 30, track.centery))
            slide, keep = partial(self._slide, name), partial(self._keep, name)
            slider(canvas, name, track, volume // _NOTCH, 100 // _NOTCH, slide, keep)
        for name, label, note in _SWITCHES:
            on = getattr(settings, name)
            switch(canvas, name, row(_(label), _(note)).midright, on, partial(change, **{name: not on}))
        cell = box_at(box.centerx, box.bottom - 50, 260, 50)
        wood_button(canvas, "keys", _("Keys (F1)"), cell, lambda: Help(shell).show())
        version = _("Version {version}", version=__version__)
        canvas.text(version, theme.NOTE.but(size=22), (box.right - 60, box.bottom - 50), RIGHT)

    def _slide(self, name: str, notches: int) -> None:
        self._volumes[name] = _NOTCH * notches
        self.shell.audio.adjust(replace(self.shell.settings, **self._volumes))

    def _keep(self, name: str) -> None:
        self.shell.change(**self._volumes)
        if name == "volume":
            self.shell.sound("turn")
        elif name == "voice_volume":
            self.shell.audio.say(self.shell.settings.mascot, "pair-3")


def language_question(shell: Shell) -> Question:
    """In both languages, since whoever asks may read only one of them."""
    other: Language = "en" if spoken() == "zh" else "zh"
    asks = N_("Change the whole game to English?") if other == "en" else N_("Change the whole game to Chinese?")
    text = "\n".join(translator(language)(asks) for language in (spoken(), other))
    return Question(shell, "中文 / English", text, LANGUAGES[other], partial(shell.change, language=other))
