"""Random play through the public rules API, against RLCard's Dou Dizhu game logic.

Both sides deal, list every legal set of ranks at each turn, pick one and play it.
"""

import random
import time
from collections.abc import Callable, Iterator

from rlcard.games.doudizhu.game import DoudizhuGame

from game.rules import Deal, rule_set, settle
from tools.bench.figure import Figure

ROUNDS, SECONDS = 5, 1.5


def _ours(chance: random.Random) -> int:
    deal = Deal.shuffled(rule_set(), chance)
    while deal.winner is None:
        view = deal.view()
        deal = deal.play(view.cards_for(chance.choice(view.legal_combos())))
    settle(deal)
    return len(deal.board.history)


def _rlcard(chance: random.Random) -> int:
    game, decisions = DoudizhuGame(), 0
    state, _player = game.init_game()
    while not game.is_over():
        state, _player = game.step(chance.choice(state["actions"]))
        decisions += 1
    return decisions


def _rate(play_deal: Callable[[random.Random], int], chance: random.Random) -> float:
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        decisions += play_deal(chance)
    return decisions / spent


def measure() -> Iterator[Figure]:
    chance = random.Random(0)
    # The first round is dropped: RLCard loads its tables of plays on import, and ours fill as they are used.
    rates = [(_rate(_ours, chance), _rate(_rlcard, chance)) for _ in range(1 + ROUNDS)][1:]
    ours, theirs = (sum(side) / ROUNDS for side in zip(*rates, strict=True))
    detail = f"{ours:,.0f} against {theirs:,.0f} decisions a second"
    yield Figure("random play", ours / theirs, "× RLCard", 5, detail, at_least=True)
