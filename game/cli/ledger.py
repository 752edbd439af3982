"""`paodekuai ledger`"""

import json
from argparse import Namespace
from contextlib import closing

from game.cli.output import row, warn, write_lines
from game.client.client import Client
from game.client.ledger import COLUMNS, FamilyLedger, as_csv
from game.text.statement import signed

_WIDTHS = (32, 8, 8, 0)


def run(args: Namespace) -> None:
    _ = args.translate
    with closing(Client(_)) as client:
        pages = FamilyLedger(client.career, _).summary().pages
        warn(_, client.problems())
    if args.csv:
        write_lines(as_csv(pages).splitlines())
    elif args.json:
        write_lines(json.dumps({name: getattr(page, name) for name in COLUMNS}, ensure_ascii=False) for page in pages)
    else:
        rows = [(page.name, page.nights, page.deals, signed(page.points)) for page in pages]
        write_lines(row(cells, _WIDTHS) for cells in [(_("Name"), _("Nights"), _("Deals"), _("Points")), *rows])
