"""The coach's sentences, in a bubble, with the fault and the merit in colour."""

from functools import lru_cache
from itertools import groupby

from pygame import FRect

from game.text.coach_words import Sentence, Tone
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at
from game.ui.lettering import SMALLEST, Style, width_of, wrapped
from game.ui.scenes.table.layout import BAR_HEIGHT
from game.ui.shapes import Finish
from game.ui.widgets.panels import portrait

COACH = "lion"
_BUBBLE = Finish(("#FFFFFF", "#FFF3D8"), 20)
_COLOURS: dict[Tone, str] = {"plain": theme.INK, "fault": theme.RED, "merit": theme.GREEN}
_LARGEST, _SPACING = 27, 1.22
_REMARK = (920, 84)

_Line = tuple[tuple[str, Tone], ...]


def plainly(text: str) -> Sentence:
    return Sentence(((text, "plain"),))


@lru_cache(maxsize=32)
def _set(sentence: Sentence, width: float, height: float) -> tuple[Style, tuple[_Line, ...]]:
    """In the largest type that fits."""
    styles = [theme.BODY.but(size=size) for size in range(_LARGEST, SMALLEST - 1, -1)]
    text, tones = sentence.text, [tone for part, tone in sentence.parts for _letter in part]
    style = next((s for s in styles if len(wrapped(text, s, width)) * s.size * _SPACING <= height), styles[-1])
    lines, end = [], 0
    for line in wrapped(text, style, width):
        start = text.index(line, end)
        end = start + len(line)
        stretches = groupby(zip(line, tones[start:end], strict=True), key=lambda pair: pair[1])
        lines.append(tuple(("".join(letter for letter, _tone in letters), tone) for tone, letters in stretches))
    return style, tuple(lines)


def draw_bubble(canvas: Canvas, box: FRect, sentence: Sentence, icon: str = "bulb") -> None:
    canvas.plate(box, _BUBBLE)
    canvas.sprite(f"icons/{icon}", 42, (box.left + 30, box.centery))
    style, lines = _set(sentence, box.width - 72, box.height - 4)
    for row, line in enumerate(lines):
        x, y = box.left + 58, box.centery + (row - (len(lines) - 1) / 2) * style.size * _SPACING
        for text, tone in line:
            canvas.text(text, style.but(colour=_COLOURS[tone]), (x, y), LEFT)
            x += width_of(text, style) + 0.1


def draw_remark(canvas: Canvas, sentence: Sentence, icon: str = "bulb", spare: float = 0) -> FRect:
    """Under the top bar. Returns the `spare` room at its right end."""
    box = box_at(canvas.width / 2, BAR_HEIGHT + 8 + _REMARK[1] / 2, *_REMARK)
    canvas.plate(box, theme.LACQUER)
    portrait(canvas, COACH, (box.left + 44, box.centery), 68)
    bubble = FRect(box.left + 86, box.top + 7, box.width - 94 - spare, box.height - 14)
    draw_bubble(canvas, bubble, sentence, icon)
    return FRect(bubble.right, box.top, box.right - bubble.right, box.height)
