"""The table's director, for a viewer who may stop at any play."""

from game.client.session.table_state import TableState
from game.protocol.notices import Event
from game.protocol.table import Board, Phase
from game.ui.engine.motion import Span
from game.ui.table.director import Director


class ReplayDirector(Director):
    """A closed trick stays on the felt until the next lead, so the play that is shown can always be seen. So does
    each 不抢."""

    def show(self, table_state: TableState) -> None:
        board = self.state.board
        if table_state.event is Event.PLAYED and board and board.to_beat is None:
            self.trick.clear()
        self.receive(table_state)
        self.hurry()
        self.advance()

    def give_turn(self, seat: int | None) -> None:
        for each in range(len(self.figures)):
            self._figure(each).in_turn = each == seat

    def _answer(self, board: Board) -> None:
        super()._answer(board)
        for laid in self.trick.laid:
            laid.leaving = None

    def _close_trick(self) -> None:
        pass

    def _lay_trick(self, board: Board) -> None:
        """The latest turn of each seat in the trick, already landed."""
        seats, turns = len(board.counts), board.history
        leads = (n for n in range(seats, len(turns)) if not any(turn.cards for turn in turns[n - seats + 1 : n]))
        for turn in turns[max(0, len(turns) - seats, *leads) :]:
            self.trick.lay(self.place(turn.seat), turn.cards, turn.kind)
        for seat in board.declined if not turns and self.state.phase is not Phase.BIDDING else ():
            self.trick.decline(self.place(seat))
        if self.state.outcome:
            self._show_hands(self.state.outcome)
        for laid in self.trick.laid:
            laid.arrival = Span(self._timeline)

    def _pass_turn(self, board: Board) -> None:
        self.give_turn(board.turn)
