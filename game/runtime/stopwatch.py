"""Real time, for the rooms and connections that are told how much has passed."""

import time


class Stopwatch:
    """The steady clock stops during sleep on some systems, so a leap of the wall clock counts too."""

    def __init__(self) -> None:
        self._steady, self._wall = time.monotonic(), time.time()

    def lap(self) -> float:
        """Seconds since the last reading."""
        steady, wall = self._steady, self._wall
        self._steady, self._wall = time.monotonic(), time.time()
        leap = self._wall - wall
        return leap if leap > self._steady - steady + 5 else self._steady - steady
