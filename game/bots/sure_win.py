"""Finding a way out that no other hand can interrupt."""

from game.bots.counting import Count
from game.bots.plan import Plans, plan
from game.rules.combos import Combo, Kind
from game.rules.position import Position
from game.rules.tally import Tally, size

SEARCHED_IN_FULL = 8
"""Up to this many cards, every lead is tried. A longer hand only follows its plan, which bounds the time."""
_LONGEST_BOMB = 5


class _WaysOut:
    def __init__(self, position: Position, count: Count, plans: Plans) -> None:
        self._position, self._count, self._plans, self._known = position, count, plans, {0: True}

    def wins_by(self, combo: Combo, hand: Tally) -> bool:
        return combo.tally == hand or (not self._count.beaten(combo) and self._wins_from(hand - combo.tally))

    def _wins_from(self, hand: Tally) -> bool:
        if hand not in self._known:
            rules, count = self._position.rules, self._count
            lead = Position(rules, hand, guarding=self._position.guarding)
            if size(hand) <= SEARCHED_IN_FULL:
                leads = lead.legal()[::-1]
            else:
                judged = map(lead.judge, (hand, *(group.tally for group in self._plans(hand, rules).groups)))
                leads = [c for c in judged if isinstance(c, Combo) and (c.tally == hand or not count.beaten(c))][:1]
            self._known[hand] = any(self.wins_by(combo, hand) for combo in leads)
        return self._known[hand]


def sure_wins(plays: list[Combo], position: Position, count: Count, plans: Plans = plan) -> list[Combo]:
    """The plays after which the hand goes out without losing the lead, whatever the others hold."""
    ways = _WaysOut(position, count, plans)
    return [combo for combo in plays if combo.tally and ways.wins_by(combo, position.hand)]


def wins_by_retaking(plays: list[Combo], position: Position, count: Count) -> list[Combo]:
    """The plays that may be beaten, but by nobody who goes out, and that leave a bomb which then starts a sure win."""

    def lets_out(combo: Combo) -> bool:
        most = [max(combo.size, _LONGEST_BOMB if rival.bombs else 0) for rival in count.rivals]
        return any(
            r.cards <= cards and count.beaten_by(combo, [r]) for r, cards in zip(count.rivals, most, strict=True)
        )

    def retakes(combo: Combo) -> bool:
        # By then the next seat may be down to one card.
        later = Position(position.rules, position.hand - combo.tally, combo, guarding=True)
        bombs = [bomb for bomb in later.legal() if bomb.kind is Kind.BOMB and not count.beaten(bomb)]
        return bool(sure_wins(bombs, later, count))

    return [combo for combo in plays if not lets_out(combo) and retakes(combo)]
