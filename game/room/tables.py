"""A room's tables while a match is on: who sits at them, who sees them, and where their scores go."""

from collections.abc import Callable, Sequence

from game.protocol.notices import Advice, Chat, Event, Notice, Refused, Update
from game.protocol.table import Phase, Player, Public
from game.protocol.values import AUTO_LEVEL, Face
from game.room.data import TableData
from game.room.member import Member
from game.room.outbox import Outbox
from game.room.roster import Place, Roster
from game.table.mover import Think
from game.table.table import Table

_SEEDS_APART = 1_000_003


class Tables(list[Table]):
    """Empty in the lobby. `publish` tells everyone how the room stands, which an update must never run ahead of."""

    def __init__(
        self, roster: Roster, outbox: Outbox, send: Callable[[Member, Notice], None], publish: Callable[[], None]
    ) -> None:
        super().__init__()
        self._roster, self._outbox, self._send, self._publish = roster, outbox, send, publish

    def open(self, tables: Sequence[TableData], think: Think, seed: int | None, tempo: float) -> None:
        for index, (data, row) in enumerate(zip(tables, self._roster.seats, strict=True)):
            players = [
                member.player(Player(member.mascot, member=member.id, auto=seat in data.auto))
                for seat, member in enumerate(row)
                if member
            ]
            own_seed = None if seed is None else seed + data.step + _SEEDS_APART * index
            self.append(table := Table(data.match, players, self, think, own_seed, data.step))
            table.tempo = tempo
        for table in self:
            table.start()

    def close(self) -> None:
        for table in self:
            table.stop()
            self._relieve_leavers(self.index(table))
        self.clear()

    @property
    def finished(self) -> bool:
        return bool(self) and all(table.match.finished for table in self)

    def data(self) -> list[TableData]:
        return [
            TableData(table.match, table.step, tuple(seat for seat, player in enumerate(table.players) if player.auto))
            for table in self
        ]

    def viewers(self, index: int) -> list[Member]:
        """Those in its seats, and at the first table also whoever has no seat."""
        return [member for member in self._roster.people() if self.watched_by(member) == index]

    def watched_by(self, member: Member) -> int:
        place = self._roster.place_of(member)
        return place.table if place else 0

    def refresh(self, member: Member) -> None:
        """Tell the member's table that they have gone, come back or changed."""
        if not self or (place := self._roster.place_of(member)) is None:
            return
        table = self[place.table]
        if table.match.phase is Phase.BETTING:  # A leaver has no hand to answer for.
            self._relieve_leavers(place.table)
        sitter = self._roster.seats[place.table][place.seat] or member
        table.seat(place.seat, sitter.player(table.players[place.seat]))

    def sync(self, member: Member) -> None:
        if self:
            table = self[self.watched_by(member)]
            self._update(member, table, Event.SYNCED, table.public())
            table.advise_again()

    # What a table asks of its audience.

    def show(self, table: Table, event: Event) -> None:
        self._publish()
        public = table.public()
        for member in self.viewers(self.index(table)):
            self._update(member, table, event, public)

    def tell(self, table: Table, notice: Advice | Refused | Chat, seat: int | None = None) -> None:
        for member in self.viewers(self.index(table)):
            if seat is None or table.players[seat].member == member.id:
                self._send(member, notice)

    def scored(self, table: Table) -> None:
        match, sitters = table.match, [member for member in self._roster.seats[self.index(table)] if member]
        assert match.deal is not None
        for member, points in zip(sitters, match.scores[-1].points, strict=True):
            member.score += points
            member.deals += 1
        people = {member: seat for seat, member in enumerate(sitters) if member.token and member.present}
        faces = tuple(Face(member.mascot, member.name) for member in sitters)
        parcel = self._outbox.add(match.deal, match.terms.stake, faces, {m.id: seat for m, seat in people.items()})
        for member in people:
            self._send(member, parcel.addressed_to(member.id))

    def seat_players(self, table: Table) -> None:
        roster, index = self._roster, self.index(table)
        self._relieve_leavers(index)
        for member in roster.people():
            if member.is_ready and not roster.place_of(member) and (place := roster.open_place(index)):
                roster.sit(place, member)
        sitters = zip(roster.seats[index], table.players, strict=True)
        table.players = [member.player(before) for member, before in sitters if member]

    def _relieve_leavers(self, index: int) -> None:
        """From here on a bot plays for itself, not for them."""
        for seat, member in enumerate(self._roster.seats[index]):
            if member and not member.present:
                self._roster.seat_bot(Place(index, seat), AUTO_LEVEL)

    def _update(self, member: Member, table: Table, event: Event, public: Public) -> None:
        if member.online:
            place = self._roster.place_of(member)
            self._send(member, Update(event, self.index(table), public, table.private(place.seat) if place else None))
