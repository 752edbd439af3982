"""`paodekuai puzzle`"""

import json
from argparse import Namespace
from datetime import date

from game.career.puzzles import puzzles_for
from game.rules import Malformed, write_cards
from game.rules.errors import N_

FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)


def _day(text: str | None) -> date:
    try:
        day = date.today() if text is None else date.fromisoformat(text)
    except ValueError:
        day = date.min
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Malformed(N_("--date must be a day from 1900 to 2999, written YYYY-MM-DD, not '{date}'"), date=text)
    return day


def run(args: Namespace) -> None:
    day = _day(args.date)
    if args.json:
        for deal in puzzles_for(day):
            hands = list(map(write_cards, deal.dealt))
            print(json.dumps({"rules": deal.rules.preset, "hands": hands, "first": deal.turn}))
        return

    from game.ui import routes
    from game.ui.launch import launch

    launch(args, routes.Daily(day))
