"""What the rules page and the refusals say is what the rules do, under every preset and under random mixes."""

import random
import re

import pytest
from hypothesis import example, given, settings

from game.rules import PRESETS, Combo, Kind, Refusal, rule_set
from game.rules.cards import RANKS
from game.rules.position import Position
from game.rules.ruleset import OPTIONS
from game.rules.tally import ONE, count, tally_of
from game.runtime.assets import SPRITES
from game.text import rulebook
from game.text.language import translator
from game.text.option_words import GROUPS, OPTION_WORDS
from game.text.words import kind_name, refusal_text
from tests.mixes import rule_sets

EN = translator("en")
KINDS = {kind_name(EN, kind): kind for kind in Kind}


def under_every_preset_and_many_mixes(test):
    for rules in PRESETS.values():
        test = example(rules)(test)
    return settings(max_examples=60, derandomize=True, deadline=None)(given(rule_sets())(test))


def tally(ranks):
    return sum(ONE[RANKS.index(rank)] for rank in ranks.replace("10", "T"))


def lead(rules, ranks):
    """The kind that they are led as from the middle of a hand, if the deck has such cards."""
    play, deck = tally(ranks), tally_of(rules.cards)
    spare = next(ONE[rank] for rank in range(len(RANKS)) if not count(play, rank))
    verdict = Position(rules, play + spare).judge(play)
    dealt = all(count(play, rank) <= count(deck, rank) for rank in range(len(RANKS)))
    return verdict.kind if dealt and isinstance(verdict, Combo) else None


def ends(rules, copies, width):
    runs = [RANKS[low : low + width] for low in range(len(RANKS) - width + 1)]
    kind = (Kind.STRAIGHT, Kind.PAIR_CHAIN, Kind.TRIPLE_CHAIN)[copies - 1]
    legal = [run for run in runs if lead(rules, run * copies) is kind]
    return legal[0][0], legal[-1][-1]


def shortest_straight(rules):
    return next(cards for cards in range(2, 6) if lead(rules, "56789"[:cards]))


def carried(rules):
    return {kickers for kickers in ("", "5", "55", "56", "568") if lead(rules, "777" + kickers)}


SAMPLES = ("5", "55", "56789", "5566", "555666", "555", "5556", "55566", "5556668899", "5555", "55556", "555567")
CLAIMS = {
    r"(\d) or more in a row, from (\w) to (\w)\.": lambda r, n, *both: (
        shortest_straight(r) == int(n) and ends(r, 1, int(n)) == both
    ),
    r"(\w+) and (\w+) count too": lambda r, *runs: all(lead(r, run) is Kind.STRAIGHT for run in runs),
    r"pairs in a row, from (\w) to (\w)": lambda r, *both: ends(r, 2, 2) == both,
    r"triples in a row, from (\w) to (\w)": lambda r, *both: ends(r, 3, 2) == both,
    r"(?:It|A bomb) must carry one card": lambda r: (lead(r, "5555"), lead(r, "55556")) == (None, Kind.BOMB),
    r"It may carry one card": lambda r: lead(r, "5555") is lead(r, "55556") is Kind.BOMB,
    r"at least (four|five) cards": lambda r, n: shortest_straight(r) == {"four": 4, "five": 5}[n],
    r"cannot contain the 2": lambda r: not lead(r, "JQKA2") and not lead(r, "23456"),
    r"2 can only stand above the A": lambda r: lead(r, "JQKA2") and not lead(r, "23456"),
    r"2 can only stand below the 3": lambda r: lead(r, "23456") and not lead(r, "JQKA2"),
    r"carries exactly two cards": lambda r: carried(r) == {"55", "56"},
    r"carries at most two cards": lambda r: carried(r) == {"", "5", "55", "56"},
    r"can only carry a pair": lambda r: carried(r) == {"", "55"},
    r"can only carry one card or a pair": lambda r: carried(r) == {"", "5", "55"},
    r"carries two cards or none": lambda r: carried(r) == {"", "55", "56"},
    r"carr(?:ies|y) nothing": lambda r: carried(r) == {""},
    r"Three of a rank are a|A bomb of three is": lambda r: lead(r, "777") is Kind.BOMB,
    r"with as many pairs in a row": lambda r: lead(r, "5556668899") and not lead(r, "555666889J"),
    r"two cards for each": lambda r: lead(r, "555666789J") is Kind.PLANE,
    r"do not allow (.+)": lambda r, name: KINDS[name] not in {lead(r, ranks) for ranks in (*SAMPLES, "5555678")},
}


def false_claims(rules, text):
    found = ((re.search(pattern, text), holds) for pattern, holds in CLAIMS.items())
    return [claim[0] for claim, holds in found if claim and not holds(rules, *claim.groups())]


