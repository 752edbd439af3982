import pytest

from game.protocol.codec import encode, read_from_client, read_from_room
from game.protocol.house_rules import AskHouseRules
from game.protocol.values import Terms
from game.room.house_rules import house_rules
from game.rules import PRESETS, Malformed, rule_set
from game.rules.ruleset import OPTIONS


def ask(rules, *change):
    return read_from_room(encode(house_rules(read_from_client(encode(AskHouseRules(Terms.of(rules), *change))))))


def options_of(form):
    return {each.option: each for group in form.groups for each in group.options}


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_every_option_is_offered_and_every_choice_gives_rules_that_work(rules):
    offered = options_of(ask(rules))
    assert (set(offered), [each for each in offered.values() if each.changed]) == (set(OPTIONS), [])
    for option, about in offered.items():
        for choice in [each.value for each in about.choices] or [False, True]:
            form = house_rules(AskHouseRules(Terms.of(rules), option, choice))
            before, after = getattr(rules, option), getattr(rule_set(form.preset, **form.options), option)
            assert set(after) == {*before} ^ {choice} if isinstance(before, tuple) else after == choice
            others = {name for name in OPTIONS if form.options[name] != rules.options[name]} - {option}
            assert len(others) == len(form.needs)


def test_a_change_that_clashes_says_what_gives_way_and_why():
    form = ask(rule_set(), "players", 4)
    assert (form.wanted.en, form.name.en) == ("Players: 4", "Classic 16 (house rules)")
    assert [(each.change.en, each.reason.en) for each in form.needs] == [
        ("Cards each: 13", "Four players need the 40-card or the 52-card deck")
    ]
    assert {name for name, each in options_of(form).items() if each.changed} == {"players", "deck"}


def test_an_option_that_changes_nothing_says_so():
    cap = options_of(ask(rule_set()))["bomb_cap"]
    assert (cap.moot, cap.note.en) == (True, "Matters only where bombs double")
    assert not options_of(ask(rule_set(), "bombs", "double"))["bomb_cap"].moot


def test_a_number_from_the_command_line_is_among_the_choices():
    offered = options_of(ask(rule_set(bomb_value=7, side_bets=[4])))
    assert [each.value for each in offered["side_bets"].choices] == [1, 2, 3, 4, 5, 10]
    assert 7 in [each.value for each in offered["bomb_value"].choices]


@pytest.mark.parametrize("change", [("preset", "x"), ("deck", 7), ("players", "4"), ("spring", 1), ("shutout", True)])
def test_what_is_not_on_offer_is_refused_by_name(change):
    with pytest.raises(Malformed, match=change[0]):
        ask(rule_set(), *change)
