"""Cut sprites/fonts/ from Noto Sans CJK: `python -m tools.make_fonts FOLDER`.

FOLDER holds NotoSansCJK-Bold.ttc and NotoSansCJK-Black.ttc (Debian: fonts-noto-cjk and fonts-noto-cjk-extra).
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from game.runtime.assets import SPRITES

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)]))
SIGNS = "♠♥♣♦−–—·…“”‘’‹›"


def characters(codec: str) -> str:
    pairs = (bytes((lead, trail)) for lead in range(0x81, 0xFF) for trail in range(0x40, 0xFF))
    return "".join(pair.decode(codec, "ignore") for pair in pairs) + LATIN + SIGNS


def cut(source: Path, codec: str, target: Path) -> None:
    font = next(font for font in TTCollection(source).fonts if "CJK SC" in font["name"].getDebugName(1))
    cutter = subset.Subsetter(subset.Options(notdef_outline=True, layout_features=["kern"], hinting=False))
    cutter.populate(text=characters(codec))
    cutter.subset(font)
    font.save(target)


def main() -> None:
    folder = Path(sys.argv[1])
    # Players' names need all of GBK; the heavy weight sets only the game's own headings.
    cut(folder / "NotoSansCJK-Bold.ttc", "gbk", SPRITES / "fonts" / "bold.otf")
    cut(folder / "NotoSansCJK-Black.ttc", "gb2312", SPRITES / "fonts" / "black.otf")


if __name__ == "__main__":
    main()
