"""The app's icon and version details, made from the sprite and the package's own version."""

import io
import re
import struct
from pathlib import Path

import pygame

from game import __version__
from game.runtime.assets import SPRITES


def _png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SPRITES / "icons" / "app.svg", (size, size)), file, "png")
    return file.getvalue()


def write_ico(path: Path) -> str:
    pictures = {size: _png(size) for size in (16, 24, 32, 48, 64, 256)}
    header, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, png in pictures.items():
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    path.write_bytes(header + b"".join(pictures.values()))
    return str(path)


def write_icns(path: Path) -> str:
    pictures = {b"ic07": _png(128), b"ic08": _png(256), b"ic09": _png(512)}
    body = b"".join(kind + struct.pack(">I", 8 + len(png)) + png for kind, png in pictures.items())
    path.write_bytes(b"icns" + struct.pack(">I", 8 + len(body)) + body)
    return str(path)


def write_windows_version(path: Path) -> str:
    """In the notation that PyInstaller reads."""
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    details = {
        "FileDescription": "跑得快",
        "ProductName": "跑得快 Pao De Kuai",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": "PaoDeKuai.exe",
        "LegalCopyright": "MIT licence, the Pao De Kuai developers",
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!a})" for name, value in details.items())
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('080404B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [2052, 1200])])])"
    )
    return str(path)
