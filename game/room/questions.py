"""What the owner has yet to decide."""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from game.protocol.limits import plain
from game.protocol.room import Question
from game.protocol.values import LONGEST_NAME, Face
from game.room.admission import Applicant
from game.room.member import Member


class JoinRequest(NamedTuple):
    applicant: Applicant
    since: float


class Claim(NamedTuple):
    """Somebody without a member's token asks to be that member."""

    applicant: Applicant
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


OpenQuestion = JoinRequest | Claim | Namesake | History


class Questions(dict[int, OpenQuestion]):
    """By id. No id is used twice, so that a yes cannot go astray."""

    def __init__(self) -> None:
        super().__init__()
        self._ids = itertools.count(1)

    def ask(self, question: OpenQuestion) -> None:
        self[next(self._ids)] = question

    def withdraw(self, is_moot: Callable[[OpenQuestion], object]) -> list[OpenQuestion]:
        return [self.pop(each) for each, question in list(self.items()) if is_moot(question)]

    def shown(self) -> tuple[Question, ...]:
        return tuple(_shown(each, question) for each, question in self.items())


def _shown(number: int, question: OpenQuestion) -> Question:
    match question:
        case JoinRequest(Applicant(hello)):
            return Question(number, "knock", Face(hello.mascot, plain(hello.name, LONGEST_NAME)))
        case Claim(member=member):
            return Question(number, "pairing" if member.owner else "claim", member.face)
        case Namesake(face=face):
            return Question(number, "namesake", face)
        case History(member, deals):
            return Question(number, "history", member.face, deals)
