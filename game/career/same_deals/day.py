"""What a date decides. Nothing here loads a network, so a day opens at once."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from game.bots.characters import CHARACTERS
from game.bots.exact.plan import plan
from game.career.stable_shuffle import shuffled
from game.protocol.values import Face, Venue
from game.rules import PRESETS, Deal, RuleSet
from game.rules.tally import tally_of

VERSION = 1
"""Raise it with any change to a day's deals, to its opponents' plays, to par or to what a code means."""
FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)
ME = 0
MASTER = Face(CHARACTERS["summit_host"].mascot, character="summit_host")
"""Whose play is par."""

# The place of the player's hand among those at the table, from the best. No day has five hopeless hands.
_PLACES = (0, 0, 0, 1, 2)
DEALS = len(_PLACES)


class Table(NamedTuple):
    """`characters` sit after the player, in playing order."""

    preset: str
    venue: Venue
    characters: tuple[str, ...]

    @property
    def rules(self) -> RuleSet:
        return PRESETS[self.preset]

    @property
    def opponents(self) -> tuple[Face, ...]:
        return tuple(Face(CHARACTERS[key].mascot, character=key) for key in self.characters)


_FROM_MONDAY = (
    Table("classic", "teahouse", ("teahouse_host", "courier")),
    Table("hunan15", "hunan", ("hunan_host", "granny")),
    Table("guanpai", "jiangnan", ("jiangnan_host", "scholar")),
    Table("chaoshan", "chaoshan", ("chaoshan_host", "auntie", "general")),
    Table("sichuan", "sichuan", ("hermit", "firecracker", "granny")),
    Table("hunan16", "hunan", ("courier", "hunan_host")),
    Table("classic-free", "summit", ("general", "hermit")),
)


def table_of(day: date) -> Table:
    return _FROM_MONDAY[day.weekday()]


@lru_cache(maxsize=8)
def deals_of(day: date) -> tuple[Deal, ...]:
    """A card decides every lead, even where the last winner would have it, so that no deal depends on another."""
    order = shuffled(range(DEALS), f"same deals {day}")
    return tuple(_deal(day, number, _PLACES[which]) for number, which in enumerate(order))


def _deal(day: date, number: int, place: int) -> Deal:
    rules = table_of(day).rules
    pack, size = shuffled(rules.cards, f"same deals {day} {number}"), rules.hand_size
    hands = [pack[seat * size :][:size] for seat in range(rules.players)]
    mine = sorted(range(rules.players), key=lambda seat: plan(tally_of(hands[seat]), rules).cost)[place]
    return Deal.of(rules, hands[mine:] + hands[:mine])
