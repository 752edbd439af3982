"""Every picture is rasterised once for each scale. Slow ones are made on a thread, with a stand-in meanwhile."""

import io
import threading
from collections.abc import Iterable
from functools import cache
from typing import ClassVar

import msgspec
import pygame
from pygame import Surface

from game.ui.costumes import svg_of

KEPT_FRAMES = 600
ROOMY = 400


class Picture(msgspec.Struct, frozen=True):
    """A description of a picture, in layout units. Equal descriptions share one raster."""

    slow: ClassVar[bool] = False
    huge: ClassVar[bool] = False

    def render(self, scale: float) -> Surface:
        raise NotImplementedError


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
        return pygame.image.load_sized_svg(io.BytesIO(svg), size).convert_alpha()


class LargeSprite(Sprite, frozen=True):
    """Too slow for a first frame, which shows a rough copy instead."""

    huge = True


class _Raster:
    def __init__(self, source: Surface, scale: float) -> None:
        self.source, self.source_scale = source, scale
        self.shown, self.scale = source, scale
        self.frame = 0


class Pictures:
    def __init__(self) -> None:
        self._rasters: dict[Picture, _Raster] = {}
        self._frame = 0
        self._wanted: dict[Picture, float] = {}
        self._ahead: dict[Picture, float] = {}
        self._made: list[tuple[Picture, float, Surface]] = []
        self._making: tuple[Picture, float] | None = None
        self._closed = False
        self._work = threading.Condition()
        self._thread = threading.Thread(target=self._rasterise, daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._work:
            return bool(self._wanted or self._ahead or self._making or self._made)

    def get(self, picture: Picture, scale: float) -> Surface:
        raster = self._rasters.get(picture)
        if raster is None or (raster.scale != scale and not picture.slow):
            draft = min(scale, 0.12) if picture.huge else scale
            raster = self._rasters[picture] = _Raster(picture.render(draft), draft)
        if raster.scale != scale:
            zoom = scale / raster.source_scale
            resize = pygame.transform.smoothscale_by if zoom > 4 else pygame.transform.scale_by
            raster.shown, raster.scale = resize(raster.source, zoom), scale
            self._ask(self._wanted, picture, scale)
        raster.frame = self._frame
        return raster.shown

    def prepare(self, pictures: Iterable[Picture], scale: float) -> None:
        """Rasterise ahead of need, so that no frame of an animation waits for it."""
        for picture in pictures:
            raster = self._rasters.get(picture)
            if raster is None or raster.source_scale != scale:
                self._ask(self._ahead, picture, scale)

    def collect(self) -> bool:
        """Take what the thread has finished, and say whether there was anything."""
        with self._work:
            made, self._made = self._made, []
        for picture, scale, surface in made:
            self._rasters[picture] = _Raster(surface, scale)
        return bool(made)

    def end_frame(self) -> None:
        """Forget quick pictures, such as old scores, that have not been drawn for a while."""
        self._frame += 1
        if self._frame % KEPT_FRAMES == 0 and len(self._rasters) > ROOMY:
            oldest = self._frame - KEPT_FRAMES
            self._rasters = {p: raster for p, raster in self._rasters.items() if p.slow or raster.frame >= oldest}

    def close(self) -> None:
        with self._work:
            self._closed = True
            self._work.notify()
        self._thread.join()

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
