"""Reading and writing the settings."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.rules import Malformed
from game.rules.documents import NewerFormat
from game.rules.errors import N_
from game.store.files import name_for_damaged, write_whole
from game.store.settings import Settings
from game.store.settings_reader import LARGEST_SETTINGS, read_settings

RETRY_EVERY = 5.0


class SettingsFile:
    """Never raises: whatever goes wrong is left in `problems` for the front end to say, and the game goes on."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.current = Settings()
        self.problems: list[Malformed] = []
        self._unsaved: dict[str, Any] = {}
        self._warned = False
        self._retry_at = 0.0
        self._sync()

    def change(self, **changes: Any) -> None:
        self._unsaved |= {name: value for name, value in changes.items() if value != getattr(self.current, name)}
        self.current = msgspec.structs.replace(self.current, **changes)
        self.retry(now=True)

    def retry(self, now: bool = False) -> None:
        """Save the changes that are not on disk yet. Unless it is `now`, it tries only every few seconds."""
        if self._unsaved and (now or time.monotonic() >= self._retry_at):
            self._retry_at, ours = time.monotonic() + RETRY_EVERY, self.current
            self._sync()
            self.current = ours

    def _sync(self) -> None:
        """The file is read again before each write, to keep what another copy of the game has changed meanwhile."""
        try:
            stored, faults = self._read()
            self.current = msgspec.structs.replace(stored, **self._unsaved)
            if faults:
                kept = Path(shutil.copy(self.path, name_for_damaged(self.path))).name
                problem = N_("The settings have faults. All that could be read is in use, and the old file is {file}.")
                self.problems += [Malformed(problem, file=kept), *faults]
            if faults or self._unsaved:
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(self.current)) + b"\n")
            self._unsaved, self._warned = {}, False
        except NewerFormat:
            problem = N_(
                "The settings come from a newer version. They are left as they are, and changes are not saved."
            )
            self._warn(Malformed(problem))
        except OSError as error:
            self._warn(Malformed(N_("Settings are not being saved: {cause}"), cause=error.strerror))

    def _read(self) -> tuple[Settings, list[Malformed]]:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            return read_settings(file.read(LARGEST_SETTINGS + 1))
        return Settings(), []

    def _warn(self, problem: Malformed) -> None:
        if not self._warned:
            self._warned = True
            self.problems.append(problem)
