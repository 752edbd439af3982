"""What the owner has yet to decide."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from game.protocol.limits import plain
from game.protocol.room import Question
from game.protocol.values import LONGEST_NAME, Face
from game.room.admission import Caller
from game.room.member import Member


class Knock(NamedTuple):
    caller: Caller
    since: float


class Claim(NamedTuple):
    """Somebody without a member's token asks to be that member."""

    caller: Caller
    since: float
    member: Member


class Namesake(NamedTuple):
    """A member on a new device has given the name of that person, who is in the ledger or was here earlier."""

    member: Member
    person: str
    face: Face


class History(NamedTuple):
    """A member's computer has finished deals that the room lacks, and that it did not score itself."""

    member: Member
    deals: int


Matter = Knock | Claim | Namesake | History


class Questions(dict[int, Matter]):
    """By id. No id is used twice, so that a yes cannot go astray."""

    def __init__(self) -> None:
        super().__init__()
        self._ids = itertools.count(1)

    def ask(self, matter: Matter) -> None:
        self[next(self._ids)] = matter

    def withdraw(self, is_moot: Callable[[Matter], object]) -> list[Matter]:
        return [self.pop(each) for each, matter in list(self.items()) if is_moot(matter)]

    def shown(self) -> tuple[Question, ...]:
        return tuple(_shown(each, matter) for each, matter in self.items())


def _shown(number: int, matter: Matter) -> Question:
    match matter:
        case Knock(Caller(hello)):
            return Question(number, "knock", Face(hello.mascot, plain(hello.name, LONGEST_NAME)))
        case Claim(member=member):
            return Question(number, "pairing" if member.owner else "claim", member.face)
        case Namesake(face=face):
            return Question(number, "namesake", face)
        case History(member, deals):
            return Question(number, "history", member.face, deals)
