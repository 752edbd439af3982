"""抢关: the verdict on an answer, and the reasons for plays once somebody has bid."""

import json

import pytest

from game.bots.bidding import Weighed, bids
from game.cli.engine_requests import answer
from game.coach import review as reviewing
from game.coach.claims import Code
from game.coach.line import played_out as better_line
from game.coach.moments import BID, moments
from game.coach.rating import Sample
from game.coach.reasons import reason_for
from game.coach.review import judge, review, skills
from game.rules import Bidding, Record, read_cards, write_record
from game.rules.tally import take, tally_of
from game.table import verdicts
from game.text.coach_words import hint_reason, why
from game.text.language import translator
from game.text.verdict_words import verdict
from tests.deals import deal_of
from tests.rigs.claims.claims import false_claims
from tests.rigs.screens.coach_screens import RASH_BID, SOUND_BID, a_failed_bid

EN, ZH = translator("en"), translator("zh")
OTHERS = ("3344667799TTJJQQ", "3344667799TTJJQQ")
WEAK, STRONG = Bidding(RASH_BID, 1).view(), Bidding(SOUND_BID, 2).view()


@pytest.mark.parametrize(
    ("view", "bid", "reason", "opening"),
    [
        (WEAK, True, Code.RASH_BID, "A bid puts 64 pts at stake"),
        (WEAK, False, None, "The right answer: with no bid"),
        (STRONG, False, Code.MISSED_BID, "With no bid"),
        (STRONG, True, None, "The right answer: a bid puts 64 pts at stake"),
    ],
)
def test_an_answer_has_a_cost_a_verdict_and_a_true_sentence(view, bid, reason, opening):
    decision = judge(view, view.hand * bid)
    assert (decision.number, decision.reason, decision.cost > 0) == (BID, reason, reason is not None)
    assert (bool(decision.best.cards), decision.skill) == (bids("master", view), -decision.cost)
    sentence = verdict(EN, view, decision, 1).text
    assert (sentence.startswith(opening), false_claims(view, view.hand * bid, (), sentence)) == (True, [])


@pytest.mark.parametrize(
    ("if_bid", "ordinary", "error", "bid"), [(-2.0, -20.0, 0.0, False), (9.0, 4.0, 2.0, False), (4.0, 9.0, 2.0, True)]
)
def test_an_answer_that_the_master_might_give_is_no_mistake(monkeypatch, if_bid, ordinary, error, bid):
    monkeypatch.setattr(reviewing, "weigh", lambda *_: Weighed(0.5, (), if_bid, ordinary, error, 0.5))
    monkeypatch.setattr(reviewing, "_answers", reviewing._answers.__wrapped__)
    decision = judge(WEAK, WEAK.hand * bid)
    assert (decision.mistake, decision.cost) == (False, 5 * (if_bid > 0))


def test_only_a_seat_that_was_asked_has_an_answer():
    assert [list(moments(Record(a_failed_bid()), seat)) for seat in range(3)] == [[BID, 1], [2], [BID]]


def test_an_answer_counts_in_skill_and_in_the_rating_if_unaided():
    found = review(record := Record(a_failed_bid()), 0)
    assert skills(record, 0) == [each.skill for each in found.decisions]
    assert (found.skill + found.luck, Sample.of(found, {BID}), Sample.of(found, ())) == (
        -64,
        Sample(1, -5.0),
        Sample(0, 0.0),
    )


def test_an_obvious_answer_does_not_water_the_rating_down():
    record = Record(a_failed_bid())
    assert (len(review(record, 2).decisions), Sample.of(review(record, 2)), skills(record, 2)) == (
        1,
        Sample(0, 0.0),
        [],
    )


def test_the_engine_and_a_room_give_the_answer_as_number_0():
    file = write_record(record := Record(a_failed_bid(), stake=10))
    request = {"ask": "review", "record": json.loads(file), "seat": 0}
    first = answer(EN, json.dumps(request).encode())["decisions"][0]
    assert [first[field] for field in ("number", "played", "best", "reason")] == [0, "bid", "no bid", "rash_bid"]
    told = verdicts.reviewed(record, lambda: review(record, 0)).mistakes[0]
    assert (told.number, told.played.name.en, told.better.name.en) == (0, "Bid", "No bid")
    assert told.why.zh[0][0].startswith("抢关输赢 640 分")


