"""Hosting and joining without a window."""

import json
import sys
import time
from contextlib import closing

from game.cli.output import warn
from game.client.client import Client
from game.client.nearby import Address, Nearby
from game.client.room_session import RoomSession
from game.client.sight import Sight
from game.net.addresses import link_to
from game.protocol.notices import RoomState
from game.protocol.room import Trouble
from game.protocol.table import Phase
from game.protocol.values import Score, totals_by_seat
from game.room.room import PATIENCE
from game.runtime import crashes
from game.runtime.hosting import Hosting
from game.text.lan_words import ADVICE, ADVICE_AFTER, trouble_text
from game.text.language import Translate
from game.text.words import Worded

LONGEST_OUTAGE = 600.0
_POLL = 0.01


class _Reporter:
    """One line a deal, including any that ended while the connection was down."""

    def __init__(self, done: int | None = None) -> None:
        self._done = done

    def report(self, scores: tuple[Score, ...], first_unreported: int = 0) -> None:
        start = first_unreported if self._done is None else self._done
        for number, score in enumerate(scores[start:], start + 1):
            totals = totals_by_seat(scores[:number], len(score.points))
            print(json.dumps({"deal": number, "points": score.points, "totals": totals}), flush=True)
        self._done = len(scores)


def find_room(client: Client) -> Address:
    """The first room that answers a search."""
    _ = client.translate
    with closing(Nearby(client)) as nearby:
        for _round in range(round(ADVICE_AFTER / _POLL)):
            for found in nearby.look(_POLL):
                return found.address
            time.sleep(_POLL)
    raise Worded(_("{trouble} {advice}", trouble=_("No room was found."), advice=_(ADVICE)))


def show_link(hosting: Hosting) -> None:
    link = link_to(hosting.addresses()[0], hosting.room.data.secret)
    print(link, file=sys.stderr, flush=True)
    if sys.stderr and sys.stderr.isatty():
        import segno

        segno.make_qr(link).terminal(sys.stderr, compact=True)


def host_match(_: Translate, hosting: Hosting) -> None:
    room, goodbye = hosting.room, None
    reporter = _Reporter(len(room.tables[0].match.scores) if room.tables else 0)
    try:
        while not room.tables.finished:
            hosting.step()
            crashes.raise_any()
            if room.tables:
                reporter.report(room.tables[0].match.scores)
                if not room.roster.people():
                    goodbye = Trouble.MATCH_OVER
                    raise Worded(_("Every player has left the room"))
        # A guest who is away just now gets a minute to come back for the final scores.
        deadline = time.monotonic() + PATIENCE
        while hosting.server.connected < len(room.roster.people()) and time.monotonic() < deadline:
            hosting.step()
        goodbye = Trouble.MATCH_OVER
    except KeyboardInterrupt:
        goodbye = Trouble.HOST_LEFT
        raise
    finally:
        hosting.close(goodbye)


def play_match(client: Client, session: RoomSession) -> None:
    """An unexpected error keeps the seat, as a crash would. Any other end gives it up."""
    with closing(session):
        try:
            _play_on_auto(client, session)
        except (Worded, KeyboardInterrupt):
            session.leave()
            raise
        session.leave()


def _play_on_auto(client: Client, session: RoomSession) -> None:
    _, reporter, last_online = client.translate, _Reporter(), time.monotonic()
    while True:
        crashes.raise_any()
        trouble = session.trouble
        for happening in session.poll(_POLL):
            if isinstance(happening, RoomState) and not happening.me.ready:
                session.prepare()
            elif isinstance(happening, Sight) and (happening.private or happening.finished):
                scores = happening.scores
                reporter.report(scores, len(scores) - (happening.phase is Phase.SETTLED and bool(scores)))
                if happening.finished:
                    return
                if not session.auto:
                    session.set_auto(True)
                if session.awaited and happening is session.latest:
                    session.go_on()
        warn(_, client.problems())
        if session.online:
            last_online = time.monotonic()
        elif time.monotonic() - last_online > LONGEST_OUTAGE:
            trouble = Trouble.TIMED_OUT
        if trouble:
            raise Worded(f"{session.connection.address}: {trouble_text(_, trouble)}")
        time.sleep(_POLL)
