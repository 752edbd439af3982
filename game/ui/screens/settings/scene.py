"""The settings: a signboard of tabs, the open tab's controls, and a table that shows what they do."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules import read_cards
from game.rules.errors import N_
from game.store.settings import Settings
from game.text.language import Language, translator
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.page import SidePage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import LANGUAGES, _, spoken
from game.ui.engine.shapes import Finish
from game.ui.screens.settings.pages import draw_about, draw_player
from game.ui.screens.settings.preview import CARD, LARGE_CARD, Preview
from game.ui.screens.settings.rows import ROWS, Rows
from game.ui.shell import Shell
from game.ui.widgets.buttons import wood_button
from game.ui.widgets.cards import CardFace, card_face
from game.ui.widgets.choices import chips
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.panels import portrait, tag
from game.ui.widgets.signboard import Tab, draw_signboard


class _Section(NamedTuple):
    """The mascot makes its `remark` under the table."""

    name: str
    line: str
    icon: str
    finish: Finish
    remark: str


_SECTIONS = {
    "sound": _Section(
        N_("Sound"), N_("Loud or quiet"), "sound-on", theme.ORANGE_TILE, N_("Let go of a coin to hear how loud it is.")
    ),
    "display": _Section(N_("Display"), N_("Easy on the eyes"), "picture", theme.BLUE_TILE, N_("Is this easy to read?")),
    "play": _Section(
        N_("Controls"), N_("Play it your way"), "computer", theme.VIOLET_TILE, N_("You can play without a mouse.")
    ),
    "player": _Section(
        N_("Profile"),
        N_("Who is playing"),
        "",
        theme.RED_TILE,
        N_("Each player keeps their own print, speed and language."),
    ),
    "about": _Section(N_("About"), "", "bulb", theme.BLUE_TILE, N_("Have a cup of tea, and another deal!")),
}
_TABS, _CONTROLS = FRect(8, 84, 284, 808), FRect(300, 92, 580, 784)
_TABLE, _REMARK = FRect(896, 92, 688, 622), FRect(896, 740, 688, 138)
_STRIP = Finish(("#FFFFFF", "#FFF0CC"), 24, theme.BRASS, 2, "#B8743A", 6, shadow=True)
_SAMPLE = read_cards("Qd")[0]


class SettingsPage(SidePage):
    """Only over the home screen has it a tab for the player: a table or a room has its own copy of who that is."""

    heading = N_("Settings")
    first_focus = "tab:"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._at_home = shell.navigator.base is shell.navigator.scenes[0]
        self._rows, self._preview = Rows(shell, self._changed), Preview(shell, self.timeline)
        self.tab, self._decor, self._covered = "display", shell.client.decor(), False

    def update(self, seconds: float) -> bool:
        """The shop, or another player, may have changed the table."""
        if self._covered and self.on_top:
            self._decor = self.shell.client.decor()
        self._covered = not self.on_top
        return super().update(seconds)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        tag(canvas, _("Changes are saved at once"), (bar.centerx - 160, bar.centery - 3), theme.PLAQUE, theme.CREAM)
        languages = box_at(bar.right - 470, bar.centery, 320, 48)
        chips(canvas, "language", languages, LANGUAGES, [spoken()], lambda new: self.shell.change(language=new))
        restore = box_at(bar.right - 154, bar.centery, 276, 52)
        wood_button(canvas, "restore", _("Restore defaults"), restore, self._ask_to_restore, "replay")

    def fill(self, canvas: Canvas) -> None:
        settings, section = self.shell.settings, _SECTIONS[self.tab]
        canvas.place, canvas.back = self._decor.place_for(settings.table.rule_set), self._decor.back
        tabs = {key: Tab(_(each.name), f"icons/{each.icon}", 40) for key, each in _SECTIONS.items()}
        tabs["player"] = Tab(tabs["player"].label, f"mascots/{settings.face.guise}-face", 58)
        if not self._at_home:
            del tabs["player"]
        draw_signboard(canvas, _TABS, "tab", tabs, self.tab, self._open)
        sheet = board(canvas, _CONTROLS, section.finish, _(section.name), section.line and _(section.line))
        canvas.plate(sheet, SHEET)
        draw = {"player": draw_player, "about": draw_about}.get(self.tab) or partial(self._rows.draw, tab=self.tab)
        draw(canvas, sheet.inflate(-16, -16))
        table = board(canvas, _TABLE, theme.GREEN_TILE, _("Your table"), _("See it as you change it"))
        self._preview.draw(canvas, table)
        self._draw_remark(canvas, _(section.remark))

    def _draw_remark(self, canvas: Canvas, remark: str) -> None:
        box, right = _REMARK, _REMARK.right - 22
        canvas.plate(box, _STRIP)
        portrait(canvas, self.shell.settings.face.guise, (box.left + 66, box.centery), 96)
        if self.tab == "display":
            right = _draw_comparison(canvas, right, box.centery)
        elif self.tab == "play":
            keys = box_at(right - 120, box.centery, 240, 60)
            wood_button(canvas, "keys", _("Keys (F1)"), keys, routes.Keys)
            right = keys.left
        canvas.block(remark, theme.HEADING, (box.left + 128, box.centery), right - box.left - 140, LEFT)

    def _open(self, tab: str) -> None:
        self.tab = tab

    def _changed(self, setting: str) -> None:
        if setting in ("speed", "reduced_motion"):
            self._preview.play_a_trick()

    def _ask_to_restore(self) -> None:
        text = _("Put the sound, the display and the controls back as they came? Your language, name and career stay.")
        usual = {row.setting: getattr(Settings(), row.setting) for rows in ROWS.values() for row in rows}
        Question(self.shell, _("Restore defaults"), text, _("Restore"), partial(self.shell.change, **usual)).show()


def _draw_comparison(canvas: Canvas, right: float, y: float) -> float:
    """A card as it comes, and as it is now. Returns where its left edge is."""
    usual = round(86 * CARD / LARGE_CARD)
    right -= canvas.text(_("Now"), theme.BODY.but(colour=theme.RED), (right, y), RIGHT) + 8
    canvas.draw(card_face(canvas, _SAMPLE, canvas.sized(usual, 86)), (right - 43, y))
    canvas.draw(CardFace(_SAMPLE, usual), (right - 134, y))
    return right - 178 - canvas.text(_("Usual"), theme.NOTE.but(size=22), (right - 178, y), RIGHT)


def language_question(shell: Shell) -> Question:
    """In both languages, since whoever asks may read only one of them."""
    other: Language = "en" if spoken() == "zh" else "zh"
    asks = N_("Change the whole game to English?") if other == "en" else N_("Change the whole game to Chinese?")
    text = "\n".join(translator(language)(asks) for language in (spoken(), other))
    return Question(shell, "中文 / English", text, LANGUAGES[other], partial(shell.change, language=other))
