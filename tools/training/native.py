"""The self-play engine in engine/, compiled on demand and called through ctypes."""

import ctypes
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from math import prod
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.bots.master.bitpack import Words
from game.bots.master.evidence import Turns
from game.bots.master.features import INPUTS
from game.bots.master.layers import Array, Layers
from game.bots.master.network import HEADS
from game.bots.master.rollout_features import TABLE_WORDS
from game.bots.master.rule_inputs import rule_word
from game.bots.normal import WEIGHTS
from game.bots.plan import cost_of
from game.rules import Combo, Deal, Kind, RuleSet, View
from game.rules.ruleset import CHOICES
from game.rules.tally import ONE, tally_of

SOURCES = Path(__file__).parent / "engine"
COMPILER = shutil.which("g++") or shutil.which("clang++")
_FLAGS = ("-std=c++20", "-O3", "-march=native", "-fno-math-errno", "-shared", "-fPIC")

# Of a deal that is watched. Few are longer.
_MOST_TURNS = 80

L = TypeVar("L", bound=Layers)


class Exploring(NamedTuple):
    """`temperature` is in points; `blunders` is a share; `trace` is the λ of the returns.

    `normals` is the share of a seat's opponents that play as `normal`.
    """

    temperature: float
    blunders: float
    trace: float
    normals: float = 0.0


class Lessons(NamedTuple):
    """Choices laid end to end, with `sizes` options each and the network's points for every option."""

    tables: Words
    sizes: Words
    plays: Words
    points: Array


class Watched(NamedTuple):
    """A row for each deal: the number of its rules and, turn by turn, the choices and the hands from the mover's on."""

    rules: Words
    turns: Turns
    choices: NDArray[np.bool_]
    hands: Words


@cache
def _library() -> ctypes.CDLL:
    if COMPILER is None:
        raise SystemExit("Training needs g++ or clang++")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder) / "self_play.so"
        subprocess.run([COMPILER, *_FLAGS, SOURCES / "self_play.cpp", "-o", built], check=True)
        library = ctypes.CDLL(str(built))
    library.new_trainer.restype = ctypes.c_void_p
    library.gradient.restype = ctypes.c_double
    library.play.restype = library.inspect.restype = library.replay.restype = library.teach.restype = ctypes.c_int64
    return library


def _call(name: str, *arguments: NDArray[Any] | ctypes.c_void_p | float) -> Any:
    def converted(value: NDArray[Any] | ctypes.c_void_p | float) -> object:
        if isinstance(value, np.ndarray):
            return ctypes.c_void_p(value.ctypes.data)
        if isinstance(value, int):
            return ctypes.c_int64(value)
        return ctypes.c_float(value) if isinstance(value, float) else value

    return getattr(_library(), name)(*map(converted, arguments))


