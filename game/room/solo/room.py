"""What every room for one person shares."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any

from msgspec.structs import replace

from game.protocol.actions import Action, AskDeals, AskRules, Auto, Hello, HintTaken, Ready, Say, TableAction, Throw
from game.protocol.notices import Advice, FromRoom, Notice
from game.protocol.solo import AskAgain, Status
from game.protocol.values import AUTO_LEVEL, PROTOCOL, Face, Level, Mascot, Terms
from game.room.data import TableData, new_room, new_token
from game.room.night import ScoredTable
from game.room.room import Room
from game.room.roster import Chair
from game.rules import Deal, View
from game.rules.cards import Cards
from game.table.match import Match
from game.table.mover import Think
from game.table.table import Table

Work = Callable[..., Future[Any]]
"""Runs a function of the arguments that follow it, somewhere that holds up no table."""

_TICK = 0.045
_BOTS: tuple[Mascot, ...] = ("fox", "panda", "rabbit", "cat")


def strangers_to(me: Face) -> list[Face]:
    return [Face(mascot) for mascot in _BOTS if mascot != me.mascot]


class SoloRoom:
    """It plays on from wherever the match stands, and is its player's `Link`. Each member's number is their seat's.

    The other seats go in order to bots of the `level`, with the faces of the `others` if those are given. A character
    plays as itself. With `open_hands`, the advice that is sent is the only hint.
    """

    open_hands = False

    def __init__(
        self,
        match: Match,
        me: Face,
        think: Think,
        others: Sequence[Face] = (),
        seat: int = 0,
        level: Level = AUTO_LEVEL,
        seed: int | None = None,
    ) -> None:
        self.seat, self._me, self._think, self._level, self._seed = seat, me, think, level, seed
        self._others = others or strangers_to(me)
        self._token, self._unticked, self.hinted = new_token(), 0.0, False
        self._outbox: list[Notice] = []
        self._told: Status | None = None
        self._open(match, 0)

    @property
    def table(self) -> Table:
        return self.room.tables[0]

    def send(self, action: Action) -> None:
        """The rest is for a room among people: a vote, for one, would be a way out of a loss."""
        self.hinted |= isinstance(action, HintTaken)
        if isinstance(action, TableAction | Say | Throw | AskRules | AskDeals):
            self.room.receive(self._token, action)
        elif isinstance(action, AskAgain):
            self._told = None
            self.room.admit(Hello(PROTOCOL, self._token))

    def poll(self, seconds: float) -> list[Notice]:
        """Time is handed on in steps, since looking the room over takes a good part of a frame."""
        self._unticked += seconds
        if self._unticked >= _TICK or not seconds:
            unticked, self._unticked = self._unticked, 0.0
            self._tick(unticked)
            if (status := self._status()) and status != self._told:
                self._told = status
                self._outbox.append(status)
        notices, self._outbox = self._outbox, []
        return notices

    def close(self) -> None:
        self.table.stop()

    def _tick(self, seconds: float) -> None:
        self.room.tick(seconds)

    def _status(self) -> Status | None:
        return None

    def _tell(self, notice: Notice) -> None:
        self._outbox.append(replace(notice, only=self.open_hands) if isinstance(notice, Advice) else notice)

    def _restart(self, match: Match) -> None:
        """Steps go on counting, so that a late answer to the old turn changes nothing."""
        self.table.stop()
        self._open(match, self.table.step + 1)

    def _open(self, match: Match, step: int) -> None:
        def deliver(_token: str, message: FromRoom) -> None:
            if isinstance(message, Notice):
                self._tell(message)

        data, others = new_room(match.terms), iter(self._others)
        roster = data.roster
        for place in range(match.terms.rules.players):
            mine = place == self.seat
            member = roster.enrol(self._me, self._token) if mine else roster.enrol(next(others), level=self._level)
            member.owner = mine
            roster.sit(Chair(0, place), member)
        data.night_limit = 0  # Each match starts from zero.
        data.night.take_up(ScoredTable(0, match, roster.members))
        self.room = Room(data, self._think, self._seed)
        self.room.deliver_by(deliver)
        self.room.admit(Hello(PROTOCOL, self._token))
        for member in roster.members:
            member.table = 0
        self.room.tables.resume([TableData(match, tuple(member.id for member in roster.members), step)])


class OpenHandsRoom(SoloRoom):
    """One prepared deal, in which every move and every hint comes from `_choose`, which sees every hand."""

    def __init__(self, deal: Deal, me: Face, others: Sequence[Face] = ()) -> None:
        self.open_hands, self._start = True, deal
        super().__init__(self._match_at(deal), me, self._think_openly, others)

    @property
    def deal(self) -> Deal:
        return self.table.match.deal or self._start

    def send(self, action: Action) -> None:
        """There is no 托管, which would solve it, and no next deal."""
        if not isinstance(action, Auto | Ready):
            super().send(action)

    def _choose(self, deal: Deal) -> Future[Cards]:
        raise NotImplementedError

    def _match_at(self, deal: Deal) -> Match:
        return Match(Terms.of(deal.rules, deals=1, counter=False, master_hints=True), deal=deal)

    def _think_openly(self, _level: str, view: View, _seed: int) -> Future[Cards]:
        return self._choose(caught_up(self._start, view))


def caught_up(deal: Deal, view: View) -> Deal:
    """The deal after the plays that the view has seen since."""
    for turn in view.board.history[len(deal.board.history) :]:
        deal = deal.play(turn.cards)
    return deal
