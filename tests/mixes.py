"""Random house rules."""

from hypothesis import strategies as st

from game.rules import rule_set
from game.rules.ruleset import OPTIONS

_SWITCHES = [option for option in OPTIONS if isinstance(getattr(rule_set(), option), bool)]


@st.composite
def rule_sets(draw):
    deck = draw(st.sampled_from([48, 45, 52]))
    options = {option: draw(st.booleans()) for option in _SWITCHES} | {
        "deck": deck,
        "players": draw(st.integers(2, 4 if deck == 52 else 3)),
        "triples": draw(st.sampled_from(["any-two", "pair", "one-or-pair"])),
        "short_lead": draw(st.sampled_from([True, False, "triple", "plane"])),
        "short_follow": draw(st.sampled_from([True, False, "triple", "plane"])),
        "four_with": sorted(draw(st.sets(st.integers(1, 3)))),
        "guard": draw(st.sampled_from(["liable", "forced", "none"])),
        "shutout": draw(st.integers(1, 4)),
        "bombs": draw(st.sampled_from(["cash", "double"])),
        "bomb_value": draw(st.integers(1, 100)),
        "bomb_cap": draw(st.integers(0, 13)),
        "side_bets": sorted(draw(st.sets(st.integers(1, 5), max_size=3))),
    }
    return rule_set(**options | {"ace_bomb": options["ace_bomb"] and deck == 48})
