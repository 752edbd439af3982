"""`paodekuai serve`"""

import sys
from argparse import Namespace

from game.cli.room_flags import check_range
from game.protocol.addresses import LOOPBACK, Address
from game.rules import Malformed
from game.rules.errors import N_
from game.runtime.log import start_log
from game.server.addresses import listen, shown_addresses
from game.server.public import Outside, read_proxy, read_public_url
from game.server.standalone import serve
from game.store.server_folder import ServerFolder


def run(args: Namespace) -> None:
    check_range("--port", args.port, 0, 65535)
    url = None if args.public_url is None else read_public_url(args.public_url)
    outside, folder, _ = Outside(url, tuple(map(read_proxy, args.proxy))), ServerFolder(), args.translate
    if not folder.lock.lock():
        raise Malformed(N_("Another server is already using {folder}"), folder=str(folder.path))
    with listen(args.bind, [args.port]) as listener:
        secret, port = folder.secret(replaced=args.new_link), listener.getsockname()[1]
        likely, others = shown_addresses(args.bind, port)
        here = next((each for each in (*likely, *others) if each.host != "0.0.0.0"), Address(LOOPBACK, port))
        address = str(url or f"http://{here.host}:{port}/")

        def announce() -> None:
            private = _("The server is running. Send this link to whoever may open rooms:")
            public = _("The server is running. Anybody can open rooms at this address:")
            lines = (public, address) if args.open else (private, f"{address}#{secret}")
            print(*lines, sep="\n", file=sys.stderr, flush=True)

        start_log()
        serve(folder, listener, outside, "" if args.open else secret, _, announce)
