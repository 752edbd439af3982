"""Every computer in a room keeps a copy of the night, so that any of them can go on as its host.

The copy is made from what guests are sent, so it holds no token and no card of a deal in progress. It also keeps any
finished deal that this computer knows of and the room does not, until the room has taken it.
"""

from collections.abc import Callable, Mapping
from itertools import chain, repeat

from msgspec.structs import replace

from game.client.session.night import NightDeal
from game.ledger.book import FamilyLedger
from game.protocol.actions import BringDeal
from game.protocol.addresses import DEFAULT_PORT
from game.protocol.night import DealLine, NightState
from game.protocol.notices import RoomState
from game.protocol.values import Face
from game.room.data import RoomData, new_id, new_token
from game.room.histories import deals_of, unite
from game.room.member import Member
from game.room.night import LoggedDeal, Night
from game.room.roster import Roster
from game.room.standings import night_state
from game.rules import write_record
from game.store.locks import LockedFile
from game.store.room_format import SavedRoom
from game.store.rooms import LockedRoom, drop_other_nights, lock_night, lock_rooms, night_file


class NightCopy:
    """`lacking` holds the finished deals that the room does not have. Without `keeps_a_file`, it is only in memory."""

    def __init__(self, ledger: FamilyLedger, keeps_a_file: bool) -> None:
        self.lacking: list[BringDeal] = []
        self._ledger, self._keeps_a_file = ledger, keeps_a_file
        self._file: LockedFile[SavedRoom] | None = None
        self._night, self._data = "", list[RoomData]()
        self._earlier_rooms: list[LockedRoom] = []
        self._records: dict[str, bytes] = {}
        self._copy: RoomData | None = None

    def keep(self, room: RoomState, night: NightState, deals: Mapping[int, NightDeal]) -> None:
        if night.night != self._night:
            self._begin(room, night.night)
        for deal in deals.values():
            if deal.key not in self._records:
                self._records[deal.key] = write_record(deal.record)
        has = {line.key for line in night.deals}
        behind = (data for data in self._data if any(logged.line.key not in has for logged in data.night.deals))
        lacking = {deal.line.key: deal for data in behind for deal in deals_of(data) if deal.line.key not in has}
        self.lacking = list(lacking.values())
        copy = successor(room, night, self._records, self._copy)
        if self.lacking:
            unite(copy, self.lacking)
        copy.closed, self._data, self._copy = night.finished and not self.lacking, [copy], copy
        if self._file and copy.night.deals:
            if not self._file.path.exists():
                drop_other_nights(night.night)
            self._file.save(SavedRoom(copy, DEFAULT_PORT))
        if not self.lacking:
            self._drop_earlier_rooms(copy)

    def close(self) -> None:
        for file in filter(None, [self._file, *(file for file, _saved in self._earlier_rooms)]):
            file.release()
        self._file, self._earlier_rooms = None, []

    def _begin(self, room: RoomState, night: str) -> None:
        """This computer may have hosted the same night, or have a copy from another of its hosts."""
        self.close()
        self._night, self._records, self._copy = night, {}, None
        self._earlier_rooms = lock_rooms(lambda saved: saved.data.night.id == night and saved.data.id != room.room, [])
        self._data = [saved.data for _file, saved in self._earlier_rooms]
        if copy := lock_night(lambda saved: saved.data.night.id == night):
            copy[0].release()
            self._data.append(copy[1].data)
        if self._keeps_a_file:
            self._file = night_file(night)
        for logged in (logged for data in self._data for logged in data.night.deals):
            self._records |= {logged.line.key: logged.record} if logged.record else {}

    def _drop_earlier_rooms(self, copy: RoomData) -> None:
        """All their deals are in the room that has taken over, so they are not offered again. One that cannot be
        written just now keeps trying to say so."""
        for file, saved in self._earlier_rooms:
            unite(saved.data, deals_of(copy))  # If it could never save a deal, the ledger has yet to hear of the night.
            saved.data.closed = True
            file.save(saved)
            self._ledger.write(night_state(saved.data))
        done = [file for file, _saved in self._earlier_rooms if not file.failure]
        self._earlier_rooms = [each for each in self._earlier_rooms if each[0] not in done]
        for file in done:
            self._ledger.when_saved(file.let_go)


def successor(
    room: RoomState, night: NightState, records: Mapping[str, bytes], before: RoomData | None = None
) -> RoomData:
    """A new room in its lobby. Everyone else is absent, until their device or the new host says who they are.

    It keeps what it can of the one made `before`, so that saving it writes only what is new.
    """
    members, tokens = {}, {member.id: member.token for member in before.roster.members} if before else {}
    for each in night.standings:
        token = "" if each.level else tokens.get(each.member) or new_token()
        member = members[each.member] = Member(each.member, each.mascot, each.name, token, each.level, present=False)
        member.score, member.deals, member.unseen = each.points, each.deals, each.unseen
        member.identity, member.device, member.same_as = each.person, each.device or each.person, each.same_as
    roster = Roster([[None] * room.terms.rules.players], list(members.values()))
    me = members.get(room.you) or roster.enrol(Face(room.me.mascot, room.me.name), new_token())
    me.present, me.owner, me.display = True, True, room.me.display

    def logged(line: DealLine, was: LoggedDeal | None) -> LoggedDeal:
        record = records.get(line.key)
        line = line if line.recorded == bool(record) else replace(line, recorded=bool(record))
        if was and was.line == line:
            return was
        return LoggedDeal(line, tuple(members[each].face for each in line.members), record)

    rounds_before = night.deals[-1].round - night.deals[-1].deal if night.deals else 0
    earlier = chain(before.night.deals if before else (), repeat(None))
    copy = Night(night.night, list(map(logged, night.deals, earlier)), rounds_before)
    data = RoomData(new_id(), room.terms, roster, copy, room.pin, room.secret, room.phones, room.format, resumed=True)
    if before:
        data.id, data.seal_key = before.id, before.seal_key
    data.tables_wanted, data.removed, data.spent = room.tables_wanted, room.removed, room.spent
    data.played_before = min(night.played, room.terms.deals - 1) if room.playing else 0
    data.bracket = room.bracket if room.bracket and room.bracket.entrants <= members.keys() else None
    data.admitted = frozenset(m.device for m in members.values() if m.token) - {each.device for each in room.removed}
    return data


def unfinished_copy(night: str = "", is_another: Callable[[str], bool] = lambda _device: False) -> LockedRoom | None:
    """That night's copy, or else the newest. A night that is over needs no new host.

    A copy has its keeper as the owner, so one whose device `is_another` player's at this computer is left to them.
    """

    def wanted(saved: SavedRoom) -> bool:
        data, owner = saved.data, saved.data.roster.owner
        return night in ("", data.night.id) and not (data.closed or (owner and is_another(owner.device)))

    return lock_night(wanted)
