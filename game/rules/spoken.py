"""Cards as people say them, `黑桃2`, `对勾`, `三个K带5`, turned into the letters that they are written with."""

import re
from collections.abc import Iterable

from game.rules.cards import RANKS
from game.rules.errors import N_, Malformed

PASSES = {"-", "−", "–", "—", "——", "P", "PASS", "过", "過", "过牌", "過牌", "不要", "不出", "不跟", "要不起", "管不上"}


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


# 黑 alone is the spade, as in 黑2 and 黑3. 红 alone is left unread: which red ten it is can double a score.
_SUITS = _meanings(
    S="黑桃 葵扇 黑",
    H="红桃 紅桃 红心 紅心",
    C="梅花 草花 黑梅 梅 草",
    D="方块 方塊 方片 方砖 方磚 红方 紅方 阶砖 階磚 方",
)
_RANKS = {
    **dict(zip("二三四五六七八九十", "23456789T", strict=True)),
    **_meanings(J="勾 钩 鉤 丁 丁勾 丁钩", Q="圈 皮蛋", K="凯 凱 老K", A="尖 幺 么"),
    **dict.fromkeys(["老二", "老2", "小二", "小2"], "2"),
}
_COUNTS = {"一": 1, "两": 2, "兩": 2, "二": 2, "三": 3, "四": 4, "1": 1, "2": 2, "3": 3, "4": 4}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


# Compiling these here would slow every start.
_SUIT = _any_of(_SUITS)
_LONE_SUIT = rf"(?<!\S)({_SUIT})[儿兒]?\s+(?=\S)"
_BETWEEN = "[带帶和加+]"
_COUNT = rf"(一?[对對]子?|[俩倆仨]|(?:{_any_of(_COUNTS)})[个個张張])"
_NAME = _any_of([*_SUITS, *_RANKS])
_ONE_CARD = r"[SHCD]?(?:[02-9TJQKA]|10)[SHCD]?"
_DASHED = r"(?<=([2-9TJQKA]))[-~](?=([2-9TJQKA]))"

_KIND = N_("'{word}' names a kind of play; write only its cards")
_RANGE = N_("'{word}' could be two cards or all those between; write every card")
_UNCLEAR = [
    ("[三四34][带帶][一二两兩三]$|^[三四34][带帶]|顺|順|[连連][对對]|飞机|飛機|炸", _KIND),
    ("[带帶][一二两兩三]$", N_("'{word}' could end in a card or in a number of cards; write every card")),
    ("十[一二三]", N_("'{word}' could be one card or two; write J, Q or K, or put a space between")),
    (".[到至].", _RANGE),
]


def join_suits(text: str) -> str:
    """`黑桃 2` is one card."""
    return re.sub(_LONE_SUIT, r"\1", text)


def written(word: str) -> list[str]:
    """The same cards in letters, in pieces whose suits stand either all before their ranks or all after."""
    said = re.sub("[儿兒]", "", word.upper())
    if re.search("王|鬼|JOKER", said):
        raise Malformed(N_("'{word}' is not a card: the game has no jokers"), word=word)
    for pattern, cause in _UNCLEAR:
        if re.search(pattern, said):
            raise Malformed(cause, word=word)
    pieces = []
    for part in re.split(_BETWEEN, said):
        uncounted, *counted = re.split(_COUNT, part)
        # Chinese puts the suit first, so in 33红桃4 it is the four's.
        suit_last = uncounted.endswith(tuple(_SUITS))
        for each in [uncounted] if suit_last else re.sub(_SUIT, r" \g<0>", uncounted).split():
            pieces += [_undashed(_letters(each, word), word)] if each else []
        for count, card in zip(counted[::2], counted[1::2], strict=True):
            if not re.fullmatch(_ONE_CARD, letters := _letters(card, word)):
                raise Malformed(N_("In '{word}', {count} must be followed by just one rank"), word=word, count=count)
            pieces += [letters] * _COUNTS.get(count[0] if count[-1] in "个個张張" else "", 3 if count == "仨" else 2)
    return pieces


def _letters(said: str, word: str) -> str:
    letters = re.sub("1?[0O〇]", "T", re.sub(_NAME, lambda name: _SUITS.get(name[0]) or _RANKS[name[0]], said))
    if re.search("[1一]", letters):
        raise Malformed(N_("'{word}' has a 1 that is no card; write A, 10, J, Q or K"), word=word)
    if re.search("[红紅桃]", letters):
        raise Malformed(N_("'{word}' could be either of two suits; write the suit in full"), word=word)
    return letters


def _undashed(letters: str, word: str) -> str:
    """`3-4-5` is three cards however the dashes are meant, and `3-7` is not."""
    if any(abs(RANKS.index(low) - RANKS.index(high)) > 1 for low, high in re.findall(_DASHED, letters)):
        raise Malformed(_RANGE, word=word)
    return re.sub(_DASHED, "", letters)
