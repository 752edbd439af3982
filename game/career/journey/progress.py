"""How far a player has come, read from the keys that the ledger has paid."""

from collections.abc import Container
from typing import NamedTuple

from game.career.journey.goals import STARS
from game.career.journey.stages import STAGES, Region, Stage, lesson_key, stages_of, star_key


class Progress(NamedTuple):
    paid: Container[str]

    def stars(self, stage: Stage) -> int:
        return sum(star_key(stage, star + 1) in self.paid for star in range(STARS))

    def stars_in(self, place: Region) -> int:
        return sum(map(self.stars, stages_of(place)))

    @property
    def all_stars(self) -> int:
        return sum(map(self.stars, STAGES))

    @property
    def furthest(self) -> Stage:
        """The stage after the last that was passed, or the journey's last."""
        passed = next((stage.number for stage in reversed(STAGES) if self.stars(stage)), 0)
        return STAGES[min(passed, len(STAGES) - 1)]

    def is_open(self, stage: Stage) -> bool:
        return stage.number <= self.furthest.number

    def coins_left(self, stage: Stage) -> int:
        return sum(stage.star_rewards[self.stars(stage) :])

    def needs_lesson(self, stage: Stage) -> bool:
        return stage.opens_place and not self.stars(stage) and lesson_key(stage.place) not in self.paid
