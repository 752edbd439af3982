"""The secret keys by which rooms and ledgers know the people at this computer.

The window's player has their `own`, in their profile's `folder`. Copies of the game that run at once are
different people, so each further one has a key of its own, which it finds again by its name.
"""

import hmac
import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

import msgspec

from game.protocol.values import Name, Token
from game.room.data import new_token
from game.room.identity import folded, id_of
from game.store.files import home
from game.store.locks import LockedFile

_OWN = "own"


class Identity(msgspec.Struct, frozen=True):
    key: Token
    name: Name
    format: Literal[1] = 1


def _file(name: str, folder: str) -> LockedFile[Identity]:
    return LockedFile(home() / folder / "identities" / f"{name}.json")


def _stored(folder: str) -> Iterator[tuple[str, Identity]]:
    """One that cannot be read is left as it is."""
    for path in sorted((home() / folder / "identities").glob("*.json")):
        with suppress(OSError, ValueError):
            yield path.stem, msgspec.convert(_file(path.stem, folder).read(), Identity)


def devices_in(folder: str) -> set[str]:
    """The ids by which rooms on a local network know that profile."""
    return {id_of(identity.key) for _name, identity in _stored(folder)}


def own_key(folder: str) -> str | None:
    """That of the window's player, once they have been in a room."""
    return next((identity.key for name, identity in _stored(folder) if name == _OWN), None)


def key_at(server: str, key: str) -> str:
    """A key for that server alone, so that no host and no other server can pass for this computer there."""
    return hmac.new(key.encode(), server.encode(), "sha256").hexdigest()[: len(key)]


def lock_identity(name: str, own: bool, folder: str = "") -> tuple[LockedFile[Identity], str]:
    """The file, and its key. With `own`, the name is the one in the settings.

    Where a computer has only one person, another name is only a new label for them.
    """
    stored = dict(_stored(folder))
    named = [each for each, identity in stored.items() if folded(identity.name) == folded(name)]
    for each in [_OWN] * (own or stored.keys() <= {_OWN}) + [*named, secrets.token_hex(8)]:
        if (file := _file(each, folder)).lock():
            if each in stored or not file.path.exists():
                break
            file.release()
    identity = Identity(stored[each].key if each in stored else new_token(), name)
    if identity != stored.get(each):
        file.save(identity)
    return file, identity.key
