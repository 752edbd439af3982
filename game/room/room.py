"""A room: admission, the lobby, pauses and votes round its tables."""

import logging
import random
from collections.abc import Callable, Sequence
from hmac import compare_digest

from msgspec.structs import replace

from game.protocol import actions
from game.protocol.actions import Action, Hello, Knock, OwnerAction, Say, TableAction, Throw
from game.protocol.notices import Chat, ClaimHeard, Door, FromRoom, Goodbye, Listing, RoomState, Told
from game.protocol.room import Hold, Seating, Trouble
from game.protocol.table import Phase
from game.protocol.values import MASCOTS, PROTOCOL, Face, Level, Terms
from game.room.chat import Moderator
from game.room.claims import CLAIM_LASTS, Claim, Claims
from game.room.data import RoomData, TableData, new_secret
from game.room.member import Member
from game.room.roster import MOST_MEMBERS, Place
from game.room.tables import Tables
from game.room.voting import Voting
from game.room.wording import about, rulebook_for
from game.rules.errors import N_
from game.table import pace
from game.table.match import Match
from game.table.mover import Think, think_here
from game.text.language import in_both
from game.text.words import player_name

PATIENCE = 60.0
"""Seconds that a lobby keeps an absent guest's seat, and that a room without an owner waits."""
PHONE_PATIENCE, SLEEPER_PATIENCE = 1800.0, 180.0
"""The same for a phone, which may only be asleep."""

_log = logging.getLogger(__name__)


