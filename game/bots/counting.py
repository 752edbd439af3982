"""Card counting (记牌): how likely a play is to be beaten, from the unseen cards and from who has passed on what."""

from functools import cache
from math import comb

from game.rules.cards import ACE, TWO
from game.rules.combos import FOURS, Combo, Kind, bomb_of, bombs_in, low_straights_in
from game.rules.ruleset import RuleSet
from game.rules.tally import EACH, ONE, Tally, at_least, count, highest, ranks_and_runs, ranks_in, size
from game.rules.view import View

_RANKS = range(TWO + 1)
Shape = tuple[Kind, int]
_NEVER = (0.0,) * 5
_NO_BOMB = -len(_RANKS) - 1


class Rival:
    """Another seat. `holds[rank][copies]` is the chance that it has at least that many of the rank, and `bombs` has
    the chance of each bomb by its `power`."""

    def __init__(self, cards: int, holds: list[tuple[float, ...]], passed: dict[Shape, int], rules: RuleSet) -> None:
        self.cards, self.holds, self.passed = cards, holds, passed
        # A seat that must play and has passed holds no bomb above what it passed on.
        limit = min((power if kind is Kind.BOMB else _NO_BOMB for (kind, _), power in passed.items()), default=TWO)
        chances = [(rank, holds[rank][3 if rules.ace_bomb and rank == ACE else 4]) for rank in _RANKS]
        if rules.triple_bomb:
            chances += [(rank - len(_RANKS), holds[rank][3] - holds[rank][4]) for rank in _RANKS]
        self.bombs = [(power, chance) for power, chance in chances if chance and power <= limit]

    def may_hold(self, combo: Combo) -> bool:
        """Whether its passes allow it the body of that play."""
        if combo.kind is Kind.BOMB:
            return any(power % len(_RANKS) == combo.top for power, _chance in self.bombs)
        copies = count(combo.body, combo.top)
        allowed = combo.top <= self.passed.get((combo.kind, combo.width), TWO)
        return allowed and all(self.holds[rank][copies] for rank in ranks_in(at_least(combo.body, 1)))


class Count:
    """One seat's estimate of the other hands. A chance of exactly zero is a certainty."""

    def __init__(self, view: View) -> None:
        self.rules, self.unseen = view.rules, view.unseen
        self.rivals = self._rivals(view)
        self._known: dict[tuple[Kind, int, int], float] = {}
        self._total = max(size(self.unseen), 1)

    def beaten(self, combo: Combo) -> float:
        """The chance that some other seat is able to beat the play."""
        key = (combo.kind, combo.width, combo.power)
        if (known := self._known.get(key)) is None:
            known = self._known[key] = self.beaten_by(combo, self.rivals)
        return known

    def beaten_by(self, combo: Combo, rivals: list[Rival]) -> float:
        by_top = [0.0] * len(_RANKS)
        is_bomb = combo.kind is Kind.BOMB
        safe = 1.0
        for rival in rivals:
            for power, chance in rival.bombs:
                if not is_bomb or power > combo.power:
                    safe *= 1 - chance
            if not is_bomb and combo.kind not in FOURS:
                self._add_answers(combo, rival, by_top)
        for chance in by_top:
            if chance:
                safe *= max(0.0, 1 - chance)
        return 1 - safe

    def share_above(self, rank: int) -> float:
        """The share of the unseen cards that outrank this one."""
        return size(self.unseen >> 4 * (rank + 1)) / self._total

    def _rivals(self, view: View) -> list[Rival]:
        """The other seats, in playing order from the next."""
        counts, passes = view.board.counts, lowest_passes(view)
        seats = [(view.seat + step) % len(counts) for step in range(1, len(counts))]
        ceilings = {seat: passes[seat].get((Kind.SINGLE, 1), TWO) for seat in seats}
        copies = [count(self.unseen, rank) for rank in _RANKS]
        unclaimed = [1.0] * len(_RANKS)
        found = {}
        # The seat known to hold only low cards takes its share of them first, which leaves the high ones to the rest.
        for seat in sorted(seats, key=ceilings.__getitem__):
            cards, ranks = counts[seat], range(ceilings[seat] + 1)
            pool = max(sum([copies[rank] * unclaimed[rank] for rank in ranks]), cards, 1)
            holds: list[tuple[float, ...]] = [_NEVER] * len(_RANKS)
            for rank in ranks:
                if copies[rank]:
                    holds[rank] = _at_least(copies[rank], cards, round(pool / max(unclaimed[rank], 0.05)))
                unclaimed[rank] *= 1 - cards / pool
            found[seat] = Rival(cards, holds, passes[seat], view.rules)
        return [found[seat] for seat in seats]

    def _add_answers(self, combo: Combo, rival: Rival, by_top: list[float]) -> None:
        """Seats compete for the same cards, so their chances of one answer add up rather than compound."""
        width, holds = combo.width, rival.holds
        if rival.cards < size(combo.body if self.rules.allows_short(width, following=True) else combo.tally):
            return
        copies = count(combo.body, combo.top)
        limit = rival.passed.get((combo.kind, width), TWO)
        if width == 1:
            for top in range(combo.top + 1, limit + 1):
                by_top[top] += holds[top][copies]
            return
        for top in range(combo.top + 1, min(limit, self.rules.top_of_runs) + 1):
            chance = 1.0
            for rank in range(top - width + 1, top + 1) if top + 1 >= width else low_straight(width, top):
                chance *= holds[rank][copies]
            by_top[top] += chance


