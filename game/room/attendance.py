"""People coming, going, resting and changing their names."""

import logging

from game.protocol.actions import Hello
from game.protocol.notices import ClaimHeard, Goodbye, Told
from game.protocol.room import Trouble
from game.protocol.values import MOST_PEOPLE, PROTOCOL, Face
from game.room.data import RoomData
from game.room.door import Claim, Doorman
from game.room.member import Member
from game.room.publisher import Publisher
from game.room.tables import Tables
from game.rules.errors import N_
from game.text.lan_words import trouble_text
from game.text.language import in_both
from game.text.words import player_name

PATIENCE, PHONE_PATIENCE = 60.0, 1800.0
"""Seconds that somebody who holds no cards may be offline before they count as gone. A phone may only be asleep."""

_log = logging.getLogger(__name__)


class Attendance:
    def __init__(self, data: RoomData, tables: Tables, doorman: Doorman, publisher: Publisher) -> None:
        self.now = 0.0
        self._id, self._roster, self._tables, self._doorman, self._publisher = (
            data.id,
            data.roster,
            tables,
            doorman,
            publisher,
        )
        for member in self._roster.people():
            member.offline_since = 0.0

    def admit(self, hello: Hello, phone: bool) -> Member | None:
        """The member who has come in, if that is what the hello leads to."""
        member = self._roster.by_token(hello.token)
        if member and hello.leaving:
            self.dismiss(member)
            return None
        if member is None and hello.claim is not None:
            self.claim(hello.claim, Claim(hello, phone, self.now))
            return None
        arriving = member is None or not member.present
        if member is None:
            member = self._roster.enrol(Face(hello.mascot, hello.name), hello.token)
            member.resting, member.display = hello.watch, hello.display
        elif arriving:
            self._roster.bring_back(member)
        if arriving and not member.display:
            self._publisher.announce(N_("{name} has arrived"), member)
        self._connect(member, hello.screen, phone)
        return member

    def claim(self, claimed: int, claim: Claim) -> None:
        if self._doorman.hear(claimed, claim):
            self._publisher.deliver(claim.hello.token, ClaimHeard())
        else:
            self._turn_down(claim)

    def claim_from_inside(self, newcomer: Member, claimed: int) -> None:
        """Only somebody who has not played yet can turn out to be somebody else."""
        if not (newcomer.deals or newcomer.owner or newcomer.table is not None):
            hello = Hello(PROTOCOL, newcomer.token, screen=newcomer.screen)
            self.claim(claimed, Claim(hello, newcomer.phone, self.now))

    def decide(self, claimed: int, yes: bool) -> Member | None:
        """On a yes the old token dies, and the member is returned."""
        roster, claim = self._roster, self._doorman.claims.pop(claimed)
        member, newcomer = roster.by_id(claimed), roster.by_token(claim.hello.token)
        if not (yes and member and claimed in self._doorman.claimable() and self._fits(member, newcomer, claim)):
            self._turn_down(claim)
            return None
        if newcomer:
            newcomer.token, newcomer.present = "", False
            if place := roster.place_of(newcomer):
                roster.sit(place, None)
        pairing, old_token, member.token = member.display, member.token, claim.hello.token
        if pairing:  # The computer stays the big screen, and both keep the owner's powers.
            screen = roster.enrol(Face(member.mascot), old_token)
            screen.owner = screen.display = True
            member.display = member.resting = False
        roster.bring_back(member)
        self._connect(member, claim.hello.screen, claim.phone)
        self._publisher.announce(N_("{name} is back, on another device"), member)
        return member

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

    def dismiss(self, member: Member, why: Trouble = Trouble.REMOVED) -> None:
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
        if on != member.display and (on or self._doorman.company < MOST_PEOPLE):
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

    def tick(self, seconds: float) -> None:
        self.now += seconds
        for member in self._roster.people():
            away = 0 if member.offline_since is None else self.now - member.offline_since
            if away > (PHONE_PATIENCE if member.phone else PATIENCE) and not member.owner and member.table is None:
                self.part_with(member, quit=False)
        for claimed in self._doorman.lapsed(self.now):
            self.decide(claimed, False)

    def _fits(self, member: Member, newcomer: Member | None, claim: Claim) -> bool:
        if newcomer and (newcomer.deals or newcomer.table is not None):
            return False
        room_for_one = (member.present and not member.display) or newcomer or self._doorman.company < MOST_PEOPLE
        return bool(room_for_one) and (claim.phone or not member.owner)

    def _connect(self, member: Member, screen: bool, phone: bool) -> None:
        _log.info("room %s: member %d is online", self._id, member.id)
        member.screen, member.phone, member.offline_since, member.missed = screen, phone, None, False
        self._publisher.forget(member)
        self._tables.refresh(member)

    def _turn_down(self, claim: Claim) -> None:
        inside = self._roster.by_token(claim.hello.token)
        answer = Told(in_both(trouble_text, Trouble.CLAIM_REFUSED)) if inside else Goodbye(Trouble.CLAIM_REFUSED)
        self._publisher.deliver(claim.hello.token, answer)
