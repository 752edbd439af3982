"""The levels, what a round at each one asks, and how a round moves the player."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from game.protocol.counting import TOPICS, Topic

QUESTIONS, TO_RISE, TO_STAY = 5, 4, 3
LATEST_ANSWERS = 20
_REVISED = 2


class Level(NamedTuple):
    """It brings in a `topic`, or else mixes them all and does not say which is coming.

    `pace` is the seconds for a play. The questions come `later` in the deal by that share of its cards.
    """

    topic: Topic | None
    pace: float
    later: float = 0
    once: bool = False


LEVELS = (
    Level("high", 1.8),
    Level("single", 1.7),
    Level("pair", 1.6),
    Level("bomb", 1.5, 0.02),
    Level("read", 1.5, 0.02),
    Level("win", 1.4, 0.04),
    Level(None, 1.3, 0.06),
    Level(None, 0.9, 0.08, once=True),
)


class Round(NamedTuple):
    """`number` orders a career's rounds, whatever the clock says. The `key` is random, and seeds the questions."""

    key: str
    number: int
    level: int
    focus: Topic | None = None
    answers: tuple[tuple[Topic, bool], ...] = ()

    @property
    def marks(self) -> tuple[bool, ...]:
        return tuple(right for _topic, right in self.answers)

    @property
    def finished(self) -> bool:
        return len(self.answers) == QUESTIONS

    @property
    def next_level(self) -> int:
        if self.focus or not self.finished:
            return self.level
        right = sum(self.marks)
        return max(1, min(len(LEVELS), self.level + (right >= TO_RISE) - (right < TO_STAY)))

    @property
    def difficulty(self) -> Level:
        level = LEVELS[self.level - 1]
        return level._replace(topic=self.focus, once=False) if self.focus else level

    def topics(self) -> list[Topic]:
        """It begins and ends with the level's own, and revises earlier ones in between."""
        rng, own = random.Random(self.key), self.difficulty.topic
        if own is None:
            return rng.sample(TOPICS, QUESTIONS)
        earlier = () if self.focus else TOPICS[: TOPICS.index(own)]
        between = rng.sample(earlier, min(_REVISED, len(earlier)))
        between += [own] * (QUESTIONS - 2 - len(between))
        rng.shuffle(between)
        return [own, *between, own]

    def after(self, topic: Topic, right: bool) -> "Round":
        return self._replace(answers=(*self.answers, (topic, right)))


class Progress(NamedTuple):
    """`climbs` has the ladder's latest rounds, and `latest` those of every kind. Both are newest first."""

    climbs: tuple[Round, ...] = ()
    latest: tuple[Round, ...] = ()
    rounds: int = 0

    @property
    def level(self) -> int:
        return self.climbs[0].next_level if self.climbs else 1

    def in_hand(self, focus: Topic | None) -> Round | None:
        rounds: Iterable[Round] = self.latest if focus else self.climbs
        last = next((each for each in rounds if each.focus == focus), None)
        return last if last and not last.finished else None

    def begin(self, key: str, focus: Topic | None) -> Round:
        return self.in_hand(focus) or Round(key, self.latest[0].number + 1 if self.latest else 1, self.level, focus)

    def marks_in(self, topic: Topic) -> list[bool]:
        marks = [right for each in self.latest for asked, right in reversed(each.answers) if asked == topic]
        return marks[:LATEST_ANSWERS]
