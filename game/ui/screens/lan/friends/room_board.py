"""The roofed board on which rooms hang: those nearby, and those on servers that this computer has been in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.lan.nearby import NearbyRoom
from game.client.lan.server_rooms import VisitedRoom
from game.protocol.values import Face
from game.text.lan_words import ADVICE, room_name
from game.text.server_words import spaced
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.page import GOLD_TITLE
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.routes import Click
from game.ui.widgets.buttons import Item, button, round_button, wood_button
from game.ui.widgets.panels import portrait, tag
from game.ui.widgets.scroller import Scroller

_WALL = Finish(("#6A3620", "#4A2318"), 0)
_POST = Finish(("#E4443E", "#B81E26"), 4, "#7A1218", 1.5)
_CORD = Finish(("#D02A2D",), 0)
_CARD = Finish(("#FFFFFF", "#FFF6E0", "#FBE6BC"), 20, "#C8955A", 1.5, "#B8843E", 6, shadow=True)
_SIGN = Finish(("#52281F", "#2A1216"), 12, "#F2C060", 2.5)
_PALE_TAG = Finish(("#F6DFB0",))
_NOTE = theme.LIGHT.but(size=21, colour="#F0D4A4")
_HEIGHT, _STEP, _CAPTION, _FACES = 172, 196, 48, 4


class Card(NamedTuple):
    title: str
    line: str
    faces: Sequence[Face]
    way_in: Item
    label: str = ""
    forget: Click | None = None
    locked: bool = False


def nearby_card(room: NearbyRoom) -> Card:
    """To anyone whom it would not admit at once, a room is only its host's mascot."""
    listing, preview = room.listing, room.preview
    name, join = f"room:{listing.room}", partial(routes.JoinRoom, room.address, room=listing.room)
    if preview is None:
        knock = Item(name, _("Knock"), join)
        return Card(room_name(_, listing.host.mascot), str(room.address), [listing.host], knock, locked=listing.locked)
    people = [each for each in preview.people if not (each.left or each.display)]
    title = _("{name}'s room", name=player_name(_, preview.host or listing.host))
    label = _("Playing") if any(each.table is not None for each in people) else _("{people} here", people=len(people))
    names = _(", ").join(player_name(_, each) for each in people)
    return Card(title, names or str(room.address), people, Item(name, _("Sit down"), join, theme.GREEN_BUTTON), label)


def visited_card(room: VisitedRoom, forget: Click) -> Card:
    address, opener = room
    title = _("{name}'s room", name=player_name(_, opener)) if opener else _("An online room")
    back = Item(f"visited:{address.code}", _("Go in"), partial(routes.JoinRoom, address), theme.GREEN_BUTTON)
    line = f"{spaced(address.code)} · {address._replace(code='')}"
    return Card(title, line, [opener] if opener else [], back, forget=forget)


def draw_board(canvas: Canvas, box: FRect, type_address: Click) -> FRect:
    """Returns the room for its cards."""
    canvas.plate(wall := FRect(box.left + 22, box.top + 60, box.width - 44, box.height - 76), _WALL)
    canvas.plate(FRect(wall.left, wall.bottom - 22, wall.width, 20), theme.SHELF_BEAM)
    for x in (wall.left + 4, wall.right - 4):
        canvas.plate(box_at(x, wall.centery, 20, wall.height), _POST)
        canvas.plate(box_at(x, wall.bottom + 6, 38, 20), theme.LIT_CHIP)
    canvas.sprite("scenes/board-roof", box.width, (box.centerx, box.top + 44))
    canvas.plate(sign := box_at(box.centerx, box.top + 48, 270, 56), _SIGN)
    canvas.text(_("Rooms nearby"), GOLD_TITLE, sign.center, room=sign.width - 24)
    wood_button(
        canvas, "type", _("Type an address"), box_at(box.centerx, wall.bottom - 60, 340, 52), type_address, "pencil"
    )
    return FRect(wall.left + 20, box.top + 92, wall.width - 48, wall.height - 128)


def draw_cards(
    canvas: Canvas, page: FRect, scroller: Scroller, nearby: Sequence[Card], visited: Sequence[Card], advising: bool
) -> None:
    """What is nearby comes first. Its advice, which is long, comes last."""
    rows: list[tuple[float, Callable[[FRect], object]]] = [
        (_STEP, partial(_draw_card, canvas, each)) for each in nearby
    ]
    if not (nearby or visited):
        rows.append((200, lambda row: canvas.sprite("scenes/tile-friends", 190, row.move(0, 8).center)))
    rows.append((_CAPTION + 8, partial(_draw_caption, canvas, "wifi", _("Looking for rooms on this Wi-Fi"))))
    rows += [(_CAPTION, partial(_draw_caption, canvas, "language", _("Your online rooms")))] * bool(visited)
    rows += [(_STEP, partial(_draw_card, canvas, each)) for each in visited]
    if advising:
        more, room = _("You can also type the address shown on the host's screen."), page.width - 40
        advice, style = _("{trouble} {advice}", trouble=_(ADVICE), advice=more), theme.LIGHT.but(size=23)
        height = canvas.paragraph_height(advice, style, room) + 24
        rows.append((height, lambda row: canvas.paragraph(advice, style, row.move(0, 12).midtop, room, CENTRE)))
    with scroller.inside(canvas, page, sum(height for height, _draw in rows)):
        top = page.top
        for height, draw in rows:
            draw(FRect(page.left, top, page.width, height))
            top += height


def _draw_caption(canvas: Canvas, icon: str, text: str, row: FRect) -> None:
    width = min(canvas.width_of(text, _NOTE), row.width - 60)
    canvas.sprite(f"icons/{icon}", 30, (left := row.centerx - width / 2 - 6, row.centery + 4))
    canvas.text(text, _NOTE, (left + 26, row.centery + 4), LEFT, row.width - 60)


def _draw_card(canvas: Canvas, card: Card, row: FRect) -> None:
    box = FRect(row.left + 8, row.top + 16, row.width - 16, _HEIGHT)
    canvas.plate(box, _CARD)
    for x in (box.left + 52, box.right - 52):
        canvas.plate(box_at(x, row.top + 8, 4, 16), _CORD)
        canvas.plate(box_at(x, box.top + 10, 8, 8), theme.WELL)
    left, y, taken = box.left + 20, box.top + 40, 0.0
    if card.label:
        taken = tag(canvas, card.label, (box.right - 16, y), _PALE_TAG, theme.FADED_INK, RIGHT).width
    elif card.forget:
        round_button(
            canvas, f"forget:{card.way_in.name}", "close", (box.right - 34, y), card.forget, size=(taken := 38)
        )
    elif card.locked:
        canvas.sprite("effects/padlock", taken := 32, (box.right - 38, y))
    canvas.text(card.title, theme.HEADING.but(size=31), (left, y), LEFT, box.width - taken - 44)
    canvas.text(card.line, theme.NOTE.but(size=22), (left, box.top + 79), LEFT, box.width - 40)
    for place, face in enumerate(faces := card.faces[:_FACES]):
        portrait(canvas, face.guise, (left + 30 + place * (66 if len(faces) < _FACES else 50), box.bottom - 40), 60)
    name, label, click, finish = card.way_in
    button(canvas, name, label, box_at(box.right - 94, box.bottom - 43, 156, 60), click, finish)
