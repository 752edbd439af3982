"""The scene loop, and what scenes share: settings, sound and notices."""

import gc
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, Protocol

import pygame
from pygame import Event

from game.career.summaries import News
from game.client.client import Client
from game.runtime import crashes
from game.store.settings import Settings
from game.text.language import Language
from game.text.words import error_text
from game.ui.engine import accessibility, input_method
from game.ui.engine.audio import Audio
from game.ui.engine.canvas import Canvas, Point, Stills
from game.ui.engine.focus import Focus
from game.ui.engine.keys import pressed
from game.ui.engine.language import _, preferred, speak
from game.ui.engine.motion import clamp
from game.ui.engine.painter import Painter
from game.ui.engine.pictures import Pictures
from game.ui.engine.placement import Placement
from game.ui.engine.pointer import Pointer
from game.ui.engine.sdl import sleep_until_input
from game.ui.widgets.cheer import Cheer
from game.ui.widgets.flying_coins import FlyingCoins
from game.ui.widgets.toast import Toast

FPS = 60
SHORTEST_REST, LONGEST_REST, REST_SHARE = 1 / 30, 1 / 4, 1 / 16
"""While nothing moves, the loop rests for that share of the time that nothing has moved. Input ends a rest."""


class Screen(Protocol):
    """What the loop needs of a scene. `Scene` explains each part."""

    overlay: ClassVar[bool]
    first_focus: ClassVar[str]
    own_keys: ClassVar[tuple[int, ...]]

    def update(self, seconds: float) -> bool: ...
    def draw(self, canvas: Canvas) -> None: ...
    def draw_on_top(self, canvas: Canvas) -> None: ...
    def handle(self, event: Event) -> None: ...
    def music(self) -> str: ...
    def removed(self) -> None: ...
    def asks_before_quitting(self) -> bool: ...


