"""The keyboard's way round a screen: Tab and the arrows move a ring over whatever can be clicked."""

from collections.abc import Callable

import pygame
from pygame import Event, FRect, Vector2

from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Hit
from game.ui.engine.keys import ENTER
from game.ui.routes import Click

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {pygame.K_PAGEUP: 4, pygame.K_PAGEDOWN: -4}
_NOT_CONTROLS = ("felt", "shade")


def _ring(hit: Hit) -> FRect:
    return hit.ring or hit.box


def reachable(hits: list[Hit]) -> list[Hit]:
    """Each control once, in drawing order, without those that a shade covers."""
    start = max((place for place, hit in enumerate(hits) if hit.name == "shade"), default=0)
    controls: dict[str, Hit] = {}
    for hit in hits[start:]:
        if (hit.click or hit.press or hit.nudge) and hit.name not in _NOT_CONTROLS:
            controls.setdefault(hit.name, hit)
    return list(controls.values())


class Focus:
    """It stays hidden until a key asks for it, and hides again when the mouse is used."""

    def __init__(self, on_click: Callable[[Click], None]) -> None:
        self.name, self._on_click = "", on_click

    def current(self, hits: list[Hit]) -> Hit | None:
        return next((hit for hit in reachable(hits) if hit.name == self.name), None)

    def handle(self, event: Event, hits: list[Hit], first: str, scene_keys: tuple[int, ...]) -> bool:
        """Says whether it used the key. `scene_keys` belong to the scene until the ring shows."""
        here, controls = self.current(hits), reachable(hits)
        if event.type == pygame.TEXTINPUT and here:
            self.name = self.name if event.text == " " else ""
            return bool(self.name)
        if event.type != pygame.KEYDOWN or not controls or (here is None and event.key in scene_keys):
            return False
        if event.key in _PAGES:
            _scroll(hits, _PAGES[event.key])
        elif here is None:
            if event.key != pygame.K_TAB and event.key not in _ARROWS:
                return False
            self.name = next((hit for hit in controls if hit.name.startswith(first)), controls[0]).name
        elif event.key == pygame.K_TAB:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.name = controls[(controls.index(here) + step) % len(controls)].name
        elif event.key in _ARROWS:
            self._move(here, Vector2(_ARROWS[event.key]), hits)
        elif event.key == pygame.K_SPACE and here.press:
            here.press()
        elif event.key in (pygame.K_SPACE, *ENTER) and here.click:
            self._on_click(here.click)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        if here := self.current(canvas.hits):
            canvas.plate(_ring(here).inflate(14, 14), theme.FOCUS_EDGE)
            canvas.plate(_ring(here).inflate(10, 10), theme.FOCUS)

    def _move(self, here: Hit, way: Vector2, hits: list[Hit]) -> None:
        if here.nudge and way.x:
            here.nudge(int(way.x))
            return

        def offset(hit: Hit) -> Vector2:
            return Vector2(_ring(hit).center) - _ring(here).center

        ahead = [hit for hit in reachable(hits) if offset(hit).dot(way) > (20 if way.x else 40)]
        if ahead:
            self.name = min(ahead, key=lambda hit: offset(hit).dot(way) + 2 * abs(offset(hit).cross(way))).name
        if way.y:
            _scroll([hit for hit in hits if hit.box.contains(here.box)], -way.y * 0.5)


def _scroll(hits: list[Hit], notches: float) -> None:
    if wheel := next((hit.wheel for hit in reversed(hits) if hit.wheel), None):
        wheel(notches)
