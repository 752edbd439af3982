"""All the rooms of a server that stands alone: opening them, fetching them from the disk, and letting them go."""

import asyncio
import logging
import secrets
import sys
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from hmac import compare_digest

from game.protocol.actions import Hello, PreviewRequest
from game.protocol.online import CODE_DIGITS, CreateRoom, RoomCreated
from game.protocol.room import DisconnectReason
from game.room.data import OnServer, RoomData, new_room
from game.room.identity import id_of
from game.room.room import Room
from game.room.standings import night_state
from game.server.admission import Guesses, RateByAddress
from game.server.careers import Keeping
from game.server.group_keeper import DAY, GroupKeeper, Office
from game.server.group_results import GroupResults
from game.server.open_room import OpenRoom
from game.server.public import Outside
from game.server.registry import LAST_WORDS, Registry
from game.store.server_folder import Group

MOST_ROOMS, ROOMS_A_DEVICE = 5000, 20
OPENINGS_AN_ADDRESS = 400, 600.0
# Windows can wait on only 512 sockets.
MOST_PEOPLE, MOST_OUTSIDERS = (300, 200) if sys.platform == "win32" else (4000, 4000)
PEOPLE_AN_ADDRESS = 1000
WRONG_CODES_AN_ADDRESS, WRONG_CODES_IN_ALL = (10, 20.0), (100, 3.0)
IN_MEMORY_FOR, REOPEN_AFTER = 300.0, 2.0
KEPT_FOR, KEPT_UNPLAYED_FOR = 400 * DAY, 14 * DAY
TIDY_EVERY = 60.0

_Parting = Callable[[str, GroupKeeper], Awaitable[None]]

_log = logging.getLogger(__name__)


