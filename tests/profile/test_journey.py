"""A try at a stage, on the real table."""

import shutil
from pathlib import Path

import pytest

from game.career.coins import STARTING_COINS
from game.career.journey.setups import opponents_play, setups_of
from game.career.journey.stages import PLACES, STAGES
from game.client.training.journey import Journey
from game.coach.claims import Code
from game.coach.review import Decision, Option, Review
from game.profile.opponents import opponent
from game.protocol.actions import Auto, Play
from game.protocol.solo import AskCoach, Costliest, LessonStatus, OpenLesson, OpenStage, StageStatus
from game.protocol.table import Phase
from game.room.solo.stage import costliest_in
from game.store import rewards
from game.table.mover import decided, think_here
from tests.rigs.journey.playing import proofs, replayed
from tests.rigs.solo import enter, table_at

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def journey(client, no_search):
    def submit(_priority, work, *args, then=lambda _answer: None):
        then(answer := work(*args))
        return decided(answer)

    client.workers.submit = submit
    return Journey(client)


def follow(client, stage, short_by=0, hint=False, first=(), stars=3):
    """The player's own plays of the line that wins so many stars. The opponents answer by themselves."""
    attempt = enter(client, OpenStage(stage.number))
    deals, table = replayed(stage, setups_of(stage)[0], proofs()[stage.number][0].by_stars[stars]), table_at(attempt)
    for action in first:
        attempt.send(action)
    for line in deals:
        attempt.go_on()
        while table.match.phase is Phase.PLAYING:
            if attempt.seat.choices(attempt.latest) and not table.match.deal.view().stuck:
                made = len(table.match.deal.board.history)
                if line is deals[-1] and made + short_by >= len(line.board.history) and short_by:
                    return attempt
                if hint:
                    attempt.poll(0)
                    assert attempt.seat.next_hint(attempt.latest) is not None
                attempt.seat.answer(Play(table.step, line.board.history[made].cards))
            else:
                attempt.poll(10)
        assert table.match.deal == line
    return attempt


def outcome(attempt):
    made = attempt.status(StageStatus).outcome
    return made and (made.stars, made.paid)


@pytest.mark.parametrize("number", [3, 4, 7])
def test_stars_are_paid_with_the_last_card_and_only_once(journey, client, number):
    stage = STAGES[number - 1]
    for paid in (stage.star_rewards, (0, 0, 0)):
        assert outcome(follow(client, stage)) == (3, paid)
        assert client.career.wallet().coins == STARTING_COINS + stage.reward
    assert journey.poll()
    assert (journey.progress.stars(stage), client.career.deals()) == (3, 0)
    met = 0 if stage.kind == "endgame" else 2 * stage.deals
    assert {opponent(client.career, key).record.deals for key in stage.opponents} == {met}


@pytest.fixture
def earlier_career(home):
    """Stages 1 to 21 were won under the earlier regional rules: 14, 17 and 20 with one star, the rest with three."""
    home.mkdir()
    shutil.copy(SAMPLES / "career-version-2-journey.db", home / "career.db")


def test_what_was_won_on_the_earlier_hands_is_kept_and_not_paid_again(earlier_career, journey, client):
    kept = [1 if number in (14, 17, 20) else 3 for number in range(1, 22)] + [0] * 9
    assert [journey.progress.stars(stage) for stage in STAGES] == kept
    assert (journey.progress.furthest.number, client.career.wallet()) == (22, (12450, 1220))
    free = {"fortune", "teahouse", "egg", "tomato", "flower", "tea", "slipper"}
    assert client.career.database.read(rewards.owned) - free == {"papercut", "chaoshan"}
    for place in PLACES[2:4]:
        lesson = enter(client, OpenLesson(place.key))
        while (status := lesson.status(LessonStatus)).reward is None:
            if lesson.seat.choices(lesson.latest):
                lesson.send(Play(lesson.latest.step, status.next_play))
            lesson.poll(10)
        assert status.reward == 0
    for number, paid in ((13, (0, 0, 0)), (14, (0, 125, 125)), (19, (0, 0, 0))):
        assert outcome(follow(client, STAGES[number - 1])) == (3, paid)
    assert (client.career.wallet().coins, client.career.database.problems) == (12450 + 250, [])


