"""The players round the coach's board, each opponent over the passes that prove what it cannot hold."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.protocol.review import Proof
from game.protocol.values import Face
from game.rules import Card
from game.rules.errors import Plural
from game.text.coach_words import plainly
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, STAGE, Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Sprite
from game.ui.engine.shapes import Drawing, Finish
from game.ui.table.coach_speech import draw_lines, height_of, said, set_lines
from game.ui.widgets.cards import ASPECT, card_row
from game.ui.widgets.coloured_line import Line
from game.ui.widgets.panels import portrait

_WIDTH, _EDGE = 296, 14
_TOP, _FOOT, _MIDDLE = 84, 780, 432
COLUMNS = tuple(FRect(x, _TOP, _WIDTH, _FOOT - _TOP) for x in (_EDGE, STAGE[0] - _EDGE - _WIDTH))
_PLATE_Y, _PLATE = 370, 48
_HEAD, _MASCOT, _OWN_MASCOT, _OWN_HEIGHT = (0.5, 173 / 380), 250, 172, 200
_LIT_PLAQUE = Finish(("#7A3A22", "#3A1816"), 24, "#FFE27A", 3, halo="#FFD84A")
_PLAQUE = Finish(theme.PLAQUE.colours, 24, theme.BRASS, shadow=True)
_BUBBLE = Finish(("#FFFEF6", "#FBEBC4"), 16, shadow=True)
_DECIDES = Finish(("#FFEFA8", "#FFDD86"), 12)
_TAIL = Drawing(28, 14, '<path d="M0 14L14 0L28 14Z" fill="#FFFEF6"/>')
_SO = Drawing(20, 18, '<path d="M6 0H14V8H20L10 18L0 8H6Z" fill="#E0962E"/>')
_PASSED, _LACKS = Style(21, "#7A4420"), 25
_CARD, _CARDS_ACROSS = 52, 8


class Seat(NamedTuple):
    """`hand` is shown in place of any `proofs`."""

    face: Face
    cards: int
    mood: str = "idle"
    lit: bool = False
    proofs: tuple[Proof, ...] = ()
    hand: Sequence[Card | None] = ()


def draw_seats(canvas: Canvas, seats: Sequence[Seat]) -> None:
    """The viewer's seat is the first, and the others follow anticlockwise. Four seats take a corner each."""
    me, *others = seats
    left, right = COLUMNS
    taken: float = _TOP
    if len(others) == 3:
        _draw_low(canvas, FRect(right.left, _MIDDLE + 8, _WIDTH, _FOOT - _MIDDLE - 8), others[0])
        _draw_low(canvas, FRect(right.left, _TOP + 8, _WIDTH, _MIDDLE - _TOP - 8), others[1])
    else:
        _draw_tall(canvas, right, others[0], _FOOT)
    if others[1:]:
        taken = _draw_tall(canvas, left, others[-1], _FOOT - _plate_height(canvas, me) - 16)
    plate = FRect(left.left, 0, _WIDTH, _plate_height(canvas, me))
    plate.bottom = _FOOT - 6
    if taken <= plate.top - _OWN_HEIGHT + _PLATE:
        _draw_mascot(canvas, me, plate, _OWN_MASCOT)
    _draw_plate(canvas, plate, me)


def _draw_tall(canvas: Canvas, column: FRect, seat: Seat, foot: float) -> float:
    """Returns how far down it reaches."""
    plate = FRect(column.left, _PLATE_Y - _PLATE / 2, _WIDTH, _plate_height(canvas, seat))
    _draw_mascot(canvas, seat, plate, _MASCOT)
    _draw_plate(canvas, plate, seat)
    return _draw_known(canvas, FRect(column.left, plate.bottom + 20, _WIDTH, foot - plate.bottom - 20), seat)


def _draw_low(canvas: Canvas, box: FRect, seat: Seat) -> None:
    """The mascot gives way to a portrait where what is known of the seat needs the room."""
    plate = FRect(box.topleft, (_WIDTH, _plate_height(canvas, seat)))
    known = _hand_height(seat.hand) if seat.hand else _bubble_height(canvas, seat.proofs)
    if known + 20 * bool(known) + plate.height + _OWN_HEIGHT - _PLATE <= box.height:
        plate.top += _OWN_HEIGHT - _PLATE
        _draw_mascot(canvas, seat, plate, _OWN_MASCOT)
        _draw_plate(canvas, plate, seat)
    else:
        plate = FRect(box.left + 70, box.top, _WIDTH - 70, canvas.sized(64, 72))
        _draw_plate(canvas, plate, seat)
        portrait(canvas, seat.face.guise, (box.left + 34, plate.centery), 68)
    _draw_known(canvas, FRect(box.left, plate.bottom + 18, _WIDTH, box.bottom - plate.bottom - 18), seat)


def _draw_mascot(canvas: Canvas, seat: Seat, plate: FRect, width: float) -> None:
    with canvas.clipped(FRect(plate.left - 20, 0, plate.width + 40, plate.top + 20)):
        at = plate.centerx, plate.top - 0.46 * width
        canvas.draw(Sprite(f"mascots/{seat.face.guise}-{seat.mood}", width), at, _HEAD)


