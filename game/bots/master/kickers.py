"""Choices of kickers that a person would laugh at."""

from game.bots.plan import Plans, plan
from game.rules.cards import TWO
from game.rules.combos import Combo, low_straights_in
from game.rules.position import Position
from game.rules.tally import ONE, Tally, at_least, count, ranks_in, runs_in


def wasteful(position: Position, legal: list[Combo], plans: Plans = plan) -> set[Combo]:
    """The plays for which the same body has plainly better kickers."""
    by_body: dict[tuple[Tally, int], dict[Tally, Combo]] = {}
    for combo in legal:
        if combo.tally != combo.body:
            by_body.setdefault((combo.body, combo.size), {})[combo.tally] = combo
    return {
        combo
        for same in by_body.values()
        for combo in same.values()
        if _keeps_a_lower_card(position, combo, same) or _wastes_a_two(position, combo, same, plans)
    }


def _keeps_a_lower_card(position: Position, combo: Combo, same: dict[Tally, Combo]) -> bool:
    """Whether a lone card or pair that belongs to no run stays, and a higher one goes in its place."""
    rest, kickers = position.hand - combo.tally, combo.tally - combo.body
    held = at_least(rest, 1)
    useful = at_least(rest, 3)
    for run in (
        *runs_in(held, position.rules.shortest_straight, position.rules.top_of_runs),
        *runs_in(at_least(rest, 2), 2, position.rules.top_of_runs),
    ):
        useful |= run
    for run, _top in low_straights_in(held, position.rules.shortest_straight) if position.rules.low_straights else ():
        useful |= run
    return any(
        combo.tally + count(rest, low) * (ONE[low] - ONE[high]) in same
        for low in ranks_in(held & ~useful)
        for high in ranks_in(at_least(kickers, count(rest, low)))
        if high > low
    )


def _wastes_a_two(position: Position, combo: Combo, same: dict[Tally, Combo], plans: Plans) -> bool:
    """Whether a 2 goes, when keeping it would cost no more than the trick that it wins."""
    if not count(combo.tally - combo.body, TWO):
        return False

    def plays_left(played: Combo) -> int:
        return len(plans(position.hand - played.tally, position.rules).groups)

    others = (other for other in same.values() if not count(other.tally - other.body, TWO))
    return any(plays_left(other) <= plays_left(combo) + 1 for other in others)
