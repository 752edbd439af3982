"""Tells each member what they may know of the room, the night and the tables."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.protocol.night import NightState
from game.protocol.notices import Advice, Chat, Event, FromRoom, Refused, RoomState, Told, Update
from game.protocol.room import Ballot, Hold, Question, Seating
from game.protocol.table import Phase, Private, Public
from game.protocol.values import Face
from game.room.data import RoomData
from game.room.member import Member
from game.room.night import Telling
from game.room.planner import Planner
from game.room.seating import in_step
from game.room.standings import Totals
from game.room.tables import Tables
from game.room.wording import about
from game.table.match import Match
from game.table.public import progress_of
from game.text.heat_words import verdict_text
from game.text.language import in_both
from game.text.words import player_name

_T = TypeVar("_T")
_listed = attrgetter(
    "id", "mascot", "name", "level", "present", "display", "resting", "identity", "device", "same_as", "look"
)


class RoomStatus(NamedTuple):
    """What the room's other parts have under way."""

    hold: Hold | None
    ballot: Ballot | None
    vote_ends_in: float
    questions: tuple[Question, ...]
    claimable: tuple[int, ...]
    regulars: tuple[Face, ...]


def _once_each(since: Callable[[_T | None], _T]) -> Callable[[_T | None], _T]:
    """Most members were last told the very same state."""
    made: dict[int, tuple[_T | None, _T]] = {}
    return lambda told: (made.get(id(told)) or made.setdefault(id(told), (told, since(told))))[1]


def _looks_at(member: Member, tables: int) -> int:
    return member.table if member.table is not None else member.watching if member.watching < tables else 0


def _has_a_next_deal(match: Match) -> bool:
    return not match.stopped and match.dealt_so_far + (match.phase is not Phase.SETTLED) < match.terms.deals


