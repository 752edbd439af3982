"""再试一次: a deal played on from a moment of its replay, which ends beside what it came to the first time."""

from game.coach.moments import BID
from game.protocol.actions import Action, Ready
from game.protocol.solo import PlayOn, RetryStatus, StartAgain
from game.protocol.values import Terms
from game.room.solo.room import SoloRoom
from game.rules import Record
from game.table.match import Match
from game.table.mover import Think
from game.table.records import deal_of
from game.table.retries import attempt_of
from game.text.language import in_both
from game.text.retry_words import change_text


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
            after = attempt_of(
                Record(match.deal, match.terms.stake), self.seat, self._number if before.choice else None
            )
            assert after
            self._shown = RetryStatus(before, after, in_both(change_text, before, after))
        return self._shown
