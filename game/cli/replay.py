"""`paodekuai replay`"""

import json
from argparse import Namespace
from pathlib import Path

from game.cli.engine_requests import summary
from game.store.records import load_record


def run(args: Namespace) -> None:
    record = load_record(Path(args.file))
    if args.json:
        print(json.dumps(summary(record)))
        return

    from game.ui.launch import launch
    from game.ui.screens.replay import show_record

    launch(args, lambda shell: show_record(shell, record))