def zeros(kind: type[Layers]) -> Array:
    """Room for every parameter, starting on a cache line, which makes the engine's loads faster."""
    parameters = sum(prod(shape) for _, shape in kind.SHAPES)
    room = np.zeros(parameters + 16, np.float32)
    return room[-room.ctypes.data % 64 // 4 :][:parameters]


def shaped(kind: type[L], flat: Array) -> L:
    """A network that shares the array's memory."""
    parts = np.split(flat, np.cumsum([prod(shape) for _, shape in kind.SHAPES])[:-1])
    return kind({name: part.reshape(shape) for (name, shape), part in zip(kind.SHAPES, parts, strict=True)})


def flattened(network: Layers) -> Array:
    flat = zeros(type(network))
    flat[:] = np.concatenate([array.ravel() for array in network.arrays.values()])
    return flat


@cache
def packed(rules: RuleSet) -> NDArray[np.uint64]:
    """The engine's `Rules`."""
    carry, loads = rules.carry, (None, "any", "pair")
    planning = (
        *(rules.shortest_straight, rules.top_of_runs, rules.low_straights, rules.triple_chain),
        *((False, True, "must").index(rules.bomb_kicker), rules.ace_bomb, rules.triple_bomb),
        *(carry.bare, carry.one, loads.index(carry.two), loads.index(carry.wings), carry.short),
        *(rules.allows_short(width, following) for following in (False, True) for width in (1, 2)),
    )
    fields = (
        *(tally_of(rules.cards), sum(1 << card for card in rules.cards), rules.players, rules.hand_size),
        *(rules.must_play, CHOICES["first_lead"].index(rules.first_lead), rules.winner_leads),
        *(sum(1 << kickers for kickers in rules.four_with), rules.split_bombs, CHOICES["guard"].index(rules.guard)),
        *(rules.last_card_free, rules.shutout, rules.shutout_at, rules.near_shutout, rules.reverse_shutout),
        *(rules.spring, rules.bombs == "double", rules.bomb_value, rules.bomb_cap),
        *planning,
        *(hash((rules.deck, *planning)) % 2**64, rule_word(rules)),
    )
    costs = np.zeros((4, len(ONE) + 1, len(ONE)))
    for copies, width, top in np.ndindex(costs.shape):
        if copies and width:
            body = copies * sum(ONE[top - below] for below in range(width))
            # A 3 is the kicker that adds nothing to a group's cost.
            costs[copies, width, top] = cost_of(Combo(Kind.PLANE, width, top, body + ONE[0], body), rules)
    doubles = np.append(costs, WEIGHTS[rules.must_play])
    return np.concatenate([np.array(fields, np.uint64), doubles.view(np.uint64)])


class SelfPlay:
    """Tables under rules drawn from a list, and the examples that they made lately."""

    def __init__(self, rules: Sequence[RuleSet], seed: int) -> None:
        self._rules = np.stack([packed(each) for each in rules])
        self._trainer = ctypes.c_void_p(_call("new_trainer", seed))

    def play(self, weights: Array, exploring: Exploring, examples: int) -> int:
        """Returns the number of deals played."""
        return int(_call("play", self._trainer, weights, self._rules, len(self._rules), np.array(exploring), examples))

    def gradient(self, weights: Array, slope: Array, batch: int) -> float:
        """Adds to `slope`, and returns the batch's mean squared error."""
        return float(_call("gradient", self._trainer, weights, slope, batch))

    def teach(
        self, weights: Array, exploring: Exploring, choices: int, options: int, lift: float
    ) -> tuple[Lessons, int]:
        """With the number of deals played. A `lift` puts `normal`'s choice that many points above the best."""
        tables, sizes = np.zeros((choices, TABLE_WORDS), np.int64), np.zeros(choices, np.int64)
        plays, points = np.zeros((choices * options, 2), np.int64), np.zeros(choices * options, np.float32)
        setting = (self._trainer, weights, self._rules, len(self._rules), np.array(exploring))
        deals = _call("teach", *setting, lift, choices, options, tables, sizes, plays, points)
        return Lessons(tables, sizes, plays[: sizes.sum()], points[: sizes.sum()]), deals

    def watch(self, weights: Array, deals: int, normals: float = 0.0) -> Watched:
        fields = len(Turns._fields)
        drawn, rows = np.zeros(deals, np.int64), np.zeros((deals, _MOST_TURNS, fields + 5), np.int64)
        _call("watch", self._trainer, weights, self._rules, len(self._rules), normals, deals, _MOST_TURNS, drawn, rows)
        turns = Turns(*np.moveaxis(rows[..., :fields], -1, 0))
        return Watched(drawn, turns, rows[..., fields] > 0, rows[..., fields + 1 :])

    def close(self) -> None:
        _call("free_trainer", self._trainer)


def descend(weights: Array, slope: Array, mean: Array, square: Array, average: Array, rate: float) -> None:
    _call("descend", weights, slope, mean, square, average, len(weights), rate)


def measure(
    weights: Array, rival: Array | Literal["plain", "normal"], rules: RuleSet, deals: int
) -> NDArray[np.float64]:
    """A row of points and wins for each deal, played from every seat against a table of the rival."""
    results = np.zeros((deals, 2))
    table = (ctypes.c_void_p(), rival == "normal") if isinstance(rival, str) else (rival, False)
    _call("measure", weights, *table, packed(rules), deals, results)
    return results


def play_on(weights: Array, view: View, plays: Sequence[Combo], layouts: Words) -> NDArray[np.float64]:
    """A row of points for each play, with the network playing on for every seat over each layout."""
    made = [turn.combo for turn in view.board.history]
    turns = np.array([(c.tally, c.body, list(Kind).index(c.kind), c.width, c.top) for c in (*made, *plays)], np.int64)
    results, table = np.zeros((len(plays), len(layouts))), (weights, packed(view.rules), view.board.leader)
    _call("play_on", *table, turns, len(made), len(plays), np.ascontiguousarray(layouts), len(layouts), results)
    return results


def _told(deal: Deal) -> tuple[NDArray[np.uint64] | int, ...]:
    hands = np.array([tally_of(hand) for hand in deal.dealt], np.uint64)
    history = np.array([turn.combo.tally for turn in deal.board.history], np.uint64)
    return packed(deal.rules), hands, deal.board.leader, history, len(history)


def choose_normally(deal: Deal) -> Words:
    """What the engine's `normal` would have played at each turn so far."""
    choices = np.zeros(len(deal.board.history), np.int64)
    _call("choose_normally", *_told(deal), choices)
    return choices


def replay(deal: Deal, room: int) -> tuple[Words, NDArray[np.float64]]:
    """The engine's legal plays at every turn of a finished deal, if they fit the room, and each seat's points."""
    rows, points = np.zeros((room, 6), np.int64), np.zeros(deal.rules.players)
    written = _call("replay", *_told(deal), rows, room, points)
    if written < 0:
        raise ValueError("The engine and the game disagree about the legal plays")
    return rows[:written], points


def inspect(weights: Array, deal: Deal) -> tuple[NDArray[np.float64], Words]:
    """The engine's reading of a deal: a row for each legal play, and the rollout policy's words."""
    rows = np.zeros((len(deal.view().position.legal()) + 1, 2 + HEADS + INPUTS))
    words = np.zeros(TABLE_WORDS + 2 * len(rows), np.int64)
    plays = _call("inspect", weights, *_told(deal), rows, *rows.shape, words)
    if plays < 0:
        raise ValueError("The engine and the game disagree about the legal plays")
    return rows[:plays], words[: TABLE_WORDS + 2 * plays]
