"""A room or a seat that a crash left behind. No socket opens until the player has answered."""

from msgspec.structs import replace

from game.client.client import Client
from game.client.lan.handover import unfinished_copy
from game.client.lan.host_rooms import file_left_rooms, host
from game.client.lan.room_session import RoomSession, say_goodbye
from game.protocol.room import DisconnectReason
from game.rules import Malformed
from game.runtime.pending_leave import PendingLeave
from game.store.room_format import SavedRoom
from game.store.rooms import LockedRoom, LockedTicket, lock_room, lock_ticket

TELL_GUESTS_FOR = 10.0


class LeftRoom:
    def __init__(self, client: Client, locked: LockedRoom) -> None:
        self._client, self._locked = client, locked

    def resume(self) -> RoomSession:
        return RoomSession.owning(self._client, host(self._client, self._locked))

    def give_up(self) -> None:
        """The guests are still calling, so it opens just long enough to tell them that it has closed."""
        file, saved = self._locked
        saved.data.closed = True
        file.save(saved)
        try:
            hosting = host(self._client, self._locked)
        except Malformed:
            file.release()
            return
        hosting.run_in_background()

        def close() -> None:
            hosting.close(DisconnectReason.HOST_LEFT)
            self._client.practice.resume()

        self._client.pending_leaves.append(PendingLeave(TELL_GUESTS_FOR, close))

    def put_off(self) -> None:
        self._locked[0].release()


class LeftSeat:
    def __init__(self, client: Client, locked: LockedTicket) -> None:
        self._client, self._locked = client, locked

    def resume(self) -> RoomSession:
        return RoomSession.returning(self._client, self._locked)

    def give_up(self) -> None:
        """The room is told, as soon as it can be reached."""
        file, ticket = self._locked
        file.save(replace(ticket, left=True))
        file.release()
        self._client.pending_leaves.append(say_goodbye(ticket, self._client.bind))

    def put_off(self) -> None:
        self._locked[0].release()


def _lock_own_room(client: Client) -> LockedRoom | None:
    """One that another player at this computer was hosting waits for them, since it has their seat and score."""

    def can_be_reopened(saved: SavedRoom) -> bool:
        return not (saved.data.closed or (owner := saved.data.roster.owner) is None or client.is_another(owner.device))

    return lock_room(can_be_reopened, [])


def left_behind(client: Client) -> LeftRoom | LeftSeat | None:
    """It stays locked until it is resumed, given up or put off."""
    file_left_rooms(client)
    if room := _lock_own_room(client):
        return LeftRoom(client, room)
    ticket = lock_ticket(lambda ticket: not (ticket.left or ticket.plan), client.unread, client.folder)
    return LeftSeat(client, ticket) if ticket else None


def has_a_night_to_go_on_with(client: Client) -> bool:
    """A room that this player hosted, or their copy of somebody else's."""
    found = _lock_own_room(client) or unfinished_copy(is_another=client.is_another)
    if found:
        found[0].release()
    return found is not None
