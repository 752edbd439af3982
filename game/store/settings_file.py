"""Reading and writing the settings."""

import shutil
import time
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from game.protocol.limits import plain
from game.protocol.values import LONGEST_NAME
from game.rules import Malformed
from game.rules.documents import NewerFormat, check_format, convert, parse_json
from game.rules.errors import N_
from game.store.files import name_for_damaged, write_whole
from game.store.settings import FORMAT, MOST_MIXES, Settings

LARGEST_SETTINGS = 256 * 1024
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
                problem = N_(
                    "Some settings could not be read, and have their defaults. The old file is kept as {file}."
                )
                self.problems += [Malformed(problem, file=kept), *faults[:3]]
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
            return _parse(file.read(LARGEST_SETTINGS + 1))
        return Settings(), []

    def _warn(self, problem: Malformed) -> None:
        if not self._warned:
            self._warned = True
            self.problems.append(problem)


def _parse(data: bytes) -> tuple[Settings, list[Malformed]]:
    """Each field and each saved set of rules stands or falls by itself."""
    try:
        if len(data) > LARGEST_SETTINGS:
            raise Malformed(N_("The file is too large: the limit is {limit} KB"), limit=LARGEST_SETTINGS // 1024)
        fields = convert(parse_json(data), dict[str, Any])
    except Malformed as fault:
        return Settings(), [fault]
    check_format(fields, FORMAT)
    faults: list[Malformed] = []

    def fits(name: str, value: Any) -> bool:
        try:
            alone = convert({name: value}, Settings)
            _checked = [mix.rule_set for mix in (alone.table, *alone.mixes)]
        except Malformed as fault:
            faults.append(fault)
            return False
        return True

    mixes = fields.get("mixes")
    for named in (fields, fields.get("table"), *(mixes if isinstance(mixes, list) else ())):
        if isinstance(named, dict) and isinstance(named.get("name"), str):
            named["name"] = unicodedata.normalize("NFC", named["name"])  # Accents stored apart must not count twice.
    if isinstance(mixes, list):
        fields["mixes"] = [mix for mix in mixes if fits("mixes", [mix])]
        if not fits("mixes", fields["mixes"]):
            del fields["mixes"][MOST_MIXES:]
    settings = convert({name: value for name, value in fields.items() if fits(name, value)}, Settings)
    return msgspec.structs.replace(settings, name=plain(settings.name, LONGEST_NAME)), faults
