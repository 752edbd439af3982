"""`paodekuai join`"""

from argparse import Namespace
from contextlib import closing

from game.cli.room_flags import checked_name, checked_pin
from game.cli.windowless_guest import find_room, play_match
from game.client.client import Client
from game.client.lan.room_session import RoomSession
from game.protocol.addresses import read_address, secret_in
from game.protocol.values import MASCOTS, Face
from game.runtime.log import start_log


def run(args: Namespace) -> None:
    name, pin = checked_name(args), checked_pin(args)
    secret = secret_in(args.address or "")
    with closing(Client(args.translate, args.bind)) as client:
        address = find_room(client) if args.address is None else read_address(args.address)
        if args.no_window:
            start_log()
            me = Face(MASCOTS[0], name or "")
            session = RoomSession.joining(client, address, me, pin, screen=False, secret=secret, watch=args.watch)
            play_match(client, session)
            return

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.JoinRoom(address, pin, name, secret=secret, watch=args.watch))
