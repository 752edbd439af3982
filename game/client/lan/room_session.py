"""A stay in a room on the network, with the ticket that lets a crashed game return."""

from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from game.client.client import Client
from game.client.lan.connection import Connection
from game.client.lan.handover import NightCopy
from game.client.lan.host_rooms import host
from game.client.lan.line import Line
from game.client.session.session import Session, SessionEvent
from game.profile.scorekeeper import Scorekeeper
from game.protocol.actions import Hello, Leave, Rename
from game.protocol.addresses import DEFAULT_PORT, NOT_A_ROOMS_LINK, Address, RoomAddress, ServerAddress, link_to
from game.protocol.codec import LONGEST_FROM_CLIENT, encode
from game.protocol.limits import TokenBucket
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL, Face
from game.room.data import RoomData, new_token
from game.runtime.pending_leave import PendingLeave
from game.server.addresses import Shown
from game.store.identities import Identity, key_at, lock_identity
from game.store.locks import LockedFile
from game.store.rooms import LockedRoom, LockedTicket, Ticket, drop_old_tickets, lock_ticket, ticket_file
from game.text.lan_words import trouble_text
from game.text.words import error_text

if TYPE_CHECKING:
    from game.server.hosting import Hosting

BRINGS_AT_ONCE, BRING_EVERY = 100, 0.1
# After these the room still holds the seat, for another window or for a game that has been updated.
_SEAT_IS_KEPT = (DisconnectReason.REPLACED, DisconnectReason.HOST_OLDER, DisconnectReason.HOST_NEWER)
_ROOM_IS_GONE = (DisconnectReason.HOST_LEFT, DisconnectReason.MATCH_OVER, DisconnectReason.NO_SUCH_ROOM)
TELL_HOST_FOR = 600.0


def say_goodbye(ticket: Ticket, bind: str | None) -> PendingLeave:
    """The room frees the seat as soon as it can be reached."""
    hello = Hello(PROTOCOL, ticket.token, room=ticket.room, leaving=True)
    return PendingLeave(TELL_HOST_FOR, Line(Connection(ticket.address, hello, bind)).close)


