"""A room: it passes each action to the part that deals with it, and then draws the consequences."""

import random
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import ParamSpec, TypeVar

from game.protocol import actions
from game.protocol.actions import Action, Hello, OwnerAction, PreviewRequest, Say, TableAction, Throw
from game.protocol.night import NightState
from game.protocol.notices import Chat, ChatLog, ChatThrottled, FromRoom, Goodbye, Listing, RoomPreview
from game.protocol.room import DisconnectReason
from game.protocol.values import MASCOTS, MOST_PEOPLE, PROTOCOL, Face
from game.room.admission import Admission, Applicant
from game.room.arrivals import Arrivals
from game.room.attendance import Attendance
from game.room.chat import Moderator
from game.room.coaching import Coach, Examine
from game.room.data import RoomData
from game.room.histories import Histories
from game.room.holds import Holds
from game.room.identity import Acquaintances
from game.room.member import Member
from game.room.night import Night
from game.room.owner import OwnersPowers
from game.room.planner import Planner
from game.room.publisher import Publisher, RoomStatus
from game.room.questions import Questions
from game.room.succession import Succession
from game.room.tables import Tables
from game.room.unaided import UnaidedChoices
from game.room.voting import Voting
from game.room.wording import rulebook_for
from game.rules import RuleSet
from game.rules.errors import N_
from game.table.ahead import Apart
from game.table.mover import Think, think_here
from game.table.table import Table

_P = ParamSpec("_P")
_T = TypeVar("_T")


def _followed_by(work: Callable[_P, Future[_T]], then: Callable[[], None]) -> Callable[_P, Future[_T]]:
    def start(*args: _P.args, **named: _P.kwargs) -> Future[_T]:
        future = work(*args, **named)
        future.add_done_callback(lambda _future: then())
        return future

    return start


