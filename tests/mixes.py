"""Random house rules."""

from types import SimpleNamespace

from hypothesis import strategies as st

from game.rules import rule_set
from game.rules.ruleset import CHOICES, CLASHES, OPTIONS

_SWITCHES = [option for option in OPTIONS if isinstance(getattr(rule_set(), option), bool)]


# What gives way in a clash, and to which value.
_PLAIN = {"players": 3, "ace_bomb": False, "special_value": 0, "twos_in_runs": False, "bomb_kicker": False}
_FOR_SMALL_BOMBS = {"triples": "bare", "split_bombs": True, "bomb_kicker": False, "ace_bomb": False}


@st.composite
def rule_sets(draw):
    options = {option: draw(st.booleans()) for option in _SWITCHES}
    options |= {option: draw(st.sampled_from(choices)) for option, choices in CHOICES.items()}
    options |= {
        "players": draw(st.integers(2, 4)),
        "triples": draw(st.sampled_from(["any-two", options["triples"]])),
        "triple_bomb": draw(st.integers(0, 5)) == 5,
        "four_with": sorted(draw(st.sets(st.integers(1, 3)))),
        "shutout": draw(st.integers(1, 4)),
        "shutout_at": draw(st.sampled_from([0, 8, 15])),
        "bomb_value": draw(st.integers(1, 100)),
        "bomb_cap": draw(st.integers(0, 13)),
        "special_value": draw(st.sampled_from([0, 5])),
        "side_bets": sorted(draw(st.sets(st.integers(1, 5), max_size=3))),
    }
    options |= _FOR_SMALL_BOMBS if options["triple_bomb"] else {}
    for clash in CLASHES:
        if clash.holds(SimpleNamespace(**options)):
            options[clash.options[0]] = _PLAIN[clash.options[0]]
    return rule_set(**options)