class RoomSession(Session):
    """The host's own window joins its room over loopback like any guest, so there is one way to sit at a LAN table.

    Whoever has `opened` a room on a server did so under an identity, and comes with that.
    """

    def __init__(
        self,
        client: Client,
        address: RoomAddress,
        hello: Hello,
        file: LockedFile[Ticket] | None,
        hosting: "Hosting | None" = None,
        opened: tuple[LockedFile[Identity], str] | None = None,
    ) -> None:
        self._own = hello.screen and hello.name == client.settings.name
        self._identity, key = opened or lock_identity(hello.name, self._own, client.folder)
        key = key_at(address.base, key) if isinstance(address, ServerAddress) else key
        self.connection = Connection(address, replace(hello, device=key), client.bind, exists=bool(opened))
        self.server = address if isinstance(address, ServerAddress) else None
        self.hosting, self._file = hosting, file
        self._ticket: Ticket | None = None
        self._client, self._closed = client, False
        self._ledger, self._copy = (
            client.ledger,
            NightCopy(client.ledger, hello.screen and not (hosting or self.server)),
        )
        self._written: object = None
        self._brought, self._bringing, self._now = set[str](), TokenBucket(BRINGS_AT_ONCE, BRING_EVERY), 0.0
        self.room = None  # The line's thread may look at it at once.
        line = Line(self.connection, self._keep_ticket)
        live_line = (lambda: self.connection.line * self.connection.online) if self.server else None
        super().__init__(Scorekeeper(line, client.profile, client.translate), client.translate, live_line)

    @classmethod
    def joining(
        cls, client: Client, address: RoomAddress, me: Face, pin: str = "", room: str = "", **hello_has: Any
    ) -> Self:
        """A ticket under this name, for this address or this room, brings back the seat or at least the score."""
        client.end_pending_leaves()
        drop_old_tickets(client.folder)
        own = hello_has.get("screen", True) and me.name == client.settings.name

        def fits(ticket: Ticket) -> bool:
            is_mine = ticket.name == me.name or (own and ticket.own)
            return (ticket.room == room or ticket.address == address) and is_mine and not ticket.plan

        if (found := lock_ticket(fits, [], client.folder)) and not hello_has.get("secret"):
            hello_has["secret"] = found[1].secret
        file, token = (found[0], found[1].token) if found else (ticket_file(folder=client.folder), new_token())
        file.lock()
        return cls(client, address, Hello(PROTOCOL, token, me.name, me.mascot, pin, look=me.look, **hello_has), file)

    @classmethod
    def returning(cls, client: Client, locked: LockedTicket) -> Self:
        file, ticket = locked
        file.lock()
        hello = Hello(PROTOCOL, ticket.token, ticket.name, client.settings.mascot, room=ticket.room)
        return cls(client, ticket.address, replace(hello, secret=ticket.secret, look=client.settings.face.look), file)

    @classmethod
    def opening(cls, client: Client, data: RoomData, port: int | None = None) -> Self:
        client.end_pending_leaves()
        return cls.owning(client, host(client, data, port))

    @classmethod
    def taking_over(cls, client: Client, copy: LockedRoom) -> Self:
        """As the new host of a night whose own is gone. The copy goes once the room has a file of its own."""
        client.end_pending_leaves()
        saved = False
        try:
            (hosting := host(client, copy[1].data)).keeper.save()
            saved = hosting.file.failure is None
        finally:
            copy[0].let_go(saved)
        return cls.owning(client, hosting)

    @classmethod
    def owning(cls, client: Client, hosting: "Hosting") -> Self:
        owner = hosting.room.roster.owner
        assert owner is not None
        hosting.run_in_background()
        hello = Hello(PROTOCOL, owner.token, owner.name, room=hosting.room.id, look=client.settings.face.look)
        return cls(client, hosting.address, hello, None, hosting)

    @property
    def online(self) -> bool:
        return self.connection.online

    @property
    def trouble(self) -> DisconnectReason | None:
        """Why the stay is over."""
        failed = self.hosting and self.hosting.open_room.failure
        return DisconnectReason.ROOM_FAILED if failed else self.connection.trouble

    def explain(self, trouble: DisconnectReason) -> str:
        _, fault = self._client.translate, self.connection.fault
        if trouble is DisconnectReason.NO_SUCH_ROOM and not self.server:  # Only a server says that, at its root.
            return _(NOT_A_ROOMS_LINK)
        return error_text(_, fault) if fault else trouble_text(_, trouble)

    @property
    def is_opener(self) -> bool:
        """Of a room on a server."""
        return bool(self.room and self.room.opener == self.room.you)

    @property
    def has_been_in(self) -> bool:
        return bool(self.connection.hello.room)

    @property
    def unsaved(self) -> str:
        """Why this stay would not survive a crash, if it would not."""
        file = self.hosting.file if self.hosting else self._file
        if file and (failure := file.failure):
            return str(failure.strerror)
        return self._client.ledger_database.failure if self.hosting else ""

    def addresses(self) -> Shown:
        """Where others find a room on a local network."""
        numeric = self.connection.numeric
        return self.hosting.addresses() if self.hosting else Shown([numeric] if numeric else [], [])

    @property
    def has_played(self) -> bool:
        return bool(self.room and self.night and any(self.room.you in line.members for line in self.night.deals))

    @property
    def could_take_over(self) -> bool:
        return bool(self.night and self.night.deals and not (self.night.finished or self.hosting or self.server))

    @property
    def could_show_hand(self) -> bool:
        room, latest = self.room, self.latest
        holds_cards = latest and latest.seated and latest.phase.has_hands
        return bool(room and holds_cards and room.format != "duplicate" and any(p.table is None for p in room.company))

    def should_say_who(self, asked_before: bool) -> bool:
        """A nameless newcomer is asked once."""
        room, hello = self.room, self.connection.hello
        if room is None or self.hosting or self.has_played or room.me.table is not None or room.me.display:
            return False
        return not (hello.name or asked_before)

    def link_to(self, address: Address) -> str:
        return link_to(address, self.room.secret if self.room else "")

    @property
    def server_link(self) -> str:
        """Under the name by which the server is known to everyone, which may not be the one that was dialled."""
        return f"{self.room.address or self.server.url}#{self.room.secret}" if self.room and self.server else ""

    def poll(self, seconds: float) -> list[SessionEvent]:
        happened = super().poll(seconds)
        self._write_night()
        self._bring_deals(seconds)
        return happened

    def rename(self, face: Face) -> None:
        """The ticket goes by the new name too."""
        self.connection.hello = replace(self.connection.hello, name=face.name, mascot=face.mascot)
        self.send(Rename(face))

    def adjourn(self) -> None:
        """The host stops for today, and the room is offered again at the next start."""
        self._end(for_good=False, goodbye=DisconnectReason.ADJOURNED)

    def close(self) -> None:
        """The seat or the room is kept for the next start."""
        self._end(for_good=False)

    def leave(self) -> None:
        self._end(for_good=True)

    def _end(self, for_good: bool, goodbye: DisconnectReason | None = None) -> None:
        if self._closed:
            return
        self._closed = True
        if for_good and not self.hosting:
            self._take_in(0)
            if self.online:
                self.send(Leave())
            elif self.has_been_in and not self.trouble:
                self._client.pending_leaves.append(say_goodbye(self._current_ticket(), self._client.bind))
        self.link.close()
        if self.hosting:
            self.hosting.close(DisconnectReason.HOST_LEFT if for_good else goodbye)
            self._client.practice.resume()
        else:
            self._write_night()
        self._copy.close()
        self._identity.release()
        self._ledger.close_night()
        if self._file:
            self._put_ticket_away(self._file, for_good and self.has_been_in and self.trouble not in _SEAT_IS_KEPT)

    def _write_night(self) -> None:
        """A guest also completes its ledger's entry from when it was the host itself."""
        room, night = self.room, self.night
        if room is None or night is None:
            return
        if self._written == (
            now := (night, len(self.deals), room.you, room.secret, room.pin, room.removed, room.bracket)
        ):
            return
        self._written = now
        self._copy.keep(room, night, self.deals)
        if not self.hosting:
            self._ledger.write(night, only_if_known=True)
        elif night.finished:
            self._ledger.close_night()

    def _bring_deals(self, seconds: float) -> None:
        """Those that the room lacks, once each time that it is connected, and within the room's limit on messages."""
        self._now += seconds
        if not self.online:
            self._brought.clear()
            return
        for deal in self._copy.lacking:
            if deal.line.key not in self._brought and self._bringing.take(self._now):
                self._brought.add(deal.line.key)
                deal = replace(deal, in_all=len(self._copy.lacking))
                self.send(deal if len(encode(deal)) < LONGEST_FROM_CLIENT else replace(deal, record=""))

    def _put_ticket_away(self, file: LockedFile[Ticket], spent: bool) -> None:
        if not file.path.exists() or ((spent or self.server) and self.trouble in _ROOM_IS_GONE):
            file.discard()
            return
        if spent:
            file.save(replace(self._current_ticket(), left=True))
        file.release()

    def _current_ticket(self) -> Ticket:
        hello, address, room = self.connection.hello, self.connection.address, self.room
        if isinstance(address, Address):
            return Ticket(hello.room, hello.token, *address, hello.name)
        openers = (Face(each.mascot, each.name) for each in room.people if each.member == room.opener) if room else ()
        ticket = Ticket(hello.room, hello.token, "", DEFAULT_PORT, hello.name, server=address.base, code=address.code)
        return replace(ticket, secret=hello.secret, opener=next(iter(openers), None), own=self._own)

    def _keep_ticket(self) -> None:
        if self._file and (ticket := self._current_ticket()) != self._ticket:
            self._ticket = ticket
            self._file.save(ticket)
