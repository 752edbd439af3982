"""Hosting and joining without a window."""

import json
import time
from collections.abc import Callable
from contextlib import closing

from game.client.room_session import RoomSession
from game.net.addresses import Address
from game.net.discovery import Search
from game.runtime.hosting import Hosting
from game.table.match import Phase, Score, totals_of
from game.table.messages import Auto, Ready, TableState, Update
from game.table.room import PATIENCE
from game.table.room_messages import Prepared, Trouble
from game.text.lan_words import ADVICE, ADVICE_AFTER, trouble_text
from game.text.language import Translate
from game.text.words import Worded

LONGEST_OUTAGE = 600.0
_POLL = 0.01


class _Reporter:
    """One line a deal, including any that ended while the connection was down."""

    def __init__(self, write: Callable[[str], object], done: int | None = None) -> None:
        self._write, self._done = write, done

    def report(self, scores: tuple[Score, ...], first_unreported: int = 0) -> None:
        start = first_unreported if self._done is None else self._done
        for number, score in enumerate(scores[start:], start + 1):
            totals = totals_of(scores[:number], len(score.points))
            self._write(json.dumps({"deal": number, "points": score.points, "totals": totals}))
        self._done = len(scores)


def find_room(_: Translate, bind: str | None) -> Address:
    """The first room that answers a search."""
    with closing(Search(bind)) as search:
        for _round in range(round(ADVICE_AFTER / _POLL)):
            search.pump(_POLL)
            for found in search.rooms.values():
                return found.address
            time.sleep(_POLL)
    raise Worded(_("{trouble} {advice}", trouble=_("No room was found."), advice=_(ADVICE)))


def host_match(_: Translate, hosting: Hosting, write: Callable[[str], object]) -> None:
    room = hosting.room
    reporter = _Reporter(write, len(room.table.match.scores) if room.table else 0)
    try:
        while not (room.table and room.table.match.finished):
            hosting.step()
            if room.table:
                reporter.report(room.table.match.scores)
                if not room.roster.people():
                    hosting.close(Trouble.MATCH_OVER)
                    raise Worded(_("Every player has left the room"))
        # A guest who is away just now gets a minute to come back for the final scores.
        deadline = time.monotonic() + PATIENCE
        while hosting.server.connected < len(room.roster.people()) and time.monotonic() < deadline:
            hosting.step()
    except KeyboardInterrupt:
        hosting.close(Trouble.HOST_LEFT)
        raise
    hosting.close(Trouble.MATCH_OVER)


def play_match(_: Translate, visit: RoomSession, write: Callable[[str], object]) -> None:
    reporter, last_online = _Reporter(write), time.monotonic()
    seen = None
    try:
        while True:
            trouble, room = visit.guest.trouble, visit.room
            for state in (notice.state for notice in visit.poll() if isinstance(notice, Update)):
                reporter.report(state.scores, len(state.scores) - (state.phase is Phase.SETTLED and bool(state.scores)))
                if state.finished:
                    return
                _answer(visit, state)
            if room is not seen and room and not room.prepared:
                visit.send(Prepared(room.terms, True))
            seen = room
            if visit.guest.online:
                last_online = time.monotonic()
            elif time.monotonic() - last_online > LONGEST_OUTAGE:
                trouble = Trouble.TIMED_OUT
            if trouble:
                raise Worded(f"{visit.guest.address}: {trouble_text(_, trouble)}")
            time.sleep(_POLL)
    finally:
        visit.close(for_good=True)


def _answer(visit: RoomSession, state: TableState) -> None:
    if not state.players[state.seat].auto:
        visit.send(Auto(True))
    if state.phase is Phase.SETTLED and state.seat in state.awaited:
        visit.send(Ready(state.step))