def _words(seat: Seat) -> tuple[str, str]:
    left = _(Plural("{count} left", "{count} cards left"), count=seat.cards) if seat.cards else _("First out")
    return player_name(_, seat.face), left


def _plate_height(canvas: Canvas, seat: Seat) -> float:
    """A name that would be crowded gets a line to itself."""
    return _PLATE if canvas.width_of(" · ".join(_words(seat)), theme.LIGHT) <= _WIDTH - 36 else canvas.sized(64, 72)


def _draw_plate(canvas: Canvas, box: FRect, seat: Seat) -> None:
    (name, left), finish = _words(seat), _LIT_PLAQUE if seat.lit else _PLAQUE
    count = theme.LIGHT.but(colour="#FF9C8A" if seat.cards == 1 else theme.GOLD)
    if box.height > _PLATE:
        canvas.plate(box, finish)
        canvas.text(name, theme.LIGHT, (box.centerx, box.top + box.height * 0.29), room=box.width - 30)
        canvas.text(left, count, (box.centerx, box.top + box.height * 0.72))
        return
    width = canvas.width_of(f"{name} · {left}", theme.LIGHT)
    canvas.plate(box_at(*box.center, max(220, round(width) + 36), box.height), finish)
    canvas.text(f"{name} ·", theme.LIGHT, (box.centerx - width / 2, box.centery), LEFT)
    canvas.text(left, count, (box.centerx + width / 2, box.centery), RIGHT)


def _draw_known(canvas: Canvas, room: FRect, seat: Seat) -> float:
    """Returns how far down it reaches. Short of room, a proof that the verdict rests on is the one to stay."""
    if seat.hand:
        return _draw_hand(canvas, room, seat.hand)
    proofs = seat.proofs
    while proofs[1:] and _bubble_height(canvas, proofs) > room.height:
        proofs = tuple(sorted(proofs, key=lambda proof: not proof.decides)[:-1])
    if not proofs:
        return room.top
    box = FRect(room.topleft, (room.width, _bubble_height(canvas, proofs)))
    canvas.plate(box, _BUBBLE)
    canvas.draw(_TAIL, (box.centerx, box.top - 6))
    y = box.top + 6
    for place, proof in enumerate(proofs):
        part = FRect(box.left + 6, y, box.width - 12, _proof_height(canvas, proof, len(proofs)))
        if proof.decides and proofs[1:]:
            canvas.plate(part, _DECIDES)
        elif place and not proofs[place - 1].decides:
            canvas.plate(box_at(part.centerx, part.top, part.width - 24, 1.5), theme.HAIRLINE)
        _draw_proof(canvas, part, proof, len(proofs))
        y = part.bottom
    return box.bottom


def _proof_lines(canvas: Canvas, proof: Proof) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    room = _WIDTH - 26
    passed = set_lines(canvas, plainly(read(proof.passed)), room, 0, _PASSED)
    return passed, set_lines(canvas, said(proof.lacks), room, 0, theme.BODY.but(size=_LACKS))


def _proof_height(canvas: Canvas, proof: Proof, proofs: int) -> float:
    return sum(map(height_of, _proof_lines(canvas, proof))) + _arrow_room(canvas, proofs) + 14


def _arrow_room(canvas: Canvas, proofs: int) -> float:
    return canvas.sized(24, 24 if proofs == 1 else 0)


def _bubble_height(canvas: Canvas, proofs: Sequence[Proof]) -> float:
    return round(sum(_proof_height(canvas, proof, len(proofs)) for proof in proofs)) + 12 if proofs else 0


def _draw_proof(canvas: Canvas, box: FRect, proof: Proof, proofs: int) -> None:
    passed, lacks = _proof_lines(canvas, proof)
    draw_lines(canvas, passed, (box.centerx, box.top + 7 + height_of(passed) / 2), CENTRE)
    if arrow := _arrow_room(canvas, proofs):
        canvas.draw(_SO, (box.centerx, box.top + 7 + height_of(passed) + arrow / 2))
    draw_lines(canvas, lacks, (box.centerx, box.bottom - 7 - height_of(lacks) / 2), CENTRE)


def _hand_height(hand: Sequence[Card | None]) -> float:
    return round(_CARD * ASPECT * (1 + 0.52 * ((len(hand) - 1) // _CARDS_ACROSS))) + 14


def _draw_hand(canvas: Canvas, room: FRect, hand: Sequence[Card | None]) -> float:
    width = _CARD + 30 * (min(len(hand), _CARDS_ACROSS) - 1) + 16
    canvas.plate(box := FRect(room.centerx - width / 2, room.top - 14, width, _hand_height(hand)), theme.LACQUER)
    for row, first in enumerate(range(0, len(hand), _CARDS_ACROSS)):
        left = box.left + 8, box.top + 7 + _CARD * ASPECT * (0.5 + 0.52 * row)
        card_row(canvas, hand[first : first + _CARDS_ACROSS], left, _CARD, 30)
    return box.bottom
