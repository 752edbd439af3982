"""The stack of scenes, and the only code that changes it."""

from collections.abc import Callable, Sequence
from typing import ClassVar, TypeVar

from pygame import Event

from game.ui.engine.canvas import Canvas
from game.ui.routes import Route

Kind = TypeVar("Kind")


class Screen:
    """An overlay is drawn on top of the scene below it. Only the top scene hears input.

    The keyboard's focus starts on the first control whose name begins with `first_focus`, and leaves `own_keys` to the
    scene until then.
    """

    overlay: ClassVar[bool] = False
    first_focus: ClassVar[str] = ""
    route: Route | None = None

    @property
    def own_keys(self) -> tuple[int, ...]:
        return ()

    def update(self, seconds: float) -> bool:
        raise NotImplementedError

    def handle(self, event: Event) -> Route | None:
        raise NotImplementedError

    def arrived(self) -> Route | None:
        """The top scene is asked each frame: it may lead on when an answer that it waited for has come."""
        return None

    def music(self) -> str:
        return "home"

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_on_top(self, canvas: Canvas) -> None:
        """What stays in sight, and takes clicks, whatever is opened over this scene."""

    def opened(self) -> None:
        """It has just come on top."""

    def removed(self) -> None:
        """Let go of whatever the scene holds."""

    def asks_before_quitting(self) -> bool:
        """The window's close button was pressed. Return True after putting a question to the player instead."""
        return False


class Navigator:
    """Another screen is reached only by a route. A screen's own dialogs and pages ask to be shown.

    `scene_for` may answer a route with nothing. `changed` is told whether a scene has come on top.
    """

    def __init__(self, scene_for: Callable[[Route], Screen | None], changed: Callable[[bool], None]) -> None:
        self._scenes: tuple[Screen, ...] = ()
        self._scene_for, self._changed = scene_for, changed

    @property
    def scenes(self) -> tuple[Screen, ...]:
        """From the bottom up. The game ends with the last of them."""
        return self._scenes

    @property
    def top(self) -> Screen:
        return self._scenes[-1]

    @property
    def base(self) -> Screen:
        """The highest that fills the window."""
        return next(scene for scene in reversed(self._scenes) if not scene.overlay)

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((scene for scene in self._scenes if isinstance(scene, kind)), None)

    def above(self, scene: Screen) -> tuple[Screen, ...]:
        return self._scenes[self._scenes.index(scene) + 1 :]

    def open(self, route: Route | None) -> None:
        if route is not None and (scene := self._scene_for(route)):
            scene.route = route
            self.show(scene)

    def show(self, scene: Screen) -> None:
        """One that is open already is uncovered."""
        if scene not in self._scenes:
            self._scenes += (scene,)
            self._changed(True)
            scene.opened()
        elif above := self.above(scene):
            self.close(above[0])

    def close(self, scene: Screen) -> None:
        """And every scene above it."""
        while scene in self._scenes:
            self._scenes, top = self._scenes[:-1], self.top
            top.removed()
        self._changed(False)

    def close_route(self, route: Route) -> None:
        """Whatever that very route opened, if it is still there."""
        for scene in self._scenes:
            if scene.route is route:
                self.close(scene)

    def replace(self, old: Sequence[Screen], new: Screen | None, after: Screen) -> None:
        """Close just those scenes, and put another in without disturbing any that are above."""
        self._scenes = tuple(scene for scene in self._scenes if scene not in old)
        for scene in reversed(old):
            scene.removed()
        if new:
            self._scenes = (*self._scenes[: self._scenes.index(after) + 1], new, *self.above(after))
        self._changed(False)

    def ask_to_quit(self, after: Screen | None = None) -> None:
        """Each scene may ask first, from the lowest up. One that has had its answer goes on `after` itself."""
        if not any(scene.asks_before_quitting() for scene in (self.above(after) if after else self._scenes)):
            self.quit()

    def quit(self) -> None:
        if self._scenes:
            self.close(self._scenes[0])
