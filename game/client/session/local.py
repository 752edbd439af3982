"""Offline play is LAN play without the socket: the same room, in this process."""

from collections.abc import Sequence

from game.client.session.session import Session
from game.profile.career import Career
from game.profile.opponents import face_of
from game.protocol.actions import Action, Hello
from game.protocol.notices import FromRoom, Notice
from game.protocol.values import PROTOCOL, Face, Level, Mascot
from game.room.data import TableData, new_room, new_token
from game.room.night import ScoredTable
from game.room.room import Room
from game.room.roster import Chair
from game.table.match import Match
from game.table.mover import Think
from game.table.table import Table
from game.text.language import Translate

MY_SEAT = 0
_TICK = 0.045
_BOTS: tuple[Mascot, ...] = ("fox", "panda", "rabbit", "cat")


class LocalRoom:
    """One person and bots, playing on from wherever the match stands. Each member's number is their seat's.

    The other seats go in order to the characters with the keys in `opponents`, who play as themselves. Without those
    they go to bots of the `level`, which wear the faces of the `others`, if those are given.
    """

    def __init__(
        self,
        match: Match,
        me: Face,
        level: Level,
        think: Think,
        seed: int | None = None,
        seat: int = MY_SEAT,
        step: int = 0,
        others: Sequence[Face] = (),
        opponents: Sequence[str] = (),
    ) -> None:
        others = [face_of(key) for key in opponents] or others
        data, self._token = new_room(match.terms), new_token()
        roster, bots = data.roster, iter(others or [Face(mascot) for mascot in _BOTS if mascot != me.mascot])
        for place in range(match.terms.rules.players):
            member = roster.enrol(me, self._token) if place == seat else roster.enrol(next(bots), level=level)
            member.owner = place == seat
            roster.sit(Chair(0, place), member)
        data.night_limit = 0  # Each match starts from zero.
        members = roster.members
        data.night.take_up(ScoredTable(0, match, members))
        self._inbox: list[Notice] = []
        self._unticked = 0.0
        self.room = Room(data, think, seed)
        self.room.deliver_by(self._hear)
        self.room.admit(Hello(PROTOCOL, self._token))
        for member in members:
            member.table = 0
        self.room.tables.resume([TableData(match, tuple(member.id for member in members), step)])

    @property
    def table(self) -> Table:
        return self.room.tables[0]

    def send(self, action: Action) -> None:
        self.room.receive(self._token, action)

    def poll(self, seconds: float) -> list[Notice]:
        """Time is handed on in steps, since looking the room over takes a good part of a frame."""
        self._unticked += seconds
        if self._unticked >= _TICK or not seconds:
            self.room.tick(self._unticked)
            self._unticked = 0.0
        notices, self._inbox = self._inbox, []
        return notices

    def close(self) -> None:
        self.table.stop()

    def _hear(self, _token: str, message: FromRoom) -> None:
        if isinstance(message, Notice):
            self._inbox.append(message)


class LocalSession(Session):
    link: LocalRoom

    def __init__(self, room: LocalRoom, career: Career | None, _: Translate) -> None:
        super().__init__(room, career, _)
        self._take_in(0)
