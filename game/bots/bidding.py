"""Whether to bid (抢关): what the bid is worth, set against what the ordinary deal is."""

import random
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots.interruption import stop_if_unwanted
from game.bots.levels import check_level
from game.bots.normal import choose_normal
from game.bots.shutout import Splits
from game.rules import Bidding, Deal, View, settle
from game.rules.combos import Combo


class Effort(NamedTuple):
    """How often the other hands are imagined: for the chance of the bid, and to play the ordinary deal out."""

    layouts: int
    playouts: int


EFFORTS = {"easy": Effort(100, 6), "normal": Effort(400, 16), "master": Effort(2000, 48)}


class Weighed(NamedTuple):
    """`chance` is that the bid succeeds, by the plays of `line`. `points` is what it is worth in stakes, and `ordinary`
    what the deal is worth if nobody bids, with its standard `error` and the chance of winning it. Neither has 名堂.
    """

    chance: float
    line: tuple[Combo, ...]
    points: float
    ordinary: float
    error: float
    ordinary_win: float


def bids(level: str, view: View, seed: int = 0) -> bool:
    """Whether that level says 抢. The same view and seed give the same answer."""
    check_level(level)
    Bidding.check(view.board)
    effort = EFFORTS[level]
    prospect, _line = Splits(view, seed, effort.layouts).best()
    # A hand that is even a little likely to shut everyone out is better than an average one.
    return prospect.points > 0 and prospect.points > _ordinary(view, seed, effort.playouts)[0]


def weigh(view: View, seed: int = 0, effort: Effort = EFFORTS["master"]) -> Weighed:
    """Both sides of the question, for any hand."""
    prospect, line = Splits(view, seed, effort.layouts).best()
    return Weighed(prospect.win, line, prospect.points, *_ordinary(view, seed, effort.playouts))


def _ordinary(view: View, seed: int, playouts: int) -> tuple[float, float, float]:
    """With `normal` in every seat."""
    rules, board, chance, results, wins = view.rules, view.board, random.Random(seed), [], 0
    unseen = [card for card in rules.cards if card not in view.hand]
    for _playout in range(playouts):
        stop_if_unwanted()
        chance.shuffle(unseen)
        pack = iter(unseen)
        hands = [view.hand if s == view.seat else [next(pack) for _ in range(n)] for s, n in enumerate(board.counts)]
        deal = Deal.of(rules, hands, board.first, board.side_bets)
        while deal.winner is None:
            deal = deal.play((seat := deal.view()).cards_for(choose_normal(seat)))
        settlement, wins = settle(deal), wins + (deal.winner == view.seat)
        results.append(settlement.points[view.seat] - settlement.special_cash[view.seat])
    return fmean(results), stdev(results) / playouts**0.5, wins / playouts
