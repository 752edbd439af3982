"""What a play is worth in points: the chance of winning, set against what the settlement would pay or charge."""

from math import exp
from operator import mul
from typing import NamedTuple

from game.bots.counting import Count
from game.bots.outlook import Outlook
from game.bots.plan import plan
from game.rules.board import Board, cash_for
from game.rules.cards import HEART_TEN
from game.rules.combos import Combo, Kind
from game.rules.ruleset import RuleSet
from game.rules.settlement import NEAR_SHUTOUT_CARDS
from game.rules.view import View

# How often a hand that loses still gets to cash a bomb that it holds.
CASHED_BY_A_LOSER = 0.7


class Weights(NamedTuple):
    """Three logistic models over an `Outlook`: the chance to win, and the share of `gain` or `loss` that comes true."""

    win: tuple[float, ...]
    gain: tuple[float, ...]
    loss: tuple[float, ...]


class Stakes(NamedTuple):
    """`gain` and `loss` are the settlement if nobody shed another card. `alive` is the chance of a further turn."""

    alive: float
    gain: float
    loss: float
    cash_now: float
    cash_later: float


def too_many(rules: RuleSet, cards: int) -> bool:
    """Whether a loser with that many cards is shut out, whatever it has played."""
    return 0 < rules.shutout_at <= cards


def spring_for(board: Board, seat: int) -> bool:
    """Whether 春天 is still open to the seat."""
    return board.rules.spring and all(turn.seat == seat for turn in board.history if turn.cards)


def debt(rules: RuleSet, cards: int, shut_out: bool) -> int:
    """What a loser owes before bombs, 春天, 扎鸟 and side bets."""
    shut_out = shut_out or too_many(rules, cards)
    near = 2 if rules.near_shutout and cards >= NEAR_SHUTOUT_CARDS else 1
    return (0 if cards == 1 and rules.last_card_free else cards) * (rules.shutout if shut_out else near)


def stakes(view: View, combo: Combo, bombs_kept: float, count: Count) -> Stakes:
    board, rules = view.board, view.rules
    plays = [turn for turn in board.history if turn.cards]
    is_bomb = combo.kind is Kind.BOMB
    factor = 1.0
    if rules.bombs == "double":
        bombs = is_bomb + sum(turn.combo.kind is Kind.BOMB for turn in plays)
        factor = 2 ** min(bombs, rules.bomb_cap)
    if rules.heart_ten and HEART_TEN in view.hand + tuple(c for t in plays if t.seat == view.seat for c in t.cards):
        factor *= 2

    def owed(seat: int, cards: int) -> float:
        playing = seat == view.seat and combo.tally > 0
        return factor * debt(rules, cards, shut_out=board.plays_to_escape(seat) > playing)

    gain = sum([owed(seat, cards) for seat, cards in enumerate(board.counts) if seat != view.seat])
    if rules.bombs == "double":
        # A winner has played all its bombs; a loser need not.
        gain *= 2 ** max(0, min(bombs_kept, rules.bomb_cap - bombs))
    loss = owed(view.seat, len(view.hand) - combo.size)
    if not combo.tally and board.to_beat and spring_for(board, board.to_beat.seat):
        loss *= 2
    cash_now = cash_for(combo, rules) * len(count.rivals) * (1 - count.beaten(combo)) if is_bomb else 0.0
    kept = plan(view.position.hand - combo.tally, rules).groups if bombs_kept else ()
    cash_later = sum([cash_for(group, rules) for group in kept]) * len(count.rivals)
    return Stakes(1 - _lets_out(view, combo, count), gain, loss, cash_now, cash_later)


def chance(outlook: Outlook, row: tuple[float, ...]) -> float:
    return 1 / (1 + exp(-sum(map(mul, outlook, row))))


def expected_points(outlook: Outlook, at_stake: Stakes, weights: Weights) -> float:
    win, gained, lost = [chance(outlook, row) for row in weights]
    if_won = at_stake.gain * gained + at_stake.cash_later
    if_lost = CASHED_BY_A_LOSER * at_stake.cash_later - at_stake.loss * lost
    going_on = win * if_won + (1 - win) * if_lost
    return at_stake.cash_now + at_stake.alive * going_on - (1 - at_stake.alive) * at_stake.loss


def _lets_out(view: View, combo: Combo, count: Count) -> float:
    """The chance that the next seat goes out at once."""
    following, over = count.rivals[0], view.board.to_beat
    if not combo.tally and over is not None:
        if over.seat == view.board.next_seat(view.seat):
            return float(following.cards == 1)
        combo = over.combo
    return count.beaten_by(combo, [following]) if following.cards == combo.size else 0.0
