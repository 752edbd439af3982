"""What the owner of a room may do."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.protocol import actions
from game.protocol.actions import OwnerAction
from game.protocol.room import DisconnectReason
from game.protocol.values import Terms
from game.room.admission import Admission
from game.room.arrivals import Arrivals
from game.room.attendance import Attendance
from game.room.data import RoomData, new_secret
from game.room.histories import Histories
from game.room.holds import Holds
from game.room.member import Member
from game.room.planner import Planner
from game.room.publisher import Publisher
from game.room.questions import History, OpenQuestion, Questions
from game.room.roster import Chair
from game.room.tables import Tables
from game.room.wording import shelf_of
from game.rules import RuleSet
from game.rules.errors import N_


@dataclass
class OwnersPowers:
    """`_welcome` tells somebody who has just been let in all that a member knows."""

    _data: RoomData
    _tables: Tables
    _planner: Planner
    _admission: Admission
    _questions: Questions
    _arrivals: Arrivals
    _attendance: Attendance
    _histories: Histories
    _holds: Holds
    _publisher: Publisher
    _chance: random.Random
    _welcome: Callable[[Member], None]
    _saved_rules: Callable[[], Mapping[str, RuleSet]]

    def __post_init__(self) -> None:
        self._roster = self._data.roster

    def obey(self, owner: Member, action: OwnerAction) -> None:
        data, tables, roster, places = self._data, self._tables, self._roster, dict(self._roster.places())
        match action:
            case actions.AskShelf():
                self._publisher.send(owner, shelf_of(self._saved_rules(), data.terms.rules))
            case actions.Configure(terms) if not tables:
                self._configure(terms)
            case actions.Arrange(format, wanted) if not tables:
                if (format, wanted) != (data.format, data.tables_wanted):
                    self._planner.knockout.drop()
                data.format, data.tables_wanted = format, wanted
            case actions.SeatBot(seat, level, table) if not tables and (table, seat) in places:
                self._planner.seat_bot(Chair(table, seat), level)
            case actions.Remove(member) if (opener := data.opener) and opener.id == member:
                pass
            case actions.Remove(member) if (gone := roster.by_id(member)) and gone.present and not gone.owner:
                if gone.token:
                    self._admission.shut_out(gone)
                    self._attendance.dismiss(gone)
                elif not tables and (place := roster.place_of(gone)):
                    roster.sit(place, None)
            case actions.Move(member, table, seat) if (moved := roster.by_id(member)) and moved in roster.people():
                self._move(moved, None if table is None else Chair(table, seat))
            case actions.Shuffle() if not tables:
                self._planner.shuffle(self._chance)
            case actions.Pause(on):
                data.paused = on and bool(tables)
            case actions.GoOn() if not tables and self._planner.can_start():
                tables.start()
            case actions.GoOn(step, table) if table in range(len(tables)) and step == tables[table].step:
                self._holds.stop_waiting(table)
            case actions.GoOn() if self._holds.reopened:
                self._holds.reopened = False
            case actions.ReturnToLobby() if tables.finished:
                self._return_to_lobby()
            case actions.Decide(question, yes) if question in self._questions:
                self._decide(self._questions.pop(question), yes)
            case actions.SetPin(pin):
                self._admission.set_pin(pin)
            case actions.NewLink():
                data.secret = new_secret()
            case actions.Readmit(device):
                self._admission.readmit(device)
            case actions.AllowPhones(on) if on or not data.server or (owner is data.opener and not owner.phone):
                data.phones = on
                for phone in [each for each in roster.people() if each.phone and not on]:
                    self._attendance.dismiss(phone, DisconnectReason.PHONES_OFF)

    def _decide(self, question: OpenQuestion, yes: bool) -> None:
        if isinstance(question, History):
            self._histories.decide(question.member, yes)
        elif member := self._arrivals.decide(question, yes):
            self._welcome(member)
            for screen in (each for each in self._roster.people() if each.display and member.owner):
                self._publisher.sync(screen)

    def _configure(self, terms: Terms) -> None:
        data = self._data
        if terms != data.terms:
            self._unready(N_("The host has changed the rules. Please look at them, and get ready again."))
        if (terms.deals, terms.rules.players) != (data.terms.deals, data.terms.rules.players):
            self._planner.knockout.drop()
        data.terms, data.played_before = terms, min(data.played_before, terms.deals - 1)

    def _unready(self, why: str) -> None:
        self._publisher.announce(why, self._roster.owner)
        for member in self._roster.people():
            member.ready = False

    def _move(self, member: Member, to: Chair | None) -> None:
        touched = [place.table for place in (self._roster.place_of(member), to) if place]
        exists = to is None or to in dict(self._roster.places())
        if exists and not member.display and all(map(self._tables.is_between_deals, touched)):
            self._planner.move(member, to, in_match=bool(self._tables))

    def _return_to_lobby(self) -> None:
        self._data.paused = self._holds.reopened = False
        self._tables.close()
        self._unready(N_("The host has gone back to the room. Get ready for the next match."))
        for member in self._roster.people():
            member.offline_since = None if member.online else self._attendance.now
