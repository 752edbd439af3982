import random
from itertools import pairwise

import pytest

from game.coach.rating import PLACEMENT, RANKS, Sample, rank_for, rate, ratings, shown_ratings
from game.coach.review import Decision, Option, Review


def review_with(*skills):
    option = Option((), 0.0, 0.0)
    return Review("m", 0, 0, tuple(Decision(n, option, (option,), 0.0, skill) for n, skill in enumerate(skills, 1)))


def test_play_like_the_yardsticks_is_1500_and_grows_surer():
    found = list(ratings([Sample(4, 0.0)] * 100))
    assert {each.rating for each in found} == {1500}
    assert found[100].margin < found[10].margin / 5


def test_an_aided_turn_counts_for_nothing_and_not_for_zero():
    history = [Sample(4, -3.0)] * 30
    helped = Sample.of(review_with(4.0, 0.0, 2.0), unaided=())
    assert rate([*history, *[helped] * 500]) == rate(history)
    assert Sample.of(review_with(4.0, -1.0, 2.0), unaided={2}) == Sample(1, -1.0)


def test_recent_deals_weigh_more():
    bad, good = [Sample(4, -2.0)] * 150, [Sample(4, 2.0)] * 150
    assert rate(good + bad).rating < 1400 < 1600 < rate(bad + good).rating


def test_one_disaster_costs_no_more_than_a_big_mistake():
    assert Sample.of(review_with(-150.0)) == Sample.of(review_with(-5.0)) != Sample.of(review_with(-4.0))


def test_the_margin_covers_the_long_run_about_19_times_in_20():
    rng = random.Random(1)
    choice = lambda: rng.choices([0.0, rng.expovariate(1), -rng.expovariate(0.4)], [6, 1, 3])[0]  # noqa: E731
    pool = [Sample.of_skills([choice() for _turn in range(rng.randint(1, 7))]) for _deal in range(40_000)]
    truth = 1500 + 1000 * sum(each.skill for each in pool) / sum(each.choices for each in pool)
    trials = [rate(pool[at : at + 40]) for at in range(0, len(pool), 40)]
    assert 0.93 < sum(abs(each.rating - truth) <= each.margin for each in trials) / len(trials) < 0.98


@pytest.mark.parametrize("rank", RANKS[1:])
def test_a_rank_takes_both_its_rating_and_its_choices(rank):
    assert rank_for(rank.rating, rank.choices) == rank.number
    assert max(rank_for(rank.rating - 1, rank.choices), rank_for(rank.rating, rank.choices - 1)) < rank.number


def test_the_shown_rating_begins_after_placement_moves_a_little_and_ends_at_the_true_one():
    rng = random.Random(1)
    wild = [Sample(size := rng.randint(1, 9), size * rng.choice([-5, -1, 0, 0, 0, 3])) for _deal in range(400)]
    shown = [each.rating for each in shown_ratings(wild)]
    assert list(shown_ratings(wild[: PLACEMENT - 1])) == []
    assert (len(shown), shown[0]) == (len(wild) - PLACEMENT + 1, rate(wild[:PLACEMENT]).rating)
    assert 0 < max(abs(after - before) for before, after in pairwise(shown)) <= 40
    assert abs(shown[-1] - rate(wild).rating) <= 30


def test_a_good_deal_never_lowers_the_shown_rating_to_pay_for_a_bad_one():
    deals = [*[Sample(4, 0.0)] * PLACEMENT, Sample(4, -20.0), Sample(4, 0.0)]
    _placed, fallen, next_one = (each.rating for each in shown_ratings(deals))
    assert rate(deals).rating < fallen == next_one < 1500


def test_a_deal_of_best_plays_never_lowers_the_shown_rating_though_it_gained_nothing():
    placed = [Sample(4, 1.0)] * PLACEMENT
    first, kept, fallen = (each.rating for each in shown_ratings([*placed, Sample(4, 0.0, True), Sample(4, 0.0)]))
    assert first == kept > fallen == rate([*placed, *[Sample(4, 0.0)] * 2]).rating
