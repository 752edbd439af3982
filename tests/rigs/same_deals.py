"""Days of 今日同牌 that are already played, by the player or by a friend."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import cache, partial

from game.bots import choose
from game.career.same_deals.code import code_of
from game.career.same_deals.day import DEALS, ME, table_of
from game.career.same_deals.play import par_for, played
from game.career.summaries import Played
from game.profile.career import Career, deal_key
from game.protocol.values import Face
from game.rules import Record, View
from game.rules.cards import Cards
from game.store import contest_deals
from game.store import same_deals as stored

WAYS: dict[str, Callable[[View], Cards]] = {
    "well": partial(choose, "normal"),
    "badly": lambda view: max(view.legal_plays()),
    "meekly": lambda view: min(view.legal_plays(), key=lambda cards: (not cards, cards)),
}
par_once = cache(par_for)


@cache
def days_records(day: date, way: str = "well") -> tuple[Record, ...]:
    return tuple(played(day, number, WAYS[way]) for number in range(DEALS))


def friends_code(day: date, player: int, face: Face, way: str = "well") -> str:
    return code_of(day, player, face, days_records(day, way))


def have_played(career: Career, day: date, deals: int = DEALS, way: str = "well", par: bool = True) -> None:
    """As the table would have filed them."""
    if par:
        career.write(lambda db: stored.keep_par(db, day, par_once(day), career.now()), back_up=False)
    table, guises = stored.table_of(day), ("tiger", *table_of(day).characters)
    for number, record in enumerate(days_records(day, way)[:deals]):

        def beside(db, now, number=number, record=record):  # type: ignore[no-untyped-def]
            contest_deals.save(db, table, number, record)
            return stored.settle(db, day, now, secrets.token_hex(8))

        career.file_deal(Played(deal_key(table, record.deal), record, ME, "master", guises), beside, coins=0)
