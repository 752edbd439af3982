"""Giving up a seat in a room that is out of reach."""

from game.client.lan.connection import Connection
from game.client.lan.line import Line
from game.protocol.actions import Hello
from game.protocol.addresses import Address
from game.protocol.values import PROTOCOL
from game.runtime.pending_leave import PendingLeave
from game.store.rooms import Ticket

TELL_HOST_FOR = 600.0


def say_goodbye(ticket: Ticket, bind: str | None) -> PendingLeave:
    """The room frees the seat as soon as it can be reached."""
    hello = Hello(PROTOCOL, ticket.token, room=ticket.room, leaving=True)
    return PendingLeave(TELL_HOST_FOR, Line(Connection(Address(ticket.host, ticket.port), hello, bind)).close)
