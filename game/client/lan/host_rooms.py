"""Opening a room on this computer, and seeing that the deals of those that it has hosted are in its ledger."""

from functools import partial
from typing import TYPE_CHECKING

from game.client.client import Client
from game.room.data import RoomData
from game.room.standings import night_state
from game.rules import Malformed
from game.runtime.workers import Priority
from game.store.files import home
from game.store.guests import Guests
from game.store.rooms import LockedRoom, lock_rooms
from game.table.mover import Think

if TYPE_CHECKING:
    from game.server.careers import Keeping
    from game.server.hosting import Hosting


def host(client: Client, room: RoomData | LockedRoom, port: int | None = None, think: Think | None = None) -> "Hosting":
    from game.server.hosting import Hosting  # Offline play does without asyncio.

    client.ledger.look_up_acquaintances()
    think, examine = think or client.workers.think, client.profile.reviews.for_room
    apart = partial(client.workers.submit, Priority.TABLE)
    client.practice.make_way()
    try:
        careers, ledger = careers_at(client), client.ledger
        hosting = Hosting(room, client.bind, port, think, examine=examine, ledger=ledger, apart=apart, careers=careers)
    except Malformed:
        client.practice.resume()
        raise
    hosting.room.saved_rules = lambda: {mix.name: mix.rule_set for mix in client.settings.mixes}
    hosting.room.data.decor = client.decor()
    return hosting


def careers_at(client: Client) -> "Keeping":
    """Those that this computer keeps for phones."""
    from game.server.careers import Keeping

    guests = Guests(home() / "guests")
    return Keeping(guests, lambda _person: client.workers, guests.secret())


def let_phones_practise(client: Client) -> None:
    from game.server.practice import Practice

    client.end_pending_leaves()  # A room that is saying goodbye still has the port.
    client.practice.start(lambda: Practice(client.bind, careers_at(client)))


def file_left_rooms(client: Client) -> None:
    """A game that was killed, or could not save, may have left a room that is ahead of the ledger."""
    for file, saved in lock_rooms(lambda _saved: True, client.unread):
        data = saved.data
        client.ledger.write(night_state(data))
        if data.closed or (data.roster.owner is None and is_played_out(data)):
            client.ledger.when_saved(file.let_go)
        else:
            file.release()


def is_played_out(data: RoomData) -> bool:
    """For a room without a window: its match is over, and all of it has been printed."""
    return bool(data.tables) and not data.unfinished and data.reported >= len(data.night.deals)
