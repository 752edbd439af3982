"""`paodekuai puzzle`"""

import json
from argparse import Namespace

from game.career.puzzles import puzzles_for
from game.cli.date_flag import chosen_day
from game.rules import write_cards


def run(args: Namespace) -> None:
    day = chosen_day(args.date)
    if args.json:
        for deal in puzzles_for(day):
            hands = list(map(write_cards, deal.dealt))
            print(json.dumps({"rules": deal.rules.preset, "hands": hands, "first": deal.turn}))
        return

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.Daily(day))