class Room:
    """A room without an owner runs itself. `send` takes a member's token, and `changes` counts what needs saving.

    A room that is `closing` only tells whoever calls that it has closed.
    """

    def __init__(self, data: RoomData, think: Think = think_here, seed: int | None = None) -> None:
        self.id, self.terms, self.roster, self.outbox, self._pin = (
            data.id,
            data.terms,
            data.roster,
            data.outbox,
            data.pin,
        )
        self.send: Callable[[str, FromRoom], None] = lambda _token, _message: None
        self.tables = Tables(self.roster, self.outbox, self._send, self._publish)
        self.changes, self.phones, self._secret, self._about = 0, data.phones, data.secret, about(data.terms)
        self._claims = Claims()
        self.hurried = self.closing = False
        self._think, self._seed, self._chance = think, seed, random.Random(seed)
        self._now = self._waiting_since = 0.0
        self._step, self._paused, self._reopened = data.step, data.paused, bool(data.tables)
        self._voting, self._moderator = Voting(), Moderator()
        self._published: dict[int, RoomState] = {}
        for member in self.roster.people():
            member.offline_since = 0.0
        if data.tables:
            self.start(data.tables)

    @property
    def data(self) -> RoomData:
        tables = self.tables.data()
        return RoomData(
            self.id,
            self.terms,
            self.roster,
            self._pin,
            tables,
            self._step,
            self._paused,
            self.outbox,
            self._secret,
            self.phones,
        )

    def listing(self, port: int) -> Listing:
        owner, people = self.roster.owner, len(self.roster.people())
        host, playing = Face(owner.mascot, owner.name) if owner else Face(MASCOTS[0]), bool(self.tables)
        return Listing(
            PROTOCOL, self.id, port, host, self.terms.preset, people, self.roster.size, bool(self._pin), playing
        )

    def door(self, knock: Knock) -> Door:
        owner = self.roster.owner
        door = Door(self.id, Face(owner.mascot, owner.name) if owner else None, locked=True)
        if not self._unlocked_by(knock):
            return door
        people = [member for member in self.roster.members if member.token]
        claimable = tuple(member.id for member in people if self._is_claimable(member))
        return Door(self.id, door.host, False, self._is_full(), tuple(member.person() for member in people), claimable)

    def refusal(self, hello: Hello) -> Trouble | None:
        member = self.roster.by_token(hello.token)
        if self.closing:
            return Trouble.HOST_LEFT
        if member and member.present:
            return None
        if hello.room and (member is None or member.quit or hello.leaving):
            return Trouble.REMOVED if hello.room == self.id else Trouble.OTHER_ROOM
        if (member is None or member.quit) and not self._unlocked_by(hello):
            return Trouble.WRONG_PIN
        if member is None and hello.claim is not None:
            if (member := self.roster.by_id(hello.claim)) is None or not self._is_claimable(member):
                return Trouble.CLAIM_REFUSED
            if member.present:
                return None
        crowded = member is None and len(self.roster.members) >= MOST_MEMBERS
        return Trouble.FULL if crowded or self._is_full() else None

    def admit(self, hello: Hello, phone: bool = False) -> None:
        """Let in a hello that has no `refusal`."""
        if hello.claim is not None and not self.roster.by_token(hello.token):
            heard = self.roster.owner and self._claims.add(hello.claim, Claim(hello, phone, self._now))
            self.send(hello.token, ClaimHeard() if heard else Goodbye(Trouble.CLAIM_REFUSED))
            self._reconcile()
            return
        member = self.roster.by_token(hello.token) or self.roster.enrol(Face(hello.mascot, hello.name), hello.token)
        if hello.leaving:
            self._dismiss(member)
            self._reconcile()
            return
        _log.info("room %s: member %d is online", self.id, member.id)
        if not member.present:
            self.roster.bring_back(member)
        member.screen, member.phone, member.offline_since = hello.screen, phone, None
        self._published.pop(member.id, None)
        self.tables.refresh(member)
        self._reconcile()
        for finished in self.outbox.waiting_for(member.id):
            self._send(member, finished)
        self.tables.sync(member)

    def dropped(self, token: str) -> None:
        self._claims.withdraw(token)
        if member := self.roster.by_token(token):
            self._lose(member)
        self._reconcile()

    def woke(self) -> None:
        """The host's machine was asleep, and no guest could have played."""
        self._reopened = bool(self.tables)
        for member in self.roster.people():
            self._lose(member)
        self._reconcile()

    def receive(self, token: str, action: Action) -> None:
        member = self.roster.by_token(token)
        if member is None or not member.present:
            return
        place = self.roster.place_of(member) if self.tables else None
        if isinstance(action, TableAction):
            if place:
                self.tables[place.table].receive(place.seat, action)
        elif isinstance(action, Say | Throw):
            self._chat(member, action)
        elif isinstance(action, actions.Prepared):
            member.ready = action.ready and action.terms == self.terms
        elif isinstance(action, actions.Kept):
            self.outbox.kept(member.id, action.number)
        elif isinstance(action, actions.AskRules):
            self._send(member, rulebook_for(self.terms.rules))
        elif isinstance(action, actions.Leave):
            self._part_with(member, quit=True)
        elif isinstance(action, actions.Vote):
            if place and not self.tables.finished:
                self._voting.cast(member.id, action.yes, self._now)
        elif member.owner:
            self._obey(action)
        self._reconcile()

    def tick(self, seconds: float) -> None:
        self._now += seconds
        for member in self.roster.people():
            away = 0 if member.offline_since is None else self._now - member.offline_since
            patient = member.owner or (self.tables and self.roster.place_of(member))
            if away > (PHONE_PATIENCE if member.phone else PATIENCE) and not patient:
                self._part_with(member, quit=False)
        for table in self.tables:
            table.tick(seconds)
        self._run_without_owner()
        self._reconcile()

    def start(self, tables: Sequence[TableData] = ()) -> None:
        """A new match at every table, or these."""
        fresh = [TableData(Match(self.terms), self._step) for _table in self.roster.seats]
        self.tables.open(tables or fresh, self._think, self._seed, self._tempo())
        self._reconcile()

    def _send(self, member: Member, message: FromRoom) -> None:
        self.changes += 1
        if member.online:
            self.send(member.token, message)

    def _unlocked_by(self, key: Hello | Knock) -> bool:
        right_pin = compare_digest(key.pin.encode(), self._pin.encode())
        return not self._pin or right_pin or compare_digest(key.secret, self._secret)

    def _is_full(self) -> bool:
        return len(self.roster.people()) >= self.roster.size

    def _is_claimable(self, member: Member) -> bool:
        return bool(member.token) and not (member.online or member.owner)

    def _decide(self, claimed: int, yes: bool) -> None:
        """On a yes the old token dies."""
        claim, member = self._claims.pop(claimed), self.roster.by_id(claimed)
        if not (yes and member and self._is_claimable(member) and (member.present or not self._is_full())):
            self.send(claim.hello.token, Goodbye(Trouble.CLAIM_REFUSED))
            return
        member.token = claim.hello.token
        self.admit(claim.hello, claim.phone)
        self._tell_everyone(N_("{name} is back, on another device"), member)

    def _tell_everyone(self, template: str, about: Member) -> None:
        told = Told(in_both(lambda _: _(template, name=player_name(_, Face(about.mascot, about.name)))))
        for member in self.roster.people():
            self._send(member, told)

    def _lose(self, member: Member) -> None:
        if member.online:
            _log.info("room %s: member %d is offline", self.id, member.id)
            member.offline_since = self._now
            self.tables.refresh(member)

    def _part_with(self, member: Member, quit: bool) -> None:
        """During a match the seat is theirs until the deal ends, so that leaving is no way out of a loss."""
        _log.info("room %s: member %d has left", self.id, member.id)
        member.present, member.quit = False, quit
        self._published.pop(member.id, None)
        if not self.tables and (place := self.roster.place_of(member)):
            self.roster.sit(place, None)
        self.tables.refresh(member)
        self.roster.forget_strangers()

    def _dismiss(self, member: Member, why: Trouble = Trouble.REMOVED) -> None:
        self._part_with(member, quit=True)
        self.send(member.token, Goodbye(why))

    def _chat(self, member: Member, what: Say | Throw) -> None:
        table = self.tables.watched_by(member)
        targets = [other.id for other in self.roster.seats[table] if other]
        if heard := self._moderator.hear(member.id, what, targets, self._now):
            for listener in self.tables.viewers(table) if isinstance(heard, Chat) else [member]:
                self._send(listener, heard)

    def _obey(self, action: OwnerAction) -> None:
        tables, roster = self.tables, self.roster
        match action:
            case actions.Configure(terms, pin) if not tables:
                self._configure(terms, pin)
            case actions.SeatBot(seat, level, table) if not tables and table in range(len(roster.seats)):
                self._seat_bot(Place(table, seat), level)
            case actions.Remove(member) if (gone := roster.by_id(member)) and gone.present and not gone.owner:
                if gone.token:
                    self._dismiss(gone)
                elif not tables:
                    self._part_with(gone, quit=True)
            case actions.Shuffle() if not tables:
                roster.shuffle(self._chance)
            case actions.Pause(on):
                self._paused = on and bool(tables)
            case actions.GoOn() if self._can_start():
                self.start()
            case actions.GoOn(step, table) if table in range(len(tables)) and step == tables[table].step:
                self._stop_waiting([table])
            case actions.ReturnToLobby() if tables.finished:
                self._return_to_lobby()
            case actions.Decide(member, yes) if member in self._claims:
                self._decide(member, yes)
            case actions.AllowPhones(on):
                self.phones = on
                for phone in [each for each in roster.people() if each.phone and not on]:
                    self._dismiss(phone, Trouble.PHONES_OFF)

    def _configure(self, terms: Terms, pin: str) -> None:
        if len(self.roster.people()) <= terms.rules.players * len(self.roster.seats):
            for member in self.roster.people():
                member.ready &= terms == self.terms
            self._secret = new_secret() if pin not in ("", self._pin) else self._secret
            self.terms, self._pin, self._about = terms, pin, about(terms)
            self.roster.resize(terms.rules.players)

    def _seat_bot(self, place: Place, level: Level) -> None:
        if place.seat in range(self.terms.rules.players):
            if (there := self.roster.seats[place.table][place.seat]) is None:
                self.roster.seat_bot(place, level)
            elif there.level:
                there.level = level

    def _return_to_lobby(self) -> None:
        self._step, self._paused, self._reopened = max(table.step for table in self.tables), False, False
        self.tables.close()
        for member in self.roster.people():
            member.ready = False
            member.offline_since = None if member.online else self._now

    def _can_start(self) -> bool:
        return not self.tables and all(member and member.is_ready for row in self.roster.seats for member in row)

    def _tempo(self) -> float:
        if self.hurried:
            return 0
        return 1 if any(member.screen for member in self.roster.people()) else pace.UNWATCHED

    def _stop_waiting(self, tables: Sequence[int]) -> None:
        if self._reopened:
            self._reopened = False
        elif self._hold() is None:
            for table in tables:
                self.tables[table].stop_waiting()

    def _run_without_owner(self) -> None:
        hold = self._hold()
        idle = [n for n, table in enumerate(self.tables) if table.match.phase is not Phase.PLAYING]
        idle = [n for n in idle if not self.tables[n].match.finished]
        asleep = any(member.phone and not member.online for member in self._sitters())
        if self.roster.owner or self.tables.finished or not (hold is Hold.REOPENED or (hold is None and idle)):
            self._waiting_since = self._now
        elif self._now - self._waiting_since >= (SLEEPER_PATIENCE if asleep else PATIENCE):
            self._waiting_since = self._now
            self._stop_waiting(idle)

    def _sitters(self) -> list[Member]:
        return [member for _place, member in self.roster.seated() if member.token and member.present]

    def _hold(self) -> Hold | None:
        guests = [member for member in self._sitters() if not member.owner]
        reasons = {
            Hold.VOTING: self._voting.ballot is not None,
            Hold.PAUSED: self._paused,
            Hold.NOBODY: bool(guests) and not any(member.online for member in guests),
            Hold.REOPENED: self._reopened,
        }
        return next((hold for hold, applies in reasons.items() if applies and self.tables), None)

    def _reconcile(self) -> None:
        """Draw every consequence of a change, and tell each member whose picture of the room it alters."""
        if not self.tables:
            for member in self.roster.people():
                if not self.roster.place_of(member) and (place := self.roster.open_place()):
                    self.roster.sit(place, member)
            if self.roster.owner is None and self._can_start():
                self.start()
        for claimed, claim in list(self._claims.items()):
            wanted = self.roster.by_id(claimed)
            if wanted is None or wanted.online or self._now - claim.since > CLAIM_LASTS:
                self._decide(claimed, False)
        self._reopened &= not all(member.online for member in self._sitters())
        if self._voting.carried({member.id for member in self._sitters() if member.online}, self._now):
            self._paused = False
            for table in self.tables:
                table.end_early()
        for table in self.tables:
            table.tempo = self._tempo()
            table.hold(self._hold() is not None)
        self._publish()

    def _publish(self) -> None:
        roster, scores = self.roster, [table.match.scores for table in self.tables]
        owner, ballot, known = roster.owner, self._voting.ballot, {member.id for member in roster.members}
        shared = RoomState(
            room=self.id,
            you=0,
            terms=self.terms,
            about=self._about,
            secret=self._secret,
            phones=self.phones,
            people=tuple(member.person() for member in roster.members),
            tables=tuple(
                Seating(tuple(member.id if member else None for member in row), scores[index] if scores else ())
                for index, row in enumerate(roster.seats)
            ),
            owner=owner.id if owner else None,
            playing=bool(self.tables),
            can_start=self._can_start(),
            hold=self._hold(),
            ballot=ballot and replace(ballot, yes=tuple(member for member in ballot.yes if member in known)),
        )
        for member in roster.people():
            state = replace(shared, you=member.id)
            if member.owner:
                state = replace(state, pin=self._pin, claims=tuple(each for each in self._claims if each in known))
            if state != self._published.get(member.id):
                self._published[member.id] = state
                self._send(member, state)
