"""The settlement as one seat can foresee it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.bots.master.moves import Flags
from game.bots.master.playout import Tables
from game.bots.points import debt, spring_for
from game.rules.board import cash_for
from game.rules.cards import HEART_TEN
from game.rules.combos import Combo, Kind
from game.rules.tally import size
from game.rules.view import View

# The network answers in tens of stakes, and counts bomb cash in bombs of four.
UNIT = 10


class Stakes:
    """The network learns without 扎鸟 and side bets, and with no bomb played yet. This puts them back."""

    def __init__(self, view: View) -> None:
        board, rules, me = view.board, view.rules, view.seat
        self._rules, self._seat = rules, me
        self._bombs = sum(turn.combo.kind is Kind.BOMB for turn in board.history)
        rivals = [(me + step) % rules.players for step in range(1, rules.players)]
        self._debts = [debt(rules, board.counts[seat], board.plays_to_escape(seat) > 0) for seat in rivals]
        self._spring = 1 + spring_for(board, me)
        # What each seat holds at the end if it never plays a card, which one that has played cannot.
        played = {turn.seat for turn in board.history if turn.cards}
        self._untouched = [-1 if seat in played else cards for seat, cards in enumerate(board.counts)]
        hearts = _heart_ten_chances(view)
        self._hearts = [1 + hearts[me] + hearts[seat] for seat in rivals]
        self._bets = [board.side_bets[me] + board.side_bets[seat] if board.side_bets else 0 for seat in rivals]

    @property
    def scale(self) -> float:
        """How many points a card is worth by now."""
        return self._doubling(0) * sum(self._hearts) / len(self._hearts)

    def of_running_out(self, plays: Sequence[Combo]) -> float:
        """The points for going out before anyone else plays, with the bombs among these plays on the way."""
        bombs = sum(combo.kind is Kind.BOMB for combo in plays)
        cash = len(self._debts) * sum(cash_for(combo, self._rules) for combo in plays)
        return self._owed(0) * self._spring * self._doubling(bombs) + sum(self._bets) + cash

    def of_the_narrowest_win(self) -> float:
        """Every other seat gets down to one card."""
        return debt(self._rules, 1, shut_out=False) * sum(self._hearts) * self._doubling(0) + sum(self._bets)

    def of_liability(self) -> float:
        """What 包赔 adds to the seat's own debt when the next seat goes out."""
        return self._owed(1) * self._doubling(0) + sum(self._bets[1:])

    def of_answer(self, answer: list[float], combo: Combo) -> float:
        """The points that the network's answer for the play stands for."""
        gain, loss, cash, win = answer
        rivals, win = len(self._debts), min(max(win, 0.0), 1.0)
        cards = (gain - loss) * self._doubling(combo.kind is Kind.BOMB) * sum(self._hearts) / rivals
        return UNIT * cards + self._rules.bomb_value * cash + sum(self._bets) * (win - (1 - win) / rivals)

    def of_endings(self, ended: Tables, risked: Flags) -> NDArray[np.float64]:
        """The points in each playout. `risked` marks those in which the seat's first play risked 包赔."""
        rules, me, seats = self._rules, self._seat, len(ended.counts)
        debts = np.array(
            [[debt(rules, n, shut_out) for n in range(ended.counts.max() + 1)] for shut_out in (False, True)]
        )
        owed = debts[(ended.to_escape > 0).astype(int), ended.counts]
        owed = owed * np.array([self._doubling(bombs) for bombs in range(ended.bombs.max() + 1)])[ended.bombs]
        if rules.spring:
            owed <<= (np.transpose(ended.counts) == self._untouched).sum(axis=1) == seats - 1
        points: NDArray[np.float64] = 1.0 * (seats * ended.cashed[me] - ended.cashed.sum(axis=0))
        for place, (heart, bet) in enumerate(zip(self._hearts, self._bets, strict=True)):
            rival = (me + place + 1) % seats
            pays_for_it = risked & (ended.turns == 2) & (place > 0)
            points += (owed[rival] * heart + bet) * (1 * (ended.counts[me] == 0) - pays_for_it)
            points -= (owed[me] * heart + bet) * (ended.counts[rival] == 0)
        return points

    def _owed(self, skipped: int) -> float:
        return sum([owed * heart for owed, heart in zip(self._debts, self._hearts, strict=True)][skipped:], 0.0)

    def _doubling(self, more_bombs: int) -> int:
        return 1 << min(self._bombs + more_bombs, self._rules.bomb_cap) if self._rules.bombs == "double" else 1


def _heart_ten_chances(view: View) -> list[float]:
    """For each seat, the chance that it was dealt a ♥10 that counts."""
    seats = range(view.rules.players)
    if not view.rules.heart_ten:
        return [0.0 for _ in seats]
    known = [(view.seat, view.hand), *((turn.seat, turn.cards) for turn in view.board.history)]
    for holder, cards in known:
        if HEART_TEN in cards:
            return [float(seat == holder) for seat in seats]
    return [view.board.counts[seat] * (seat != view.seat) / size(view.unseen) for seat in seats]
