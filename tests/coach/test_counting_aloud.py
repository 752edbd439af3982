import random

import pytest
from msgspec.structs import replace

from game.bots import choose
from game.cli.coach_requests import SeatOfADeal, answer_review
from game.coach.claims import Chances, Code
from game.coach.groups import shown_plan
from game.coach.play_facts import PlayFacts
from game.coach.review import Decision, Option, judge, judge_again
from game.rules import PRESETS, Deal, Record, read_cards
from game.rules.cards import ACE, RANKS
from game.rules.record import record_fields
from game.rules.tally import highest, take, tally_of, write_ranks
from game.table.verdicts import verdict_on
from game.text.coach_words import why
from game.text.language import translator
from tests.coach.test_reasons import chance_rules
from tests.rigs.claims.claims import false_claims
from tests.rigs.claims.evidence import false_evidence
from tests.rigs.positions import deal_of, late_deal
from tests.rigs.screens.career_screens import played_out

EN, ZH = translator("en"), translator("zh")


def cards(deal, ranks):
    return take(deal.view().hand, tally_of(read_cards(ranks))) if ranks else ()


def written(parts):
    return [write_ranks(tally_of(part.cards)) for part in parts]


def text(reason, language="zh"):
    return "".join(stretch for stretch, _tone in getattr(reason, language))


def checked(deal, decision):
    """Its verdict, once the separate checker has found nothing false in it."""
    verdict, made, best = verdict_on(deal.view(), decision, 1), decision.played.cards, decision.best.cards
    assert false_claims(deal.view(), made, best, text(verdict.why, "en")) + false_evidence(deal, verdict) == []
    return verdict


def compared(deal, made, better):
    played, best = (Option(cards(deal, each), points, 0.5) for each, points in ((made, 0), (better, 2)))
    return checked(deal, Decision(1, played, (best,), 0, 0, Code.UNCLEAR))


def test_the_only_pair_still_out_is_named_and_lit_with_the_passes_that_split_it():
    verdict = compared(late_deal("5588644", "379K", "7JQ").after("55", "-", "-"), "6", "88")
    assert text(verdict.why) == "外面的对子只剩 77，先出对8 就稳赢。"
    assert [(*written([step]), step.note.zh) for step in verdict.line] == [
        *(("88", "没人要得起"), ("44", "两家各一张 7"), ("6", "出完"))
    ]
    assert (verdict.counting.lit, verdict.big, verdict.label.zh) == ((RANKS.index("7"),), True, "放走稳赢")
    assert [(each.seat, each.passed.zh, text(each.lacks), each.decides) for each in verdict.counting.proofs] == [
        (seat, f"第 {4 + seat} 手要不起对5", "没有比 5 大的对子", True) for seat in (1, 2)
    ]


def test_the_best_defence_answers_whenever_it_can():
    verdict = compared(late_deal("88644", "379K", "7JQ"), "6", "44")
    assert text(verdict.why) == "外面的对子只剩 77，先出对4，被管就用对8 收回，稳赢。"
    assert written(verdict.line) == ["44", "88", "6"]
    assert [play for play in written(verdict.defence) if play != "-"] == ["44", "77", "88", "6"]


@pytest.mark.parametrize(
    ("deal", "made", "better", "sentence"),
    [
        (
            late_deal("Q9", "J", "45"),
            "9",
            "Q",
            "下家报单，9 一旦放走他，你就要包赔；外面最大的单张是 J，先出 Q 就稳赢。",
        ),
        (
            late_deal("33455599JQ", "4445667889T", "QKA"),
            "33555",
            "4555J",
            "外面最大的对子是 88，你的对9 能收回牌权；先出三个5 带 4、J 就稳赢。",
        ),
        (
            late_deal("345678QQAA2", "3445566778K", "3349TTJJKKA"),
            "345678",
            "2",
            "外面可能有 3 组顺子大过顺子3–8，先出 2，把顺子3–8 留到最后就稳赢。",
        ),
        (
            deal_of("3349JJJAA", "5678TQK", "5678TQK"),
            "33JJJ",
            "33",
            "出三个J 带对3 把对子带掉了，却剩下单张 4、9；"
            "而且这手一旦被管上，牌权就拿不回来了；先出对3，留着三个J 带走 4、9。",
        ),
        (
            deal_of("58888JQQ", "679", "4KKA", first=2, rules="guanpai").after("KK"),
            "",
            "58888",
            "对手只剩 2 张，不该再让他；出炸弹8 带 5，抢回牌权，赢了还翻倍。",
        ),
        (late_deal("345679", "K8", "TQ"), "9", "34567", "对手最多只剩 2 张，先出顺子3–7 就稳赢。"),
        (
            late_deal("6699A4", "8TQK", "5TK").after("66", "-", "-"),
            "9",
            "A",
            "对手之前要不起，说明谁都没有对10 和对K，你的对9 没人能管；先出 A 就稳赢。",
        ),
    ],
)
def test_what_decides_is_said(deal, made, better, sentence):
    assert text(compared(deal, made, better).why) == sentence


def test_a_thrown_sure_win_is_a_big_mistake_however_little_it_costs_and_many_cards_are_unseen(brief_checks):
    deal = late_deal("235", "46789TJJQQK", "4667789TQK")
    decision = judge(deal.view(), cards(deal, "2"))
    assert (decision.reason, decision.big, bool(checked(deal, decision).line)) == (Code.MISSED_WIN, True, True)
    assert Decision(1, decision.best, decision.top, 0, 0, Code.MISSED_WIN).big


