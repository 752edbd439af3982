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
        closing = PendingLeave(TELL_GUESTS_FOR, lambda: hosting.close(DisconnectReason.HOST_LEFT))
        self._client.pending_leaves.append(closing)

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


def _can_be_reopened(saved: SavedRoom) -> bool:
    return saved.data.roster.owner is not None and not saved.data.closed


def left_behind(client: Client) -> LeftRoom | LeftSeat | None:
    """It stays locked until it is resumed, given up or put off."""
    file_left_rooms(client)
    if room := lock_room(_can_be_reopened, []):
        return LeftRoom(client, room)
    ticket = lock_ticket(lambda ticket: not (ticket.left or ticket.plan), client.unread)
    return LeftSeat(client, ticket) if ticket else None


def has_a_night_to_go_on_with() -> bool:
    """A room that this computer hosted, or its copy of somebody else's."""
    found = lock_room(_can_be_reopened, []) or unfinished_copy()
    if found:
        found[0].release()
    return found is not None
