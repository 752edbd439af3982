"""Which choices a person made alone. Only those count for the rating, so that help cannot buy a rank."""

from collections.abc import Iterable
from typing import NamedTuple

from game.client.session.table_state import TableState
from game.coach.moments import BID
from game.protocol.notices import Event
from game.protocol.table import Phase
from game.rules import Card, Record
from game.rules.bidding import biddings
from game.rules.cards import Cards


class _Moment(NamedTuple):
    """A turn, told apart by the hand and the plays before it: a room that restarts gives it a new step."""

    hand: frozenset[Card]
    plays: tuple[frozenset[Card], ...]
    bidding: bool

    @classmethod
    def of(cls, hand: Cards, plays: Iterable[Cards], bidding: bool = False) -> "_Moment":
        return cls(frozenset(hand), tuple(map(frozenset, plays)), bidding)

    @classmethod
    def shown(cls, state: TableState) -> "_Moment":
        hand, history = state.private.hand if state.private else (), state.board.history if state.board else ()
        return cls.of(hand, (turn.cards for turn in history), state.phase is Phase.BIDDING)


class Unaided:
    """It is kept in memory alone, so whatever happened before this process began counts for nothing."""

    def __init__(self) -> None:
        self._chosen: dict[_Moment, frozenset[Card]] = {}
        self._helped: set[_Moment] = set()
        self._helped_hands: set[frozenset[Card]] = set()
        self._seated = False

    def see(self, state: TableState) -> None:
        asks_another = state.phase is Phase.BIDDING and not (state.private and state.private.may_bid)
        is_new = asks_another or state.event in (Event.DEALT, Event.ANSWERED, Event.PLAYED)
        if state.seated and not (self._seated or is_new):
            self.help_with(state)  # The turn was already open, and a hint may have been seen.
        self._seated = state.seated

    def help_with(self, state: TableState) -> None:
        self._helped.add(moment := _Moment.shown(state))
        self._chosen.pop(moment, None)

    def help_with_deal(self, dealt: Cards) -> None:
        """Every turn from now on, in the deal that began with this hand."""
        self._helped_hands.add(frozenset(dealt))

    def choose(self, state: TableState, cards: Cards) -> None:
        moment, history = _Moment.shown(state), state.board.history if state.board else ()
        dealt = moment.hand.union(*(turn.cards for turn in history if turn.seat == state.seat))
        if moment not in self._helped and dealt not in self._helped_hands:
            self._chosen[moment] = frozenset(cards)

    def answer(self, state: TableState, bid: bool) -> None:
        self.choose(state, state.private.hand if state.private and bid else ())

    def numbers(self, record: Record, seat: int) -> frozenset[int]:
        """As a review gives them. A choice that was refused, or came too late, is not in the record."""
        plays, dealt = [turn.cards for turn in record.deal.board.history], record.deal.dealt[seat]
        said = self._chosen.get(_Moment.of(dealt, (), bidding=True))
        answered = any(each.turn == seat and said == frozenset(dealt * bid) for each, bid in biddings(record.deal))
        return frozenset([BID] * answered) | frozenset(
            made + 1
            for made, (before, cards) in enumerate(zip(record.steps(), plays, strict=False))
            if before.turn == seat
            and self._chosen.get(_Moment.of(before.hands[seat], plays[:made])) == frozenset(cards)
        )
