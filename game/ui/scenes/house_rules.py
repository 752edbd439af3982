"""Every option, in players' words."""

from functools import partial
from typing import Any

from pygame import FRect

from game.rules import PRESETS, Malformed, RuleSet, rule_set
from game.store.settings import LONGEST_MIX_NAME, MOST_MIXES, Mix
from game.text.rule_words import OPTION_WORDS, PRESET_WORDS, clash_text
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at, paragraph_height
from game.ui.language import _
from game.ui.looks import sized
from game.ui.scenes.dialog import Dialog, Prompt, Question
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.choices import chips, stepper, switch
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.text_field import TextField

_ROW, _GAP = 92, 8
_MOST_CHIPS = 6


class HouseRules(Dialog):
    """Edits a draft that may clash. Only a draft that is a valid rule set can be used or saved."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._base = shell.settings.table
        self.draft = self._base.rule_set.options
        self._scroller = Scroller(self.timeline)

    def title(self) -> str:
        return _("House rules")

    def size(self) -> tuple[float, float]:
        return 1500, 800

    def checked(self) -> RuleSet | str:
        """The rules, or what is wrong with them."""
        try:
            return rule_set(self._base.rules, **self.draft)
        except Malformed as error:
            return clash_text(_, error)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        shown = [option for option, words in OPTION_WORDS.items() if words.matters(self.draft)]
        page = FRect(box.left + 32, box.top + 52, box.width - 74, box.height - 164)
        across = sized(2, 1)
        step = (page.width + _GAP) / across
        with self._scroller.inside(canvas, page, -(-len(shown) // across) * _ROW - _GAP):
            for place, option in enumerate(shown):
                cell = FRect(
                    page.left + place % across * step, page.top + place // across * _ROW, step - _GAP, _ROW - _GAP
                )
                self._option(canvas, option, cell)
        rules, y = self.checked(), box.bottom - 58
        preset = _(PRESET_WORDS[self._base.rules].name)
        note, style = (_("Based on {preset}", preset=preset), theme.NOTE.but(size=22))
        if isinstance(rules, str):
            note, style = rules, style.but(colour=theme.RED)
        canvas.paragraph(note, style, (page.left + 10, y - paragraph_height(note, style, 740) / 2), 740)
        wood_button(canvas, "reset", _("Reset"), box_at(box.right - 620, y, 160, 52), self._reset)
        save, use = (
            (None, None) if isinstance(rules, str) else (partial(self._ask_name, rules), partial(self._use, rules))
        )
        button(canvas, "save", _("Save as..."), box_at(box.right - 400, y, 230, 62), save, theme.BLUE_BUTTON)
        button(canvas, "use", _("Use"), box_at(box.right - 155, y, 220, 62), use)

    def _option(self, canvas: Canvas, option: str, box: FRect) -> None:
        words, value = OPTION_WORDS[option], self.draft[option]
        changed = value != getattr(PRESETS[self._base.rules], option)
        canvas.plate(box, theme.LIT_ROW if changed else theme.ROW)
        canvas.text(
            _(words.name), theme.HEADING.but(size=25), (box.left + 20, box.top + sized(27, 24)), LEFT, sized(320, 700)
        )
        canvas.text(
            _(words.explanation), theme.NOTE, (box.left + 20, box.top + sized(64, 61)), LEFT, sized(box.width - 40, 790)
        )
        pick, right = partial(self._set, option), box.right - 18
        if words.choices is None:
            switch(canvas, option, (right, box.centery), value, partial(pick, not value))
        elif len(words.choices) > _MOST_CHIPS:
            stepper(
                canvas,
                option,
                sized(FRect(right - 170, box.top + 9, 170, 40), FRect(right - 240, box.top + 14, 240, 56)),
                list(words.choices),
                value,
                pick,
            )
        else:
            labels = {choice: _(label) for choice, label in words.choices.items()}
            if words.several:
                labels = dict(sorted(({each: str(each) for each in value} | labels).items()))
            each = 72 if max(map(len, words.choices.values())) < 3 else 118
            width = sized(min(410, len(labels) * each), min(590, len(labels) * each * 1.5))
            row = FRect(right - width, box.top + sized(9, 14), width, sized(40, 56))
            chips(canvas, option, row, labels, value if words.several else [value], pick)

    def _set(self, option: str, value: Any) -> None:
        several = OPTION_WORDS[option].several
        self.draft[option] = tuple(sorted(set(self.draft[option]) ^ {value})) if several else value

    def _reset(self) -> None:
        self.draft = PRESETS[self._base.rules].options

    def _use(self, rules: RuleSet) -> None:
        self.shell.change(table=self._base if rules == self._base.rule_set else Mix.of(rules))
        self.close()

    def _ask_name(self, rules: RuleSet) -> None:
        field = TextField(self._base.name, LONGEST_MIX_NAME, _("Up to {limit} characters", limit=LONGEST_MIX_NAME))
        self.shell.push(Prompt(self.shell, _("Name these rules"), field, _("Save"), partial(self._save, rules)))

    def _save(self, rules: RuleSet, name: str) -> None:
        shell, mix = self.shell, Mix.of(rules, name)
        others = tuple(other for other in shell.settings.mixes if other.name != name)

        def keep() -> None:
            shell.change(mixes=(mix, *others), table=mix)
            self.close()

        if len(others) >= MOST_MIXES:
            shell.toast.show(_("At most {limit} sets of rules can be saved. Delete one first.", limit=MOST_MIXES))
        elif len(others) < len(shell.settings.mixes) and name != self._base.name:
            text = _("There are already rules named '{name}'. Replace them?", name=name)
            shell.push(Question(shell, _("Save"), text, _("Replace"), keep))
        else:
            keep()
