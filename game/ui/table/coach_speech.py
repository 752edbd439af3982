"""The coach's sentences, in a bubble, with the fault and the merit in colour."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace
from pygame import FRect

from game.protocol.review import Reason, Tone
from game.text.coach_words import Sentence
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Point, box_at
from game.ui.engine.language import spoken
from game.ui.engine.lettering import LARGE_PRINT, SMALLEST, Style, width_of, wrapped
from game.ui.engine.shapes import Finish
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.coloured_line import Line
from game.ui.widgets.panels import portrait

COACH = "lion"
_BUBBLE = Finish(("#FFFFFF", "#FFF3D8"), 20)
_COLOURS: dict[Tone, str] = {"fault": theme.RED, "merit": theme.GREEN}
_HEADLINE, _REMARK_TYPE = Style(48, theme.INK, True), theme.BODY.but(size=27)
_SPACING, _STILL_LARGE = 1.22, 0.78
_CLAUSE_END = re.compile(r"[，；：。！]|[,;:.!] ")
_REMARK = (920, 84)


def said(reason: Reason) -> Sentence:
    return Sentence(getattr(reason, spoken()))


def set_lines(canvas: Canvas, sentence: Sentence, width: float, height: float, largest: Style) -> tuple[Line, ...]:
    """In the largest type that fits. Without a `height`, it takes a second line only where one would be too small."""
    smallest = canvas.sized(SMALLEST, LARGE_PRINT)
    return _set(sentence, width, height, largest.but(size=max(largest.size, smallest)), smallest)


@lru_cache(maxsize=64)
def _set(sentence: Sentence, width: float, height: float, largest: Style, smallest: int) -> tuple[Line, ...]:
    text, tones = sentence.text, [tone for part, tone in sentence.parts for _letter in part]
    styles = [largest.but(size=size) for size in range(round(largest.size), smallest - 1, -1)]
    if smallest == LARGE_PRINT:  # It may not get lower, and gets narrower instead.
        styles += [replace(styles[-1], narrowed=share / 100) for share in range(95, 65, -5)]
    roomy = [each for each in styles if each.size * each.narrowed >= _STILL_LARGE * largest.size]
    fitting = [
        *(each for each in roomy if width_of(text, each) <= width and (each.narrowed == 1 or not height)),
        *(each for each in styles if len(wrapped(text, each, width)) * each.size * _SPACING <= height),
    ]
    style = fitting[0] if fitting else styles[-1] if height else roomy[len(roomy) // 2]
    lines, end = [], 0
    for line in filter(None, _balanced(text, style, width)):
        start = text.index(line, end)
        end = start + len(line)
        stretches = groupby(zip(line, tones[start:end], strict=True), key=lambda pair: pair[1])
        lines.append(
            Line(tuple(("".join(pair[0] for pair in pairs), _COLOURS.get(tone)) for tone, pairs in stretches), style)
        )
    return tuple(lines)


def _balanced(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Two lines part between clauses where they can, and the last line is never a stray word or two."""
    lines = wrapped(text, style, width)
    if len(lines) == 2:
        halves = ((text[: mark.end()].rstrip(), text[mark.end() :]) for mark in _CLAUSE_END.finditer(text))
        longer = {pair: max(width_of(half, style) for half in pair) for pair in halves}
        if longer and longer[best := min(longer, key=longer.__getitem__)] <= width:
            return best
    narrower = (wrapped(text, style, width * share) for share in (0.7, 0.8, 0.9))
    return next((each for each in narrower if len(each) == len(lines)), lines)


def height_of(lines: Sequence[Line]) -> float:
    return sum(line.style.size * _SPACING for line in lines)


def draw_lines(canvas: Canvas, lines: Sequence[Line], at: Point, anchor: Point = LEFT) -> None:
    """Their middle is level with `at`."""
    for row, line in enumerate(lines):
        canvas.draw(line, (at[0], at[1] + (row - (len(lines) - 1) / 2) * line.style.size * _SPACING), anchor)


def draw_headline(canvas: Canvas, box: FRect, sentence: Sentence, speaker: str = COACH) -> None:
    canvas.plate(box, _BUBBLE)
    portrait(canvas, speaker, (box.left + 56, box.centery), 86)
    lines = set_lines(canvas, sentence, box.width - 132, box.height - canvas.sized(10, 4), _HEADLINE)
    draw_lines(canvas, lines, (box.left + 114, box.centery))


def draw_bubble(canvas: Canvas, box: FRect, sentence: Sentence) -> None:
    canvas.plate(box, _BUBBLE)
    canvas.sprite("icons/bulb", 42, (box.left + 30, box.centery))
    lines = set_lines(canvas, sentence, box.width - 72, box.height - canvas.sized(4, 0), _REMARK_TYPE)
    draw_lines(canvas, lines, (box.left + 58, box.centery))


def draw_remark(canvas: Canvas, sentence: Sentence, spare: float = 0) -> FRect:
    """Under the top bar. Returns the `spare` room at its right end."""
    box = box_at(canvas.width / 2, BAR_HEIGHT + 8 + _REMARK[1] / 2, *_REMARK)
    canvas.plate(box, theme.LACQUER)
    portrait(canvas, COACH, (box.left + 44, box.centery), 68)
    bubble = FRect(box.left + 86, box.top + 7, box.width - 94 - spare, box.height - 14)
    draw_bubble(canvas, bubble, sentence)
    return FRect(bubble.right, box.top, box.right - bubble.right, box.height)
