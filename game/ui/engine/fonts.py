"""Which font draws which character: ours, then the emoji, then our rarer characters, then the system's."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.rules.graphemes import graphemes
from game.runtime.assets import SPRITES

if TYPE_CHECKING:
    import pygame.freetype

BOLD, BLACK, RARE, EMOJI = (SPRITES / "fonts" / name for name in ("bold.otf", "black.otf", "rare.otf", "emoji.ttf"))
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x104)])) + "ĐđĒēĚěĨĩĪīŃńŇňŌōŎŏŒœŨũŪūŬŭ"
SIGNS = "♠♥♣♦−–—·…“”‘’‹›"
MISSING = "□"
MEASURED_AT = 96

_OURS = {BOLD, BLACK, RARE, EMOJI}
_WESTERN = re.compile(f"[{re.escape(LATIN + SIGNS)}]+")
_UNSEEN = re.compile("[\u200b-\u200f\ufe00-\ufe0f\U000e0000-\U000e0fff]")
# How the names of families begin, best first. A computer has hundreds of fonts, too many to search within a frame.
_SYSTEM_FAMILIES = (
    *("microsoftyahei", "malgungothic", "segoeui", "simsunext", "mingliuextb", "microsoftjhenghei", "yugothic"),
    *("leelawadee", "nirmala", "microsofthimalaya", "mongolianbaiti", "microsoftyibaiti", "microsofttaile"),
    *("microsoftnewtailue", "myanmartext", "ebrima", "gadugi", "cambriamath"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "stheiti", "songti", "thonburi", "geezapro", "kailasa"),
    *("kohinoor", "arialunicode", "applesymbols", "stixtwomath"),
    *("notosanscjk", "dejavusans", "wenquanyi", "droidsans", "nanumgothic", "hanamin", "notoseriftibetan"),
    *("notosansthai", "notosansarabic", "notosansdevanagari", "notosansmongolian", "notosansyi", "notosansjavanese"),
    *("notosanssymbols", "notosansmath"),
)
# SDL joins and reorders letters only when it is told their script. The keys are how Unicode's names for them begin.
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
    "MONGOLIAN": "Mong",
}
_FROM_THE_RIGHT = ("Arab", "Hebr")


class Run(NamedTuple):
    """A stretch of a line that one font draws."""

    text: str
    file: Path

    @property
    def coloured(self) -> bool:
        return self.file.name.lower() in (EMOJI.name, "seguiemj.ttf")

    @property
    def script(self) -> str:
        return _SCRIPTS.get(unicodedata.name(self.text[:1] or " ", "").partition(" ")[0], "Zzzz")

    def font(self, pixels: int, outline: int = 0, slanted: bool = False) -> pygame.Font:
        """Good until the next call. Measuring and outlines each have a copy of the font, which keeps their glyphs."""
        font = _opened(self.file, pixels == MEASURED_AT, bool(outline))
        wanted = (pixels, outline, slanted and not self.coloured)
        if (font.point_size, font.outline, font.italic) != wanted:  # Setting them empties SDL's cache of glyphs.
            font.point_size, font.outline, font.italic = wanted
        if self.file not in _OURS:
            font.set_script(self.script)
            font.set_direction(pygame.DIRECTION_RTL if self.script in _FROM_THE_RIGHT else pygame.DIRECTION_LTR)
        return font


@cache
def _opened(file: Path, *_use: bool) -> pygame.Font:
    return pygame.Font(file)


def is_cut_to(codec: str, text: str) -> bool:
    """BOLD has the characters of GBK and BLACK those of GB2312, so ordinary text needs no look into any font."""
    rest = _WESTERN.sub("", text)
    return len(rest.encode(codec, "ignore")) == 2 * len(rest) and "≒" not in rest  # Noto has all but that.


@lru_cache(maxsize=2048)
def runs(text: str, heavy: bool) -> tuple[Run, ...]:
    """A heavy line with a name such as 阿喆 is set in the other weight throughout."""
    if heavy and is_cut_to("gb2312", text):
        return (Run(text, BLACK),)
    if is_cut_to("gbk", text):
        return (Run(text, BOLD),)
    letters = [run for letter in graphemes(unicodedata.normalize("NFC", text)) if (run := _set(letter)).text]
    if heavy and all(run.coloured or is_cut_to("gb2312", run.text) for run in letters):
        letters = [run if run.coloured else Run(run.text, BLACK) for run in letters]
    joined: list[Run] = []
    for run in letters:
        # Words that are read from the right must share a run, to come in their order.
        spaced = run.script in _FROM_THE_RIGHT and joined[-1:] == [Run(" ", BOLD)]
        earlier = joined[-2:] if spaced else joined[-1:]
        if earlier and (earlier[0].file, earlier[0].script) == (run.file, run.script):
            joined[-len(earlier) :] = [Run("".join(each.text for each in (*earlier, run)), run.file)]
        else:
            joined.append(run)
    return tuple(joined) or (Run("", BOLD),)


@lru_cache(maxsize=4096)
def _set(letter: str) -> Run:
    """What no font has whole is drawn without its accents, or else as an empty square."""
    if is_cut_to("gbk", letter):
        return Run(letter, BOLD)
    if _has(EMOJI, letter[0]) and (not letter[0].isascii() or "\u20e3" in letter) and not _UNSEEN.match(letter):
        return Run("".join(c for c in letter if _has(EMOJI, c)), EMOJI)
    if (seen := _UNSEEN.sub("", letter)) != letter:
        return _set(seen)
    if unicodedata.category(letter[0]) in ("Cc", "Cf", "Cs", "Zl", "Zp", "Zs"):
        return Run(" ", BOLD)
    if file := next((file for file in _others() if _has(file, letter)), None):
        return Run(letter, file)
    return _set(letter[0]) if len(letter) > 1 else Run(MISSING, BOLD)


def _others() -> Iterator[Path]:
    yield RARE
    yield from system_fonts()


@cache
def system_fonts() -> tuple[Path, ...]:
    with warnings.catch_warnings(action="ignore"):  # A system that cannot list its fonts has none.
        installed = sorted(pygame.font.get_fonts())
    names = (name for family in _SYSTEM_FAMILIES for name in installed if name.startswith(family))
    return tuple(dict.fromkeys(Path(file) for name in names if (file := pygame.font.match_font(name, bold=True))))


def _has(file: Path, text: str) -> bool:
    index = _index(file)
    return index is not None and None not in index.get_metrics(text)


@cache
def _index(file: Path) -> "pygame.freetype.Font | None":
    """`pygame.Font` cannot tell a character that it lacks from one that it has."""
    import pygame.freetype

    pygame.freetype.init()
    try:
        index = pygame.freetype.Font(file, 16, ucs4=True)
    except (OSError, pygame.error):
        return None
    return index if index.scalable else None
