# `pyinstaller build.spec` makes dist/PaoDeKuai/, a folder with a double-click app in it; `python -m tools.bundle` also
# zips it. One-file builds and UPX start slower and trip antivirus programs more often, so neither is used.
import sys
from pathlib import Path

root, work = Path(SPECPATH), Path(workpath)
sys.path.insert(0, str(root))

from game import __version__
from tools.bundle import identity, licences

# The server's libraries and NumPy can use these, and would bring them along wherever the tests' packages are installed.
optional = ["pytest", "_pytest", "trio", "wsproto", "httptools", "uvloop", "watchfiles", "charset_normalizer"]

analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "sprites"), "game/_assets/sprites"),
        (str(root / "sounds"), "game/_assets/sounds"),
        (str(root / "game" / "web"), "game/web"),
        (str(root / "game" / "locale" / "*.mo"), "game/locale"),
        *((str(path), path.parent.relative_to(root).as_posix()) for path in (root / "game").rglob("*.npz")),
        (str(root / "game" / "career" / "journey" / "setups.json"), "game/career/journey"),
    ],
    hiddenimports=[f"game.cli.{path.stem}" for path in (root / "game" / "cli").glob("[a-z]*.py")],
    excludes=["tkinter", "setuptools", "pkg_resources", "yaml", "readline", "psutil", *optional],
)
# pygame's default font is never drawn with, and is under the GPL.
analysis.datas = [each for each in analysis.datas if not each[0].endswith("freesansbold.ttf")]
modules = ["PyInstaller", *(name for name, *_ in analysis.pure)]  # The launcher is PyInstaller's own.
licences.gather(work / "licences", modules, [path for _, path, _ in analysis.binaries])

windows = sys.platform == "win32"
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="PaoDeKuai",
    console=False,
    upx=False,
    icon=identity.write_ico(work / "app.ico") if windows else None,
    version=identity.write_windows_version(work / "version.txt") if windows else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="PaoDeKuai", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="PaoDeKuai.app",
        icon=identity.write_icns(work / "app.icns"),
        bundle_identifier="org.paodekuai.game",
        version=__version__,
        info_plist={
            "CFBundleDisplayName": "跑得快",
            "LSMinimumSystemVersion": "11.0",
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSLocalNetworkUsageDescription": "好友房需要在本地网络里寻找并连接好友的房间。"
            "Friends rooms are found and joined over your local network.",
        },
    )
