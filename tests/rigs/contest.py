"""Plays a competition's table through its link, as a window or a phone would."""

from game.bots import choose
from game.protocol.actions import Bid, Play, Ready
from game.protocol.table import Phase


def step(link, level="normal"):
    """One action of the player's, or a second of waiting. The link is what `open_room` gives for an `OpenContest`.

    The `level` may be a function of the view instead.
    """
    table, seat = link.link.table, link.link.seat
    match = table.match
    if match.phase is Phase.SETTLED:
        link.send(Ready(table.step))
    elif match.turn == seat and match.bidding:
        link.send(Bid(table.step, False))
    elif match.turn == seat and not match.deal.view().stuck:
        view = match.deal.view()
        link.send(Play(table.step, level(view) if callable(level) else choose(level, view)))
    return link.poll(1)


def play(link, level="normal", until=lambda match: match.finished) -> list[object]:
    """Returns all that was heard."""
    heard = link.poll(0)
    while not until(link.link.table.match):
        heard += step(link, level)
    return heard
