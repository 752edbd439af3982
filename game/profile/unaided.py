"""Which choices a person made alone. Only those count for the rating, so that help cannot buy a rank."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.moments import BID
from game.protocol.actions import Action, Bid, HintTaken, Play
from game.protocol.notices import Event, Update
from game.protocol.solo import SetSparring, TakeBack
from game.protocol.table import Phase, Private, Public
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


class Unaided:
    """It is kept in memory alone, so whatever happened before this process began counts for nothing."""

    def __init__(self) -> None:
        self._chosen: dict[_Moment, frozenset[Card]] = {}
        self._helped: set[_Moment] = set()
        self._helped_hands: set[frozenset[Card]] = set()
        self._seen: tuple[Public, Private] | None = None
        self._coached = False

    def see(self, update: Update) -> None:
        was_seated, public, private = self._seen is not None, update.public, update.private
        self._seen = (public, private) if private and not private.lent else None
        asks_another = public.phase is Phase.BIDDING and not (private and private.may_bid)
        if not (was_seated or asks_another or update.event in (Event.DEALT, Event.ANSWERED, Event.PLAYED)):
            self.hear(HintTaken())  # The turn was already open, and a hint may have been seen.

    def hear(self, action: Action) -> None:
        """Whatever the player sends. After taking a play back, nothing counts for the rest of that deal."""
        if isinstance(action, SetSparring):
            self._coached = action.on
        if self._seen is None or not isinstance(action, Play | Bid | HintTaken | TakeBack):
            return
        public, private = self._seen
        history = public.board.history if public.board else ()
        moment = _Moment.of(private.hand, (turn.cards for turn in history), public.phase is Phase.BIDDING)
        dealt = moment.hand.union(*(turn.cards for turn in history if turn.seat == private.seat))
        if isinstance(action, TakeBack):
            self._helped_hands.add(dealt)
        elif isinstance(action, HintTaken) or self._coached:
            self._helped.add(moment)
            self._chosen.pop(moment, None)
        elif action.step == public.step and moment not in self._helped and dealt not in self._helped_hands:
            if isinstance(action, Bid):
                self._chosen[moment] = frozenset(private.hand * action.yes)
            elif not action.automatic:
                self._chosen[moment] = frozenset(action.cards)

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
