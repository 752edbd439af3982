"""`paodekuai join`"""

from argparse import Namespace
from functools import partial

from game.cli.room_flags import checked_name, checked_pin
from game.cli.windowless import find_room, play_match
from game.client.room_session import RoomSession
from game.net.addresses import read_address
from game.table.match import MASCOTS, Player


def run(args: Namespace) -> None:
    name, pin = checked_name(args), checked_pin(args)
    address = find_room(args.translate, args.bind) if args.address is None else read_address(args.address)
    if args.no_window:
        visit = RoomSession.joining(address, Player(MASCOTS[0], name or ""), pin, args.bind, watching=False)
        play_match(args.translate, visit, partial(print, flush=True))
        return

    from game.ui.launch import launch
    from game.ui.scenes.lan.join import join_room

    launch(args, lambda shell: join_room(shell, address, pin, name))
