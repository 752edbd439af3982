"""Text: plain, outlined or shaded, measured and wrapped."""

import math
import re
from functools import lru_cache
from itertools import accumulate

import msgspec
import pygame
from pygame import Surface

from game.rules.graphemes import clipped, graphemes, is_simple
from game.ui.engine.fonts import MEASURED_AT, Run, runs
from game.ui.engine.pictures import Picture

SMALLEST, LARGE_PRINT = 18, 28
_NARROWEST, _NARROWEST_CHINESE = 0.7, 0.85
_LONGEST_LINE = 300  # Wider than any window, and well within what SDL can render.
# Chinese may break between any two characters, but not before closing punctuation or after opening punctuation.
_UNBREAKABLE = re.compile(r"[（“【]*(?:[!-~À-ɏḀ-ỿЀ-ӿ♠♥♣♦×−’]+|\S)[，。、；：！？）”】…]*\s*|\s+")


class Style(msgspec.Struct, frozen=True, cache_hash=True):
    """`shade` is the colour that the letters fade to at their foot, and `narrowed` the share of their width."""

    size: float
    colour: str
    heavy: bool = False
    outline: str | None = None
    shade: str | None = None
    slanted: bool = False
    narrowed: float = 1

    def but(self, size: float | None = None, colour: str | None = None) -> "Style":
        return msgspec.structs.replace(self, size=size or self.size, colour=colour or self.colour)


def _runs(text: str, style: Style) -> tuple[Run, ...]:
    return runs(clipped(text, _LONGEST_LINE), style.heavy)


@lru_cache(maxsize=4096)
def width_of(text: str, style: Style) -> float:
    width = sum(run.font(MEASURED_AT).size(run.text)[0] for run in _runs(text, style))
    return width * style.size * style.narrowed / MEASURED_AT


@lru_cache(maxsize=1024)
def fitted(text: str, style: Style, room: float, smallest: float) -> tuple[str, Style]:
    """Smaller type where the text is too wide, and an ellipsis where even the `smallest` is.

    Large print may not get lower, and gets a little narrower instead.
    """
    if (width := width_of(text, style)) > room:
        style = style.but(size=max(smallest, int(style.size * room / width)))
    if smallest >= LARGE_PRINT and (width := width_of(text, style)) > room:
        narrowest = _NARROWEST_CHINESE if any(c >= "\u3400" for c in text) else _NARROWEST
        style = msgspec.structs.replace(style, narrowed=max(narrowest, math.floor(100 * room / width) / 100))
    while len(text) > 1 and width_of(text, style) > room:
        text = "".join(graphemes(text.removesuffix("…"))[:-1]) + "…"
    return text, style


@lru_cache(maxsize=512)
def wrapped(text: str, style: Style, room: float) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in _words(paragraph):
            for piece in [word] if width_of(word.rstrip(), style) <= room else graphemes(word):
                if lines[-1] and width_of((lines[-1] + piece).rstrip(), style) > room:
                    lines.append("")
                lines[-1] += piece
    return tuple(line.rstrip() for line in lines)


def _words(paragraph: str) -> list[str]:
    if is_simple(paragraph):
        return _UNBREAKABLE.findall(paragraph)
    starts = set(accumulate(map(len, graphemes(paragraph)), initial=0))
    words: list[str] = []
    for word in _UNBREAKABLE.finditer(paragraph):
        words.append(word[0] if word.start() in starts else words.pop() + word[0])
    return words


class Text(Picture, frozen=True):
    """One line, on a surface whose middle is the middle of the letters."""

    text: str
    style: Style

    def render(self, scale: float) -> Surface:
        style, pixels = self.style, max(1, round(self.style.size * scale))
        # SDL refuses to draw what has no width, such as an accent alone.
        drawn = [run for run in _runs(self.text, style) if run.font(pixels).size(run.text)[0]] or _runs(" ", style)
        faces = [_face(run, pixels, style) for run in drawn]
        lefts = list(accumulate((run.font(pixels).size(run.text)[0] for run in drawn[:-1]), initial=0))
        width = lefts[-1] + faces[-1][0].width  # Slanted letters lean over the next run, and past the last.
        edge = max(1, round(pixels * 0.095)) if style.outline else 0
        reach = round(0.66 * pixels) + 2 * edge
        line = Surface((width + 2 * edge, 2 * reach), pygame.SRCALPHA)
        line.fill((*pygame.Color(style.outline or style.colour)[:3], 0))
        for run, left, (_letters, middle) in zip(drawn, lefts, faces, strict=True):
            if style.outline and not run.coloured:
                shadow = run.font(pixels, 0, style.slanted).render(run.text, True, style.outline)
                line.blit(shadow, (left + edge, reach - middle + round(edge * 0.6)))
                rim = run.font(pixels, edge, style.slanted).render(run.text, True, style.outline)
                for drop in (0, round(edge * 0.6)):
                    line.blit(rim, (left, reach - middle - edge + drop))
        for left, (face, middle) in zip(lefts, faces, strict=True):
            line.blit(face, (left + edge, reach - middle))
        if style.narrowed < 1:
            return pygame.transform.smoothscale(line, (max(1, round(line.width * style.narrowed)), line.height))
        return line


def _face(run: Run, pixels: int, style: Style) -> tuple[Surface, int]:
    """The letters without their outline, and how far down their middle is."""
    font, shaded = run.font(pixels, 0, style.slanted), style.shade is not None and not run.coloured
    face = font.render(run.text, True, "white" if shaded else style.colour)
    middle = font.get_ascent() - round(0.38 * pixels)
    if shaded:
        face.blit(_shading(face.size, middle, pixels, style), special_flags=pygame.BLEND_RGB_MULT)
    return face, middle


def _shading(size: tuple[int, int], middle: int, pixels: int, style: Style) -> Surface:
    column, top = Surface((1, size[1])), pygame.Color(style.colour)
    for y in range(size[1]):
        column.set_at((0, y), top.lerp(style.shade or top, min(1, max(0, (y - middle) / pixels + 0.45))))
    return pygame.transform.scale(column, size)
