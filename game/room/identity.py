"""A person is an id, and a name is only a label."""

import re
import unicodedata
from hashlib import sha256
from typing import NamedTuple

from game.protocol.values import Face


def id_of(key: str) -> str:
    """What others may know of a secret key. The letter keeps a spreadsheet from taking it for a number."""
    return f"p{sha256(key.encode()).hexdigest()[:15]}"


def id_by_name(name: str) -> str:
    """For somebody in a file that knew people only by name. No device's key gives such an id."""
    return id_of(f"name {name}")


def folded(name: str) -> str:
    """The same for `Ann`, `ann` and `Ａｎｎ`."""
    return unicodedata.normalize("NFKC", name).casefold()


def stem(name: str) -> str:
    """Folded, and without the numbers by which a room tells people apart. It is empty for somebody nameless."""
    return re.sub(r"( [0-9]+)+$|^no\.[0-9]+$", "", folded(name))


class Regular(NamedTuple):
    """A page of the host's ledger, with every id and the `stem` of every name that leads to it."""

    person: str
    face: Face
    ids: frozenset[str]
    stems: frozenset[str]


class Acquaintances(NamedTuple):
    """Whom the host's computer knows from earlier evenings. `regulars` has the most frequent first."""

    regulars: tuple[Regular, ...] = ()
    admitted: frozenset[str] = frozenset()
