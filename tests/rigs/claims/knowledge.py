"""What one seat can prove about the hidden hands, worked out by brute force from the rules alone."""

from collections.abc import Iterator
from functools import cache

from game.rules import Combo, Kind, View
from game.rules.position import Position
from game.rules.tally import Tally, size, subsets

Layout = tuple[Tally, ...]
_MOST_UNSEEN = 10


class Knowledge:
    def __init__(self, view: View) -> None:
        self._view, self._counts = view, view.board.counts
        # A seat holds only part of the unseen cards, so four of them need not be its bomb.
        self._rules = view.rules.but(split_bombs=True)
        self.rivals = [seat for seat in range(len(self._counts)) if seat != view.seat]
        self.answers, self.runs_out = cache(self._answers), cache(self._goes_on)
        self._wins = cache(self._wins_from)

    def may_hold(self, seat: int, cards: Tally) -> bool:
        passes = self._view.board.unbeaten()[seat]
        fits = size(cards) <= self._counts[seat]
        return fits and all(Position(self._rules, cards + since, over).stuck for over, since in passes)

    def by_unseen(self, combo: Combo) -> list[Combo]:
        """Every play from the unseen cards that beats it, whoever holds them."""
        return [each for each in Position(self._rules, self._view.unseen, combo).legal() if each.tally]

    def _answers(self, seat: int, combo: Combo) -> list[Combo]:
        found, cards = self.by_unseen(combo), self._counts[seat]
        # A whole hand may be short of kickers, be it a triple or a bomb.
        if (cards < combo.size and combo.tally != combo.body) or (self._rules.bomb_kicker == "must" and cards <= 4):
            whole = (Position(self._rules, hand, combo).judge(hand) for hand in subsets(self._view.unseen, cards))
            found += [each for each in whole if isinstance(each, Combo)]
        return [each for each in found if self.may_hold(seat, each.tally)]

    def beatable(self, combo: Combo) -> bool:
        return any(self.answers(seat, combo) for seat in self.rivals)

    def surely_wins(self, combo: Combo) -> bool:
        view, top = self._view, self._view.board.to_beat
        if self.runs_out(view.position.hand, combo):
            return True
        layouts = list(self._layouts(view.unseen, ())) if size(view.unseen) <= _MOST_UNSEEN else []
        trick = (top.combo, top.seat) if top else (None, view.seat)
        return bool(layouts) and self._wins_after(combo, layouts, view.seat, *trick)

    def _goes_on(self, hand: Tally, combo: Combo) -> bool:
        if combo.tally == hand:
            return True
        if combo.kind is Kind.PASS or self.beatable(combo):
            return False
        rest = Position(self._view.rules, hand - combo.tally, guarding=self._view.position.guarding)
        return any(self.runs_out(rest.hand, lead) for lead in rest.legal())

    def _layouts(self, pool: Tally, hands: Layout) -> Iterator[Layout]:
        if (seat := len(hands)) == len(self._counts):
            yield hands
        elif seat == self._view.seat:
            yield from self._layouts(pool, (*hands, self._view.position.hand))
        else:
            for hand in subsets(pool, self._counts[seat]):
                if self.may_hold(seat, hand):
                    yield from self._layouts(pool - hand, (*hands, hand))

    def _wins_after(self, combo: Combo, layouts: list[Layout], seat: int, over: Combo | None, owner: int) -> bool:
        """Against any play by the others, and without seeing which layout it is."""
        if size(layouts[0][seat]) == combo.size:
            return seat == self._view.seat
        left = frozenset((*hands[:seat], hands[seat] - combo.tally, *hands[seat + 1 :]) for hands in layouts)
        over, owner = (combo, seat) if combo.tally else (over, owner)
        seat = (seat + 1) % len(self._counts)
        return self._wins(left, seat, None if seat == owner else over, owner)

    def _wins_from(self, layouts: frozenset[Layout], seat: int, over: Combo | None, owner: int) -> bool:
        choices: dict[Combo, list[Layout]] = {}
        for hands in layouts:
            guarding = size(hands[(seat + 1) % len(hands)]) == 1
            for choice in Position(self._view.rules, hands[seat], over, guarding).legal():
                choices.setdefault(choice, []).append(hands)
        in_order = sorted(choices, key=lambda choice: (choice.size, choice.tally), reverse=True)
        results = (self._wins_after(choice, choices[choice], seat, over, owner) for choice in in_order)
        return any(results) if seat == self._view.seat else all(results)
