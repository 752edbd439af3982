"""Two histories of one night are united.

They part when a room is taken over from a stale copy, or reopened from a file that could not be kept up to date. The
computers that come to it then bring the finished deals that it lacks. The room takes those that bear its own seal, and
asks its owner about the rest, since anybody could make up a deal.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from game.protocol.actions import BringDeal
from game.protocol.night import DealLine
from game.room.data import RoomData, new_token
from game.room.member import Member
from game.room.night import seal_of
from game.room.publisher import Publisher
from game.room.questions import History, Questions
from game.room.roster import MOST_MEMBERS
from game.room.tables import Tables
from game.rules import IllegalPlay, Malformed, read_record
from game.rules.errors import N_

MOST_UNITED = 2000
"""A night takes no deal from another history beyond this many in all."""


def deals_of(data: RoomData) -> Iterator[BringDeal]:
    """As another room would need them."""
    entrants = {member.id: member.entrant() for member in data.roster.members}
    for logged in data.night.deals:
        record = msgspec.json.format(logged.record, indent=-1).decode() if logged.record else ""
        yield BringDeal(data.night.id, logged.line, tuple(entrants[each] for each in logged.line.members), record)


def unite(data: RoomData, deals: Iterable[BringDeal]) -> list[DealLine]:
    """Adds those that the night lacks, and returns their lines."""
    night, roster, had = data.night, data.roster, len(data.night.deals)
    known = {logged.line.key for logged in night.deals}
    for deal in deals:
        if deal.line.key not in known and len(night.deals) < MOST_UNITED and len(roster.members) < 2 * MOST_MEMBERS:
            known.add(deal.line.key)
            night.adopt(deal.line, [roster.entered(each, new_token()) for each in deal.entrants], deal.record.encode())
    added = [logged.line for logged in night.deals[had:]]
    if not data.tables:
        played = (line.deal for line in added if line.round - line.deal == night.rounds_before)
        data.played_before = min(max([data.played_before, *played]), data.terms.deals - 1)
    return added


def _adds_up(deal: BringDeal) -> bool:
    line, seats = deal.line, len(deal.entrants)
    people, named = {each.person for each in deal.entrants} - {""}, {line.winner, *line.bombs, *line.shut_out}
    if not (line.key and len(people) == seats == len(line.points) and len(line.edges) in (0, seats)):
        return False
    if sum(line.points) or not 0 < line.deal <= line.round <= MOST_UNITED:
        return False
    try:
        as_recorded = not deal.record or read_record(deal.record.encode()).settlement.points == line.points
    except (Malformed, IllegalPlay):
        return False
    return as_recorded and named | {line.liable or 0} <= set(range(seats))


class Histories:
    def __init__(self, data: RoomData, tables: Tables, questions: Questions, publisher: Publisher) -> None:
        self._data, self._tables, self._questions, self._publisher = data, tables, questions, publisher
        self._waiting = defaultdict[Member, dict[str, BringDeal]](dict)
        self._believed: dict[Member, bool] = {}
        self._announced: set[Member] = set()

    def hear(self, member: Member, deal: BringDeal) -> None:
        data = self._data
        if not (data.resumed and deal.night == data.night.id and _adds_up(deal)):
            return
        if deal.line.seal == seal_of(data.seal_key, deal.line, [each.person for each in deal.entrants]):
            self._skip_past(self._unite(member, [deal]))
        elif member.owner or self._believed.get(member):
            self._unite(member, [deal])
        elif data.roster.owner and member not in self._believed and len(self._waiting[member]) < MOST_UNITED:
            if not self._waiting[member]:
                self._questions.ask(History(member, deal.in_all))
            self._waiting[member][deal.line.key] = deal

    def decide(self, member: Member, yes: bool) -> None:
        """The answer holds for the rest of what they bring, until they connect again."""
        self._believed[member], deals = yes, self._waiting.pop(member, {})
        if yes:
            self._unite(member, deals.values())

    def start_afresh(self, member: Member) -> None:
        self._believed.pop(member, None)

    def _unite(self, member: Member, deals: Iterable[BringDeal]) -> list[DealLine]:
        self._data.tables = self._tables.data()
        if (added := unite(self._data, deals)) and member not in self._announced:
            self._announced.add(member)
            news = N_("{name}'s computer had finished deals that this room lacked. They now count.")
            self._publisher.announce(news, member)
        self._tables.follow_bracket()
        known = {logged.line.key for logged in self._data.night.deals}
        for other in [each for each, brought in self._waiting.items() if brought.keys() <= known]:
            del self._waiting[other]
        self._questions.withdraw(lambda each: isinstance(each, History) and each.member not in self._waiting)
        return added

    def _skip_past(self, lines: Iterable[DealLine]) -> None:
        """The tables must not play those deals again."""
        before = self._data.night.rounds_before
        self._tables.skip_to({line.table: line.deal for line in lines if line.round - line.deal == before})
