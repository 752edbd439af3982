"""What each kind of document in `contests.py` must be. An imported career is held to it."""

from collections.abc import Callable
from typing import Any

import msgspec

from game.store import contest_deals, knockouts, league, same_deals
from game.store.contests import Entry

_CHECKS: dict[str, Callable[[str, Any], object]] = {
    same_deals.PAR: same_deals.check_par,
    same_deals.FRIEND: same_deals.check_friend,
    same_deals.SIGNATURE: same_deals.check_signature,
    contest_deals.KIND: lambda _key, holds: msgspec.convert(holds, contest_deals.ContestDeal).read(),
    knockouts.KIND: knockouts.check,
    league.SEASON: league.check_season,
    league.PLAYS: league.check_plays,
}
"""Each is given the key and the document, and raises `ValueError` or `IllegalPlay` for what no game could write."""


def check(entry: Entry) -> None:
    if entry.kind not in _CHECKS:
        raise ValueError(entry.kind)
    _CHECKS[entry.kind](entry.key, entry.holds)
