"""Finding the feats in deals that were stored before feats were noted."""

import threading
from functools import partial

from game.career.achievements import FEATS
from game.profile.career import Career
from game.store import achievements, rewards

DEALS_A_READ, READS_A_MARK = 5, 200
REST = 0.04
"""Between reads, so that frames and the player's own use of the database never wait for long."""


class AchievementBackfill:
    """It ends when every feat is found or every deal is read. One that is stopped goes on at the next start."""

    def __init__(self, career: Career) -> None:
        self._career, self._stopping = career, threading.Event()
        self._thread = threading.Thread(target=self.search, name="backfill", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join()

    def search(self, rest: float = REST) -> None:
        career, database = self._career, self._career.database
        if not (numbers := database.read(achievements.unsearched)):
            return
        missing = FEATS.keys() - database.read(lambda db: rewards.keys_under(db, "feat"))
        for reads, first in enumerate(numbers[::DEALS_A_READ], 1):
            if not missing:
                break
            if self._stopping.wait(rest):
                return
            batch = range(first, min(first + DEALS_A_READ, numbers.stop))
            if found := missing & database.read(partial(achievements.search, numbers=batch)):
                missing -= found
                career.write(partial(achievements.note_feats, feats=found, now=career.now()), back_up=False)
            if reads % READS_A_MARK == 0:
                database.write(partial(achievements.mark_searched, up_to=batch[-1], now=career.now()))
        database.write(partial(achievements.mark_searched, up_to=None, now=career.now()))
