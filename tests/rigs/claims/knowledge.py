"""What one seat can prove about the hidden hands, worked out by brute force from the rules alone."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import islice
from statistics import fmean

from game.bots import choose
from game.rules import Combo, Deal, Kind, View
from game.rules.position import Position
from game.rules.tally import Tally, size, subsets, tally_of

Layout = tuple[Tally, ...]
_MOST_UNSEEN, _PLAYOUTS, _MOST_DRAWS = 10, 40, 20_000


class Knowledge:
    def __init__(self, view: View) -> None:
        self._view, self._counts = view, view.board.counts
        # A seat holds only part of the unseen cards, so four of them need not be its bomb.
        self._rules = view.rules.but(split_bombs=True)
        self.rivals = [seat for seat in range(len(self._counts)) if seat != view.seat]
        self.answers, self.runs_out = cache(self._answers), cache(self._goes_on)
        self._wins, self._takes = cache(self._wins_from), cache(self._takes_every_trick)

    def may_hold(self, seat: int, cards: Tally) -> bool:
        passes = self._view.board.unbeaten()[seat]
        fits = size(cards) <= self._counts[seat]
        return fits and all(Position(self._rules, cards + since, over).stuck for over, since in passes)

    def by_unseen(self, combo: Combo, pool: Tally | None = None) -> list[Combo]:
        """Every play from the unseen cards that beats it, whoever holds them."""
        cards = self._view.unseen if pool is None else pool
        return [each for each in Position(self._rules, cards, combo).legal() if each.tally]

    def _answers(self, seat: int, combo: Combo, pool: Tally | None = None, cards: int = 0) -> list[Combo]:
        pool, cards = self._view.unseen if pool is None else pool, cards or self._counts[seat]
        found = self.by_unseen(combo, pool)
        # A whole hand may be short of kickers, be it a triple or a bomb.
        if (cards < combo.size and combo.tally != combo.body) or (self._rules.bomb_kicker == "must" and cards <= 4):
            whole = (Position(self._rules, hand, combo).judge(hand) for hand in subsets(pool, cards))
            found += [each for each in whole if isinstance(each, Combo)]
        return [each for each in found if each.size <= cards and self.may_hold(seat, each.tally)]

    def beatable(self, combo: Combo) -> bool:
        return any(self.answers(seat, combo) for seat in self.rivals)

    @property
    def is_exact(self) -> bool:
        """Whether a play that does not surely win can lose."""
        return size(self._view.unseen) <= _MOST_UNSEEN

    def surely_wins(self, combo: Combo) -> bool:
        view, top = self._view, self._view.board.to_beat
        if self.runs_out(view.position.hand, combo):
            return True
        if not self.is_exact:
            return self._takes(view.position.hand, combo, view.unseen, self._counts)
        trick = (top.combo, top.seat) if top else (None, view.seat)
        return self._wins_after(combo, list(self._layouts(view.unseen, ())), view.seat, *trick)

    def win_rate(self, combo: Combo) -> float:
        """In deals that fit the passes, with `normal` in every seat."""
        view, chance, wins = self._view, random.Random("the checker's own"), []
        seen = {*view.hand, *(card for turn in view.board.history for card in turn.cards)}
        unseen = [card for card in view.rules.cards if card not in seen]
        for _draw in range(_MOST_DRAWS):
            pack = iter(chance.sample(unseen, len(unseen)))
            hands = tuple(view.hand if s == view.seat else tuple(islice(pack, n)) for s, n in enumerate(self._counts))
            if len(wins) < _PLAYOUTS and all(self.may_hold(seat, tally_of(hands[seat])) for seat in self.rivals):
                deal = Deal(view.board, hands, hands).play(view.cards_for(combo))
                while deal.winner is None:
                    deal = deal.play(choose("normal", deal.view()))
                wins.append(deal.winner == view.seat)
        return fmean(wins)

    def _takes_every_trick(self, hand: Tally, combo: Combo, pool: Tally, counts: tuple[int, ...]) -> bool:
        """Each rival may pass, or answer with any cards of the pool. Only an answer's body leaves the pool."""
        if combo.tally in (0, hand):
            return bool(combo.tally)
        seat, endings = self._view.seat, {(combo, pool, counts): None}
        for rival in ((seat + step) % len(counts) for step in range(1, len(counts))):
            for top, cards, held in list(endings):
                for each in {(a.body, a.size): a for a in self.answers(rival, top, cards, held[rival])}.values():
                    if each.size == held[rival] or Position(self._view.rules, hand - combo.tally, each).stuck:
                        return False
                    endings[each, cards - each.body, (*held[:rival], held[rival] - each.size, *held[rival + 1 :])] = (
                        None
                    )

        def goes_on(top: Combo, cards: Tally, held: tuple[int, ...]) -> bool:
            guarding = held[(seat + 1) % len(held)] == 1
            position = Position(self._view.rules, hand - combo.tally, None if top is combo else top, guarding)
            return any(self._takes(position.hand, play, cards, held) for play in position.legal()[::-1])

        return all(goes_on(*each) for each in reversed(endings))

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
