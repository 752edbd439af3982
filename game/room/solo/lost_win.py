"""The coach's word on a puzzle or an endgame that has been lost."""

from concurrent.futures import Future

from game.coach.fallible import attempt
from game.coach.open_hands import where_lost
from game.protocol.review import Reason, Step
from game.protocol.solo import LostWin
from game.rules import Deal
from game.table.public import as_played
from game.text.language import in_both, translator
from game.text.lost_win_words import lost_here, what_follows


def lost_win(start: Deal, end: Deal, hero: int) -> LostWin | None:
    """It solves, so it is a worker's job."""
    if (loss := where_lost(start, end, hero)) is None:
        return None
    before, won = loss
    played, line, deal = _step(before, end), [], before
    for turn in won.board.history[len(before.board.history) :]:
        if turn.seat == hero and (turn.cards or not deal.view().stuck):
            line.append(_step(deal, won))
        deal = deal.play(turn.cards)
    zh, en = (lost_here(translator(each), before, played.cards, line[0].cards).parts for each in ("zh", "en"))
    over = as_played(top.cards, top.combo) if (top := before.board.to_beat) else ()
    return LostWin(len(before.board.history) + 1, before.hands, over, Reason(zh, en), played, tuple(line))


class Inquest:
    """The work on one lost deal, which is begun with its last card."""

    def __init__(self, work: Future[LostWin | None]) -> None:
        self._work: Future[LostWin | None] | None = work
        self._found: LostWin | None = None

    @property
    def found(self) -> LostWin | None:
        if self._work and self._work.done():
            self._found, self._work = attempt("the search for a lost win", self._work.result), None
        return self._found

    def close(self) -> None:
        if self._work:
            self._work.cancel()
        self._work = None


def _step(before: Deal, end: Deal) -> Step:
    turn = end.board.history[len(before.board.history)]
    return Step(turn.combo.kind, as_played(turn.cards, turn.combo), in_both(what_follows, before, end))
