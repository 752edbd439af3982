"""Which choices each person at a room's tables made alone. Only those earn credit, and count for a phone's rating."""

from dataclasses import dataclass, field

from game.coach.moments import BID
from game.protocol.actions import Bid, HintTaken, Play
from game.rules import Deal
from game.rules.cards import Cards
from game.table.table import Table

_HANDS_KEPT = 512


@dataclass
class _Choices:
    """By their numbers."""

    made: dict[int, Cards] = field(default_factory=dict)
    helped: set[int] = field(default_factory=set)


class UnaidedChoices:
    """It is kept in memory alone, so what was chosen before the room was reopened counts for nothing."""

    def __init__(self) -> None:
        self._choices: dict[tuple[int, tuple[Cards, ...]], _Choices] = {}

    def hear(self, member: int, table: Table, seat: int, action: Play | Bid | HintTaken) -> None:
        """Before the table does."""
        if (deal := table.match.deal) is None or table.match.turn != seat:
            return
        choices = self._choices.setdefault((member, deal.dealt), _Choices())
        if len(self._choices) > _HANDS_KEPT:
            del self._choices[next(iter(self._choices))]
        number = BID if table.match.bidding else len(deal.board.history) + 1
        if isinstance(action, HintTaken):
            choices.helped.add(number)
        elif action.step == table.step and number not in choices.helped and isinstance(action, Bid) == (number == BID):
            if isinstance(action, Bid):
                choices.made[BID] = ()
            elif not action.automatic:
                choices.made[number] = tuple(sorted(action.cards))

    def numbers(self, member: int, deal: Deal) -> frozenset[int]:
        """As a review gives them. A play that was refused is not in the deal."""
        played = {BID: (), **{number: turn.cards for number, turn in enumerate(deal.board.history, 1)}}
        made = self._choices.get((member, deal.dealt), _Choices()).made
        return frozenset(number for number, cards in made.items() if played.get(number) == cards)
