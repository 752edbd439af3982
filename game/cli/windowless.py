"""Hosting and joining without a window."""

import sys
import time
from contextlib import closing

from game.cli import reports
from game.cli.output import warn
from game.client.client import Client
from game.client.ledger import FamilyLedger
from game.client.nearby import Address, Nearby
from game.client.room_session import RoomSession
from game.net.addresses import link_to
from game.protocol.room import Trouble
from game.protocol.table import Phase
from game.room.attendance import PATIENCE
from game.runtime import crashes
from game.runtime.hosting import Hosting
from game.text.lan_words import ADVICE, ADVICE_AFTER, trouble_text
from game.text.words import Worded

LONGEST_OUTAGE = 600.0
_POLL, _LAST_WORDS = 0.01, 1.0


def find_room(client: Client) -> Address:
    """The first room that answers a search."""
    _ = client.translate
    with closing(Nearby(client)) as nearby:
        for _round in range(round(ADVICE_AFTER / _POLL)):
            for found in nearby.look(_POLL):
                return found.address
            time.sleep(_POLL)
    raise Worded(_("{trouble} {advice}", trouble=_("No room was found."), advice=_(ADVICE)))


def show_link(hosting: Hosting, address: Address) -> None:
    link = link_to(address, hosting.room.data.secret)
    print(link, file=sys.stderr, flush=True)
    if sys.stderr and sys.stderr.isatty():
        import segno

        segno.make_qr(link).terminal(sys.stderr, compact=True)


def host_match(client: Client, hosting: Hosting, by_name: bool) -> None:
    _, room, goodbye = client.translate, hosting.room, None
    ledger, written = FamilyLedger(client.career, client.translate), room.night
    room.doorman.regulars = ledger.regulars()
    try:
        while not written.finished:
            hosting.step()
            crashes.raise_any()
            if (night := room.night) is not written:
                for logged in room.data.night.deals[len(written.deals) :]:
                    print(reports.by_name(_, logged) if by_name else reports.by_seat(night, logged.line), flush=True)
                ledger.write(written := night)
                warn(_, client.problems())
            if room.tables and not room.doorman.company:
                goodbye = Trouble.MATCH_OVER
                raise Worded(_("Every player has left the room"))
        if by_name:
            print(reports.standings(_, written), flush=True)
        # A guest who is away just now gets a minute to come back for the final scores, and the deals that it missed.
        deadline = time.monotonic() + PATIENCE
        while any(not (each.phone and each.online) for each in room.roster.people()) and time.monotonic() < deadline:
            hosting.step()
            if all(each.online and each.screen for each in room.roster.people()):
                deadline = min(deadline, time.monotonic() + _LAST_WORDS)
        goodbye = Trouble.MATCH_OVER
    except KeyboardInterrupt:
        goodbye = Trouble.HOST_LEFT
        raise
    finally:
        hosting.close(goodbye)
        ledger.close_night()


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
    _, last_online = client.translate, time.monotonic()
    reported: int | None = None
    while True:
        crashes.raise_any()
        trouble, happened = session.trouble, session.poll(_POLL)
        room, night, latest = session.room, session.night, session.latest
        if happened and room and night:
            if reported is None:  # It starts with a deal that has only just ended, and then misses none.
                reported = len(night.deals) - any(table.phase is Phase.SETTLED for table in room.tables)
            for line in night.deals[max(0, reported) :]:
                if room.you in line.members or (len(room.tables) == 1 and line.table == 0):
                    print(reports.by_seat(night, line), flush=True)
            reported = len(night.deals)
            if not room.me.ready:
                session.prepare()
            if latest and latest.seated and not (session.auto or night.finished):
                session.set_auto(True)
            if session.awaited and latest and not latest.finished:
                session.go_on()
        if night and night.finished and (trouble or session.has_every_deal):
            return
        warn(_, client.problems())
        if session.online:
            last_online = time.monotonic()
        elif time.monotonic() - last_online > LONGEST_OUTAGE:
            trouble = Trouble.TIMED_OUT
        if trouble:
            raise Worded(f"{session.connection.address}: {trouble_text(_, trouble)}")
        time.sleep(_POLL)
