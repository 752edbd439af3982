"""What each clip says."""

import gettext

from game.text.lan_words import PHRASES
from game.text.language import CATALOGUES

RANKS = dict(zip("3456789TJQKA2", "三四五六七八九十勾圈K尖二", strict=True))
CALLS = {
    "straight": "顺子",
    "pair_chain": "连对",
    "triple_chain": "三顺",
    "triple": "三张",
    "triple_one": "三带一",
    "triple_two": "三带二",
    "plane": "飞机",
    "four_one": "四带一",
    "four_two": "四带二",
    "four_three": "四带三",
    "bomb": "炸弹",
    "cannot": "要不起",
    "pass": "不要",
    "last-card": "我只剩一张牌了",
    "bid": "抢关",
    "no_bid": "不抢",
    "spring": "春天",
    "special": "名堂",
}


def lines() -> dict[str, str]:
    """Each clip's key and its Chinese text."""
    with (CATALOGUES / "zh.mo").open("rb") as file:
        chinese = gettext.GNUTranslations(file)
    return (
        {f"single-{rank}": f"一张{name}" for rank, name in RANKS.items()}
        | {f"pair-{rank}": f"对{name}" for rank, name in RANKS.items()}
        | CALLS
        | {f"say-{key}": chinese.gettext(english) for key, english in PHRASES.items()}
    )
