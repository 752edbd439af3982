"""`paodekuai ledger`"""

import json
import time
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from game.cli.output import row, warn, write_lines
from game.client.client import Client
from game.client.lan.host_rooms import file_left_rooms
from game.ledger.book import FamilyLedger
from game.ledger.export import Evening, Total, as_csv
from game.ledger.group import group_ledger
from game.room.standings import night_state
from game.rules import Malformed
from game.rules.errors import N_
from game.store.server_folder import ServerFolder
from game.text.language import Translate
from game.text.statement import signed


@contextmanager
def _own(_: Translate) -> Iterator[FamilyLedger]:
    with closing(Client(_)) as client:
        file_left_rooms(client)
        yield client.ledger
        warn(_, client.problems())


def _of_room(_: Translate, typed: str) -> AbstractContextManager[FamilyLedger]:
    """The server may be running, and may not have written tonight's deals into it yet."""
    folder, code = ServerFolder(), "".join(unicodedata.normalize("NFKC", typed).split())
    if group := folder.groups(int(time.time())).get(code):
        return group_ledger(folder.ledger(code), night_state(folder.read_room(code).data), group.seen, _)
    if code.isdecimal() and (expired := folder.last_ledger(code)):
        return group_ledger(expired, None, 0, _)
    raise Malformed(N_("There is no room {code} in {folder}"), code=typed, folder=str(folder.path))


def run(args: Namespace) -> None:
    _ = args.translate
    with _own(_) if args.room is None else _of_room(_, args.room) as ledger:
        evenings = ledger.evenings() if args.nights else []
        totals = [] if args.nights else list(map(Total.of, ledger.summary().pages))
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
