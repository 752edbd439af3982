"""Every picture is rasterised once for each scale. Slow ones are made on a thread, with a stand-in meanwhile."""

import ctypes
import io
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import ClassVar

import msgspec
import pygame
from pygame import Surface

from game.runtime.costumes import svg_of

RGB = (0xFF0000, 0xFF00, 0xFF, 0)
WINDOWS_KEPT, LEAST_KEPT = 5.5, 12_200_000
"""Rasters are kept up to the pixels of that many windows, or up to the least. The big screen needs about five."""
_ROOM_MADE = 0.05
_SPARE_TIME = 0.01
_WORTH_GIVING_BACK = 1_000_000
_ROUGH = 0.12
_WITH_ALPHA = Surface((1, 1), pygame.SRCALPHA, 32)
"""The format of `convert_alpha`, which itself works only once a window is open."""


def give_back() -> None:
    """Windows and macOS do it unasked for blocks as large as pictures. glibc keeps them for later."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


class Picture(msgspec.Struct, frozen=True):
    """A description of a picture, in layout units. Equal descriptions share one raster."""

    slow: ClassVar[bool] = False
    huge: ClassVar[bool] = False
    any_thread: ClassVar[bool] = False
    """Slow pictures are made on any thread. A quick one may be too, if it uses no font."""

    def render(self, scale: float) -> Surface:
        raise NotImplementedError


class Retouched(Picture, frozen=True):
    """Made quickly from another picture's raster, so only that one needs preparing."""

    original: Picture

    def retouch(self, original: Surface) -> Surface:
        raise NotImplementedError

    def render(self, scale: float) -> Surface:
        return self.retouch(self.original.render(scale))


@cache
def sprite_size(name: str) -> tuple[float, float]:
    _x, _y, width, height = svg_of(name).partition(b'viewBox="')[2].partition(b'"')[0].split()
    return float(width), float(height)


class Sprite(Picture, frozen=True):
    slow = True

    name: str
    width: float
    recoloured: tuple[tuple[str, str], ...] = ()

    def render(self, scale: float) -> Surface:
        width, height = sprite_size(self.name)
        size = (round(self.width * scale), round(self.width * scale * height / width) + 1)
        svg = svg_of(self.name)
        for colour, instead in self.recoloured:
            svg = svg.replace(colour.encode(), instead.encode())
        return pygame.image.load_sized_svg(io.BytesIO(svg), size).convert(_WITH_ALPHA)


class LargeSprite(Sprite, frozen=True):
    """Too slow for a first frame, which shows a rough copy instead."""

    huge = True


class _Raster(msgspec.Struct):
    """`shown` is `source`, or is made from it: a stand-in for another scale, or a retouched copy."""

    source: Surface
    source_scale: float
    shown: Surface
    scale: float
    frame: int = 0

    @property
    def pixels(self) -> int:
        return sum(surface.width * surface.height for surface in {self.source, self.shown})


Sketches = dict[Picture, Future[Surface]]


def sketch(*pictures: Picture) -> Sketches:
    """Start on the rough copies of huge pictures, on a second core. It needs no window."""
    sketcher = ThreadPoolExecutor(1)
    sketches = {picture: sketcher.submit(picture.render, _ROUGH) for picture in pictures}
    sketcher.shutdown(wait=False)
    return sketches


def _first_look(picture: Picture, scale: float, sketches: Sketches, old: _Raster | None = None) -> _Raster:
    if old and picture.slow:
        source, source_scale = old.source, old.source_scale
    elif begun := sketches.pop(picture, None):
        source, source_scale = begun.result(), _ROUGH
    else:
        source_scale = min(scale, _ROUGH) if picture.huge else scale
        source = picture.render(source_scale)
    zoom = scale / source_scale
    resize = pygame.transform.smoothscale_by if zoom > 4 else pygame.transform.scale_by
    return _Raster(source, source_scale, source if zoom == 1 else resize(source, zoom), scale)


def _turn(surface: Surface, zoom: float, angle: float) -> Surface:
    if abs(zoom - 1) > 0.004:
        # Big pictures are only ever resized in a quick flourish, where smoothing costs more than it shows.
        small = surface.width * surface.height * max(1, zoom * zoom) < 40_000
        surface = (pygame.transform.smoothscale_by if small else pygame.transform.scale_by)(surface, zoom)
    if angle:
        small = surface.width * surface.height < 20_000
        surface = pygame.transform.rotozoom(surface, angle, 1) if small else pygame.transform.rotate(surface, angle)
    return surface


