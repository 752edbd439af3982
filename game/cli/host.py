"""`paodekuai host`"""

import sys
from argparse import Namespace

from game.cli.output import warn
from game.cli.room_flags import check_range, checked_name, checked_pin
from game.cli.rules_flags import chosen_rules
from game.cli.windowless import host_match, show_link
from game.protocol.values import MOST_DEALS, Terms
from game.room.data import new_room
from game.rules import Malformed
from game.rules.record import HIGHEST_STAKE
from game.runtime.hosting import Hosting
from game.runtime.log import start_log
from game.store.files import remove_old_drafts
from game.store.room_format import SavedRoom
from game.store.rooms import lock_room


def run(args: Namespace) -> None:
    _ = args.translate
    check_range("--deals", args.deals, 1, MOST_DEALS)
    check_range("--stake", args.stake, 1, HIGHEST_STAKE)
    check_range("--port", args.port, 0, 65535)
    terms = Terms.of(chosen_rules(args), args.stake, args.deals, args.clock)
    name, pin = checked_name(args), checked_pin(args)
    if not args.no_window:
        from game.ui.launch import launch
        from game.ui.scenes.lan.join import open_room

        launch(args, lambda shell: open_room(shell, terms, pin, name, args.port))
        return

    def is_this_room(saved: SavedRoom) -> bool:
        data = saved.data
        same = (data.terms, data.pin, data.roster.owner) == (terms, pin, None)
        return same and data.unfinished and args.port in (None, saved.port)

    start_log()
    remove_old_drafts()
    problems: list[Malformed] = []
    saved = None if args.fresh else lock_room(is_this_room, problems)
    data = saved[1].data if saved else new_room(terms, pin)
    data.phones = not args.no_phones
    hosting = Hosting(saved or data, args.bind, args.port)
    addresses = ", ".join(f"{address.host}:{address.port}" for address in hosting.addresses())
    opened = _("The unfinished match is reopened at {addresses}", addresses=addresses)
    print(opened if saved else _("The room is open at {addresses}", addresses=addresses), file=sys.stderr, flush=True)
    if data.phones:
        show_link(hosting)
    warn(_, problems)
    host_match(_, hosting)
