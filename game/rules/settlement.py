"""Who pays whom, line by line."""

from functools import cached_property
from math import prod
from operator import add
from typing import Literal

import msgspec

from game.rules.board import collected
from game.rules.cards import HEART_TEN
from game.rules.combos import Kind
from game.rules.deal import Deal
from game.rules.errors import N_, Malformed
from game.rules.position import Position
from game.rules.specials import Special, specials_in
from game.rules.tally import tally_of

NEAR_SHUTOUT_CARDS = 13


class Multiplier(msgspec.Struct, frozen=True):
    cause: Literal["shutout", "reverse_shutout", "near_shutout", "spring", "heart_ten", "bombs", "bid", "failed_bid"]
    factor: int


class Debt(msgspec.Struct, frozen=True):
    """What a seat with `cards` left owes `to` another, in stakes: `counted` cards, times each multiplier, plus the side
    bets."""

    seat: int
    to: int
    cards: int
    counted: int
    multipliers: tuple[Multiplier, ...]
    side_bets: int

    @property
    def total(self) -> int:
        return self.counted * prod(multiplier.factor for multiplier in self.multipliers) + self.side_bets

    @property
    def shut_out(self) -> bool:
        return any(multiplier.cause in ("shutout", "reverse_shutout", "bid") for multiplier in self.multipliers)


class Settlement(msgspec.Struct, frozen=True, dict=True):
    """`liable` is the seat that pays every debt (包赔). Only `points` is multiplied by the stake.

    Each of a seat's `specials` (名堂) collects `special_value` from every other.
    """

    winner: int
    stake: int
    debts: tuple[Debt, ...]
    liable: int | None
    bomb_cash: tuple[int, ...]
    specials: tuple[tuple[Special, ...], ...]
    special_value: int = 0
    bidder: int | None = None

    @cached_property
    def special_cash(self) -> tuple[int, ...]:
        return collected([self.special_value * len(shown) for shown in self.specials])

    @cached_property
    def spring(self) -> bool:
        return any(multiplier.cause == "spring" for debt in self.debts for multiplier in debt.multipliers)

    @cached_property
    def points(self) -> tuple[int, ...]:
        points = list(map(add, self.bomb_cash, self.special_cash))
        for debt in self.debts:
            points[debt.seat if self.liable is None else self.liable] -= debt.total
            points[debt.to] += debt.total
        return tuple(self.stake * amount for amount in points)


def settle(deal: Deal, stake: int = 1) -> Settlement:
    """The settlement of a finished deal."""
    rules, winner, bidder = deal.rules, deal.winner, deal.bidder
    if winner is None:
        raise Malformed(
            N_("The deal is not finished: nobody is out after play {number}"), number=len(deal.board.history)
        )
    if bidder is None:
        debts = tuple(_debt(deal, seat, winner) for seat in range(rules.players) if seat != winner)
    else:
        debts = tuple(_debt_of_a_bid(deal, seat, bidder) for seat in range(rules.players) if seat != bidder)
    specials = tuple(specials_in(hand) if rules.special_value else () for hand in deal.dealt)
    liable = _liable(deal) if bidder is None else None
    return Settlement(winner, stake, debts, liable, deal.board.bomb_cash, specials, rules.special_value, bidder)


def _debt(deal: Deal, seat: int, winner: int) -> Debt:
    rules, board, left = deal.rules, deal.board, len(deal.hands[seat])
    multipliers = []
    if left == len(deal.dealt[seat]) or 0 < rules.shutout_at <= left:
        multipliers.append(Multiplier("shutout", rules.shutout))
    elif board.plays_to_escape(seat):
        multipliers.append(Multiplier("reverse_shutout", rules.shutout))
    elif rules.near_shutout and left >= NEAR_SHUTOUT_CARDS:
        multipliers.append(Multiplier("near_shutout", 2))
    if rules.spring and all(turn.seat == winner for turn in board.history if turn.cards):
        multipliers.append(Multiplier("spring", 2))
    if rules.heart_ten and HEART_TEN in deal.dealt[seat] + deal.dealt[winner]:
        multipliers.append(Multiplier("heart_ten", 2))
    bombs = min(rules.bomb_cap, sum(turn.combo.kind is Kind.BOMB for turn in board.history))
    if rules.bombs == "double" and bombs:
        multipliers.append(Multiplier("bombs", 2**bombs))
    counted = 0 if left == 1 and rules.last_card_free else left
    return Debt(seat, winner, left, counted, tuple(multipliers), board.side_bets[seat] + board.side_bets[winner])


def _debt_of_a_bid(deal: Deal, seat: int, bidder: int) -> Debt:
    rules, bets, made = deal.rules, deal.board.side_bets, deal.winner == bidder
    payer, payee = (seat, bidder) if made else (bidder, seat)
    multiplier = Multiplier("bid" if made else "failed_bid", rules.shutout)
    return Debt(payer, payee, len(deal.hands[payer]), rules.hand_size, (multiplier,), bets[seat] + bets[bidder])


def _liable(deal: Deal) -> int | None:
    rules, history = deal.rules, deal.board.history
    if rules.guard != "liable" or len(history) < 2 or history[-1].combo.kind is not Kind.SINGLE:
        return None
    guard = history[-2]
    # With no play since the winner's own last turn, the last card was a lead and beat nothing.
    beaten = next((turn for turn in reversed(history[-rules.players : -1]) if turn.cards), None)
    if beaten is None:
        return None
    before = Position(rules, tally_of(deal.hands[guard.seat] + guard.cards), beaten.combo, guarding=True)
    return guard.seat if before.drops_guard(guard.combo) else None
