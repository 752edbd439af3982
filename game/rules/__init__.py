"""The rules of 跑得快 as frozen values, with no clock, file or global random source. See docs/python.md."""

from game.rules.bidding import Bidding
from game.rules.cards import Card, write_cards
from game.rules.combos import Combo, Kind
from game.rules.deal import Deal
from game.rules.errors import Malformed
from game.rules.record import Record, read_record, write_record
from game.rules.refusals import Refusal
from game.rules.ruleset import PRESETS, RuleSet, rule_set
from game.rules.settlement import Settlement, settle
from game.rules.spelling import read_cards
from game.rules.view import IllegalPlay, View

__all__ = [
    "PRESETS",
    "Bidding",
    "Card",
    "Combo",
    "Deal",
    "IllegalPlay",
    "Kind",
    "Malformed",
    "Record",
    "Refusal",
    "RuleSet",
    "Settlement",
    "View",
    "read_cards",
    "read_record",
    "rule_set",
    "settle",
    "write_cards",
    "write_record",
]