class Shell:
    """The home screen sets `on_drop`, `on_open` and `on_help`, since they open scenes."""

    def __init__(self, window: pygame.Window, client: Client, language: Language | None = None) -> None:
        self.window, self.client = window, client
        self.on_drop: Callable[[Path], object] = lambda _path: None
        self.on_open: Callable[[str], object] = lambda _name: None
        self.on_help: Callable[[], object] = lambda: None
        self.scenes: list[Screen] = []
        self.pictures, self.audio, self.toast = Pictures(), Audio(client.settings), Toast()
        self.focus, self.coins, self.cheer = Focus(), FlyingCoins(), Cheer()
        self._apply_settings()
        self.pointer = Pointer(self._clicked)
        self.painter = Painter(window)
        self._scale = 1.0
        self._stale = True
        self._stills: Stills = {}
        speak(language or self.settings.language or preferred())
        self.placement = Placement(window, self.settings)

    @property
    def settings(self) -> Settings:
        return self.client.settings

    def change(self, **settings: Any) -> None:
        self.client.change(**settings)
        self._apply_settings()
        self._stale = True
        if "language" in settings:
            speak(settings["language"])
        self.placement.fill_screen(self.settings.full_screen)

    def sound(self, name: str) -> None:
        self.audio.play(name)

    def fly_coins(self, amount: int, start: Point | str | None = None) -> None:
        """For coins just paid. They set off from a point in the window, a named control or below the middle."""
        if isinstance(start, str):
            start = next((hit.box.center for hit in self.pointer.hits if hit.name == start), None)
        if amount > 0:
            self.coins.launch(amount, start)
            self.sound("coins")

    def announce(self, news: News) -> None:
        lines = [_("Task done: {task}", task=_(task.text, goal=task.goal)) for task in news.tasks]
        if news.achievements:
            lines.append(_("New medal: {names}", names=_(", ").join(map(_, news.achievements))))
        if news.level:
            lines.append(_("Level {level}! Its coins are waiting on the home screen.", level=news.level))
        if news.relief:
            lines.append(_("Out of coins? Here are {coins} to start again.", coins=news.relief))
        if lines:
            self.toast.show("\n".join(lines), 3.5, high=True)
            self.sound("chime")

    def ask_for_attention(self) -> None:
        with suppress(pygame.error):  # Not every window system can.
            self.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def push(self, scene: Screen) -> None:
        self.cheer.hide()
        self.coins.land()
        self.scenes.append(scene)
        self._scenes_changed()

    def remove(self, scene: Screen) -> None:
        """Close a scene and every one above it. The game ends with its last scene."""
        while scene in self.scenes:
            self.scenes.pop().removed()
        self._scenes_changed()

    def replace(self, old: Sequence[Screen], new: Sequence[Screen], after: Screen) -> None:
        """Close just those scenes, and put others in without disturbing any that are above."""
        self.scenes = [scene for scene in self.scenes if scene not in old]
        for scene in reversed(old):
            scene.removed()
        self.scenes[self.scenes.index(after) + 1 : self.scenes.index(after) + 1] = new
        self._scenes_changed()

    def uncover(self, scene: Screen) -> None:
        """Close every scene above this one."""
        if scene in self.scenes[:-1]:
            self.remove(self.scenes[self.scenes.index(scene) + 1])

    def ask_to_quit(self, after: Screen | None = None) -> None:
        """Each scene may ask first, from the lowest up. One that has had its answer goes on `after` itself."""
        if not any(
            scene.asks_before_quitting() for scene in self.scenes[self.scenes.index(after) + 1 if after else 0 :]
        ):
            self.quit()

    def quit(self) -> None:
        if self.scenes:
            self.remove(self.scenes[0])

    def run(self) -> None:
        clock, still_for = pygame.Clock(), 0.0
        with self.pictures.drafting():
            self.compose({})
        gc.freeze()  # A full collection that walks every imported module would cost a frame or two.
        gc.enable()
        while self.scenes:
            # `get` alone holds the GIL while SDL pumps, and Windows stays in that pump while a window is dragged.
            events = [pygame.event.wait(1), *pygame.event.get(pump=False)]
            seconds = clock.get_time() / 1000
            if still_for and any(events):  # The rest must not be taken from an animation that they start.
                self.frame([], seconds)
                seconds = 0
            if self.frame(events, seconds):
                still_for = 0
            elif not self.pictures.use_spare_time():
                rest = clamp(0 if self.pictures.busy else still_for * REST_SHARE, SHORTEST_REST, LONGEST_REST)
                still_for += rest
                sleep_until_input(rest)
            clock.tick(FPS)

    def close(self) -> None:
        self.quit()
        self.change(**self.placement.as_settings())
        self.pictures.close()
        self.audio.close()
        self.client.close()

    def frame(self, events: list[Event], seconds: float) -> bool:
        """One turn of the loop. Draws only if something changed, and says whether it did."""
        # The close button also sends QUIT. QUIT alone comes from the system, and is not open to question.
        ignored = (pygame.NOEVENT, *(pygame.QUIT for event in events if event.type == pygame.WINDOWCLOSE))
        self.placement.follow(events)
        self.painter.follow(events)
        for event in input_method.without_its_keys(events):
            if self.scenes and event.type not in ignored:
                self._handle(event)
        self.pointer.wait(seconds)  # After the events, which may have been waiting since before a slow frame.
        self._report_problems()
        changes = [scene.update(seconds) for scene in list(self.scenes) if scene in self.scenes]
        self._stale |= self.pictures.collect()
        changes += [self.toast.update(seconds), self.coins.update(seconds), self.cheer.update(seconds), self._stale]
        if not (self.scenes and any(changes)):
            return False
        self.audio.loop(self._base.music())
        if not self.painter.minimised:
            self._draw()
        return not self.painter.minimised

    def compose(self, earlier: Stills) -> Canvas:
        held, top = self.pointer.held, self.scenes[-1]
        canvas = Canvas(self.window.get_surface().size, self.pictures, self.pointer.hovered, held.name if held else "")
        canvas.earlier_stills = earlier
        if top.overlay:
            self._base.draw(canvas)
            canvas.hits.clear()
        top.draw(canvas)
        for scene in self.scenes:
            scene.draw_on_top(canvas)
        self.focus.draw(canvas)
        self.cheer.draw(canvas)
        self.coins.draw(canvas)
        self.toast.draw(canvas)
        return canvas

    def _report_problems(self) -> None:
        crashes.raise_any()
        if problems := self.client.problems():
            self.toast.show("\n".join(error_text(_, problem) for problem in problems), seconds=9)

    def _apply_settings(self) -> None:
        self.audio.adjust(self.settings)
        accessibility.four_colours, accessibility.reduced_motion = (
            self.settings.four_colours,
            self.settings.reduced_motion,
        )
        accessibility.large_print = self.settings.large_print

    def _clicked(self) -> None:
        if self.pointer.hovered != "felt":
            self.sound("click")

    def _scenes_changed(self) -> None:
        self.pointer.hits, self.pointer.held, self.focus.name = [], None, ""
        self._stale = True

    def _units(self, event: Event) -> Point:
        # On a high-density screen the surface has more pixels than the window has points.
        density = self.window.get_surface().width / self.window.size[0]
        return event.pos[0] * density / self._scale, event.pos[1] * density / self._scale

    def _handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._stale |= self.pointer.move(self._units(event))
            return
        self._stale = True
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWCLOSE:
            self.ask_to_quit()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.focus.name = ""
            self.pointer.press(self._units(event))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.pointer.release(self._units(event))
        elif event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        elif event.type == pygame.MOUSEWHEEL:
            self.pointer.wheel(event)
        elif pressed(event, pygame.K_F11) or (pressed(event, pygame.K_RETURN) and event.mod & pygame.KMOD_ALT):
            self.change(full_screen=not self.settings.full_screen)
        elif pressed(event, pygame.K_F1):
            self.on_help()
        elif not self.focus.handle(event, self.pointer.hits, self.scenes[-1].first_focus, self.scenes[-1].own_keys):
            self.scenes[-1].handle(event)

    @property
    def _base(self) -> Screen:
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def _draw(self) -> None:
        canvas = self.compose({} if self._stale else self._stills)
        self.pointer.hits, self._scale, self._stills, self._stale = canvas.hits, canvas.scale, canvas.stills, False
        self.painter.show(canvas.marks)
        self.pictures.end_frame(canvas.size)
