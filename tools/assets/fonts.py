"""Cut sprites/fonts/ from Noto Sans CJK and Twemoji: `python -m tools.assets.fonts FOLDER`.

FOLDER holds NotoSansCJK-Bold.ttc, NotoSansCJK-Black.ttc and TwemojiMozilla.ttf (Debian: fonts-noto-cjk,
fonts-noto-cjk-extra and firefox-esr).
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from game.ui.engine.fonts import BLACK, BOLD, EMOJI, LATIN, RARE, SIGNS


def characters(codec: str) -> str:
    pairs = (bytes((lead, trail)) for lead in range(0x81, 0xFF) for trail in range(0x40, 0xFF))
    return "".join(pair.decode(codec, "ignore") for pair in pairs) + LATIN + SIGNS


def rare_characters() -> str:
    """Vietnamese and signs, everyday Korean, and the Chinese of names that some systems' own fonts lack."""
    blocks = [range(0x180, 0x300), range(0x1E00, 0x2C00), range(0x3000, 0x3200), range(0x9FA6, 0xA000)]
    korean = [c for c in characters("euc_kr") if "가" <= c <= "힣"]
    others = [chr(code) for block in [*blocks, range(0x20000, 0x32000)] for code in block]
    return "".join({*korean, *others} - set(characters("gbk")))


def cut(source: Path, text: str, target: Path) -> None:
    font = next(font for font in TTCollection(source).fonts if "CJK SC" in font["name"].getDebugName(1))
    cutter = subset.Subsetter(subset.Options(notdef_outline=True, layout_features=["kern"], hinting=False))
    cutter.populate(text=text)
    cutter.subset(font)
    font.save(target)
    renumber(target)


def renumber(file: Path) -> None:
    """FreeType reads each gap in the glyphs' numbers from the disk by itself, and a cut font has thousands of gaps."""
    font = TTFont(file, recalcBBoxes=False, recalcTimestamp=False)
    glyphs = font["CFF "].cff.topDictIndex[0]
    outlines, names = glyphs.CharStrings, [".notdef", *(f"cid{number:05}" for number in range(1, len(glyphs.charset)))]
    outlines.charStrings = {name: place for place, name in enumerate(names)}
    glyphs.charset = names
    font.save(file)


def cut_emoji(source: Path) -> None:
    """Its emoji are layers of outlines. Fonts that hold PNG need a FreeType that was built to read it."""
    font = TTFont(source)
    cutter = subset.Subsetter(subset.Options(layout_features=["*"], hinting=False))
    cutter.populate(unicodes=font.getBestCmap())
    cutter.subset(font)
    font.save(EMOJI)


def main() -> None:
    folder = Path(sys.argv[1])
    # Players' names need all of GBK; the heavy weight sets only the game's own headings.
    cut(folder / "NotoSansCJK-Bold.ttc", characters("gbk"), BOLD)
    cut(folder / "NotoSansCJK-Black.ttc", characters("gb2312"), BLACK)
    cut(folder / "NotoSansCJK-Bold.ttc", rare_characters(), RARE)
    cut_emoji(folder / "TwemojiMozilla.ttf")


if __name__ == "__main__":
    main()
