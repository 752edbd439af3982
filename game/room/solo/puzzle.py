"""One puzzle of 每日."""

from collections.abc import Callable
from concurrent.futures import Future

from game.career.puzzles import HERO, open_hands_play, reward_for, stars_for
from game.protocol.actions import Action
from game.protocol.solo import Earned, PuzzleStatus, StartAgain, TakeBack
from game.protocol.values import Face
from game.room.solo.lost_win import Inquest, lost_win
from game.room.solo.room import OpenHandsRoom, Work
from game.rules import Deal
from game.rules.cards import Cards


class PuzzleRoom(OpenHandsRoom):
    """`pay` is given the stars when it is solved, whether or not it still `pays`."""

    def __init__(self, deal: Deal, grade: int, pays: bool, me: Face, work: Work, pay: Callable[[int], Earned]) -> None:
        self._at_stake = (reward_for(grade, False), reward_for(grade, True)) if pays else None
        self._work, self._pay = work, pay
        self._before: list[Deal] = []
        self._inquest: Inquest | None = None
        self._went_back, self._stars, self._reward = False, 0, 0
        # Points play no part in a puzzle, so there is no liability to warn of.
        super().__init__(Deal.of(deal.rules.but(guard="none"), deal.dealt, HERO), me)

    def send(self, action: Action) -> None:
        before = self.deal
        if isinstance(action, TakeBack | StartAgain) and self._before and not self._stars:
            kept = self._kept_by(action) if isinstance(action, TakeBack) else 0
            self._drop_inquest()
            self._restart(self._match_at(self._before[kept]))
            self._went_back, self._before = True, self._before[:kept]
            return
        super().send(action)
        if self.deal != before:
            self._before.append(before)
        if self.deal.winner == HERO and not self._stars:
            stars = stars_for(self.hinted, self._went_back)
            self._tell(earned := self._pay(stars))
            self._stars, self._reward, self._at_stake = stars, earned.coins, None

    def close(self) -> None:
        self._drop_inquest()
        super().close()

    def _kept_by(self, back: TakeBack) -> int:
        """How many of the player's plays stand."""
        earlier = sum(len(deal.board.history) + 1 < back.number for deal in self._before)
        return min(earlier if back.number else len(self._before), len(self._before) - 1)

    def _drop_inquest(self) -> None:
        if self._inquest:
            self._inquest.close()
        self._inquest = None

    def _tick(self, seconds: float) -> None:
        super()._tick(seconds)
        if self.deal.winner not in (None, HERO) and self._inquest is None:
            self._inquest = Inquest(self._work(lost_win, self._start, self.deal, HERO))

    def _status(self) -> PuzzleStatus:
        lost = self._inquest.found if self._inquest else None
        can_take_back = bool(self._before) and not self._stars
        return PuzzleStatus(
            self._start.dealt, self._at_stake, self.hinted, can_take_back, self._stars, self._reward, lost
        )

    def _choose(self, deal: Deal) -> Future[Cards]:
        return self._work(open_hands_play, deal)
