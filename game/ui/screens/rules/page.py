"""The rules of each place, a chapter at a time."""

from pygame import FRect

from game.protocol.decor import Decor
from game.rules import PRESETS, RuleSet
from game.rules.errors import N_
from game.text.rule_words import PRESET_WORDS, changes_text, rules_name
from game.text.rulebook import CHAPTERS, Entry
from game.ui import routes
from game.ui.dialogs.page import SidePage
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.screens.rules.entries import draw_entries
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.places import PLACE_FINISHES, draw_places
from game.ui.widgets.signboard import Tab, draw_signboard

_CHAPTERS, _PAGE = FRect(8, 84, 300, 808), FRect(318, 92, 1266, 784)
_PLACES = FRect(22, 94, 1556, 190)
_ACROSS = {"combinations": 3, "controls": 2}
_EMBLEMS = {
    "basics": ("scenes/tile-rules", 50),
    "combinations": ("cards/back-dragon", 32),
    "scoring": ("icons/coin", 46),
    "controls": ("icons/computer", 40),
    "sources": ("icons/map", 46),
}


class RulesPage(SidePage):
    """Without `rules` it shows those last chosen, and the reader can turn to the other places or the tutorial."""

    heading = N_("Rules")
    first_focus = "chapter:"

    def __init__(self, shell: Shell, rules: RuleSet | None) -> None:
        super().__init__(shell)
        self.rules, self.chapter = rules or shell.settings.table.rule_set, "basics"
        self._others = {} if rules else {**PRESETS, self.rules.preset: self.rules}

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        if self._others:
            button(canvas, "tutorial", _("Tutorial"), box_at(bar.right - 150, bar.centery - 3, 260, 54), self._teach)

    def fill(self, canvas: Canvas) -> None:
        rules, place, down = self.rules, Decor().place_for(self.rules), (_PLACES.height + 24) * bool(self._others)
        signs, page = (FRect(box.left, box.top + down, box.width, box.height - down) for box in (_CHAPTERS, _PAGE))
        if self._others:
            draw_places(canvas, _PLACES, rules.preset, self._show)
        tabs = {name: Tab(_(label), *_EMBLEMS[name]) for name, (label, _write) in CHAPTERS.items()}
        draw_signboard(canvas, signs, "chapter", tabs, self.chapter, self._turn_to)
        sheet = board(canvas, page, PLACE_FINISHES[place], rules_name(_, rules), _(PRESET_WORDS[rules.preset].line))
        canvas.plate(sheet, SHEET)
        entries = list(CHAPTERS[self.chapter][1](_, rules))
        if self.chapter == "basics" and (changes := changes_text(_, rules)):
            entries = [Entry(_("House rules"), changes, emblem="scenes/tile-rules"), *entries]
        across = _ACROSS.get(self.chapter, 1)
        draw_entries(canvas, sheet.inflate(-34, -18).move(-8, 0), entries, across, place, self.scroller)

    def _teach(self) -> routes.Route:
        self.close()
        return routes.Tutorial()

    def _turn_to(self, chapter: str) -> None:
        self.chapter = chapter
        self.scroller.to(0, 0.001)

    def _show(self, preset: str) -> None:
        self.rules = self._others[preset]
