from game.bots import hints
from game.rules.tally import tally_of, write_ranks
from tests.deals import deal_of


def hinted(deal):
    return [write_ranks(tally_of(cards)) for cards in hints(deal.view())]


def test_there_is_no_hint_out_of_turn_or_when_nothing_beats_the_play():
    deal = deal_of("23", "456", "789")
    assert hints(deal.view(1)) == []
    assert hinted(deal.after("2")) == []


def test_each_triple_is_offered_once_with_its_cheapest_kickers():
    deal = deal_of("333456789", "47999KKK2", "4568TJQ").after("33345")
    assert sorted(hinted(deal)) == ["47999", "47KKK"]


def test_a_bomb_is_offered_whole_and_never_in_pieces():
    assert sorted(hinted(deal_of("3346678", "45555KK", "679TJQ").after("33"))) == ["5555", "KK"]


def test_a_play_is_offered_even_when_normal_would_pass():
    deal = deal_of("334466789TJQK", "3455557899TJK", "34667788TTJQA", rules="chaoshan").after("3344")
    assert hinted(deal) == ["5555"]


def test_a_lead_offers_the_planned_groups_and_only_a_few_others():
    deal = deal_of("3456789JJJQQKAA2", "345", "678")
    offered = hinted(deal)
    assert "3456789" in offered
    assert len(offered) <= 9 < len(deal.view().legal_plays())
    assert {"QQ", "AA", "2"} <= set(offered)


def test_plays_that_risk_liability_come_last():
    offered = hinted(deal_of("3456", "577779K", "A").after("3"))
    assert sorted(offered[:2]) == ["7777", "K"]
    assert offered[2:] == ["5", "9"]
