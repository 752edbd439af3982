"""`paodekuai career`"""

import json
from argparse import Namespace
from contextlib import closing

from game.cli.output import row, warn, write_lines
from game.client.client import Client
from game.protocol.limits import plain
from game.rules.errors import N_
from game.text.words import player_name

_LABELS = {
    "name": N_("Name"),
    "coins": N_("Coins"),
    "xp": N_("Experience"),
    "deals": N_("Deals"),
    "puzzle_stars": N_("Puzzle stars"),
    "house_rules": N_("House rules"),
    "unfinished": N_("Unfinished matches"),
}


def run(args: Namespace) -> None:
    _ = args.translate
    with closing(Client(_)) as client:
        career, settings = client.career, client.settings
        facts = {
            "name": settings.name,
            **career.wallet()._asdict(),
            "deals": career.deals(),
            "puzzle_stars": career.puzzle_stars(),
            "house_rules": [mix.name for mix in settings.mixes],
            "unfinished": len(career.unfinished()),
        }
        warn(_, client.problems())
    if args.json:
        write_lines([json.dumps(facts, ensure_ascii=False)])
        return
    facts["name"] = player_name(_, settings.face)
    facts["house_rules"] = _(", ").join(plain(mix.name) for mix in settings.mixes) or _("none")
    write_lines(row((_(_LABELS[name]), value), (18, 0)) for name, value in facts.items())
