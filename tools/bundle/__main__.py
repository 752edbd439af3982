"""`python -m tools.bundle`: build the app for this system from build.spec, and zip it into dist/."""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
NAME = "PaoDeKuai"
LARGEST = 150_000_000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist")
    system = platform.system().lower().replace("darwin", "macos")
    dist = parser.parse_args().dist.resolve()
    staged, work = dist / system, ROOT / "build" / system
    shutil.rmtree(staged, ignore_errors=True)
    flags = ["--noconfirm", "--log-level", "WARN", "--distpath", str(staged), "--workpath", str(work)]
    subprocess.run([sys.executable, "-m", "PyInstaller", *flags, str(ROOT / "build.spec")], check=True)

    folder = staged / NAME
    if system == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(staged / f"{NAME}.app", folder)
    # With a BOM and CRLF, every version of Notepad shows it properly.
    (folder / "先看我.txt").write_text((HERE / "read-me.txt").read_text("utf-8"), "utf-8-sig", newline="\r\n")
    shutil.copytree(work / "build" / "licences", folder / "licences")

    size = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    made_for = f"{system}-{platform.machine()}" if system == "macos" else system
    archive = dist / f"{NAME}-{__version__}-{made_for}.zip"
    if system == "macos":  # Python's zip files drop the links that an .app is made of.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", str(folder), str(archive)], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", staged, NAME)
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.0f} MB zipped, {size / 1e6:.0f} MB unpacked")
    return int(size > LARGEST)


if __name__ == "__main__":
    sys.exit(main())
