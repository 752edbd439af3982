"""`paodekuai daily`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from datetime import date
from functools import partial

from game.bots.levels import choose
from game.career.same_deals.code import Result, code_of, player_of, replayed
from game.career.same_deals.day import DEALS, MASTER
from game.career.same_deals.envelope import code_in
from game.career.same_deals.play import masters_play, par_for, played, points_of
from game.cli.date_flag import chosen_day
from game.cli.output import row, write_lines
from game.protocol.values import Face
from game.rules import Malformed
from game.rules.errors import N_
from game.rules.record import record_fields
from game.text.language import Translate


def run(args: Namespace) -> None:
    if args.check is not None:
        if args.date is not None or args.level:
            raise Malformed(N_("--check takes neither --date nor --level: the code says what was played"))
        _report(args, replayed(code := code_in(args.check)), code)
    elif args.level or args.json:
        result = _by_a_bot(chosen_day(args.date), args.level or "master")
        _report(args, result, code_of(*result))
    else:
        day = chosen_day(args.date)

        from game.ui import routes
        from game.ui.launch import launch

        launch(args, routes.Daily(day))


def _by_a_bot(day: date, level: str) -> Result:
    """The Master plays as it does for par."""
    chooses = masters_play if level == "master" else partial(choose, level)
    records = tuple(played(day, number, chooses) for number in range(DEALS))
    return Result(day, player_of(level), Face(MASTER.mascot, level), records)


def _report(args: Namespace, result: Result, code: str) -> None:
    par = points_of(par_for(result.day))
    if not args.json:
        return write_lines(_table(args.translate, result, par, code))
    facts = {"date": result.day.isoformat(), "points": sum(result.points), "par": sum(par), "code": code}
    by_deal = {"points_by_deal": result.points, "par_by_deal": par, "records": [*map(record_fields, result.records)]}
    return write_lines([json.dumps(facts | {"name": result.face.name} | by_deal, ensure_ascii=False)])


def _table(_: Translate, result: Result, par: tuple[int, ...], code: str) -> Iterator[str]:
    widths = (20, *[8] * (DEALS + 1))
    numbers = (_("Deal {number}", number=number) for number in range(1, DEALS + 1))
    yield row((result.day, *numbers, _("Total")), widths)
    for name, points in ((result.face.name or _("Player"), result.points), (_("The Master's par"), par)):
        yield row((name, *(f"{each:+}" if each else "0" for each in (*points, sum(points)))), widths)
    yield code
