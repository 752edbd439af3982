import random

import pytest

from game.bots import choose, master
from game.bots.master import Estimate
from game.coach.line import played_out as better_line
from game.coach.review import MISTAKE, judge, review, skills
from game.rules import Deal, Record, rule_set, write_cards
from tests.deals import deal_of, with_hidden_cards_swapped
from tests.rigs.screens.career_screens import played_out


def test_the_review_marks_a_costly_play_and_spares_the_masters_own():
    deal = deal_of("4A", "K", "35789")
    (remark,) = review(Record(deal.after("4", "K")), 0).decisions
    assert (remark.mistake, write_cards(remark.best.cards)[0]) == (True, "A")
    assert [each.cost for each in review(Record(deal.after("A", "-", "-", "4")), 0).decisions] == [0]


def test_the_review_goes_by_what_the_seat_could_see(brief_checks):
    deal = Record(played_out(Deal.shuffled(rule_set("classic-free"), random.Random(3)), carelessly=True)).steps()[7]
    swapped = with_hidden_cards_swapped(deal, 0)
    assert swapped.hands != deal.hands
    assert review(Record(swapped), 0).decisions == review(Record(deal), 0).decisions != ()


def test_skill_is_measured_against_normal_and_luck_is_the_rest(brief_search, brief_checks):
    deal = Deal.shuffled(rule_set("classic-free"), random.Random(3))
    careless, usual = Record(played_out(deal, carelessly=True), stake=5), Record(played_out(deal))
    found = review(careless, 0)
    assert found.skill + found.luck == pytest.approx(careless.settlement.points[0] / 5)
    assert found.skill < -MISTAKE
    assert skills(careless, 0) == [each.skill for each in found.decisions]
    assert set(skills(usual, 0)) == {0}


@pytest.mark.parametrize(("gap", "error", "mistake"), [(1.4, 0.1, False), (3.0, 2.5, False), (3.0, 1.0, True)])
def test_a_play_within_the_masters_own_error_is_no_mistake(monkeypatch, gap, error, mistake):
    view = deal_of("4A", "K5", "35789").view()
    low, high = view.legal_plays()
    estimates = {high: Estimate(gap, 0.5, error), low: Estimate(0.0, 0.4, error)}
    monkeypatch.setattr(master, "evaluate", lambda *_asked: estimates)
    assert judge(view, low).mistake == mistake


def test_a_best_play_that_normal_would_miss_is_praised(monkeypatch):
    view = deal_of("4A", "K5", "35789").view()
    usual = choose("normal", view)
    (other,) = set(view.legal_plays()) - {usual}
    monkeypatch.setattr(master, "evaluate", lambda *_asked: {other: Estimate(4, 0.5, 0), usual: Estimate(0, 0.4, 0)})
    assert [(each.brilliant, each.skill) for each in (judge(view, other), judge(view, usual))] == [
        (True, 4),
        (False, 0),
    ]


def test_a_best_play_that_only_a_beginner_would_miss_gains_what_the_beginner_loses(monkeypatch):
    view = deal_of("346789TK2", "K5", "35789").view()
    usual, obvious = choose("normal", view), choose("easy", view)
    monkeypatch.setattr(master, "evaluate", lambda *_asked: {usual: Estimate(6, 0.5, 0), obvious: Estimate(0, 0.1, 0)})
    found = judge(view, usual)
    assert (found.brilliant, found.skill, found.gain) == (True, 0, 6)


def test_the_better_line_starts_from_the_same_deal_and_ends(no_search):
    record = Record(played_out(Deal.shuffled(rule_set(), random.Random(3))), 2)
    other = record.steps()[0].view().legal_plays()[-1]
    line = better_line(record, 0, 1, other)
    assert (line.deal.dealt, line.deal.board.history[0].cards, line.stake) == (record.deal.dealt, other, 2)
    assert sum(line.settlement.points) == 0
