"""A round's deals, and what somebody makes of them. Every contestant holds the same seat against the house."""

from game.bots.characters import choose_as
from game.bots.interruption import stop_if_unwanted
from game.career.stable_shuffle import shuffled
from game.protocol.values import Level
from game.rules import Deal, rule_set

DEALS = 8
"""In a fixture."""
SEAT = 0
RULES = rule_set()
HOUSE: Level = "normal"
"""It holds the other two hands. It leaves nothing to chance, so it answers the same play in the same way."""
NO_SEARCH = 0.0


def deals_of(seed: str, round_: int) -> tuple[Deal, ...]:
    """For all nine players of that round."""
    deals = []
    for number in range(DEALS):
        pack = shuffled(RULES.cards, f"league {seed} {round_} {number}")
        deals.append(Deal.of(RULES, (pack[seat :: RULES.players] for seat in range(RULES.players))))
    return tuple(deals)


def played_by(key: str, deal: Deal, effort: float = NO_SEARCH) -> Deal:
    """By a character or a level. Without a search, a round of the strongest takes about a second."""
    while deal.winner is None:
        deal = deal.play(choose_as(key if deal.turn == SEAT else HOUSE, deal.view(), 0, effort))
    return deal


def round_played_by(key: str, seed: str, round_: int) -> tuple[Deal, ...]:
    """A worker's job."""
    finished = []
    for deal in deals_of(seed, round_):
        stop_if_unwanted()
        finished.append(played_by(key, deal))
    return tuple(finished)
