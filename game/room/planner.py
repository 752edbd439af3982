"""Keeps the roster's seats as the format wants them."""

import random
from collections.abc import Sequence

from game.protocol.values import FILLED_BY_BOTS, Level, Score
from game.room import seating
from game.room.data import RoomData
from game.room.knockout import Knockout
from game.room.member import Member
from game.room.roster import Chair


class Planner:
    def __init__(self, data: RoomData) -> None:
        self._data, self._roster, self.knockout = data, data.roster, Knockout(data)
        self._planned_for: tuple[int, ...] | None = None
        self._round: tuple[object, tuple[seating.Row, ...]] = None, ()

    @property
    def _seats(self) -> int:
        return self._data.terms.rules.players

    def tables_for(self, people: int) -> int:
        return seating.tables_for(self._data.format, people, self._seats, self._data.tables_wanted)

    def sizes(self) -> tuple[int, ...]:
        people = sum(member.wants_a_seat for member in self._roster.members)
        return tuple(seating.knockout_sizes(people, self._seats)) if self._data.format == "knockout" else ()

    def arrange_lobby(self) -> None:
        """Newcomers take the empty seats, and then the bots'. For a knockout they are spread over the tables."""
        roster, spreading = self._roster, self._data.format == "knockout"
        if self.knockout.under_way:
            self.knockout.show_in_lobby()
            return
        people = [member.id for member in roster.members if member.wants_a_seat]
        shape = self.tables_for(len(people)), self._seats
        if spreading and shape != (len(roster.seats), len(roster.seats[0])):
            roster.lay_out(seating.spread(people, *shape))
        roster.resize(*shape)
        for place, member in roster.places():
            if member and member.token and not member.wants_a_seat:
                roster.sit(place, None)
        for newcomer in roster.bench():
            crowds = [spreading * sum(bool(each and each.token) for each in row) for row in roster.seats]
            free = [(crowds[at.table], bool(each), at) for at, each in roster.places() if not (each and each.token)]
            if free:
                roster.sit(min(free)[2], newcomer)

    def can_start(self) -> bool:
        data, sitters = self._data, [member for _place, member in self._roster.places()]
        complete = None not in sitters or data.format in FILLED_BY_BOTS or bool(data.start_with)
        people = [member for member in sitters if member and member.token]
        return complete and bool(people) and all(member.is_ready for member in people)

    def starts_itself(self) -> bool:
        ready = sum(member.wants_a_seat and member.is_ready for member in self._roster.members)
        if self._data.start_with:
            return ready >= self._data.start_with
        return self._roster.owner is None and not self._data.passes_powers and self.can_start()

    def waiting(self) -> list[Member]:
        return [member for member in self._roster.bench() if member.can_be_seated]

    def fill(self, table: int) -> None:
        """The bench takes the seats of bots and of those who have gone. Bots take what is left."""
        if self.knockout.under_way:
            self.knockout.seat(table)
            return
        roster, bench = self._roster, self.waiting()
        row = roster.seats[table]
        staying = tuple(member.id if member and member.can_be_seated else None for member in row)
        for seat, wanted in enumerate(seating.filled(staying, [member.id for member in bench])):
            there = row[seat]
            if wanted is not None:
                roster.sit(Chair(table, seat), roster.by_id(wanted))
            elif not (there and (there.level or there.wants_a_seat)):
                roster.seat_bot(Chair(table, seat))

    def send_loser_out(self, table: int, score: Score) -> None:
        roster = self._roster
        sitters = sorted((each for each in roster.seats[table] if each and each.token), key=lambda m: m.place_in_line)
        loser = seating.biggest_loser(score.members, score.points, [member.id for member in sitters])
        for place, member in roster.places():
            if member and member.id == loser and (bench := self.waiting()):
                roster.sit(place, bench[0])

    def open_table(self) -> bool:
        """For latecomers who fill one. Says whether it did."""
        seated = sum(bool(member and member.token) for _place, member in self._roster.places())
        waiting, tables = len(self.waiting()), len(self._roster.seats)
        opening = waiting >= self._seats and self.tables_for(seated + waiting) > tables
        if opening:
            self._roster.resize(tables + 1, self._seats)
            self.fill(tables)
        return opening

    def round_after(self, in_hand: Sequence[tuple[int, ...]] = ()) -> tuple[seating.Row, ...]:
        """The next round of tables that go in step, counting the deals that are still `in_hand`. After a
        knockout, it is the draw for another."""
        people, night = self._available(), self._data.night
        shape = people, self.tables_for(len(people)), self._seats
        if self._data.format == "knockout":
            lots = random.Random(f"{night.id} {len(night.deals)}").sample(people, len(people))
            return seating.spread(lots, *shape[1:])
        if self._round[0] != (key := (shape, night.id, len(night.deals), in_hand)):
            tables = (*(logged.line.members for logged in night.deals), *in_hand)
            past = tuple(tuple(filter(people.__contains__, table)) for table in tables)
            self._round = key, seating.next_round(*shape, past)
        return self._round[1]

    def plan_round(self, afresh: bool) -> None:
        """Unless it is `afresh`, a plan stands, with the owner's changes, for as long as the same people are here."""
        if afresh or self._planned_for != self._available():
            self._planned_for = self._available()
            if self._planned_for:
                self._roster.lay_out(self.round_after())
        for table in range(len(self._roster.seats)):
            self.fill(table)

    def seat_bot(self, place: Chair, level: Level) -> None:
        if (there := self._roster.seats[place.table][place.seat]) is None:
            self._roster.seat_bot(place, level)
        elif there.level:
            there.level = level

    def shuffle(self, chance: random.Random) -> None:
        sitters = [member for _place, member in self._roster.places()]
        chance.shuffle(sitters)
        self._roster.seats = [sitters[first : first + self._seats] for first in range(0, len(sitters), self._seats)]
        if self._data.format == "knockout":
            people = [member.id for member in sitters if member and member.token]
            self._roster.lay_out(seating.spread(people, len(self._roster.seats), self._seats))

    def move(self, member: Member, to: Chair | None, in_match: bool) -> None:
        """They swap with whoever is there. With nobody on the bench to swap with, going there is a rest."""
        roster, origin = self._roster, self._roster.place_of(member)
        if to and origin:
            seats = roster.seats
            seats[origin.table][origin.seat], seats[to.table][to.seat] = seats[to.table][to.seat], member
        elif to:
            member.resting, member.ready = False, member.ready or in_match
            roster.sit(to, member)
        elif origin:
            bench = self.waiting() if in_match else roster.bench()
            member.resting = not bench
            roster.sit(origin, next(iter(bench), None))
        self._planned_for = self._planned_for and self._available()

    def _available(self) -> tuple[int, ...]:
        return tuple(member.id for member in self._roster.members if member.can_be_seated)
