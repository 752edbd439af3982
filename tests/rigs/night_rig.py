"""A card night without sockets, in which anything may happen: `python -m tests.rigs.night_rig [NIGHTS]` in each format.

Every message still goes through the codec, and every crash through the room's file format.
"""

import random
import sys
from collections import Counter, defaultdict
from concurrent.futures import Future
from statistics import fmean

import msgspec
from msgspec.structs import replace

from game.client.lan.handover import successor
from game.client.lan.new_room import RoomPlan
from game.client.session.session import Session
from game.protocol import actions, codec
from game.protocol.actions import Action, Hello
from game.protocol.coherence import is_coherent
from game.protocol.heats import NightBracket
from game.protocol.notices import FromRoom, Goodbye, Notice, RoomState
from game.protocol.table import Phase
from game.protocol.values import FILLED_BY_BOTS, FORMATS, MOST_PEOPLE, PROTOCOL, Face, Format, Terms
from game.room.coaching import Examine
from game.room.data import RoomData, new_token
from game.room.room import Room
from game.room.standings import night_state
from game.rules import PRESETS, View, write_record
from game.rules.cards import RANKS, Cards
from game.rules.tally import ONE, take
from game.store import room_format
from game.table.mover import decided
from game.text.language import translator

_LONGEST_NIGHT = 20_000


def _longest_play(_level: str, view: View, _seed: int) -> Future[Cards]:
    return decided(max(view.legal_plays(), key=len))


class Person(Session):
    def __init__(self, night: "Party", name: str, token: str = "", phone: bool = False, device: str = "") -> None:
        self.party, self.name, self.token, self.phone = night, name, token or new_token(), phone
        self.device = device
        self.online = False
        self.inbox: list[Notice] = []
        self.last_room: RoomState | None = None
        super().__init__(_Link(self), translator("en"))

    def call(self, claim: int | None = None) -> None:
        hello = Hello(PROTOCOL, self.token, self.name, secret=self.party.room.secret, claim=claim, device=self.device)
        hello = replace(hello, sleeps=self.phone, keeps_deals=not self.phone)
        self.online = self.party.room.refusal(hello) is None
        if self.online:
            self.party.room.admit(hello)

    def act(self) -> None:
        self.poll(0)
        if not (self.online and self.room):
            return
        state, chance = self.latest, self.party.chance
        if not self.room.me.ready:
            self.prepare()
        if state and state.private and (choices := self.seat.choices(state)):
            offer = max(choices.offers, key=lambda each: len(each.body), default=None)
            ranks = offer.body + "".join(offer.kickers[:1]) if offer else ""
            self.seat.answer(
                actions.Play(state.step, take(state.private.hand, sum(ONE[RANKS.index(r)] for r in ranks)))
            )
        elif state and (bets := self.seat.bets(state)):
            self.seat.answer(actions.Bet(state.step, chance.choice(bets)))
        elif self.awaited and state and not state.finished and chance.random() < 0.5:
            self.go_on()


class _Link:
    def __init__(self, person: Person) -> None:
        self._person = person

    def send(self, action: Action) -> None:
        if self._person.online:
            self._person.party.room.receive(self._person.token, action)

    def poll(self, _seconds: float) -> list[Notice]:
        notices, self._person.inbox = self._person.inbox, []
        return notices

    def close(self) -> None:
        self._person.online = False
        self._person.party.room.dropped(self._person.token)


