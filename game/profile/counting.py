"""A player's progress in 记牌训练."""

import secrets

from game.career.counting.ladder import Progress, Round
from game.profile.career import Career
from game.protocol.counting import Topic
from game.store import counting


class CountingRecord:
    def __init__(self, career: Career) -> None:
        self._career = career

    def level(self) -> int:
        """0 for somebody who has not begun."""
        return self._career.database.read(counting.level)

    def progress(self) -> Progress:
        return self._career.database.read(counting.progress)

    def begin(self, focus: Topic | None) -> Round:
        return self.progress().begin(secrets.token_hex(8), focus)

    def keep(self, answered: Round) -> None:
        self._career.write(lambda db: counting.save(db, answered), back_up=answered.finished)
