import random

from game.coach.review import review
from game.rules import Deal, Record, rule_set, write_cards
from tests.deals import deal_of, with_hidden_cards_swapped
from tools.career_screens import played_out


def test_the_review_marks_a_costly_play_and_spares_the_masters_own():
    deal = deal_of("4A", "K", "35789")
    (remark,) = review(Record(deal.after("4", "K")), 0).decisions
    assert (remark.mistake, write_cards(remark.best.cards)[0]) == (True, "A")
    assert [each.cost for each in review(Record(deal.after("A", "-", "-", "4")), 0).decisions] == [0]


def test_the_review_goes_by_what_the_seat_could_see():
    deal = Record(played_out(Deal.shuffled(rule_set("classic-free"), random.Random(3)), carelessly=True)).steps()[7]
    swapped = with_hidden_cards_swapped(deal, 0)
    assert swapped.hands != deal.hands
    assert review(Record(swapped), 0).decisions == review(Record(deal), 0).decisions != ()
