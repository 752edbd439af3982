"""A room's tables while a match is on: when each deals, who holds its cards, and where its scores go."""

import random
import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from game.protocol.heats import NightBracket
from game.protocol.notices import Advice, Chat, Event, Refused
from game.protocol.table import Phase, Player
from game.room.data import RoomData, TableData, new_id
from game.room.member import Member
from game.room.night import Night, ScoredTable, Telling
from game.room.planner import Planner
from game.room.seating import in_step
from game.table import pace
from game.table.ahead import Ahead, Apart
from game.table.match import Match
from game.table.mover import Think
from game.table.table import Table

_SEEDS_APART = 1_000_003


class Viewers(Protocol):
    def show(self, table: int, event: Event) -> None: ...
    def tell(self, table: int, notice: Advice | Refused | Chat, member: int | None) -> None: ...
    def show_again(self, table: int, member: int) -> None: ...
    def unveil(self, last: int) -> None: ...
    def tell_of_the_draw(self) -> None: ...
    def hand_out(self, finished: Sequence[Telling]) -> None: ...


class Tables(list[Table]):
    """Empty in the lobby. Under `duplicate` the last may be the unseen one. `hurried` tables make no pauses."""

    viewers: Viewers

    def __init__(self, data: RoomData, planner: Planner, think: Think, apart: Apart | None, seed: int | None) -> None:
        super().__init__()
        self._hurried, self._apart, self._knockout = False, apart, planner.knockout
        self._data, self._roster, self._planner, self._think, self._seed = data, data.roster, planner, think, seed

    @property
    def hurried(self) -> bool:
        return self._hurried

    @hurried.setter
    def hurried(self, hurried: bool) -> None:
        self._hurried = hurried
        for table in self:
            table.tempo = self._tempo(table)

    @property
    def seen(self) -> list[Table]:
        return self[:-1] if self._data.format == "duplicate" and self and self.members_at(self[-1])[0].unseen else self

    @property
    def finished(self) -> bool:
        return bool(self) and all(table.match.finished for table in self)

    @property
    def veiled(self) -> bool:
        """Whether some table still plays hands that another has too."""
        return self._data.format == "duplicate" and any(table.match.phase is not Phase.SETTLED for table in self)

    @property
    def played(self) -> int:
        """How many of the match's deals every table has finished."""
        going = [table.match.dealt_so_far for table in self if not table.match.stopped]
        return min(going, default=max((table.match.dealt_so_far for table in self), default=self._data.played_before))

    def members_at(self, table: Table) -> list[Member]:
        return [member for player in table.players if (member := self._roster.by_id(player.member))]

    def seat_of(self, member: Member) -> tuple[Table, int] | None:
        if member.table is None:
            return None
        table = self[member.table]
        return table, [player.member for player in table.players].index(member.id)

    def is_between_deals(self, table: int) -> bool:
        """Whether its seats may be changed."""
        if self and self._knockout.under_way:
            return False
        together = self if in_step(self._data.format) else self[table : table + 1]
        return all(each.match.phase is Phase.SETTLED for each in together)

    def start(self) -> None:
        """A new match, with the seats as the roster has them."""
        self._begin_match()

    def resume(self, tables: Sequence[TableData]) -> None:
        for index, data in enumerate(tables):
            members = [member for each in data.members if (member := self._roster.by_id(each))]
            players = [
                member.player(index, Player(member.mascot, member=member.id, auto=seat in data.auto))
                for seat, member in enumerate(members)
            ]
            self._add(data.match, players, data.step)
        for table in self:
            table.parked = self._knockout.awaits_nobody(table.match)
        for table in self:
            table.start()

    def close(self) -> None:
        for index, table in enumerate(self):
            table.stop()
            if index < len(self._roster.seats):
                self._planner.fill(index)
        self._data.step = max(table.step for table in self)
        self.clear()
        for member in self._roster.members:
            member.table = None

    def end_early(self) -> None:
        void_last = self.veiled
        self._knockout.end_early()
        for table in self:
            table.parked = False
            table.end_early(void_last and table.match.phase is Phase.SETTLED)

    def follow_bracket(self) -> None:
        """Deals have come from another history of the night, and a knockout's tables must not play them again."""
        if not (self and (before := self._knockout.under_way)):
            return
        redrawn = self._knockout.catch_up() or self._is_between_rounds(before)
        matches = self._knockout.matches()
        behind = {index: match for index, match in matches.items() if match.before > self[index].match.dealt_so_far}
        if behind:
            for index in matches if redrawn else behind:
                self._planner.fill(index)
            self._begin(matches if redrawn else behind)

    def skip_to(self, played: Mapping[int, int]) -> None:
        """Those tables turn out to have played that many deals, of which the room's file knew nothing."""
        if self._data.format == "knockout":
            return
        if in_step(self._data.format):
            played = dict.fromkeys(range(len(self)), max(played.values(), default=0))
        behind = {
            index: Match(self._data.terms, before=played[index])
            for index, table in enumerate(self)
            if played.get(index, 0) > table.match.dealt_so_far
        }
        for index, match in behind.items():
            if match.finished:
                self[index].prepare(match, self[index].players, self[index].step)
                self[index].end_early()
        going = {index: match for index, match in behind.items() if not match.finished}
        if going and in_step(self._data.format):
            self._planner.plan_round(afresh=True)
            self._begin_round([], max(played.values()))
        elif going:
            for index in going:
                self._planner.fill(index)
            self._begin(going)

    def data(self) -> list[TableData]:
        return [
            TableData(
                table.match,
                tuple(player.member for player in table.players),
                table.step,
                tuple(seat for seat, player in enumerate(table.players) if player.auto),
            )
            for table in self
        ]

    def refresh(self, member: Member) -> None:
        """Tell the member's table that they have gone, come back or changed."""
        if (found := self.seat_of(member)) is None:
            return
        (table, seat), index = found, self.index(found[0])
        if table.match.phase is Phase.BETTING and not member.wants_a_seat:  # There is no hand to answer for yet.
            self._planner.fill(index)
            for each, player in enumerate(self._take_seats([index])[index]):
                table.seat(each, player)
        else:
            table.seat(seat, member.player(index, table.players[seat]))

    def advance(self, held: bool) -> None:
        """Deal wherever nobody is awaited any more."""
        for table in self:
            table.tempo = self._tempo(table)
            table.hold(held)
        self._park()
        if not self or held:
            return
        if bracket := self._knockout.under_way:
            self._advance_knockout(bracket)
        elif self.finished or in_step(self._data.format):
            self._advance_together()
        else:
            self._advance_apart()

    # What a table asks of its audience.

    def show(self, table: Table, event: Event) -> None:
        self.viewers.show(self.index(table), event)

    def show_again(self, table: Table, seat: int) -> None:
        self.viewers.show_again(self.index(table), table.players[seat].member)

    def tell(self, table: Table, notice: Advice | Refused | Chat, seat: int | None = None) -> None:
        self.viewers.tell(self.index(table), notice, None if seat is None else table.players[seat].member)

    def totals(self, table: Table) -> list[int]:
        """Under `duplicate`, a finished deal is in nobody's score until every table has played it."""
        if bracket := self._data.bracket:
            round = bracket.rounds[
                bracket.round_of(table.match.dealt_so_far + (table.match.phase is not Phase.SETTLED))
            ]
            return list(round.heats[self.index(table)].points)
        scores = [member.score for member in self.members_at(table)]
        if self.veiled and table.match.phase is Phase.SETTLED:
            return [score + points for score, points in zip(scores, table.match.scores[-1].points, strict=True)]
        return scores

    def scored(self, table: Table) -> None:
        data, index = self._data, self.index(table)
        if self.veiled:
            return
        duplicate = data.format == "duplicate"
        together = self if duplicate else [table]
        played = [ScoredTable(self.index(each), each.match, self.members_at(each)) for each in together]
        self.viewers.hand_out(data.night.add(played, duplicate, data.seal_key))
        if data.format == "knockout":
            if self._knockout.catch_up():
                self.viewers.tell_of_the_draw()
            table.parked = self._knockout.awaits_nobody(table.match)
        elif in_step(data.format):
            if self.is_between_deals(index):
                self._planner.plan_round(afresh=True)
        elif self.finished or not table.match.finished:  # Nobody is sent to wait at a table that has stopped.
            self._planner.fill(index)
            if data.format == "loser-out":
                self._planner.send_loser_out(index, table.match.scores[-1])
        if duplicate:
            self.viewers.unveil(index)

    def _advance_together(self) -> None:
        if not all(table.match.phase is Phase.SETTLED for table in self):
            return
        if in_step(self._data.format) or self._data.format == "knockout":
            self._planner.plan_round(afresh=False)
        if any(table.awaited() for table in self) or not self._has_people(range(len(self._roster.seats))):
            return
        if not self.finished:
            self._begin_round([table.match for table in self], self.played)
        elif any(table.asked_for_more for table in self):
            self._begin_match()

    def _advance_apart(self) -> None:
        for index, table in enumerate(self):
            if table.match.phase is Phase.SETTLED and not table.match.finished:
                self._planner.fill(index)
                if not self._has_people([index]):
                    if self._has_people(range(len(self))):  # It would only keep the others' night from ending.
                        table.end_early()
                elif not table.awaited():
                    self._begin({index: table.match})
        if not self.finished and self._planner.open_table():
            self._begin({len(self): Match(self._data.terms, before=self.played)})

    def _advance_knockout(self, bracket: NightBracket) -> None:
        """Tables wait for each other only between rounds. Bots play on alone unless that would cost somebody who is
        away their chance while nobody else is kept waiting."""
        knockout, between = self._knockout, self._is_between_rounds(bracket)
        idle = [index for index, table in enumerate(self) if table.match.phase is Phase.SETTLED]
        for index in idle:
            knockout.seat(index)
        if not self._has_people(range(len(self))) and (knockout.is_missed() or not self._roster.people()):
            return
        if between:
            if not any(table.awaited() for table in self):
                self._begin(knockout.matches())
            return
        for index in idle:
            if not (knockout.has_played_its_round(self[index].match) or self[index].awaited()):
                self._begin({index: self[index].match})

    def _is_between_rounds(self, bracket: NightBracket) -> bool:
        return all(t.match.phase is Phase.SETTLED and t.match.dealt_so_far <= bracket.current.after for t in self)

    def _park(self) -> None:
        for table in self:
            if table.parked != (parked := self._knockout.awaits_nobody(table.match)):
                table.parked = parked
                self.show(table, Event.CHANGED)

    def is_left_to_bots(self, table: Table) -> bool:
        """Whether it plays out its round at once. It keeps its pace for somebody who may come back to it, as long as
        people elsewhere are still playing."""
        if not self._knockout.under_way or not all(player.level for player in table.players):
            return False
        playing = (each for each in self if not self._knockout.has_played_its_round(each.match))
        people = any(not player.level for each in playing for player in each.players)
        return not (people and self._knockout.is_missed(self.index(table)))

    def _has_people(self, tables: Sequence[int]) -> bool:
        return any(member and member.wants_a_seat for table in tables for member in self._roster.seats[table])

    def _begin_match(self) -> None:
        self._knockout.catch_up()
        if bracket := self._knockout.under_way:
            self._data.played_before, self._data.night.rounds_before = 0, bracket.rounds_before
            self._knockout.seat_everyone()
            self._begin(self._knockout.matches())
            return
        data, knockout = self._data, self._data.format == "knockout"
        before, data.bracket = 0 if knockout else data.played_before, None
        if len(data.night.deals) >= data.night_limit and not (before or data.at_risk):
            data.night, data.reported = Night(new_id()), 0
            for member in self._roster.members:
                member.score = member.deals = 0
        data.night.rounds_before = max((logged.line.round for logged in data.night.deals), default=before) - before
        data.played_before = 0
        if in_step(data.format) and data.night.deals:
            self._planner.plan_round(afresh=not self)
        for index in range(len(self._roster.seats)):
            self._planner.fill(index)
        if knockout:
            self._knockout.draw()
        self._begin_round([], before)

    def _begin_round(self, matches: list[Match], played: int) -> None:
        data, tables = self._data, len(self._roster.seats)
        if data.format == "duplicate":
            tables, step = max(2, tables), max((table.step for table in self), default=data.step)
            data.pack = secrets.token_hex(32) if self._seed is None else f"{self._seed} {step}"
        matches += [Match(data.terms, before=played)] * tables
        self._begin(dict(enumerate(matches[:tables])), dropping=self[tables:])

    def _begin(self, matches: dict[int, Match], dropping: Sequence[Table] = ()) -> None:
        """Everyone is seated before any table deals. Steps never repeat, whichever table a person moves to."""
        step, excused = max((table.step for table in self), default=self._data.step), any(t.excused for t in self)
        for table in dropping:
            table.stop()
            for member in self.members_at(table):
                member.table = None
        for index, players in self._take_seats(list(matches)).items():
            if index == len(self):
                self._add(matches[index], players, step)
            self[index].prepare(matches[index], players, step)
        del self[len(self) - len(dropping) :]
        together = in_step(self._data.format) or (self._data.format == "knockout" and len(matches) == len(self))
        for table in (self[index] for index in matches):
            table.excused = excused if together else table.excused
            table.parked = self._knockout.awaits_nobody(table.match)
        for index, match in matches.items():
            if match.stopped:
                self[index].end_early()
            else:
                self[index].deal_from(self._pack())

    def _take_seats(self, tables: Sequence[int]) -> dict[int, list[Player]]:
        before = {player.member: player for table in self for player in table.players if not player.level}
        for member in self._roster.members:
            if member.table is not None and member.table in tables:
                member.watching, member.table = 0 if self._data.bracket and 0 in tables else member.table, None
        return {index: list(self._sit_down(index, before)) for index in tables}

    def _sit_down(self, index: int, before: dict[int, Player]) -> Iterator[Player]:
        roster, seats = self._roster, self._data.terms.rules.players
        for member in filter(None, roster.seats[index] if index < len(roster.seats) else roster.unseen_masters(seats)):
            elsewhere, member.table = self.seat_of(member), index
            if elsewhere:  # That table is still showing its result, and must not wait for them.
                table, seat = elsewhere
                table.players[seat] = member.player(self.index(table))
            member.missed = not member.online
            yield member.player(index, before.get(member.id))

    def _add(self, match: Match, players: list[Player], step: int) -> Table:
        seed = None if self._seed is None else self._seed + step + _SEEDS_APART * len(self)
        self.append(table := Table(match, players, self, self._think, seed, step, self._pack()))
        table.tempo, table.lag = self._tempo(table), pace.LAG if self._data.server else 0
        table.ahead = self._apart and Ahead(self._apart)
        return table

    def _pack(self) -> random.Random | None:
        return random.Random(self._data.pack) if self._data.format == "duplicate" else None

    def _tempo(self, table: Table) -> float:
        if self.hurried or self.members_at(table)[0].unseen or self.is_left_to_bots(table):
            return 0
        return 1 if any(member.screen for member in self._roster.people()) else pace.UNWATCHED
