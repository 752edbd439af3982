"""Proving a win near the end, over every way that the unseen cards could lie.

Unlike `retakes`, this sees wins that give up a trick. Unlike the open-hand solver, the seat must
make the same play in all the layouts that it cannot yet tell apart, so a proof needs no peeking.
"""

from game.bots.master.layouts import Layout, every_layout
from game.bots.retakes import Turns, resistance
from game.bots.solver import Solver
from game.rules.combos import Combo
from game.rules.position import Position
from game.rules.tally import size
from game.rules.tricks import after_turn, next_seat
from game.rules.view import View

_MOST_UNSEEN = 10
# Hands examined for one turn, quickly and thoroughly. When they run out, what is left counts as unproved.
_WORK, _THOROUGH_WORK = 3000, 100_000


class Endgame:
    def __init__(self, view: View, thorough: bool = False) -> None:
        self._view, self._work = view, _THOROUGH_WORK if thorough else _WORK
        self._with_open_hands = Solver(view.rules, view.seat, 2 * _THOROUGH_WORK) if thorough else None
        self._layouts = frozenset(every_layout(view) if size(view.unseen) <= _MOST_UNSEEN else ())
        self._known: dict[tuple[frozenset[Layout], int, Combo | None, int], Turns | None] = {}
        self._legal: dict[Position, list[Combo]] = {}

    @property
    def exact(self) -> bool:
        """Whether every play that it has failed to prove can really lose."""
        return bool(self._layouts) and self._work >= 0

    def win_by(self, combo: Combo) -> Turns | None:
        """The rest of the deal against the best defence, if the play wins even when all the others combine."""
        seat, top = self._view.seat, self._view.board.to_beat
        over, owner = (top.combo, top.seat) if top else (None, seat)
        return self._after(combo, list(self._layouts), seat, over, owner) if self._layouts else None

    def _after(self, combo: Combo, layouts: list[Layout], seat: int, over: Combo | None, owner: int) -> Turns | None:
        if any(hands[seat] == combo.tally for hands in layouts):
            return ((seat, combo),) if seat == self._view.seat else None
        turn, owner, closed = after_turn(seat, bool(combo.tally), owner, len(layouts[0]))
        over = None if closed else combo if combo.tally else over
        after = frozenset((*hands[:seat], hands[seat] - combo.tally, *hands[seat + 1 :]) for hands in layouts)
        key = (after, turn, over, owner)
        if key not in self._known:
            self._known[key] = self._from(*key)
        return (rest := self._known[key]) and ((seat, combo), *rest)

    def _from(self, layouts: frozenset[Layout], turn: int, over: Combo | None, owner: int) -> Turns | None:
        self._work -= len(layouts)
        if self._work < 0:
            return None
        # A play that loses even with open hands is refuted far sooner that way.
        solver = self._with_open_hands if turn == next_seat(self._view.seat, self._view.rules.players) else None
        if solver and not all(solver.wins_from(hands, turn, over, owner) for hands in layouts):
            return None
        # Whatever a seat does, it tells the others which layouts are still possible.
        possible: dict[Combo, list[Layout]] = {}
        for hands in layouts:
            position = Position(self._view.rules, hands[turn], over, size(hands[next_seat(turn, len(hands))]) == 1)
            if position not in self._legal:
                self._legal[position] = position.legal()
            for combo in self._legal[position]:
                possible.setdefault(combo, []).append(hands)
        longest: Turns = ()
        for combo in sorted(possible, key=lambda combo: (-combo.size, -combo.tally)):
            win = self._after(combo, possible[combo], turn, over, owner)
            if (turn == self._view.seat) == (win is not None):
                return win
            longest = max(longest, win or (), key=resistance)
        return longest or None
