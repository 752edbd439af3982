"""What one running game has, whatever it is playing: the settings, the player's profile and the workers."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.profile.career import Career
from game.profile.profile import Profile
from game.protocol.decor import Decor
from game.rules import Malformed
from game.runtime.workers import WorkerPool
from game.store.database import Database
from game.store.files import home, remove_old_drafts
from game.store.settings import Settings
from game.store.settings_file import SettingsFile
from game.text.language import Translate

if TYPE_CHECKING:
    from game.ledger.book import FamilyLedger
    from game.runtime.pending_leave import PendingLeave


class Client:
    """`bind` confines every socket to one address. Nothing is read from disk until it is needed."""

    def __init__(self, translate: Translate, bind: str | None = None) -> None:
        self.translate, self.bind = translate, bind
        self.workers = WorkerPool()
        self.profile = Profile(Career(Database(home() / "career.db")), self.workers)
        self.pending_leaves: list[PendingLeave] = []
        self.unread: list[Malformed] = []
        remove_old_drafts()

    @cached_property
    def _file(self) -> SettingsFile:
        return SettingsFile(home() / "settings.json")

    @property
    def settings(self) -> Settings:
        return self._file.current

    @property
    def career(self) -> Career:
        return self.profile.career

    @cached_property
    def ledger(self) -> "FamilyLedger":
        from game.ledger.book import FamilyLedger

        return FamilyLedger(self.career, self.translate)

    @property
    def is_newcomer(self) -> bool:
        """Nobody has played here, nor answered the first start's questions."""
        return (self.settings.welcome_due or not self._file.path.exists()) and not self.career.deals()

    def start_background_work(self) -> None:
        """What a start leaves until its first screen is up."""
        from game.runtime.log import start_log

        start_log()
        self.profile.catch_up()

    def decor(self) -> Decor:
        """What the player has chosen, as far as it is theirs: the settings may have outlived a career."""
        place, back = chosen = Decor(self.settings.place, self.settings.card_back)
        if chosen == Decor():
            return chosen
        owned = self.career.owned()
        return Decor(place if place in owned else None, back if back in owned else Decor().back)

    def change(self, **settings: Any) -> None:
        self._file.change(**settings)

    def problems(self) -> list[Malformed]:
        """What has gone wrong since the last call, for the player to be told. It also retries what is unsaved."""
        self.career.database.retry()
        sources = [self.career.database.problems, self.career.problems, self.unread, self.workers.problems]
        if "_file" in vars(self):
            self._file.retry()
            sources.insert(0, self._file.problems)
        return [source.pop(0) for source in sources for _problem in range(len(source))]

    def end_pending_leaves(self) -> None:
        while self.pending_leaves:
            self.pending_leaves.pop().end()

    def close(self) -> None:
        self.end_pending_leaves()
        if "_file" in vars(self):
            self._file.retry(now=True)
        self.workers.close()
        self.profile.close()
