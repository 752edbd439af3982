"""A mascot at the left of a panel, and what it says."""

import re
from typing import Literal

from pygame import FRect

from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, Canvas, Point, box_at
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Drawing, Finish, Glow

Mood = Literal["idle", "think", "happy", "sad"]

WIDTH = 1040
_STYLE, _ROOM, _SPEAKER, _MASCOT = theme.BODY.but(size=28), 660, 290, 290
_BUBBLE = Finish(("#FFFFFF",), 26, "#E2B866", 3, shadow=True)
_TAIL = Drawing(26, 30, '<path d="M26 0L0 26L26 30" fill="#FFFFFF" stroke="#E2B866" stroke-width="3"/>', 3)
_REMARK, _SMALL_BUBBLE = theme.BODY.but(size=23), Finish(("#FFFFFF",), 20, "#7A3A22", 2.5, shadow=True)
_PAUSE = re.compile(r"(?<=[，。！？])(?=.)|(?<=[,.!?]) ")
"""Where a remark of two lines is best broken."""
_POINTS = [
    Drawing(24, 16, f'<path d="{path}" fill="#FFFFFF" stroke="#7A3A22" stroke-width="2.5"/>', 3)
    for path in ("M0 0L12 16L24 0", "M0 16L12 0L24 16")
]


def height(canvas: Canvas, text: str) -> float:
    """Of a panel that has nothing under the words."""
    return max(232, canvas.paragraph_height(text, _STYLE, _ROOM) + 144)


def draw_speaker(canvas: Canvas, box: FRect, mascot: str, mood: Mood) -> FRect:
    """Returns the rest of the box."""
    x, foot = box.left + _SPEAKER / 2, box.bottom - 8
    canvas.draw(Glow(136, "#FFC93C", 0.55), (x, foot - 140))
    canvas.draw(Sprite(f"mascots/{mascot}-{mood}", _MASCOT), (x, foot), (0.5, 1))
    return FRect(box.left + _SPEAKER, box.top, box.width - _SPEAKER - 30, box.height)


def draw_speech(canvas: Canvas, box: FRect, mascot: str, mood: Mood, text: str) -> FRect:
    """Returns the part of the box beside the mascot, at whose foot the answers go."""
    box = draw_speaker(canvas, box, mascot, mood)
    bubble = FRect(box.left, box.top + 66, box.width, height(canvas, text) - 96)
    canvas.plate(bubble, _BUBBLE)
    canvas.draw(_TAIL, (bubble.left - 10, bubble.bottom - 50))
    canvas.block(text, _STYLE, bubble.center, _ROOM, CENTRE)
    return box


def draw_bubble(canvas: Canvas, text: str, edge: Point, widest: float, speaker: float, hangs: bool = False) -> None:
    """A remark above whoever says it, or one that `hangs` below. `edge` is the middle of the side that has the tail,
    which points to the `speaker`'s place across."""
    lines, broken = (canvas.wrapped(each, _REMARK, widest - 28) for each in (text, _PAUSE.sub("\n", text, count=1)))
    lines = broken if len(broken) == len(lines) else lines
    width = max(canvas.width_of(line, _REMARK) for line in lines) + 32
    box = box_at(edge[0], 0, round(width), round(len(lines) * canvas.line_height(_REMARK)) + 18)
    box.top = edge[1] if hangs else edge[1] - box.height
    box.left = min(box.left, speaker - 34)
    box.right = max(box.right, speaker + 34)
    canvas.plate(box, _SMALL_BUBBLE)
    canvas.draw(_POINTS[hangs], (speaker, edge[1] + (-5 if hangs else 5)))
    canvas.block("\n".join(lines), _REMARK, box.center, widest - 28, CENTRE)
