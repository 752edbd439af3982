"""The fixed table of files that phones are served. A request only ever looks a name up in it, or in the shop's lists.

A browser asks about the page's own files on every visit. It keeps pictures and sounds without asking, so that the last
screen still has them when the host has gone; the page therefore names them under an edition, a hash of them all.
"""

import gzip
import re
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.career.victories import SECONDS, STILL, VICTORIES, flights_of
from game.runtime.assets import PAGE, SOUNDS, SPRITES
from game.runtime.costumes import COSTUMES, known_sprite, svg_of

# Spelled out, since Windows may tell a program that .js is plain text.
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".png": "image/png",
    ".mp3": "audio/mpeg",
}
_ART_IN_THE_PAGE = re.compile(rb"(?:(?<=[\"`])|(?<=\"\.\./))(?=(?:sprites|sounds)/)")
_UNDER_AN_EDITION = re.compile(r"/([0-9a-f]{8})(/(?:sprites|sounds)/.*)")
_DRESSED = re.compile(r"/sprites/mascots/([a-z]+(?:\.[a-z_]+){1,2}-[a-z]+)\.svg")
_VICTORY = re.compile(r"/sprites/victories/([a-z]+)\.json")
_DRESSED_KEPT = 400
"""Of the thousands of ways to dress a mascot."""


class File(NamedTuple):
    """`packed` is the same gzipped, if that is smaller. A `lasting` one goes by a name that changes with it."""

    kind: str
    body: bytes
    packed: bytes | None
    tag: str
    lasting: bool = False


@cache
def _table() -> dict[str, Path]:
    table = {"/": PAGE / "index.html"}
    for prefix, folder in (("", PAGE), ("/sprites", SPRITES), ("/sounds", SOUNDS)):
        served = (path for path in folder.rglob("*") if path.suffix in _KINDS)
        table |= {f"{prefix}/{path.relative_to(folder).as_posix()}": path for path in served}
    # A character's sprites have no files: they are made from its mascot's.
    for character, costume in COSTUMES.items():
        for path in (SPRITES / "mascots").glob(f"{costume.mascot}-*.svg"):
            name = path.name.replace(costume.mascot, character, 1)
            table[f"/sprites/mascots/{name}"] = path.with_name(name)
    return table


@cache
def _edition() -> str:
    checksum = 0
    for name, path in sorted(_table().items()):
        if not path.is_relative_to(PAGE):
            with suppress(OSError):  # That file cannot be served either.
                checksum = zlib.crc32(name.encode() + path.read_bytes(), checksum)
    return f"{checksum:08x}"


@cache
def _load(path: Path) -> File:
    body = svg_of(f"mascots/{path.stem}") if path.parent == SPRITES / "mascots" else path.read_bytes()
    if path.is_relative_to(PAGE):
        body = _ART_IN_THE_PAGE.sub(f"{_edition()}/".encode(), body)
    return _file(path.suffix, body)


@lru_cache(maxsize=_DRESSED_KEPT)
def _dressed(sprite: str) -> File:
    return _file(".svg", svg_of(f"mascots/{sprite}"))


@cache
def _victory(key: str) -> File:
    return _file(".json", msgspec.json.encode({"seconds": SECONDS, "still": STILL, "flights": flights_of(key)}))


def _file(suffix: str, body: bytes) -> File:
    packed = gzip.compress(body, mtime=0)
    return File(_KINDS[suffix], body, packed if len(packed) < 0.9 * len(body) else None, f'"{zlib.crc32(body):x}"')


def file_at(name: str) -> File | None:
    """A page that was opened before an update still gets its pictures, but may not keep them."""
    edition, name = found.groups() if (found := _UNDER_AN_EDITION.fullmatch(name)) else ("", name)
    if (found := _VICTORY.fullmatch(name)) and found[1] in VICTORIES:
        return _victory(found[1])
    try:
        if (found := _DRESSED.fullmatch(name)) and (sprite := known_sprite(found[1])):
            return _dressed(sprite)._replace(lasting=edition == _edition())
        return _load(_table()[name])._replace(lasting=edition == _edition())
    except (KeyError, OSError):
        return None
