"""People coming, going, resting and changing their names."""

import logging

from game.protocol.actions import Hello
from game.protocol.notices import Goodbye, Told
from game.protocol.room import DisconnectReason
from game.protocol.values import MOST_PEOPLE, Face, Look
from game.room.admission import Admission
from game.room.data import RoomData
from game.room.member import Member
from game.room.publisher import Publisher
from game.room.tables import Tables
from game.rules.errors import N_
from game.text.language import in_both
from game.text.words import player_name

PATIENCE, PHONE_PATIENCE = 60.0, 1800.0
"""Seconds that somebody who holds no cards may be offline before they count as gone. A phone may only be asleep."""

_log = logging.getLogger(__name__)


class Attendance:
    def __init__(self, data: RoomData, tables: Tables, admission: Admission, publisher: Publisher) -> None:
        self.now = 0.0
        self._id, self._roster, self._tables = data.id, data.roster, tables
        self._admission, self._publisher = admission, publisher
        for member in self._roster.people():
            member.offline_since = 0.0

    def connect(self, member: Member, hello: Hello) -> None:
        _log.info("room %s: member %d is online", self._id, member.id)
        if not member.present:
            self._roster.bring_back(member)
        member.screen, member.phone, member.keeps_deals = hello.screen, hello.sleeps, hello.keeps_deals
        member.look = hello.look or member.look
        member.offline_since, member.missed = None, False
        self._publisher.forget(member)
        self._tables.refresh(member)

    def lose(self, member: Member) -> None:
        if member.online:
            _log.info("room %s: member %d is offline", self._id, member.id)
            member.offline_since = self.now
            self._tables.refresh(member)

    def part_with(self, member: Member, quit: bool) -> None:
        """Their cards stay theirs until the deal ends, so that leaving is no way out of a loss."""
        _log.info("room %s: member %d has left", self._id, member.id)
        member.present, member.quit = False, quit
        self._publisher.forget(member)
        self._tables.refresh(member)
        if not member.display:
            self._publisher.announce(N_("{name} has left"), member)

    def dismiss(self, member: Member, why: DisconnectReason = DisconnectReason.REMOVED) -> None:
        self.part_with(member, quit=True)
        self._publisher.deliver(member.token, Goodbye(why))

    def rest(self, member: Member, on: bool) -> None:
        if on != member.resting and not member.display:
            member.resting, member.ready = on, member.ready or bool(self._tables)
            self._tables.refresh(member)
            if not self._roster.place_of(member):
                self._roster.send_to_the_back(member)
            self._publisher.announce(N_("{name} is taking a rest") if on else N_("{name} wants to play again"), member)

    def make_display(self, member: Member, on: bool) -> None:
        if on != member.display and (on or self._admission.company < MOST_PEOPLE):
            member.display = on
            self._tables.refresh(member)
            self._publisher.sync(member)

    def rename(self, member: Member, face: Face) -> None:
        before = member.face
        self._roster.rename(member, face)
        self._tables.refresh(member)
        if before.name != member.name:
            told = in_both(
                lambda _: _("{old} is now {new}", old=player_name(_, before), new=player_name(_, member.face))
            )
            for other in self._roster.people():
                self._publisher.send(other, Told(told))

    def dress(self, member: Member, look: Look) -> None:
        member.look = look
        self._tables.refresh(member)

    def deadlines(self) -> dict[Member, float]:
        """When each who is offline will count as gone."""
        return {
            member: member.offline_since + (PHONE_PATIENCE if member.phone else PATIENCE)
            for member in self._roster.members
            if member.offline_since is not None and member.present and member.table is None
            if not self._roster.is_hosts(member)
        }

    def part_with_the_absent(self) -> None:
        for member, deadline in self.deadlines().items():
            if self.now >= deadline:
                self.part_with(member, quit=False)
