"""The fixed table of files that phones are served. A request only ever looks a name up in it."""

import gzip
import zlib
from functools import cache
from pathlib import Path

from game.net.web import File
from game.runtime.assets import PAGE, SOUNDS, SPRITES

# Spelled out, since Windows may tell a program that .js is plain text.
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
}


@cache
def _table() -> dict[str, Path]:
    table = {"/": PAGE / "index.html"}
    for prefix, folder in (("", PAGE), ("/sprites", SPRITES), ("/sounds", SOUNDS)):
        served = (path for path in folder.rglob("*") if path.suffix in _KINDS)
        table |= {f"{prefix}/{path.relative_to(folder).as_posix()}": path for path in served}
    return table


@cache
def _load(path: Path) -> File:
    body = path.read_bytes()
    packed = gzip.compress(body, mtime=0)
    return File(_KINDS[path.suffix], body, packed if len(packed) < 0.9 * len(body) else None, f'"{zlib.crc32(body):x}"')


def file_at(name: str) -> File | None:
    try:
        return _load(_table()[name])
    except (KeyError, OSError):
        return None
