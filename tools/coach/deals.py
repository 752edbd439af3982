"""Deals for the coach to review, from seat 0."""

import random
from collections.abc import Iterator, Sequence
from itertools import cycle

from game.bots import choose
from game.bots.shutout import Splits
from game.rules import PRESETS, Deal, Record, RuleSet

_WORTH_A_TRY = 0.15


def played_by(level: str, seed: int, presets: Sequence[str]) -> Iterator[Record]:
    """The level in seat 0, at tables of `normal`."""
    for number, preset in enumerate(cycle(presets)):
        deal = Deal.shuffled(PRESETS[preset], random.Random(f"{seed} {level} {number}"))
        while deal.winner is None:
            deal = deal.play(choose("normal" if deal.turn else level, deal.view(), seed=number + 1))
        yield Record(deal)


def with_bids(seed: int, presets: Sequence[str]) -> Iterator[Record]:
    """Seat 0 bids, declines a hand worth a try, or plays against a bidder, in turn. Half its plays are at random."""
    rng = random.Random(seed)
    for number, (part, preset) in enumerate(cycle((part, preset) for preset in presets for part in range(3))):
        deal = _worth_a_try(PRESETS[preset].but(shutout_bid=True), seat := int(part == 2), rng)
        if part != 1:
            deal = deal.bid_by(seat)
        while deal.winner is None:
            careless = deal.turn == 0 and rng.random() < 0.5
            deal = deal.play(
                rng.choice(deal.view().legal_plays()) if careless else choose("normal", deal.view(), number)
            )
        yield Record(deal)


def _worth_a_try(rules: RuleSet, seat: int, rng: random.Random) -> Deal:
    while True:
        deal = Deal.shuffled(rules, rng)
        if Splits(deal.view(seat), 0, 100).best()[0].win >= _WORTH_A_TRY:
            return deal
