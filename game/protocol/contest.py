"""A table of 今日同牌, the league or the knockout."""

from typing import Annotated, Literal

import msgspec

from game.protocol.values import Face, Message, Part, Words

ContestKind = Literal["daily", "league", "knockout"]
ContestKey = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-z][0-9a-z -]{0,47}$")]


class OpenContest(Message, frozen=True, tag="open_contest"):
    """The table that the competition's page has named. It goes on at the same play.

    Between deals it begins the next, unless it is asked for the last `result`.
    """

    kind: ContestKind
    key: ContestKey
    result: bool = False


class OpenBeside(Message, frozen=True, tag="open_beside"):
    """The replay of how that `holder` played the hand of that `deal`, once the player has too. Both count from 0."""

    kind: ContestKind
    key: ContestKey
    deal: Annotated[int, msgspec.Meta(ge=0)]
    holder: Annotated[int, msgspec.Meta(ge=0)]


class Holder(Part, frozen=True):
    """Somebody else who held the player's hand. They have no `points` while their deal is still being played."""

    face: Face
    name: Words
    points: int | None = None
    replayable: bool = False


class Racer(Part, frozen=True):
    """One of those who are ranked on the same hands, with their `total` in the finished deals, once that is known.

    The player has no `face`. What a rival `says` is shown until the player's first play.
    """

    face: Face | None
    total: int | None
    says: Words | None = None


class ContestStatus(Message, frozen=True, tag="contest_status"):
    """The `holders` and the `note` are about the last of the deals that are `finished`."""

    title: Words
    finished: int
    holders: tuple[Holder, ...] = ()
    note: Words | None = None
    race: tuple[Racer, ...] = ()
