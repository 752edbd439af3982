"""A room as it is shown."""

from enum import StrEnum
from typing import Literal

from game.protocol.table import Phase
from game.protocol.values import Face, Level, Part, PersonId, Score, Words


class Person(Face, frozen=True, kw_only=True):
    """A member of the room, or with a `level` a bot. `score` is over all its matches, and stays if they leave.

    `table` is where they hold cards. A `display` is a big screen, and no player.
    """

    member: int
    level: Level | None = None
    score: int = 0
    online: bool = True
    ready: bool = False
    left: bool = False
    phone: bool = False
    owner: bool = False
    resting: bool = False
    display: bool = False
    table: int | None = None


class About(Part, frozen=True):
    """The terms in words: the rules' name, whether passing is free, and the rest a line at a time."""

    name: Words
    passing: Words
    lines: tuple[Words, ...]


class Seating(Part, frozen=True):
    """One table: the member in each seat, and the scores of its match so far.

    Once a deal is over, `seats` already says who sits there next. In the lobby there is no `phase`. `awaited` lists the
    members whom its next deal waits for at that `step`. While it is `movable`, the owner may change its seats.
    `scores` follows that many which are `kept` from the last state on this connection. In a knockout, a table
    whose `round_over` has no deal left before the next round.
    """

    seats: tuple[int | None, ...]
    scores: tuple[Score, ...] = ()
    phase: Phase | None = None
    finished: bool = False
    awaited: tuple[int, ...] = ()
    step: int = 0
    movable: bool = False
    kept: int = 0
    round_over: bool = False


class Hold(StrEnum):
    PAUSED = "paused"
    VOTING = "voting"
    NOBODY = "nobody"
    REOPENED = "reopened"


class Ballot(Part, frozen=True):
    """The members for and against ending the match, and the seconds left to vote."""

    yes: tuple[int, ...]
    no: tuple[int, ...] = ()
    seconds: int = 0


class Question(Part, frozen=True):
    """For the owner to decide, about the person with that face.

    A `knock` asks to come in. A `claim` asks for that person's place, and a `pairing` for the owner's own. A `namesake`
    has come under that person's name on a new device. A `history` is `deals` finished deals that their computer has
    and the room lacks.
    """

    id: int
    kind: Literal["knock", "claim", "pairing", "namesake", "history"]
    face: Face
    deals: int = 0


class Removed(Part, frozen=True):
    device: PersonId
    face: Face


class DisconnectReason(StrEnum):
    """Why a connection ends. Those from `ROOM_FAILED` on are found by the player's own game."""

    FULL = "full"
    WRONG_PIN = "wrong_pin"
    TOO_MANY_PINS = "too_many_pins"
    NOT_INVITED = "not_invited"
    NOT_LET_IN = "not_let_in"
    HOST_OLDER = "host_older"
    HOST_NEWER = "host_newer"
    OTHER_ROOM = "other_room"
    REMOVED = "removed"
    REPLACED = "replaced"
    HOST_LEFT = "host_left"
    ADJOURNED = "adjourned"
    MATCH_OVER = "match_over"
    BAD_MESSAGE = "bad_message"
    CLAIM_REFUSED = "claim_refused"
    PHONES_OFF = "phones_off"
    FLOODING = "flooding"
    NO_SUCH_ROOM = "no_such_room"
    TOO_MANY_CODES = "too_many_codes"
    NEEDS_SERVER_LINK = "needs_server_link"
    TOO_MANY_ROOMS = "too_many_rooms"
    SERVER_FULL = "server_full"
    DISK_FULL = "disk_full"
    ROOM_DAMAGED = "room_damaged"
    ROOM_FAILED = "room_failed"
    REFUSED = "refused"
    TIMED_OUT = "timed_out"
    NOT_A_ROOM = "not_a_room"
    UNKNOWN_NAME = "unknown_name"
