"""`python -m tests.rough.server_kills [ROOMS [KILLS]]`: phones play in every room while the server is killed at random
moments. It prints its counts as JSON, and fails if anything that a phone was told is undone or counted twice."""

import asyncio
import json
import random
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from game.protocol.actions import AskLedger
from game.protocol.codec import read_from_room
from game.protocol.ledger import LedgerRead
from game.protocol.night import NightState
from game.protocol.notices import Update
from game.protocol.table import Phase
from game.protocol.values import Terms
from game.rules import rule_set
from game.store import ledger
from tests.rigs.crowd import open_room, until
from tests.rigs.online import Server

DEALS = 3
"""In a match, so that kills also fall between a match and its rematch."""
TERMS = Terms.of(rule_set("classic-free"), deals=DEALS)
LONGEST_LIFE, LONGEST_THOUGHT = 1.5, 0.05


class Witness:
    """What one phone has been told. `results` has each deal's points by member, taken from the table, not the night."""

    def __init__(self, phone, chance, faults):
        self.phone, self._chance, self._faults = phone, chance, faults
        self.results, self.night, self.summary = [], None, None
        self.moves = self.syncs = 0
        self._public, self._hand = None, None
        phone.listener = self._hear

    @property
    def is_between_deals(self):
        return self.phone.latest and self._public.phase is Phase.SETTLED

    def _hear(self, phone, heard, line):
        if heard.type in ("update", "night", "ledger"):
            try:
                self._check(read_from_room(line))
            except AssertionError as fault:
                self._faults.append(fault)
        if heard.type == "update" and phone.has_to_play:
            thought = self._chance.uniform(0, LONGEST_THOUGHT)
            asyncio.get_running_loop().call_later(thought, phone.play)

    def _check(self, message):
        match message:
            case Update(event, _table, public, private) if public.board:
                self.syncs += event == "synced"
                self._follow(public, set(private.hand))
            case NightState():
                before, self.night = self.night, message.after(self.night)
                if before:
                    kept = lines_of(self.night)[: len(before.deals)]
                    assert (self.night.night, kept) == (before.night, lines_of(before)), "the night lost a deal"
            case LedgerRead(summary):
                self.summary = summary

    def _follow(self, public, hand):
        """The next deal waits for every phone, so none can miss the end of one."""
        before, held, self._public, self._hand = self._public, self._hand, public, hand
        history = public.board.history
        if before and before.number == public.number:
            assert history[: len(before.board.history)] == before.board.history, "a play was undone"
            assert hand <= held, "the cards were dealt again"
            self.moves += len(history) - len(before.board.history)
        elif before:
            assert (before.phase, before.number % DEALS + 1) == (Phase.SETTLED, public.number), "a deal was undone"
        if public.outcome and not (before and before.outcome and before.number == public.number):
            self.results.append(dict(zip((each.member for each in public.players), public.outcome.points, strict=True)))


def lines_of(night):
    """Without the skills, which the coach adds later."""
    return [(line.key, line.members, line.points) for line in night.deals]


def check_the_count(witnesses, folder):
    """Returns the number of the room's deals."""
    told, night = witnesses[0].results, witnesses[0].night
    for witness in witnesses:
        assert witness.results == told, "two phones saw different deals"
        assert [dict(zip(*line[1:], strict=True)) for line in lines_of(witness.night)] == told, "the night differs"
        assert witness.phone.goodbyes == []
    totals = {each.name: (len(told), sum(deal[each.member] for deal in told)) for each in night.standings}
    assert {each.name: (each.deals, each.points) for each in night.standings} == totals, "the standings differ"
    assert {each.name: (each.deals, each.points) for each in witnesses[0].summary.pages} == totals, "the ledger differs"
    with closing(sqlite3.connect(folder / "ledger.db")) as db:
        stored = [(line.key, line.points) for each in ledger.nights(db) for line in each.lines]
    assert stored == [(line.key, line.points) for line in night.deals], "the ledger's file differs"
    return len(told)


async def play(home, rooms, kills, seed):
    chance, faults, witnesses, counts = random.Random(seed), [], {}, Counter()

    async def reach(check):
        await until(lambda: faults or all(map(check, everyone)), 300)
        assert not faults, faults

    with Server(home) as server:
        for number in range(rooms):
            made, phones = await open_room(server.link, number, TERMS)
            witnesses[made.code] = [Witness(phone, chance, faults) for phone in phones]
        everyone = [witness for room in witnesses.values() for witness in room]
        for kill in range(kills):
            if kill == kills - 1:  # So that every room has something to count.
                await reach(lambda witness: witness.results)
            elif kill % 2 == 0:  # The other kills mostly fall while rooms are still reopening.
                await reach(lambda witness: witness.phone.latest)
            await asyncio.sleep(chance.uniform(0, LONGEST_LIFE))
            counts["lines cut"] += sum(bool(each.phone.latest) for each in everyone)
            server.kill()
            await asyncio.to_thread(server.start)
        for witness in everyone:
            witness.phone.wants_more = False
        await asyncio.sleep(1)  # A go-ahead that is on its way may yet begin a deal.
        await reach(lambda each: each.is_between_deals and len(each.night.deals) >= len(each.results))
        for witness in everyone:
            witness.phone.send(AskLedger())
        await reach(lambda witness: witness.summary)
        for witness in everyone:
            witness.phone.close()
        server.stop()
    deals = sum(check_the_count(room, home / "server" / "rooms" / code) for code, room in witnesses.items())
    moves = sum(room[0].moves for room in witnesses.values())
    return {"rooms": rooms, "kills": kills, "deals": deals, "moves": moves, **counts}


def run(rooms=100, kills=50, seed=0):
    with tempfile.TemporaryDirectory() as home:
        return asyncio.run(play(Path(home), rooms, kills, seed))


if __name__ == "__main__":
    print(json.dumps(run(*map(int, sys.argv[1:]))))
