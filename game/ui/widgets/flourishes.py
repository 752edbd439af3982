"""One moment, `t` from 0 to 1, of a thrown prop or of a victory effect: at a table, or tried out in the shop."""

import math

from pygame import FRect

from game.career.victories import flights_of
from game.protocol.props import prop_of
from game.ui.engine.canvas import STAGE, Canvas, Point
from game.ui.engine.motion import lerp, overshoot, phase
from game.ui.engine.pictures import Sprite, sprite_size

THROW_SECONDS, LANDS = 2.0, 0.27


def arc(start: Point, end: Point, t: float, height: float) -> Point:
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - height * math.sin(math.pi * t)


def fitted_sprite(name: str, side: float) -> Sprite:
    """As large as a square holds."""
    width, height = sprite_size(name)
    return Sprite(name, round(side * min(1, width / height)))


def prop_picture(key: str, side: float) -> Sprite:
    return fitted_sprite(f"effects/{prop_of(key).sprite}", side)


def draw_throw(canvas: Canvas, key: str, start: Point, head: Point, t: float) -> None:
    prop, (x, y) = prop_of(key), head
    gift = prop.manner == "gift"
    end = (x, y + 80) if gift else (x, y - 10)
    if t < LANDS:
        canvas.draw(prop_picture(key, 92), arc(start, end, t / LANDS, 120), angle=0 if gift else -720 * t / LANDS)
        return
    t, fading = phase(t, LANDS, 1), 1 - phase(t, 0.85, 1)
    if prop.manner == "swing":
        swing = math.sin(math.pi * 8.5 * t) * (t < 0.47)
        at = (x + 50 * swing, y + 500 * phase(t, 0.5, 1) ** 2)
        canvas.draw(prop_picture(key, 130), at, angle=45 * swing, alpha=fading)
    elif gift:
        zoom = 0.7 + 0.3 * canvas.eased(phase(t, 0, 0.2), overshoot)
        canvas.draw(prop_picture(key, 140), end, zoom=zoom, alpha=fading)
        for n in range(4):
            if 0 < (risen := phase(t, 0.1 * n, 0.1 * n + 0.6)) < 1:
                at = (x + (n - 1.5) * 62, y + 40 - 150 * canvas.eased(risen))
                canvas.draw(Sprite("effects/heart", 40), at, alpha=1 - risen**3)
    else:
        zoom = canvas.eased(phase(t, 0, 0.12), overshoot)
        canvas.draw(Sprite(f"effects/{prop.sprite}-splat", 180), (x, end[1] + 26 * t), zoom=zoom, alpha=fading)


def victory_pictures(key: str, box: FRect) -> list[Sprite]:
    """One for each flight."""
    size = math.sqrt(box.width * box.height / math.prod(STAGE))
    return [Sprite(flight.sprite, round(flight.width * size)) for flight in flights_of(key)]


def draw_victory(canvas: Canvas, key: str, box: FRect, t: float) -> None:
    for flight, picture in zip(flights_of(key), victory_pictures(key, box), strict=True):
        if pose := flight.pose_at(t):
            at = box.left + pose.x * box.width, box.top + pose.y * box.height
            canvas.draw(picture, at, zoom=pose.zoom, angle=-pose.turn, alpha=pose.alpha)
