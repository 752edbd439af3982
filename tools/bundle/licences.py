"""Gathers the licences of what a bundle carries, from wherever each part came."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
_LICENCE = re.compile(r"licen[cs]e|copying|gpl", re.IGNORECASE)

_NOTICES = Path(__file__).parent / "notices"
_UNDER_LGPL = ("alsa-lib", "FluidSynth", "libsndfile")
_PYGAME_LIBRARIES = {
    "alsa-lib": "asound",
    "Brotli": "brotlicommon brotlidec",
    "FLAC": "flac",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype",
    "HarfBuzz": "harfbuzz",
    "libjpeg-turbo": "jpeg",
    "libpng": "png16",
    "libsndfile": "sndfile",
    "libtiff": "tiff",
    "libwebp": "webp webpdemux sharpyuv",
    "libxmp": "xmp",
    "mpg123": "mpg123",
    "Ogg-Vorbis": "ogg vorbis vorbisenc vorbisfile",
    "Opus": "opus",
    "opusfile": "opusfile",
    "PortMidi": "portmidi",
    "QOI": "",
    "SDL": "sdl2",
    "SDL_gfx": "",
    "SDL_image": "sdl2_image",
    "SDL_mixer": "sdl2_mixer",
    "SDL_ttf": "sdl2_ttf",
    "sse2neon": "",
    "WavPack": "wavpack",
    "zlib": "z",
}
"""pygame-ce's wheels carry these without their notices. Each has the names of its files, or none if it is built in."""

Found = Iterator[tuple[str, Path]]


def _ours() -> Found:
    yield "paodekuai", ROOT / "LICENSE"
    yield "paodekuai", ROOT / "docs" / "credits.md"
    yield from (("fonts", path) for path in (ROOT / "sprites" / "fonts").glob("*.txt"))
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        yield from (("Python", path) for path in folder.glob("LICENSE*"))


def _python_packages(modules: Iterable[str]) -> Found:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.split(".")[0], ())}
    for name in names - {"paodekuai"}:
        for file in metadata.files(name) or ():
            if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc"):
                yield name, Path(file.locate())


def _inside_pygame(libraries: list[Path]) -> Found:
    known = " ".join(_PYGAME_LIBRARIES.values()).split()
    for library in libraries:
        is_shared = library.suffix in (".dll", ".dylib") or library.parent.name == "pygame_ce.libs"
        name = re.split(r"[-.]", library.name.lower().removeprefix("lib"))[0]
        if is_shared and any(part.startswith("pygame") for part in library.parts[-3:-1]) and name not in known:
            raise LookupError(f"pygame-ce now carries {library.name}: add its licence to {_NOTICES}")
    for part in _PYGAME_LIBRARIES:  # All of them, since on Windows several are built into others.
        yield part, (_NOTICES / f"{'LGPL-2.1' if part in _UNDER_LGPL else part}.txt").resolve(strict=True)


def _system_libraries(libraries: list[Path]) -> Found:
    names = {library.name for library in libraries}
    for listing in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(listing.read_text("utf-8"))
        if names.intersection(Path(file).name for file in package["files"]):
            folder = Path(package["link"]["source"]) / "info" / "licenses"
            yield from ((package["name"], path) for path in folder.rglob("*"))
    if sys.platform == "linux" and shutil.which("dpkg"):
        patterns = [f"*/{library.resolve().name}" for library in libraries if library.parts[1] in ("lib", "usr")]
        owners = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True, check=False).stdout
        for name in {line.split(":")[0] for line in owners.splitlines()}:
            yield name, Path("/usr/share/doc") / name / "copyright"


def gather(target: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    shutil.rmtree(target, ignore_errors=True)
    files = list(map(Path, libraries))
    for part, path in (*_ours(), *_python_packages(modules), *_inside_pygame(files), *_system_libraries(files)):
        if path.is_file():
            (target / part).mkdir(parents=True, exist_ok=True)
            copy = target / part / path.name
            shutil.copyfile(path, copy.with_name(f"{path.parent.name}-{path.name}") if copy.exists() else copy)
