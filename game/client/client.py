"""What one running game has, whatever it is playing: the settings, the career and the bots' process."""

from concurrent.futures import Future
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.bots.master import weights_problem
from game.profile.achievement_backfill import AchievementBackfill
from game.profile.career import Career
from game.profile.coaching import Coaching
from game.profile.reviews import Reviews
from game.protocol.decor import Decor
from game.rules import Malformed, View
from game.rules.cards import Cards
from game.store import rewards
from game.store.database import Database
from game.store.files import home, remove_old_drafts
from game.store.settings import Settings
from game.store.settings_file import SettingsFile
from game.text.language import Translate

if TYPE_CHECKING:
    from game.ledger.book import FamilyLedger
    from game.runtime.pending_leave import PendingLeave
    from game.runtime.thinking import Thinker


class Client:
    """`bind` confines every socket to one address. Nothing is read from disk until it is needed."""

    def __init__(self, translate: Translate, bind: str | None = None) -> None:
        self.translate, self.bind = translate, bind
        self.career = Career(Database(home() / "career.db"))
        self.reviews = Reviews(Coaching(self.career))
        self._backfill: AchievementBackfill | None = None
        self.pending_leaves: list[PendingLeave] = []
        self.unread: list[Malformed] = []
        self._weights: Future[Malformed | None] | None = None
        remove_old_drafts()

    @cached_property
    def _file(self) -> SettingsFile:
        return SettingsFile(home() / "settings.json")

    @property
    def settings(self) -> Settings:
        return self._file.current

    @property
    def coaching(self) -> Coaching:
        return self.reviews.coaching

    @cached_property
    def ledger(self) -> "FamilyLedger":
        from game.ledger.book import FamilyLedger

        return FamilyLedger(self.career, self.translate)

    @cached_property
    def thinker(self) -> "Thinker":
        from game.runtime.thinking import Thinker  # Importing multiprocessing would slow the start.

        thinker = Thinker()
        self._weights = thinker.submit(weights_problem)  # This also has the Master ready for the first hint.
        return thinker

    @property
    def is_newcomer(self) -> bool:
        """Nobody has played here, nor answered the first start's questions."""
        return (self.settings.welcome_due or not self._file.path.exists()) and not self.career.deals()

    def think(self, level: str, view: View, seed: int) -> Future[Cards]:
        return self.thinker(level, view, seed)

    def settle_in(self) -> None:
        """What a start leaves until its first screen is up."""
        from game.runtime.log import start_log

        start_log()
        self.career.look_after()
        self.reviews.keep_up()
        if self._backfill is None:
            self._backfill = AchievementBackfill(self.career)
            self._backfill.start()

    def decor(self) -> Decor:
        """What the player has chosen, as far as it is theirs: the settings may have outlived a career."""
        place, back = chosen = Decor(self.settings.place, self.settings.card_back)
        if chosen == Decor():
            return chosen
        owned = self.career.database.read(rewards.owned)
        return Decor(place if place in owned else None, back if back in owned else Decor().back)

    def change(self, **settings: Any) -> None:
        self._file.change(**settings)

    def problems(self) -> list[Malformed]:
        """What has gone wrong since the last call, for the player to be told. It also retries what is unsaved."""
        self.career.database.retry()
        sources = [self.career.database.problems, self.career.problems, self.unread]
        if "_file" in vars(self):
            self._file.retry()
            sources.insert(0, self._file.problems)
        if self._weights and self._weights.done():
            self.unread += filter(None, [self._weights.result()])
            self._weights = None
        return [source.pop(0) for source in sources for _problem in range(len(source))]

    def end_pending_leaves(self) -> None:
        while self.pending_leaves:
            self.pending_leaves.pop().end()

    def close(self) -> None:
        self.end_pending_leaves()
        if "_file" in vars(self):
            self._file.retry(now=True)
        if self._backfill:
            self._backfill.stop()
        self.reviews.close()
        self.career.database.close()
        if "thinker" in vars(self):
            self.thinker.close()
