"""`paodekuai ledger`"""

import json
from argparse import Namespace
from contextlib import closing

from game.cli.output import row, warn, write_lines
from game.client.client import Client
from game.client.lan.host_rooms import file_left_rooms
from game.ledger.export import Evening, Total, as_csv
from game.text.statement import signed


def run(args: Namespace) -> None:
    _ = args.translate
    with closing(Client(_)) as client:
        file_left_rooms(client)
        evenings = client.ledger.evenings() if args.nights else []
        totals = [] if args.nights else list(map(Total.of, client.ledger.summary().pages))
        warn(_, client.problems())
    lines: list[Evening | Total] = [*evenings, *totals]
    if args.csv:
        write_lines(as_csv((Evening._fields if args.nights else Total._fields, lines)).splitlines())
    elif args.json:
        write_lines(json.dumps(line._asdict(), ensure_ascii=False) for line in lines)
    elif args.nights:
        heads = (_("Night"), _("Name"), _("Place"), _("Deals"), _("Points"))
        nights = [(each.at, each.name, each.place, each.deals, signed(each.points)) for each in evenings]
        write_lines(row(cells, (16, 32, 8, 8, 0)) for cells in [heads, *nights])
    else:
        rows = [(each.name, each.nights, each.deals, signed(each.points)) for each in totals]
        write_lines(row(cells, (32, 8, 8, 0)) for cells in [(_("Name"), _("Nights"), _("Deals"), _("Points")), *rows])
