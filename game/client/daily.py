"""Choosing a day's challenge."""

from datetime import date, timedelta

from game.career.puzzles import puzzles_for
from game.client.client import Client
from game.client.drill import Puzzle
from game.rules import Deal


class Challenge:
    """`puzzles` is empty while the chosen day's are being made. `month` is the first of the month on the calendar."""

    def __init__(self, client: Client, day: date | None = None) -> None:
        self._client = client
        self.today = client.career.today()
        self.day = day or self.today
        self.month = self.day.replace(day=1)
        self.puzzles: list[Deal] = []
        self.calendar = client.career.calendar(self.month, self.day)
        self._loaded: object = None
        self._making = client.thinker.submit(puzzles_for, self.day)

    def poll(self) -> bool:
        """Says whether anything has changed."""
        career, arrived = self._client.career, not self.puzzles and self._making.done()
        if arrived:
            self.puzzles = self._making.result()
        self.today = career.today()
        stale = self._loaded != (wanted := (career.changes, self.today, self.month, self.day))
        if stale:
            self._loaded, self.calendar = wanted, career.calendar(self.month, self.day)
        return arrived or stale

    def choose(self, day: date) -> None:
        self._making.cancel()
        self.day, self.puzzles, self._making = day, [], self._client.thinker.submit(puzzles_for, day)

    def turn(self, forwards: bool) -> None:
        self.month = (self.month + timedelta(31 if forwards else -1)).replace(day=1)

    def begin(self, grade: int) -> Puzzle:
        return Puzzle(self._client, self.day, self.puzzles, grade)

    def close(self) -> None:
        self._making.cancel()
