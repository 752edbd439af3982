"""What a LAN room adds to the table's messages. docs/protocol.md describes them."""

from enum import StrEnum
from typing import Annotated

import msgspec

from game.table.match import Mascot, Name, Player, Terms
from game.table.messages import Action, Message, Notice

PROTOCOL = 1
LONGEST_PIN = 8

Token = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{32}$")]
Pin = Annotated[str, msgspec.Meta(max_length=LONGEST_PIN)]
RoomId = Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{0,16}$")]


class Hello(Message, frozen=True):
    """The guest makes up its own secret token, so saying hello twice is harmless.

    With `room`, it wants only its old seat in that room. `watching` is false for a guest without a window.
    """

    protocol: int
    token: Token
    name: Name = ""
    mascot: Mascot = "tiger"
    pin: Pin = ""
    room: RoomId = ""
    watching: bool = True


class Ping(Message, frozen=True):
    pass


class Prepared(Message, frozen=True):
    """The guest has seen these terms, and is ready to play on them or not."""

    terms: Terms
    ready: bool


class Vote(Message, frozen=True):
    """On ending the match early. A yes opens the vote if none is open."""

    yes: bool


class Leave(Message, frozen=True):
    pass


class Configure(Message, frozen=True):
    terms: Terms
    pin: Pin


class SeatBot(Message, frozen=True):
    seat: int
    level: str


class Remove(Message, frozen=True):
    seat: int


class Shuffle(Message, frozen=True):
    pass


class Pause(Message, frozen=True):
    on: bool


class GoOn(Message, frozen=True):
    """Start the match, or stop waiting for whoever is missing at that step."""

    step: int = 0


class ReturnToLobby(Message, frozen=True):
    """After a match, go back to the lobby."""


OwnerAction = Configure | SeatBot | Remove | Shuffle | Pause | GoOn | ReturnToLobby
RoomAction = Action | Prepared | Vote | Leave | OwnerAction
FromGuest = Hello | Ping | RoomAction


class Hold(StrEnum):
    PAUSED = "paused"
    VOTING = "voting"
    NOBODY = "nobody"
    REOPENED = "reopened"


class Ballot(msgspec.Struct, frozen=True):
    yes: tuple[int, ...]
    no: tuple[int, ...] = ()


class RoomState(Message, frozen=True):
    """`seat` is None for a newcomer who waits for the next deal. `pin` is told to the owner alone."""

    room: RoomId
    terms: Terms
    seats: tuple[Player | None, ...]
    ready: tuple[int, ...]
    seat: int | None
    prepared: bool
    owner: int | None
    playing: bool
    hold: Hold | None
    ballot: Ballot | None
    pin: Pin

    @property
    def mine(self) -> bool:
        return self.owner is not None and self.owner == self.seat

    @property
    def can_start(self) -> bool:
        return len(self.ready) == len(self.seats)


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
    FLOODING = "flooding"
    REFUSED = "refused"
    TIMED_OUT = "timed_out"
    NOT_A_ROOM = "not_a_room"


class Goodbye(Message, frozen=True):
    trouble: Trouble


FromHost = Notice | RoomState | Goodbye | Ping


class Listing(Message, frozen=True):
    """A room's answer to a search."""

    protocol: int
    room: RoomId
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)]
    host: Player
    rules: Annotated[str, msgspec.Meta(max_length=32)]
    people: int
    seats: int
    locked: bool
    playing: bool
