"""What a bid (抢关) is worth to one seat, found by dealing the unseen cards again and again."""

import heapq
import random
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from statistics import fmean, stdev

from game.bots import choose
from game.rules import Combo, Deal, Kind, View, settle
from game.rules.cards import Cards
from game.rules.position import Position
from game.rules.tally import Tally, contains, tally_of

LAYOUTS, PLAYOUTS = 400, 48
_MOST_DRAWS = 100 * LAYOUTS


class Odds:
    """A set of layouts is an int with a bit for each."""

    def __init__(self, view: View) -> None:
        self._view, self._rules, self._hand = view, view.rules, tally_of(view.hand)
        self._leads = Position(view.rules, self._hand).legal()
        self._survived = cache(self._survives)

    def chances(self, first: Combo | None = None, last: Tally = 0) -> tuple[float, float]:
        """That the bid is made, with any such first and last play: if bombs that pay go as bombs, and at best."""
        rest = self._hand - (first.tally if first else 0)
        alive = self._survived(first.kind, first.width, first.power) if first and rest else self._all
        paying = [each for each in self._leads if each.kind is Kind.BOMB and self._rules.bombs == "cash"]
        bombs = [bomb.body for bomb in paying if contains(rest - last, bomb.body)]

        def keeps_bombs(play: Combo) -> bool:
            return not any(self._breaks(play, bomb) for bomb in bombs)

        return self._best(rest, last, alive, [*filter(keeps_bombs, self._leads)]), self._best(
            rest, last, alive, self._leads
        )

    def ordinary(self) -> tuple[float, float]:
        """The mean and the spread of the seat's points if nobody bids and `normal` plays every seat, less 名堂."""
        view, points = self._view, []
        for hands in islice(self._dealt(), PLAYOUTS):
            deal = Deal.of(self._rules.but(special_value=0), hands, view.board.first, view.board.side_bets)
            while deal.winner is None:
                deal = deal.play(choose("normal", deal.view()))
            points.append(settle(deal).points[view.seat])
        return fmean(points), stdev(points)

    def stakes(self) -> int:
        """What a made bid collects, by the settlement of a deal in which the bidder has one card."""
        view = self._view
        hands = [hand[:1] for hand in next(self._dealt())]
        deal = Deal.of(self._rules.but(special_value=0), hands, 0, view.board.side_bets).bid_by(view.seat)
        return settle(deal.play(hands[view.seat])).points[view.seat]

    def _dealt(self) -> Iterator[list[Cards]]:
        view, chance = self._view, random.Random("the checker's own")
        seen = {*view.hand, *(card for turn in view.board.history for card in turn.cards)}
        unseen = [card for card in self._rules.cards if card not in seen]
        for _draw in range(_MOST_DRAWS):
            pack = iter(chance.sample(unseen, len(unseen)))
            yield [
                view.hand if seat == view.seat else tuple(islice(pack, n)) for seat, n in enumerate(view.board.counts)
            ]

    @cached_property
    def _layouts(self) -> list[list[Tally]]:
        """The other hands, where none could have beaten an earlier play of the bidder's."""
        made = [turn.combo for turn in self._view.board.history if turn.cards]
        others = ([tally_of(hand) for hand in hands if hand is not self._view.hand] for hands in self._dealt())
        return list(islice((hands for hands in others if all(self._holds(each, hands) for each in made)), LAYOUTS))

    @property
    def _all(self) -> int:
        return (1 << len(self._layouts)) - 1

    def _holds(self, play: Combo, hands: list[Tally]) -> bool:
        return all(Position(self._rules, hand, play).stuck for hand in hands)

    def _survives(self, *shape: object) -> int:
        play = next(each for each in self._leads if (each.kind, each.width, each.power) == shape)
        return sum(self._holds(play, hands) << place for place, hands in enumerate(self._layouts))

    def _best(self, hand: Tally, last: Tally, alive: int, plays: list[Combo]) -> float:
        """The likeliest lines are extended first, so the first to reach a last play is the best."""
        queue, seen = [(0, hand, alive)], set()
        while queue:
            _order, rest, alive = heapq.heappop(queue)
            whole = Position(self._rules, rest).judge(rest)
            allowed = isinstance(whole, Combo) and (whole in plays or whole not in self._leads)
            if not rest or (rest == last if last else allowed):
                return alive.bit_count() / len(self._layouts)
            for play in (each for each in plays if contains(rest - last, each.tally) and each.tally != rest):
                after = rest - play.tally, alive & self._survived(play.kind, play.width, play.power)
                if after[1] and after not in seen:
                    seen.add(after)
                    heapq.heappush(queue, (-after[1].bit_count(), *after))
        return 0.0

    def _breaks(self, play: Combo, bomb: Tally) -> bool:
        as_a_bomb = play.kind is Kind.BOMB and contains(play.body, bomb)
        return not (as_a_bomb or contains(self._hand - play.tally, bomb))
