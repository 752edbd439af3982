"""`paodekuai host`"""

import sys
from argparse import Namespace
from contextlib import closing

from game.cli.output import warn
from game.cli.room_flags import check_range, checked_name, checked_pin
from game.cli.rules_flags import chosen_rules
from game.cli.windowless import host_match, show_link
from game.client.client import Client
from game.client.new_room import RoomPlan
from game.protocol.values import MOST_DEALS, MOST_PEOPLE, Terms
from game.rules import Malformed
from game.rules.errors import N_
from game.rules.record import HIGHEST_STAKE
from game.runtime.hosting import Hosting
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
    terms, name = Terms.of(chosen_rules(args), args.stake, args.deals, args.clock), checked_name(args)
    # Lines that name no table come from a room that has only one.
    tables = int(args.no_window and not args.people)
    plan = RoomPlan(
        terms, checked_pin(args), args.format, not args.no_phones, args.people or 0, tables, args.big_screen
    )
    if args.no_window:
        with closing(Client(args.translate, args.bind)) as client:
            _without_window(client, plan, args.port, args.fresh)
        return

    from game.ui.launch import launch
    from game.ui.scenes.lan.join import open_room

    launch(args, lambda shell: open_room(shell, plan, name, args.port))


def _without_window(client: Client, plan: RoomPlan, port: int | None, fresh: bool) -> None:
    def is_this_room(saved: SavedRoom) -> bool:
        data = saved.data
        same = (data.terms, data.pin, data.format, data.start_with) == (plan.terms, plan.pin, plan.format, plan.people)
        return same and data.unfinished and data.roster.owner is None and port in (None, saved.port)

    start_log()
    _, saved = client.translate, None if fresh else lock_room(is_this_room, client.unread)
    data = saved[1].data if saved else plan.room(None)
    data.phones, data.decor = plan.phones, client.decor()
    # Only a duplicate's unseen Masters think for long enough to hold up the room.
    think = client.think if plan.format == "duplicate" else think_here
    hosting = Hosting(saved or data, client.bind, port, think, examine=client.reviews.for_room)
    shown = hosting.addresses()
    found = shown.likely or shown.others or [hosting.address]
    addresses = ", ".join(f"{address.host}:{address.port}" for address in found)
    opened = _("The unfinished match is reopened at {addresses}", addresses=addresses)
    print(opened if saved else _("The room is open at {addresses}", addresses=addresses), file=sys.stderr, flush=True)
    if data.phones:
        show_link(hosting, found[0])
    warn(_, client.problems())
    host_match(client, hosting, by_name=bool(plan.people))
