"""The coach at a card night: it goes through every person's deals, one seat at a time, and tells each their own."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future

from msgspec.structs import replace

from game.coach.moments import moments
from game.coach.review import Decision, review
from game.protocol.review import Reviewed, Slip
from game.room.data import RoomData
from game.room.member import Member
from game.room.night import Logged
from game.rules import View, read_record
from game.text.language import in_both
from game.text.verdict_words import verdict

Examine = Callable[[bytes, int], Future[Reviewed]]
"""Runs `examined` somewhere that holds up no table."""
_Seat = tuple[int, int]

_log = logging.getLogger(__name__)


def examined(file: bytes, seat: int) -> Reviewed:
    """From a record file. The room fills in which deal it is."""
    record = read_record(file)
    found, choices, stake = review(record, seat), moments(record, seat), record.stake
    slips = tuple(_slip(choices[each.number].view, each, stake) for each in found.mistakes)
    skill = round(stake * found.skill, 1)
    return Reviewed("", 0, len(found.decisions), skill, round(record.settlement.points[seat] - skill, 1), slips)


def _slip(view: View, mistake: Decision, stake: int) -> Slip:
    made, better, top = mistake.played.cards, mistake.best.cards, view.board.to_beat
    words, cost = in_both(lambda _: verdict(_, view, mistake, stake).text), round(stake * mistake.cost, 1)
    return Slip(mistake.number, view.hand, top.cards if top else (), made, better, cost, mistake.big, words)


class Coach:
    """A review that somebody waits for comes first. Only the skills are saved, so after a restart it is made again."""

    def __init__(self, data: RoomData, examine: Examine | None, send: Callable[[Member, Reviewed], None]) -> None:
        self._data, self._examine, self._send = data, examine, send
        self._night, self._next_deal = "", 0
        self._made: dict[_Seat, Reviewed] = {}
        self._wanted: dict[_Seat, Member] = {}
        self._working: tuple[_Seat, Future[Reviewed]] | None = None

    def ask(self, member: Member, number: int) -> None:
        self._follow_the_night()
        deals = self._data.night.deals
        if 0 < number <= len(deals) and deals[number - 1].record and member.id in deals[number - 1].line.members:
            self._wanted[number, deals[number - 1].line.members.index(member.id)] = member

    def tick(self) -> None:
        self._follow_the_night()
        if self._working and self._working[1].done():
            self._take(*self._working)
            self._working = None
        for seat in [seat for seat in self._wanted if seat in self._made]:
            self._send(self._wanted.pop(seat), self._made[seat])
        if self._examine and not self._working and (due := next(self._to_do(), None)):
            self._working = due, self._examine(self._data.night.deals[due[0] - 1].record or b"", due[1])

    def stop(self) -> None:
        if self._working:
            self._working[1].cancel()
        self._working = None

    def _follow_the_night(self) -> None:
        if self._night != self._data.night.id:
            self.stop()
            self._night, self._next_deal, self._made, self._wanted = self._data.night.id, 0, {}, {}

    def _take(self, seat: _Seat, work: Future[Reviewed]) -> None:
        if work.cancelled() or work.exception():
            _log.warning("deal %d of night %s could not be reviewed", seat[0], self._night)
            self._made[seat] = Reviewed(self._night, seat[0], 0, 0, 0, (), failed=True)
        else:
            self._made[seat] = replace(work.result(), night=self._night, deal=seat[0])

    def _to_do(self) -> Iterator[_Seat]:
        """A deal's skills go into the night together, once all its people's are known."""
        yield from self._wanted
        night = self._data.night
        for logged in night.deals[self._next_deal :]:
            if logged.record and not logged.line.skills:
                seats = [(logged.line.number, seat) for seat in range(len(logged.players))]
                yield from (seat for seat in seats if seat not in self._made and self._is_a_person(logged, seat[1]))
                made = (self._made.get(seat) for seat in seats)
                night.credit_skills(logged, tuple(each.skill if each and not each.failed else None for each in made))
            self._next_deal += 1

    def _is_a_person(self, logged: Logged, seat: int) -> bool:
        member = self._data.roster.by_id(logged.line.members[seat])
        return member is not None and member.level is None
