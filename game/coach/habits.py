"""错题本: mistakes grouped by their reason, and when each comes back as a puzzle."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.claims import Code

GAPS = (2, 5, 12)
"""The days until a puzzle returns, after one, two and three right answers in a row. One more, and it is learnt."""
GAP_AFTER_WRONG = 1
RIGHTS_TO_LEARN = len(GAPS) + 1


class Slip(NamedTuple):
    """One of the player's own mistakes: the play of that `number` in the deal with that key. `cost` is in stakes."""

    deal: str
    number: int
    reason: Code
    cost: float


class Habit(NamedTuple):
    reason: Code
    times: int
    cost: float


class Schedule(NamedTuple):
    """`rights` counts right answers in a row. A new puzzle is due at once, and a learnt one never."""

    answers: int = 0
    rights: int = 0
    due: date | None = date.min

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    def after(self, right: bool, today: date) -> "Schedule":
        """A right answer ahead of its day earns nothing, since it may only be remembered."""
        if not right:
            return Schedule(self.answers + 1, 0, today + timedelta(GAP_AFTER_WRONG))
        if not self.is_due(today):
            return self._replace(answers=self.answers + 1)
        due = today + timedelta(GAPS[self.rights]) if self.rights < len(GAPS) else None
        return Schedule(self.answers + 1, self.rights + 1, due)


def costliest(slips: Iterable[Slip]) -> list[Habit]:
    costs = defaultdict[Code, list[float]](list)
    for slip in slips:
        if slip.reason is not Code.UNCLEAR:
            costs[slip.reason].append(slip.cost)
    habits = (Habit(reason, len(each), sum(each)) for reason, each in costs.items())
    return sorted(habits, key=lambda habit: -habit.cost)


def to_practise(book: Mapping[Slip, Schedule], today: date, reason: Code | None = None) -> list[Slip]:
    """What is due: old puzzles first, then new ones by cost. A habit with nothing due offers its other puzzles."""
    slips = [slip for slip in book if reason in (None, slip.reason)]
    due = [slip for slip in slips if book[slip].is_due(today)]
    if due or reason is None:
        return sorted(due, key=lambda slip: (not book[slip].answers, -slip.cost))
    return sorted(slips, key=lambda slip: (book[slip].due or date.max, book[slip].answers))