class Publisher:
    """`deliver` takes a member's token. `changes` counts what needs saving. `shown` maps a watcher to a player who
    lets them see their hand. A night that is `coached` has its deals reviewed."""

    def __init__(
        self, data: RoomData, tables: Tables, planner: Planner, status: Callable[[], RoomStatus], coached: bool
    ) -> None:
        self.deliver: Callable[[str, FromRoom], None] = lambda _token, _message: None
        self.changes = self._plain = 0
        self.shown: dict[int, int] = {}
        self._data, self._roster, self._tables = data, data.roster, tables
        self._planner, self._status, self._coached = planner, status, coached
        self._state: RoomState | None = None
        self._totals = Totals(data.night)
        self._night: tuple[object, NightState] | None = None
        self._told: dict[int, tuple[RoomState | None, NightState | None]] = {}
        self._owed: dict[int, list[Telling]] = {}
        self.told_night, tables.viewers = self.night(), self

    @property
    def room_changes(self) -> int:
        """The `changes` but for plays in the middle of a deal, which alter nothing outside their table."""
        return self.changes - self._plain

    def send(self, member: Member, message: FromRoom) -> None:
        self.changes += 1
        if member.online:
            self.deliver(member.token, message)

    def announce(self, template: str, about: Member | None = None, **details: object) -> None:
        """To everyone but the member whom it is `about`, and whose name fills the template's blank."""
        told = Told(in_both(lambda _: _(template, name=about and player_name(_, about.face), **details)))
        for member in self._roster.people():
            if member is not about:
                self.send(member, told)

    def forget(self, member: Member) -> None:
        """They will be told everything afresh."""
        self._told.pop(member.id, None)
        self._owed.pop(member.id, None)

    def publish(self, with_night: bool = True, to: Sequence[Member] | None = None) -> None:
        """The room's state must never lag behind an update. The night's may, and so may a finished deal."""
        status = self._status()
        state = self._room_state(status)
        self._state = state = self._state if self._state and state == self._state else state
        night = self.night() if with_night else None
        self.told_night = night or self.told_night
        state_since, night_since = _once_each(state.since), night and _once_each(night.since)
        for member in self._roster.people() if to is None else to:
            for finished in self._owed.pop(member.id, ()) if to is None else ():
                self.send(member, finished())
            told_state, told_night = self._told.get(member.id, (None, None))
            self._told[member.id] = state, night or told_night
            if told_state is not state:
                self.send(member, self._addressed(state_since(told_state), member, status))
            if night_since and told_night is not night:
                self.send(member, night_since(told_night))

    def night(self) -> NightState:
        data, tables = self._data, self._tables
        if self._totals.night is not data.night:
            self._totals = Totals(data.night)
        deals = (data.night.id, len(data.night.deals), len(data.night.revised))
        members, bracket = list(map(_listed, data.roster.members)), data.bracket and data.bracket.rounds
        key = (deals, data.terms, data.format, tables.played, tables.finished, members, bracket)
        if self._night is None or self._night[0] != key:
            state = self._totals.state(data, self._coached)
            self._night = key, replace(state, played=tables.played, finished=tables.finished)
        return self._night[1]

    def viewers(self, table: int) -> list[Member]:
        seen = len(self._tables.seen)
        people = self._roster.people() if table < seen else []
        return [member for member in people if member.display or _looks_at(member, seen) == table]

    def sync(self, member: Member) -> None:
        self.publish(with_night=False)
        seen = len(self._tables.seen)
        for index in range(seen) if member.display or not seen else [_looks_at(member, seen)]:
            self._update(member, index, Event.SYNCED, self._tables[index].public())
            self._tables[index].advise_again()

    # What the tables ask of their viewers.

    def show(self, table: int, event: Event) -> None:
        phase = self._tables[table].match.phase
        if not phase.has_hands:
            players = {player.member for player in self._tables[table].players}
            self.shown = {watcher: player for watcher, player in self.shown.items() if player not in players}
        before = self.changes
        self.changes += 1
        viewers, is_plain = self.viewers(table), event is Event.PLAYED and phase is Phase.PLAYING
        if not is_plain:
            self.publish(with_night=False, to=viewers)
        if self._tables.is_left_to_bots(self._tables[table]):  # Nobody could follow its plays.
            viewers, event = viewers * (not is_plain), Event.SYNCED
        public = self._tables[table].public()
        for member in viewers:
            self._update(member, table, event, public)
        self._plain += is_plain * (self.changes - before)

    def show_again(self, table: int, member: int) -> None:
        """There is nothing new to save."""
        changes = self.changes
        if player := self._roster.by_id(member):
            self._update(player, table, Event.CHANGED, self._tables[table].public())
        self.changes = changes

    def tell(self, table: int, notice: Advice | Refused | Chat, member: int | None) -> None:
        for viewer in self.viewers(table):
            sits_there = viewer.table == table and not viewer.display
            if (sits_there or not self._tables.veiled) if member is None else (sits_there and viewer.id == member):
                self.send(viewer, notice)

    def unveil(self, last: int) -> None:
        """The `last` table has finished the hands that the others had too."""
        self.publish(with_night=False)
        for index in range(len(self._tables.seen)):
            public = self._tables[index].public()
            for member in self.viewers(index) if index != last else ():
                self._update(member, index, Event.CHANGED if member.table == index else Event.SYNCED, public)

    def tell_of_the_draw(self) -> None:
        """Each person hears what a knockout's round has brought them. At its end, the standings say so."""
        bracket = self._planner.knockout.under_way
        for member in self._roster.people():
            if bracket and bracket.current.heat_of(member.id) and not member.display:
                self.send(member, Told(in_both(verdict_text, bracket, member.id)))

    def hand_out(self, finished: Sequence[Telling]) -> None:
        """A computer keeps every deal: for its history, and in case it has to take the night over."""
        for member in self._roster.people():
            if member.keeps_deals:
                self._owed.setdefault(member.id, []).extend(finished)

    def _update(self, member: Member, index: int, event: Event, public: Public) -> None:
        if not member.online:
            return
        table, private = self._tables[index], None
        seats = {player.member: seat for seat, player in enumerate(table.players)}
        if member.table == index and not member.display:
            private = table.private(seats[member.id])
        elif self._tables.veiled:
            last = all(each is table or each.match.phase is Phase.SETTLED for each in self._tables.seen)
            public = progress_of(public, [each.score for each in self._tables.members_at(table)], last)
            event = Event.SYNCED if event is Event.SYNCED else Event.CHANGED
        elif (seat := seats.get(self.shown.get(member.id, -1))) is not None and not member.display:
            whole = table.private(seat)
            private = Private(seat, whole.hand, whole.groups, whole.unseen, lent=True, covered=whole.covered)
        self.send(member, Update(event, index, public, private))

    def _addressed(self, state: RoomState, member: Member, status: RoomStatus) -> RoomState:
        ballot = state.ballot and replace(state.ballot, seconds=round(status.vote_ends_in))
        regulars = state.regulars * (not (member.display or member.deals or member.same_as))
        questions = state.questions * member.owner
        return replace(state, you=member.id, ballot=ballot, questions=questions, regulars=regulars)

    def _room_state(self, status: RoomStatus) -> RoomState:
        data, roster, tables = self._data, self._roster, self._tables
        known = {member.id for member in roster.members}
        owner = next((member for member in roster.members if member.owner and not member.display), roster.owner)
        bench = sorted(roster.bench(), key=lambda member: member.deals if data.format == "rotate" else 0)
        return RoomState(
            room=data.id,
            you=0,
            terms=data.terms,
            about=self._state.about if self._state and self._state.terms == data.terms else about(data.terms),
            secret=data.secret,
            people=tuple(member.person() for member in roster.members if not member.unseen),
            tables=tuple(self._seating(index) for index in range(max(len(roster.seats), len(tables.seen)))),
            owner=owner.id if owner else None,
            playing=bool(tables),
            can_start=not tables and self._planner.can_start(),
            hold=status.hold,
            ballot=status.ballot and replace(status.ballot, yes=tuple(filter(known.__contains__, status.ballot.yes))),
            pin=data.pin,
            phones=data.phones,
            spent=data.spent,
            removed=data.removed,
            questions=status.questions,
            claimable=status.claimable,
            regulars=status.regulars,
            format=data.format,
            tables_wanted=data.tables_wanted,
            bench=tuple(member.id for member in bench),
            up_next=self._up_next(),
            showing=tuple(pair for pair in self.shown.items() if known.issuperset(pair)),
            waiting=tables.veiled and all(table.match.phase is Phase.SETTLED for table in tables.seen),
            place=data.decor.place_for(data.terms.rules),
            back=data.decor.back,
            code=data.server.code if data.server else "",
            address=data.server.address if data.server else "",
            opener=opener.id if (opener := data.opener) else None,
            bracket=data.bracket,
            sizes=() if tables else self._planner.sizes(),
        )

    def _seating(self, index: int) -> Seating:
        rows, tables = self._roster.seats, self._tables
        row = rows[index] if index < len(rows) else [None] * len(rows[0])
        seats = tuple(member.id if member else None for member in row)
        if index >= len(tables.seen):
            return Seating(seats, movable=True)
        table = tables[index]
        phase, scores = table.match.phase, table.match.scores
        return Seating(
            seats,
            scores[:-1] if tables.veiled and phase is Phase.SETTLED else scores,
            phase=phase,
            finished=table.match.finished,
            awaited=tuple(table.players[seat].member for seat in table.awaited()),
            step=0 if phase.has_hands else table.step,
            movable=tables.is_between_deals(index),
            round_over=self._planner.knockout.has_played_its_round(table.match),
        )

    def _up_next(self) -> tuple[int, ...]:
        """Those who hold no cards now, and will in the next deal."""
        data, tables = self._data, self._tables
        if bracket := self._planner.knockout.under_way if tables else None:
            due = bracket.entrants.difference(bracket.watching)
            return tuple(each.id for each in self._planner.waiting() if each.id in due and each.table is None)
        if not (going_on := [index for index, table in enumerate(tables) if _has_a_next_deal(table.match)]):
            return ()
        seated = (member for place, member in self._roster.places() if place.table in going_on or in_step(data.format))
        planned = [member.id for member in seated if member and member.token]
        playing = [tables[index] for index in going_on if tables[index].match.phase is not Phase.SETTLED]
        if in_step(data.format) and playing:
            unlogged = tables if tables.veiled else playing
            rows = self._planner.round_after([tuple(player.member for player in table.players) for table in unlogged])
            planned = [member for row in rows for member in row if member is not None]
        else:
            bots = sum(bool(player.level) for table in playing for player in table.players)
            places = bots + len(playing) * (data.format == "loser-out")
            planned += [member.id for member in self._planner.waiting()[:places]]
        return tuple(each.id for each in self._roster.members if each.id in planned and each.table is None)
