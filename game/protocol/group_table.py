"""The 今日同牌 results of everybody who shares a room on a server. Both messages go through its front door."""

from typing import Annotated

import msgspec

from game.protocol.values import Face, Message, Part, Token

CODES_AT_ONCE = 4
MOST_IN_A_TABLE = 200

Day = Annotated[str, msgspec.Meta(pattern="^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
ResultCode = Annotated[str, msgspec.Meta(max_length=256)]
_Figure = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


class AskGroupTable(Message, frozen=True, tag="ask_group_table"):
    """It hands in the `codes` of the asker's own results first. `version` is that of the asker's deals."""

    protocol: int
    version: int
    device: Token
    day: Day
    codes: Annotated[tuple[ResultCode, ...], msgspec.Meta(max_length=CODES_AT_ONCE)] = ()


class GroupResult(Part, frozen=True):
    """`points` is by deal. The `code` is withheld until the server has the asker's own result for that day."""

    player: int
    face: Face
    points: Annotated[tuple[_Figure, ...], msgspec.Meta(min_length=5, max_length=5)]
    code: ResultCode = ""


class MonthLine(Part, frozen=True):
    """`firsts` counts the days on which others played too, and nobody did better."""

    face: Face
    days: _Figure
    points: _Figure
    firsts: _Figure
    own: bool = False


class GroupTable(Message, frozen=True, tag="group_table"):
    """`results` has the others' for the day, and `month` everybody's, best first. `wanted` lists the days for which
    the server would still take the asker's result. All is empty for somebody who is no `member` of any room."""

    member: bool = False
    results: Annotated[tuple[GroupResult, ...], msgspec.Meta(max_length=MOST_IN_A_TABLE)] = ()
    month: Annotated[tuple[MonthLine, ...], msgspec.Meta(max_length=MOST_IN_A_TABLE)] = ()
    wanted: tuple[Day, ...] = ()
