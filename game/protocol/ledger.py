"""What a family's nights add up to, as it is shown."""

from typing import Literal

from msgspec import Struct

from game.protocol.values import Mascot, Message, Words


class Named(Struct, frozen=True):
    id: str
    name: str
    mascot: Mascot


class Rival(Named, frozen=True):
    deals: int
    won: int
    lost: int


class Merged(Named, frozen=True):
    """Somebody who has been merged into a page, and can be split off again with their own deals."""

    deals: int
    points: int


class Page(Named, frozen=True):
    """One person. `curve` is their total before and after each of the latest nights, and `came` says to which."""

    nights: int
    titles: int
    curve: list[int]
    came: list[bool]
    rivals: list[Rival]
    merged: list[Merged]
    deals: int
    wins: int
    bombs: int
    shutouts: int
    liabilities: int
    points: int


class NightLine(Struct, frozen=True):
    id: str
    at: str
    caption: Words
    people: int
    champions: list[Named]
    points: int
    struck: bool


class Feat(Struct, frozen=True):
    kind: Literal["best_night", "best_deal", "most_titles"]
    name: str
    mascot: Mascot
    amount: int


class Summary(Struct, frozen=True):
    """`pages` is best first, and `latest` newest first. `nights` counts those that are not struck out."""

    pages: list[Page]
    latest: list[NightLine]
    feats: list[Feat]
    nights: int


class LedgerRead(Message, frozen=True, tag="ledger"):
    """The ledger of a room on a server, with tonight's deals so far. There is no `summary` if it cannot be read."""

    summary: Summary | None = None
