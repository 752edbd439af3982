"""What is made a show of when a deal ends, one thing after another, before the result covers the table."""

from collections.abc import Callable
from typing import NamedTuple

from game.client.session.table_state import TableState
from game.protocol.table import Outcome
from game.text.words import player_name
from game.ui.engine.language import _, read
from game.ui.table import effects, headlines
from game.ui.table.effects import Effect

SECONDS = 1.9
_HEADLINE, _SIDELINE = 1.7, 0.6


class Moment(NamedTuple):
    """The next begins `pause` seconds later. `call` is a seat and what it says."""

    effect: Effect
    sound: str
    pause: float
    call: tuple[int, str] | None = None


def moments(state: TableState, outcome: Outcome, place: Callable[[int], int], scoring: bool) -> list[Moment]:
    """Even without `scoring` a bid's end is shown, since it is why the deal is over."""
    bidder, winner, shown = state.bidder, place(outcome.winner), []
    if bidder == outcome.winner:
        shown.append(Moment(headlines.made_bid(winner), "chime", _HEADLINE))
    elif bidder is not None:
        shown.append(Moment(headlines.broken_bid(place(bidder), winner), "wok", _HEADLINE))
    if not scoring:
        return shown
    if outcome.spring:
        shown.append(Moment(headlines.spring(winner), "chime", _HEADLINE, (outcome.winner, "spring")))
    if bidder is None:
        shown += [Moment(effects.shutout(place(seat)), "shutout", _SIDELINE) for seat in outcome.shut_out]
    if outcome.liable is not None:
        shown.append(Moment(effects.liability(place(outcome.liable)), "wok", _SIDELINE))
    for seat, player in enumerate(state.players):
        if hands := " · ".join(read(each.name) for each in outcome.specials if each.seat == seat):
            words = _("Special hand!") + " " + _("{name}: {hand}", name=player_name(_, player), hand=hands)
            shown.append(Moment(headlines.special(place(seat), winner, words), "chime", _HEADLINE, (seat, "special")))
    return shown


def is_glad(outcome: Outcome, bidder: int | None, seat: int) -> bool:
    """A failed bid pays everybody else."""
    return seat == outcome.winner or bidder not in (None, outcome.winner, seat)


def mark_of(outcome: Outcome, bidder: int | None, seat: int) -> str:
    """The one thing most worth saying about the seat, in a word or two."""
    marks = (
        (seat == bidder == outcome.winner, _("Bid made")),
        (seat == bidder, _("Bid failed")),
        (bidder is not None and seat == outcome.winner, _("Broke it")),
        (seat == outcome.liable, _("Pays for all")),
        (outcome.spring and seat == outcome.winner, _("Spring")),
        (any(each.seat == seat for each in outcome.specials), _("Special")),
        (seat in outcome.shut_out, _("Shut out")),
    )
    return next((word for holds, word in marks if holds), "")
