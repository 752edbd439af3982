"""Which table each competition's key stands for."""

from collections.abc import Callable

from game.profile.contest_match import Contest
from game.profile.knockout_table import knockout_table
from game.profile.league_table import league_table
from game.profile.profile import Profile
from game.profile.same_deals import days_table
from game.protocol.contest import ContestKind
from game.text.language import Translate

TABLES: dict[ContestKind, Callable[[Profile, str, Translate], Contest]] = {
    "knockout": knockout_table,
    "league": league_table,
    "daily": days_table,
}


def contest_for(profile: Profile, kind: ContestKind, key: str, _: Translate) -> Contest:
    """A table that has not been reached raises `LookupError`. One that is finished still opens, at its last result."""
    return TABLES[kind](profile, key, _)
