import random
from concurrent.futures import Future

import pytest
from msgspec.structs import replace

from game.client.lan.new_room import RoomPlan
from game.protocol import actions
from game.protocol.actions import Hello
from game.protocol.notices import Update
from game.protocol.values import FORMATS, PROTOCOL, Face, Terms
from game.room import data as room_data
from game.room import tables
from game.room.room import Room
from game.rules import rule_set
from tests.rigs.night_rig import Party
from tests.rigs.quick_coach import sample_review


class Evening:
    """People do things at seeded times, on a grid. Thinking and reviews take a while."""

    def __init__(self, seed, poll=None):
        self.chance = chance = random.Random(seed)
        self.now, self.heard, self.work, self.ticks, self.poll = 0.0, [], [], 0, poll
        rules = rule_set(side_bets=chance.choice([[], [1, 2]]), shutout_bid=chance.random() < 0.3)
        terms = Terms.of(rules, deals=3, clock=chance.choice([0, 30]), master_hints=True)
        data = room_data.new_room(terms)
        data.id = data.night.id = data.secret = data.seal_key = "0" * 16
        data.format, data.start_with = FORMATS[seed % len(FORMATS)], 2
        self.tokens = [f"{number:032x}" for number in range(6)]
        if seed % 3:
            data.roster.enrol(Face("tiger"), self.tokens[0]).owner = True
        self.room = Room(data, self._think, seed, lambda *deal: self._later(sample_review(*deal).result()))
        self.room.deliver_by(self._hear)
        self.room.on_ready = lambda: setattr(self, "ready", True)
        self.ready = False

    def _think(self, _level, view, _seed):
        return self._later(max(view.legal_plays(), key=len) if hasattr(view, "legal_plays") else ())

    def _later(self, result):
        self.work.append((future := Future(), result))
        return future

    def _hear(self, token, message):
        if isinstance(message, Update) and message.public.clock is not None:
            message = replace(message, public=replace(message.public, clock=round(message.public.clock + 0.013, 1)))
        self.heard.append((round(self.now, 4), token, message))

    def _tick(self, seconds):
        self.now, self.ticks, self.ready = self.now + seconds, self.ticks + 1, False
        self.room.tick(seconds)

    def wait(self, seconds):
        """With `poll`, the room is also made to look at everything that often, whether it is due or not."""
        end = round(self.now + seconds, 4)
        while True:
            wait, left = 0 if self.ready else self.room.wakes_in(), end - self.now
            if wait is not None and wait <= min(left, self.poll or left) + 1e-9:
                self._tick(wait and wait + 1e-9)  # Or rounding would decide which of two tables moves first.
            elif self.poll and left > 1e-9:
                self.room._waits = lambda: [0]
                self._tick(min(left, self.poll))
                del self.room._waits
            else:
                self._tick(max(0, left))
                return
            assert self.ticks < 100_000

    def step(self):
        chance, room = self.chance, self.room
        self.wait(chance.choices([0.5, 2, 45, 200, 1900], [50, 40, 5, 2, 0.15])[0] + chance.random() / 10)
        work, self.work = self.work, []
        for future, result in work:
            if not future.cancelled():
                future.set_result(result)
        self.wait(0)
        token, luck = chance.choice(self.tokens), chance.random()
        if not ((member := room.roster.by_token(token)) and member.online):
            hello = Hello(PROTOCOL, token, secret=room.secret * (luck < 0.8), claim=1 if luck < 0.1 else None)
            if chance.random() < 0.5 and room.refusal(hello) is None:
                room.admit(hello, token > self.tokens[3])
        elif luck < 0.15:
            room.dropped(token)
        else:
            step = room.tables[member.table].step if member.table is not None else 0
            usual = [actions.Prepared(room.data.terms, True), actions.Ready(step), actions.Auto(True)]
            rare = [actions.Vote(True), actions.Pause(luck < 0.4), actions.AskReview(1), actions.Rest(luck < 0.4)]
            room.receive(token, chance.choice(usual * 5 + rare))


@pytest.mark.parametrize(("seed", "poll", "steps"), [(0, 0.02, 70), *((seed, 0.5, 200) for seed in range(1, 8))])
def test_a_room_ticked_when_it_asks_says_the_same_at_the_same_times_as_a_polled_one(seed, poll, steps, monkeypatch):
    monkeypatch.setattr(tables, "new_id", lambda: "1" * 16)
    asked, polled = Evening(seed), Evening(seed, poll)
    for _step in range(steps):
        asked.step()
        polled.step()
    assert asked.heard == polled.heard
    assert any(isinstance(message, Update) for _time, _token, message in asked.heard)
    assert asked.ticks < 1000 < polled.ticks


def test_a_lobby_a_pause_and_a_turn_without_a_clock_need_no_waking():
    party = Party(RoomPlan(Terms.of(rule_set(), clock=0)), people=3)
    room = party.room
    assert room.wakes_in() is None
    party.start()
    assert room.tables and room.wakes_in() is None
    for person in party.people:
        person.set_auto(True)
    assert room.wakes_in() > 0
    party.host.send(actions.Pause(True))
    assert room.wakes_in() is None


def test_a_tick_in_which_nothing_is_due_sends_and_saves_nothing():
    party = Party(RoomPlan(Terms.of(rule_set(), clock=30)), people=3)
    party.start()
    room, sent = party.room, []
    room.deliver_by(lambda _token, message: sent.append(message))
    changes = room.changes
    room.tick(room.wakes_in() - 0.001)
    assert (sent, room.changes) == ([], changes)
    room.tick(0.002)
    assert sent and room.changes > changes
