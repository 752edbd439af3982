"""What can be said for certain of one legal play, from the seat's own view."""

from functools import cached_property, lru_cache

from game.bots.plan import plan
from game.bots.sure_win import sure_wins
from game.coach.groups import shown_plan
from game.coach.outside import Outside
from game.coach.sure_line import proof_of, sure_line
from game.rules import Combo, IllegalPlay, Kind, RuleSet, View
from game.rules.cards import ACE, Cards
from game.rules.combos import bombs_in, low_straights_in, triple_bodies
from game.rules.position import Position
from game.rules.tally import ONE, Tally, at_least, count, lowest, ranks_in, runs_in, size, subsets

KING = ACE - 1
"""From here up, a card is for winning the lead, and no burden."""
JACK, _NAMED = KING - 2, 3
RUNS = (Kind.STRAIGHT, Kind.PAIR_CHAIN, Kind.TRIPLE_CHAIN, Kind.PLANE)


class PlayFacts:
    """`rest` is the hand that the play leaves, and `groups` its plan. `win` is the chance to go out first after it."""

    def __init__(self, view: View, cards: Cards, win: float = 0.5) -> None:
        combo = view.judge(cards)
        if not isinstance(combo, Combo):
            raise IllegalPlay(combo, view, cards)
        self.view, self.combo, self.win, self.outside = view, combo, win, Outside(view)
        self.counted = self.outside.counted
        self.passes, self.leads = not cards, view.board.to_beat is None
        self.rest = view.position.hand - combo.tally
        self.groups = shown_plan(self.rest, view.rules)

    @property
    def turns(self) -> int:
        return len(self.groups)

    @property
    def turns_are_fewest(self) -> bool:
        """The plan spends a turn to spare a bomb or a 2, so its count is not always the least."""
        return fewest_turns(self.rest, self.view.rules) == self.turns

    @property
    def risk(self) -> float:
        """Roughly, the chance that somebody can beat the play. Only a zero is certain."""
        return 1.0 if self.passes else self.counted.beaten(self.combo)

    @property
    def is_top(self) -> bool:
        """Whether the unseen cards make nothing higher of its kind."""
        return not self.passes and not self.above

    @cached_property
    def runs_out(self) -> bool:
        """Whether the hand then goes out without losing the lead."""
        return bool(sure_wins([self.combo], self.view.position, self.counted))

    @property
    def line(self) -> list[Combo]:
        """Its `sure_line`, if it has one."""
        return list(sure_line(self.view, self.combo)) if self.surely_wins else []

    @property
    def surely_wins(self) -> bool:
        """The search is thorough only where the Master has found it certain."""
        return proof_of(self.view, self.combo, self.win == 1) is not None

    @cached_property
    def can_lose(self) -> bool:
        """Whether that is proved."""
        from game.bots.master.certainty import Certainty  # It loads numpy.

        return Certainty(self.view, self.counted, thorough=True).can_lose_by(self.combo)

    @cached_property
    def above(self) -> list[Combo]:
        return self.outside.above(self.combo)

    def is_like(self, other: "PlayFacts") -> bool:
        return (self.combo.kind, self.combo.width) == (other.combo.kind, other.combo.width)

    @property
    def next_seat(self) -> int:
        return self.view.board.next_seat(self.view.seat)

    @property
    def lone(self) -> tuple[int, ...]:
        """The ranks that it leaves as singles, in no pair and no straight."""
        return _lone(self.rest, self.view.rules)

    @property
    def low_lone(self) -> tuple[int, ...]:
        """Those of them that are a burden."""
        return tuple(rank for rank in self.lone if rank < KING)

    @property
    def weak(self) -> tuple[Combo, ...]:
        """The lowest few of the small singles and pairs that it leaves."""
        small = (each for each in self.groups if each.kind in (Kind.SINGLE, Kind.PAIR) and each.top < JACK)
        return tuple(sorted(small, key=lambda each: each.top)[:_NAMED])

    @property
    def singles_held(self) -> tuple[int, ...]:
        """The ranks of which the hand has one card, before the play."""
        hand = self.view.position.hand
        return ranks_in(at_least(hand, 1) - at_least(hand, 2))

    @property
    def lone_before(self) -> tuple[int, ...]:
        return _lone(self.view.position.hand, self.view.rules)

    @property
    def higher_kept(self) -> list[Combo]:
        """The groups that it leaves of its kind which would beat it, from the highest down."""
        alike = (group for group in self.groups if (group.kind, group.width) == (self.combo.kind, self.combo.width))
        return sorted((group for group in alike if group.power > self.combo.power), key=lambda group: -group.power)

    @property
    def could_follow_itself(self) -> bool:
        """Whether any cards that it leaves would beat its lowest answer, however they are grouped."""
        lowest_answer = self.above[0] if self.above and self.combo.tally == self.combo.body else self.combo
        return not Position(self.view.rules, self.rest, lowest_answer).stuck

    @cached_property
    def beaters(self) -> set[int]:
        return self.outside.beaters(self.combo)

    @property
    def is_spare(self) -> bool:
        """Whether it is a single that belongs to nothing in the hand's own plan."""
        return self.combo.kind is Kind.SINGLE and self.combo in shown_plan(self.view.position.hand, self.view.rules)


def _lone(hand: Tally, rules: RuleSet) -> tuple[int, ...]:
    held = at_least(hand, 1)
    runs = [
        *runs_in(held, rules.shortest_straight, rules.top_of_runs),
        *(run for run, _top in low_straights_in(held, rules.shortest_straight) if rules.low_straights),
    ]
    singles = (group.top for group in plan(hand, rules).groups if group.kind is Kind.SINGLE)
    return tuple(sorted(r for r in singles if count(hand, r) == 1 and not any(run & ONE[r] for run in runs)))


def fewest_turns(hand: Tally, rules: RuleSet) -> int:
    """The fewest leads that would play the whole hand."""
    # A triple, a plane or a bomb with too few kickers may only go last, so it is set aside first.
    lasts = {
        3 * body + kickers
        for body in (triple_bodies(hand, rules) if rules.carry.short else ())
        for cards in range(2 * body.bit_count())
        for kickers in (subsets(hand - 3 * body, cards) if cards else (0,))
    }
    if rules.bomb_kicker == "must":
        lasts |= {bombs_in(hand, rules) & 15 * one for one in ONE} - {0}
    lasts = {last for last in lasts if isinstance(Position(rules, last).judge(last), Combo)}
    return min([_fewest(hand, rules), *(1 + _fewest(hand - last, rules) for last in lasts)])


@lru_cache(maxsize=1 << 12)
def _fewest(hand: Tally, rules: RuleSet) -> int:
    if not hand:
        return 0
    bottom = 15 * lowest(hand, 1)
    plays = (combo.tally for combo in Position(rules, hand).legal() if combo.tally & bottom and not combo.short)
    return 1 + min((_fewest(hand - play, rules) for play in plays), default=size(hand))
