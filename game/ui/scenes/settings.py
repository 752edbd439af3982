"""The settings page."""

from functools import partial

from pygame import FRect

from game.app.language import _, spoken
from game.rules.errors import N_
from game.store.settings import Speed
from game.ui import theme
from game.ui.canvas import LEFT, Canvas
from game.ui.scenes.dialog import Dialog
from game.ui.shell import Shell
from game.ui.widgets.choices import chips, slider, switch

SPEEDS: dict[Speed, str] = {"slow": N_("Slow"), "normal": N_("Medium"), "fast": N_("Fast")}
_ROW = 88


class SettingsPage(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._volume = shell.settings.volume

    def title(self) -> str:
        return _("Settings")

    def size(self) -> tuple[float, float]:
        return 920, 6 * _ROW + 92

    def fill(self, canvas: Canvas, box: FRect) -> None:
        settings, change = self.shell.settings, self.shell.change
        rows = (FRect(box.left + 40, box.top + 62 + place * _ROW, box.width - 80, _ROW - 10) for place in range(6))

        def row(label: str, note: str = "") -> FRect:
            line = next(rows)
            canvas.plate(line, theme.ROW)
            canvas.text(label, theme.HEADING, (line.left + 24, line.centery - 13 * bool(note)), LEFT)
            if note:
                canvas.text(note, theme.NOTE, (line.left + 24, line.centery + 19), LEFT, line.width - 160)
            return FRect(line.right - 424, line.centery - 24, 400, 48)

        languages = {"zh": "中文", "en": "English"}
        chips(canvas, "language", row(_("Language")), languages, [spoken()], lambda new: change(language=new))
        volume = row(_("Sound"))
        canvas.text(str(self._volume), theme.BODY, (volume.left - 30, volume.centery))
        slider(canvas, "volume", volume, self._volume, 100, self._slide, self._keep_volume)
        speeds = {speed: _(label) for speed, label in SPEEDS.items()}
        chips(canvas, "speed", row(_("Game speed")), speeds, [settings.speed], lambda new: change(speed=new))
        for name, label, note in (
            (
                "auto_last_hand",
                _("Play the last hand for me"),
                _("When it is one legal play, with no bomb hidden inside"),
            ),
            ("counter", _("Card counter"), _("Shows the cards that you have not seen yet")),
            ("full_screen", _("Full screen"), _("F11 does the same")),
        ):
            on = getattr(settings, name)
            switch(canvas, name, row(label, note).midright, on, partial(change, **{name: not on}))

    def _slide(self, volume: int) -> None:
        self._volume = volume

    def _keep_volume(self) -> None:
        self.shell.change(volume=self._volume)
        self.shell.sound("turn")
