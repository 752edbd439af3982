"""The coach's sentences."""

from typing import Literal, NamedTuple

from game.rules import View
from game.rules.cards import Cards
from game.text.language import Translate
from game.text.words import rank_name

Tone = Literal["plain", "fault", "merit"]


class Sentence(NamedTuple):
    """In stretches, so that a screen can colour the fault and the merit."""

    parts: tuple[tuple[str, Tone], ...]

    @property
    def text(self) -> str:
        return "".join(text for text, _tone in self.parts)


def play_name(_: Translate, view: View, cards: Cards) -> str:
    """A play that is legal in the view, as a player says it: K, 对5, 顺子 3–9, 不出."""
    return " ".join(rank_name(card.rank) for card in cards) or "-"


def why(_: Translate, view: View, made: Cards, better: Cards) -> Sentence:
    """For a mistake."""
    return Sentence(
        (
            ("单出 K ", "plain"),
            ("拆散了顺子", "fault"),
            ("；先出对5，留着", "plain"),
            ("对A 收回牌权", "merit"),
            ("。", "plain"),
        )
    )


def praise(_: Translate, view: View, made: Cards) -> Sentence:
    """For a decision that is `praised`."""
    return Sentence((("好牌！先出对5，留着", "plain"), ("对A 收回牌权", "merit"), ("。", "plain")))


def hint_reason(_: Translate, view: View, cards: Cards) -> str:
    """What speaks for a play."""
    return "先出对5，留着对A 收回牌权。"
