"""What can be done about one person, and saying who you are."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import Action, ClaimPlace, Remove, Rest, SeatBot
from game.protocol.notices import RoomState
from game.protocol.room import Person
from game.protocol.values import LEVELS, Face
from game.text.words import level_name, player_name
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.profile import ProfilePage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, grid
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.shell import Shell
from game.ui.table.dialogs import Menu
from game.ui.widgets.buttons import Item, chip

_COLUMNS, _CHIP_ROW = 5, 56


def person_menu(
    shell: Shell, session: RoomSession, room: RoomState, person: Person, seat: tuple[int, int] | None, move: Click
) -> Menu | None:
    """None if this player can do nothing about them."""

    def item(name: str, label: str, do: Callable[[], object] | Action, lit: bool = False) -> Item:
        def click() -> None:
            menu.close()
            if callable(do):
                do()
            else:
                session.send(do)

        finish = theme.RED_BUTTON if name == "remove" else theme.GREEN_BUTTON if lit else theme.BLUE_BUTTON
        return Item(name, label, click, finish)

    def ask_to_remove() -> None:
        text = _(
            "Remove {name} from the room? They stay out, and the link for phones changes.", name=player_name(_, person)
        )
        Question(shell, _("Remove"), text, _("Remove"), partial(session.send, Remove(person.member)), mood="sad").show()

    items, movable = [], room.tables[seat[0]].movable if seat else not (room.playing and room.bracket)
    if person.member == room.you:
        items.append(item("rename", _("Name and mascot"), lambda: WhoAreYou(shell, session).show()))
        items.append(item("rest", _("I am back") if person.resting else _("Take a rest"), Rest(not person.resting)))
    if room.mine and person.level and seat and not room.playing:
        items += [
            item(f"level:{each}", level_name(_, each), SeatBot(seat[1], each, seat[0]), each == person.level)
            for each in LEVELS
        ]
        items.append(item("remove", _("Remove"), Remove(person.member)))
    elif room.mine and not person.level:
        items += [item("move", _("Move"), move)] * movable
        items += [item("remove", _("Remove"), ask_to_remove)] * (not (person.owner or person.member == room.opener))
    menu = Menu(shell, lambda: items, player_name(_, person), _("Back"))
    return menu if items else None


class WhoAreYou(ProfilePage):
    """The name and mascot, and the names to tap: tonight's absent, and the ledger's. `then` follows a new name."""

    def __init__(self, shell: Shell, session: RoomSession, then: Click | None = None) -> None:
        super().__init__(shell)
        self._session, self._then = session, then

    @property
    def _known(self) -> list[tuple[Face, int | None]]:
        if (room := self._session.room) is None:
            return []
        may_claim = not room.me.owner and room.me.table is None and not self._session.has_played
        absent = [(each, each.member) for each in map(room.person, room.claimable) if may_claim and not each.owner]
        return [*absent, *((face, None) for face in room.regulars)]

    def title(self) -> str:
        return _("What shall we call you?") if self._then else super().title()

    def size(self, canvas: Canvas) -> tuple[float, float]:
        width, height = super().size(canvas)
        return width, height + 2.5 * _CHIP_ROW * bool(self._known) + 20 * bool(self._known)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        super().fill(canvas, box)
        if known := self._known:
            canvas.text(_("Been here before? Tap your own name"), theme.BODY, (box.left + 40, box.top + 422), LEFT)
            page = FRect(box.left + 36, box.top + 446, box.width - 82, 2 * _CHIP_ROW)
            with self.scroller.inside(canvas, page, -(-len(known) // _COLUMNS) * _CHIP_ROW):
                cells = grid(page.move(-4, 3).inflate(-8, 0), enumerate(known), _COLUMNS, 48, (8, _CHIP_ROW - 48))
                for cell, (place, (face, member)) in cells:
                    be = partial(self._be, face, member)
                    chip(canvas, f"known:{place}", player_name(_, face), cell, be, member is not None)

    def submit(self) -> None:
        super().submit()
        self._session.rename(self.shell.settings.face)
        if self._then:
            self._then()

    def _be(self, face: Face, member: int | None) -> None:
        if member is None:
            self.field.text, self.mascot = face.name, face.mascot
            self.submit()
        else:
            self.close()
            self._session.send(ClaimPlace(member))
