"""The rest of a deal with every hand imagined, for hundreds of layouts side by side.

Every seat moves in its turn, if only to pass, so all the playouts have the same seat to move.
"""

from typing import NamedTuple

import numpy as np

from game.bots.interruption import stop_if_unwanted
from game.bots.master.bitpack import Words, cards
from game.bots.master.moves import NOTHING, Flags, Options, moves_of
from game.bots.master.observed_play import rival_steps
from game.bots.master.rollout_policy import RolloutPolicy
from game.bots.master.rule_inputs import rule_word
from game.rules.tally import tally_of
from game.rules.tricks import after_turn, next_seat
from game.rules.view import View

# A seat's word holds `Moves.declined`, these two flags, and then a bit for each card in its hand.
_ESCAPED, _LEADING, _CARDS = 1 << 40, 1 << 41, 42
# Work is counted in options shown to the policy. A step costs this much more, however few playouts take it.
_WORK_OF_A_STEP = 150


class Tables(NamedTuple):
    """The last axis has a place for each playout. `turns`, `bombs` and `cashed` count from the view on.

    `cashed` is what a seat's bombs have collected from each of the others.
    """

    hands: Words
    counts: Words
    declined: Words
    to_escape: Words
    cashed: Words
    unplayed: Words
    over: Words
    owner: Words
    bombs: Words
    turns: Words


class Playouts:
    """`live` holds those that go on. `ended` has every playout in the order of the layouts, as it stood at its end."""

    def __init__(self, view: View, layouts: Words) -> None:
        board, top, seats = view.board, view.board.to_beat, range(view.rules.players)
        self._rules, self._rule_word, self.moves = view.rules, rule_word(view.rules), moves_of(view.rules)
        self._seat, self.turn, self.work, self._places = view.seat, board.turn, 0, np.arange(len(layouts))
        declined = [0 for _ in seats]
        for turn, faced in board.faced():
            if faced and not turn.cards:
                declined[turn.seat] |= int(self.moves.declined[self.moves.row_of(faced.combo)])
        to_escape, unplayed = [*map(board.plays_to_escape, seats)], view.unseen + tally_of(view.hand)
        trick = (self.moves.row_of(top.combo), top.seat) if top else (NOTHING, board.turn)
        shared = (board.counts, declined, to_escape, [0 for _ in seats], unplayed, *trick, 0, 0)
        self.live = Tables(
            layouts.T.copy(), *(np.array(each, np.int64)[..., None].repeat(len(layouts), -1) for each in shared)
        )
        self.ended = Tables(*map(np.zeros_like, self.live))

    @property
    def guarding(self) -> Flags:
        """Whether the next seat has one card."""
        guarding: Flags = self.live.counts[next_seat(self.turn, len(self.live.hands))] == 1
        return guarding

    def options(self) -> Options:
        return self.moves.options(self.live.hands[self.turn], self.live.over, self.guarding)

    def play(self, rows: Words, tallies: Words) -> None:
        """The seat in turn makes one play, or passes, in each live playout."""
        live, seat, moves, played = self.live, self.turn, self.moves, tallies > 0
        live.hands[seat] -= tallies
        live.counts[seat] -= cards(tallies)
        live.declined[seat] |= moves.declined[live.over] * ~played
        live.to_escape[seat] -= played
        live.unplayed[:] -= tallies
        live.bombs[:] += moves.is_bomb[rows]
        live.turns[:] += 1
        self.turn, owner, closed = after_turn(seat, played, live.owner, len(live.hands))
        over, out = np.where(played, rows, live.over), live.hands[seat] == 0
        if self._rules.bombs == "cash":
            cashing = np.flatnonzero((closed | out) & moves.is_bomb[over])
            live.cashed[owner[cashing], cashing] += moves.cash[over[cashing]]
        live.over[:], live.owner[:] = np.where(closed, NOTHING, over), owner
        if len(done := np.flatnonzero(out)):
            for kept, field in zip(self.ended, live, strict=True):
                kept[..., self._places[done]] = field[..., done]
            going = np.flatnonzero(~out)
            self.live, self._places = Tables(*(field.take(going, -1) for field in live)), self._places[going]

    def finish(self, own: RolloutPolicy, rivals: RolloutPolicy) -> Tables:
        """`own` chooses for the seat whose view it is."""
        while len(self._places):
            stop_if_unwanted()
            options = self.options()
            sizes = np.bincount(options.hand)
            chosen, choosing, offered = sizes.cumsum() - sizes, sizes > 1, sizes[options.hand] > 1
            if choosing.any():
                plays = self.moves.words_of(options, self.live.hands[self.turn], self.live.over)[offered]
                policy = own if self.turn == self._seat else rivals
                chosen[choosing] += policy.choices(self.table_words()[choosing], plays, sizes[choosing])
                self.work += len(plays)
            self.work += _WORK_OF_A_STEP + len(sizes) // 2
            self.play(options.row[chosen], options.tally[chosen])
        return self.ended

    def table_words(self) -> Words:
        """All that the seat in turn sees beyond its hand: the unseen cards, the rules, and three other seats."""
        live, me, seats = self.live, self.turn, len(self.live.hands)
        escaped, words = _ESCAPED * (live.to_escape <= 0), np.zeros((len(live.over), 5), np.int64)
        words[:, 0], words[:, 1] = live.unplayed - live.hands[me], self._rule_word | escaped[me]
        for place, step in enumerate(rival_steps(seats), 2):
            seat = (me + step) % seats
            flags = escaped[seat] | _LEADING * (live.owner == seat)
            words[:, place] = live.declined[seat] | flags | (1 << live.counts[seat]) - 1 << _CARDS
        return words
