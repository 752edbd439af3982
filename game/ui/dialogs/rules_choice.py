"""Choosing the rules: a place's preset, or rules that the player has saved. The settings keep them as `table`."""

from functools import partial

from pygame import FRect

from game.protocol.decor import Decor
from game.protocol.values import MOST_DEALS
from game.rules import PRESETS
from game.rules.errors import N_, Plural
from game.store.settings import Mix
from game.text.rule_words import PRESET_WORDS, REGIONS, changes_text, preset_name, rules_name
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.routes import Click
from game.ui.shell import Shell
from game.ui.widgets.buttons import pressable, round_button, wood_button
from game.ui.widgets.framed import words_on
from game.ui.widgets.places import PLACE_FINISHES, PLACE_GAP, draw_place_tile, draw_places, draw_step

DEAL_COUNTS = (*range(1, 11), 12, 15, 16, 20, 24, 30, 50, MOST_DEALS)
_HEADING = 66
_LINE = Style(22, theme.CREAM, outline="#2A1216")
_SHELF, _ACROSS, _TILE, _GAPS = FRect(16, 84, 1548, 808), 4, 300, (24, 34)


def draw_rules_choice(canvas: Canvas, shell: Shell, box: FRect) -> None:
    """The first step of a set-up, on a dark scene. It wants the stage's width, and a height of 280 or more."""
    chosen, saved = shell.settings.table, shell.settings.mixes
    _draw_heading(canvas, FRect(box.topleft, (box.width, 52)), chosen)
    row = FRect(box.left, box.top + _HEADING, box.width, box.height - _HEADING)
    if saved:
        width = (row.width + PLACE_GAP) / (len(REGIONS) + 1)
        row.width -= width
        cell = FRect(row.right + PLACE_GAP, row.top, width - PLACE_GAP, row.height)
        cell = pressable(canvas, "mixes", cell, lambda: SavedRules(shell).show())
        line = draw_place_tile(canvas, cell, "summit", theme.TEAL_TILE, _("My rules"), bool(chosen.name))
        words = chosen.name or _(Plural("{count} saved set", "{count} saved sets"), count=len(saved))
        canvas.text(words, words_on(theme.TEAL_TILE).but(size=22), line.center, room=line.width)
    draw_places(canvas, row, None if chosen.name else chosen.rules, lambda key: _choose(shell, Mix.of(PRESETS[key])))


def name_of(mix: Mix) -> str:
    return mix.name or rules_name(_, mix.rule_set)


def _draw_heading(canvas: Canvas, box: FRect, chosen: Mix) -> None:
    rules, words = chosen.rule_set, PRESET_WORDS[chosen.rules]
    left = draw_step(canvas, 1, _("Pick the rules"), box.midleft) + 28
    edit = box_at(box.right - 140, box.centery, 220, 50)
    read = box_at(edit.left - 102, box.centery, 180, 50)
    wood_button(canvas, "read", _("Read rules"), read, partial(routes.Rules, rules))
    wood_button(canvas, "house", _("House rules"), edit, routes.HouseRules, "pencil")
    room, lines = read.left - left - 16, [changes_text(_, rules, most) for most in (None, 3, 2, 1, 0)]
    if not lines[0]:
        lines = [f"{_(words.line)} · {_(words.standing)}", _(words.line)]
    line = next((each for each in lines if canvas.width_of(each, _LINE) <= room), lines[-1])
    canvas.text(line, _LINE, (left, box.centery + 2), LEFT, room)


def _choose(shell: Shell, mix: Mix, then: Click | None = None) -> None:
    """House rules that have no name exist nowhere else, and are not dropped unasked."""

    def switch() -> None:
        shell.change(table=mix)
        if then:
            then()

    chosen = shell.settings.table
    unsaved = "" if chosen.name else changes_text(_, chosen.rule_set, 6)
    if not unsaved or chosen.rule_set == mix.rule_set:
        switch()
    elif mix.name or mix.rules != chosen.rules:
        text = _("These house rules are not saved, and would be lost:") + f"\n{unsaved}"
        Question(shell, _("House rules"), text, _("Switch anyway"), switch, _("Keep them")).show()


class SavedRules(FramedPage):
    """It closes once one is chosen, or the last is deleted."""

    heading = N_("My rules")
    first_focus = "mix:"

    def fill(self, canvas: Canvas) -> None:
        mixes, inside = self.shell.settings.mixes, _SHELF.inflate(-40, -48)
        with self.scroller.inside(canvas, _SHELF, 24 + (_TILE + _GAPS[1]) * -(-len(mixes) // _ACROSS)):
            for cell, mix in grid(inside, mixes, _ACROSS, _TILE, _GAPS):
                if canvas.shows(cell.inflate(0, _TILE)):
                    self._draw_mix(canvas, cell, mix)

    def _draw_mix(self, canvas: Canvas, box: FRect, mix: Mix) -> None:
        shell, place = self.shell, Decor().place_for(mix.rule_set)
        box = pressable(canvas, f"mix:{mix.name}", box, partial(_choose, shell, mix, self.close))
        finish = PLACE_FINISHES[place]
        line = draw_place_tile(canvas, box, place, finish, mix.name, mix.name == shell.settings.table.name)
        based_on = _("Based on {preset}", preset=preset_name(_, mix.rules))
        canvas.text(based_on, words_on(finish).but(size=22), line.center, room=line.width)
        delete = partial(self._ask_delete, mix)
        round_button(canvas, f"delete:{mix.name}", "close", (box.left + 12, box.top + 12), delete, size=46)

    def _ask_delete(self, mix: Mix) -> None:
        shell = self.shell

        def delete() -> None:
            table = shell.settings.table
            kept = tuple(other for other in shell.settings.mixes if other.name != mix.name)
            shell.change(mixes=kept, table=Mix.of(table.rule_set) if table.name == mix.name else table)
            if not kept:
                self.close()

        Question(shell, _("Delete"), _("Delete the rules '{name}'?", name=mix.name), _("Delete"), delete).show()
