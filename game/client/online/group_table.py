"""Asking for a group's table: at the server of the online room that the player was last in."""

from concurrent.futures import Future
from datetime import date

from game.career.same_deals.day import VERSION
from game.client.online.requests import ask_group_table
from game.protocol.group_table import AskGroupTable, GroupTable
from game.protocol.values import PROTOCOL
from game.store.identities import key_at, own_key
from game.store.rooms import lock_tickets


def ask_group(folder: str, bind: str | None, day: date, codes: tuple[str, ...]) -> Future[GroupTable] | None:
    """Somebody who has been in no online room calls nobody."""
    tickets = lock_tickets(lambda ticket: bool(ticket.server) and not ticket.plan, folder)
    for file, _ticket in tickets:
        file.release()
    if not (tickets and (key := own_key(folder))):
        return None
    server = tickets[0][1].server
    return ask_group_table(server, AskGroupTable(PROTOCOL, VERSION, key_at(server, key), day.isoformat(), codes), bind)
