"""The stages as data, and the lines that were recorded on their hands."""

import os
from collections import Counter
from typing import get_args

import pytest

from game.bots.characters import CHARACTERS
from game.bots.solver import Solver
from game.career.journey.goals import GUARDED, ME, Goal, stars_for, totals
from game.career.journey.lessons import LESSONS
from game.career.journey.progress import Progress
from game.career.journey.setups import opponents_play, setups_of
from game.career.journey.stages import PLACES, STAGES, Kind, stages_of
from game.rules import Deal, Record, rule_set, settle
from tests.rigs.journey.playing import proofs, replayed
from tools.journey.dealing import is_poor

PROOFS, SLOW = proofs(), bool(os.environ.get("PAODEKUAI_SLOW"))
JIANGNAN, CHAOSHAN = PLACES[2:4]
every_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: str(stage.number))


def test_each_place_has_six_stages_of_several_kinds_and_ends_with_its_host():
    assert [stage.number for stage in STAGES] == list(range(1, 31))
    assert min(Counter(stage.kind for stage in STAGES)[kind] for kind in get_args(Kind)) >= 3
    for place in PLACES:
        stages = stages_of(place)
        assert [stage.host for stage in stages] == [None] * 5 + [f"{place.key}_host"]
        assert len({stage.kind for stage in stages}) >= 5
    for stage in STAGES:
        assert len(set(stage.opponents) & set(CHARACTERS)) == stage.rules.players - 1
        assert sum(stage.star_rewards) == stage.reward


@every_stage
def test_no_star_is_free_all_three_can_be_won_and_the_master_passes(stage):
    """Each star is missed by a recorded line that wins those before it."""
    for setup, proof in zip(setups_of(stage), PROOFS[stage.number], strict=True):
        tries = [replayed(stage, setup, line) for line in proof.by_stars]
        assert [stars_for(setup.goals, deals) for deals in tries] == [0, 1, 2, 3]
        assert stars_for(setup.goals, tries[-1], hinted=True) == 1
        assert stars_for(setup.goals, master := replayed(stage, setup, proof.master)) >= 1
        if stage.kind == "master":
            assert {goal.amount for goal in setup.goals} == {totals(master)[ME]}


@every_stage
def test_the_opponents_still_answer_as_recorded(stage):
    """If not, run `python -m tools.journey choose`. The network's sums may differ by machine, so it is left out."""
    for setup, proof in zip(setups_of(stage), PROOFS[stage.number], strict=True):
        if stage.kind == "endgame":
            assert Solver(stage.rules, ME).plays_to_win(setup.deal(stage)) == setup.goals[-1].amount
            continue
        for line in proof.by_stars if SLOW else proof.by_stars[-1:]:
            deal = replayed(stage, setup, line)[0]
            for before, turn in list(zip(Record(deal).steps(), deal.board.history, strict=False))[len(setup.opening) :]:
                if turn.seat != ME and CHARACTERS[stage.opponents[turn.seat - 1]].level != "master":
                    assert opponents_play(stage, setup.seed, before.view()) == turn.cards


def test_the_hands_are_what_their_briefs_say():
    for stage in STAGES:
        for deal in (setup.deal(stage) for setup in setups_of(stage)):
            assert stage.kind not in ("poor", "hopeless") or is_poor(deal.hands[ME], stage)
            assert stage.kind != "guard" or (deal.turn, deal.board.counts[GUARDED]) == (ME, 1)


def test_a_star_needs_those_before_it():
    won = [Deal.written(rule_set(), ("34", "2", "56")).after("3", "2")]
    assert stars_for([Goal("points", -5), Goal("win"), Goal("points", -5)], won) == 1
    assert stars_for([Goal("guard"), Goal("points", -5)], won) == 0


def test_a_tie_is_not_the_top_score():
    mine, theirs = (Deal.written(rule_set(), ("3", "4", "5"), first).after("34"[first]) for first in (0, 1))
    assert Goal("top").met([mine])
    assert not Goal("top").met([mine, theirs])


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.key)
def test_a_lesson_is_won_under_its_places_rules_with_advice_for_each_choice(place):
    lesson = LESSONS[place]
    deal = lesson.deal.after(*lesson.plays)
    assert (deal.rules, deal.winner) == (rule_set(place.preset), ME)
    assert sum(turn.seat == ME for turn in deal.board.history) == len(lesson.advice)


@pytest.mark.parametrize(("place", "card"), [(JIANGNAN, "3s"), (CHAOSHAN, "3d")], ids=["jiangnan", "chaoshan"])
def test_the_card_that_a_lesson_names_leads_it_and_every_stage_of_its_place(place, card):
    openings = [setup.deal(stage) for stage in stages_of(place) for setup in setups_of(stage)]
    for deal in (LESSONS[place].deal, *openings):
        assert card in map(repr, deal.dealt[deal.board.leader])


@pytest.mark.parametrize(
    ("place", "kinds", "debts"),
    [
        (JIANGNAN, ["straight", "single", "bomb", "triple_two"], [(15, ["shutout", "bombs"]), (8, ["bombs"])]),
        (CHAOSHAN, ["straight", "straight", "triple", "bomb"], [(13, ["shutout", "spring", "bombs"])] * 3),
    ],
    ids=["jiangnan", "chaoshan"],
)
def test_a_regional_lesson_is_played_and_settled_as_its_host_says(place, kinds, debts):
    deal = LESSONS[place].deal.after(*LESSONS[place].plays)
    assert [turn.combo.kind.value for turn in deal.board.history if turn.seat == ME and turn.cards] == kinds
    assert [(debt.cards, [each.cause for each in debt.multipliers]) for debt in settle(deal).debts] == debts


def test_nobody_holds_back_to_let_the_chaoshan_lesson_make_its_spring():
    deal = LESSONS[CHAOSHAN].deal.after(*LESSONS[CHAOSHAN].plays)
    assert {step.view().stuck for step in Record(deal).steps() if step.winner is None and step.turn != ME} == {True}


def test_one_star_opens_the_next_stage():
    assert Progress(set()).furthest == STAGES[0]
    progress = Progress({"stage 1 star 1", "stage 1 star 2", "stage 2 star 1"})
    assert [progress.is_open(stage) for stage in STAGES[:4]] == [True, True, True, False]
    assert (progress.all_stars, progress.coins_left(STAGES[0])) == (3, 50)
    assert Progress({"stage 30 star 1"}).furthest == STAGES[-1]
