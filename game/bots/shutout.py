"""Playing a bid deal (抢关). The other hands never change in one, so the bidder only needs a way to split its hand of
which no play but the last can be beaten."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, pairwise
from operator import and_, or_
from typing import NamedTuple

from game.rules.board import cash_for
from game.rules.cards import ACE, RANKS, TWO
from game.rules.combos import FOURS, PASS, Combo, Kind, bombs_in, low_straights_in, triple_bodies
from game.rules.position import Position, read_play
from game.rules.ruleset import RuleSet
from game.rules.tally import EACH, ONE, Tally, at_least, contains, count, ranks_in, ranks_of, size, subsets, tally_of
from game.rules.view import View

LAYOUTS = 400
_MORE_AFTER_A_PLAY = 4
"""Each play that has stood rules some layouts out."""


class Prospect(NamedTuple):
    """The stakes to expect from the rest of the deal, and the chance to win it."""

    points: float
    win: float


class Dangers:
    """The other hands, imagined many times. A set of those layouts is an int with a bit for each."""

    def __init__(self, rules: RuleSet, layouts: Iterable[Sequence[Sequence[int]]], made: Iterable[Combo]) -> None:
        """A layout has each other hand's ranks. The bidder has `made` those plays."""
        self._rules, self._safe, self._all = rules, dict[tuple[Kind, int, int], int](), 0
        self._holds = [[[0] * len(RANKS) for _copies in range(5)] for _seat in range(rules.players - 1)]
        for number, layout in enumerate(layouts):
            self._all |= (bit := 1 << number)
            for holds, hand in zip(self._holds, layout, strict=True):
                copies = [0] * len(RANKS)
                for rank in hand:
                    copies[rank] += 1
                    holds[copies[rank]][rank] |= bit
        # Whoever could have beaten an earlier play would have.
        self.possible = reduce(and_, map(self.safe, made), self._all) or self._all

    @classmethod
    def imagined(cls, view: View, seed: int, layouts: int) -> "Dangers":
        chance, unseen = random.Random(seed), list(ranks_of(view.unseen))
        ends = list(accumulate((cards for seat, cards in enumerate(view.board.counts) if seat != view.seat), initial=0))
        made = [turn.combo for turn in view.board.history if turn.cards]

        def layout() -> list[list[int]]:
            chance.shuffle(unseen)
            return [unseen[start:end] for start, end in pairwise(ends)]

        return cls(view.rules, (layout() for _layout in range(layouts * (_MORE_AFTER_A_PLAY if made else 1))), made)

    def safe(self, combo: Combo) -> int:
        """The layouts in which nobody can beat it. A whole hand is taken to have any kickers that it needs."""
        if (key := (combo.kind, combo.width, combo.power)) not in self._safe:
            answers = [*self._answers(combo)]
            held = (reduce(and_, (holds[n][rank] for rank in ranks)) for holds in self._holds for n, ranks in answers)
            self._safe[key] = self._all & ~reduce(or_, held, 0)
        return self._safe[key]

    def _answers(self, combo: Combo) -> Iterator[tuple[int, tuple[int, ...]]]:
        """Each body that beats it, as copies of each of some ranks."""
        rules, width, is_bomb = self._rules, combo.width, combo.kind is Kind.BOMB
        for rank in range(len(RANKS)):
            if not is_bomb or rank > combo.power:
                yield 3 if rules.ace_bomb and rank == ACE else 4, (rank,)
            if rules.triple_bomb and (not is_bomb or rank - len(RANKS) > combo.power):
                yield 3, (rank,)
        if not is_bomb and combo.kind not in FOURS:
            copies, tops = count(combo.body, combo.top), range(combo.top + 1, (rules.top_of_runs, TWO)[width == 1] + 1)
            yield from ((copies, tuple(range(top - width + 1, top + 1))) for top in tops if top + 1 >= width)
            if combo.kind is Kind.STRAIGHT and rules.low_straights:
                low = low_straights_in(EACH, width)
                yield from ((1, ranks_in(run)) for run, top in low if top > combo.top and run.bit_count() == width)


