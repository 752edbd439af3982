"""`paodekuai replay`"""

import json
from argparse import Namespace
from pathlib import Path

from game.cli.engine_requests import summary
from game.client.exports import load_record


def run(args: Namespace) -> None:
    record = load_record(Path(args.file))
    if args.json:
        print(json.dumps(summary(record)))
        return

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.Replay(record))
