"""The rounds of 记牌训练. A round's answers are a letter each: its topic's first, as a capital if it was right."""

import sqlite3
from typing import Annotated, Literal

from msgspec import Meta

from game.career.counting.ladder import LEVELS, QUESTIONS, Progress, Round
from game.protocol.counting import TOPICS, Topic
from game.store.history import checked

COLUMNS = "key, number, level, focus, answers"
_TOPIC_OF = {topic[0]: topic for topic in TOPICS}
_LETTERS = "".join(_TOPIC_OF)
_LATEST = 200

RoundKey = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
RoundNumber = Annotated[int, Meta(ge=1, le=10**9)]
LevelNumber = Annotated[int, Meta(ge=1, le=len(LEVELS))]
Focus = Literal[Topic, ""]
Answers = Annotated[str, Meta(pattern=rf"^[{_LETTERS}{_LETTERS.upper()}]{{1,{QUESTIONS}}}\Z")]


def round_from(row: object) -> Round:
    """From the `COLUMNS`."""
    ((key, number, level, focus, answers),) = checked([row], tuple[RoundKey, RoundNumber, LevelNumber, Focus, Answers])
    return Round(
        key, number, level, focus or None, tuple((_TOPIC_OF[mark.lower()], mark.isupper()) for mark in answers)
    )


def progress(db: sqlite3.Connection) -> Progress:
    """It reads no more as the rounds grow, but to count them."""

    def latest(where: str) -> tuple[Round, ...]:
        rows = db.execute(f"SELECT {COLUMNS} FROM counting {where} ORDER BY number DESC, key DESC LIMIT {_LATEST}")
        return tuple(map(round_from, rows))

    (rounds,) = db.execute("SELECT count(*) FROM counting WHERE length(answers) = ?", [QUESTIONS]).fetchone()
    return Progress(latest("WHERE focus = ''"), latest(""), rounds)


def level(db: sqlite3.Connection) -> int:
    """0 before the first answer on the ladder."""
    rows = db.execute(f"SELECT {COLUMNS} FROM counting WHERE focus = '' ORDER BY number DESC, key DESC LIMIT 1")
    return next((round_from(row).next_level for row in rows), 0)


def save(db: sqlite3.Connection, answered: Round) -> None:
    """Of two copies of a round, the one with more answers stands, and of two as long the one that first went wrong."""
    answers = "".join(topic[0].upper() if right else topic[0] for topic, right in answered.answers)
    db.execute(
        """INSERT INTO counting VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET answers = excluded.answers
           WHERE (length(answers), answers) < (length(excluded.answers), excluded.answers)""",
        (answered.key, answered.number, answered.level, answered.focus or "", answers),
    )
