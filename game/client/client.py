"""What one running game has, whatever it is playing: the settings, the players' profiles and the workers."""

import time
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict, replace

from game.career.cosmetics import COSMETICS, WORN, keys_among
from game.client.phone_practice import PhonePractice
from game.profile.career import Career
from game.profile.profile import Profile
from game.protocol.decor import Decor
from game.protocol.group_table import GroupTable
from game.rules import Malformed
from game.rules.errors import N_
from game.runtime.workers import WorkerPool
from game.store import players
from game.store.database import Database
from game.store.files import home, remove_old_drafts
from game.store.players import FIRST
from game.store.settings import COMPUTERS, Settings
from game.store.settings_file import SettingsFile
from game.text.language import Translate

if TYPE_CHECKING:
    from game.ledger.book import FamilyLedger
    from game.runtime.pending_leave import PendingLeave


class Client:
    """`bind` confines every socket to one address. No career or setting is read from disk until it is needed.

    `folder` and `profile` are those of whoever is playing: by default, the one who last did. A profile that has been
    opened stays open, so that its reviews finish and whatever it could not save is tried again.
    """

    def __init__(self, translate: Translate, bind: str | None = None, folder: str | None = None) -> None:
        self.translate, self.bind = translate, bind
        self.workers = WorkerPool()
        self.pending_leaves: list[PendingLeave] = []
        self.unread: list[Malformed] = []
        self.practice = PhonePractice(self.unread)
        self._others: dict[str, Profile] = {}
        self._files: dict[str, SettingsFile] = {}
        self._caught_up: set[str] = set()
        self.folder = players.last_used().folder if folder is None else folder
        self.profile = self._open(self.folder)
        if folder is not None:
            self._note_use()
        remove_old_drafts()

    def profile_in(self, folder: str) -> Profile:
        if folder != self.folder and folder not in self._others:
            self._others[folder] = self._open(folder)
        return self._others.get(folder, self.profile)

    def settings_in(self, folder: str) -> SettingsFile:
        if folder not in self._files:
            self._files[folder] = SettingsFile(home() / folder / "settings.json")
        return self._files[folder]

    def switch_to(self, folder: str) -> None:
        """Only while no table or room is open."""
        if folder != self.folder:
            self._others[self.folder], self.profile = self.profile, self.profile_in(folder)
            self.folder = folder
            del self._others[folder]
            self.settings = self._read_settings()
        self._note_use()
        if self._caught_up:
            self._catch_up()

    def is_another(self, device: str) -> bool:
        """Whether a room's member is one of the other players at this computer."""
        from game.store.identities import devices_in

        return any(
            device in devices_in(each.folder) for each in players.present_players() if each.folder != self.folder
        )

    @cached_property
    def settings(self) -> Settings:
        return self._read_settings()

    @property
    def career(self) -> Career:
        return self.profile.career

    @cached_property
    def ledger(self) -> "FamilyLedger":
        from game.ledger.book import FamilyLedger

        return FamilyLedger(self.profile_in(FIRST).career, self.translate)

    @property
    def ledger_database(self) -> Database:
        return self.profile_in(FIRST).career.database

    @property
    def owing(self) -> list[Database]:
        """Those that would lose something if the game closed now."""
        return [profile.career.database for profile in self._profiles if profile.career.database.owes]

    @property
    def is_newcomer(self) -> bool:
        """Nobody has played here, nor answered the first start's questions."""
        unasked = self.settings.welcome_due or not self.settings_in(self.folder).path.exists()
        return unasked and not self.career.deals()

    def start_background_work(self) -> None:
        """What a start leaves until its first screen is up."""
        from game.runtime.log import start_log

        start_log()
        self.erase_the_long_deleted(time.time())
        self._catch_up()

    def erase_the_long_deleted(self, now: float) -> None:
        """What cannot be erased now is tried again at the next start."""
        for player in players.every_player():
            if player.card.deleted is not None and player.days_to_undo(now) <= 0 and player.folder != self.folder:
                with suppress(OSError):
                    self._erase_first() if player.folder == FIRST else players.erase_folder(player.folder)

    def decor(self) -> Decor:
        """What the player has chosen, as far as it is theirs: the settings may have outlived a career."""
        place, back = chosen = Decor(self.settings.place, self.settings.card_back)
        if chosen == Decor():
            return chosen
        owned = self.career.owned()
        return Decor(place if place in owned else None, back if back in owned else Decor().back)

    def props(self) -> list[str]:
        """Those that the player can throw."""
        return keys_among(self.career.owned(), "prop")

    def change(self, **settings: Any) -> None:
        homes = {name: FIRST if name in COMPUTERS else self.folder for name in settings}
        for folder in set(homes.values()):
            self.settings_in(folder).change(**{name: settings[name] for name in homes if homes[name] == folder})
        self.settings = self._read_settings()

    def problems(self) -> list[Malformed]:
        """What has gone wrong since the last call, for the player to be told. It also retries what is unsaved."""
        sources = []
        for file in self._files.values():
            file.retry()
            sources.append(file.problems)
        for profile in self._profiles:
            profile.career.database.retry()
            sources += [profile.career.database.problems, profile.career.problems]
        sources += [self.unread, self.workers.problems]
        return [source.pop(0) for source in sources for _problem in range(len(source))]

    def end_pending_leaves(self) -> None:
        while self.pending_leaves:
            self.pending_leaves.pop().end()

    def close(self) -> None:
        self.practice.stop()
        self.end_pending_leaves()
        for file in self._files.values():
            file.retry(now=True)
        self.workers.close()
        for profile in self._profiles:
            profile.close()

    @property
    def _profiles(self) -> list[Profile]:
        return [self.profile, *self._others.values()]

    def _read_settings(self) -> Settings:
        computers = self.settings_in(FIRST).current
        return replace(self.settings_in(self.folder).current, **{name: getattr(computers, name) for name in COMPUTERS})

    def _open(self, folder: str) -> Profile:
        profile = Profile(Career(Database(home() / folder / "career.db")), self.workers)
        profile.groups.ask = partial(self._ask_group, folder)
        return profile

    def _ask_group(self, folder: str, day: date, codes: tuple[str, ...]) -> Future[GroupTable] | None:
        from game.client.online.group_table import ask_group

        return ask_group(folder, self.bind, day, codes)

    def _note_use(self) -> None:
        try:
            players.note_use(self.folder)
        except OSError as error:
            problem = N_("The game could not note who is playing, and may next start as somebody else: {cause}")
            self.unread.append(Malformed(problem, cause=error.strerror))

    def _catch_up(self) -> None:
        if self.folder not in self._caught_up:
            self._caught_up.add(self.folder)
            self.profile.catch_up()
            self._take_off_what_is_not_owned()

    def _take_off_what_is_not_owned(self) -> None:
        """The settings may have outlived a career. What only another version has is left for that version."""
        worn = {kind: key for kind in WORN if (key := getattr(self.settings, kind)) in COSMETICS}
        if lost := [kind for kind, key in worn.items() if key not in self.career.owned()]:
            self.change(**dict.fromkeys(lost, ""))

    def _erase_first(self) -> None:
        database, file = self.ledger_database, self.settings_in(FIRST)
        database.check()  # Any damage to the ledger is mended while there is still a backup.
        if database.saving:
            players.erase_first_files(database.backup)
            database.write(players.erase_career)
            database.back_up()
            file.change(**{name: value for name, value in asdict(Settings()).items() if name not in COMPUTERS})
        if database.saving:
            players.amend(FIRST, erased=True)