class Party:
    """`people[0]` is the host. `mishaps` counts what has befallen it."""

    def __init__(self, plan: RoomPlan, people: int, seed: int = 0, examine: Examine | None = None) -> None:
        self.chance, self.mishaps, self.examine = random.Random(seed), Counter[str](), examine
        data = plan.room(Face("tiger", "P0"))
        self.people = [Person(self, "P0", data.roster.members[0].token)]
        self._open(data)
        while len(self.people) < people:
            self.arrive()

    @property
    def host(self) -> Person:
        return self.people[0]

    def arrive(self, phone: bool = False) -> Person:
        self.people.append(person := Person(self, f"P{len(self.room.roster.members)}", phone=phone))
        person.call()
        return person

    def start(self) -> None:
        for _round in range(2):
            for person in self.people:
                person.act()
            for place, member in list(self.room.roster.places()):
                if member is None and self.room.data.format not in FILLED_BY_BOTS:
                    self.host.send(actions.SeatBot(place.seat, "easy", place.table))
        self.host.send(actions.GoOn())

    def step(self) -> None:
        for person in list(self.people):
            person.act()
        self.room.tick(2)

    def play_to_the_end(self) -> None:
        for _step in range(_LONGEST_NIGHT):
            if self.room.night.finished:
                self.step()
                return
            self.step()
        raise TimeoutError("the night does not end")

    def answer(self, yes: bool) -> None:
        """The host does, to the oldest question."""
        self.host.send(actions.Decide(next(iter(self.room.questions)), yes))

    def crash(self, saved: bytes = b"") -> None:
        """It reopens from that file, or from one that is up to date."""
        self._open(room_format.decode(msgspec.json.decode(saved or self.saved())).data)

    def saved(self) -> bytes:
        return msgspec.json.encode(room_format.Writer().stored(room_format.SavedRoom(self.room.data, 1)))

    def hand_over(self, heir: Person) -> None:
        """The host is gone for good. The others join the heir's room, and it confirms who they are."""
        assert heir.room and heir.night
        records = {deal.key: write_record(deal.record) for deal in heir.deals.values()}
        data, heir.token = successor(heir.room, heir.night, records), ""
        others = [each for each in self.people[1:] if each is not heir and each.room]
        known = {each.name: each.room.you for each in others if each.room}
        assert data.roster.owner is not None
        self.people = [Person(self, heir.name, data.roster.owner.token)]
        self._open(data)
        for old in others:
            self.people.append(person := Person(self, old.name, phone=old.phone))
            member = known[old.name] if known[old.name] in self.room.admission.claimable() else None
            person.call(member)
            if member is not None:
                self.answer(True)
        self.start()

    def _open(self, data: RoomData) -> None:
        self.room = Room(data, _longest_play, self.chance.getrandbits(32), examine=self.examine)
        self.room.deliver_by(self._deliver)
        for person in self.people:
            person.online = False
        for person in self.people:
            person.call()

    def _deliver(self, token: str, message: FromRoom) -> None:
        person = next((each for each in self.people if each.token == token and each.online), None)
        heard = codec.read_from_room(codec.encode(message))
        if person and isinstance(heard, Goodbye):
            person.online = False
        elif person and isinstance(heard, Notice):
            assert is_coherent(heard, person.last_room), heard
            person.last_room = heard if isinstance(heard, RoomState) else person.last_room
            person.inbox.append(heard)

    def befall(self) -> None:
        """Perhaps one thing that real evenings bring."""
        chance, guests = self.chance, self.people[1:]
        guest, luck = chance.choice(guests) if guests else None, chance.random()
        if luck < 0.02 and len(self.people) < MOST_PEOPLE:
            self._note("arrivals").arrive(phone=chance.random() < 0.5)
        elif 0.02 < luck < 0.03 and guest and guest.online:
            self._note("leavers").people.remove(guest)
            guest.send(actions.Leave())
        elif 0.03 < luck < 0.06 and guest:
            self._note("drops")
            guest.close()
        elif 0.06 < luck < 0.07 and guest and guest.room:
            self._note("rests")
            guest.send(actions.Rest(not guest.room.me.resting))
        elif 0.07 < luck < 0.076:
            self._note("crashes").crash()
        elif 0.076 < luck < 0.08 and guest and guest.online and not guest.phone:
            guest.poll(0)
            if guest.night and guest.night.deals and not guest.night.finished and guest.known_night.has_every_deal:
                self._note("hand-overs").hand_over(guest)
        elif 0.08 < luck < 0.4:
            for person in [each for each in self.people if not each.online][:1]:
                person.call()
        elif 0.4 < luck < 0.42 and guest and self.room.data.format == "knockout":
            guest.send(actions.SitOut(chance.random() < 0.5))
        elif luck > 0.97 and self.host.room:
            for index, table in enumerate(self.host.room.tables):
                self.host.send(actions.GoOn(table.step, index))

    def _note(self, mishap: str) -> "Party":
        self.mishaps[mishap] += 1
        return self


