"""The coach's sentences, in a bubble, with the fault and the merit in colour."""

from functools import lru_cache
from itertools import groupby

import pygame
from msgspec.structs import replace
from pygame import FRect, Surface

from game.protocol.review import Tone, Verdict
from game.text.coach_words import Sentence
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import spoken
from game.ui.engine.lettering import LARGE_PRINT, SMALLEST, Style, Text, wrapped
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.panels import portrait

COACH = "lion"
_BUBBLE = Finish(("#FFFFFF", "#FFF3D8"), 20)
_COLOURS: dict[Tone, str] = {"plain": theme.INK, "fault": theme.RED, "merit": theme.GREEN}
_LARGEST, _SPACING = 27, 1.22
_REMARK = (920, 84)


class _Line(Picture, frozen=True):
    """Its stretches are joined as they are drawn, since measured widths would leave gaps between the colours."""

    stretches: tuple[tuple[str, Tone], ...]
    style: Style

    def render(self, scale: float) -> Surface:
        parts = [Text(text, self.style.but(colour=_COLOURS[tone])).render(scale) for text, tone in self.stretches]
        line, x = Surface((sum(part.width for part in parts), parts[0].height), pygame.SRCALPHA), 0
        for part in parts:
            x += line.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_MAX).width
        return line


def explained(verdict: Verdict) -> Sentence:
    return Sentence(getattr(verdict.why, spoken()))


@lru_cache(maxsize=32)
def _set(sentence: Sentence, width: float, height: float, smallest: int) -> tuple[_Line, ...]:
    """In the largest type that fits."""
    styles = [theme.BODY.but(size=size) for size in range(max(_LARGEST, smallest), smallest - 1, -1)]
    text, tones = sentence.text, [tone for part, tone in sentence.parts for _letter in part]
    style = next((s for s in styles if len(wrapped(text, s, width)) * s.size * _SPACING <= height), styles[-1])
    if smallest == LARGE_PRINT:  # It may not get lower, and gets narrower instead.
        narrower = [replace(style, narrowed=share / 100) for share in range(100, 65, -5)]
        style = next((s for s in narrower if len(wrapped(text, s, width)) * s.size * _SPACING <= height), narrower[-1])
    lines, end = [], 0
    for line in filter(None, wrapped(text, style, width)):
        start = text.index(line, end)
        end = start + len(line)
        stretches = groupby(zip(line, tones[start:end], strict=True), key=lambda pair: pair[1])
        lines.append(_Line(tuple(("".join(pair[0] for pair in pairs), tone) for tone, pairs in stretches), style))
    return tuple(lines)


def draw_bubble(canvas: Canvas, box: FRect, sentence: Sentence, icon: str = "bulb") -> None:
    canvas.plate(box, _BUBBLE)
    canvas.sprite(f"icons/{icon}", 42, (box.left + 30, box.centery))
    lines = _set(sentence, box.width - 72, box.height - canvas.sized(4, 0), canvas.sized(SMALLEST, LARGE_PRINT))
    for row, line in enumerate(lines):
        y = box.centery + (row - (len(lines) - 1) / 2) * line.style.size * _SPACING
        canvas.draw(line, (box.left + 58, y), LEFT)


def draw_remark(canvas: Canvas, sentence: Sentence, icon: str = "bulb", spare: float = 0) -> FRect:
    """Under the top bar. Returns the `spare` room at its right end."""
    box = box_at(canvas.width / 2, BAR_HEIGHT + 8 + _REMARK[1] / 2, *_REMARK)
    canvas.plate(box, theme.LACQUER)
    portrait(canvas, COACH, (box.left + 44, box.centery), 68)
    bubble = FRect(box.left + 86, box.top + 7, box.width - 94 - spare, box.height - 14)
    draw_bubble(canvas, bubble, sentence, icon)
    return FRect(bubble.right, box.top, box.right - bubble.right, box.height)
