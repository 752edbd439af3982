import random

import pytest

from game.bots.solver import Solver
from game.rules import Deal, Malformed
from game.rules.tally import tally_of, write_ranks
from tests.deals import deal_of, random_play
from tests.rigs.house_rules import house_rules


def ranks(plays):
    return sorted(write_ranks(tally_of(cards)) for cards in plays)


def brute_force(deal, hero, known):
    """The hero's plays against the longest defence, or None, by trying everything with the real rules."""
    if deal.winner is not None:
        return 0 if deal.winner == hero else None
    key = (deal.hands, deal.turn, deal.board.to_beat)
    if key not in known:
        ends = {cards: brute_force(deal.play(cards), hero, known) for cards in deal.view().legal_plays()}
        if deal.turn == hero:
            known[key] = min((n + bool(cards) for cards, n in ends.items() if n is not None), default=None)
        else:
            known[key] = None if None in ends.values() else max(ends.values())
    return known[key]


def small_deal(rng):
    rules = house_rules(rng)
    # Few ranks, so that small hands hold triples and bombs.
    low, ranks = rng.randint(0, 7), rng.choice([5, 13])
    pack = [card for card in rules.cards if (card.rank - low) % 13 < ranks]
    rng.shuffle(pack)
    sizes = [rng.randint(3, 6), *(rng.randint(1, 7 - rules.players) for _ in range(rules.players - 1))]
    # An opening card could clash with the duty to a one-card player, which no full deal can reach.
    rules = rules.but(open_with_lowest=False) if 1 in sizes else rules
    return Deal.of(rules, [[pack.pop() for _ in range(size)] for size in sizes])


def test_every_answer_agrees_with_a_brute_force_under_any_house_rules():
    rng, lengths = random.Random(1), set()
    for _ in range(80):
        start = small_deal(rng)
        hero, known = rng.choice([0, 0, 1]), {}
        solver = Solver(start.rules, hero)
        for deal in random_play(start, rng):
            needed = brute_force(deal, hero, known)
            lengths.add(needed)
            assert (solver.wins(deal), solver.plays_to_win(deal)) == (needed is not None, needed)
            ends = {cards: brute_force(deal.play(cards), hero, known) for cards in deal.view().legal_plays()}
            assert solver.winning_plays(deal) == [cards for cards, n in ends.items() if n is not None]
            if ends:
                best = solver.best_play(deal)
                assert ends[best] == (needed and needed - (deal.turn == hero and bool(best)))
    assert lengths >= {None, 0, 1, 2, 3, 4}


def test_the_only_way_out_is_found():
    deal = deal_of("3AA", "44", "KK")
    solver = Solver(deal.rules, 0)
    assert "AA" in ranks(solver.winning_plays(deal))
    assert ranks([solver.best_play(deal)]) == ["AA"]
    assert solver.plays_to_win(deal) == 2


def test_the_defence_refutes_a_wrong_play():
    deal = deal_of("34AA", "5K2", "67").after("3")
    solver = Solver(deal.rules, 0)
    assert not solver.wins(deal)
    assert solver.plays_to_win(deal) is None
    while deal.winner is None:
        deal = deal.play(solver.best_play(deal))
    assert deal.winner != 0


def test_the_opening_card_binds_the_first_play():
    assert Solver(deal_of("3AA", "4", "5").rules, 0).wins(deal_of("3AA", "4", "5"))
    bound = deal_of("3AA", "4", "5", first=None, open_with_lowest=True)
    assert not Solver(bound.rules, 0).wins(bound)


def test_a_finished_deal_has_no_best_play():
    deal = deal_of("3", "4", "5").after("3")
    with pytest.raises(Malformed, match="not the turn"):
        Solver(deal.rules, 0).best_play(deal)
