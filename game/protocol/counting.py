"""记牌训练: a room for one that shows a ladder, and asks questions about deals that have gone by.

The player is seat 0. A client plays a question's turns out at its own pace, so the room has no clock.
"""

from typing import Literal, get_args

from game.protocol.table import Turn
from game.protocol.values import Face, Message, Options, Part, Words
from game.rules.cards import Cards

Topic = Literal["high", "single", "pair", "bomb", "read", "win"]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class OpenCounting(Message, frozen=True, tag="open_counting"):
    """It opens at the ladder. Its deals are played under these rules."""

    preset: str
    options: Options


class StartRound(Message, frozen=True, tag="start_round"):
    """Or go on with an unfinished one. A round with a `focus` asks about nothing else, and leaves the level alone."""

    step: int
    focus: Topic | None = None


class AnswerQuiz(Message, frozen=True, tag="answer_quiz"):
    """`choice` is a place in the question's `choices`. Only the first answer counts."""

    step: int
    choice: int


class NextQuestion(Message, frozen=True, tag="next_question"):
    """After a round's last answer it leads to the ladder."""

    step: int


class ShowLadder(Message, frozen=True, tag="show_ladder"):
    """The round stays as it is."""


class Rung(Part, frozen=True):
    """A level. One that brings in a `topic` has the latest answers to it: so many `right` of those `asked`."""

    name: Words
    topic: Topic | None = None
    right: int = 0
    asked: int = 0


class Climb(Part, frozen=True):
    """A finished round of the ladder: how many were `right`, and the `level` that it led to."""

    right: int
    level: int


class Ladder(Part, frozen=True):
    """Levels count from 1. `trend` is oldest first. The ladder's round in hand has had so many questions `answered`.

    `word` is the coach's. Just after a round it sums that up, and the level has `moved` by -1, 0 or 1.
    """

    level: int
    rungs: tuple[Rung, ...]
    trend: tuple[Climb, ...]
    rounds: int
    answered: int
    word: Words
    terms: Words
    moved: int | None = None


class PastTurn(Turn, frozen=True, kw_only=True):
    """A turn, and each seat's `counts` after it. One that `leads` clears the felt."""

    counts: tuple[int, ...]
    leads: bool = False


class Quiz(Part, frozen=True):
    """`hand` and `counts` are as dealt. The `tip` comes before the turns, and the `text` after them.

    A play stays for `pace` seconds, and a pass for half of that. Turns that go by `once` are not offered again until
    the answer is in. The `key` is the same whenever this question is asked, and `ranks` are the deck's, lowest first.
    """

    key: str
    players: tuple[Face, ...]
    hand: Cards
    counts: tuple[int, ...]
    turns: tuple[PastTurn, ...]
    ranks: str
    must_play: bool
    pace: float
    once: bool
    tip: Words
    text: Words
    note: Words
    choices: tuple[Words, ...]


class Clue(Part, frozen=True):
    """Beside a seat: what it did and what that `shows`, or else cards that it may hold."""

    seat: int
    seen: Words
    shows: Words | None = None
    cards: Cards = ()


class Solution(Part, frozen=True):
    """`unseen` is the counter as dealt and after each turn, by the question's `ranks`, of which some are `lit`.

    A sure win has its `line`, in the order of play.
    """

    chosen: int
    right: int
    why: Words
    unseen: tuple[tuple[int, ...], ...]
    lit: str
    clues: tuple[Clue, ...] = ()
    line: tuple[Cards, ...] = ()


class CountingStatus(Message, frozen=True, tag="counting_status"):
    """It has the `ladder`, or a `quiz`, or neither while that is being set. In texts, stars mark what is coloured.

    `marks` has the round's answers so far, of its `length`. An action that names an earlier `step` changes nothing.
    """

    step: int
    caption: Words
    length: int
    marks: tuple[bool, ...] = ()
    ladder: Ladder | None = None
    quiz: Quiz | None = None
    solution: Solution | None = None


CountingAction = StartRound | AnswerQuiz | NextQuestion | ShowLadder
