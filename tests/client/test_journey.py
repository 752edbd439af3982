"""A try at a stage, on the real table."""

import shutil
from pathlib import Path

import pytest

from game.career.coins import STARTING_COINS
from game.career.journey.stages import PLACES, STAGES
from game.client.training.journey import Journey, PlaceLesson
from game.profile.opponents import opponent
from game.protocol.actions import Play
from game.protocol.table import Phase
from game.store import rewards
from game.table.mover import decided
from tests.rigs.journey.playing import proofs, replayed

SAMPLES = Path(__file__).parents[1] / "samples"


class Here:
    def submit(self, work, *args):
        return decided(work(*args))

    def close(self):
        pass


@pytest.fixture
def journey(client, no_search):
    client.thinker = Here()
    return Journey(client)


def follow(attempt, short_by=0, hint=False):
    """The player's own plays of the three-star line. The opponents answer by themselves."""
    deals, table = replayed(attempt.stage, attempt.setup, proofs()[attempt.stage.number][0].best), attempt.link.table
    for line in deals:
        attempt.go_on()
        attempt.poll(0)
        while table.match.phase is Phase.PLAYING:
            if attempt.seat.choices(attempt.latest) and not table.match.deal.view().stuck:
                made = len(table.match.deal.board.history)
                if line is deals[-1] and made + short_by >= len(line.board.history) and short_by:
                    return
                if hint:
                    attempt.poll(0)
                    assert attempt.seat.next_hint(attempt.latest) is not None
                attempt.seat.answer(Play(table.step, line.board.history[made].cards))
            else:
                attempt.poll(10)
        assert table.match.deal == line


@pytest.mark.parametrize("number", [3, 4, 7])
def test_stars_are_paid_with_the_last_card_and_only_once(journey, client, number):
    stage = STAGES[number - 1]
    for paid in (stage.star_rewards, (0, 0, 0)):
        follow(attempt := journey.begin(stage))
        assert (attempt.outcome.stars, attempt.outcome.paid) == (3, paid)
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
    assert client.career.database.read(rewards.owned) == {"fortune", "teahouse", "papercut", "chaoshan"}
    for place in PLACES[2:4]:
        lesson = PlaceLesson(client, place)
        while lesson.reward is None:
            if lesson.deal.turn == 0 and lesson.deal.winner is None:
                lesson.send(Play(lesson.link.table.step, lesson.next_play))
            lesson.poll(10)
        assert lesson.reward == 0
    for number, paid in ((13, (0, 0, 0)), (14, (0, 125, 125)), (19, (0, 0, 0))):
        follow(attempt := journey.begin(STAGES[number - 1]))
        assert (attempt.outcome.stars, attempt.outcome.paid, attempt.outcome.looks) == (3, paid, ())
    assert (client.career.wallet().coins, client.career.database.problems) == (12450 + 250, [])


def test_a_hint_leaves_one_star_and_the_others_can_be_won_later(journey):
    follow(attempt := journey.begin(STAGES[2]), hint=True)
    assert (attempt.outcome.stars, attempt.outcome.paid) == (1, (100, 0, 0))
    follow(attempt := journey.begin(STAGES[2]))
    assert attempt.outcome.paid == (0, 50, 50)


def test_leaving_early_changes_nothing_and_auto_is_refused(journey, client):
    attempt = journey.begin(STAGES[0])
    attempt.set_auto(True)
    follow(attempt, short_by=1)
    attempt.close()
    assert (attempt.auto, attempt.outcome, client.career.wallet().coins) == (False, None, STARTING_COINS)


def test_a_failure_among_the_payments_pays_none_of_them(journey, client, monkeypatch):
    pay = rewards.pay

    def fail_at_the_third(db, key, *rest):
        if key.endswith("star 3"):
            raise RuntimeError
        return pay(db, key, *rest)

    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(rewards, "pay", fail_at_the_third)
        follow(journey.begin(STAGES[2]))
    assert client.career.wallet().coins == STARTING_COINS
    follow(attempt := journey.begin(STAGES[2]))
    assert attempt.outcome.paid == STAGES[2].star_rewards


def test_opponents_are_given_their_own_view_alone(journey, client):
    asked, submit = [], client.thinker.submit
    client.thinker.submit = lambda work, *args: asked.append(args) or submit(work, *args)
    follow(attempt := journey.begin(STAGES[0]))
    assert asked
    for stage, seed, view in asked:
        assert (stage, seed) == (STAGES[0], attempt.setup.seed)
        assert not set(view.hand) & set(attempt.dealt[0])