def check(party: Party) -> None:
    """All screens agree, and the standings follow from the deals' records."""
    for _round in range(12):
        for person in party.people:
            if not person.online:
                person.call()
            person.poll(0)
    night = party.room.night
    assert all(person.night == night and person.known_night.has_every_deal for person in party.people if person.online)
    assert night.standings == night_state(party.room.data, party.examine is not None).standings
    scores = [table.match.scores for table in party.room.tables.seen]
    for room in (person.room for person in party.people if person.online and person.room):
        assert [table.scores for table in room.tables][: len(scores)] == scores
    points, edges, hands = Counter[int](), defaultdict[int, float](float), dict[int, list[tuple[int, ...]]]()
    records = {line.number: party.host.deals[line.number].record for line in night.deals}
    for line in night.deals:
        hands.setdefault(line.round, []).append(records[line.number].settlement.points)
    for line in night.deals:
        means = map(fmean, zip(*hands[line.round], strict=True))
        for member, won, mean in zip(line.members, records[line.number].settlement.points, means, strict=True):
            points[member] += won
            edges[member] += won - mean
    for each in night.standings:
        assert (each.points, each.deals) == (points[each.member], sum(each.member in d.members for d in night.deals))
        assert each.score is None or abs(each.score - edges[each.member]) < 0.02
    if night.format == "duplicate":
        dealt = {
            (line.round, records[line.number].deal.dealt, records[line.number].deal.board.first) for line in night.deals
        }
        assert len(dealt) == len(hands) and min(map(len, hands.values()), default=2) >= 2
    if bracket := party.room.data.bracket:
        _check_the_bracket(party, bracket)


def _check_the_bracket(party: Party, bracket: NightBracket) -> None:
    """Each table has played each deal once, only a seat's own person has held it, and nobody who was out came back."""
    night, people = party.room.night, {each.id for each in party.room.roster.members if not each.level}
    assert all(person.room.bracket == bracket for person in party.people if person.online and person.room)
    lines = [line for line in night.deals if line.round - line.deal == bracket.rounds_before]
    for round, after in zip(bracket.rounds, [*bracket.rounds[1:], None], strict=True):
        for table, heat in enumerate(round.heats):
            own = [line for line in lines if line.table == table and heat.since < line.deal <= round.until]
            assert [line.deal for line in own] == list(range(heat.since + 1, heat.played + 1))
            assert heat.points == tuple(sum(line.points[seat] for line in own) for seat in range(len(heat.members)))
            sat = ((member, heat.members[seat]) for line in own for seat, member in enumerate(line.members))
            assert all(member == entrant or member not in people for member, entrant in sat)
        for heat in after.heats if after else ():
            places = {round.order.index(member) + 1 for member in heat.members if member in round.order}
            assert places <= set(range(heat.best, heat.worst + 1))
            assert heat.best > 1 or set(heat.members) <= set(round.order)
    if night.finished:
        assert tuple(each.member for each in night.standings if each.rank) == bracket.places


def rough_night(format: Format, seed: int) -> Party:
    chance = random.Random(f"{format} {seed}")
    rules = chance.choice(list(PRESETS.values())).but(side_bets=chance.choice([[], [], [1, 2]]))
    terms = Terms.of(rules, deals=chance.randint(3, 6), clock=chance.choice([0, 30]), hints=False)
    party = Party(
        RoomPlan(terms, format=format, tables=chance.choice([0, 0, 0, 1, 2])), chance.randint(2, MOST_PEOPLE), seed
    )
    party.start()
    passed_over = Counter[int]()
    for _step in range(_LONGEST_NIGHT):
        if party.room.night.finished:
            check(party)
            return party
        if party.room.tables:
            party.befall()
        else:
            party.start()
        before = party.room.night.deals
        party.step()
        if format not in ("fixed", "knockout") and len(party.room.night.deals) > len(before):
            _check_the_bench(party, passed_over)
    raise TimeoutError(f"{format} night {seed} does not end")


def _check_the_bench(party: Party, passed_over: Counter[int]) -> None:
    """Whoever stays ready on the bench moves up: a table's every deal, or every round, brings them nearer."""
    room = party.room
    waiting = {each.id for each in room.roster.bench() if each.can_be_seated and each.table is None}
    for member in set(passed_over) - waiting:
        del passed_over[member]
    if all(table.match.phase is Phase.SETTLED for table in room.tables) or room.data.format == "loser-out":
        passed_over.update(waiting if not any(table.match.finished for table in room.tables) else ())
    longest = {"duplicate": 0}.get(room.data.format, MOST_PEOPLE)
    assert max(passed_over.values(), default=0) <= longest


def main() -> None:
    for format in FORMATS:
        mishaps, deals, nights = Counter[str](), 0, int(sys.argv[1]) if sys.argv[1:] else 200
        for seed in range(nights):
            party = rough_night(format, seed)
            mishaps, deals = mishaps + party.mishaps, deals + len(party.room.night.deals)
        print(f"{format}: {nights} nights and {deals} deals agree, through {dict(mishaps)}", flush=True)


if __name__ == "__main__":
    main()
