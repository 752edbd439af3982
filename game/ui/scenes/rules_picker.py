"""The presets and the player's saved mixes, as cards to choose from."""

from functools import partial

from pygame import FRect

from game.rules import PRESETS
from game.store.settings import Mix
from game.text.rule_words import PRESET_WORDS, changes_text, rules_name
from game.ui import looks, theme
from game.ui.canvas import LEFT, RIGHT, Canvas, box_at
from game.ui.language import _
from game.ui.looks import sized
from game.ui.motion import Timeline
from game.ui.scenes.dialog import Question
from game.ui.scenes.house_rules import HouseRules
from game.ui.scenes.rules_page import RulesPage
from game.ui.shell import Shell
from game.ui.widgets.buttons import chip, pressable, round_button, wood_button
from game.ui.widgets.scroller import Scroller

_COLUMNS, _ROW, _GAP = 3, 132, 12


class RulesPicker:
    """The choice is kept in the settings as `table`."""

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell, self._scroller = shell, Scroller(timeline)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        shell, chosen = self._shell, self._shell.settings.table
        rules, saved = chosen.rule_set, shell.settings.mixes
        presets = [Mix.of(preset) for preset in PRESETS.values()]
        grid = FRect(box.left, box.top, box.width, 2 * _ROW - _GAP)
        step = (box.width + _GAP) / _COLUMNS
        for place, mix in enumerate(presets):
            cell = FRect(
                box.left + place % _COLUMNS * step, box.top + place // _COLUMNS * _ROW, step - _GAP, _ROW - _GAP
            )
            self._preset(canvas, mix, cell, lit=not chosen.name and chosen.rules == mix.rules)
        line = FRect(box.left, grid.bottom + 14, box.width, 52)
        canvas.text(
            chosen.name or rules_name(_, rules), theme.HEADING, (line.left + 6, line.centery - sized(12, 16)), LEFT, 800
        )
        changes = changes_text(_, rules, sized(None, 2)) or sized(
            _("No option is changed"), _(PRESET_WORDS[rules.preset].line)
        )
        canvas.text(changes, theme.NOTE, (line.left + 6, line.centery + 19), LEFT, line.width - 430)
        read, edit = box_at(line.right - 310, line.centery, 180, 50), box_at(line.right - 104, line.centery, 208, 50)
        wood_button(canvas, "read", _("Read rules"), read, lambda: shell.push(RulesPage(shell, rules)))
        wood_button(canvas, "house", _("House rules"), edit, lambda: shell.push(HouseRules(shell)), "settings")
        if saved:
            self._saved(canvas, FRect(box.left, line.bottom + 14, box.width, box.bottom - line.bottom - 14))

    def height(self) -> float:
        shelf_rows = min(2, -(-len(self._shell.settings.mixes) // 4))
        return 2 * _ROW + 56 + (14 + 54 * shelf_rows if shelf_rows else 0)

    def _preset(self, canvas: Canvas, mix: Mix, box: FRect, lit: bool) -> None:
        words, rules = PRESET_WORDS[mix.rules], mix.rule_set
        box = pressable(canvas, f"preset:{mix.rules}", box, partial(self._choose, mix))
        canvas.plate(box, theme.LIT_ROW if lit else theme.ROW)
        canvas.text(_(words.name), theme.HEADING.but(size=30), (box.left + 20, box.top + 30), LEFT, box.width - 84)
        size = _("{players} players · {size} cards each", players=rules.players, size=rules.hand_size)
        if looks.large_print:
            canvas.text(size, theme.BODY, (box.left + 20, box.top + 82), LEFT, box.width - 34)
        else:
            canvas.text(_(words.line), theme.BODY.but(size=20), (box.left + 20, box.top + 66), LEFT, box.width - 34)
            canvas.text(size, theme.NOTE, (box.left + 20, box.top + 97), LEFT)
            canvas.text(_(words.standing), theme.NOTE, (box.right - 20, box.top + 97), RIGHT)
        if lit:
            canvas.plate(box_at(box.right - 32, box.top + 30, 36, 36), theme.GREEN_PILL)
            canvas.sprite("icons/check", 20, (box.right - 32, box.top + 30))

    def _saved(self, canvas: Canvas, box: FRect) -> None:
        settings, step = self._shell.settings, box.width / 4
        with self._scroller.inside(canvas, box, 54 * -(-len(settings.mixes) // 4)):
            for place, mix in enumerate(settings.mixes):
                cell = FRect(box.left + place % 4 * step, box.top + 4 + place // 4 * 54, step - 58, 46)
                pick = partial(self._choose, mix)
                chip(canvas, f"mix:{mix.name}", mix.name, cell, pick, mix.name == settings.table.name)
                at = (cell.right + 22, cell.centery)
                round_button(canvas, f"delete:{mix.name}", "close", at, partial(self._ask_delete, mix), size=32)

    def _choose(self, mix: Mix) -> None:
        """House rules that have no name exist nowhere else, and are not dropped unasked."""
        shell, chosen = self._shell, self._shell.settings.table
        unsaved = "" if chosen.name else changes_text(_, chosen.rule_set, 6)
        if not unsaved or chosen.rule_set == mix.rule_set:
            shell.change(table=mix)
        elif mix.name or mix.rules != chosen.rules:
            text = _("These house rules are not saved, and would be lost:") + f"\n{unsaved}"
            switch = partial(shell.change, table=mix)
            shell.push(Question(shell, _("House rules"), text, _("Switch anyway"), switch, _("Keep them")))

    def _ask_delete(self, mix: Mix) -> None:
        shell = self._shell

        def delete() -> None:
            table = shell.settings.table
            kept = tuple(other for other in shell.settings.mixes if other.name != mix.name)
            shell.change(mixes=kept, table=Mix.of(table.rule_set) if table.name == mix.name else table)

        shell.push(Question(shell, _("Delete"), _("Delete the rules '{name}'?", name=mix.name), _("Delete"), delete))
