"""Styles of play. Each is a liking for some plays over others, from 0 to 1."""

from collections.abc import Callable
from typing import Literal

from game.bots.counting import Count
from game.rules.cards import ACE, TWO
from game.rules.combos import Combo, Kind
from game.rules.tally import highest
from game.rules.view import View

Style = Literal["races", "hoards", "bombs", "blocks", "safe", "pairs", "reads"]

_LONG_PLAY = 8


def _races(combo: Combo, _view: View, _count: Count) -> float:
    return min(combo.size / _LONG_PLAY, 1.0)


def _hoards(combo: Combo, _view: View, _count: Count) -> float:
    return not spends_a_trump(combo)


def _bombs(combo: Combo, view: View, _count: Count) -> float:
    return combo.kind is Kind.BOMB or (view.position.over is not None and spends_a_trump(combo)) / 2


def _blocks(combo: Combo, view: View, _count: Count) -> float:
    answers = view.position.over is not None and combo.kind not in (Kind.BOMB, Kind.PASS)
    return (combo.top + 1) / (TWO + 1) if answers else 0.0


def _safe(combo: Combo, view: View, count: Count) -> float:
    return 1 - count.beaten(combo) if view.position.over is None and combo.kind is not Kind.BOMB else 0.0


def _pairs(combo: Combo, _view: View, _count: Count) -> float:
    return combo.kind in (Kind.PAIR, Kind.PAIR_CHAIN)


def spends_a_trump(combo: Combo) -> bool:
    """Whether the play is a bomb, or holds an A or a 2."""
    return combo.kind is Kind.BOMB or highest(combo.tally) >= ACE


LIKINGS: dict[Style, Callable[[Combo, View, Count], float]] = {
    "races": _races,
    "hoards": _hoards,
    "bombs": _bombs,
    "blocks": _blocks,
    "safe": _safe,
    "pairs": _pairs,
}
"""Whoever `reads` the other hands has no liking but for the best play."""
