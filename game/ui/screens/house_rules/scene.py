"""The screen itself: the rules being mixed, and using or saving them."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.rules import PRESETS
from game.rules.errors import N_
from game.store.settings import LONGEST_MIX_NAME, MOST_MIXES, Mix
from game.text.mixing import Consequence, consequences, mixed
from game.text.option_words import GROUPS
from game.text.rule_words import changes_text, option_text, preset_name
from game.text.rulebook import on_group
from game.ui.dialogs.dialog import Dialog, Prompt, Question
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.screens.house_rules.options import draw_options
from game.ui.screens.house_rules.preview import draw_preview
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.framed import board
from game.ui.widgets.panels import tag
from game.ui.widgets.signboard import Tab, draw_signboard
from game.ui.widgets.text_field import TextField

_GROUPS, _OPTIONS = FRect(8, 84, 272, 808), FRect(284, 92, 876, 784)
_PREVIEW, _USE = FRect(1176, 92, 408, 682), FRect(1176, 800, 408, 78)
_CLASH_ROW = 104
_EMBLEMS = {
    "start": ("icons/dice", 48),
    "turns": ("icons/siren", 48),
    "runs": ("cards/back-dragon", 32),
    "kickers": ("effects/plane", 48),
    "bombs": ("effects/bomb", 48),
    "shutouts": ("effects/padlock", 36),
    "extras": ("icons/coin", 48),
}


class HouseRules(FramedPage):
    """`rules` always work: a change that clashes is made together with what it needs, or not at all."""

    heading = N_("House rules")
    first_focus = "group:"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._base = shell.settings.table
        self.rules, self.group = self._base.rule_set, next(iter(GROUPS))

    def fill(self, canvas: Canvas) -> None:
        group, preset = GROUPS[self.group], PRESETS[self.rules.preset].options
        changed = {option for option, value in self.rules.options.items() if value != preset[option]}
        tabs = {
            key: Tab(_(each.name), *_EMBLEMS[key], len(changed & each.options.keys())) for key, each in GROUPS.items()
        }
        draw_signboard(canvas, _GROUPS, "group", tabs, self.group, self._open)
        room = board(canvas, _OPTIONS, theme.BLUE_TILE, _(group.name), _(group.line))
        draw_options(canvas, room, group, self.rules, changed, self._set)
        room = board(canvas, _PREVIEW, theme.GREEN_TILE, _("How it plays"))
        draw_preview(canvas, room, on_group(_, self.rules, self.group), self.scroller)
        button(canvas, "use", _("Use"), _USE, self._use)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        based_on = _("Based on {preset}", preset=preset_name(_, self.rules.preset))
        tag(canvas, based_on, (bar.centerx - 78, bar.centery), theme.PLAQUE, theme.CREAM, CENTRE)
        wood_button(canvas, "reset", _("Reset"), box_at(bar.right - 328, bar.centery, 192, 52), self._reset, "replay")
        save = box_at(bar.right - 118, bar.centery, 204, 52)
        wood_button(canvas, "save", _("Save as..."), save, self._ask_name, "pencil")

    def close(self) -> None:
        if self.rules == self._base.rule_set:
            super().close()
            return
        text = "\n".join(filter(None, (_("Use the rules as you have changed them?"), changes_text(_, self.rules, 6))))
        Question(self.shell, self.title(), text, _("Use"), self._use, _("Discard"), super().close).show()

    def _open(self, group: str) -> None:
        self.group = group
        self.scroller.to(0, 0.001)

    def _set(self, option: str, value: Any) -> None:
        def change() -> None:
            self.rules = mixed(self.rules, option, value)

        if value == getattr(self.rules, option):
            return
        if others := consequences(self.rules, option, value):
            ClashQuestion(self.shell, option_text(_, option, value), others, change).show()
        else:
            change()

    def _reset(self) -> None:
        self.rules = PRESETS[self.rules.preset]

    def _use(self) -> None:
        self.shell.change(table=self._base if self.rules == self._base.rule_set else Mix.of(self.rules))
        super().close()

    def _ask_name(self) -> None:
        field = TextField(self._base.name, LONGEST_MIX_NAME, _("Up to {limit} characters", limit=LONGEST_MIX_NAME))
        Prompt(self.shell, _("Name these rules"), field, _("Save"), self._save).show()

    def _save(self, name: str) -> None:
        shell, mix = self.shell, Mix.of(self.rules, name)
        others = tuple(other for other in shell.settings.mixes if other.name != name)

        def keep() -> None:
            shell.change(mixes=(mix, *others), table=mix)
            shell.navigator.close(self)

        if len(others) >= MOST_MIXES:
            shell.toast.show(_("At most {limit} sets of rules can be saved. Delete one first.", limit=MOST_MIXES))
        elif len(others) < len(shell.settings.mixes) and name != self._base.name:
            text = _("There are already rules named '{name}'. Replace them?", name=name)
            Question(shell, _("Save"), text, _("Replace"), keep).show()
        else:
            keep()


class ClashQuestion(Dialog):
    """Before a change that other options must give way to."""

    first_focus = "yes"

    def __init__(self, shell: Shell, wanted: str, consequences: Sequence[Consequence], agree: Click) -> None:
        super().__init__(shell)
        self._wanted, self.consequences, self._agree = wanted, consequences, agree

    def title(self) -> str:
        return self._wanted

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 1040, 236 + _CLASH_ROW * len(self.consequences)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(_("That needs these changes too:"), theme.HEADING, (box.centerx, box.top + 72))
        for place, (option, value, reason) in enumerate(self.consequences):
            row = FRect(box.left + 36, box.top + 108 + place * _CLASH_ROW, box.width - 72, _CLASH_ROW - 10)
            canvas.plate(row, theme.LIT_ROW)
            left, room = row.left + 24, row.width - 48
            canvas.text(option_text(_, option, value), theme.HEADING.but(size=29), (left, row.top + 28), LEFT, room)
            canvas.text(_(reason), theme.NOTE.but(size=23), (left, row.top + 68), LEFT, room)
        self.yes_or_no(canvas, box, _("Change too"), self._confirm)

    def _confirm(self) -> None:
        self.close()
        self._agree()
