# `pyinstaller build.spec` makes dist/PaoDeKuai/, a folder with a double-click app in it.
# One-file builds and UPX start slower and trip antivirus programs more often, so neither is used.
from pathlib import Path

root = Path(SPECPATH)
commands = [f"game.cli.{path.stem}" for path in (root / "game" / "cli").glob("[a-z]*.py")]

analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "sprites"), "game/_assets/sprites"),
        (str(root / "sounds"), "game/_assets/sounds"),
        (str(root / "game" / "locale" / "*.mo"), "game/locale"),
        *((str(path), path.parent.relative_to(root).as_posix()) for path in (root / "game").rglob("*.npz")),
        (str(root / "LICENSE"), "."),
    ],
    hiddenimports=commands,
    excludes=["tkinter", "setuptools", "pkg_resources", "yaml"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="PaoDeKuai", console=False, upx=False)
COLLECT(program, analysis.binaries, analysis.datas, name="PaoDeKuai", upx=False)
