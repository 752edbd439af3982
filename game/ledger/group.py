"""The ledger of a room on a server. Its file is open only while it is used, since a server has thousands."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from game.ledger.book import FamilyLedger
from game.profile.career import Career
from game.protocol.night import NightState
from game.store.database import Database
from game.text.language import Translate


@contextmanager
def group_ledger(path: Path, tonight: NightState | None, at: float, _: Translate) -> Iterator[FamilyLedger]:
    """With the deals of `tonight` in it. A night that is new to it is dated `at`."""
    with closing(Database(path)) as database:
        ledger = FamilyLedger(Career(database, lambda: datetime.fromtimestamp(at)), _)
        if tonight:
            ledger.write(tonight)
        yield ledger
