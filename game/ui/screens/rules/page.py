"""The rules in force, with card pictures."""

from pygame import FRect

from game.rules import PRESETS, RuleSet
from game.text.rule_words import changes_text, preset_name, rules_name
from game.text.rulebook import CHAPTERS, Entry
from game.ui import routes
from game.ui.dialogs.dialog import Dialog
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.buttons import button
from game.ui.widgets.cards import card_row
from game.ui.widgets.choices import chips

_TITLE_ROOM, _CARD, _STEP = 230, 62, 32


class RulesPage(Dialog):
    """Without `rules` it shows those last chosen, and the reader can turn to the other presets or the tutorial."""

    extent = (1420, 790)

    def __init__(self, shell: Shell, rules: RuleSet | None) -> None:
        super().__init__(shell)
        self.rules, self.chapter = rules or shell.settings.table.rule_set, "basics"
        self._others = {} if rules else {**PRESETS, self.rules.preset: self.rules}

    def title(self) -> str:
        return rules_name(_, self.rules)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        bar = FRect(box.left + 40, box.top + 54, box.width - 80, 50)
        labels = {name: _(label) for name, (label, _write) in CHAPTERS.items()}
        tabs = FRect(bar.topleft, (bar.width - 280 * bool(self._others), bar.height))
        if self._others:
            button(canvas, "tutorial", _("Tutorial"), FRect(bar.right - 260, bar.top - 4, 260, 54), self._teach)
        chips(canvas, "chapter", tabs, labels, [self.chapter], self._turn_to)
        page = FRect(bar.left, bar.bottom + 14, bar.width - 10, box.height - (206 if self._others else 146))
        entries = list(CHAPTERS[self.chapter][1](_, self.rules))
        if self.chapter == "basics" and (changes := changes_text(_, self.rules)):
            entries = [Entry(_("House rules"), changes), *entries]
        most = max(len(entry.cards) for entry in entries)
        rooms = [page.width - _TITLE_ROOM - 24 - (most * _STEP + 56 if entry.cards else 0) for entry in entries]
        heights = [_height(canvas, entry, room) for entry, room in zip(entries, rooms, strict=True)]
        with self.scroller.inside(canvas, page, sum(heights) - 8):
            y = page.top
            for entry, room, height in zip(entries, rooms, heights, strict=True):
                _draw_entry(canvas, entry, FRect(page.left, y, page.width, height - 8), room)
                y += height
        if self._others:
            names = {preset: preset_name(_, preset) for preset in self._others}
            row = FRect(bar.left, box.bottom - 72, bar.width, 46)
            chips(canvas, "preset", row, names, [self.rules.preset], self._show)

    def _teach(self) -> routes.Route:
        self.close()
        return routes.Tutorial()

    def _turn_to(self, chapter: str) -> None:
        self.chapter = chapter
        self.scroller.to(0, 0.001)

    def _show(self, preset: str) -> None:
        self.rules = self._others[preset]


def _height(canvas: Canvas, entry: Entry, room: float) -> float:
    return max(114 if entry.cards else 0, canvas.paragraph_height(entry.text, theme.BODY, room) + 36)


def _draw_entry(canvas: Canvas, entry: Entry, box: FRect, room: float) -> None:
    canvas.plate(box, theme.ROW)
    canvas.text(entry.title, theme.HEADING.but(colour=theme.RED), (box.left + 24, box.centery), LEFT, _TITLE_ROOM - 36)
    card_row(canvas, entry.cards, (box.left + _TITLE_ROOM, box.centery), _CARD, _STEP)
    canvas.block(entry.text, theme.BODY, (box.right - 24 - room, box.centery), room)
