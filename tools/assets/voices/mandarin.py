"""Text as syllables with the tones that are really spoken, and whether a transcript says the same."""

import re
from dataclasses import dataclass, replace

from pypinyin import Style, lazy_pinyin, pinyin

NEUTRAL = 5
# Where everyday speech differs from the dictionary's first reading.
_READINGS = {
    "K": "kei4",
    "要不起": "yao4 bu5 qi3",
    "抢": "qiang3",
    "顺子": "shun4 zi5",
    "打得": "da3 de5",
    "炸得": "zha4 de5",
    "漂亮": "piao4 liang5",
    "耳朵": "er3 duo5",
    "运气": "yun4 qi5",
    "回来": "hui2 lai5",
    "哎哟": "ai1 you5",
    "只剩": "zhi3 sheng4",
    "谁": "shei2",
    "呀": "ya5",
    "啦": "la5",
}
_PIECES = re.compile(f"({'|'.join(_READINGS)})")
_NUMERALS = str.maketrans("0123456789", "零一二三四五六七八九")


@dataclass(frozen=True)
class Syllable:
    character: str
    sound: str
    tone: int


def clauses(text: str) -> list[list[Syllable]]:
    return [_with_sandhi(_read(clause)) for clause in re.findall(r"\w+", text)]


def _read(clause: str) -> list[Syllable]:
    readings: list[str] = []
    for piece in filter(None, _PIECES.split(clause)):
        readings += _READINGS.get(piece, "").split() or lazy_pinyin(piece, Style.TONE3, neutral_tone_with_five=True)
    return [Syllable(char, reading[:-1], int(reading[-1])) for char, reading in zip(clause, readings, strict=True)]


def _with_sandhi(clause: list[Syllable]) -> list[Syllable]:
    spoken = list(clause)
    # From the end, so that three third tones become 3-2-3, as in 我只想.
    for place in reversed(range(len(clause) - 1)):
        this, following = spoken[place], spoken[place + 1].tone
        if this.character in "一不" and this.tone != NEUTRAL:
            spoken[place] = replace(this, tone=2 if following == 4 else 4)
        elif this.tone == following == 3:
            spoken[place] = replace(this, tone=2)
    return spoken


def mistakes(text: str, heard: str) -> tuple[int, int]:
    """How many syllables of the transcript are wrong: ignoring tones, then counting them.

    A character may have any of its readings, so homophones, digits and traditional forms are right.
    """
    said = _read(re.sub(r"\W", "", text))
    characters = re.sub(r"\W", "", heard).upper().replace("10", "十").translate(_NUMERALS)
    options = [_readings(character) for character in characters]
    sounds = [[any(option[:-1] == s.sound for option in each) for each in options] for s in said]
    tones = [
        [
            same and (s.tone == NEUTRAL or s.character in "一不" or f"{s.sound}{s.tone}" in each)
            for same, each in zip(row, options, strict=True)
        ]
        for s, row in zip(said, sounds, strict=True)
    ]
    return _edit_distance(sounds), _edit_distance(tones)


def _readings(character: str) -> set[str]:
    found = pinyin(character, Style.TONE3, heteronym=True, neutral_tone_with_five=True)[0]
    return {*found, *_READINGS.get(character, "").split(), *(["you5"] if "yo1" in found else [])}


def _edit_distance(same: list[list[bool]]) -> int:
    above = list(range(len(same[0]) + 1))
    for row in same:
        costs = [above[0] + 1]
        for place, equal in enumerate(row):
            costs.append(min(above[place] + (not equal), above[place + 1] + 1, costs[-1] + 1))
        above = costs
    return above[-1]
