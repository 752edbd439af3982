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

Found = Iterator[tuple[str, Path]]


def _ours() -> Found:
    yield "paodekuai", ROOT / "LICENSE"
    yield "paodekuai", ROOT / "docs" / "credits.md"
    yield "Noto Sans CJK", ROOT / "sprites" / "fonts" / "OFL.txt"
    for folder in (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)):
        yield from (("Python", path) for path in folder.glob("LICENSE*"))


def _python_packages(modules: Iterable[str]) -> Found:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.split(".")[0], ())}
    for name in names - {"paodekuai"} | {"pyinstaller"}:
        for file in metadata.files(name) or ():
            if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc"):
                yield name, Path(file.locate())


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
    for part, path in (*_ours(), *_python_packages(modules), *_system_libraries(list(map(Path, libraries)))):
        if path.is_file():
            (target / part).mkdir(parents=True, exist_ok=True)
            copy = target / part / path.name
            shutil.copyfile(path, copy.with_name(f"{path.parent.name}-{path.name}") if copy.exists() else copy)
