"""The plays that an imagined seat chooses from, where it must play: the legal ones, with only the likely kickers."""

from functools import lru_cache

import msgspec

from game.bots.master.tells import Shape, shape_of
from game.bots.plan import lowest_kickers
from game.rules.candidates import candidates
from game.rules.combos import PASS, SHORTEST_STRAIGHT, Combo, Kind, bombs_in
from game.rules.position import Position
from game.rules.ruleset import RuleSet
from game.rules.tally import ONE, Tally, at_least, count, lowest, runs_in, size

_RANKS = len(ONE)
_REMEMBERED = 1 << 13


class Move(msgspec.Struct, frozen=True, gc=False):
    """A play, with what a playout needs of it worked out once.

    `word` describes it to the policy, and differs between any two plays that are beaten differently. `declined` is
    what a seat shows by passing on it: 13 bits each for singles, pairs and triples, then one for any pass.
    """

    combo: Combo
    tally: Tally
    size: int
    is_bomb: bool
    word: int
    declined: int


class Options(msgspec.Struct, frozen=True, gc=False):
    """`words` has two numbers for each move: the hand that it leaves, and its `word`."""

    moves: tuple[Move, ...]
    words: tuple[int, ...]


# A word holds three numbers of four bits (the top, the width and the copies of a rank), then flags.
WORD_FLAGS, _KINDS = 12, tuple(Kind)
_PASSING = Move(PASS, 0, 0, False, 0, 0)
_ONLY_PASSING = Options((_PASSING,), ())


@lru_cache(maxsize=_REMEMBERED)
def move_of(combo: Combo) -> Move:
    if not combo.tally:
        return _PASSING
    shape, top = shape_of(combo), combo.top
    flags = 1 << _KINDS.index(combo.kind) | 1 << len(_KINDS) + top
    word = top | combo.width << 4 | count(combo.body, top) << 8 | flags << WORD_FLAGS
    ranks = (1 << _RANKS) - (1 << top) << _RANKS * shape if shape <= Shape.TRIPLE else 0
    return Move(combo, combo.tally, combo.size, combo.kind is Kind.BOMB, word, ranks | 1 << 3 * _RANKS)


def options(rules: RuleSet, hand: Tally, over: Move | None, guarding: bool) -> Options:
    """The seat goes out when it can, unless it holds a bomb, and never lets a one-card player through."""
    position = Position(rules, hand, over.combo if over else None, guarding)
    found = candidates(hand, position.over, rules, _likely_kickers)
    if not found or not (plays := [combo for combo in map(position.judge, found) if type(combo) is Combo]):
        return _ONLY_PASSING
    if not bombs_in(hand, rules):
        plays = [combo for combo in plays if combo.tally == hand] or plays
    if guarding and rules.guard == "liable":
        plays = [combo for combo in plays if not position.drops_guard(combo)]
    moves = tuple(map(move_of, plays))
    return Options(moves, tuple([word for move in moves for word in (hand - move.tally, move.word)]))


@lru_cache(maxsize=_REMEMBERED)
def _likely_kickers(rest: Tally, cards: int) -> tuple[Tally, ...]:
    """The plan's choices, and the lowest lone cards that would be left beside each straight."""
    if size(rest) < cards:
        return ()
    found = lowest_kickers(rest, cards)
    for run in runs_in(at_least(rest, 1), SHORTEST_STRAIGHT):
        spare = rest - run
        found.add(lowest(at_least(spare, 1) - at_least(spare, 2), cards))
    return tuple(sorted(kickers for kickers in found if size(kickers) == cards))
