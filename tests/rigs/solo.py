"""Rooms for one person without a window. Every message crosses as JSON, so nothing reaches around the protocol."""

from unittest.mock import patch

from game.client.session.solo import SoloSession
from game.profile.scorekeeper import Scorekeeper
from game.profile.solo import open_room
from game.protocol.actions import Play
from game.protocol.codec import encode, read_from_client, read_from_room
from game.protocol.coherence import is_coherent
from game.protocol.notices import RoomState
from game.protocol.solo import OpenMatch
from game.protocol.values import Terms
from game.store.saved_matches import SavedMatch
from game.table.match import Match


class Wire:
    def __init__(self, link):
        self.link, self._room = link, None

    def send(self, action):
        self.link.send(read_from_client(encode(action)))

    def poll(self, seconds):
        notices = [read_from_room(encode(notice)) for notice in self.link.poll(seconds)]
        for notice in notices:
            assert is_coherent(notice, self._room)
            self._room = notice if isinstance(notice, RoomState) else self._room
        return notices

    def close(self):
        self.link.close()


def enter(client, opening):
    def over_the_wire(profile, opening, *rest):
        return Wire(open_room(profile, read_from_client(encode(opening)), *rest))

    with patch("game.client.session.solo.open_room", over_the_wire):
        return SoloSession(client, opening)


def prepared(saved):
    """Meanwhile, any new match is this one."""
    return patch("game.profile.solo.match_for", return_value=saved)


def resume(client, saved, seed=None):
    with prepared(saved):
        return enter(client, OpenMatch("classic", {}, saved.level, 1, seed=seed))


def sit(client, deal, for_coins=False):
    match = Match(Terms.of(deal.rules, deals=1, master_hints=True), deal=deal)
    return resume(client, SavedMatch("a match", "normal", for_coins, match), seed=0)


def room_at(session):
    """For a test to look at what no player is sent."""
    link = session.link
    while isinstance(link, Wire | Scorekeeper):
        link = link.link
    return link


def table_at(session):
    return room_at(session).table


def deal_at(session):
    return table_at(session).match.deal


def wait_for_turn(session):
    for _second in range(60):
        session.poll(1)
        if session.seat.choices(session.latest) or session.latest.outcome:
            return
    raise TimeoutError


def play(session, ranks, **how):
    wait_for_turn(session)
    session.seat.answer(Play(session.latest.step, deal_at(session).after(ranks).board.history[-1].cards, **how))


def watch_career(client, monkeypatch):
    """A list that grows by each deal that is handed to the career."""
    kept, keep = [], client.career.keep_deal
    monkeypatch.setattr(client.career, "keep_deal", lambda *deal: (kept.append(deal[0]), keep(*deal))[1])
    return kept