class Pictures:
    def __init__(self) -> None:
        self.sketches: Sketches = {}
        self._rasters: dict[Picture, _Raster] = {}
        self._turned: dict[tuple[Surface, float, float], Surface] = {}
        self._turned_before = self._turned.copy()
        self._frame = self._pixels = self._freed = 0
        self._wanted: dict[Picture, float] = {}
        self._ahead: dict[Picture, float] = {}
        self._at_leisure: dict[Picture, float] = {}
        self._drafter: ThreadPoolExecutor | None = None
        self._drafts: dict[Picture, Future[_Raster]] = {}
        self._made: list[tuple[Picture, float, Surface]] = []
        self._making: tuple[Picture, float] | None = None
        self._closed = False
        self._work = threading.Condition()
        self._thread = threading.Thread(target=self._rasterise, daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._work:
            return bool(self._wanted or self._ahead or self._making or self._made or self._at_leisure)

    def get(self, picture: Picture, scale: float) -> Surface:
        """The same surface every time, for as long as its pixels are the same."""
        raster = self._rasters.get(picture)
        if isinstance(picture, Retouched):
            original = self.get(picture.original, scale)
            if raster is None or raster.source is not original:
                raster = self._keep(picture, _Raster(original, scale, picture.retouch(original), scale))
        elif raster is None and self._drafter and (picture.slow or picture.any_thread):
            if picture not in self._drafts:
                self._drafts[picture] = self._drafter.submit(_first_look, picture, scale, self.sketches)
            return Surface((64, 64))
        elif raster is None or raster.scale != scale:
            raster = self._show(picture, _first_look(picture, scale, self.sketches, raster))
        raster.frame = self._frame
        return raster.shown

    def turned(self, surface: Surface, zoom: float, angle: float) -> Surface:
        """Kept from one frame to the next, so that what lies still at an angle counts as unchanged."""
        key = surface, zoom, angle
        if key not in self._turned:
            self._turned[key] = self._turned_before.get(key) or _turn(*key)
        return self._turned[key]

    def prepare(self, pictures: Iterable[Picture], scale: float) -> None:
        """Rasterise ahead of need, so that no frame of an animation waits for it."""
        for picture in pictures:
            raster = self._rasters.get(picture)
            if raster and raster.source_scale == scale:
                raster.frame = self._frame
            elif picture.slow or picture.any_thread:
                self._ask(self._ahead, picture, scale)
            else:  # These may use the fonts, which belong to the main thread.
                self._at_leisure[picture] = scale

    @contextmanager
    def drafting(self) -> Iterator[None]:
        """For a frame that is thrown away: its pictures are made on other threads while its text is made here."""
        with ThreadPoolExecutor(2) as self._drafter:
            yield
        drafts, self._drafts, self._drafter = self._drafts, {}, None
        for picture, draft in drafts.items():
            self._show(picture, draft.result())

    def use_spare_time(self) -> bool:
        """Make a few of the quick pictures that were prepared, or else tidy up. Says whether more are left."""
        until = time.perf_counter() + _SPARE_TIME
        while self._at_leisure and time.perf_counter() < until:
            self.get(*self._at_leisure.popitem())
        if self._freed > _WORTH_GIVING_BACK and not self.busy:
            self._freed = 0
            give_back()
        return bool(self._at_leisure)

    def collect(self) -> bool:
        """Take what the thread has finished, and say whether any of it replaces a stand-in."""
        with self._work:
            made, self._made = self._made, []
        replaces = any(picture in self._rasters for picture, _scale, _surface in made)
        for picture, scale, surface in made:
            self._keep(picture, _Raster(surface, scale, surface, scale))
        return replaces

    def end_frame(self, window: tuple[int, int]) -> None:
        """Beyond what a window of that size may keep, forget retouched copies, then the longest unused pictures."""
        self._turned, self._turned_before = {}, self._turned
        limit = max(LEAST_KEPT, WINDOWS_KEPT * window[0] * window[1])
        if self._pixels > limit:
            in_order = sorted(
                self._rasters.items(), key=lambda item: (not isinstance(item[0], Retouched), item[1].frame)
            )
            for picture, raster in in_order:
                if raster.frame < self._frame and self._pixels > limit * (1 - _ROOM_MADE):
                    self._forget(picture)
        self._frame += 1

    def close(self) -> None:
        with self._work:
            self._closed = True
            self._work.notify()
        self._thread.join()

    def _show(self, picture: Picture, raster: _Raster) -> _Raster:
        if raster.source_scale != raster.scale:
            self._ask(self._wanted, picture, raster.scale)
        return self._keep(picture, raster)

    def _keep(self, picture: Picture, raster: _Raster) -> _Raster:
        self._forget(picture)
        self._rasters[picture], raster.frame = raster, self._frame
        self._pixels += raster.pixels
        return raster

    def _forget(self, picture: Picture) -> None:
        if raster := self._rasters.pop(picture, None):
            self._pixels -= raster.pixels
            self._freed += raster.pixels

    def _ask(self, queue: dict[Picture, float], picture: Picture, scale: float) -> None:
        with self._work:
            if self._making != (picture, scale):
                self._ahead.pop(picture, None)
                (self._wanted if picture in self._wanted else queue)[picture] = scale
                self._work.notify()

    def _rasterise(self) -> None:
        while True:
            with self._work:
                self._work.wait_for(lambda: self._wanted or self._ahead or self._closed)
                if self._closed:
                    return
                queue = self._wanted or self._ahead
                picture = next(iter(queue))
                self._making = picture, scale = picture, queue.pop(picture)
            surface = picture.render(scale)
            with self._work:
                self._made.append((picture, scale, surface))
                self._making = None
