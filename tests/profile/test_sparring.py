"""陪练 holds the table for its verdict, and no longer."""

from concurrent.futures import Future
from contextlib import closing

import pytest

from game.protocol.solo import Consider, PlayOut, SetSparring, SparringStatus, TakeBack
from tests.deals import deal_of
from tests.rigs.quick_coach import judged
from tests.rigs.solo import deal_at, play, sit

DEAL = deal_of("KQJT955", "A43", "A76")

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def asked(client, monkeypatch):
    """Each request to judge: the verdict to come, and what it will be."""
    asked = []

    def judge(view, made):
        asked.append((Future(), judged(view, made)))
        return asked[-1][0]

    monkeypatch.setattr(client.profile.reviews, "judge", judge)
    return asked


@pytest.fixture
def match(client, asked):
    with closing(sit(client, DEAL)) as match:
        match.send(SetSparring(True))
        yield match


def plays(match):
    return len(deal_at(match).board.history)


def test_nobody_replies_to_a_big_mistake_and_the_saved_match_goes_back_with_it(client, match, asked):
    client.career.keep = (saved := []).append
    play(match, "K")
    match.poll(30)
    asked[0][0].set_result(asked[0][1])
    match.poll(30)
    assert (plays(match), match.status(SparringStatus).mistake.big) == (1, True)
    match.send(TakeBack())
    match.poll(0)
    assert saved[-1].match.deal == deal_at(match) == DEAL
    assert match.seat.choices(match.latest)


def test_a_deal_that_has_been_scored_is_not_taken_back(client, match, asked):
    play(match, "K")
    asked[0][0].set_result(asked[0][1])
    match.send(PlayOut())
    while not match.latest.outcome:
        match.poll(0)
    match.send(TakeBack())
    assert (match.status(SparringStatus).mistake, client.career.deals()) == (None, 1)
    assert deal_at(match).winner is not None


def test_after_a_small_mistake_the_wait_is_made_up(match, asked):
    play(match, "5")
    match.poll(2)
    asked[0][0].set_result(asked[0][1])
    match.poll(0)
    assert (asked[0][1].mistake, match.status(SparringStatus).mistake, plays(match)) == (True, None, 2)


def test_raised_cards_are_judged_before_they_are_played_and_only_once(match, asked):
    for ranks in ("Q", "K", "K"):
        match.send(Consider(DEAL.after(ranks).board.history[0].cards))
    play(match, "K")
    assert [verdict.cancelled() for verdict, _decision in asked] == [True, False]


def test_the_masters_own_choice_is_not_waited_for(match, asked):
    match.poll(0)
    play(match, " ".join(map(repr, match.seat.next_hint(match.latest))))
    match.poll(3)
    assert (asked, plays(match)) == ([], 2)


def test_switching_it_off_lets_the_table_go_on(match):
    play(match, "K")
    match.send(SetSparring(False))
    match.poll(3)
    assert plays(match) == 2


def test_a_table_for_coins_is_never_held(client, asked):
    with closing(sit(client, DEAL, for_coins=True)) as match:
        match.send(SetSparring(True))
        play(match, "K")
        match.poll(3)
        assert (asked, plays(match)) == ([], 2)
