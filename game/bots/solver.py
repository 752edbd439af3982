"""An exact solver for small open hands: one seat, the hero, must go out first, and the others combine to stop it."""

from math import inf

from game.rules.cards import Cards
from game.rules.combos import Combo, Kind
from game.rules.deal import Deal
from game.rules.errors import N_, Malformed
from game.rules.position import Position
from game.rules.ruleset import RuleSet
from game.rules.tally import Tally, at_least, size, tally_of
from game.rules.tricks import after_turn

_LEAD = 0
_NEVER = 99
# The hands, the seat in turn, the number of the play to beat, and the seat that made it.
_State = tuple[tuple[Tally, ...], int, int, int]
# The hand that a play leaves, and the play's number; a pass has the number of a lead.
_Move = tuple[Tally, int]


class Solver:
    """Remembers what it has proved, so ask one solver about every position of a puzzle. Points play no part.

    After it has examined `work` states, the rest count as the hero's wins. Then only a loss is a proof.
    """

    def __init__(self, rules: RuleSet, hero: int, work: float = inf) -> None:
        self.rules, self.hero, self._work = rules, hero, work
        self._numbers: dict[tuple[Kind, int, int], int] = {}
        self._to_beat: list[Combo | None] = [None]
        self._moves: dict[tuple[Tally, int, bool], list[_Move]] = {}
        # For each state, the most plays known to be too few and the fewest known to be enough.
        self._too_few: dict[_State, int] = {}
        self._enough: dict[_State, int] = {}

    def wins(self, deal: Deal) -> bool:
        """Whether the hero goes out first against every defence."""
        return self._deal_within(deal, _NEVER)

    def wins_from(self, hands: tuple[Tally, ...], turn: int, over: Combo | None, owner: int) -> bool:
        """The same in the middle of a deal without a bid. `owner` made the play that the seat in turn must beat."""
        return self._within((hands, turn, self._number(over) if over else _LEAD, owner), size(hands[self.hero]))

    def winning_plays(self, deal: Deal) -> list[Cards]:
        """The legal plays of the seat in turn, whoever that is, after which the hero still wins."""
        return [cards for cards in deal.view().legal_plays() if self.wins(deal.play(cards))]

    def plays_to_win(self, deal: Deal) -> int | None:
        """How many more plays the hero needs against the longest defence, passes not counted; None if it loses."""
        if not self.wins(deal):
            return None
        return next(plays for plays in range(_NEVER) if self._deal_within(deal, plays))

    def best_play(self, deal: Deal) -> Cards:
        """For the hero, the quickest win. For the others, a refutation, or else the longest resistance.

        Among equals, and for a hero that is lost, it is the play that tidies the hand most without risking 包赔.
        """
        view = deal.view()
        if not view.my_turn:
            raise Malformed(N_("It is not the turn of seat {seat}"), seat=view.seat)
        hand = view.position.hand
        combos = sorted(view.position.legal(), key=lambda combo: (view.risks_liability(combo), _promise(combo, hand)))
        after = {cards: deal.play(cards) for cards in map(view.cards_for, combos)}
        needed = self.plays_to_win(deal)
        if view.seat != self.hero:
            too_few = _NEVER if needed is None else needed - 1
            return next(cards for cards in after if not self._deal_within(after[cards], too_few))
        return next(cards for cards in after if needed is None or self._deal_within(after[cards], needed - bool(cards)))

    def _deal_within(self, deal: Deal, plays: int) -> bool:
        if deal.winner is not None:
            return deal.winner == self.hero and plays >= 0
        board = deal.board
        if board.required is not None or board.bidder is not None:  # The states below know nothing of either.
            moves = ((deal.play(cards), bool(cards)) for cards in deal.view().legal_plays())
            if deal.turn == self.hero:
                return any(self._deal_within(after, plays - played) for after, played in moves)
            return all(self._deal_within(after, plays) for after, _played in moves)
        hands, top = tuple(map(tally_of, deal.hands)), board.to_beat
        over, owner = (self._number(top.combo), top.seat) if top else (_LEAD, deal.turn)
        return self._within((hands, deal.turn, over, owner), min(plays, len(deal.hands[self.hero])))

    def _within(self, state: _State, plays: int) -> bool:
        """Whether the hero can force its way out in that many plays, which is never more than its cards."""
        if plays <= self._too_few.get(state, 0):
            return False
        if plays >= self._enough.get(state, _NEVER) or self._work <= 0:
            return True
        self._work -= 1
        hands, turn, over, owner = state
        following, _, closed_by_a_pass = after_turn(turn, False, owner, len(hands))
        moves = self._moves_of(hands[turn], over, hands[following])
        is_hero = turn == self.hero
        if not moves[0][0]:
            return is_hero
        wins = not is_hero
        before, behind = hands[:turn], hands[turn + 1 :]
        for rest, number in moves:
            if number:
                left = min(plays - 1, size(rest)) if is_hero else plays
                found = self._within(((*before, rest, *behind), following, number, turn), left)
            else:
                found = self._within((hands, following, _LEAD if closed_by_a_pass else over, owner), plays)
            if found is is_hero:
                wins = found
                break
        (self._enough if wins else self._too_few)[state] = plays
        return wins

    def _moves_of(self, hand: Tally, over: int, next_hand: Tally) -> list[_Move]:
        """The likeliest first, so any that goes out."""
        key = (hand, over, self.rules.guard == "forced" and size(next_hand) == 1)
        if (moves := self._moves.get(key)) is None:
            legal = Position(self.rules, hand, self._to_beat[over], key[2]).legal()
            legal.sort(key=lambda combo: _promise(combo, hand))
            moves = self._moves[key] = [(hand - c.tally, self._number(c) if c.tally else _LEAD) for c in legal]
        return moves

    def _number(self, combo: Combo) -> int:
        """Plays that are beaten by the same cards share a number, and so share their states."""
        key = (combo.kind, combo.width, combo.power)
        if key not in self._numbers:
            self._numbers[key] = len(self._to_beat)
            self._to_beat.append(combo)
        return self._numbers[key]


def _promise(combo: Combo, hand: Tally) -> tuple[int, ...]:
    """Least for the play that leaves the fewest ranks, then the fewest cards, then the highest ones."""
    rest = hand - combo.tally
    return at_least(rest, 1).bit_count(), size(rest), -rest
