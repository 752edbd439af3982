"""A stage played without a table."""

import random
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import msgspec

from game.bots import choose, hints
from game.bots.master import Budget, evaluate
from game.career.journey.goals import ME
from game.career.journey.setups import Setup, opponents_play
from game.career.journey.stages import Stage
from game.career.puzzles import open_hands_play
from game.rules import Deal, View, write_cards
from game.rules.cards import Cards
from game.table.mover import HINT_SEED

LINES = Path(__file__).with_name("lines.json")
SLIPS = 0.25

Player = Callable[[View], Cards]
Try = list[Deal]
Line = list[str]
"""For each deal, every seat's plays, with commas between them."""

_remembered = lru_cache(maxsize=20_000)
_opponents_play, _best_defence = _remembered(opponents_play), _remembered(open_hands_play)
_choose, _hints = _remembered(choose), _remembered(hints)


def level(name: str) -> Player:
    """The Master plays just as it hints."""
    return lambda view: _choose(name, view, HINT_SEED)


@_remembered
def network(view: View) -> Cards:
    return next(iter(evaluate(view, Budget(0))))


def slipping(seed: str, share: float = SLIPS) -> Player:
    """`normal`, which on that share of its turns takes one of the first three other hints instead."""
    chance = random.Random(seed)

    def play(view: View) -> Cards:
        usual = _choose("normal", view, HINT_SEED)
        others = [cards for cards in _hints(view) if cards != usual] if chance.random() < share else []
        return chance.choice(others[:3]) if others else usual

    return play


def next_play(stage: Stage, setup: Setup, deal: Deal, player: Player) -> Cards:
    view = deal.view()
    if view.stuck:
        return ()
    if deal.turn == ME:
        return player(view)
    return _best_defence(deal) if stage.kind == "endgame" else _opponents_play(stage, setup.seed, view)


def play(stage: Stage, setup: Setup, player: Player) -> Try:
    deals: Try = []
    for _number in range(stage.deals):
        deal = setup.deal(stage, _winners(deals))
        while deal.winner is None:
            deal = deal.play(next_play(stage, setup, deal, player))
        deals.append(deal)
    return deals


def line_of(setup: Setup, deals: Try) -> Line:
    return [",".join(write_cards(turn.cards) for turn in deal.board.history[len(setup.opening) :]) for deal in deals]


def replayed(stage: Stage, setup: Setup, line: Line) -> Try:
    deals: Try = []
    for plays in line:
        deals.append(setup.deal(stage, _winners(deals)).after(*plays.split(",")))
    return deals


class Proof(msgspec.Struct, frozen=True):
    """What was played on one set of hands: a line for each number of stars, from none to three, and the Master's."""

    by_stars: list[Line]
    master: Line

    @property
    def best(self) -> Line:
        return self.by_stars[-1]


def proofs() -> dict[int, list[Proof]]:
    return msgspec.json.decode(LINES.read_bytes(), type=dict[int, list[Proof]])


def _winners(deals: Sequence[Deal]) -> list[int]:
    return [deal.winner for deal in deals if deal.winner is not None]