def test_a_play_that_is_sure_too_has_thrown_nothing_away(brief_checks):
    deal = late_deal("5588644", "379K", "7JQ").after("55", "-", "-")
    assert [judge(deal.view(), cards(deal, each)).reason for each in ("44", "88")].count(Code.MISSED_WIN) == 0


def test_cash_that_was_paid_is_named_beside_a_sure_win(brief_checks):
    deal = deal_of("3AA4", "55556J", "478", first=1).after("5555", "-", "-", "6", "7", "A", "-", "-")
    verdict = verdict_on(deal.view(), judge(deal.view(), cards(deal, "3")), 10)
    assert verdict.better.outlook.zh.endswith("其中炸弹和名堂已经算了 −100 分。")


def test_with_a_win_out_of_reach_the_lesson_is_to_shed_cards():
    deal = deal_of("3456784TQ", "9JQ", "KKA")
    case = deal.view(), cards(deal, "3"), cards(deal, "345678")
    assert why(ZH, *case, Chances(0.01, 0.02)).text == "牌不好，多跑一张就少输一张；出顺子3–8，一次走掉 6 张。"


def test_a_bomb_in_a_lost_deal_is_blamed_for_doubling_the_loss():
    deal = deal_of("4444579J", "68", "33K", first=2, rules="classic-free", bombs="double").after("33")
    case = deal.view(), cards(deal, "4444"), ()
    assert why(ZH, *case, Chances(0.05, 0.1)).text == "赢面不大，出炸弹4 会让输的分翻倍；先不出，把炸弹4 留到后面。"


def test_with_the_win_in_sight_the_lesson_is_to_keep_a_player_shut_out():
    deal = deal_of("8KA2", "3334445556677889", "799TTTJJQQQKKKAA", first=2, rules="guanpai").after("7")
    case, chances = (deal.view(), cards(deal, "8"), cards(deal, "K")), Chances(0.91, 0.94)
    assert why(ZH, *case, chances).text == "有人还剩 15 张，出 8 可能让他逃过全关；出 K，对手更难管上。"
    assert false_claims(*case, why(EN, *case, chances).text) == []


def test_a_plan_that_is_shown_carries_no_ace_or_two_unless_it_goes_in_one_play():
    rng, rules = random.Random(1), PRESETS["classic"]
    for hand in (tally_of(rng.sample(rules.cards, rng.randint(6, 16))) for _each in range(300)):
        groups = shown_plan(hand, rules)
        assert sum(group.tally for group in groups) == hand
        assert sum(group.short for group in groups) <= 1
        assert len(groups) == 1 or all(highest(group.tally - group.body) < ACE for group in groups)


def test_the_drill_keeps_the_replays_best_plays_and_figures_and_both_have_the_spare_card(no_search, brief_checks):
    deal = deal_of("AKKQTT9998765543", "344667788JJQKAA2", "334556789TTJJQQK", first=2)
    deal = deal.after("3")
    first = judge(deal.view(), cards(deal, "9"))
    again = {ranks: judge_again(deal.view(), cards(deal, ranks), first) for ranks in "954"}
    assert {each.top for each in again.values()} == {first.top}
    assert again["9"] == first
    assert again["5"].played in first.top


def test_every_sure_line_holds_under_any_rules():
    rng, lines = random.Random(5), 0
    for _deal in range(12):
        deal = Deal.shuffled(chance_rules(rng), rng)
        while deal.winner is None:
            view = deal.view()
            for play in view.legal_plays() if len(view.hand) <= 5 else ():
                facts = PlayFacts(view, play)
                if facts.surely_wins and facts.rest:
                    option = Option(play, 0, 1)
                    verdict = verdict_on(view, Decision(1, option, (option,), 0, 0), 1)
                    assert (bool(verdict.line), false_evidence(deal, verdict)) == (True, [])
                    lines += 1
            deal = deal.play(choose("normal", view))
    assert lines > 10


def test_the_checker_catches_a_false_line_and_a_false_count():
    deal = late_deal("88644", "379K", "7JQ")
    true = compared(deal, "6", "44")
    lie = replace(true, better=true.played, line=true.line[::-1], counting=replace(true.counting, unseen=(0,) * 13))
    assert {"the line is not sure", "the counter"} <= set(false_evidence(deal, lie))
    lies = ["no pair is still out", "no pair is still out but 9-9", "the highest single still out is Q"]
    assert false_claims(deal.view(), cards(deal, "6"), cards(deal, "44"), "; ".join(lies)) == lies


def test_the_engine_gives_the_line_and_the_credit(no_search, brief_checks):
    record = Record(played_out(Deal.shuffled(PRESETS["classic"], random.Random(3))))
    answer = answer_review(EN, SeatOfADeal(record_fields(record), record.deal.winner))
    last = [each for each in answer["decisions"] if each["line"]][-1]
    hand = record.steps()[last["number"] - 1].view().hand
    assert (last["line"][0], tally_of(read_cards("".join(last["line"])))) == (last["best"], tally_of(hand))
    assert {type(each["brilliant"]) for each in answer["decisions"]} == {bool}
