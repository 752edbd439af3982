"""A stay in a room on the network, with the ticket that lets a crashed game return."""

from typing import Self

from msgspec.structs import replace

from game.client.client import Client
from game.client.session import Session
from game.net.addresses import Address
from game.net.connection import Connection
from game.protocol.actions import Configure, Hello, Leave
from game.protocol.room import Trouble
from game.protocol.values import PROTOCOL, Face, Terms
from game.room.data import new_room, new_token
from game.runtime.farewell import say_goodbye
from game.runtime.hosting import Hosting
from game.runtime.line import Line
from game.store.locks import LockedFile
from game.store.rooms import LockedTicket, Ticket, drop_old_tickets, lock_ticket, ticket_file

# After these the room still holds the seat, for another window or for a game that has been updated.
_SEAT_IS_KEPT = (Trouble.REPLACED, Trouble.HOST_OLDER, Trouble.HOST_NEWER)
_ROOM_IS_GONE = (Trouble.HOST_LEFT, Trouble.MATCH_OVER)


class RoomSession(Session):
    """The host's own window joins its room over loopback like any guest, so there is one way to sit at a LAN table."""

    def __init__(
        self, client: Client, connection: Connection, file: LockedFile[Ticket] | None, hosting: Hosting | None = None
    ) -> None:
        self.connection, self.hosting, self._file = connection, hosting, file
        self._ticket: Ticket | None = None
        self._client, self._closed = client, False
        super().__init__(Line(connection, self._keep_ticket), client.career, client.translate)

    @classmethod
    def joining(
        cls, client: Client, address: Address, me: Face, pin: str = "", room: str = "", screen: bool = True
    ) -> Self:
        """A ticket under this name, for this address or this room, brings back the seat or at least the score."""
        client.end_farewells()
        drop_old_tickets()
        found = lock_ticket(lambda t: (t.room == room or (t.host, t.port) == address) and t.name == me.name, [])
        file, token = (found[0], found[1].token) if found else (ticket_file(), new_token())
        file.lock()
        hello = Hello(PROTOCOL, token, me.name, me.mascot, pin, screen=screen)
        return cls(client, Connection(address, hello, client.bind), file)

    @classmethod
    def returning(cls, client: Client, locked: LockedTicket) -> Self:
        file, ticket = locked
        file.lock()
        hello = Hello(PROTOCOL, ticket.token, ticket.name, room=ticket.room)
        return cls(client, Connection(Address(ticket.host, ticket.port), hello, client.bind), file)

    @classmethod
    def opening(cls, client: Client, terms: Terms, me: Face, pin: str = "", port: int | None = None) -> Self:
        client.end_farewells()
        return cls.owning(client, Hosting(new_room(terms, pin, me), client.bind, port, client.thinker))

    @classmethod
    def owning(cls, client: Client, hosting: Hosting) -> Self:
        owner = hosting.room.roster.owner
        assert owner is not None
        hosting.run_in_background()
        hello = Hello(PROTOCOL, owner.token, room=hosting.room.id)
        return cls(client, Connection(hosting.address, hello, client.bind), None, hosting)

    @property
    def online(self) -> bool:
        return self.connection.online

    @property
    def trouble(self) -> Trouble | None:
        """Why the stay is over."""
        return self.connection.trouble

    @property
    def has_been_in(self) -> bool:
        return bool(self.connection.hello.room)

    @property
    def unsaved(self) -> OSError | None:
        """Why this stay would not survive a crash."""
        file = self.hosting.file if self.hosting else self._file
        return file.failure if file else None

    def addresses(self) -> list[str]:
        """Where others find the room."""
        return [str(each) for each in (self.hosting.addresses() if self.hosting else [self.connection.address])]

    def configure(self, terms: Terms, pin: str) -> bool:
        """Says whether those terms seat everyone who is here."""
        fits = self.room is not None and len(self.room.company) <= terms.rules.players * len(self.room.tables)
        if fits:
            self.send(Configure(terms, pin))
        return fits

    def close(self) -> None:
        """The seat or the room is kept for the next start."""
        self._end(for_good=False)

    def leave(self) -> None:
        self._end(for_good=True)

    def _end(self, for_good: bool) -> None:
        if self._closed:
            return
        self._closed = True
        if for_good and not self.hosting:
            self._take_in(0)
            if self.online:
                self.send(Leave())
            elif self.has_been_in and not self.trouble:
                self._client.farewells.append(say_goodbye(self._current_ticket(), self._client.bind))
        self.link.close()
        if self.hosting:
            self.hosting.close(Trouble.HOST_LEFT if for_good else None)
        if self._file:
            self._put_ticket_away(self._file, for_good and self.has_been_in and self.trouble not in _SEAT_IS_KEPT)

    def _put_ticket_away(self, file: LockedFile[Ticket], spent: bool) -> None:
        if not file.path.exists() or (spent and self.trouble in _ROOM_IS_GONE):
            file.discard()
            return
        if spent:
            file.save(replace(self._current_ticket(), left=True))
        file.release()

    def _current_ticket(self) -> Ticket:
        hello = self.connection.hello
        return Ticket(hello.room, hello.token, *self.connection.address, hello.name)

    def _keep_ticket(self) -> None:
        if self._file and (ticket := self._current_ticket()) != self._ticket:
            self._ticket = ticket
            self._file.save(ticket)
