"""Hosting on a server without a window. The room runs itself there, and this follows it as a big screen would."""

import sys
import time
from contextlib import closing, suppress
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from game.cli import reports
from game.cli.output import warn
from game.cli.windowless_guest import LONGEST_OUTAGE
from game.cli.windowless_host import LONGEST_READING, show_link
from game.client.client import Client
from game.client.lan.connection import Connection
from game.client.lan.line import Line
from game.client.lan.new_room import RoomPlan
from game.client.online.faults import Fault
from game.client.online.requests import create_room
from game.client.session.session import Session
from game.protocol.actions import CloseRoom, Hello
from game.protocol.addresses import DEFAULT_PORT, ServerAddress, ServerLink
from game.protocol.night import DealLine, NightState
from game.protocol.notices import RoomState
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Face
from game.room.attendance import PATIENCE
from game.room.data import new_token
from game.room.holds import SLEEPER_PATIENCE
from game.room.night import LoggedDeal
from game.rules import write_record
from game.rules.errors import N_
from game.runtime import crashes
from game.runtime.log import start_log
from game.store.identities import key_at, lock_identity
from game.store.rooms import LockedTicket, Ticket, lock_ticket, ticket_file
from game.text.words import Worded, error_text

CLOSE_WITHIN, CLOSE_IN_A_HURRY = 60.0, 5.0
_POLL = 0.05
_GONE = (DisconnectReason.NO_SUCH_ROOM, DisconnectReason.HOST_LEFT, DisconnectReason.OTHER_ROOM)


class _RoomIsGone(Exception):
    """The one that an earlier run left."""


def host_on_server(client: Client, server: ServerLink, plan: RoomPlan, fresh: bool) -> None:
    """Unless it is `fresh`, it goes back to the room that the same command left when it was killed."""
    start_log()
    digest = sha256(msgspec.json.encode([server.address.base, plan], order="sorted")).hexdigest()[:16]
    identity, key = lock_identity("", own=False)
    device = key_at(server.address.base, key)
    try:
        if left := None if fresh else lock_ticket(lambda ticket: ticket.plan == digest, client.unread):
            with suppress(_RoomIsGone):
                return _Follower(client, left, device, plan, is_new=False).run()
        token, base = new_token(), server.address.base
        try:
            created = create_room(
                server.address, plan.request(None, token, device, server.secret), client.bind
            ).result()
        except Fault as fault:
            raise Worded(f"{server.address}: {error_text(client.translate, fault)}") from None
        ticket = Ticket(
            created.room, token, "", DEFAULT_PORT, "", False, base, created.code, created.secret, plan=digest
        )
        (file := ticket_file()).lock()
        file.save(ticket)
        _Follower(client, (file, ticket), device, plan, is_new=True).run()
    finally:
        identity.release()


class _Follower:
    def __init__(self, client: Client, locked: LockedTicket, device: str, plan: RoomPlan, is_new: bool) -> None:
        self._client, (self._file, self._ticket), self._by_name = client, locked, bool(plan.people)
        hello = Hello(
            PROTOCOL, self._ticket.token, screen=False, secret=self._ticket.secret, display=True, device=device
        )
        self._connection = Connection(self._ticket.address, hello, client.bind, exists=is_new)
        self._session = Session(Line(self._connection), client.translate)
        self._is_new, self._online_at = is_new, time.monotonic()
        self._reported: set[str] | None = None
        self._ended_at: float | None = None
        self._read_at = float("-inf")

    def run(self) -> None:
        """An unexpected error or a server that stays away leaves the room open, as a kill would."""
        try:
            with closing(self._session):
                self._follow()
        finally:
            self._file.let_go(self._connection.trouble in _GONE)

    def _follow(self) -> None:
        try:
            room, night = self._look()
            self._announce(room)
            while not (self._report(night) and (self._is_done(room) or _is_deserted(room, night))):
                room, night = self._look()
        except KeyboardInterrupt:
            self._close_room(CLOSE_IN_A_HURRY)
            raise
        self._close_room(CLOSE_WITHIN)
        if _is_deserted(room, night):
            raise Worded(self._client.translate(N_("Every player has left the room")))

    def _look(self) -> tuple[RoomState, NightState]:
        """It waits until it is in the room."""
        _, session, connection = self._client.translate, self._session, self._connection
        while True:
            time.sleep(_POLL)
            crashes.raise_any()
            warn(_, self._client.problems())
            trouble, online = connection.trouble, connection.online
            session.poll(_POLL)
            if online and session.room and session.night:
                self._online_at = time.monotonic()
                return session.room, session.night
            if trouble in _GONE and not (self._is_new or session.room):
                raise _RoomIsGone
            if trouble or time.monotonic() - self._online_at > LONGEST_OUTAGE:
                fault = connection.fault or Fault(DisconnectReason.TIMED_OUT)
                raise Worded(f"{connection.address}: {error_text(_, fault)}")

    def _announce(self, room: RoomState) -> None:
        _, ticket = self._client.translate, self._ticket
        opened = _("Room {code} is open on the server", code=ticket.code)
        reopened = _("Room {code} is still open on the server, and goes on", code=ticket.code)
        print(opened if self._is_new else reopened, file=sys.stderr, flush=True)
        show_link(f"{room.address or ServerAddress(ticket.server, ticket.code).url}#{room.secret}", room.phones)

    def _report(self, night: NightState) -> bool:
        """Says whether every deal has been printed. One is noted only afterwards, so a kill never has it missed."""
        _ = self._client.translate
        if self._reported is None:
            self._reported = {line.key for line in night.deals[: self._ticket.reported]}
        for line in (line for line in night.deals if line.key not in self._reported):
            if not self._by_name:
                print(reports.by_seat(night, line), flush=True)
            elif logged := self._logged(night, line):
                print(reports.by_name(_, logged), flush=True)
            else:
                return False
            self._reported.add(line.key)
            self._file.save(replace(self._ticket, reported=line.number))
        if night.finished and self._ended_at is None and self._by_name:
            print(reports.standings(_, night), flush=True)
        self._ended_at = (self._ended_at or time.monotonic()) if night.finished else None
        return True

    def _logged(self, night: NightState, line: DealLine) -> LoggedDeal | None:
        """None while its record is on the way."""
        if deal := self._session.deals.get(line.number):
            return LoggedDeal(line, deal.players, write_record(deal.record))
        if line.recorded and line.number not in self._session.known_night.damaged:
            return None
        faces = (Face(each.mascot, each.name, each.character) for each in map(night.standing, line.members))
        return LoggedDeal(line, tuple(faces), None)

    def _is_done(self, room: RoomState) -> bool:
        """It stays for whoever reads the result, also while their phone sleeps. Programs leave by themselves."""
        if self._ended_at is None:
            return False
        now, people = time.monotonic(), room.company
        self._read_at = max(self._ended_at, now if any(each.online for each in people) else self._read_at)
        patience = SLEEPER_PATIENCE if any(each.phone for each in people) else PATIENCE
        return not people or now - self._read_at > patience or now - self._ended_at > LONGEST_READING

    def _close_room(self, within: float) -> None:
        """It asks again on each new line, since the server may have gone down before it heard."""
        connection, deadline, asked_on = self._connection, time.monotonic() + within, ""
        while not connection.trouble and time.monotonic() < deadline:
            if connection.online and asked_on != connection.line:
                asked_on = connection.line
                self._session.send(CloseRoom())
            time.sleep(_POLL)


def _is_deserted(room: RoomState, night: NightState) -> bool:
    return room.playing and not (room.company or night.finished)
