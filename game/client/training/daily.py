"""Choosing a day's challenge."""

from concurrent.futures import Future
from datetime import date, timedelta

from game.client.client import Client
from game.coach.fallible import attempt
from game.rules import Deal


class Challenge:
    """`puzzles` is empty while the chosen day's are being made, and stays so if that has `failed`.

    `month` is the first of the month on the calendar.
    """

    def __init__(self, client: Client, day: date | None = None) -> None:
        self._client = client
        self.today = client.career.today()
        self.day = day or self.today
        self.month = self.day.replace(day=1)
        self.puzzles: list[Deal] = []
        self.calendar = client.career.calendar(self.month, self.day)
        self._loaded: object = None
        self._making: Future[list[Deal]] | None = client.profile.puzzles(self.day)

    @property
    def failed(self) -> bool:
        return not (self.puzzles or self._making)

    def poll(self) -> bool:
        """Says whether anything has changed."""
        career, making = self._client.career, self._making
        if making and making.done():
            self.puzzles, self._making = attempt("setting the puzzles", making.result) or [], None
        self.today = career.today()
        stale = self._loaded != (wanted := (career.changes, self.today, self.month, self.day))
        if stale:
            self._loaded, self.calendar = wanted, career.calendar(self.month, self.day)
        return making is not self._making or stale

    def choose(self, day: date) -> None:
        self.close()
        self.day, self.puzzles, self._making = day, [], self._client.profile.puzzles(day)

    def turn(self, forwards: bool) -> None:
        self.month = (self.month + timedelta(31 if forwards else -1)).replace(day=1)

    def close(self) -> None:
        if self._making:
            self._making.cancel()
