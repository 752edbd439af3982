"""How the networks are told the rules. 扎鸟 and side bets only rescale their answers, in stakes.py."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.ruleset import RuleSet

COMMON_RULES = 24


class Regional(NamedTuple):
    """The options that only the regional networks have practised."""

    forty_cards: bool
    straights_of_four: bool
    straights_of_three: bool
    twos_in_runs: bool
    up_to_two: bool
    bare_or_pair: bool
    bare_or_two: bool
    bare: bool
    bombs_must_carry: bool
    triple_bomb: bool
    shutout_at: bool
    spring: bool


REGIONAL_BIT = {name: 1 << place for place, name in enumerate(Regional._fields, COMMON_RULES)}


@lru_cache(maxsize=64)
def rule_word(rules: RuleSet) -> int:
    """A bit for each fact that bears on play, the common ones first."""
    return sum(1 << place for place, fact in enumerate((*_common(rules), *_regional(rules))) if fact)


def is_regional(rules: RuleSet) -> bool:
    return rule_word(rules) >> COMMON_RULES > 0


def is_sichuan(rules: RuleSet) -> bool:
    """Ten-card hands in which every triple is a bomb that can be forced out. They play like no other table."""
    return rules.deck == 40 and rules.triple_bomb and rules.must_play and rules.bombs == "cash"


def _common(rules: RuleSet) -> tuple[bool, ...]:
    """A regional deck or kind of triple counts as the nearest common one. The belief networks are told no more."""
    return (
        rules.deck == 45,
        rules.deck in (40, 52),
        *(rules.players == players for players in (2, 4)),
        rules.carry.bare and not rules.carry.one,
        rules.carry.one,
        *(rules.guard == guard for guard in ("forced", "none")),
        *(rules.shutout == shutout for shutout in (1, 3, 4)),
        1 in rules.four_with,
        2 in rules.four_with,
        3 not in rules.four_with,
        not rules.must_play,
        not rules.triple_chain,
        not rules.split_bombs,
        rules.allows_short(1, following=True),
        bool(rules.bomb_kicker),
        rules.ace_bomb,
        rules.low_straights,
        rules.last_card_free,
        rules.near_shutout,
        rules.bombs == "double",
    )


def _regional(rules: RuleSet) -> Regional:
    return Regional(
        forty_cards=rules.deck == 40,
        straights_of_four=rules.shortest_straight <= 4,
        straights_of_three=rules.shortest_straight == 3,
        twos_in_runs=rules.twos_in_runs,
        up_to_two=rules.triples == "up-to-two",
        bare_or_pair=rules.triples == "bare-or-pair",
        bare_or_two=rules.triples == "bare-or-two",
        bare=rules.triples == "bare",
        bombs_must_carry=rules.bomb_kicker == "must",
        triple_bomb=rules.triple_bomb,
        shutout_at=rules.shutout_at > 0,
        spring=rules.spring,
    )
