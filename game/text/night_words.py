"""Who is awaited, who is up next, and what to try when phones cannot get in."""

from collections.abc import Iterable

from game.protocol.notices import RoomState
from game.protocol.room import Person, Seating
from game.protocol.table import Phase, Public
from game.rules.errors import N_
from game.text.language import Translate
from game.text.words import player_name

PHONE_ADVICE_AFTER = 20.0
_FIREWALL = {
    "win32": N_("In Windows Security, allow this game through the firewall, on public networks too."),
    "darwin": N_("In System Settings → Network → Firewall → Options, allow this game."),
}
_ANY_SYSTEM = (
    N_("Use the same Wi-Fi as this computer, and not a guest Wi-Fi."),
    N_("Turn off mobile data on the phone, and any VPN."),
    N_("If all else fails, put this computer and everyone on one phone's hotspot."),
)


def phone_advice(_: Translate, system: str) -> list[str]:
    """`system` is a `sys.platform`."""
    firewall = _FIREWALL.get(system, N_("Allow this game's port through the firewall."))
    return [_(line) for line in (firewall, *_ANY_SYSTEM)]


def names_of(_: Translate, room: RoomState, members: Iterable[int], most: int = 3) -> str:
    names = [player_name(_, room.person(member)) for member in members]
    listed = _(", ").join(names[:most])
    return listed if len(names) <= most else _("{names} and {more} more", names=listed, more=len(names) - most)


def waiting_text(_: Translate, room: RoomState, table: int) -> str:
    """Why that table is not dealing: its own people, or where the tables go together, the others."""
    own = room.tables[table]
    together = own.finished or own.round_over or room.format in ("rotate", "duplicate")

    def is_done(other: Seating) -> bool:
        return other.round_over if own.round_over else other.finished if own.finished else other.phase is Phase.SETTLED

    playing = [number for number, each in enumerate(room.tables) if together and each.phase and not is_done(each)]
    if own.phase is Phase.SETTLED and playing:
        there = [person.member for person in room.company if person.table in playing]
        there = there or [person.member for person in room.people if person.table in playing]
        tables = _(", ").join(str(number + 1) for number in playing)
        return _("Table {tables} is still playing: {names}", tables=tables, names=names_of(_, room, there))
    if room.waiting:
        return _("The Masters are playing the same hands")
    awaited = own.awaited or [member for each in room.tables if together for member in each.awaited]
    return _("Waiting for {names}", names=names_of(_, room, awaited)) if awaited else ""


def next_seat_text(_: Translate, room: RoomState, member: int) -> str:
    """Where somebody will be in the next deal, unless they stay as they are."""
    person = room.person(member)
    planned = next((number for number, table in enumerate(room.tables) if member in table.seats), None)
    if person.resting:
        return _("Resting")
    if member in room.up_next:
        return _("Up next")
    if planned is None and room.playing and room.bracket:
        return _("Watching")
    if planned is None and member in room.bench:
        return _("To the bench") if person.table is not None else _queue_text(_, room.bench.index(member))
    moves = room.playing and planned not in (None, person.table)
    return _("To table {number}", number=(planned or 0) + 1) if moves else ""


def _queue_text(_: Translate, ahead: int) -> str:
    """It stands beside people's places in the standings, so it has no ordinal."""
    return _("Bench: {ahead} ahead", ahead=ahead) if ahead else _("Bench: next to sit")


def rest_text(_: Translate, me: Person) -> str:
    """For somebody who has just begun or ended a rest."""
    if not me.resting:
        return _("Your rest is over.")
    return _("You are resting. Your score is kept.") if me.table is None else _("You rest from the next deal.")


def veil_text(_: Translate, public: Public) -> str:
    """All that is said of a table whose hands others still play."""
    return _("This table has finished") if public.phase is Phase.SETTLED else _("Cards show when every table is done")
