from itertools import product
from typing import get_args

import pytest

from game.career.agenda import Headway, Situation, order_of_the_day
from game.protocol.agenda import Activity

REGULAR = Situation(has_played=True)


@pytest.mark.parametrize(
    ("now", "first"),
    [
        (Situation(), ["tutorial", "first_game", "same_deals"]),
        (Situation(learnt=True), ["first_game", "same_deals", "journey"]),
        (Situation(match_waits=True), ["match", "tutorial", "same_deals"]),
        (REGULAR._replace(mistakes_due=2), ["same_deals", "fixture", "mistakes", "week"]),
        (REGULAR._replace(fixture="begun", knockout_waits=True), ["knockout", "fixture", "same_deals"]),
        (REGULAR._replace(same_deals="done", fixture="done", week_earned=True), ["week_prize", "journey", "fixture"]),
        (REGULAR._replace(same_deals="done", fixture="done", week_claimed=True, journey_ended=True), ["fixture"]),
    ],
)
def test_the_unfinished_comes_first_and_what_is_done_for_today_gives_way(now, first):
    assert order_of_the_day(now)[: len(first)] == first


def test_something_is_always_proposed_and_nothing_twice():
    choices = [get_args(Headway) if field in ("same_deals", "fixture") else (0, 1) for field in Situation._fields]
    orders = [order_of_the_day(Situation(*each)) for each in product(*choices)]
    assert all(0 < len(order) == len(set(order)) for order in orders)
    assert {activity for order in orders for activity in order} == set(get_args(Activity))
