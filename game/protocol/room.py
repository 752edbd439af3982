"""A room as it is shown."""

from enum import StrEnum

from game.protocol.values import Face, Level, Part, Score, Words


class Person(Face, frozen=True, kw_only=True):
    """A member of the room, or with a `level` a bot. `score` is over all its matches, and stays if they leave."""

    member: int
    level: Level | None = None
    score: int = 0
    online: bool = True
    ready: bool = False
    left: bool = False
    phone: bool = False


class About(Part, frozen=True):
    """The terms in words: the rules' name, whether passing is free, and the rest a line at a time."""

    name: Words
    passing: Words
    lines: tuple[Words, ...]


class Seating(Part, frozen=True):
    """One table: the member in each seat, and the scores of its match so far."""

    seats: tuple[int | None, ...]
    scores: tuple[Score, ...] = ()


class Hold(StrEnum):
    PAUSED = "paused"
    VOTING = "voting"
    NOBODY = "nobody"
    REOPENED = "reopened"


class Ballot(Part, frozen=True):
    """The members for and against ending the match."""

    yes: tuple[int, ...]
    no: tuple[int, ...] = ()


class Trouble(StrEnum):
    """Why a connection ends. The last three are found by the guest itself."""

    FULL = "full"
    WRONG_PIN = "wrong_pin"
    TOO_MANY_PINS = "too_many_pins"
    HOST_OLDER = "host_older"
    HOST_NEWER = "host_newer"
    OTHER_ROOM = "other_room"
    REMOVED = "removed"
    REPLACED = "replaced"
    HOST_LEFT = "host_left"
    MATCH_OVER = "match_over"
    BAD_MESSAGE = "bad_message"
    CLAIM_REFUSED = "claim_refused"
    PHONES_OFF = "phones_off"
    FLOODING = "flooding"
    REFUSED = "refused"
    TIMED_OUT = "timed_out"
    NOT_A_ROOM = "not_a_room"
