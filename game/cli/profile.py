"""`paodekuai profile`, and the `--profile` of every command"""

import json
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from game.cli.output import row, warn, write_lines
from game.client.career_files import load_career, write_career
from game.client.client import Client
from game.client.household import Household
from game.rules import Malformed
from game.rules.errors import N_
from game.text.language import Translate


def folder_of(_: Translate, name: str) -> str:
    with closing(Client(_)) as client:
        try:
            return Household(client).folder_of(name)
        finally:
            warn(_, client.problems())


def run(args: Namespace) -> None:
    _ = args.translate
    file = load_career(Path(args.file)) if args.action == "import" else None  # Before anything is opened or made.
    with closing(Client(_, folder=args.folder)) as client:
        household = Household(client)
        try:
            if file:
                into = None if args.into is None else household.folder_of(args.into)
                folder, new_deals, added = household.take_in(file, into)
                if not client.profile_in(folder).career.database.saving:
                    raise Malformed(N_("The career was not imported, because nothing can be saved"))
                said = N_("Added {name}. Deals: {deals}") if added else N_("Merged into {name}. New deals: {deals}")
                write_lines([_(said, name=household.name(folder), deals=new_deals)])
            elif args.action == "export":
                write_career(Path(args.file), household.export(client.folder))
                write_lines([_("Saved as {file}", file=args.file)])
            else:
                _list(_, household, args.json)
        finally:
            warn(_, client.problems())


def _list(_: Translate, household: Household, as_json: bool) -> None:
    present = [(household.id_of(each.folder), each) for each in household.everybody() if not each.days_to_undo]
    if as_json:
        facts = ({"id": key, "name": each.face.name, "deals": each.deals} for key, each in present)
        write_lines(json.dumps(each, ensure_ascii=False) for each in facts)
    else:
        rows = [(household.name(each.folder), each.deals, key) for key, each in present]
        write_lines(row(cells, (32, 8, 0)) for cells in [(_("Name"), _("Deals"), "id"), *rows])
