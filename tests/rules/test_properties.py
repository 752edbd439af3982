import random
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import Combo, Deal, Record, read_record, settle, write_record
from game.rules.position import Position
from game.rules.tally import ONE, count, tally_of
from tests.deals import deal_of, random_play
from tests.mixes import rule_sets
from tests.repeats import repeats

seeds = st.integers(0, 2**32)


def every_part_of(hand):
    parts = product(*(range(count(hand, rank) + 1) for rank in range(len(ONE))))
    return (sum(copies * one for copies, one in zip(part, ONE, strict=True)) for part in parts)


def clumped(rules, rng, size):
    """A hand from a few neighbouring ranks, where planes and bombs are common."""
    low = rng.randrange(13)
    near = [card for card in rules.cards if (card.rank - low) % 13 < rng.choice([5, 7, 13])]
    return tally_of(rng.sample(near, min(size, len(near))))


@settings(max_examples=repeats(40, slow=150))
@given(rule_sets(), seeds)
def test_the_move_generator_finds_just_what_brute_force_does(rules, seed):
    rng = random.Random(seed)
    hand = clumped(rules, rng, rng.randint(1, rules.hand_size))
    leads = [combo for combo in Position(rules, clumped(rules, rng, 16)).legal() if not combo.short]
    one_of_each_shape = {(combo.kind, combo.width): combo for combo in reversed(leads)}
    for over in [None, *one_of_each_shape.values()]:
        position = Position(rules, hand, over, guarding=rng.random() < 0.3)
        by_force = [verdict for verdict in map(position.judge, every_part_of(hand)) if isinstance(verdict, Combo)]
        assert sorted(position.legal(), key=lambda combo: combo.tally) == sorted(by_force, key=lambda c: c.tally)


def played_out(rules, seed):
    rng = random.Random(seed)
    bets = [rng.choice((0, *rules.side_bets)) for _ in range(rules.players)]
    first = rng.choice([None, 1]) if rules.winner_leads else None
    deal, bids = Deal.shuffled(rules, rng, first, bets), rules.shutout_bid and rng.random() < 0.3
    return random_play(deal.bid_by(rng.randrange(rules.players)) if bids else deal, rng)


@given(rule_sets(), seeds)
def test_any_mix_plays_to_the_end_with_cards_conserved_and_a_zero_sum(rules, seed):
    states = played_out(rules, seed)
    for deal in states:
        played = [card for turn in deal.board.history for card in turn.cards]
        assert sorted(played + [card for hand in deal.hands for card in hand]) == sorted(sum(deal.dealt, ()))
        assert deal.board.counts == tuple(map(len, deal.hands))
        assert sum(deal.board.bomb_cash) == 0
    assert sum(settle(states[-1], 7).points) == 0


@given(rule_sets(), seeds)
def test_a_replayed_record_equals_the_live_deal(rules, seed):
    states = played_out(rules, seed)
    record = Record(states[-1], 3, tuple("甲乙丙丁"[: rules.players]))
    read = read_record(write_record(record))
    assert read == record
    assert read.steps() == states


@given(rule_sets(), seeds)
def test_the_history_tells_what_each_turn_faced_and_what_a_forced_pass_could_not_beat(rules, seed):
    *states, end = played_out(rules, seed)
    assert [top for _, top in end.board.faced()] == [deal.board.to_beat for deal in states]
    for seat, unbeaten in enumerate(end.board.unbeaten()):
        forced = [deal.view().position for deal in states if deal.turn == seat and deal.view().stuck]
        shown = [(over, tally_of(end.hands[seat]) + since) for over, since in unbeaten]
        assert shown == [(position.over, position.hand) for position in forced if rules.must_play]


def test_a_seat_is_stuck_when_nothing_beats_the_play_whoever_is_to_move():
    deal = deal_of("3K", "45", "6A", rules="classic-free")
    assert [deal.view(seat).stuck for seat in range(3)] == [False, False, False]
    assert [deal.after("K").view(seat).stuck for seat in (1, 2)] == [True, False]
