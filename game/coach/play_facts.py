"""What can be said for certain of one legal play, from the seat's own view."""

from functools import cached_property, lru_cache

from game.bots.counting import Count
from game.bots.plan import plan
from game.bots.sure_win import sure_wins
from game.rules import Combo, IllegalPlay, Kind, RuleSet, View, tally
from game.rules.cards import ACE, Cards
from game.rules.combos import bomb_of, bombs_in, low_straights_in, triple_bodies
from game.rules.position import Position
from game.rules.tally import ONE, Tally, at_least, count, highest, lowest, ranks_in, runs_in, size, subsets

KING = ACE - 1
"""From here up, a card is for winning the lead, and no burden."""
RUNS = (Kind.STRAIGHT, Kind.PAIR_CHAIN, Kind.TRIPLE_CHAIN, Kind.PLANE)


class PlayFacts:
    """`rest` is the hand that the play leaves, and `groups` its plan."""

    def __init__(self, view: View, cards: Cards) -> None:
        combo = view.judge(cards)
        if not isinstance(combo, Combo):
            raise IllegalPlay(combo, view, cards)
        self.view, self.combo, self.counted = view, combo, Count(view)
        self.passes, self.leads = not cards, view.board.to_beat is None
        self.rest = view.position.hand - combo.tally
        self.groups = plan(self.rest, view.rules).groups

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
        return not self.passes and not self.above(self.combo)

    @cached_property
    def runs_out(self) -> bool:
        """Whether the hand then goes out without losing the lead."""
        return bool(sure_wins([self.combo], self.view.position, self.counted))

    @cached_property
    def surely_wins(self) -> bool:
        from game.bots.master.endgame import Endgame  # It loads numpy.

        return self.runs_out or Endgame(self.view).wins_by(self.combo)

    @property
    def next_seat(self) -> int:
        return self.view.board.next_seat(self.view.seat)

    @property
    def lone(self) -> tuple[int, ...]:
        """The ranks that it leaves as singles, in no pair and no straight."""
        return _lone(self.rest, self.view.rules)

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
        """Whether any cards that it leaves would beat it, however they are grouped."""
        return not Position(self.view.rules, self.rest, self.combo).stuck

    @cached_property
    def beaters(self) -> set[int]:
        """The seats that may hold a higher play of its kind, by their counts and by what their forced passes proved."""
        board, shape = self.view.board, (self.combo.kind, self.combo.width)

        def disproved(body: Tally, over: Combo, since: Tally) -> bool:
            with_kickers = (over.kind, over.width) == shape and highest(body) > over.top and over.body != over.tally
            return with_kickers or not Position(board.rules, body + since, over).stuck

        return {
            seat
            for seat, passes in enumerate(board.unbeaten())
            if seat != self.view.seat and board.counts[seat] >= self.combo.size > 0
            for body in self.above(self.combo)
            if size(body) <= board.counts[seat] and not any(disproved(body, *each) for each in passes)
        }

    def above(self, combo: Combo) -> list[Tally]:
        """The body of each higher play of its kind that the unseen cards make."""
        unseen, rules, copies = self.view.unseen, self.view.rules, count(combo.body, combo.top)
        if combo.kind is Kind.BOMB:
            bombs = bombs_in(unseen, rules)
            bodies = [bombs & 15 * ONE[rank] for rank in ranks_in(at_least(bombs, 1))]
            bodies += [3 * ONE[rank] for rank in ranks_in(at_least(unseen, 4)) if rules.triple_bomb]
            return [body for body in bodies if bomb_of(body, rules).power > combo.power]
        mask = at_least(unseen, copies)
        runs = [(run, highest(run)) for run in tally.ranks_and_runs(mask, 2, rules.top_of_runs)]
        if combo.kind is Kind.STRAIGHT and rules.low_straights:
            runs += low_straights_in(mask, rules.shortest_straight)
        return [copies * run for run, top in runs if run.bit_count() == combo.width and top > combo.top]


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