class Splits:
    """The ways to play out the hand of a bidder, or of a seat that thinks of bidding."""

    def __init__(self, view: View, seed: int, layouts: int = LAYOUTS) -> None:
        rules, self._hand = view.rules, tally_of(view.hand)
        self._rules, self._dangers = rules, Dangers.imagined(view, seed, layouts)
        self._possible = self._dangers.possible
        self._pot = pot_of(view, view.seat)
        self._by_lowest = defaultdict[int, list[tuple[Combo, int]]](list)
        # A play that may go before the last has its safe layouts, and one that may only go last has -1.
        plays = {combo: self._dangers.safe(combo) for combo in _plays_in(self._hand, rules, last=False)}
        lasts = dict.fromkeys(_plays_in(self._hand, rules, last=True), -1)
        for combo, safe in [*sorted(plays.items(), key=lambda each: -each[1].bit_count()), *lasts.items()]:
            if safe & self._possible:
                self._by_lowest[(combo.tally & -combo.tally).bit_length() - 1 >> 2].append((combo, safe))

    def best(self) -> tuple[Prospect, tuple[Combo, ...]]:
        """With its plays in order: bombs, whose cash stays if the bid then fails, the safest, and the last. There are
        none if every way fails."""
        return self._search(self._hand, self._possible, 0)

    def after(self, combo: Combo) -> Prospect:
        cash = cash_for(combo, self._rules) * (self._rules.players - 1)
        if combo.tally == self._hand:
            return Prospect(self._pot + cash, 1.0)
        safe = self._possible & self._dangers.safe(combo)
        return self._search(self._hand - combo.tally, safe, cash)[0]

    def _search(self, hand: Tally, safe: int, cash: int) -> tuple[Prospect, tuple[Combo, ...]]:
        rules, others, total = self._rules, self._rules.players - 1, self._possible.bit_count()
        most, seen = 0, dict[tuple[Tally, bool], int]()
        found: tuple[int, tuple[Combo, ...]] = (0, ())
        richest = cash + others * rules.bomb_value * (rules.bombs == "cash") * size(at_least(bombs_in(hand, rules), 1))

        def go_on(rest: Tally, safe: int, cash: int, early: tuple[Combo, ...], last: tuple[Combo, ...]) -> None:
            nonlocal most, found
            wins = safe.bit_count()
            if wins * (2 * self._pot + richest) <= most or seen.get((rest, not last), 0) >= wins * (
                2 * self._pot + cash
            ):
                return
            seen[rest, not last] = worth = wins * (2 * self._pot + cash)
            if not rest:
                if worth > most and last:
                    most, found = worth, (wins, (*sorted(early, key=self._turn_of), *last))
                return
            for combo, its_safe in self._by_lowest[(rest & -rest).bit_length() - 1 >> 2]:
                if contains(rest, combo.tally) and not (last and its_safe == -1):
                    plays = (early, (combo,)) if its_safe == -1 else ((*early, combo), last)
                    go_on(rest - combo.tally, safe & its_safe, cash + others * cash_for(combo, rules), *plays)

        go_on(hand, safe, cash, (), ())
        return Prospect(most / total - self._pot, found[0] / total), found[1]

    def _turn_of(self, combo: Combo) -> tuple[int, int]:
        return -cash_for(combo, self._rules), -(self._possible & self._dangers.safe(combo)).bit_count()


def _plays_in(hand: Tally, rules: RuleSet, last: bool) -> Iterator[Combo]:
    """Each part of the hand that could lead, as its last cards or before them."""
    parts = dict.fromkeys(combo.tally for combo in Position(rules, hand).legal())
    parts |= dict.fromkeys(bombs_in(hand, rules) & 15 * one for one in ONE)
    for mask in triple_bodies(hand, rules) if last and rules.carry.short else ():
        few = (each for cards in range(2 * mask.bit_count()) for each in subsets(hand - 3 * mask, cards))
        parts |= dict.fromkeys(3 * mask + kickers for kickers in few)
    read = (read_play(part, None, rules, last) for part in parts if part and (last or part != hand))
    return (combo for combo in read if isinstance(combo, Combo))


def pot_of(view: View, bidder: int) -> int:
    """What the bidder wins or loses, or what the viewer does against it."""
    rules, bets = view.rules, view.board.side_bets or (0,) * view.rules.players
    others = [seat for seat in range(rules.players) if seat != bidder and view.seat in (seat, bidder)]
    return sum(rules.hand_size * rules.shutout + bets[seat] + bets[bidder] for seat in others)


def prospects(view: View, seed: int) -> dict[Combo, Prospect]:
    """For every legal play of a bid deal, best first. A pass counts as lost, since no later chance is sure to come."""
    legal, bidder, first = view.legal_combos(), view.board.bidder, choose_in_a_bid_deal(view, seed)
    assert bidder is not None
    if view.seat == bidder:
        splits = _splits(view, seed)
        worth = {combo: splits.after(combo) for combo in legal}
    else:
        pot, others = pot_of(view, bidder), view.rules.players - 1
        won = {combo: Prospect(pot + others * cash_for(combo, view.rules), 1.0) for combo in legal if combo.tally}
        worth = won | dict.fromkeys([PASS] * (PASS in legal), Prospect(-pot, 0.0))
    most = max(worth.values())
    return {first: most} | dict(sorted(((c, w) for c, w in worth.items() if c != first), key=lambda each: -each[1][0]))


def choose_in_a_bid_deal(view: View, seed: int = 0) -> Combo:
    """Against the bidder, any play wins."""
    legal = view.legal_combos()
    if view.seat != view.board.bidder:
        return max(legal, key=lambda combo: (combo.tally > 0, cash_for(combo, view.rules)))
    planned = {combo.tally: combo for combo in legal}
    line = (planned[combo.tally] for combo in _splits(view, seed).best()[1] if combo.tally in planned)
    return next(line, None) or max(legal, key=lambda combo: (cash_for(combo, view.rules), combo.size, combo.power))


@lru_cache(maxsize=4)
def _splits(view: View, seed: int) -> Splits:
    return Splits(view, seed)
