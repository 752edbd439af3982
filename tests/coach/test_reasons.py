import random
from contextlib import suppress

import pytest

from game.bots import choose
from game.coach.claims import Code, Counted, Fault, Merit
from game.coach.play_facts import fewest_turns
from game.coach.reasons import reason_for
from game.rules import PRESETS, Deal, Malformed, read_cards, rule_set
from game.rules.ruleset import CARRIES
from game.rules.tally import take, tally_of
from game.text import coach_words
from game.text.coach_words import hint_reason, praise, why
from game.text.language import translator
from tests.deals import deal_of, with_hidden_cards_swapped
from tests.rigs.claims.claims import false_claims

EN, ZH = translator("en"), translator("zh")
FREE = {"rules": "classic-free"}
OF_BIDS = {
    *(Code.RASH_BID, Code.MISSED_BID, Code.RISKS_BID, Code.MISSED_CASH),
    *(Fault.SPARES_THE_BID, Fault.WINS_LESS, Fault.RISKS_THE_BID, Fault.FORFEITS_CASH),
    *(Merit.FOILS, Merit.FOILS_WITH_CASH, Merit.MAKES_THE_BID, Merit.SURE_BID, Merit.LEAVES_FOR_LAST, Merit.BID_CHANCE),
}
"""test_bids.py has these."""


def position(hand, made, better, others=("34689TJ", "34678QQ"), plays=(), **how):
    """The hand is seat 0's. Any plays lead up to its turn."""
    view = deal_of(hand, *others, first=-len(plays) % 3, **how).after(*plays).view()
    return view, *(take(view.hand, tally_of(read_cards(each))) if each else () for each in (made, better))


@pytest.mark.parametrize(
    ("code", "case", "sentence"),
    [
        (Code.BREAKS_RUN, position("5579TJQKAA", "K", "55"), "出 K 拆散了顺子9–K；先出对5，留着对A 收回牌权。"),
        (Code.BREAKS_BOMB, position("55557K", "5", "7"), "出 5 拆散了炸弹5；出 7 就能留住炸弹5。"),
        (Code.BREAKS_SET, position("557KK", "K", "7"), "出 K 拆开了对K；出 7 就能留住对K。"),
        (
            Code.UNGUARDED,
            position("4779", "4", "77", ("K", "3568")),
            "下家报单，4 一旦放走他，你就要包赔；出对7，只剩 1 张的人接不了。",
        ),
        (Code.POOR_KICKER, position("45779992", "49992", "45999"), "出三个9 带 4、2，把 2 白白带掉了；该带 4、5。"),
        (
            Code.CONTROL_EARLY,
            position("579JA", "A", "7", plays=["6"]),
            "外面比 A 大的单张只剩 2，A 出了也可能被管上，白白浪费；先出 7，把 A 留到后面。",
        ),
        (
            Code.CONTROL_LATE,
            position("579JK", "7", "K", plays=["6"]),
            "外面还有 25 张比 7 大，7 太小，顶不住；出 K，对手更难管上。",
        ),
        (
            Code.NEEDLESS_PASS,
            position("579JK", "", "7", plays=["6"], **FREE),
            "你还一张没出，再让就可能被全关；先把散牌 7 走掉。",
        ),
        (
            Code.IGNORED_PASSES,
            position("557799JQ", "J", "77", ("4689TKA", "3468TQA"), plays=["55", "-", "-"]),
            "看对手之前要不起的牌，对7 已经没人管得上；出 J 可能被管上，丢掉牌权。",
        ),
        (Code.UNCLEAR, position("5599JJK", "99", "K"), "这一手很难一句话说清；大师会出 K。"),
    ],
)
def test_each_kind_of_mistake_is_named_in_a_players_words(code, case, sentence):
    assert (reason_for(*case).code, false_claims(*case, why(EN, *case).text)) == (code, [])
    assert why(ZH, *case).text == sentence


@pytest.mark.parametrize(
    ("case", "sentence"),
    [
        (
            position("5555689K", "555", "K", ("677TJ", "78TJQ"), rules="sichuan"),
            "The small bomb of 5s breaks up the bomb of 5s; play K, and keep the bomb of 5s whole.",
        ),
        (
            position("6669TK", "6", "9", ("577TJ", "78TJQ"), rules="sichuan"),
            "6 breaks up the small bomb of 6s; play 9, and keep the small bomb of 6s whole.",
        ),
        (
            position("47AAA", "AAA", "4AAA", ("568", "569"), rules="guanpai"),
            "Nobody else has more than 3 cards: play the bomb of As with 4 and the win is sure.",
        ),
        (
            position("35KA2", "3", "KA2", rules="chaoshan"),
            "Nobody else has played, and 3 may cost you the spring; play the straight K–2, which only a bomb can beat.",
        ),
        (
            position("3445668899JJQKK2", "", "Q", ("355779", "357TTQ"), ["4", "5", "7"], rules="guanpai"),
            "You passed, and 15 cards left still count as a shut-out; get rid of the lone Q first.",
        ),
    ],
)
def test_a_reason_follows_the_regional_options(case, sentence):
    assert (why(EN, *case).text, false_claims(*case, why(EN, *case).text)) == (sentence, [])