def test_the_better_line_makes_the_missed_bid():
    line = better_line(Record(SOUND_BID), 0, BID, STRONG.hand)
    assert (line.deal.bidder, line.settlement.points[0]) == (0, 64)


def test_special_hands_are_luck_and_the_seats_own_are_in_what_it_expects():
    def reviewed(**options):
        deal = deal_of(*hands, rules="sichuan", shutout_bid=True, **options)
        return review(Record(deal.bid_by(0).after("56789TJQKA")), 0)

    hands = ("5s 6s 7s 8s 9s Ts Js Qs Ks Ac", "5h 5c 6h 6c 7h 8h 9h Th Jh Qh")
    found, plain = reviewed(), reviewed(special_value=0)
    assert (found.skill, found.luck - plain.luck) == (pytest.approx(plain.skill), 20)
    assert [each.played.points for each in found.decisions] == [found.points] * 2


def in_a_bid_deal(hand, made, better, bidders_play=None, **options):
    """Seat 0 has bid, or else must answer that play of the last seat's."""
    deal = deal_of(hand, *OTHERS, shutout_bid=True, **options)
    view = (deal.bid_by(2).after(bidders_play) if bidders_play else deal.bid_by(0)).view()
    return view, *(take(view.hand, tally_of(read_cards(each))) if each else () for each in (made, better))


@pytest.mark.parametrize(
    ("code", "case", "sentence"),
    [
        (
            Code.MISSED_WIN,
            in_a_bid_deal("5K", "", "K", "9", must_play=False),
            "管上抢关的人就立刻赢了，你却没出；出 K，当场破关。",
        ),
        (
            Code.MISSED_CASH,
            in_a_bid_deal("5555K", "K", "5555", "9"),
            "出 K 也能赢，但赢得少；出炸弹5，破关还能收炸弹分。",
        ),
        (Code.UNCLEAR, in_a_bid_deal("5KA", "A", "K", "9"), "这一手很难一句话说清；大师会出 K。"),
        (Code.RISKS_BID, in_a_bid_deal("55", "5", "55"), "出了 5，抢关的把握不到 1%；出对5，抢关就成了。"),
        (
            Code.RISKS_BID,
            in_a_bid_deal("5KKKK", "5", "KKKK"),
            "出了 5，抢关的把握不到 1%；先出炸弹K，这一关谁也破不了。",
        ),
        (Code.RISKS_BID, in_a_bid_deal("5AA2", "5", "2"), "把 5 留到最后，把握约"),
        (Code.RISKS_BID, in_a_bid_deal("KK2", "K", "KK"), "出对K，抢关的把握约"),
        (Code.MISSED_CASH, in_a_bid_deal("55KKKK2", "55KKKK2", "KKKK"), "少收了炸弹K 的炸弹分"),
    ],
)
def test_a_play_in_a_bid_deal_has_reasons_of_its_own(code, case, sentence):
    view, _made, better = case
    assert sentence in why(ZH, *case).text
    assert (reason_for(*case).code, false_claims(*case, why(EN, *case).text)) == (code, [])
    assert false_claims(view, better, better, hint_reason(EN, view, better)) == []


@pytest.mark.parametrize(
    "lie",
    [
        "after 5, the bid's chance is about 40%",
        "play 2, and nobody can stop the bid",
        "play 2, and the bid is made",
        "play 2 and leave A-A for last, for a chance of about 60%",
        "5 gives up cash for the bomb of As",
        "play 2, and the bid fails at once",
        "play 2, which only a bomb can beat",
    ],
)
def test_the_checker_catches_a_lie_or_an_ordinary_sentence_in_a_bid_deal(lie):
    assert false_claims(*in_a_bid_deal("5AA2", "5", "2"), lie) == [lie]


@pytest.mark.parametrize(
    ("true", "false"), [("64 pts", "32 pts"), ("under 1%", "about 30%"), ("expects about +", "expects about +9")]
)
def test_the_checker_catches_a_lie_about_an_answer(true, false):
    sentence = verdict(EN, WEAK, judge(WEAK, WEAK.hand), 1).text
    assert len(false_claims(WEAK, WEAK.hand, (), sentence.replace(true, false))) == 1
