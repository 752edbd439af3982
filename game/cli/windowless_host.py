"""Hosting without a window."""

import sys
import time

from game.cli import reports
from game.cli.output import warn
from game.client.client import Client
from game.protocol.night import NightState
from game.protocol.room import DisconnectReason
from game.room.attendance import PATIENCE
from game.room.holds import SLEEPER_PATIENCE
from game.runtime import crashes
from game.server.hosting import Hosting
from game.text.words import Worded

LONGEST_READING = 1800.0
"""Seconds that it stays after a match, for people who neither leave nor begin another."""
LAST_TRIES, _TRY_EVERY = 30, 1.0


def show_link(link: str, for_phones: bool) -> None:
    print(link, file=sys.stderr, flush=True)
    if for_phones and sys.stderr and sys.stderr.isatty():
        import segno

        segno.make_qr(link).terminal(sys.stderr, compact=True)


class WindowlessHost:
    def __init__(self, client: Client, hosting: Hosting, by_name: bool) -> None:
        self._client, self._hosting, self._room, self._by_name = client, hosting, hosting.room, by_name
        self._seen: NightState | None = None
        self._ended_at: float | None = None
        self._read_at = float("-inf")
        self._unsaved = False

    def run(self) -> None:
        _, goodbye = self._client.translate, None
        try:
            self._hosting.run_until(self._look)
            goodbye = DisconnectReason.MATCH_OVER
        except KeyboardInterrupt:
            goodbye = DisconnectReason.HOST_LEFT
            raise
        finally:
            self._hosting.close(goodbye)
            self._client.ledger.close_night()
        if self._is_deserted():
            raise Worded(_("Every player has left the room"))
        self._see_it_saved()

    def _look(self) -> bool:
        crashes.raise_any()
        self._report()
        self._warn()
        return self._is_deserted() or self._is_done()

    def _is_deserted(self) -> bool:
        room = self._room
        return bool(room.tables) and not (room.admission.company or room.night.finished)

    def _report(self) -> None:
        """The room notes a deal as printed only afterwards, so a kill may have it printed twice but never missed."""
        _, night = self._client.translate, self._room.night
        if night is self._seen:
            return
        data, self._seen = self._room.data, night
        for logged in data.night.deals[data.reported :]:
            print(reports.by_name(_, logged) if self._by_name else reports.by_seat(night, logged.line), flush=True)
        if night.finished and self._ended_at is None and self._by_name:
            print(reports.standings(_, night), flush=True)
        self._ended_at = (self._ended_at or time.monotonic()) if night.finished else None
        if data.reported != len(night.deals):
            data.reported = len(night.deals)
            self._hosting.keeper.save()

    def _warn(self) -> None:
        _, failure = self._client.translate, self._hosting.file.failure
        warn(_, self._client.problems())
        if failure and not self._unsaved:
            text = _(
                "The room cannot be saved ({cause}). The host keeps trying. Until that works, a crash would lose the "
                "deals from now on.",
                cause=failure.strerror,
            )
            print(f"paodekuai: {text}", file=sys.stderr, flush=True)
        self._unsaved = failure is not None

    def _is_done(self) -> bool:
        """It stays for whoever reads the result, also while their phone sleeps. A program that is away just now gets a
        minute to come back for the final scores, and the deals that it missed."""
        if self._ended_at is None:
            return False
        now, people = time.monotonic(), self._room.roster.people()
        readers = [each for each in people if each.screen]
        self._read_at = max(self._ended_at, now if any(each.online for each in readers) else self._read_at)
        reading = readers and now - self._read_at < SLEEPER_PATIENCE and now - self._ended_at < LONGEST_READING
        return not (reading or (len(readers) < len(people) and now - self._ended_at < PATIENCE))

    def _see_it_saved(self) -> None:
        _, database = self._client.translate, self._client.ledger_database
        warn(_, self._client.problems())
        for _try in range(LAST_TRIES):
            if database.failure and self._room.night.deals:
                database.retry(now=True)
                time.sleep(_TRY_EVERY)
        if self._room.night.deals and database.failure:
            lost = _("The deals since then are lost, apart from the lines that were printed.")
            kept = _("The room's file has its deals, and the next start adds them.")
            problem = _("The ledger could not be saved: {cause}.", cause=database.failure)
            raise Worded(_("{trouble} {advice}", trouble=problem, advice=lost if self._hosting.file.failure else kept))
        warn(_, self._client.problems())
