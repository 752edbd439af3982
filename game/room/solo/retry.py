"""再试一次: a deal played on from a moment of its replay, which ends beside what it came to the first time."""

from collections.abc import Sequence

from game.coach.moments import BID, moments
from game.protocol.actions import Action, Ready
from game.protocol.solo import Attempt, PlayOn, RetryStatus, StartAgain
from game.protocol.values import Face, Terms
from game.room.solo.room import SoloRoom
from game.rules import Bidding, Deal, Record
from game.table.match import Match
from game.table.mover import Think
from game.table.public import board_of, turn_of
from game.table.records import deal_of
from game.text.language import in_both
from game.text.retry_words import change_text, ending_text
from game.text.review_words import listed_name


def play_on_from(start: Bidding | Deal, record: Record, seat: int, faces: Sequence[Face]) -> PlayOn:
    """`start` is a moment of that record, or of a line that has left it."""
    deal, declined = (start.deal, start.declined) if isinstance(start, Bidding) else (start, None)
    board, plays = board_of(deal.board, declined), len(deal.board.history)
    number = BID if declined is not None else plays + 1 if record.steps()[plays : plays + 1] == [deal] else None
    terms, before = Terms.of(deal.rules, record.stake, deals=1), _attempt(record, seat, number)
    return PlayOn(terms, board, deal.hands, declined is not None, seat, tuple(faces), before)


def _attempt(record: Record, seat: int, number: int | None) -> Attempt | None:
    if record.deal.winner is None:
        return None
    won, points, ending = record.deal.winner == seat, record.settlement.points[seat], in_both(ending_text, record, seat)
    if number is None or (moment := moments(record, seat).get(number)) is None:
        return Attempt(points, won, ending)
    cards = () if number == BID else turn_of(record.deal.board.history[number - 1]).cards
    return Attempt(points, won, ending, in_both(listed_name, *moment), cards)


class RetryRoom(SoloRoom):
    def __init__(self, wanted: PlayOn, think: Think) -> None:
        deal, faces = deal_of(wanted.terms, wanted.board, wanted.hands), list(wanted.players)
        terms = Terms.of(deal.rules, wanted.terms.stake, deals=1, master_hints=True)
        self._match = Match(terms, deal=deal, declined=len(wanted.board.declined) if wanted.bidding else None)
        self._number = BID if wanted.bidding else len(deal.board.history) + 1
        self._before, self._shown = wanted.before, RetryStatus()
        super().__init__(self._match, faces.pop(wanted.seat), think, faces, wanted.seat)

    def send(self, action: Action) -> None:
        """There is no next deal, but this one may be tried once more."""
        if isinstance(action, StartAgain):
            self._shown = RetryStatus()
            self._restart(self._match)
        elif not isinstance(action, Ready):
            super().send(action)

    def _status(self) -> RetryStatus:
        match, before = self.table.match, self._before
        if before and not self._shown.after and match.deal and match.deal.winner is not None:
            after = _attempt(Record(match.deal, match.terms.stake), self.seat, self._number if before.choice else None)
            assert after
            self._shown = RetryStatus(before, after, in_both(change_text, before, after))
        return self._shown
