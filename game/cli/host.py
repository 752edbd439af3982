"""`paodekuai host`"""

import sys
from argparse import Namespace
from functools import partial

from game.cli.room_flags import check_range, checked_name, checked_pin
from game.cli.rules_flags import chosen_rules
from game.cli.windowless import host_match
from game.rules.record import HIGHEST_STAKE
from game.runtime.hosting import Hosting, new_room, owner_of
from game.store.rooms import SavedRoom, claim_room
from game.table.match import MOST_DEALS, Terms


def run(args: Namespace) -> None:
    _ = args.translate
    check_range("--deals", args.deals, 1, MOST_DEALS)
    check_range("--stake", args.stake, 1, HIGHEST_STAKE)
    check_range("--port", args.port, 0, 65535)
    terms = Terms(chosen_rules(args), args.stake, args.deals, args.clock, master_hints=False)
    name, pin = checked_name(args), checked_pin(args)
    if not args.no_window:
        from game.ui.launch import launch
        from game.ui.scenes.lan.join import open_room

        launch(args, lambda shell: open_room(shell, terms, pin, name, args.port))
        return

    def is_this_room(saved: SavedRoom) -> bool:
        data = saved.data
        unfinished = data.match is not None and not data.match.finished
        return (
            unfinished
            and (data.terms, data.pin, owner_of(data)) == (terms, pin, None)
            and args.port in (None, saved.port)
        )

    saved = None if args.fresh else claim_room(is_this_room)
    hosting = Hosting(saved or new_room(terms, pin), args.bind, args.port)
    addresses = ", ".join(f"{address.host}:{address.port}" for address in hosting.addresses())
    opened = _("The unfinished match is reopened at {addresses}", addresses=addresses)
    print(opened if saved else _("The room is open at {addresses}", addresses=addresses), file=sys.stderr, flush=True)
    host_match(_, hosting, partial(print, flush=True))
