"""One group's options, a row each, all in sight at once."""

from collections.abc import Callable, Container
from functools import partial
from typing import Any

from pygame import FRect

from game.rules import RuleSet
from game.text.option_words import Group, OptionWords
from game.text.rule_words import value_text
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.widgets.buttons import chip
from game.ui.widgets.choices import GAP, draw_big_switch, shares, stepper

_SHEET = Finish(("#FFF8E6", "#FBE6BC"), 18)
_ROW = Finish(("#FFFFFF",), 16, "#EBCF9C", 1.5)
_MOOT_ROW = Finish(("#EFE4D0",), 16, "#DCC8A4", 1.5)
_TALLEST, _CHIP, _MARGIN = 178, 46, 20
_BESIDE_THE_NAME, _ACROSS_BELOW = 540, 4
_MOST_CHIPS = 7

Pick = Callable[[Any], None]


def draw_options(
    canvas: Canvas, box: FRect, group: Group, rules: RuleSet, changed: Container[str], pick: Callable[[str, Any], None]
) -> None:
    canvas.plate(box, _SHEET)
    box = box.inflate(-16, -16)
    below = {option: _room_below(words) for option, words in group.options.items()}
    step, top = min(_TALLEST, (box.height + GAP - sum(below.values())) / len(below)), box.top
    for option, words in group.options.items():
        row, matters = FRect(box.left, top, box.width, step - GAP), words.matters(rules)
        whole = FRect(row.topleft, (row.width, row.height + below[option]))
        canvas.plate(whole, theme.LIT_ROW if option in changed else _ROW if matters else _MOOT_ROW)
        left, spread = row.left + _MARGIN, min(26, row.height / 4.4)
        line = FRect(left, row.centery - spread + 3 - _CHIP / 2, row.width - 2 * _MARGIN, _CHIP)
        free = _draw_control(canvas, option, words, getattr(rules, option), line, whole, partial(pick, option))
        name = theme.HEADING.but(size=29, colour=None if matters else theme.FADED_INK)
        canvas.text(_(words.name), name, line.midleft, LEFT, free - 12)
        note = words.moot.sentence if words.moot and not matters else words.explanation
        style = theme.NOTE.but(size=21, colour=None if matters else theme.RED)
        canvas.text(_(note), style, (left, row.centery + spread + 5), LEFT, line.width)
        top = whole.bottom + GAP


def _room_below(words: OptionWords) -> float:
    """Many choices in words have rows of their own."""
    choices = len(words.choices or ())
    in_rows = not words.several and _ACROSS_BELOW < choices <= _MOST_CHIPS
    return in_rows * -(-choices // _ACROSS_BELOW) * (_CHIP + GAP + 4)


def _draw_control(
    canvas: Canvas, option: str, words: OptionWords, value: Any, line: FRect, row: FRect, pick: Pick
) -> float:
    """At the right of the line, or at the foot of the row. Returns how much of the line is left."""
    if words.choices is None:
        box = box_at(line.right - 60, line.centery, 120, 52)
        canvas.hit(Hit(option, box.inflate(16, 16), partial(pick, not value)))
        draw_big_switch(canvas, box, value)
        return line.width - box.width
    if len(words.choices) > _MOST_CHIPS:
        box = FRect(line.right - 220, line.top, 220, line.height)
        stepper(canvas, option, box, list(words.choices), value, pick, value_text(_, option, value))
        return line.width - box.width
    labels = {choice: _(label) for choice, label in words.choices.items()}
    if words.several:
        labels = dict(sorted(({each: str(each) for each in value} | labels).items()))
    if below := _room_below(words):
        area = FRect(line.left, row.bottom - below - 6, line.width, below)
        cells = [cell for cell, _label in grid(area, labels, _ACROSS_BELOW, _CHIP, (GAP, GAP))]
    else:
        widest = max(80, *(canvas.width_of(label, theme.LIGHT) + 44 for label in labels.values()))
        width = min(_BESIDE_THE_NAME, len(labels) * (widest + GAP))
        area = FRect(line.right - width, line.top, width, line.height)
        cells = list(shares(canvas, area, labels.values()))
    for cell, (choice, label) in zip(cells, labels.items(), strict=True):
        lit, new = (choice in value, tuple(sorted({*value} ^ {choice}))) if words.several else (choice == value, choice)
        chip(canvas, f"{option}:{choice}", label, cell, partial(pick, new), lit)
    return line.width - (0 if below else area.width)
