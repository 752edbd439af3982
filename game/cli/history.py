"""`paodekuai history`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from game.cli.output import row, warn, write_lines
from game.client.client import Client
from game.profile.career import Career
from game.protocol.limits import plain
from game.rules.record import record_from
from game.text.language import Translate
from game.text.rule_words import rules_name
from game.text.statement import signed

_WIDTHS = (16, 4, 30, 7, 0)


def _table(_: Translate, career: Career) -> Iterator[str]:
    yield row((_("Time"), _("Seat"), _("Rules"), _("Points"), _("Players")), _WIDTHS)
    for at, seat, stored in career.every_deal():
        record = record_from(stored)
        points, names = signed(record.settlement.points[seat]), _(", ").join(map(plain, record.names))
        yield row((at, seat, rules_name(_, record.deal.rules), points, names), _WIDTHS)


def _json(career: Career) -> Iterator[str]:
    for at, seat, record in career.every_deal():
        yield json.dumps({"at": at, "seat": seat, "record": record}, ensure_ascii=False)


def run(args: Namespace) -> None:
    _ = args.translate
    with closing(Client(_, folder=args.folder)) as client:
        write_lines(_json(client.career) if args.json else _table(_, client.career))
        warn(_, client.problems())
