"""A question's one right answer, and the fact that decides it."""

from typing import NamedTuple

from game.career.counting.hidden_hands import Pass
from game.protocol.counting import Topic
from game.rules import Combo, Deal

YES, NO = 1, 0


class Finding(NamedTuple):
    """`fact` names a sentence. It is about those `ranks`, which the counter lights, and perhaps a `seat` and a `play`.

    A sure win has its `line`, and any `threat` that is too long for every hand. One that is not sure has the
    `threat` to its best `play`, and an `example` that it loses.
    """

    fact: str
    ranks: tuple[int, ...]
    seat: int | None = None
    play: Combo | None = None
    passes: tuple[Pass, ...] = ()
    line: tuple[Combo, ...] = ()
    threat: Combo | None = None
    example: Deal | None = None


class Question(NamedTuple):
    """Put to that `seat`, as the `deal` stands. Each of the `choices` is a count, a rank, or `YES` or `NO`."""

    topic: Topic
    deal: Deal
    seat: int
    choices: tuple[int, ...]
    answer: int
    finding: Finding
