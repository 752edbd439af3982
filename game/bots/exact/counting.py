"""Card counting as in `game.bots.counting`, with every chance in whole parts."""

from functools import cache
from math import comb

from game.bots.counting import Count, Rival, low_straight, lowest_passes
from game.bots.exact.parts import WHOLE, as_float, both, in_parts, share
from game.rules.cards import TWO
from game.rules.combos import FOURS, Combo, Kind
from game.rules.tally import count, size
from game.rules.view import View

_RANKS = range(TWO + 1)


class ExactCount(Count):
    def beaten_by(self, combo: Combo, rivals: list[Rival]) -> float:
        is_bomb = combo.kind is Kind.BOMB
        chances = [
            in_parts(chance) for rival in rivals for power, chance in rival.bombs if not is_bomb or power > combo.power
        ]
        if not is_bomb and combo.kind not in FOURS:
            chances += map(sum, zip(*(self._answers(combo, rival) for rival in rivals), strict=True))
        return as_float(WHOLE - none_of(chances))

    def share_above(self, rank: int) -> float:
        return as_float(share(size(self.unseen >> 4 * (rank + 1)), self._total))

    def _answers(self, combo: Combo, rival: Rival) -> list[int]:
        """By its top rank, the chance that the rival holds each higher play of the kind."""
        width, copies, by_top = combo.width, count(combo.body, combo.top), [0] * len(_RANKS)
        if rival.cards >= size(combo.body if self.rules.allows_short(width, following=True) else combo.tally):
            limit = min(rival.passed.get((combo.kind, width), TWO), TWO if width == 1 else self.rules.top_of_runs)
            for top in range(combo.top + 1, limit + 1):
                by_top[top] = WHOLE
                for rank in range(top - width + 1, top + 1) if top + 1 >= width else low_straight(width, top):
                    by_top[top] = both(by_top[top], in_parts(rival.holds[rank][copies]))
        return by_top

    def _rivals(self, view: View) -> list[Rival]:
        counts, passes = view.board.counts, lowest_passes(view)
        seats = [(view.seat + step) % len(counts) for step in range(1, len(counts))]
        ceilings = {seat: passes[seat].get((Kind.SINGLE, 1), TWO) for seat in seats}
        copies, unclaimed, found = [count(self.unseen, rank) for rank in _RANKS], [WHOLE] * len(_RANKS), {}
        for seat in sorted(seats, key=ceilings.__getitem__):
            cards, ranks = counts[seat], range(ceilings[seat] + 1)
            pool = max(sum(copies[rank] * unclaimed[rank] for rank in ranks), max(cards, 1) * WHOLE)
            holds = [_at_least(0, 0, 0)] * len(_RANKS)
            for rank in ranks:
                left = max(unclaimed[rank], WHOLE // 20)
                holds[rank] = _at_least(copies[rank], cards, (pool + left // 2) // left)
                unclaimed[rank] -= unclaimed[rank] * cards * WHOLE // pool
            found[seat] = Rival(cards, holds, passes[seat], view.rules)
        return [found[seat] for seat in seats]


def none_of(chances: list[int]) -> int:
    """Rounded down, so that it is `WHOLE` only if each of them is impossible."""
    safe = WHOLE
    for chance in filter(None, chances):
        safe -= both(safe, min(chance, WHOLE))
    return safe


@cache
def _at_least(copies: int, cards: int, pool: int) -> tuple[float, ...]:
    pool = max(pool, copies, cards)
    ways = [comb(copies, got) * comb(pool - copies, cards - got) for got in range(min(copies, cards) + 1)]
    return tuple(as_float(share(sum(ways[least:]), comb(pool, cards))) for least in range(5))
