"""Photographs: `python -m tools.screenshots.window FOLDER [--sizes 1024x576 …] [--lang zh] [--only table …]`."""

import argparse
import os
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path

from tests.rigs.driver import Driver
from tests.rigs.screens.every import SCREENS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["1024x576", "1920x1080", "2560x1080", "3840x2160"])
    parser.add_argument("--lang", nargs="+", choices=("zh", "en"), default=["zh", "en"])
    parser.add_argument("--only", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--large-print", action="store_true")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    for size in args.sizes:
        width, height = map(int, size.split("x"))
        with tempfile.TemporaryDirectory() as home, closing(Driver(Path(home), (width, height))) as driver:
            for language, name in product(args.lang, args.only):
                os.environ["PAODEKUAI_HOME"] = tempfile.mkdtemp(dir=home)
                driver.restart(language)
                driver.shell.change(large_print=args.large_print)
                SCREENS[name](driver)
                driver.photograph(args.folder / f"{name}-{language}-{size}.png")


if __name__ == "__main__":
    main()
