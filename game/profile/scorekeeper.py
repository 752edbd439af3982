"""The profile's place beside a room: it listens to its player's messages, files their deals and has them reviewed."""

from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass

from msgspec.structs import replace

from game.career.summaries import LAN, News, Played
from game.coach.fallible import attempt
from game.coach.review import Review
from game.profile.career import deal_key
from game.profile.earnings import earned
from game.profile.profile import Profile
from game.profile.unaided import Unaided
from game.protocol.actions import Action, AskReview
from game.protocol.link import Link
from game.protocol.notices import Finished, Notice, RoomState, Update
from game.protocol.review import Reviewed
from game.rules import IllegalPlay, Malformed, Record
from game.table.records import record_of
from game.table.verdicts import reviewed
from game.text.language import Translate

_RESULTS_KEPT = 32
"""A screen asks for the review of the result that it shows, and may be that many updates behind."""


@dataclass
class _Asked:
    step: int
    record: Record
    seat: int
    work: Future[Review]
    answer: Reviewed | None = None


class Scorekeeper:
    """A `Link` around another, whether its room is in this process or on a network. `_` names nameless players.

    Unless the room `counts`, its deals are only reviewed.
    """

    def __init__(self, link: Link, profile: Profile, _: Translate, counts: bool = True) -> None:
        self.link, self._profile, self._translate, self._counts = link, profile, _, counts
        self._unaided = Unaided()
        self._room: RoomState | None = None
        self._results = deque[Update](maxlen=_RESULTS_KEPT)
        self._asked: list[_Asked] = []
        self._outbox: list[Notice] = []

    def send(self, action: Action) -> None:
        if isinstance(action, AskReview) and action.step:
            self._review(action.step)
        else:
            self._unaided.hear(action)
            self.link.send(action)

    def poll(self, seconds: float) -> list[Notice]:
        self._take_in(seconds)
        notices, self._outbox = self._outbox, []
        return notices

    def close(self) -> None:
        self.link.close()

    def _keep(self, played: Played) -> News:
        """It comes as a deal among people. A table against bots gives it its own key and opponents."""
        return self._profile.career.keep_deal(played)

    def _take_in(self, seconds: float) -> None:
        for notice in self.link.poll(seconds):
            self._outbox.append(notice)
            if isinstance(notice, RoomState):
                self._room = notice
            elif isinstance(notice, Update):
                self._unaided.see(notice)
                self._results.extend([notice] if notice.public.outcome else [])
            elif isinstance(notice, Finished) and self._counts and self._room and self._room.you in notice.members:
                with suppress(Malformed, IllegalPlay):  # A faulty host's deal.
                    self._file(notice, notice.members.index(self._room.you))
        for asked in self._asked:
            if asked.answer is None and asked.work.done():
                asked.answer = replace(reviewed(asked.record, asked.work.result, self._alone(asked)), step=asked.step)
                self._outbox.append(self._rated(asked, asked.answer))

    def _file(self, deal: Finished, seat: int) -> None:
        record = record_of(self._translate, deal.terms, deal.players, deal.board, deal.hands)
        key = deal_key(f"{deal.night} {seat}", record.deal)
        mascots, unaided = tuple(player.guise for player in deal.players), self._unaided.numbers(record, seat)
        self._outbox.append(earned(self._keep(Played(key, record, seat, LAN, mascots, unaided))))
        for asked in self._asked:  # Under 复式赛 a deal is filed only when every table has played it.
            if asked.answer and asked.record.deal == record.deal:
                self._outbox.append(self._rated(asked, asked.answer))

    def _review(self, step: int) -> None:
        """The latest result with that step, since each table counts its own."""
        shown = next((each for each in reversed(self._results) if each.public.step == step), None)
        if shown and shown.private and self._room and (board := shown.public.board) and shown.public.outcome:
            players, hands, seat = shown.public.players, shown.public.outcome.hands, shown.private.seat
            with suppress(Malformed, IllegalPlay):
                record = record_of(self._translate, self._room.terms, players, board, hands)
                self._asked = [each for each in self._asked if each.answer is None]
                self._asked.append(_Asked(step, record, seat, self._profile.reviews.of(record, seat)))

    def _alone(self, asked: _Asked) -> frozenset[int]:
        """A match that is resumed at its result has only the career to go by."""
        if heard := self._unaided.numbers(asked.record, asked.seat):
            return heard
        return self._profile.coaching.unaided(asked.record, asked.seat) if self._counts else heard

    def _rated(self, asked: _Asked, answer: Reviewed) -> Reviewed:
        rate = self._profile.reviews.rating_change
        return answer if answer.failed else replace(answer, rated=attempt("the rating", rate, asked.record, asked.seat))