class Room:
    """A room without an owner runs itself. `saved_rules` gives the house rules on the host's computer, by name.

    Without `examine`, nobody's deals are reviewed. Without `apart`, hands are laid out and ranked in the room.

    Its holder calls `tick` before each message, when `wakes_in` has passed, and soon after `on_ready`. That is called
    when thinking or a review ends: on any thread, and perhaps from within a call to the room. On a server, a turn's
    clock stands still while `is_silent` says so of that player's token.
    """

    def __init__(
        self,
        data: RoomData,
        think: Think = think_here,
        seed: int | None = None,
        examine: Examine | None = None,
        apart: Apart | None = None,
    ) -> None:
        self.id, self.roster, self._data = data.id, data.roster, data
        self.saved_rules: Callable[[], Mapping[str, RuleSet]] = dict
        self.on_ready: Callable[[], None] = lambda: None
        self.is_silent: Callable[[str], bool] = lambda _token: False
        self.admission, self._planner, self.questions = Admission(data), Planner(data), Questions()
        think, apart = _followed_by(think, self._thought_ended), apart and _followed_by(apart, self._thought_ended)
        self.tables = Tables(data, self._planner, think, apart, seed)
        self._publisher = Publisher(data, self.tables, self._planner, self._status, coached=examine is not None)
        self._attendance = Attendance(data, self.tables, self.admission, self._publisher)
        self._arrivals = Arrivals(data.roster, self.admission, self._attendance, self.questions, self._publisher)
        self._histories = Histories(data, self.tables, self.questions, self._publisher)
        self.unaided, examine = UnaidedChoices(), examine and _followed_by(examine, self._review_ended)
        self.coach = Coach(data, examine, self._publisher.send, self.unaided)
        self._voting, self._moderator = Voting(), Moderator()
        self._holds, self._coach_is_due = Holds(data, self.tables, self._voting), False
        self._succession = Succession(data, self._publisher)
        self._powers = OwnersPowers(
            *(data, self.tables, self._planner, self.admission, self.questions, self._arrivals, self._attendance),
            *(self._histories, self._holds, self._publisher, random.Random(seed), self._welcome),
            lambda: self.saved_rules(),
        )
        self._deals_seen = self._reconciled = 0
        self.tables.resume(data.tables)
        self._reconcile()

    @property
    def data(self) -> RoomData:
        self._data.tables = self.tables.data()
        return self._data

    @property
    def night(self) -> NightState:
        return self._publisher.night()

    # What a server needs.

    @property
    def night_log(self) -> Night:
        return self._data.night

    @property
    def changes(self) -> int:
        return self._publisher.changes

    @property
    def room_changes(self) -> int:
        """The `changes` but for plays in the middle of a deal."""
        return self._publisher.room_changes

    @property
    def told_night(self) -> NightState:
        """It lags behind `night` from a deal's last play until the next tick, and costs nothing to ask for."""
        return self._publisher.told_night

    @property
    def phones(self) -> bool:
        return self._data.phones

    @property
    def closed(self) -> bool:
        return self._data.closed

    @property
    def secret(self) -> str:
        return self._data.secret

    def consult(self, acquaintances: Acquaintances, at_risk: bool) -> None:
        """What the host's ledger knows, and whether it can be saved."""
        self._data.at_risk = at_risk
        if acquaintances is not self.admission.acquaintances:
            self.admission.acquaintances = acquaintances
            self._reconcile()

    def review_first_by(self, examine: Examine) -> None:
        """For the reviews that somebody is waiting for."""
        self.coach.examine_first = _followed_by(examine, self._review_ended)

    def deliver_by(self, deliver: Callable[[str, FromRoom], None]) -> None:
        self._publisher.deliver = deliver

    def listing(self, port: int) -> Listing:
        sign = Face(next((member.mascot for member in self.roster.members if member.owner), MASCOTS[0]))
        has_pin = bool(self._data.pin)
        return Listing(PROTOCOL, self.id, port, sign, "", 0, MOST_PEOPLE, has_pin, False, self._data.night.id)

    def preview(self, request: PreviewRequest) -> RoomPreview | Goodbye:
        return self.admission.preview(request)

    def refusal(self, hello: Hello, local: bool = False) -> DisconnectReason | None:
        return self.admission.refusal(Applicant(hello, local=local))

    def admit(self, hello: Hello, local: bool = False) -> None:
        """A hello that has no `refusal` comes in, or knocks."""
        self._welcome(self._arrivals.greet(Applicant(hello, local)))

    def is_inside(self, token: str) -> bool:
        return (member := self.roster.by_token(token)) is not None and member.present

    def dropped(self, token: str) -> None:
        self._arrivals.hang_up(token)
        if member := self.roster.by_token(token):
            self._attendance.lose(member)
        self._reconcile()

    def woke(self) -> None:
        """The host's machine was asleep, and no guest could have played."""
        self._holds.reopened = bool(self.tables)
        for member in self.roster.people():
            self._attendance.lose(member)
        self._reconcile()

    def receive(self, token: str, action: Action) -> None:
        member = self.roster.by_token(token)
        if member is None or not member.present:
            return
        if isinstance(action, actions.Play | actions.Bid | actions.HintTaken) and (at := self.tables.seat_of(member)):
            self.unaided.hear(member.id, *at, action)
        if isinstance(action, TableAction):
            if not member.display and (found := self.tables.seat_of(member)):
                found[0].receive(found[1], action)
            if isinstance(action, actions.Play):
                return  # Its table has been shown it. What the end of a deal means for the others is left to `tick`.
        elif not isinstance(action, OwnerAction):
            self._hear(member, action)
        elif member.owner:
            self._powers.obey(member, action)
        self._reconcile()

    def wakes_in(self) -> float | None:
        """The seconds until it next needs `tick`. None while it waits only for messages or for thinking."""
        waits = [*self._waits(), *(wait for table in self.tables for wait in table.waits())]
        return max(0.0, min(waits)) if waits else None

    def tick(self, seconds: float) -> None:
        self._attendance.now += seconds
        for table in self.tables:
            if self._data.server and self._waits_for_a_line(table):
                table.excuse_silence(seconds)
            table.tick(seconds)
        if any(wait <= 0 for wait in self._waits()):
            self._attendance.part_with_the_absent()
            self._coach_is_due = False
            self.coach.tick()
            self._holds.go_on_without_owner(self._now)
            self._reconcile()

    # The rest.

    def _waits(self) -> list[float]:
        """The seconds until each thing that is due outside the tables."""
        if self._coach_is_due or self._reconciled != self._publisher.room_changes:
            return [0.0]
        deadlines = [*self._attendance.deadlines().values(), *self._arrivals.deadlines()]
        if self._voting.ballot:
            deadlines.append(self._voting.ends_at)
        if (end := self._holds.patience_ends_at) is not None:
            deadlines.append(end)
        if due := self._succession.due():
            deadlines.append(due[0])
        return [deadline - self._now for deadline in deadlines]

    @property
    def _now(self) -> float:
        return self._attendance.now

    def _waits_for_a_line(self, table: Table) -> bool:
        member = None if (turn := table.match.turn) is None else self.roster.by_id(table.players[turn].member)
        return member is not None and bool(member.token) and self.is_silent(member.token)

    def _thought_ended(self) -> None:
        self.on_ready()

    def _review_ended(self) -> None:
        self._coach_is_due = True
        self.on_ready()

    def _welcome(self, member: Member | None) -> None:
        self._reconcile()
        if member:
            self._histories.start_afresh(member)
            self._publisher.sync(member)
            if self._moderator.log:
                self._publisher.send(member, ChatLog(tuple(self._moderator.log)))

    def _hear(self, member: Member, action: Action) -> None:
        data, publisher, attendance = self._data, self._publisher, self._attendance
        match action:
            case Say() | Throw():
                self._chat(member, action)
            case actions.Prepared(terms, ready):
                member.ready = (ready and terms == data.terms) or member.table is not None
            case actions.AskRules():
                publisher.send(member, rulebook_for(data.terms.rules))
            case actions.AskDeals(first, most):
                for finished in data.night.recall(first, min(most, actions.DEALS_AT_ONCE)):
                    publisher.send(member, finished)
            case actions.AskReview(number):
                self.coach.ask(member, number)
                self._coach_is_due = True
            case actions.Leave() if member is not self.roster.host:
                attendance.part_with(member, quit=True)
            case actions.CloseRoom() if data.server and data.server.opener in member.ids:
                data.closed = True
                publisher.changes += 1
            case actions.Vote(yes) if member in self._voters() and not self.tables.finished:
                self._voting.cast(member.id, yes, self._now)
            case actions.Watch(table) if member.table is None and table in range(len(self.tables.seen)):
                member.watching = table
                publisher.sync(member)
            case actions.ShowHand(to, on) if watcher := self.roster.by_id(to):
                self._show_hand(member, watcher, on)
            case actions.ClaimPlace(claimed):
                self._arrivals.claim_from_inside(member, claimed)
            case actions.BringDeal():
                self._histories.hear(member, action)
            case actions.SitOut(on):
                self._planner.knockout.sit_out(member, on)
            case actions.BigScreen(on):
                attendance.make_display(member, on)
            case actions.Rest() | actions.Rename() | actions.Dress() if not self._moderator.allows_news(
                member.id, self._now
            ):
                publisher.send(member, ChatThrottled())
            case actions.Rest(on):
                attendance.rest(member, on)
            case actions.Dress(look):
                attendance.dress(member, look)
            case actions.Rename(face):
                attendance.rename(member, face)
                self._arrivals.look_at_name(member)

    def _chat(self, member: Member, what: Say | Throw) -> None:
        """Everyone hears it, except that while tables play the same hands each keeps its talk to itself."""
        people, veiled = self.roster.people(), self.tables.veiled
        targets = [each.id for each in self.roster.members if each.present or each.table is not None]
        heard = self._moderator.hear(member, what, targets, self._now, logged=not veiled)
        if heard:
            near = [each for each in people if not veiled or (each.table == member.table and not each.display)]
            for listener in near if isinstance(heard, Chat) else [member]:
                self._publisher.send(listener, heard)
        if isinstance(heard, Chat) and (found := self.tables.seat_of(member)):
            found[0].overhear(heard)

    def _show_hand(self, member: Member, watcher: Member, on: bool) -> None:
        """Nobody sits down during a deal, so whoever has seen a hand cannot play against it."""
        shown, found = self._publisher.shown, self.tables.seat_of(member)
        may_look = watcher.present and watcher.token and watcher.table is None and not watcher.display
        if not (found and may_look and found[0].match.phase.has_hands and not self.tables.veiled):
            return
        if on:
            shown[watcher.id], watcher.watching = member.id, self.tables.index(found[0])
        elif shown.get(watcher.id) == member.id:
            del shown[watcher.id]
        self._publisher.sync(watcher)

    def _voters(self) -> list[Member]:
        """Everyone who plays tonight, online or not, or else the owner."""
        playing = [member for member in self.roster.people() if member.wants_a_seat or member.table is not None]
        return playing or list(filter(None, [self.roster.owner]))

    def _status(self) -> RoomStatus:
        admission, waits = self.admission, (self._holds.reason, self._voting.ballot, self._voting.ends_at - self._now)
        return RoomStatus(*waits, self.questions.shown(), admission.claimable(), admission.free_regulars())

    def _count_votes(self) -> None:
        if self._voting.carried({member.id for member in self._voters()}, self._now):
            self._data.paused = False
            self.tables.end_early()
        elif self._voting.ballot is None:
            self._publisher.announce(N_("Not enough players agreed to end the match, so it goes on."))

    def _reconcile(self) -> None:
        """Draw every consequence of a change, and tell each member whose picture of the room it alters."""
        while True:
            changes = self._publisher.room_changes
            self._advance()
            if changes == self._publisher.room_changes:
                break
        self._holds.note_stalls(self._now)
        if self._deals_seen != len(self._data.night.deals):
            self._deals_seen, self._coach_is_due = len(self._data.night.deals), True
        self._publisher.publish()
        self._reconciled = self._publisher.room_changes

    def _advance(self) -> None:
        self._succession.pass_on(self._now, playing=bool(self.tables))
        if not self.tables:
            self._planner.arrange_lobby()
            if self._planner.starts_itself():
                self.tables.start()
        self._holds.note_who_is_back()
        if self._voting.ballot:
            self._count_votes()
        self.tables.advance(held=self._holds.reason is not None)
        self.roster.forget_strangers(but=self._data.bracket.entrants if self._data.bracket else set())
        self._arrivals.drop_lapsed()
