"""The road across the map: its markers, the places' signs, and my mascot on it."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.career.journey.goals import STARS
from game.career.journey.progress import Progress
from game.career.journey.stages import PLACES, STAGES, STAGES_A_PLACE, Stage, stages_of
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, STAGE, TOP_LEFT, Canvas, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import ease_in_out, lerp
from game.ui.engine.pictures import Picture
from game.ui.engine.shapes import Finish, Glow, rasterise
from game.ui.widgets.buttons import pressable

CENTRES: tuple[Point, ...] = (
    (112, 806), (212, 822), (312, 816), (410, 786), (474, 712), (446, 626),
    (358, 572), (258, 556), (158, 528), (150, 438), (254, 428), (358, 432),
    (462, 440), (534, 510), (562, 606), (672, 690), (788, 676), (858, 610),
    (964, 548), (1064, 546), (1164, 548), (1264, 540), (1350, 494), (1356, 404),
    (1268, 356), (1166, 346), (1064, 330), (984, 270), (1062, 218), (1162, 222),
)  # fmt: skip
_GATE, _END = (30, 776), (1216, 210)
_BRIDGE = 18
"""The stage from which the road crosses the river on planks."""
_SIGNS = dict(zip(PLACES, ((256, 762), (276, 188), (756, 350), (1088, 602), (1108, 140)), strict=True))
_SIGNS_END = 1176
"""Further right lie the card's pennant and the summit's pavilion."""
_MARKER, _HOST, _CURRENT, _MASCOT = 48, 68, (88, 56), 138

_PASSED = Finish(("#5AD694", "#16885A"), border="#FFD04A", border_width=3.5, gloss=0.4)
_LOCKED = Finish(("#E4D8C4", "#B4A48C"), border="#F4EAD8", border_width=3)
_OPEN = Finish(theme.GOLD_BUTTON.colours, border="#FFF0A0", border_width=3, gloss=0.5)
_GOLD_RIM, _DULL_RIM = (Finish((rim,), lip=rim, lip_height=3, shadow=True) for rim in ("#8A5418", "#6E5A46"))
_RING = Finish(("#FFFFFF/0.22",), border="#FFFFFF", border_width=3)
_SIGN = Finish(("#F0584A", "#C4222A"), 10, "#FFD98A", shadow=True)
_SHUT_SIGN = Finish(theme.LACQUER.colours, 10, theme.BRASS, shadow=True)
_NUMBER, _DULL_NUMBER = Style(24, "#FFFFFF", True, "#0E5E3E"), Style(24, "#6E5A46", True)
_NAME, _COUNT = Style(23, "#FFFFFF", True, "#7A1218"), Style(19, theme.CREAM)


class _Trodden(Picture, frozen=True):
    """The road in gold as far as a stage. It is the map's own curve: a Catmull-Rom spline through the centres."""

    slow = huge = True

    up_to: int

    def render(self, scale: float) -> Surface:
        points, path = [complex(*point) for point in (_GATE, _GATE, *CENTRES, _END)], ""
        for number in (number for number in range(self.up_to) if number != _BRIDGE):
            before, start, end, after = points[number : number + 4]
            curve = (start + (end - before) / 6, end - (after - start) / 6, end)
            path += f"M{start.real} {start.imag}C" + " ".join(f"{at.real:.1f} {at.imag:.1f}" for at in curve)
        strokes = (("#F0A830", 15), ("#FFD84A", 11), ("#FFF0A0", 3))
        body = "".join(
            f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{wide}"/>' for paint, wide in strokes
        )
        return rasterise(body, round(STAGE[0] * scale), round(STAGE[1] * scale), scale)


def draw_road(canvas: Canvas, progress: Progress, chosen: Stage | None, choose: Callable[[Stage], None]) -> None:
    furthest = progress.furthest
    canvas.draw(_Trodden(furthest.number), (0, 0), TOP_LEFT)
    for stage, centre in zip(STAGES, CENTRES, strict=True):
        if stage != chosen:
            size = _HOST if stage.host else _MARKER
            box = pressable(canvas, f"stage:{stage.number}", box_at(*centre, size, size), partial(choose, stage))
            _draw_marker(canvas, box, stage, progress.stars(stage), stage.number <= furthest.number)


