"""How well each imagined hand explains what its seat has done: the chance that the policy would have done the same."""

from typing import NamedTuple

import numpy as np

from game.bots.interruption import stop_if_unwanted
from game.bots.master.bitpack import Words
from game.bots.master.layers import Floats
from game.bots.master.moves import Options, moves_of
from game.bots.master.playout import Playouts
from game.bots.master.rollout_policy import RolloutPolicy
from game.rules.board import Board
from game.rules.tally import ONE, tally_of
from game.rules.view import View


class _Style(NamedTuple):
    """A `share` of seats follow the policy's scores this `sharply`, but for some `slips` at random."""

    share: float
    sharply: float
    slips: float


# A seat whose plays make no sense for a Master is read as a looser player, and so is not over-read.
_STYLES = (_Style(0.65, 2.5, 0.02), _Style(0.25, 0.8, 0.1), _Style(0.1, 0.3, 0.3))


class _Past(NamedTuple):
    """A place for each of the rivals' turns. `since` is what the seat has played from that turn on."""

    seat: Words
    since: Words
    row: Words
    tally: Words
    over: Words
    guarding: Words
    words: Words


class Reader:
    def __init__(self, view: View, policy: RolloutPolicy) -> None:
        self._moves, self._policy, self._past = moves_of(view.rules), policy, _past(view)
        self.has_read, self.work = self._past is not None, 0

    def log_chances(self, layouts: Words) -> Floats:
        """For each layout, the log of the chance that the rivals would have played as they did."""
        total = np.zeros(len(layouts))
        if (past := self._past) is None:
            return total
        for seat in np.unique(past.seat):
            stop_if_unwanted()
            hands, places = np.unique(layouts[:, seat], return_inverse=True)
            turns = np.flatnonzero(past.seat == seat)
            by_style = self._by_turn(
                _Past(*(field[np.tile(turns, len(hands))] for field in past)), hands.repeat(len(turns))
            )
            by_style = by_style.reshape(len(_STYLES), len(hands), -1).sum(axis=2)
            total += np.logaddexp.reduce(by_style + np.log([[style.share] for style in _STYLES]))[places]
        return total

    def _by_turn(self, past: _Past, hands: Words) -> Floats:
        """For each style, the log of the chance of each turn's play from the hand."""
        hands = hands + past.since
        listed, each = self._moves.options(hands, past.over, past.guarding > 0), np.arange(len(hands))
        sensible = np.bincount(listed.hand, listed.row == past.row[listed.hand], len(hands)) > 0
        # The play that was made goes first among each hand's options, whatever its kickers.
        others = listed.tally != past.tally[listed.hand]
        joined = [
            np.concatenate([made, rest[others]])
            for made, rest in zip((each, past.row, past.tally), listed, strict=True)
        ]
        options = Options(*np.array(joined)[:, joined[0].argsort(kind="stable")])
        sizes = np.bincount(options.hand)
        scores, choosing = np.zeros(len(options.hand)), (sizes > 1) & sensible
        if choosing.any():
            words, asked = past.words[choosing], choosing[options.hand]
            words[:, 0] -= hands[choosing]
            plays = self._moves.words_of(options, hands, past.over)[asked]
            scores[asked] = self._policy.scores(words, plays, sizes[choosing])
            self.work += len(plays)
        self.work += len(hands) // 4
        starts = sizes.cumsum() - sizes
        scores -= np.maximum.reduceat(scores, starts).repeat(sizes)
        _, sharply, slips = np.array(_STYLES).T[..., None]
        raised = np.exp(sharply * scores)
        chances = sensible * raised[:, starts] / np.add.reduceat(raised, starts, axis=1)
        logs: Floats = np.log((1 - slips) * chances + slips / sizes)
        return logs


def _past(view: View) -> _Past | None:
    """Replays the deal in public, to see each rival's turn as that seat saw it. A forced pass was no choice."""
    board, seats = view.board, range(view.rules.players)
    played = [[card for turn in board.history if turn.seat == seat for card in turn.cards] for seat in seats]
    counts = tuple(cards + len(gone) for cards, gone in zip(board.counts, played, strict=True))
    start = View(Board(view.rules, counts, board.leader), view.seat, (*view.hand, *played[view.seat]))
    # One more card, of any rank, keeps each hand from going out.
    replay, rows = Playouts(start, np.array([[tally_of(gone) + ONE[0] for gone in played]], np.int64)), []
    for turn in board.history:
        live, row = replay.live, replay.moves.row_of(turn.combo)
        if turn.seat != view.seat and (turn.cards or not view.rules.must_play):
            words, since = replay.table_words()[0], live.hands[turn.seat, 0] - ONE[0]
            words[0] = live.unplayed[0]
            rows.append((turn.seat, since, row, turn.combo.tally, live.over[0], replay.guarding[0], words))
        replay.play(np.array([row]), np.array([turn.combo.tally], np.int64))
    return _Past(*(np.array(field, np.int64) for field in zip(*rows, strict=True))) if rows else None