def bombs_among(cards: Tally, rules: RuleSet) -> list[Combo]:
    """Each bomb that some of the cards make, bare, from the lowest."""
    bombs = bombs_in(cards, rules)
    bodies = [bombs & 15 * ONE[rank] for rank in ranks_in(at_least(bombs, 1))]
    bodies += [3 * ONE[rank] for rank in ranks_in(at_least(cards, 4)) if rules.triple_bomb]
    return sorted((bomb_of(body, rules) for body in bodies), key=lambda bomb: bomb.power)


def above(combo: Combo, cards: Tally, rules: RuleSet) -> list[Combo]:
    """Each higher play of its kind that some of the cards make, without kickers, from the lowest."""
    if combo.kind is Kind.BOMB:
        return [bomb for bomb in bombs_among(cards, rules) if bomb.power > combo.power]
    mask = at_least(cards, copies := count(combo.body, combo.top))
    runs = [(run, highest(run)) for run in ranks_and_runs(mask, 2, rules.top_of_runs)]
    if combo.kind is Kind.STRAIGHT and rules.low_straights:
        runs += low_straights_in(mask, rules.shortest_straight)
    higher = sorted((top, copies * run) for run, top in runs if run.bit_count() == combo.width and top > combo.top)
    return [Combo(combo.kind, combo.width, top, body, body) for top, body in higher]


@cache
def low_straight(width: int, top: int) -> tuple[int, ...]:
    return next(
        ranks_in(run) for run, high in low_straights_in(EACH, width) if high == top and run.bit_count() == width
    )


def lowest_passes(view: View) -> list[dict[Shape, int]]:
    """For each seat, the lowest play of each shape that it has shown it cannot beat. A free pass shows nothing."""
    passes: list[dict[Shape, int]] = [{} for _ in view.board.counts]
    for lowest, unbeaten in zip(passes, view.board.unbeaten(), strict=True):
        for over, _since in unbeaten:
            shape = (over.kind, over.width)
            lowest[shape] = min(over.power, lowest.get(shape, TWO))
    return passes


@cache
def _at_least(copies: int, cards: int, pool: int) -> tuple[float, ...]:
    """The chance that `cards` drawn from `pool` include 0, 1, … 4 or more of a rank that has `copies` in it."""
    pool = max(pool, copies, cards)
    exactly = [
        comb(copies, got) * comb(pool - copies, cards - got) / comb(pool, cards)
        for got in range(min(copies, cards) + 1)
    ]
    return tuple(sum(exactly[least:], 0.0) for least in range(5))
