"""A LAN room: admission, the lobby, pauses and votes around one table host. It has no socket and no clock."""

import random
from collections.abc import Callable
from hmac import compare_digest

import msgspec
from msgspec.structs import replace

from game.bots import LEVELS
from game.rules import PRESETS
from game.table import pace
from game.table.host import AUTO_LEVEL, TableHost, Think, think_here
from game.table.limits import Allowance
from game.table.match import MASCOTS, Match, Phase, Player, Terms
from game.table.messages import Action, Notice
from game.table.room_messages import (
    PROTOCOL,
    Ballot,
    Configure,
    FromHost,
    Goodbye,
    GoOn,
    Hello,
    Hold,
    Leave,
    Listing,
    OwnerAction,
    Pause,
    Prepared,
    Remove,
    ReturnToLobby,
    RoomAction,
    RoomState,
    SeatBot,
    Shuffle,
    Trouble,
    Vote,
)
from game.table.roster import Member, Roster

PATIENCE = 60.0
"""Seconds that a lobby keeps an absent guest's seat, that a vote stays open, and that an ownerless room waits."""


class RoomData(msgspec.Struct):
    """All that is needed to open a room again."""

    room: str
    terms: Terms
    roster: Roster
    pin: str = ""
    match: Match | None = None
    step: int = 0
    paused: bool = False


