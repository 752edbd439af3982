"""What is said at a server's front door, outside any room."""

from typing import Annotated

import msgspec

from game.protocol import values
from game.protocol.career import Me
from game.protocol.values import Face, Format, Message, Pin, RoomId, Secret, Terms, Token

CODE_DIGITS = 6
Code = Annotated[str, msgspec.Meta(pattern="^([0-9]{6})?$")]


class ServerRequest(Message, frozen=True, tag="server_request"):
    """Asks whether the `secret`, from the server's link, opens rooms."""

    protocol: int
    secret: Secret = ""
    device: values.DeviceKey = ""


class ServerPreview(Message, frozen=True, tag="server_preview"):
    """`me` is the career that this device has there. One that `may_practise` has one, or can begin one."""

    may_open: bool = False
    may_practise: bool = False
    me: Me | None = None


class CreateRoom(Message, frozen=True, tag="create_room"):
    """The `owner` is enrolled under the `token`, and comes in by saying hello with it. Sent twice, it opens one room.

    A room without an owner runs itself, and starts once that many `people` are ready. 0 `tables` is as many as they
    fill. An `open` room admits anybody who has its code.
    """

    protocol: int
    token: Token
    device: Token
    terms: Terms
    secret: Secret = ""
    owner: Face | None = None
    format: Format = "fixed"
    pin: Pin = ""
    people: Annotated[int, msgspec.Meta(ge=0, le=values.MOST_PEOPLE)] = 0
    tables: Annotated[int, msgspec.Meta(ge=0, le=values.MOST_PEOPLE)] = 0
    big_screen: bool = False
    phones: bool = True
    open: bool = False


class RoomCreated(Message, frozen=True, tag="room_created"):
    """The room is at rooms/CODE/ under the server's address. `address` is as in the room's state."""

    code: Code
    room: RoomId
    secret: Secret
    address: str = ""
