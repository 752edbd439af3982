from hypothesis import given, settings

from game.rules import PRESETS, rule_set
from game.text.mixing import consequences, mixed
from game.text.option_words import OPTION_WORDS
from tests.mixes import rule_sets


def check_every_choice(rules):
    for option, words in OPTION_WORDS.items():
        for choice in list(words.choices or (True, False))[:7]:
            value = (choice,) if words.several else choice
            after = mixed(rules, option, value).options
            changed = {name: now for name, now in after.items() if name != option and now != rules.options[name]}
            assert after[option] == value
            assert changed == {each.option: each.value for each in consequences(rules, option, value)}


@settings(max_examples=25, derandomize=True, deadline=None)
@given(rule_sets())
def test_any_choice_gives_rules_that_work_and_names_all_else_that_it_changes(rules):
    check_every_choice(rules)


def test_so_does_any_choice_under_a_preset():
    for rules in PRESETS.values():
        check_every_choice(rules)


def test_three_play_chaoshan_with_the_48_card_deck_and_four_with_the_whole_pack_again():
    three = mixed(PRESETS["chaoshan"], "players", 3)
    assert three == rule_set("chaoshan", players=3, deck=48)
    assert mixed(three, "players", 4) == PRESETS["chaoshan"]
    assert mixed(PRESETS["sichuan"], "players", 3) == rule_set("sichuan", players=3)
