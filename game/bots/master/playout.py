"""The rest of a must-play deal with every hand imagined, stripped down so that hundreds can be played in a turn."""

from game.bots.master.features import rule_inputs
from game.bots.master.layouts import Layout
from game.bots.master.moves import Move, Options, move_of, options
from game.bots.points import debt
from game.rules.tally import Tally, tally_of
from game.rules.tricks import after_turn, next_seat
from game.rules.view import View

# A seat's word holds `Move.declined`, these two flags, and then a bit for each card in its hand.
_STARTED, _LEADING, _CARDS = 1 << 40, 1 << 41, 42


class Playout:
    """Make one from a view, then a `copy` for each layout. `turns`, `bombs` and `cashed` count from the view on."""

    __slots__ = (
        *("bombs", "cashed", "counts", "hands", "known", "over", "owner"),
        *("rule_word", "rules", "shown", "to_escape", "turn", "turns", "unplayed", "winner"),
    )

    def __init__(self, view: View) -> None:
        board, top = view.board, view.board.to_beat
        self.rules, self.rule_word = view.rules, sum(1 << index for index in rule_inputs(view.rules))
        self.known: dict[tuple[Tally, int, bool], Options] = {}
        self.hands: list[Tally] = []
        self.counts, self.unplayed = list(board.counts), view.unseen + tally_of(view.hand)
        self.turn, self.owner = board.turn, top.seat if top else board.turn
        self.over = move_of(top.combo) if top else None
        self.turns, self.bombs, self.winner = 0, 0, -1
        self.cashed: tuple[int, ...] = ()
        self.to_escape = [board.plays_to_escape(seat) for seat in range(len(board.counts))]
        self.shown = [0 if plays else _STARTED for plays in self.to_escape]
        for turn, faced in board.faced():
            self.shown[turn.seat] |= 0 if turn.cards or not faced else move_of(faced.combo).declined

    def copy(self, layout: Layout) -> "Playout":
        copy = Playout.__new__(Playout)
        copy.rules, copy.rule_word, copy.known, copy.unplayed = self.rules, self.rule_word, self.known, self.unplayed
        copy.turn, copy.over, copy.owner, copy.winner = self.turn, self.over, self.owner, self.winner
        copy.turns, copy.bombs, copy.cashed = self.turns, self.bombs, self.cashed
        copy.hands, copy.counts, copy.shown = list(layout), self.counts.copy(), self.shown.copy()
        copy.to_escape = self.to_escape.copy()
        return copy

    def options(self) -> Options:
        hand, over, counts = self.hands[self.turn], self.over, self.counts
        key = (hand, over.word if over else 0, counts[next_seat(self.turn, len(counts))] == 1)
        if (found := self.known.get(key)) is None:
            found = self.known[key] = options(self.rules, hand, over, key[2])
        return found

    def play(self, move: Move) -> None:
        seat, over = self.turn, self.over
        self.turns += 1
        if move.tally:
            self.hands[seat] -= move.tally
            self.counts[seat] -= move.size
            self.unplayed -= move.tally
            self.to_escape[seat] -= 1
            self.shown[seat] |= _STARTED * (self.to_escape[seat] <= 0)
            self.bombs += move.is_bomb
            self.over = over = move
            if not self.counts[seat]:
                self.winner = seat
        elif over:
            self.shown[seat] |= over.declined
        self.turn, self.owner, closed = after_turn(seat, move.size > 0, self.owner, len(self.counts))
        if closed or self.winner >= 0:
            if over and over.is_bomb and self.rules.bombs == "cash":
                self.cashed += (self.owner,)
            self.over = None

    def run_to_a_choice(self) -> Options | None:
        """Makes every forced play. None once the deal is over."""
        while self.winner < 0:
            if len((found := self.options()).moves) > 1:
                return found
            self.play(found.moves[0])
        return None

    def words(self) -> tuple[int, ...]:
        """All that the seat in turn sees beyond its hand: the unseen cards, the rules, and three other seats."""
        me, seats = self.turn, len(self.counts)
        # The next seat, the previous one, then the one across: each keeps its word at any size of table.
        rivals = [0, 0, 0]
        for place, step in enumerate((1, -1, 2)[: seats - 1]):
            seat = (me + step) % seats
            rivals[place] = self.shown[seat] | _LEADING * (seat == self.owner) | (1 << self.counts[seat]) - 1 << _CARDS
        return (self.unplayed - self.hands[me], self.rule_word | self.shown[me] & _STARTED, *rivals)

    def debts(self) -> list[int]:
        return [debt(self.rules, cards, shown < _STARTED) for cards, shown in zip(self.counts, self.shown, strict=True)]
