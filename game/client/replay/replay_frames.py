"""A record as a table would show it after each answer to 抢关 and each play."""

from collections.abc import Sequence

from game.bots.arrange import arrange
from game.client.session.table_state import TableState
from game.coach.moments import BID, moments
from game.protocol.notices import Event
from game.protocol.table import Phase, Player, Private
from game.protocol.values import Face, Terms
from game.rules import Bidding, Deal, Record
from game.rules.bidding import biddings
from game.table.public import board_of, outcome_of


class ReplayFrames:
    """A play's step is its number. The `first` step is the deal as dealt, and any answers to 抢关 lead from there up
    to step 0. A finished deal has one step more than it has `plays`: its settlement."""

    def __init__(self, record: Record, faces: Sequence[Face]) -> None:
        self.record, self.deals = record, record.steps()
        self._asked = [bidding for bidding, _answer in biddings(record.deal)]
        self.first = -len(self._asked)
        self.history = board_of(record.deal.board).history
        self.outcome = outcome_of(record.deal, record.stake, faces)
        self.plays = len(self.history)
        self.last = self.plays + (self.outcome is not None)
        self._players = tuple(
            Player(face.mascot, face.name, face.character, face.look, member=seat) for seat, face in enumerate(faces)
        )
        self._terms = Terms.of(record.deal.rules, record.stake, deals=1)

    def state(self, step: int) -> Bidding | Deal:
        return self._asked[step] if step < 0 else self.deals[min(step, self.plays)]

    def deal(self, step: int) -> Deal:
        return state.deal if isinstance(state := self.state(step), Bidding) else state

    def step_of(self, number: int, seat: int) -> int:
        """The step that shows the seat's choice with that number. For a seat that was never asked, the first."""
        asked = (step + 1 for step in range(self.first, 0) if self.state(step).turn == seat)
        return next(asked, self.first) if number == BID else number

    def table_state(self, step: int, seat: int, event: Event = Event.SYNCED) -> TableState:
        deal = self.deal(step)
        hand, outcome = deal.hands[seat], self.outcome if step == self.plays else None
        return TableState(
            step=step - self.first,
            phase=Phase.SETTLED if outcome else Phase.BIDDING if step < 0 else Phase.PLAYING,
            number=1,
            players=self._players,
            totals=outcome.points if outcome else tuple(self.record.stake * cash for cash in deal.board.bomb_cash),
            board=board_of(deal.board, state.declined if isinstance(state := self.state(step), Bidding) else None),
            outcome=outcome,
            event=event,
            table=0,
            private=Private(seat, hand, tuple(arrange(hand, deal.rules)) if hand else ()),
            terms=self._terms,
            scores=(),
            people=(),
        )

    def choices(self, seat: int) -> list[int]:
        """The steps at which the seat had a choice."""
        return [self.step_of(number, seat) for number in moments(self.record, seat)]
