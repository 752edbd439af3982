"""The people who share this computer. Each has a folder, with a career, settings, an identity and seats.

The first player's is the folder of saved data itself, which also holds what is the computer's: the family ledger, in
`career.db`, and the `COMPUTERS` settings. There is no list of players to damage: each folder speaks for itself.
"""

import secrets
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from game.store.files import home, remove, set_aside, write_whole
from game.store.locks import bytes_in
from game.store.settings import Settings

UNDO_DAYS = 30
DAY = 24 * 3600
FIRST = ""
"""The first player's folder."""

_PREFIX = "player-"  # An imported id may be `con`, which Windows allows no folder to be called.
_CAREER_TABLES = (
    *("ledger", "deals", "totals", "days", "tasks", "puzzles", "sittings", "reviews", "ranks", "practice", "rivals"),
    "counting",
)


class Card(msgspec.Struct, frozen=True):
    """A folder's `profile.json`. The first player has none, and no id, until one is needed.

    `also` has the ids of other careers that were merged into this one. The highest `used` is the one last used,
    whatever the clock says. `added` and `deleted` are times. An `erased` first player left only what is shared.
    """

    format: Literal[1] = 1
    id: str = ""
    also: tuple[str, ...] = ()
    added: float = 0
    used: int = 0
    deleted: float | None = None
    erased: bool = False


class Player(NamedTuple):
    """`folder` is within the folder of saved data."""

    folder: str
    card: Card

    def days_to_undo(self, now: float) -> int:
        """Begun days count. A clock that was set back gives no more than there ever were."""
        return min(UNDO_DAYS, -int((now - (self.card.deleted or 0) - UNDO_DAYS * DAY) // DAY))


def new_id() -> str:
    return secrets.token_hex(8)


def _card_path(folder: str) -> Path:
    return home() / folder / "profile.json"


def _stored_card(folder: str) -> Card | None:
    with suppress(OSError, ValueError, RecursionError):
        return msgspec.json.decode(bytes_in(_card_path(folder)), type=Card)
    return None


def player_in(folder: str) -> Player:
    """A card that cannot be read must not hide a career."""
    return Player(folder, _stored_card(folder) or Card(id=folder.partition(_PREFIX)[2], added=float(bool(folder))))


def every_player() -> list[Player]:
    """In the order in which they were added, the deleted included."""
    folders = [FIRST]
    with suppress(OSError):
        folders += [f"profiles/{path.name}" for path in (home() / "profiles").glob(f"{_PREFIX}*") if path.is_dir()]
    found = (each for each in map(player_in, folders) if not each.card.erased)
    return sorted(found, key=lambda each: (each.card.added, each.folder))


def present_players() -> list[Player]:
    return [each for each in every_player() if each.card.deleted is None]


def last_used() -> Player:
    """Two copies of the game may each have deleted the other's player. Then one comes back."""
    player = max(present_players() or every_player() or [Player(FIRST, Card())], key=lambda each: each.card.used)
    if player_in(player.folder).card.deleted is not None:
        with suppress(OSError):
            return amend(player.folder, deleted=None, erased=False)
    return player


def amend(folder: str, **changes: Any) -> Player:
    """Raises `OSError`."""
    card = player_in(folder).card
    card = replace(card, **{"id": card.id or new_id()} | changes)
    if (path := _card_path(folder)).exists() and _stored_card(folder) is None:
        set_aside(path)
    write_whole(path, msgspec.json.encode(card) + b"\n")
    return Player(folder, card)


def note_use(folder: str) -> None:
    if last_used().folder != folder:
        amend(folder, used=1 + max(each.card.used for each in every_player()))


def add_player(wanted_id: str, settings: Settings, now: float) -> Player:
    """Raises `OSError`, and then leaves nothing behind."""
    folder = f"profiles/{_PREFIX}{wanted_id}"
    (path := home() / folder).mkdir(parents=True)
    try:
        write_whole(path / "settings.json", msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        return amend(folder, added=now)
    except OSError:
        shutil.rmtree(path, ignore_errors=True)
        raise


def erase_folder(folder: str) -> None:
    """Renamed first, so that a kill leaves no half of a player in the list."""
    with suppress(OSError):
        (home() / folder).rename(home() / "profiles" / f"erased-{new_id()}")
    for path in (home() / "profiles").glob("erased-*"):
        shutil.rmtree(path, ignore_errors=True)


def erase_first_files(backup: Path) -> None:
    """The backup goes before the career does, or the career would be taken for damaged and be restored from it."""
    remove(backup)
    for name in ("identities", "seats", "tables"):
        shutil.rmtree(home() / name, ignore_errors=True)


def erase_career(db: sqlite3.Connection) -> None:
    """All but the family ledger."""
    db.execute("PRAGMA secure_delete = ON")
    for table in _CAREER_TABLES:
        db.execute(f"DELETE FROM {table}")
    db.execute("UPDATE wallet SET coins = 0, xp = 0")
    db.execute("DELETE FROM ledger_notes WHERE key = 'practice'")