def test_a_hint_leaves_one_star_and_the_others_can_be_won_later(journey, client):
    assert outcome(follow(client, STAGES[2], hint=True)) == (1, (100, 0, 0))
    assert outcome(follow(client, STAGES[2])) == (3, (0, 50, 50))


def test_the_closing_note_is_true_of_the_stars_that_are_held(journey, client):
    def note(stars, hint=False):
        return follow(client, STAGES[2], hint=hint, stars=stars).status(StageStatus).outcome.note.en

    assert "retry is free" in note(0)
    assert "other stars" in note(1, hint=True)
    assert "took a hint" in note(2, hint=True)
    assert "One star" in note(2)
    assert "all three" in note(3)
    assert "all three" in note(1)


def test_the_coach_goes_through_a_failed_try_but_not_the_plays_before_it_was_taken_over(journey, client, brief_checks):
    won, lost = follow(client, STAGES[2]), follow(client, STAGES[2], stars=0)
    for attempt in (won, lost):
        attempt.send(AskCoach())
    assert won.status(StageStatus).costliest is None
    (deal,) = lost.deals.values()
    review = client.profile.reviews.of(deal.record, 0).result()
    assert review.decisions[0].number == len(setups_of(STAGES[2])[0].opening) + 1
    assert lost.status(StageStatus).costliest == Costliest(0, max(review.mistakes, key=lambda each: each.cost).number)


def test_the_costliest_play_of_several_deals_is_a_mistake_if_there_is_one():
    def review(*costs):
        made = [(number, Option((), -cost, 0), (Option((), 0, 0),), 0, 0, reason) for number, cost, reason in costs]
        return Review("", 0, 0, tuple(Decision(*each) for each in made))

    unsure, fault = review((1, 4.0, None)), next(iter(Code))
    assert costliest_in([unsure, review((4, 2.0, fault), (7, 3.0, fault))], [-9, 5]) == Costliest(1, 7)
    assert costliest_in([review((2, 0.5, None)), unsure], [-9, 5]) == Costliest(1, 1)
    assert costliest_in([review((2, 0.0, None)), review()], [5, -9]) == Costliest(1, None)


def test_leaving_early_changes_nothing_and_auto_is_refused(journey, client):
    attempt = follow(client, STAGES[0], short_by=1, first=[Auto(True)])
    attempt.close()
    assert (attempt.auto, outcome(attempt), client.career.wallet().coins) == (False, None, STARTING_COINS)


def test_a_failure_among_the_payments_pays_none_of_them(journey, client, monkeypatch):
    pay = rewards.pay

    def fail_at_the_third(db, key, *rest):
        if key.endswith("star 3"):
            raise RuntimeError
        return pay(db, key, *rest)

    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(rewards, "pay", fail_at_the_third)
        follow(client, STAGES[2])
    assert client.career.wallet().coins == STARTING_COINS
    assert outcome(follow(client, STAGES[2])) == (3, STAGES[2].star_rewards)


def test_opponents_are_given_their_own_view_alone(journey, client):
    asked, submit = [], client.workers.submit
    client.workers.submit = lambda priority, *job: asked.append(job) or submit(priority, *job)
    client.workers.think = lambda *job: asked.append((think_here, *job)) or think_here(*job)
    follow(client, STAGES[0])
    setup, theirs = setups_of(STAGES[0])[0], [job[1:] for job in asked if job[0] is opponents_play]
    assert theirs
    assert {job[2].seat for job in asked if job[0] is not opponents_play} == {0}
    for stage, seed, view in theirs:
        assert (stage, seed) == (STAGES[0], setup.seed)
        assert not set(view.hand) & set(setup.deal(stage).dealt[0])
