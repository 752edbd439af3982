"""Which plays count for the rating."""

from contextlib import closing

import pytest

from game.protocol.actions import Play
from game.protocol.solo import GiveUp, SetSparring, TakeBack
from tests.deals import deal_of
from tests.rigs import quick_coach
from tests.rigs.solo import deal_at, play, sit, wait_for_turn, watch_career

# Nothing beats the player's cards, so they make plays 2, 4, 6 and 8.
DEAL = deal_of("9JKA", "345", first=1)
EVERY_PLAY = {2, 4, 6, 8}

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def match(client, monkeypatch):
    monkeypatch.setattr(
        client.profile.reviews, "judge", lambda view, made: quick_coach.done(quick_coach.judged(view, made))
    )
    with closing(sit(client, DEAL)) as match:
        yield match


@pytest.fixture
def unaided(client, monkeypatch):
    """Finishes the deal with these plays, and gives the numbers that count."""
    kept = watch_career(client, monkeypatch)

    def finish(match, plays):
        for ranks in plays:
            play(match, ranks)
        wait_for_turn(match)
        return kept[0].unaided

    return finish


def test_plays_that_the_person_chose_count(match, unaided):
    assert unaided(match, "9JKA") == EVERY_PLAY


def test_a_turn_with_a_hint_does_not_even_if_another_play_is_made(match, unaided):
    play(match, "9")
    wait_for_turn(match)
    match.poll(0)
    hint = match.seat.next_hint(match.latest)
    order = "AKJ" if hint[0] == min(deal_at(match).hands[0]) else "JKA"
    assert unaided(match, order) == EVERY_PLAY - {4}


def test_a_turn_on_auto_does_not(match, unaided):
    play(match, "9")
    match.set_auto(True)
    assert unaided(match, "") == {2}


def test_an_automatic_play_does_not(match, unaided):
    play(match, "9", automatic=True)
    assert unaided(match, "JKA") == EVERY_PLAY - {2}


def test_a_refused_answer_does_not_make_the_turn_count(match, unaided):
    wait_for_turn(match)
    match.seat.answer(Play(match.latest.step, deal_at(match).hands[0]))
    match.set_auto(True)
    assert unaided(match, "") == set()


def test_turns_with_the_coach_on_do_not(match, unaided):
    match.send(SetSparring(True))
    play(match, "9")
    play(match, "J")
    match.send(SetSparring(False))
    assert unaided(match, "KA") == {6, 8}


def test_nothing_does_after_a_take_back_even_with_the_coach_off(client, match, unaided):
    match.send(GiveUp())
    match.close()
    with closing(sit(client, deal_of("9TJQKA", "345", first=1))) as match:
        match.send(SetSparring(True))
        play(match, "J")
        match.poll(1)
        match.send(TakeBack())
        match.send(SetSparring(False))
        assert unaided(match, ["9", "TJQKA"]) == set()


def test_the_turn_that_was_open_when_the_match_was_resumed_does_not(client, unaided):
    with closing(sit(client, DEAL.after("3"))) as match:
        assert unaided(match, "9JKA") == EVERY_PLAY - {2}