def _draw_marker(canvas: Canvas, box: FRect, stage: Stage, stars: int, is_open: bool) -> None:
    canvas.plate(box.inflate(4, 4), _GOLD_RIM if is_open else _DULL_RIM)
    canvas.plate(box, _PASSED if stars else _OPEN if is_open else _LOCKED)
    if stage.host:
        canvas.sprite(f"mascots/{stage.host}-face", box.width - 6, box.center)
    else:
        canvas.text(str(stage.number), _NUMBER if stars else _DULL_NUMBER, box.center)
    if stars:
        _draw_stars(canvas, stars, box.midbottom)
    elif not is_open:
        canvas.sprite("icons/lock", 26 if stage.host else 22, (box.right - 5, box.bottom - 8))


def _draw_stars(canvas: Canvas, won: int, below: Point) -> None:
    for star in range(STARS):
        at = (below[0] + (star - 1) * 21, below[1] + (11 if star == 1 else 6))
        canvas.sprite("icons/star" if star < won else "icons/star-dull", 24, at)


def draw_traveller(canvas: Canvas, mascot: str, start: Stage, end: Stage, t: float, progress: Progress) -> None:
    """My mascot hops to the chosen stage, and stands behind its marker. It cannot go to one that is locked."""
    is_open, (x, y) = progress.is_open(end), CENTRES[end.number - 1]
    canvas.plate(box_at(x, y + 8, _CURRENT[0] + 30, _CURRENT[1] + 14), _RING)
    if is_open:
        (from_x, from_y), along = CENTRES[start.number - 1], canvas.eased(t, ease_in_out)
        at = (lerp(from_x, x, along), lerp(from_y, y, along) - 70 - 46 * math.sin(math.pi * canvas.flourish(t)))
        canvas.draw(Glow(84, "#FFF6C0", 0.6), at)
        canvas.sprite(f"mascots/{mascot}-happy", _MASCOT, at)
        for across, down, size in ((-58, -38, 22), (60, -44, 18)):
            canvas.sprite("effects/spark", size, (at[0] + across, at[1] + down))
    finish = theme.GOLD_BUTTON if is_open else theme.GREY_BUTTON
    canvas.plate(marker := box_at(x, y + 4, *_CURRENT), finish)
    canvas.text(str(end.number), Style(34, "#FFFFFF", True, finish.lip), marker.center)
    if stars := progress.stars(end):
        _draw_stars(canvas, stars, (x, marker.bottom + 2))


def _sign_box(at: Point, width: float) -> FRect:
    return box_at(min(at[0], _SIGNS_END - width / 2), at[1], round(width), 40)


def draw_signs(canvas: Canvas, progress: Progress) -> None:
    """An open place's sign leads to its lesson."""
    for place, at in _SIGNS.items():
        name = _(place.name)
        if not progress.is_open(stages_of(place)[0]):
            canvas.plate(box := _sign_box(at, canvas.width_of(name, _NAME) + 62), _SHUT_SIGN)
            canvas.sprite("icons/lock", 24, (box.left + 24, box.centery))
            canvas.text(name, Style(_NAME.size, theme.CREAM, True), (box.left + 45, box.centery), LEFT)
            continue
        count = f"{progress.stars_in(place)}/{STARS * STAGES_A_PLACE}"
        box = _sign_box(at, canvas.width_of(name, _NAME) + canvas.width_of(count, _COUNT) + 64)
        box = pressable(canvas, f"place:{place.key}", box, partial(routes.RegionLesson, place.key))
        canvas.plate(box, _SIGN)
        x = box.left + 12 + canvas.text(name, _NAME, (box.left + 12, box.centery), LEFT)
        canvas.sprite("icons/star", 22, (x + 24, box.centery))
        canvas.text(count, _COUNT, (x + 39, box.centery), LEFT)
