"""What one seat is told beyond that, so that its client need know no rule. All of it comes from that seat's view."""

from collections.abc import Iterable
from functools import lru_cache

from game.bots import hints
from game.bots.arrange import arrange
from game.coach.fallible import attempt
from game.protocol.table import Choices, Offer, Private
from game.protocol.values import Terms
from game.rules import Combo, Kind, RuleSet, View
from game.rules.cards import RANKS, Cards
from game.rules.combos import PASS, bombs_in
from game.rules.position import Position
from game.rules.tally import at_least, count, tally_of, write_ranks

_LONG_HAND = 10
"""From this many cards on, ranking the plays takes milliseconds."""

Ranking = tuple[Cards, ...]
Layout = tuple[tuple[Cards, ...], tuple[Offer, ...]]


class Hands:
    """One table's. A hand is sent again with every other seat's play, so what is worked out from it is kept."""

    def __init__(self) -> None:
        self._layouts: dict[int, tuple[Cards, RuleSet, Layout]] = {}
        self._choices = lru_cache(maxsize=2)(_choices)

    def expect(self, hands: Iterable[Cards], rules: RuleSet, layouts: Iterable[Layout]) -> None:
        self._layouts = {
            seat: (hand, rules, laid) for seat, (hand, laid) in enumerate(zip(hands, layouts, strict=False))
        }

    def private(self, view: View, terms: Terms, choosing: bool, ranking: Ranking | None = None) -> Private:
        """`choosing` says that the table waits for this seat's own choice.

        The quick hints are worked out here, unless their `ranking` is given. While that is empty, they are rough.
        """
        if (known := self._layouts.get(view.seat)) is None or known[:2] != (view.hand, view.rules):
            known = self._layouts[view.seat] = view.hand, view.rules, laid_out(view.hand, view.rules)
        groups, shapes = known[2]
        choices = self._choices(view, terms.hints, known[2], ranking) if choosing else None
        unseen = view.unseen
        return Private(
            seat=view.seat,
            hand=view.hand,
            groups=groups,
            unseen=tuple([count(unseen, rank) for rank in range(len(RANKS))]) if terms.counter else (),
            shapes=() if view.board.winner is not None or (choices and choices.offers == shapes) else shapes,
            choices=choices,
        )


def is_slow_to_rank(view: View, terms: Terms) -> bool:
    wanted = terms.hints or view.board.to_beat is not None
    return wanted and len(view.hand) >= _LONG_HAND and sum(bool(combo.tally) for combo in view.legal_combos()) > 1


def _rough_hints(view: View, plays: list[Combo], groups: tuple[Cards, ...]) -> list[Cards]:
    """The groups of 理牌 that can be played, the least first, and then the other ways to follow."""
    whole = [verdict for cards in reversed(groups) if isinstance(verdict := view.judge(cards), Combo)]
    by_body: dict[tuple[Kind, int], Combo] = {}
    for combo in (*whole, *plays) if whole or plays else view.legal_combos()[:1]:
        by_body.setdefault((combo.kind, combo.body), combo)
    ordered = sorted(by_body.values(), key=lambda combo: (view.risks_liability(combo), combo.kind is Kind.BOMB))
    return [view.cards_for(combo) for combo in ordered]


def laid_out(hand: Cards, rules: RuleSet) -> Layout:
    if not hand:
        return (), ()
    return tuple(arrange(hand, rules)), _offers(_by_merit(Position(rules, tally_of(hand))))


def _choices(view: View, with_hints: bool, layout: Layout, ranking: Ranking | None) -> Choices:
    position, (groups, shapes) = view.position, layout
    leads_freely = position == Position(view.rules, position.hand)
    plays = [] if leads_freely else _by_merit(position)
    following = position.over is not None
    if ranking is None:
        suggested = (attempt("the quick hints", hints, view) or []) if with_hints or following else []
    else:
        suggested = list(ranking) or _rough_hints(view, plays if following else [], groups)
    if following:
        places = {tally_of(cards): place for place, cards in enumerate(suggested)}
        plays.sort(key=lambda combo: places.get(combo.tally, len(places)))
    whole = view.judge(view.hand)
    return Choices(
        offers=shapes if leads_freely else _offers(plays, view),
        hints=tuple(suggested) if with_hints else (),
        may_pass=following and not view.rules.must_play,
        risky_pass=PASS in position.legal() and view.risks_liability(PASS),
        # A bomb hidden inside the last hand could score if it were played apart.
        goes_out=isinstance(whole, Combo) and (whole.kind is Kind.BOMB or not bombs_in(whole.tally, view.rules)),
    )


def _by_merit(position: Position) -> list[Combo]:
    """Plays that leave bombs whole come first, then the longer, then the lower."""
    bomb_ranks = at_least(bombs_in(position.hand, position.rules), 1)

    def demerit(combo: Combo) -> tuple[int, ...]:
        breaks_a_bomb = combo.kind is not Kind.BOMB and bool(at_least(combo.tally, 1) & bomb_ranks)
        size = combo.size
        return size == 1, breaks_a_bomb, -size, -combo.width, combo.tally

    return sorted((combo for combo in position.legal() if combo.tally), key=demerit)


def _cheapest_first(plays: list[Combo], position: Position) -> list[Combo]:
    """A bomb is dearer than any other play, and breaking one is dearer still."""
    bomb_ranks = at_least(bombs_in(position.hand, position.rules), 1)

    def price(combo: Combo) -> tuple[int, ...]:
        is_bomb = combo.kind is Kind.BOMB
        return not is_bomb and bool(at_least(combo.body, 1) & bomb_ranks), is_bomb, combo.power

    return sorted(plays, key=price)


def _offers(plays: Iterable[Combo], view: View | None = None) -> tuple[Offer, ...]:
    alike: dict[tuple[Kind, int, bool], list[Combo]] = {}
    for combo in plays:
        alike.setdefault((combo.kind, combo.body, combo.body == combo.tally), []).append(combo)
    prices: dict[Combo, int] = {}
    if view and view.board.to_beat:
        ranked = _cheapest_first([combos[0] for combos in alike.values()], view.position)
        prices = {combo: price for price, combo in enumerate(ranked)}
    return tuple(
        Offer(
            kind,
            write_ranks(body),
            () if bare else tuple(write_ranks(combo.tally - body) for combo in combos),
            view is not None and view.risks_liability(combos[0]),
            prices.get(combos[0], 0),
        )
        for (kind, body, bare), combos in alike.items()
    )
