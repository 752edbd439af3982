"""The hall's tables and its bench, with everyone in their place."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.protocol.notices import RoomState
from game.protocol.room import Person
from game.protocol.values import FILLED_BY_BOTS
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import TOP_LEFT, Canvas, Hit, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.routes import Click
from game.ui.widgets.buttons import round_button, wood_button
from game.ui.widgets.panels import tag

MIDDLE = 821
_TABLES_SHOWN, _TABLE_STEP, _BENCH_SHOWN, _BENCH_STEP = 2, 410, 4, 177
# From a table's middle: where each head is, and how high its name hangs.
_HEADS: dict[int, tuple[tuple[float, float, float], ...]] = {
    2: ((-84, 352, 246), (84, 352, 246)),
    3: ((-118, 366, 256), (0, 322, 206), (118, 366, 256)),
    4: ((-140, 378, 258), (-52, 326, 160), (52, 326, 208), (140, 378, 258)),
}

Seat = tuple[int, int]


class Floor:
    """`pick` hears a click on a person or on an empty seat; the seat is None on the bench."""

    def __init__(self, pick: Callable[[Person | None, Seat | None], None]) -> None:
        self._pick = pick
        self._first: dict[str, int] = {}

    def draw_tables(self, canvas: Canvas, room: RoomState, moving: int | None) -> None:
        last = max(0, len(room.tables) - _TABLES_SHOWN)
        mine = next((number for number, table in enumerate(room.tables) if room.you in table.seats), 0)
        first = min(self._first.get("tables", mine), last)
        shown = range(first, min(len(room.tables), first + _TABLES_SHOWN))
        for number in shown:
            x = MIDDLE + (number - first - (len(shown) - 1) / 2) * _TABLE_STEP
            self._draw_table(canvas, room, number, x, moving)
        self._draw_arrows(canvas, "tables", first, _TABLES_SHOWN, len(room.tables), (432, 1210, 620))

    def draw_bench(self, canvas: Canvas, room: RoomState, moving: int | None, add_bots: Click | None) -> None:
        resting = [each for each in room.company if not any(each.member in table.seats for table in room.tables)]
        people = [*map(room.person, room.bench), *(each for each in resting if each.member not in room.bench)]
        canvas.draw(Sprite("scenes/bench", 760), (470, 700), TOP_LEFT)
        canvas.plate(sign := box_at(432, 790, 76, 44), theme.RED_PILL)
        canvas.text(_("Bench"), Style(21, theme.CREAM, True), sign.center, room=sign.width - 10)
        slots = len(people) + bool(add_bots)
        first = min(self._first.get("bench", 0), max(0, slots - _BENCH_SHOWN))
        if moving is not None:
            canvas.hit(Hit("bench", FRect(470, 700, 760, 180), partial(self._pick, None, None)))
        for place in range(first, min(slots, first + _BENCH_SHOWN)):
            x = 584 + (place - first) * _BENCH_STEP
            if place < len(people):
                person = people[place]
                canvas.hit(Hit(f"person:{person.member}", box_at(x, 752, 160, 190), partial(self._pick, person, None)))
                _draw_mascot(canvas, person, (x, 722), 150)
                number = "" if person.resting else f"{place + 1}. "
                _draw_name(canvas, room, person, box_at(x, 826, 170, 40), moving, number)
            elif add_bots:
                canvas.sprite("icons/plus", 40, (x, 750))
                wood_button(canvas, "add-bots", _("Add bots"), box_at(x, 826, 166, 42), add_bots, "robot")
        self._draw_arrows(canvas, "bench", first, _BENCH_SHOWN, slots, (452, 1222, 730))

    def _draw_arrows(self, canvas: Canvas, row: str, first: int, shown: int, count: int, at: Sequence[float]) -> None:
        """`at` is how far across the left one is, and the right one, and how far down both are."""
        for way, to, x in (("previous", max(0, first - shown), at[0]), ("next", first + shown, at[1])):
            if first != to < count:
                turn = partial(self._first.update, {row: to})
                round_button(canvas, f"{row}:{way}", way, (x, at[2]), turn, theme.MEDAL)

    def _draw_table(self, canvas: Canvas, room: RoomState, number: int, x: float, moving: int | None) -> None:
        seats = [None if member is None else room.person(member) for member in room.tables[number].seats]
        spread = 1.3 if len(room.tables) == 1 else 1  # A table by itself has room for whole names.
        heads = [(x + off * min(spread, 1.1), y, x + off * spread**1.7, high) for off, y, high in _HEADS[len(seats)]]
        canvas.sprite("scenes/lobby-rug", 420, (x, 557))
        for seat in sorted(range(len(seats)), key=lambda seat: heads[seat][1]):
            person, head = seats[seat], heads[seat][:2]
            canvas.sprite("scenes/lobby-chair", 116, (head[0], head[1] + 34))
            pick = partial(self._pick, person, (number, seat))
            if person:
                _draw_mascot(canvas, person, head, 164)
                canvas.hit(Hit(f"person:{person.member}", box_at(*head, 104, 130), pick))
        canvas.sprite("scenes/lobby-table", 360, (x, 512))
        title = _("Table {number}", number=number + 1)
        canvas.text(title, Style(30, "#FFF3B0", True, "#8A1420", "#FFC93C"), (x, 568))
        for seat, (person, (_x, _y, across, high)) in enumerate(zip(seats, heads, strict=True)):
            box = box_at(across, high, 220 if spread > 1 else 160, 40)
            pick = partial(self._pick, person, (number, seat))
            if person:
                canvas.hit(Hit(f"person:{person.member}", box, pick))
                _draw_name(canvas, room, person, box, moving)
            elif room.mine and (moving is not None or not (room.playing or room.format in FILLED_BY_BOTS)):
                label, icon = (_("Seat a bot"), "robot") if moving is None else (_("Free seat"), "plus")
                wood_button(canvas, f"bot:{number * len(seats) + seat}", label, box.inflate(6, 4), pick, icon)
            else:
                label = _("Bot") if room.format in FILLED_BY_BOTS else _("Free seat")
                tag(canvas, label, box.center, colour=theme.CREAM)


def _draw_mascot(canvas: Canvas, person: Person, head: Point, width: float) -> None:
    sprite = Sprite(f"mascots/{person.guise}-{'happy' if person.ready and not person.level else 'idle'}", width)
    canvas.draw(sprite, head, (0.5, 173 / 380), alpha=1 if person.online else 0.5)


def _draw_name(
    canvas: Canvas, room: RoomState, person: Person, box: FRect, moving: int | None, before: str = ""
) -> None:
    canvas.plate(box, theme.LIT_LACQUER if person.member == (room.you if moving is None else moving) else theme.PLAQUE)
    device = "robot" if person.level else "phone" if person.phone else "computer"
    state = "eye" if person.resting else "offline" if not person.online else "ready" if person.ready else "waiting"
    canvas.sprite(f"icons/{device}", 24, (box.left + 20, box.centery))
    canvas.sprite(f"icons/{state}", 28, (box.right - 19, box.centery))
    canvas.text(before + player_name(_, person), theme.LIGHT.but(size=20), box.center, room=box.width - 68)
    if marks := [_("Host")] * (person.member == room.owner) + [signed(person.score)] * bool(person.score):
        style = Style(18, theme.GOLD, True, "#5A1A10")
        at = (box.centerx, box.bottom + 13 if before or person.resting else box.top - 13)
        canvas.text(" ".join(marks), style, at)
