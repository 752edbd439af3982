"""Every computer in a room keeps a copy of the night, so that any of them can go on as its host.

The copy is made from what guests are sent, so it holds no token and no card of a deal in progress.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from game.client.session import NightDeal
from game.net.addresses import DEFAULT_PORT
from game.protocol.night import NightState
from game.protocol.notices import RoomState
from game.protocol.values import Face
from game.room.data import RoomData, new_id, new_token
from game.room.member import Member
from game.room.night import Logged, Night
from game.room.roster import Roster
from game.rules import write_record
from game.store.locks import LockedFile
from game.store.room_format import SavedRoom
from game.store.rooms import LockedRoom, drop_other_nights, lock_night, night_file


class NightCopy:
    def __init__(self) -> None:
        self._logged: dict[tuple[str, int], Logged] = {}
        self._file: LockedFile[SavedRoom] | None = None

    def successor(self, room: RoomState, night: NightState, deals: Mapping[int, NightDeal]) -> RoomData:
        """A new room in its lobby. Everyone else is absent, with a token that nobody has, until they are confirmed."""
        members = {
            each.member: Member(each.member, each.mascot, each.name, "" if each.level else new_token(), each.level)
            for each in night.standings
        }
        members.setdefault(room.you, Member(room.you, room.me.mascot, room.me.name, new_token()))
        for each in night.standings:
            member = members[each.member]
            member.score, member.deals, member.unseen = each.points, each.deals, each.unseen
        for member in members.values():
            member.present = member.owner = member.id == room.you
        members[room.you].display = room.me.display
        last = night.deals[-1]
        copy = Night(
            night.night, [self._log(night, line.number, deals) for line in night.deals], last.round - last.deal
        )
        roster = Roster([[None] * room.terms.rules.players], list(members.values()))
        played = min(night.played, room.terms.deals - 1) if room.playing else 0
        data = RoomData(new_id(), room.terms, roster, copy, phones=room.phones, played_before=played)
        data.format, data.tables_wanted = room.format, room.tables_wanted
        return data

    def keep(self, room: RoomState, night: NightState, deals: Mapping[int, NightDeal]) -> None:
        """A night that is over needs no new host."""
        file = night_file(night.night)
        if self._file and self._file.path == file.path:
            file = self._file
        self._file = file
        if night.finished:
            file.discard()
        elif night.deals:
            drop_other_nights(night.night)
            file.save(SavedRoom(self.successor(room, night, deals), DEFAULT_PORT))

    def close(self) -> None:
        if self._file:
            self._file.release()

    def _log(self, night: NightState, number: int, deals: Mapping[int, NightDeal]) -> Logged:
        line, key = night.deals[number - 1], (night.night, number)
        if key not in self._logged and number in deals:
            self._logged[key] = Logged(line, deals[number].players, write_record(deals[number].record))
        faces = (night.standing(member) for member in line.members)
        unknown = replace(line, recorded=False)
        return self._logged.get(key) or Logged(unknown, tuple(Face(each.mascot, each.name) for each in faces), None)


def orphaned_night(night: str = "") -> LockedRoom | None:
    """That night's copy, or else the newest."""
    return lock_night(lambda saved: night in ("", saved.data.night.id))
