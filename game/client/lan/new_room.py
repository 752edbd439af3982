"""A room as its host asks for it."""

from typing import NamedTuple

from game.protocol.online import CreateRoom
from game.protocol.values import PROTOCOL, Face, Format, Terms
from game.room.data import RoomData, new_room


class RoomPlan(NamedTuple):
    """With `people`, the match starts by itself once that many are ready. 0 `tables` is as many as they fill."""

    terms: Terms
    pin: str = ""
    format: Format = "fixed"
    phones: bool = True
    people: int = 0
    tables: int = 0
    big_screen: bool = False
    open: bool = False

    def room(self, owner: Face | None) -> RoomData:
        data = new_room(self.terms, self.pin, owner)
        data.format, data.phones, data.open = self.format, self.phones, self.open
        data.start_with, data.tables_wanted = self.people, self.tables
        if data.roster.owner:
            data.roster.owner.display = self.big_screen
        return data

    def request(self, owner: Face | None, token: str, device: str, secret: str) -> CreateRoom:
        """For a server, whose link has that `secret`."""
        return CreateRoom(PROTOCOL, token, device, secret=secret, owner=owner, **self._asdict())