class Room:
    """A room without an owner runs itself. `send` takes a member's token, and `changes` counts what needs saving."""

    def __init__(self, data: RoomData, think: Think = think_here, seed: int | None = None) -> None:
        self.id, self.terms, self.roster, self._pin = data.room, data.terms, data.roster, data.pin
        self.send: Callable[[str, FromHost], None] = lambda _token, _message: None
        self.changes = 0
        self.table: TableHost | None = None
        self._think, self._seed, self._chance = think, seed, random.Random(seed)
        self._now = self._waiting_since = self._vote_began = 0.0
        self._paused, self._reopened = data.paused, data.match is not None
        self._ballot: Ballot | None = None
        self._vote_allowances: dict[str, Allowance] = {}
        self._left_at: dict[str, float] = {}
        self._published: dict[str, RoomState] = {}
        self._step = data.step
        for member in self.roster.people():
            self._set_online(member, False)
        if data.match is not None:
            self._open_table(data.match)

    @property
    def data(self) -> RoomData:
        self._read_table()
        match, step = (self.table.match, self.table.step) if self.table else (None, self._step)
        return RoomData(self.id, self.terms, self.roster, self._pin, match, step, self._paused)

    def listing(self, port: int) -> Listing:
        people = self.roster.people()
        host = next((member.player for member in people if member.owner), Player(MASCOTS[0]))
        seats, rules = len(self.roster.seats), self.terms.rules.preset
        return Listing(PROTOCOL, self.id, port, host, rules, len(people), seats, bool(self._pin), bool(self.table))

    def refusal(self, hello: Hello) -> Trouble | None:
        if self._member(hello.token):
            return None
        if hello.room:
            return Trouble.REMOVED if hello.room == self.id else Trouble.OTHER_ROOM
        if self._pin and not compare_digest(hello.pin.encode(), self._pin.encode()):
            return Trouble.WRONG_PIN
        return Trouble.FULL if len(self.roster.people()) >= len(self.roster.seats) else None

    def admit(self, hello: Hello) -> None:
        """Let in a hello that has no `refusal`."""
        member = self._member(hello.token)
        if member is None:
            self._read_table()
            member = Member(self.roster.newcomer(hello.mascot, hello.name), hello.token)
            self.roster.waiting.append(member)
            if self.table is None:
                self._seat_waiting()
        member.watching = hello.watching
        self._published.pop(member.token, None)
        self._set_online(member, True)
        self._reconcile()
        if self.table and (seat := self.roster.seat_of(member)) is not None:
            self.table.sync(seat)

    def dropped(self, token: str) -> None:
        if member := self._member(token):
            self._set_online(member, False)
            self._reconcile()

    def woke(self) -> None:
        """The host's machine was asleep, and no guest could have played."""
        self._reopened = self.table is not None
        for member in self.roster.people():
            self._set_online(member, False)
        self._reconcile()

    def receive(self, token: str, action: RoomAction) -> None:
        if (member := self._member(token)) is None:
            return
        seat = self.roster.seat_of(member)
        if isinstance(action, Action):
            if self.table and seat is not None:
                self.table.receive(seat, action)
        elif isinstance(action, Prepared):
            member.ready = action.ready and action.terms == self.terms
        elif isinstance(action, Leave):
            self._vacate(member)
        elif isinstance(action, Vote):
            self._vote(member, seat, action.yes)
        elif member.owner:
            self._obey(action)
        self._reconcile()

    def tick(self, seconds: float) -> None:
        self._now += seconds
        for member in self.roster.people():
            unseated = self.table is None or self.roster.seat_of(member) is None
            if unseated and not member.owner and self._now - self._left_at.get(member.token, self._now) > PATIENCE:
                self._vacate(member)
        if self._ballot and self._now - self._vote_began > PATIENCE:
            self._ballot = None
        if self.table:
            self.table.tick(seconds)
            self._run_without_owner(self.table)
        self._reconcile()

    def _member(self, token: str) -> Member | None:
        return next((member for member in self.roster.people() if compare_digest(member.token, token)), None)

    def _online(self, member: Member) -> bool:
        return member.token not in self._left_at

    def _read_table(self) -> None:
        if self.table:
            for seat, member in self.roster.seated():
                member.player = self.table.players[seat]

    def _set_online(self, member: Member, online: bool) -> None:
        if online:
            self._left_at.pop(member.token, None)
        else:
            self._left_at.setdefault(member.token, self._now)
        self._read_table()
        member.player = replace(member.player, online=online, stand_in=member.player.stand_in and not online)
        if self.table and (seat := self.roster.seat_of(member)) is not None:
            self.table.seat(seat, member.player)

    def _vacate(self, member: Member) -> None:
        """During a match, a bot takes over the seat."""
        self._read_table()
        seat = self.roster.seat_of(member)
        for book in (self._left_at, self._published, self._vote_allowances):
            book.pop(member.token, None)
        if seat is None:
            self.roster.waiting.remove(member)
        elif self.table is None:
            self.roster.seats[seat] = None
        else:
            bot = Player(member.player.mascot, member.player.name, AUTO_LEVEL, carried=member.player.carried)
            self.roster.seats[seat] = Member(bot)
            self.table.seat(seat, bot)

    def _seat_waiting(self) -> None:
        self._read_table()
        for member in list(self.roster.waiting):
            seat = self.roster.open_seat()
            if seat is not None and (self.table is None or (member.ready and self._online(member))):
                self.roster.waiting.remove(member)
                self.roster.sit(seat, member)
                if self.table:
                    self.table.players[seat] = member.player

    def _open_table(self, match: Match) -> None:
        players = [member.player for _seat, member in self.roster.seated()]
        seed = None if self._seed is None else self._seed + self._step
        self.table = TableHost(match, players, self._tell_seat, self._think, seed)
        self.table.step, self.table.before_deal = self._step, self._seat_waiting
        self.table.tempo = self._tempo()
        self.table.start()
        self._reconcile()

    def _tempo(self) -> float:
        return 1 if any(member.watching for member in self.roster.people()) else pace.UNWATCHED

    def _tell_seat(self, seat: int, notice: Notice) -> None:
        self.changes += 1
        if (member := self.roster.seats[seat]) and self._online(member):
            self.send(member.token, notice)

    def _ready_seats(self) -> tuple[int, ...]:
        return tuple(
            seat
            for seat, member in self.roster.seated()
            if not member.token or (self._online(member) and (member.ready or member.owner))
        )

    def _obey(self, action: OwnerAction) -> None:
        table, seats = self.table, self.roster.seats
        match action:
            case Configure(terms, pin) if table is None and terms.rules.preset in PRESETS:
                if len(self.roster.people()) <= terms.rules.players:
                    for member in self.roster.people():
                        member.ready &= terms == self.terms
                    self.terms, self._pin = terms, pin
                    self.roster.resize(terms.rules.players)
            case SeatBot(seat, level) if table is None and level in LEVELS and seat in range(len(seats)):
                if (there := seats[seat]) is None:
                    seats[seat] = Member(self.roster.newcomer(MASCOTS[seat], level=level))
                elif not there.token:
                    there.player = replace(there.player, level=level)
            case Remove(seat) if seat in range(len(seats)) and (gone := seats[seat]) and not gone.owner:
                self._vacate(gone)
                self.send(gone.token, Goodbye(Trouble.REMOVED))
            case Shuffle() if table is None:
                self.roster.shuffle(self._chance)
            case Pause(on):
                self._paused = on and table is not None
            case GoOn() if table is None and len(self._ready_seats()) == len(seats):
                self._open_table(Match(self.terms))
            case GoOn(step) if table and step == table.step:
                self._stop_waiting(table)
            case ReturnToLobby() if table and table.match.finished:
                self._close_table(table)

    def _close_table(self, table: TableHost) -> None:
        for (_seat, member), player in zip(self.roster.seated(), table.players_after_match(), strict=True):
            member.player, member.ready = replace(player, auto=False, stand_in=False), False
        self._left_at = dict.fromkeys(self._left_at, self._now)
        self.table, self._step, self._paused, self._reopened = None, table.step, False, False
        self._seat_waiting()

    def _stop_waiting(self, table: TableHost) -> None:
        if self._reopened:
            self._reopened = False
        elif self._hold() is None:
            table.stop_waiting()

    def _run_without_owner(self, table: TableHost) -> None:
        waiting = self._hold() is Hold.REOPENED or (self._hold() is None and table.match.phase is not Phase.PLAYING)
        if not waiting or table.match.finished or any(member.owner for member in self.roster.people()):
            self._waiting_since = self._now
        elif self._now - self._waiting_since >= PATIENCE:
            self._waiting_since = self._now
            self._stop_waiting(table)

    def _vote(self, member: Member, seat: int | None, yes: bool) -> None:
        if seat is None or self.table is None or self.table.match.finished:
            return
        if ballot := self._ballot:
            if seat not in ballot.yes + ballot.no:
                self._ballot = Ballot((*ballot.yes, seat), ballot.no) if yes else Ballot(ballot.yes, (*ballot.no, seat))
        elif yes and self._vote_allowances.setdefault(member.token, Allowance(2, PATIENCE)).take(self._now):
            self._ballot, self._vote_began = Ballot((seat,)), self._now

    def _count_votes(self, ballot: Ballot, table: TableHost) -> None:
        """More than half of the people present must agree."""
        voters = {seat for seat, member in self.roster.seated() if member.token and self._online(member)}
        if 2 * len(voters.intersection(ballot.yes)) > len(voters):
            self._ballot, self._paused = None, False
            table.end_early()
        elif 2 * len(voters.intersection(ballot.no)) >= len(voters):
            self._ballot = None

    def _hold(self) -> Hold | None:
        if self.table is None:
            return None
        guests = [member for _seat, member in self.roster.seated() if member.token and not member.owner]
        reasons = {
            Hold.VOTING: self._ballot is not None,
            Hold.PAUSED: self._paused,
            Hold.NOBODY: bool(guests) and not any(map(self._online, guests)),
            Hold.REOPENED: self._reopened,
        }
        return next((hold for hold, applies in reasons.items() if applies), None)

    def _reconcile(self) -> None:
        """Draw every consequence of a change, and tell each member whose picture of the room it alters."""
        people = self.roster.people()
        full = len(self._ready_seats()) == len(self.roster.seats)
        if self.table is None and full and not any(member.owner for member in people):
            self._open_table(Match(self.terms))
        if table := self.table:
            self._reopened &= not all(self._online(member) for _seat, member in self.roster.seated())
            if self._ballot:
                self._count_votes(self._ballot, table)
            table.tempo = self._tempo()
            table.hold(self._hold() is not None)
        self._read_table()
        for member in filter(self._online, people):
            if (state := self._state(member)) != self._published.get(member.token):
                self._published[member.token] = state
                self.changes += 1
                self.send(member.token, state)

    def _state(self, member: Member) -> RoomState:
        return RoomState(
            room=self.id,
            terms=self.terms,
            seats=tuple(other.player if other else None for other in self.roster.seats),
            ready=self._ready_seats(),
            seat=self.roster.seat_of(member),
            prepared=member.ready,
            owner=next((seat for seat, other in self.roster.seated() if other.owner), None),
            playing=self.table is not None,
            hold=self._hold(),
            ballot=self._ballot,
            pin=self._pin if member.owner else "",
        )
