"""Joining without a window."""

import sys
import time
from contextlib import closing

from game.cli import reports
from game.cli.output import warn
from game.client.client import Client
from game.client.lan.room_session import RoomSession
from game.client.lan.search import Search
from game.protocol.actions import Leave
from game.protocol.addresses import Address
from game.protocol.room import DisconnectReason
from game.protocol.table import Phase
from game.runtime import crashes
from game.text.lan_words import ADVICE, ADVICE_AFTER
from game.text.words import Worded

LONGEST_OUTAGE = 600.0
_POLL, _LAST_WORDS = 0.01, 0.5


def find_room(client: Client) -> Address:
    """The first room that answers a search."""
    _ = client.translate
    with closing(Search(client.bind)) as nearby:
        for _round in range(round(ADVICE_AFTER / _POLL)):
            for found in nearby.look(_POLL):
                return found.address
            time.sleep(_POLL)
    raise Worded(_("{trouble} {advice}", trouble=_("No room was found."), advice=_(ADVICE)))


def play_match(client: Client, session: RoomSession) -> None:
    """An unexpected error keeps the seat, as a crash would. Any other end gives it up."""
    with closing(session):
        try:
            _play_on_auto(client, session)
        except (Worded, KeyboardInterrupt):
            session.leave()
            raise
        # Hanging up at once can lose this, and the host would then wait a minute for a guest who has dropped.
        session.send(Leave())
        time.sleep(_LAST_WORDS)
        session.leave()


def _play_on_auto(client: Client, session: RoomSession) -> None:
    _, last_online = client.translate, time.monotonic()
    reported: set[str] | None = None
    knocked = waited = False
    while True:
        crashes.raise_any()
        trouble, happened = session.trouble, session.poll(_POLL)
        room, night, latest = session.room, session.night, session.latest
        if happened and room and night:
            if reported is None:  # It starts with a deal that has only just ended, and then misses none.
                just_ended = any(table.phase is Phase.SETTLED for table in room.tables)
                reported = {line.key for line in night.deals[: -1 if just_ended else None]}
            for line in (line for line in night.deals if line.key not in reported):
                if room.you in line.members or (len(room.tables) == 1 and line.table == 0):
                    print(reports.by_seat(night, line), flush=True)
                reported.add(line.key)
            if not room.me.ready:
                session.prepare()
            if latest and latest.seated and not (session.auto or night.finished):
                session.set_auto(True)
            if session.awaited and latest and not latest.finished:
                session.go_on()
        if night and night.finished and (trouble or session.known_night.has_every_deal):
            return
        warn(_, client.problems())
        if session.connection.knocking and not knocked:
            knocked = True
            print(_("Waiting for the host to let you in."), file=sys.stderr, flush=True)
        if (fault := session.connection.fault) and not (trouble or session.has_been_in or waited):
            waited = True
            warn(_, [fault])
        if session.online:
            last_online = time.monotonic()
        elif time.monotonic() - last_online > LONGEST_OUTAGE:
            trouble = DisconnectReason.TIMED_OUT
        if trouble:
            raise Worded(f"{session.connection.address}: {session.explain(trouble)}")
        time.sleep(_POLL)