@under_every_preset_and_many_mixes
def test_the_page_pictures_every_kind_that_may_be_led_with_cards_of_the_deck(rules):
    entries = list(rulebook.combinations(EN, rules))
    for entry in entries:
        assert len(set(entry.cards) & set(rules.cards)) == len(entry.cards), entry
        assert lead(rules, "".join(RANKS[card.rank] for card in entry.cards)) is KINDS[entry.title], entry
        assert not false_claims(rules, entry.text)
    assert {KINDS[entry.title] for entry in entries} == {lead(rules, ranks) for ranks in (*SAMPLES, "5555678")} - {None}
    ranked = next(entry for entry in rulebook.basics(EN, rules) if entry.cards)
    assert [card.rank for card in ranked.cards] == sorted({card.rank for card in rules.cards}, reverse=True)


@under_every_preset_and_many_mixes
def test_the_page_pictures_only_cards_of_the_deck_and_emblems_that_exist(rules):
    for entry in (entry for _title, write in rulebook.CHAPTERS.values() for entry in write(EN, rules)):
        assert all(set(cards) <= set(rules.cards) for cards in (entry.cards, *entry.answers)), entry
        assert not entry.emblem or (SPRITES / f"{entry.emblem}.svg").is_file()
    turns = next(entry for entry in rulebook.basics(EN, rules) if entry.answers)
    plays = ["".join(RANKS[card.rank] for card in cards) for cards in (turns.cards, *turns.answers)]
    assert [lead(rules, ranks) for ranks in plays] == [Kind.PAIR, Kind.PAIR, Kind.BOMB]


@under_every_preset_and_many_mixes
def test_a_refusal_always_has_a_sentence_and_it_is_true(rules):
    chance, deck, said = random.Random(1), tally_of(rules.cards), set()
    overs = [Position(rules, deck).judge(tally(ranks)) for ranks in ("56789", "5566", "77799", "777", "8888", "88885")]
    plays = [tally(ranks) for ranks in ("AAA", "666", "A23", "JQKA2", "23457", "567", "555777", "AA22", "5556667")]
    for _ in range(60):
        ranks = chance.sample(range(len(RANKS)), chance.randint(1, 4))
        plays.append(sum(ONE[rank] * chance.randint(0, count(deck, rank)) for rank in ranks))
    for over in [None, *(over for over in overs if isinstance(over, Combo))]:
        for play in (play for play in plays if all(count(play, r) <= count(deck, r) for r in range(len(RANKS)))):
            for position in (Position(rules, deck, over), Position(rules, play, over))[: 1 + bool(play)]:
                if isinstance(reason := position.judge(play), Refusal):
                    said.add(refusal_text(EN, reason, position, play))
    assert all(said) and len(said) > 5
    assert [text for text in said if false_claims(rules, text)] == []


@pytest.mark.parametrize(
    ("rules", "play", "over", "text"),
    [
        ("sichuan", "999", "5555", "A bomb of three is below every bomb of four"),
        ("sichuan", "9995", "", "Three of a rank are a bomb, and carry nothing"),
        ("guanpai", "AAA", "55556", "A bomb must carry one card, unless it empties your hand"),
        ("chaoshan", "QA2", "", "A straight must have no gaps"),
    ],
)
def test_a_regional_refusal_names_what_the_player_missed(rules, play, over, text):
    leader = Position(PRESETS[rules], tally_of(PRESETS[rules].cards))
    position = Position(leader.rules, leader.hand, leader.judge(tally(over)) if over else None)
    assert refusal_text(EN, position.judge(tally(play)), position, tally(play)) == text


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (rule_set("classic"), "Whoever holds the ♠3 leads."),
        (rule_set("chaoshan"), "Whoever holds the ♦3 leads."),
        (rule_set("sichuan"), "Whoever holds the ♠5 leads."),
        (rule_set("sichuan", players=3), "the lowest card (♠5, then ♥5, ♣5, ♦5)"),
        (rule_set("guanpai", players=2), "the ♠3, or else the lowest card dealt of that suit"),
        (rule_set("guanpai"), "A loser with 15 or more cards left is shut out too."),
        (rule_set("sichuan", bomb_value=5), "A bomb of three collects 3."),
        (rule_set("hunan15", shutout_bid=True, shutout=3), "collects 45 from each player"),
    ],
)
def test_the_page_gives_the_card_and_the_numbers_in_force(rules, text):
    assert text in " ".join(entry.text for entry in page(rules))


def page(rules):
    return [*rulebook.basics(EN, rules), *rulebook.combinations(EN, rules), *rulebook.scoring(EN, rules)]


@pytest.mark.parametrize("option", OPTIONS)
def test_the_rules_page_follows_every_option(option):
    needs = {"bomb_cap": {"bombs": "double"}, "triple_bomb": {"triples": "bare"}, "special_value": {"deck": 40}}
    base, words = rule_set(**{"players": 2, **needs.get(option, {})}), OPTION_WORDS[option]
    now = getattr(base, option)
    other = [1] if words.several else next(value for value in words.choices or (True, False) if value != now)
    assert page(base.but(**{option: other})) != page(base)
    group = next(key for key, each in GROUPS.items() if option in each.options)
    assert rulebook.on_group(EN, base.but(**{option: other}), group) != rulebook.on_group(EN, base, group)
