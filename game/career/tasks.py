"""Three tasks a day: one for turning up, one for a combination and one for doing well. And one for the week."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from game.career.facts import Facts
from game.career.stable_shuffle import shuffled
from game.rules import Kind
from game.rules.combos import TRIPLES
from game.rules.errors import N_

PUZZLE_TASK = "puzzle"


class Task(NamedTuple):
    """`key` is stored, and so never changes. `counts` is what one deal adds."""

    key: str
    text: str
    goal: int
    reward: int
    counts: Callable[[Facts], int]


def _played(*kinds: Kind) -> Callable[[Facts], int]:
    return lambda facts: sum(facts.kinds[kind] for kind in kinds)


def _triples(facts: Facts) -> int:
    """Under `triple_bomb` every triple is a bomb."""
    return _played(*TRIPLES)(facts) + facts.small_bombs


def _close(facts: Facts) -> int:
    """Whoever stops a bid wins with cards left."""
    return facts.won or facts.left <= 3


POOLS = (
    (
        Task("deals", N_("Finish {goal} deals"), 3, 100, lambda facts: 1),
        Task("many-deals", N_("Finish {goal} deals"), 6, 200, lambda facts: 1),
        Task("free-pass", N_("Play {goal} free-pass deals"), 2, 150, lambda facts: not facts.must_play),
        Task(PUZZLE_TASK, N_("Solve a challenge"), 1, 150, lambda facts: 0),
    ),
    (
        Task("bombs", N_("Play a bomb"), 1, 200, _played(Kind.BOMB)),
        Task("straights", N_("Play {goal} straights"), 3, 150, _played(Kind.STRAIGHT)),
        Task("chains", N_("Play {goal} pair chains"), 3, 150, _played(Kind.PAIR_CHAIN)),
        Task("triples", N_("Play {goal} triples"), 4, 150, _triples),
        Task("pairs", N_("Play {goal} pairs"), 8, 150, _played(Kind.PAIR)),
    ),
    (
        Task("wins", N_("Win {goal} deals"), 2, 250, lambda facts: facts.won),
        Task("many-wins", N_("Win {goal} deals"), 4, 400, lambda facts: facts.won),
        Task("close", N_("End on 3 cards or less"), 3, 250, _close),
        Task("shutout", N_("Shut a player out"), 1, 500, lambda facts: facts.shutouts),
    ),
)
WEEKLY = (
    Task("week-wins", N_("Win {goal} deals"), 20, 1500, lambda facts: facts.won),
    Task("week-straights", N_("Play {goal} straights"), 20, 1500, _played(Kind.STRAIGHT)),
    Task("week-close", N_("End {goal} deals on 3 cards or less"), 40, 1500, _close),
    Task("week-bombs", N_("Play {goal} bombs"), 7, 1500, _played(Kind.BOMB)),
    Task("week-chains", N_("Play {goal} pair chains"), 24, 1500, _played(Kind.PAIR_CHAIN)),
)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def task_of_the_week(day: date) -> Task:
    """They take turns, so that no week repeats the last."""
    return WEEKLY[monday_of(day).toordinal() // 7 % len(WEEKLY)]


def tasks_for(day: date) -> list[Task]:
    by_key = {task.key: task for pool in POOLS for task in pool}
    return [by_key[shuffled((task.key for task in pool), f"tasks {day}")[0]] for pool in POOLS]
