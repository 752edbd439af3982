"""The files of one room on a server. The room's own is saved at once, and all else is left to the clerk's thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.ledger.book import FamilyLedger
from game.ledger.export import whole_ledger
from game.ledger.group import group_ledger
from game.protocol.addresses import DEFAULT_PORT
from game.protocol.ledger import LedgerRead, Summary
from game.protocol.night import NightState
from game.room.data import RoomData, next_evening
from game.room.identity import Acquaintances
from game.room.room import Room
from game.room.standings import night_state
from game.store.room_format import SavedRoom
from game.store.server_folder import Group, ServerFolder
from game.text.language import Translate

T = TypeVar("T")

HOUR, DAY = 3600, 86400
EVENING_ENDS_AFTER, MATCH_WAITS = 6 * HOUR, 3 * DAY
PAGES_SENT, RIVALS_SENT = 100, 16
_NOTE_A_VISIT_EVERY = 600

_log = logging.getLogger(__name__)


class Office(NamedTuple):
    """What all keepers share. The `clerk` is one thread, so what it is given for a room is done in order."""

    folder: ServerFolder
    clerk: ThreadPoolExecutor
    loop: asyncio.AbstractEventLoop
    now: Callable[[], float]
    translate: Translate

    def do(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return self.loop.run_in_executor(self.clerk, work)


class GroupKeeper:
    """The room's file has the night, which is written into the ledger again and again until the next one begins.

    `read`, `create`, `file_night` and `retire` wait for the disk, and are for the clerk.
    """

    room: Room

    def __init__(self, office: Office, code: str, groups: dict[str, Group]) -> None:
        self._office, self._folder, self._code, self._groups = office, office.folder, code, groups
        self.file = office.folder.room_file(code)
        self._acquaintances = Acquaintances()
        self._filed = self._handed_in = ("", 0)
        self._reading: tuple[tuple[str, int], asyncio.Future[LedgerRead]] | None = None
        self._exports: dict[Translate, tuple[tuple[str, int], asyncio.Future[str]]] = {}

    @property
    def group(self) -> Group:
        return self._groups[self._code]

    def is_evening_over(self, data: RoomData) -> bool:
        return self._office.now() - self.group.seen > (MATCH_WAITS if data.unfinished else EVENING_ENDS_AFTER)

    def create(self, data: RoomData) -> RoomData:
        try:
            self._folder.save_group(self._code, self.group)
            self.file.save(SavedRoom(data, DEFAULT_PORT))
            if self.file.failure:
                raise self.file.failure
        except OSError:
            self.file.discard()
            self._folder.retire(self._code, self._office.now())
            raise
        return data

    def read(self) -> RoomData:
        """An evening that is over gives way to the next, once all of it is in the ledger."""
        data = self._folder.read_room(self._code).data
        over = self.file_night(night_state(data)) and self.is_evening_over(data)
        return next_evening(data) if over else data

    def file_night(self, night: NightState) -> bool:
        """Says whether its deals are now on the disk."""
        if self._filed == _mark(night) or not (night.deals or self._folder.ledger(self._code).exists()):
            return True
        try:
            with self._ledger(night) as ledger:
                ledger.look_up_acquaintances()
                ledger.close_night()
                self._acquaintances, saved = ledger.acquaintances, ledger.saving
        except Exception:  # A ledger must not keep its room from being played in.
            _log.exception("a room's ledger cannot be written")
            return False
        if saved:
            self._filed = _mark(night)
        return saved

    def retire(self, night: NightState) -> bool:
        """Says whether the room is gone. It stays for as long as its night cannot be saved."""
        self.file.release()
        if saved := self.file_night(night):
            self._folder.retire(self._code, self._office.now())
        return saved

    def consult(self) -> None:
        """Only a night that is all in the ledger may give way to another."""
        self.room.consult(self._acquaintances, at_risk=self._filed != _mark(self.room.told_night))

    def save(self) -> None:
        room, group, now = self.room, self.group, int(self._office.now())
        self.file.save(SavedRoom(room.data, DEFAULT_PORT))
        if (night := room.told_night).finished and self._handed_in != _mark(night):
            self._handed_in = _mark(night)
            self._office.do(lambda: self.file_night(night))
        is_news = now - group.seen > _NOTE_A_VISIT_EVERY or (night.deals and not group.played)
        if is_news and any(member.online for member in room.roster.people()):
            self._groups[self._code] = replace(group, seen=now, played=group.played or bool(night.deals))
            self._office.do(self._note_visit)
        if group.members != room.data.admitted:
            self._groups[self._code] = replace(self.group, members=room.data.admitted)
            self._office.do(self._note_visit)

    def read_ledger(self, then: Callable[[LedgerRead], None]) -> None:
        """It is read once for each deal, however often it is asked for."""
        night = self.room.night
        if self._reading is None or self._reading[0] != _mark(night):
            self._reading = _mark(night), self._office.do(lambda: self._summary(night))
        self._reading[1].add_done_callback(lambda read: then(read.result()))

    def export(self, _: Translate) -> asyncio.Future[str]:
        """Likewise, in each language."""
        night = self.room.night

        def work() -> str:
            with self._ledger(night) as ledger:
                return whole_ledger(_, ledger.summary().pages, ledger.evenings())

        if _ not in self._exports or self._exports[_][0] != _mark(night):
            self._exports[_] = _mark(night), self._office.do(work)
        return self._exports[_][1]

    def _ledger(self, night: NightState) -> AbstractContextManager[FamilyLedger]:
        return group_ledger(self._folder.ledger(self._code), night, self.group.seen, self._office.translate)

    def _summary(self, night: NightState) -> LedgerRead:
        try:
            with self._ledger(night) as ledger:
                return LedgerRead(_small_enough_to_send(ledger.summary()))
        except Exception:
            _log.exception("a room's ledger cannot be read")
            return LedgerRead()

    def _note_visit(self) -> None:
        with suppress(OSError, KeyError):  # The next visit tries again, unless the room has gone.
            self._folder.save_group(self._code, self.group)


def _mark(night: NightState) -> tuple[str, int]:
    return night.night, len(night.deals)


def _small_enough_to_send(summary: Summary) -> Summary:
    regulars = {page.id for page in sorted(summary.pages, key=lambda page: -page.deals)[:PAGES_SENT]}
    pages = [replace(page, rivals=page.rivals[:RIVALS_SENT]) for page in summary.pages if page.id in regulars]
    return replace(summary, pages=pages)
