"""The presets and the player's saved mixes, as cards to choose from."""

from functools import partial

from pygame import FRect

from game.protocol.decor import Decor
from game.protocol.values import MOST_DEALS, Venue
from game.rules import PRESETS
from game.store.settings import Mix
from game.text.rule_words import PRESET_WORDS, changes_text, rules_name
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at, columns
from game.ui.engine.language import _
from game.ui.engine.motion import Timeline
from game.ui.engine.shapes import Finish
from game.ui.shell import Shell
from game.ui.widgets.buttons import chip, pressable, round_button, wood_button
from game.ui.widgets.choices import labelled, stepper
from game.ui.widgets.framed import heading_on, words_on
from game.ui.widgets.samples import TableSample
from game.ui.widgets.scroller import Scroller

DEAL_COUNTS = (*range(1, 11), 12, 15, 16, 20, 24, 30, 50, MOST_DEALS)
_TILE, _WIDEST, _GAP = 252, 188, 12
_FINISHES: dict[Venue, Finish] = {
    "hunan": theme.BLUE_TILE,
    "jiangnan": theme.GREEN_TILE,
    "chaoshan": theme.VIOLET_TILE,
    "sichuan": theme.RED_TILE,
}
_CHOSEN = Finish(("#FFE27A", "#F5A81C"), 32, halo="#FFD84A")


class RulesPicker:
    """The choice is kept in the settings as `table`."""

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell, self._scroller = shell, Scroller(timeline)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        shell, chosen = self._shell, self._shell.settings.table
        rules, saved = chosen.rule_set, shell.settings.mixes
        presets = [Mix.of(preset) for preset in PRESETS.values()]
        gap = max(_GAP, (box.width - len(presets) * _WIDEST) / (len(presets) - 1))
        for cell, mix in columns(FRect(box.topleft, (box.width, _TILE - 8)), presets, gap):
            self._preset(canvas, mix, cell, lit=not chosen.name and chosen.rules == mix.rules)
        line, words = FRect(box.left, box.top + _TILE + 16, box.width, 52), PRESET_WORDS[rules.preset]
        name = chosen.name or rules_name(_, rules)
        canvas.text(name, theme.HEADING, (line.left + 6, line.centery - canvas.sized(12, 16)), LEFT, 800)
        changes = changes_text(_, rules, canvas.sized(None, 2)) or f"{_(words.line)} · {_(words.standing)}"
        canvas.text(changes, theme.NOTE.but(size=21), (line.left + 6, line.centery + 19), LEFT, line.width - 430)
        read, edit = box_at(line.right - 310, line.centery, 180, 50), box_at(line.right - 104, line.centery, 208, 50)
        wood_button(canvas, "read", _("Read rules"), read, partial(routes.Rules, rules))
        wood_button(canvas, "house", _("House rules"), edit, routes.HouseRules, "settings")
        if saved:
            self._saved(canvas, FRect(box.left, line.bottom + 14, box.width, box.bottom - line.bottom - 14))

    def height(self) -> float:
        shelf_rows = min(2, -(-len(self._shell.settings.mixes) // 4))
        return _TILE + 68 + (14 + 54 * shelf_rows if shelf_rows else 0)

    def _preset(self, canvas: Canvas, mix: Mix, box: FRect, lit: bool) -> None:
        rules = mix.rule_set
        place = Decor().place_for(rules)
        finish = _FINISHES.get(place, theme.ORANGE_TILE)
        box = pressable(canvas, f"preset:{mix.rules}", box, partial(self._choose, mix))
        if lit:
            canvas.plate(box.inflate(10, 18).move(0, 4), _CHOSEN)
        canvas.plate(box, finish)
        canvas.draw(TableSample(place, round(box.width) - 24), (box.centerx, box.top + 13), (0.5, 0))
        name, style, room = _(PRESET_WORDS[mix.rules].name), heading_on(finish, canvas.sized(25, 27)), box.width - 14
        if " " in name:
            canvas.block(name, style, (box.centerx, box.top + 159), room - 10, CENTRE)
        else:
            canvas.text(name, style, (box.centerx, box.top + 159), room=room)
        size = _("{players} × {size} cards", players=rules.players, size=rules.hand_size)
        canvas.text(size, words_on(finish).but(size=20), (box.centerx, box.bottom - 28), room=room - 20)
        if lit:
            canvas.sprite("icons/ready", 44, (box.right - 12, box.top + 10))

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
            Question(shell, _("House rules"), text, _("Switch anyway"), switch, _("Keep them")).show()

    def _ask_delete(self, mix: Mix) -> None:
        shell = self._shell

        def delete() -> None:
            table = shell.settings.table
            kept = tuple(other for other in shell.settings.mixes if other.name != mix.name)
            shell.change(mixes=kept, table=Mix.of(table.rule_set) if table.name == mix.name else table)

        Question(shell, _("Delete"), _("Delete the rules '{name}'?", name=mix.name), _("Delete"), delete).show()


def pick_deals(canvas: Canvas, shell: Shell, box: FRect) -> None:
    row = labelled(canvas, _("Deals"), box)
    stepper(canvas, "deals", row, DEAL_COUNTS, shell.settings.deals, lambda new: shell.change(deals=new))
