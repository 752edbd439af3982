"""The coach at a card night: it goes through every person's deals, one seat at a time, and tells each their own."""

from collections.abc import Callable
from concurrent.futures import Future

from msgspec.structs import replace

from game.coach.fallible import attempt
from game.coach.review import Review
from game.protocol.review import Reviewed
from game.room.data import RoomData
from game.room.member import Member
from game.room.night import LoggedDeal
from game.room.unaided import UnaidedChoices
from game.rules import Record
from game.table.verdicts import reviewed

Examine = Callable[[Record, int], Future[Review]]
"""Reviews a seat's deal, somewhere that holds up no table."""
_Seat = tuple[int, int]


class Coach:
    """A review that somebody waits for comes first. Only the skills are saved, so after a restart it is made again.

    Where other rooms' reviews queue too, `examine_first` takes it past them.
    """

    def __init__(
        self, data: RoomData, examine: Examine | None, send: Callable[[Member, Reviewed], None], unaided: UnaidedChoices
    ) -> None:
        self._data, self._examine, self._send, self._unaided = data, examine, send, unaided
        self.examine_first: Examine | None = None
        self._night, self._next_deal, self._hurried = "", 0, False
        self._made: dict[_Seat, Future[Review]] = {}
        self._wanted: dict[_Seat, tuple[Member, Record]] = {}
        self._stakes: dict[int, int] = {}
        self._working: tuple[_Seat, Future[Review]] | None = None

    def ask(self, member: Member, number: int) -> None:
        self._follow_the_night()
        deals = self._data.night.deals
        if 0 < number <= len(deals) and deals[number - 1].record and member.id in deals[number - 1].line.members:
            if record := self._data.night.record_of(deals[number - 1]):
                self._wanted[number, deals[number - 1].line.members.index(member.id)] = member, record
            else:
                self._send(member, Reviewed(0, 0, 0, (), self._night, number, failed=True))

    def tick(self) -> None:
        self._follow_the_night()
        if self._working and self._working[1].done():
            self._made[self._working[0]], self._working = self._working[1], None
        for seat in [seat for seat in self._wanted if seat in self._made]:
            member, record = self._wanted.pop(seat)
            answer = reviewed(record, self._made[seat].result, self._unaided.numbers(member.id, record.deal))
            self._send(member, replace(answer, night=self._night, deal=seat[0]))
        first = self.examine_first if self._wanted else None
        if first and not self._hurried:
            self.stop()
        if self._examine and not self._working and (due := self._next_due()):
            (seat, record), self._hurried = due, first is not None
            self._working, self._stakes[seat[0]] = (seat, (first or self._examine)(record, seat[1])), record.stake

    def stop(self) -> None:
        if self._working:
            self._working[1].cancel()
        self._working = None

    def _follow_the_night(self) -> None:
        if self._night != self._data.night.id:
            self.stop()
            self._night, self._next_deal, self._made, self._wanted = self._data.night.id, 0, {}, {}

    def _skill(self, seat: _Seat) -> float | None:
        made = self._made.get(seat)
        review = attempt("a review", made.result) if made else None
        return round(self._stakes[seat[0]] * review.skill, 1) if review else None

    def _next_due(self) -> tuple[_Seat, Record] | None:
        """A deal's skills go into the night together, once all its people's are known."""
        for seat, (_member, wanted) in self._wanted.items():
            return seat, wanted
        night = self._data.night
        for logged in night.deals[self._next_deal :]:
            if logged.record and not logged.line.skills:
                seats = [(logged.line.number, seat) for seat in range(len(logged.players))]
                due = [seat for seat in seats if seat not in self._made and self._is_a_person(logged, seat[1])]
                if due and (record := night.record_of(logged)):
                    return due[0], record
                night.credit_skills(logged, tuple(map(self._skill, seats)))
            self._next_deal += 1
        return None

    def _is_a_person(self, logged: LoggedDeal, seat: int) -> bool:
        member = self._data.roster.by_id(logged.line.members[seat])
        return member is not None and member.level is None
