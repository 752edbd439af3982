"""Why a room's tables stand still, and when they stop waiting."""

from game.protocol.room import Hold
from game.room.attendance import PATIENCE
from game.room.data import RoomData
from game.room.member import Member
from game.room.seating import in_step
from game.room.tables import Tables
from game.room.voting import Voting

SLEEPER_PATIENCE = 180.0
"""How long a room without an owner waits for a phone. For a computer it waits `PATIENCE`."""


class Holds:
    """A room that is `reopened` waits for everyone who holds cards."""

    def __init__(self, data: RoomData, tables: Tables, voting: Voting) -> None:
        self.reopened, self._voting = bool(data.tables), voting
        self._data, self._roster, self._tables = data, data.roster, tables
        self._stalled_since: float | None = None

    @property
    def reason(self) -> Hold | None:
        host = self._roster.host
        guests = [member for member in self._roster.people() if member is not host]
        nobody = any(member.table is not None for member in guests) and not any(member.online for member in guests)
        applies = self._voting.ballot, self._data.paused, nobody, self.reopened
        reasons = zip((Hold.VOTING, Hold.PAUSED, Hold.NOBODY, Hold.REOPENED), applies, strict=True)
        return next((hold for hold, applying in reasons if applying and self._tables), None)

    @property
    def patience_ends_at(self) -> float | None:
        if self._stalled_since is None:
            return None
        asleep = any(member.phone and not member.online for member in self._sitters())
        return self._stalled_since + (SLEEPER_PATIENCE if asleep else PATIENCE)

    def note_who_is_back(self) -> None:
        self.reopened &= not all(member.online for member in self._sitters())

    def note_stalls(self, now: float) -> None:
        if not self._stalled():
            self._stalled_since = None
        elif self._stalled_since is None:
            self._stalled_since = now

    def go_on_without_owner(self, now: float) -> None:
        if (end := self.patience_ends_at) is not None and now >= end:
            self._stalled_since = None
            for table in self._stalled():
                self.stop_waiting(table)

    def stop_waiting(self, table: int) -> None:
        if self.reopened:
            self.reopened = False
        elif self.reason is None:
            together = in_step(self._data.format) or self._tables.finished
            for each in list(self._tables) if together else [self._tables[table]]:
                each.stop_waiting()

    def _stalled(self) -> list[int]:
        """The tables at which a room without an owner will stop waiting, once its patience is over."""
        if self._roster.owner or (hold := self.reason) not in (None, Hold.REOPENED):
            return []
        if hold:
            return [0]
        if self._tables.finished and any(table.asked_for_more for table in self._tables):
            return [index for index, table in enumerate(self._tables) if any(not p.online for p in table.players)]
        return [index for index, table in enumerate(self._tables) if table.awaited() and not table.match.finished]

    def _sitters(self) -> list[Member]:
        return [member for member in self._roster.people() if member.table is not None and not member.display]
