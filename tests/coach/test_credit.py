"""What a deal earns."""

import pytest

from game.coach.claims import Code
from game.coach.credit import Credit, Honours, best_share
from game.coach.moments import BID
from game.coach.review import Decision, Option, Review


def choice(number, cost=0.0, win=0.5, brilliant=False):
    top, reason = (Option((), cost, win),), Code.UNCLEAR if cost > 2 else None
    return Decision(number, Option((), 0, win), top, 0, 4 * brilliant - cost, reason, brilliant)


GOOD = choice(BID), choice(1, brilliant=True), choice(4, cost=1), choice(7, win=1)


@pytest.mark.parametrize(
    ("decisions", "unaided", "left_out", "credit"),
    [
        pytest.param(GOOD, {BID, 1, 4, 7}, (), Credit(3, 2, (1,), flawless=True), id="an obvious 不抢 is no choice"),
        pytest.param(GOOD, {1, 4}, (), Credit(2, 1, (1,), flawless=True), id="an automatic last hand"),
        pytest.param(GOOD, {4, 7}, (), Credit(2, 1), id="a hinted 妙手"),
        pytest.param(GOOD, {1, 4, 7}, (10,), Credit(3, 2, (1,)), id="a turn of 托管"),
        pytest.param(GOOD, (), (), Credit(), id="nothing alone"),
        pytest.param(GOOD[1:2], {1}, (), Credit(1, 1, (1,)), id="one choice"),
        pytest.param((*GOOD, choice(9, 3)), {1, 4, 7, 9}, (), Credit(4, 2, (1,), faulted=True), id="a mistake"),
        pytest.param((*GOOD, choice(9, 3)), {1, 4, 7}, (), Credit(3, 2, (1,)), id="an aided mistake"),
    ],
)
def test_only_unaided_choices_earn_credit(decisions, unaided, left_out, credit):
    assert Credit.of(Review("m", 0, 1, decisions), unaided, left_out) == credit


def test_a_streak_ends_at_a_mistake_and_waits_through_a_helped_deal():
    flawless, faulted = Credit(2, 2, flawless=True), Credit(4, 1, (3,), faulted=True)
    deals = [flawless, Credit(), flawless, faulted, flawless]
    assert Honours().after(zip("abcde", deals, strict=True)) == Honours(3, 1, 2, (("d", 3),))
    assert (best_share(deals), best_share([Credit()])) == (0.7, None)
