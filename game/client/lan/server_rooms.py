"""The player's server, opening a room on it, and the rooms on any server that this computer has been in."""

from contextlib import suppress
from typing import NamedTuple

from game.client.client import Client
from game.client.lan.new_room import RoomPlan
from game.client.lan.room_session import RoomSession
from game.client.online.requests import create_room
from game.protocol.actions import Hello
from game.protocol.addresses import ServerAddress, ServerLink, read_server_link
from game.protocol.values import PROTOCOL, Face
from game.room.data import new_token
from game.rules import Malformed
from game.store.identities import key_at, lock_identity
from game.store.rooms import drop_old_tickets, lock_tickets, ticket_file


class VisitedRoom(NamedTuple):
    address: ServerAddress
    opener: Face | None


def saved_server(client: Client) -> ServerLink | None:
    with suppress(Malformed):
        link = read_server_link(client.settings.server)
        return ServerLink(ServerAddress(link.address.base)) if link.address.code else link
    return None


def note_server(client: Client, room: ServerAddress) -> None:
    """Whoever has come by a room's link can enter that server's codes from then on."""
    if saved_server(client) is None:
        client.change(server=room.base)


def visited_rooms(client: Client) -> list[VisitedRoom]:
    """Newest first."""
    latest: dict[ServerAddress, Face | None] = {}
    for file, ticket in lock_tickets(lambda ticket: bool(ticket.server) and not ticket.plan, client.folder):
        file.release()
        latest.setdefault(ServerAddress(ticket.server, ticket.code), ticket.opener)
    return [VisitedRoom(*each) for each in latest.items()]


def forget_room(client: Client, room: ServerAddress) -> None:
    for file, _ticket in lock_tickets(lambda ticket: ticket.address == room and not ticket.plan, client.folder):
        file.discard()


def room_with_code(client: Client, code: str) -> ServerAddress | None:
    """One that this computer has been in, or else that code on the player's server. None if there is no server."""
    server = saved_server(client)
    bases = [room.address.base for room in visited_rooms(client) if room.address.code == code]
    if server and (server.address.base in bases or not bases):
        return ServerAddress(server.address.base, code)
    return ServerAddress(bases[0], code) if bases else None


class RoomRequest:
    """A room that a server has been asked to open for this player. It ends in `enter` or `cancel`."""

    def __init__(self, client: Client, server: ServerLink, plan: RoomPlan, me: Face) -> None:
        self._client, self._server, self._me, self._token = client, server.address, me, new_token()
        self._identity = lock_identity(me.name, own=me.name == client.settings.name, folder=client.folder)
        request = plan.request(me, self._token, key_at(server.address.base, self._identity[1]), server.secret)
        self._answer = create_room(server.address, request, client.bind)

    @property
    def answered(self) -> bool:
        return self._answer.done()

    def enter(self) -> RoomSession:
        """Raises the `Fault` if the room was not opened."""
        created, me = self._answer.result(), self._me
        drop_old_tickets(self._client.folder)
        (file := ticket_file(folder=self._client.folder)).lock()
        hello = Hello(PROTOCOL, self._token, me.name, me.mascot, room=created.room, secret=created.secret, look=me.look)
        return RoomSession(self._client, self._server._replace(code=created.code), hello, file, opened=self._identity)

    def cancel(self) -> None:
        """A room that was opened all the same expires by itself."""
        self._identity[0].release()
