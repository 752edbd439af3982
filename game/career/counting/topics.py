"""The questions about what is still out. Each finder proves that a wanted answer holds at a moment, or gives None."""

import random

from game.career.counting.findings import NO, YES, Finding
from game.career.counting.hidden_hands import examples, passes_in, rivals_of
from game.protocol.counting import Topic
from game.rules import Combo, Deal, Kind, RuleSet
from game.rules.combos import bomb_of, bombs_in
from game.rules.tally import ONE, Tally, at_least, contains, count, highest, ranks_in, size, tally_of

_MOST_CHOICES = 4
_HIGH_CARDS = 4
_COPIES = {Kind.SINGLE: 1, Kind.PAIR: 2}


def high_ranks(rules: RuleSet) -> tuple[int, ...]:
    """The fewest from the top that make four cards: the 2 and the aces, in the usual deck."""
    return tuple(sorted({card.rank for card in rules.cards[-_HIGH_CARDS:]}, reverse=True))


def choices_for(topic: Topic, rules: RuleSet) -> tuple[int, ...]:
    """The rarest comes last. With a spare pile fewer cards are ever seen, and the rare ones hardly happen."""
    deck, spare = tally_of(rules.cards), len(rules.cards) > rules.players * rules.hand_size
    if topic == "high":
        return tuple(reversed(range(_MOST_CHOICES)))
    if topic == "single":
        ranks = reversed(ranks_in(at_least(deck, 1)))
        return tuple(rank for rank in ranks if size(deck >> 4 * (rank + 1)) <= (4 if spare else 8))[:_MOST_CHOICES]
    if topic == "pair":
        return tuple(reversed(ranks_in(at_least(deck, 2))))[: _MOST_CHOICES - spare]
    return YES, NO


def high_cards(deal: Deal, seat: int, wanted: int, _rng: random.Random) -> Finding | None:
    view, ranks = deal.view(seat), high_ranks(deal.rules)

    def among(cards: Tally) -> int:
        return sum(count(cards, rank) for rank in ranks)

    outside_my_hand = among(tally_of(deal.rules.cards) - tally_of(view.hand))
    needs_memory = outside_my_hand > wanted and outside_my_hand >= _MOST_CHOICES - 1
    return Finding("high", ranks) if needs_memory and among(view.unseen) == wanted else None


def highest_single(deal: Deal, seat: int, wanted: int, rng: random.Random) -> Finding | None:
    return _highest("single", 1, deal, seat, wanted, rng)


def highest_pair(deal: Deal, seat: int, wanted: int, rng: random.Random) -> Finding | None:
    return _highest("pair", 2, deal, seat, wanted, rng)


def _highest(topic: Topic, copies: int, deal: Deal, seat: int, wanted: int, rng: random.Random) -> Finding | None:
    view, choices = deal.view(seat), choices_for(topic, deal.rules)
    outside_my_hand = tally_of(deal.rules.cards) - tally_of(view.hand)
    if highest(at_least(view.unseen, copies)) != wanted or any(count(outside_my_hand, r) < copies for r in choices):
        return None
    if not _somebody_may_hold(deal, seat, copies * ONE[wanted], rng):
        return None
    ranks = tuple(rank for rank in choices if rank >= wanted)
    return Finding(f"top {topic}" if len(ranks) == 1 else topic, ranks, play=_set_of(wanted, copies))


def bomb(deal: Deal, seat: int, wanted: int, rng: random.Random) -> Finding | None:
    """Only where the hand as dealt left room for one, and somebody has the cards for it."""
    rules, view = deal.rules, deal.view(seat)
    at_first = bombs_in(tally_of(rules.cards) - tally_of(deal.dealt[seat]), rules)
    if not at_first or max(len(deal.hands[each]) for each in rivals_of(view)) <= 4:
        return None
    if not (bombs := bombs_in(view.unseen, rules)):
        return Finding("no bomb", ranks_in(at_least(at_first, 1))) if wanted == NO else None
    ranks = ranks_in(at_least(bombs, 1))
    if wanted == NO or len(ranks) > 1 or not _somebody_may_hold(deal, seat, bombs, rng):
        return None
    return Finding("bomb", ranks, play=bomb_of(bombs, rules))


def cards_to_ask_about(rules: RuleSet, rng: random.Random) -> Combo:
    """A high pair, or less often a high single."""
    copies = rng.choice((1, 2, 2))
    return _set_of(rng.choice(ranks_in(at_least(tally_of(rules.cards), 2))[-2 * copies :]), copies)


def reading(play: Combo, deal: Deal, seat: int, wanted: int, rng: random.Random) -> Finding | None:
    """Whether a seat that has passed on a single or a pair may hold that one.

    Where passes are forced, the counter allows it either way. Where they are free, it is one that would have beaten.
    """
    view, must_play = deal.view(seat), deal.rules.must_play
    outside_my_hand = tally_of(deal.rules.cards) - tally_of(view.hand)
    tops = {kind: highest(at_least(outside_my_hand, copies)) for kind, copies in _COPIES.items()}
    passes = [each for each in passes_in(view) if each.over.top < tops.get(each.over.kind, 0)]
    rival, out = rng.choice(rivals_of(view)), contains(view.unseen, play.tally)
    own = [each for each in passes if each.seat == rival]
    alike = sorted((each for each in own if each.over.kind is play.kind), key=lambda each: each.over.top)
    under = [each for each in alike if each.over.top < play.top]
    if not own or len(deal.hands[rival]) < play.size or not contains(outside_my_hand, play.tally):
        return None
    if not (out if must_play else under):
        return None
    found = Finding("", (play.top,), rival, play, tuple((alike or own)[:1]))
    if wanted == NO and must_play:
        return found._replace(fact="passed") if under else None
    if wanted == NO:
        return None if out else found._replace(fact="too few" if count(view.unseen, play.top) else "gone", passes=())
    if not any(examples(deal, seat, rival, play.tally, rng)):
        return None
    return found._replace(fact="not ruled out" if must_play else "free pass")


def _set_of(rank: int, copies: int) -> Combo:
    return Combo(Kind.SINGLE if copies == 1 else Kind.PAIR, 1, rank, copies * ONE[rank], copies * ONE[rank])


def _somebody_may_hold(deal: Deal, seat: int, cards: Tally, rng: random.Random) -> bool:
    return any(any(examples(deal, seat, rival, cards, rng)) for rival in rivals_of(deal.view(seat)))
