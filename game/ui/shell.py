"""The scene loop, and what scenes share: settings, sound and notices."""

import gc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import pygame
from pygame import Event

from game.client.client import Client
from game.protocol.solo import Earned
from game.runtime import crashes
from game.store.settings import Settings
from game.text.language import Language
from game.text.words import error_text
from game.ui import routes
from game.ui.engine.audio import Audio
from game.ui.engine.canvas import Canvas, Point, Stills
from game.ui.engine.focus import Focus
from game.ui.engine.input_method import InputMethod
from game.ui.engine.keys import pressed
from game.ui.engine.language import _, preferred, read, speak
from game.ui.engine.motion import Timeline, clamp
from game.ui.engine.painter import Painter
from game.ui.engine.pictures import Pictures
from game.ui.engine.placement import Placement
from game.ui.engine.pointer import Pointer
from game.ui.engine.sdl import sleep_until_input
from game.ui.navigation import Navigator, Screen
from game.ui.routes import Click, Route
from game.ui.widgets.cheer import Cheer
from game.ui.widgets.flying_coins import FlyingCoins
from game.ui.widgets.toast import Toast

FPS = 60
SHORTEST_REST, LONGEST_REST, REST_SHARE = 1 / 30, 1 / 4, 1 / 16
"""While nothing moves, the loop rests for that share of the time that nothing has moved. Input ends a rest."""


class Shell:
    def __init__(
        self,
        window: pygame.Window,
        client: Client,
        scene_for: Callable[["Shell", Route], Screen | None],
        language: Language | None = None,
    ) -> None:
        self.window, self.client = window, client
        self.navigator = Navigator(partial(scene_for, self), self._scenes_changed)
        self.pictures, self.audio, self.toast = Pictures(), Audio(client.settings), Toast()
        self.focus, self.coins, self.cheer = Focus(self._follow), FlyingCoins(), Cheer()
        self._apply_settings()
        self.pointer = Pointer(self._clicked)
        self.painter, self.input_method = Painter(window), InputMethod(window)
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

    def switch_to(self, folder: str) -> None:
        """Another player takes over, with their own print, speed and language."""
        self.client.switch_to(folder)
        self._apply_settings()
        self._stale = True
        speak(self.settings.language or preferred())

    def new_timeline(self) -> Timeline:
        return Timeline(lambda: self.settings.reduced_motion)

    def sound(self, name: str) -> None:
        self.audio.play(name)

    def fly_coins(self, amount: int, start: Point | str | None = None) -> None:
        """For coins just paid. They set off from a point in the window, a named control or below the middle."""
        if isinstance(start, str):
            start = next((hit.box.center for hit in self.pointer.hits if hit.name == start), None)
        if amount > 0:
            self.coins.launch(amount, start)
            self.sound("coins")

    def announce(self, news: Earned) -> None:
        if text := read(news.text):
            self.toast.show(text, 3.5, high=True)
            self.sound("chime")

    def ask_for_attention(self) -> None:
        with suppress(pygame.error):  # Not every window system can.
            self.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def run(self) -> None:
        clock, still_for = pygame.Clock(), 0.0
        with self.pictures.drafting():
            self.compose({})
        gc.freeze()  # A full collection that walks every imported module would cost a frame or two.
        gc.enable()
        while self.navigator.scenes:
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
        self.navigator.quit()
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
        for event in self.input_method.without_its_keys(events):
            if self.navigator.scenes and event.type not in ignored:
                self._handle(event)
        self.pointer.wait(seconds)  # After the events, which may have been waiting since before a slow frame.
        self._report_problems()
        if self.navigator.scenes:
            self.navigator.open(self.navigator.top.arrived())
        changes = [scene.update(seconds) for scene in self.navigator.scenes if scene in self.navigator.scenes]
        self._stale |= self.pictures.collect()
        changes += [self.toast.update(seconds), self.coins.update(seconds), self.cheer.update(seconds), self._stale]
        if not (self.navigator.scenes and any(changes)):
            return False
        self.audio.loop(self.navigator.base.music())
        if not self.painter.minimised:
            self._draw()
        return not self.painter.minimised

    def compose(self, earlier: Stills) -> Canvas:
        held, top = self.pointer.held, self.navigator.top
        canvas = Canvas(self.window.get_surface().size, self.pictures, self.settings)
        canvas.hovered, canvas.pressed, canvas.earlier_stills = self.pointer.hovered, held.name if held else "", earlier
        if top.overlay:
            self.navigator.base.draw(canvas)
            canvas.hits.clear()
        top.draw(canvas)
        for scene in self.navigator.scenes:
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
        self.toast.slow = self.settings.large_print

    def _clicked(self, click: Click) -> None:
        if self.pointer.hovered != "felt":
            self.sound("click")
        self._follow(click)

    def _follow(self, click: Click) -> None:
        self.navigator.open(click())

    def _scenes_changed(self, covered: bool) -> None:
        if covered:
            self.cheer.hide()
            self.coins.land()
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
        self._stale, navigator, top = True, self.navigator, self.navigator.top
        if event.type == pygame.QUIT:
            navigator.quit()
        elif event.type == pygame.WINDOWCLOSE:
            navigator.ask_to_quit()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.focus.name = ""
            self.pointer.press(self._units(event))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.pointer.release(self._units(event))
        elif event.type == pygame.DROPFILE:
            navigator.open(routes.DroppedFile(Path(event.file)))
        elif event.type == pygame.MOUSEWHEEL:
            self.pointer.wheel(event)
        elif pressed(event, pygame.K_F11) or (pressed(event, pygame.K_RETURN) and event.mod & pygame.KMOD_ALT):
            self.change(full_screen=not self.settings.full_screen)
        elif pressed(event, pygame.K_F1):
            navigator.open(routes.Keys())
        elif not self.focus.handle(event, self.pointer.hits, top.first_focus, top.own_keys):
            navigator.open(top.handle(event))

    def _draw(self) -> None:
        canvas = self.compose({} if self._stale else self._stills)
        self.pointer.hits, self._scale, self._stills, self._stale = canvas.hits, canvas.scale, canvas.stills, False
        self.painter.show(canvas.marks)
        self.pictures.end_frame(canvas.size)
