"""Beside a room: each phone's person gets a profile, and every deal that they finish is left for their career."""

import logging
from collections import deque
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial

import msgspec

from game.profile.career import deal_key
from game.protocol.values import Face
from game.room.night import LoggedDeal, seal_of
from game.room.room import Room
from game.server.careers import Careers
from game.server.peer import Peer
from game.store.guests import RoomDeal

MOST_UNSAVED = 1000

_log = logging.getLogger(__name__)


class RoomCareers:
    """A room that is opened again goes over its last deals, in case it was killed before they were left."""

    def __init__(self, room: Room, careers: Careers) -> None:
        self._room, self._careers, self._guests = room, careers, careers.guests
        self._night = room.night_log
        self._left = max(0, len(self._night.deals) - len(room.tables))
        self._unsaved = deque[Callable[[], None]](maxlen=MOST_UNSAVED)
        self._met: set[tuple[str, str]] = set()
        # A computer has one host and one ledger. A server has many, and each may vouch only for its own guests.
        self._circle = room.id if room.roster.on_server else "here"

    def look(self, peers: Mapping[str, Peer]) -> None:
        """After each change of the room. Its `peers` go by their tokens."""
        for member in self._room.roster.members:
            known = member.device, member.same_as or member.identity
            if (
                member.phone
                and member.name
                and member.token in peers
                and member.online
                and not (member.display or known in self._met)
            ):
                self._met.add(known)
                self._by_clerk(partial(self._meet, *known, peers[member.token].host, member.face))
        if (night := self._room.night_log) is not self._night:
            self._night, self._left = night, 0
        for logged in night.deals[self._left :]:
            self._leave(logged)
        self._left = len(night.deals)

    def _leave(self, logged: LoggedDeal) -> None:
        members = [self._room.roster.by_id(each) for each in logged.line.members]
        phones = [(seat, each) for seat, each in enumerate(members) if each and each.phone]
        if phones and logged.record and self._is_genuine(logged) and (record := self._night.record_of(logged)):
            guises, now, raw = tuple(each.guise for each in logged.players), datetime.now(), msgspec.Raw(logged.record)
            for seat, member in phones:
                key = deal_key(f"{self._night.id} {seat}", record.deal)
                deal = RoomDeal(key, now, seat, guises, self._room.unaided.numbers(member.id, record.deal), raw)
                self._by_clerk(partial(self._leave_for, member.device, deal))

    def _is_genuine(self, logged: LoggedDeal) -> bool:
        """On a server, no owner's word puts a deal from elsewhere into somebody's career."""
        roster, line = self._room.roster, logged.line
        people = [member.identity for each in line.members if (member := roster.by_id(each))]
        return not roster.on_server or line.seal == seal_of(self._room.data.seal_key, line, people)

    def _by_clerk(self, work: Callable[[], None]) -> None:
        """What a full disk has refused is tried again with the next piece of work."""

        def attempt() -> None:
            self._unsaved.append(work)
            for _piece in range(len(self._unsaved)):
                try:
                    (piece := self._unsaved.popleft())()
                except OSError as error:
                    _log.warning("a phone's profile cannot be written: %s", error.strerror)
                    self._unsaved.append(piece)
                    return
                except Exception:
                    _log.exception("a phone's profile has failed")

        self._careers.clerk.submit(attempt)

    def _meet(self, device: str, taken_for: str, host: str, face: Face) -> None:
        """A device is taken for somebody else only by the word of the room's owner, and never once it has a career."""
        guests = self._guests
        theirs = guests.find(taken_for) if taken_for != device and guests.is_new(device) else None
        if theirs and theirs != device and guests.has_been_in(theirs, self._circle):
            guests.lead_to(theirs, device)
        elif (person := self._careers.find_or_begin(device, host, face)) == guests.find(device):
            guests.note_room(person, self._circle)

    def _leave_for(self, device: str, deal: RoomDeal) -> None:
        if person := self._guests.find(device):
            self._guests.leave_deal(person, deal)
            self._careers.tell_of_deals(person)
