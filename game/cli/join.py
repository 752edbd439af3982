"""`paodekuai join`"""

from argparse import Namespace
from contextlib import closing

from game.cli.room_flags import checked_name, checked_pin
from game.cli.windowless_guest import find_room, play_match
from game.client.client import Client
from game.client.lan.room_session import RoomSession
from game.client.lan.server_rooms import room_with_code
from game.protocol.addresses import RoomAddress, code_in, read_room
from game.protocol.values import MASCOTS, Face
from game.rules import Malformed
from game.rules.errors import N_
from game.runtime.log import start_log


def run(args: Namespace) -> None:
    name, pin = checked_name(args), checked_pin(args)
    with closing(Client(args.translate, args.bind, args.folder)) as client:
        address, secret = _room(client, args.address)
        if args.no_window:
            start_log()
            me = Face(MASCOTS[0], name or "")
            session = RoomSession.joining(client, address, me, pin, screen=False, secret=secret, watch=args.watch)
            play_match(client, session)
            return

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.JoinRoom(address, pin, name, secret=secret, watch=args.watch))


def _room(client: Client, typed: str | None) -> tuple[RoomAddress, str]:
    if typed is None:
        return find_room(client), ""
    if not ("".join(typed.split()).isdecimal() and (code := code_in(typed))):
        return read_room(typed)
    if room := room_with_code(client, code):
        return room, ""
    raise Malformed(N_("A room code needs a server, and this computer knows none yet. Use the room's link."))
