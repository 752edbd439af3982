"""One person's career, and whatever keeps it up to date."""

from concurrent.futures import Future
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from game.career.puzzles import puzzles_for
from game.profile.achievement_backfill import AchievementBackfill
from game.profile.career import Career
from game.profile.coaching import Coaching
from game.profile.group_tables import GroupTables
from game.profile.reviews import Reviews
from game.rules import Deal
from game.runtime.workers import Priority, Workers

if TYPE_CHECKING:  # The window's first frame waits for this module.
    from game.profile.knockout import Knockouts
    from game.profile.league import League


class Profile:
    def __init__(self, career: Career, workers: Workers) -> None:
        self.career, self.coaching, self.workers = career, Coaching(career), workers
        self.reviews = Reviews(self.coaching, workers)
        self.groups = GroupTables()
        self._backfill = AchievementBackfill(career)
        self._puzzles: tuple[date, Future[list[Deal]]] | None = None

    @cached_property
    def knockouts(self) -> "Knockouts":
        from game.profile.knockout import Knockouts

        return Knockouts(self.career, self.workers)

    @cached_property
    def league(self) -> "League":
        from game.profile.league import League

        return League(self.career, self.workers)

    def catch_up(self) -> None:
        """In the background: checks the history, backs it up, and finds the reviews and the feats that it lacks."""
        self.career.database.back_up()
        self.reviews.keep_up()
        self._backfill.start()
        self.league.catch_up()

    def puzzles(self, day: date) -> Future[list[Deal]]:
        """Those of the last day that was asked for are kept, so that opening one does not set them again."""
        kept = self._puzzles[1] if self._puzzles and self._puzzles[0] == day else None
        if kept is None or kept.cancelled() or (kept.done() and kept.exception()):
            self._puzzles = day, (kept := self.workers.submit(Priority.TABLE, puzzles_for, day))
        return kept

    def close(self) -> None:
        """The workers must have finished with it."""
        self._backfill.stop()
        self.career.database.close()
