"""`paodekuai host`"""

import sys
import time
from argparse import Namespace
from contextlib import closing

from game.cli.output import warn
from game.cli.room_flags import check_range, checked_name, checked_pin
from game.cli.rules_flags import chosen_rules
from game.cli.windowless_host import WindowlessHost, show_link
from game.cli.windowless_server_host import host_on_server
from game.client.client import Client
from game.client.lan.host_rooms import file_left_rooms, host, is_played_out
from game.client.lan.new_room import RoomPlan
from game.protocol.addresses import ServerLink, link_to, read_server_link
from game.protocol.values import MOST_DEALS, MOST_PEOPLE, Terms
from game.room.attendance import PHONE_PATIENCE
from game.rules import Malformed
from game.rules.errors import N_
from game.rules.record import HIGHEST_STAKE
from game.runtime.log import start_log
from game.store.room_format import SavedRoom
from game.store.rooms import lock_room
from game.table.mover import think_here


def run(args: Namespace) -> None:
    check_range("--deals", args.deals, 1, MOST_DEALS)
    check_range("--stake", args.stake, 1, HIGHEST_STAKE)
    check_range("--port", args.port, 0, 65535)
    check_range("--people", args.people, 2, MOST_PEOPLE)
    if args.big_screen and args.no_window:
        raise Malformed(N_("--big-screen needs a window"))
    if args.open and args.pin:
        raise Malformed(N_("--open admits anyone, so it cannot go with --pin"))
    server = _server(args)
    terms, name = Terms.of(chosen_rules(args), args.stake, args.deals, args.clock), checked_name(args)
    # Lines that name no table come from a room that has only one, which a knockout never is.
    people = args.people or terms.rules.players * (args.no_window and args.format == "knockout")
    tables = int(args.no_window and not people)
    plan = RoomPlan(
        terms, checked_pin(args), args.format, not args.no_phones, people, tables, args.big_screen, args.open
    )
    if args.no_window:
        with closing(Client(args.translate, args.bind, args.folder)) as client:
            if server:
                host_on_server(client, server, plan, args.fresh)
            else:
                _without_window(client, plan, args.port, args.fresh)
        return

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.OpenRoom(plan, name, args.port, server))


def _server(args: Namespace) -> ServerLink | None:
    if args.server is None:
        return None
    if args.port is not None:
        raise Malformed(N_("--port is for a room on this computer, so it cannot go with --server"))
    if (link := read_server_link(args.server)).address.code:
        raise Malformed(N_("--server takes the server's link, and that is a room's. Use join for it."))
    return link


def _without_window(client: Client, plan: RoomPlan, port: int | None, fresh: bool) -> None:
    def is_this_room(saved: SavedRoom) -> bool:
        data = saved.data
        same = (data.terms, data.pin, data.format, data.start_with) == (plan.terms, plan.pin, plan.format, plan.people)
        over = data.closed or is_played_out(data)
        return same and not over and data.roster.owner is None and port in (None, saved.port)

    start_log()
    file_left_rooms(client)
    _, saved = client.translate, None if fresh else lock_room(is_this_room, [])
    data = saved[1].data if saved else plan.room(None)
    data.phones, data.open = plan.phones, plan.open
    if saved and not data.tables and time.time() - saved[0].path.stat().st_mtime > PHONE_PATIENCE:
        for member in data.roster.people():  # A lobby from another day keeps its link, but no seat.
            member.present = False
    # Only a duplicate's unseen Masters think for long enough to hold up the room.
    think = client.workers.think if plan.format == "duplicate" else think_here
    hosting = host(client, saved or data, port, think)
    hosting.keeper.save()
    shown = hosting.addresses()
    found = shown.likely or shown.others or [hosting.address]
    addresses = ", ".join(f"{address.host}:{address.port}" for address in found)
    opened = _("The room is open at {addresses}", addresses=addresses)
    reopened = _("The unfinished match is reopened at {addresses}", addresses=addresses)
    print(reopened if data.tables else opened, file=sys.stderr, flush=True)
    show_link(link_to(found[0], data.secret), data.phones)
    warn(_, client.problems())
    WindowlessHost(client, hosting, by_name=bool(plan.people)).run()
