"""What anybody who has played a few evenings would not do. A character's style and slips choose among the rest."""

from collections.abc import Callable
from functools import cached_property

from game.bots.counting import Count
from game.bots.normal import concedes
from game.bots.options import spoils_a_bomb
from game.bots.plan import plan
from game.rules.cards import ACE, TWO
from game.rules.combos import Combo, Kind
from game.rules.tally import ONE, Tally, highest
from game.rules.view import View

_KING, _JACK = ACE - 1, ACE - 3
_SMALL = (Kind.SINGLE, Kind.PAIR)
_RUNS = (Kind.STRAIGHT, Kind.PAIR_CHAIN)
# With this few cards a rival could go out at once, or soon.
_ALMOST_OUT, _NEARLY_OUT = 2, 5
_FAR_BELOW = 4
_LOWER_FIRST = 0.02


class CommonSense:
    """One turn, as its seat sees it."""

    def __init__(self, view: View, count: Count) -> None:
        self._view, self._count, self._hand, self._over = view, count, view.position.hand, view.position.over
        self._fewest = min(rival.cards for rival in count.rivals)

    def plays(self) -> list[Combo]:
        """Never none: a rule that would forbid all that is left is waived."""
        plays = self._view.legal_combos()
        rules: tuple[Callable[[Combo, list[Combo]], bool], ...] = (
            (self._feeds_the_last_card, self._leads_from_the_top, self._tears_the_hand)
            if self._over is None
            else (self._tears_the_hand, self._overpays, self._sits_out)
        )
        plays = self._with_tidy_kickers([combo for combo in plays if not self._is_a_blunder(combo)] or plays)
        for forbids in rules:
            plays = [combo for combo in plays if not forbids(combo, plays)] or plays
        return plays

    def left_by(self, combo: Combo) -> tuple[Combo, ...]:
        return plan(self._hand - combo.tally, self._view.rules).groups

    def _is_a_blunder(self, combo: Combo) -> bool:
        """包赔, a broken bomb, or a lead handed to a one-card player."""
        view = self._view
        return view.risks_liability(combo) or concedes(combo, view) or spoils_a_bomb(combo, self._hand, view.rules)

    def _with_tidy_kickers(self, plays: list[Combo]) -> list[Combo]:
        """Each body once, carrying the odd cards and never the good ones."""

        def untidiness(combo: Combo) -> tuple[bool, int, float, Tally]:
            kickers, rest = combo.tally - combo.body, plan(self._hand - combo.tally, self._view.rules)
            dear = highest(kickers) >= ACE and len(rest.groups) > 1
            turns = len(rest.groups) + (highest(kickers) >= _KING and bool(rest.groups))
            return dear, turns, rest.cost + _LOWER_FIRST * highest(kickers), kickers

        by_body: dict[tuple[bool, Tally], list[Combo]] = {}
        for combo in plays:
            by_body.setdefault((combo.kind is Kind.BOMB, combo.body), []).append(combo)
        return [same[0] if len(same) == 1 else min(same, key=untidiness) for same in by_body.values()]

    def _feeds_the_last_card(self, lead: Combo, _plays: list[Combo]) -> bool:
        following = self._count.rivals[:1]
        if lead.kind is not Kind.SINGLE or following[0].cards > 1 or not self._count.beaten_by(lead, following):
            return False
        return lead.top < highest(self._hand) or any(group.size > 1 for group in self.left_by(lead))

    def _leads_from_the_top(self, lead: Combo, _plays: list[Combo]) -> bool:
        """High cards are for winning the lead back, unless they start the way out or hold off a rival's."""
        if lead.kind is Kind.BOMB:
            return self._fewest > _NEARLY_OUT and not self._runs_out(lead)
        if lead.kind is Kind.STRAIGHT or lead.top <= _JACK or self._fewest <= lead.size or self._runs_out(lead):
            return False
        left = self.left_by(lead)
        if lead.kind not in _SMALL:
            return lead.top >= ACE and len(left) > 2
        lower = any(group.kind is lead.kind and group.top <= lead.top - _FAR_BELOW for group in left)
        return lower or lead.top >= ACE or (lead.top == _KING and len(left) > 2)

    def _tears_the_hand(self, combo: Combo, plays: list[Combo]) -> bool:
        """Greed for a long run may cost a turn or two, and a split pair is a fair price for an answer."""
        if self._fewest <= _ALMOST_OUT or not combo.tally:
            return False
        if self._over is None:
            allowed = 0 if combo.kind in _SMALL else 2 if combo.kind in _RUNS and combo.size > 6 else 1
            return len(self.left_by(combo)) + 1 > len(plan(self._hand, self._view.rules).groups) + allowed
        cheap = [len(self.left_by(other)) for other in plays if other.kind is not Kind.BOMB and other.top < TWO]
        return len(self.left_by(combo)) > min(cheap, default=99) + 1

    def _overpays(self, answer: Combo, plays: list[Combo]) -> bool:
        """A 2, or a pair of aces, on a small play that spare cards would beat."""
        dearest = answer.kind in _SMALL and answer.top >= (TWO if answer.size == 1 else ACE)
        return dearest and self._fewest > _NEARLY_OUT and self._has_spare(plays) and not self._runs_out(answer)

    def _sits_out(self, answer: Combo, plays: list[Combo]) -> bool:
        return not answer.tally and self._has_spare(plays)

    def _has_spare(self, answers: list[Combo]) -> bool:
        """Whether low cards that fit nowhere else beat the play."""
        turns = len(plan(self._hand, self._view.rules).groups)
        return any(c.kind in _SMALL and c.top <= _JACK and len(self.left_by(c)) < turns for c in answers)

    def _runs_out(self, combo: Combo) -> bool:
        """Whether one play is left after it, or nothing but a bomb can stop all but the last."""
        left = self.left_by(combo)
        return len(left) < 2 or (self._holds(combo) and sum(not self._holds(group) for group in left) < 2)

    def _holds(self, combo: Combo) -> bool:
        return self._count.beaten(combo) <= self._risk_of_a_bomb

    @cached_property
    def _risk_of_a_bomb(self) -> float:
        return self._count.beaten(Combo(Kind.SINGLE, 1, TWO, ONE[TWO], ONE[TWO]))