class Directory(Registry):
    """`furnish` makes a room from its data. Without a `secret`, anybody may open one."""

    most_outsiders, stands_alone = MOST_OUTSIDERS, True

    def __init__(
        self, office: Office, furnish: Callable[[RoomData], Room], outside: Outside, secret: str, keeping: Keeping
    ) -> None:
        super().__init__(office.loop, keeping)
        self.office, self._furnish, self.outside, self._secret = office, furnish, outside, secret
        self.groups = office.folder.groups(int(office.now()))
        assert self.careers
        self.results = self.careers.results = GroupResults(office, self.groups, self.careers, keeping)
        self.keepers: dict[str, GroupKeeper] = {}
        self._busy: dict[str, asyncio.Task[object]] = {}
        self._unreadable: set[str] = set()
        self._codes = Guesses(WRONG_CODES_AN_ADDRESS, WRONG_CODES_IN_ALL)
        self._openings = RateByAddress(*OPENINGS_AN_ADDRESS)
        self._stopping, self._timer = False, self._loop.call_later(0, self._tidy)

    def may_open(self, secret: str) -> bool:
        return not self._secret or compare_digest(secret, self._secret)

    async def is_healthy(self) -> bool:
        """Whether rooms can be saved."""
        return await self.office.do(self.office.folder.has_space) and not any(
            keeper.file.failure for keeper in self.keepers.values()
        )

    async def create(self, host: str, asked: CreateRoom) -> RoomCreated | DisconnectReason:
        if not self.may_open(asked.secret):
            return DisconnectReason.NEEDS_SERVER_LINK
        has_space = await self.office.do(self.office.folder.has_space)
        group = Group(int(self.office.now()), id_of(asked.device), id_of(asked.token), bool(asked.owner), asked.open)
        theirs = {each.request: code for code, each in self.groups.items() if each.opener == group.opener}
        if (code := theirs.get(group.request)) is None:
            if not has_space:
                return DisconnectReason.DISK_FULL
            if len(self.groups) >= MOST_ROOMS or self._stopping:
                return DisconnectReason.SERVER_FULL
            if len(theirs) >= ROOMS_A_DEVICE or not self._openings[host].take(self._loop.time()):
                return DisconnectReason.TOO_MANY_ROOMS
            self.groups[code := next(each for each in _codes() if each not in self.groups)] = group
            self._begin(code, partial(self._make, code, _room_as_asked(asked)))
        if (opened := await self._fetch(code)) is None:
            return DisconnectReason.DISK_FULL
        return RoomCreated(code, opened.room.id, opened.room.secret, self.address_of(code))

    async def reach(self, code: str, host: str, key: Hello | PreviewRequest) -> OpenRoom | DisconnectReason:
        """Whoever brings only a code is counted among the guessers, and is told nothing once they are too many."""
        opened = await self._fetch(code)
        invited, wrong = opened and opened.room.admission.knows(key), code not in self.groups
        if not invited and self._codes.too_many(host, wrong, self._loop.time()):
            return DisconnectReason.TOO_MANY_CODES
        if self._stopping or (opened and isinstance(key, Hello) and self._is_crowded(host, opened, key)):
            return DisconnectReason.SERVER_FULL
        return opened or (DisconnectReason.ROOM_DAMAGED if code in self._unreadable else DisconnectReason.NO_SUCH_ROOM)

    def address_of(self, code: str) -> str:
        return f"{self.outside.url}rooms/{code}/" if self.outside.url else ""

    async def close(self, goodbye: DisconnectReason | None) -> None:
        self._stopping = True
        self._timer.cancel()
        self.results.close()
        while self._busy:
            await asyncio.wait(self._busy.values())
        await super().close(goodbye)
        await asyncio.gather(*(self.office.do(keeper.file.release) for keeper in self.keepers.values()))

    def _is_crowded(self, host: str, opened: OpenRoom, hello: Hello) -> bool:
        if any(peer.token == hello.token for peer in opened.peers):
            return False
        hosts = [peer.host for room in self._rooms.values() for peer in room.peers]
        return len(hosts) >= MOST_PEOPLE or hosts.count(host) >= PEOPLE_AN_ADDRESS

    async def _fetch(self, code: str) -> OpenRoom | None:
        """None if there is no such room, or if it cannot be read."""
        tried = False
        while True:
            if task := self._busy.get(code):
                await asyncio.wait([task])
            elif code in self._rooms or code not in self.groups or tried or self._stopping:
                return self._rooms.get(code)
            else:
                self._begin(code, partial(self._load, code))
                tried = True

    def _begin(self, code: str, work: Callable[[], Awaitable[None]]) -> None:
        """Callers wait meanwhile. A room has one such task at a time."""

        async def run() -> None:
            try:
                await work()
            except Exception:
                _log.exception("a room's files cannot be used")
                self._unreadable.add(code)
            finally:
                del self._busy[code]

        self._busy[code] = self._loop.create_task(run())

    async def _make(self, code: str, data: RoomData) -> None:
        keeper = GroupKeeper(self.office, code, self.groups)
        try:
            self._serve(code, keeper, await self.office.do(partial(keeper.create, data)))
        except OSError:
            del self.groups[code]

    async def _load(self, code: str) -> None:
        keeper = GroupKeeper(self.office, code, self.groups)
        self._serve(code, keeper, await self.office.do(keeper.read))

    def _serve(self, code: str, keeper: GroupKeeper, data: RoomData) -> None:
        data.move_to(OnServer(code, self.address_of(code), keeper.group.opener, keeper.group.owned))
        data.open, keeper.room = keeper.group.open, self._furnish(data)
        self.keepers[code] = keeper
        self.open(code, keeper.room, keeper).on_change = partial(self._look_at, code)
        self._unreadable.discard(code)

    def _look_at(self, code: str) -> None:
        """After each of its changes."""
        opened = self._rooms[code]
        if opened.failure:
            self._let_go(code, self._rest)
        elif opened.room.closed and not self.keepers[code].file.failure:
            self._let_go(code, self._retire, DisconnectReason.HOST_LEFT)

    def _let_go(self, code: str, then: _Parting, goodbye: DisconnectReason | None = None) -> None:
        """A client that is between two polls gets a moment to collect the goodbye."""
        opened, keeper = self._rooms[code], self.keepers[code]
        opened.close(goodbye)

        async def work() -> None:
            await asyncio.sleep(LAST_WORDS if goodbye else 0)
            del self._rooms[code], self.keepers[code]
            await then(code, keeper)

        self._begin(code, work)

    async def _rest(self, _code: str, keeper: GroupKeeper) -> None:
        """After a failure, which may well come again as soon as it is reopened."""
        await self.office.do(keeper.file.release)
        await asyncio.sleep(REOPEN_AFTER)

    async def _put_away(self, _code: str, keeper: GroupKeeper) -> None:
        await self.office.do(keeper.file.release)
        await self.office.do(partial(keeper.file_night, keeper.room.night))

    async def _retire(self, code: str, keeper: GroupKeeper) -> None:
        night = night_state((await self.office.do(partial(self.office.folder.read_room, code))).data)
        if await self.office.do(partial(keeper.retire, night)):
            del self.groups[code]

    def _tidy(self) -> None:
        """A room that cannot be saved stays in memory, which then has the only copy of its last plays."""
        self._timer = self._loop.call_later(TIDY_EVERY, self._tidy)
        for code, opened in self._rooms.items():
            keeper, idle = self.keepers[code], self._loop.time() - opened.wanted_at > IN_MEMORY_FOR
            if not (code in self._busy or keeper.file.failure) and (idle or keeper.is_evening_over(opened.room.data)):
                self._let_go(code, self._put_away)
        now = self.office.now()
        for code, group in self.groups.items():
            abandoned = now - group.seen > (KEPT_FOR if group.played else KEPT_UNPLAYED_FOR)
            if abandoned and not (code in self._rooms or code in self._busy or code in self._unreadable):
                self._begin(code, partial(self._retire, code, GroupKeeper(self.office, code, self.groups)))


def _codes() -> Iterator[str]:
    """None begins with 0, which people leave out."""
    lowest = 10 ** (CODE_DIGITS - 1)
    while True:
        yield str(lowest + secrets.randbelow(9 * lowest))


def _room_as_asked(asked: CreateRoom) -> RoomData:
    data = new_room(asked.terms, asked.pin, asked.owner)
    data.format, data.phones = asked.format, asked.phones
    data.start_with, data.tables_wanted, data.admitted = asked.people, asked.tables, frozenset([id_of(asked.device)])
    if owner := data.roster.owner:
        owner.token, owner.display = asked.token, asked.big_screen
        data.roster.identify(owner, id_of(asked.device))
    return data
