"""A record as a table would show it after each play."""

from collections.abc import Sequence

from game.bots.arrange import arrange
from game.client.sight import Sight
from game.protocol.notices import Event
from game.protocol.table import Phase, Player, Private
from game.protocol.values import Face, Terms
from game.rules import Record
from game.table.public import board_of, outcome_of


class Reel:
    """Step 0 is the deal as dealt. A finished deal has one step more than it has `plays`: its settlement."""

    def __init__(self, record: Record, faces: Sequence[Face]) -> None:
        self.record, self.deals = record, record.steps()
        self.history = board_of(record.deal.board).history
        self.outcome = outcome_of(record.deal, record.stake, faces)
        self.plays = len(self.history)
        self.last = self.plays + (self.outcome is not None)
        self._players = tuple(
            Player(face.mascot, face.name, face.character, member=seat) for seat, face in enumerate(faces)
        )
        self._terms = Terms.of(record.deal.rules, record.stake, deals=1)

    def sight(self, plays: int, seat: int, event: Event = Event.SYNCED) -> Sight:
        deal = self.deals[plays]
        hand, outcome = deal.hands[seat], self.outcome if plays == self.plays else None
        return Sight(
            step=plays,
            phase=Phase.SETTLED if outcome else Phase.PLAYING,
            number=1,
            players=self._players,
            totals=outcome.points if outcome else tuple(self.record.stake * cash for cash in deal.board.bomb_cash),
            board=board_of(deal.board),
            outcome=outcome,
            event=event,
            table=0,
            private=Private(seat, hand, tuple(arrange(hand, deal.rules)) if hand else ()),
            terms=self._terms,
            scores=(),
            people=(),
        )

    def choices(self, seat: int) -> list[int]:
        """The numbers of the plays at which the seat had a choice."""
        before = enumerate(self.deals[:-1], 1)
        return [number for number, deal in before if deal.turn == seat and len(deal.view().legal_combos()) > 1]
