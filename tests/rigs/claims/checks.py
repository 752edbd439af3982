"""Reads one clause of an English sentence of the coach's, and finds the check that goes with it."""

import re
from collections.abc import Callable, Iterator

from game.rules import Combo, RuleSet, View
from game.rules.cards import RANKS, Cards
from game.rules.tally import ONE, Tally
from tests.rigs.claims.knowledge import Knowledge

CHANCE = r"(?:about \d+|under 1|over 99)%"
_NAMES = ("made", "better", "group", "groups", "kind", "ranks", "n", "chance")
_RANK = r"(?:10|[2-9JQKA])"
_COPIES = {"straight": 1, "pair chain": 2, "plane": 3, "triple": 3, "four": 4, "bomb of": 4, "small bomb of": 3}
_CARDS = rf"(?:the (?:{'|'.join(_COPIES)}) |\d × )?{_RANK}(?:[-–]{_RANK}|s)?(?: with {_RANK}(?:, {_RANK})*)?"
_PLAY = f"(?:passing|this play|{_CARDS})"
_BLANKS = {
    "play": _PLAY,
    "groups": rf"{_PLAY}(?:(?:, | and ){_PLAY})*",
    "kind": "single|pair chain|pair|straight|triple|plane|bomb",
    "ranks": rf"{_RANK}(?:, {_RANK})*",
    "n": r"\d+",
    "chance": CHANCE,
}


def _rank(name: str) -> int:
    return RANKS.index(name.replace("10", "T"))


def _cards(name: str, rules: RuleSet) -> Tally:
    """The cards that a play's name stands for."""
    if " × " in name:
        return int(name[0]) * ONE[_rank(name[4:])]
    body, _with, kickers = name.partition(" with ")
    ranks = [_rank(each) for each in re.findall(_RANK, body.partition(" ")[2] or body)]
    if kind := next((kind for kind in _COPIES if body.lower().startswith(f"the {kind} ")), None):
        steps = (ranks[-1] - ranks[0]) % len(RANKS)
        copies = 3 if kind == "bomb of" and rules.ace_bomb and RANKS[ranks[0]] == "A" else _COPIES[kind]
        ranks = [(ranks[0] + step) % len(RANKS) for step in range(steps + 1)] * copies
    return sum(ONE[rank] for rank in (*ranks, *map(_rank, re.findall(_RANK, kickers))))


class Checks:
    """In a pattern, `made` and `better` must name those plays, and `group` may be any cards."""

    def __init__(self, view: View, made: Cards, better: Cards) -> None:
        self.view, self.rules, self.known, self.hand = view, view.rules, Knowledge(view), view.position.hand
        self.made, self.better = (combo for combo in map(view.judge, (made, better)) if isinstance(combo, Combo))
        self.group, self.ranks, self.n, self.chance = 0, list[int](), 0, ""
        self.groups, self.kind = list[Tally](), ""

    def clauses(self) -> Iterator[tuple[str, Callable[[], object]]]:
        """Each pattern that can be read, with what makes it true."""
        raise NotImplementedError

    def holds(self, clause: str) -> bool:
        for pattern, check in self.clauses():
            blanks = {name: f"(?P<{name}>{_BLANKS.get(name, _BLANKS['play'])})" for name in _NAMES}
            if not (found := re.fullmatch(pattern.format(**blanks), clause, re.IGNORECASE)):
                continue
            said = found.groupdict()
            self.group, self.n = _cards(said.get("group", ""), self.rules), int(said.get("n", 0))
            self.ranks = [_rank(each) for each in re.findall(_RANK, said.get("ranks", ""))]
            self.chance, self.kind = said.get("chance", ""), said.get("kind", "").lower()
            parts = said.get("groups", "").split(" and ")
            names = (name for part in parts for name in ([part] if " with " in part else part.split(", ")))
            self.groups = [_cards(name, self.rules) for name in names]
            plays = {"made": self.made, "better": self.better}
            if said.get("made") == "this play":
                del plays["made"]
            named = all(_cards(said[name], self.rules) == play.tally for name, play in plays.items() if name in said)
            return named and bool(check())
        return False
