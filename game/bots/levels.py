"""The levels by name."""

from game.bots.easy import choose_easy
from game.bots.master import choose_master
from game.bots.normal import choose_normal
from game.bots.shutout import choose_in_a_bid_deal
from game.rules.cards import Cards
from game.rules.errors import N_, Malformed
from game.rules.view import View

_BY_RULE = {"easy": choose_easy, "normal": choose_normal}
LEVELS = (*_BY_RULE, "master")


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise Malformed(N_("There is no level '{level}'; choose from {known}"), level=level, known=", ".join(LEVELS))


def choose(level: str, view: View, seed: int = 0) -> Cards:
    """The level's play, or `()` to pass. The same view and seed give the same choice.

    The seed is for imagining the hidden hands, which only `master` does unless somebody has bid.
    """
    return choose_with(1.0, level, view, seed)


def choose_with(effort: float, level: str, view: View, seed: int) -> Cards:
    """As `choose`, with that share of the Master's usual search."""
    check_level(level)
    if not view.my_turn:
        raise Malformed(N_("It is not the turn of seat {seat}"), seat=view.seat)
    if view.board.bidder is not None:
        return view.cards_for(choose_in_a_bid_deal(view, seed))
    return view.cards_for(_BY_RULE[level](view) if level in _BY_RULE else choose_master(view, seed, effort))