@pytest.mark.parametrize(("shutout_at", "escapes"), [(0, True), (7, True), (3, False)])
def test_one_card_is_no_escape_from_a_shutout_that_goes_by_the_cards_left(shutout_at, escapes):
    case = position("35AA", "3", "AA", shutout_at=shutout_at)
    claim = "somebody has yet to play, and 3 may let them escape a shut-out"
    assert (reason_for(*case).fault.says is Fault.LETS_IN, not false_claims(*case, claim)) == (escapes, escapes)


def test_the_fault_and_the_merit_are_marked_for_colour():
    marked = [part for part in why(ZH, *position("5579TJQKAA", "K", "55")).parts if part[1] != "plain"]
    assert marked == [("拆散了顺子9–K", "fault"), ("对A 收回牌权", "merit")]


@pytest.mark.parametrize(
    "lie",
    [
        "You had a sure win",
        "K breaks up the straight 8–Q",
        "Q breaks up the straight 9–K",
        "after K you still need 3 turns",
        "K leaves 5 stranded",
        "play 5-5, which nobody can beat",
        "lead 5-5, and keep K-K to win the lead back",
        "after 5-5, the rest goes in 2 turns",
        "the next player has one card, and K may let it go",
        "somebody is down to 2, and K may not stop them",
        "K is a fine card",
    ],
)
def test_the_checker_catches_a_lie(lie):
    assert false_claims(*position("5579TJQKAA", "K", "55"), lie) == [lie]


def chance_rules(rng):
    """A preset with one option changed, unless that clashes."""
    rules = rng.choice(list(PRESETS.values()))
    changes = {"players": 2, "low_straights": True, "split_bombs": False, "guard": "forced", "twos_in_runs": True}
    changes |= {"shortest_straight": 4, "triples": rng.choice(list(CARRIES)), "bomb_kicker": "must", "shutout_at": 12}
    with suppress(Malformed):
        return rules.but(**dict([rng.choice(list(changes.items()))]))
    return rules


def chance_positions(seed, deals):
    """Turns of sensible deals under many rules, each with a play at random and a different one."""
    rng = random.Random(seed)
    for _deal in range(deals):
        deal = Deal.shuffled(chance_rules(rng), rng)
        while deal.winner is None:
            sensible, legal = choose("normal", deal.view()), deal.view().legal_plays()
            if len(legal) > 1:
                better = rng.choice([sensible, rng.choice(legal)])
                yield deal, rng.choice([each for each in legal if each != better]), better
            deal = deal.play(sensible)


def test_every_sentence_is_true_whatever_two_plays_are_compared():
    said = set()
    for deal, made, better in chance_positions(seed=3, deals=60):
        view = deal.view()
        reason = reason_for(view, made, better)
        said |= {reason.code, *(claim.says for claim in (reason.fault, reason.merit, reason.counted) if claim)}
        assert false_claims(view, made, better, why(EN, view, made, better).text) == []
        assert false_claims(view, better, better, hint_reason(EN, view, better)) == []
        assert false_claims(view, made, better, praise(EN, view, made, better).text) == []
    rare = {Code.IGNORED_PASSES, Merit.PASSES_SHOW, Fault.ENDS_SPRING, Fault.PASSES_WITH_TOO_MANY}
    rare |= {
        Counted.FEW_CARDS,
        Counted.PASSED,
        Merit.SURE_ANYWAY,
        Merit.SURE_RETAKING_LATER,
        Fault.ALREADY_LOST,
        Fault.DOUBLES_A_LOSS,
    }  # test_counting_aloud.py has these.
    rare |= {Merit.DOUBLES, Merit.SURE_WITH_IT_LAST, Merit.SAVES_TO_CARRY, Fault.LETS_ESCAPE}
    assert {*Code, *Fault, *Merit, *Counted} - said <= rare | OF_BIDS


def test_a_reason_knows_nothing_of_the_hidden_cards():
    positions = list(chance_positions(seed=4, deals=2))
    assert len(positions) > 5
    for deal, made, better in positions:
        swapped = with_hidden_cards_swapped(deal, deal.turn)
        assert reason_for.__wrapped__(swapped.view(), made, better) == reason_for(deal.view(), made, better)


def test_each_clause_marks_one_stretch_in_both_languages():
    blanks = dict.fromkeys(("made", "better", "instead", "group", "groups", "kind", "ranks", "count", "chance"), "")
    assert {_(clause, **blanks).count("*") for clause in coach_words.CLAUSES.values() for _ in (EN, ZH)} == {2}


@pytest.mark.parametrize(
    ("hand", "options", "turns"),
    [
        ("3456789", {}, 1),
        ("333479K", {}, 3),
        ("3339TJQK", {}, 2),
        ("3334", {"short_lead": False}, 3),
        ("34567789TJ", {}, 2),
        ("3333789TJ", {"bomb_kicker": "must"}, 2),
    ],
)
def test_the_fewest_turns(hand, options, turns):
    assert fewest_turns(tally_of(read_cards(hand)), rule_set(**options)) == turns
