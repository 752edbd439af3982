"""The ways into a room."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.client.room_session import RoomSession
from game.net.addresses import Address
from game.rules import Malformed
from game.runtime.hosting import Hosting, new_room, owner_of
from game.store.rooms import claim_room, claim_ticket
from game.table.match import Player, Terms
from game.table.room_messages import LONGEST_PIN
from game.text.words import error_text
from game.ui.language import _
from game.ui.scenes.dialog import Message, Prompt, Question
from game.ui.scenes.lan.room_scene import RoomScene
from game.ui.shell import Shell
from game.ui.widgets.text_field import TextField


def _me(shell: Shell, name: str | None) -> Player:
    return shell.settings.player if name is None else replace(shell.settings.player, name=name)


def open_room(shell: Shell, terms: Terms, pin: str, name: str | None = None, port: int | None = None) -> RoomScene:
    hosting = Hosting(new_room(terms, pin, _me(shell, name)), shell.bind, port, shell.thinker)
    return RoomScene(shell, RoomSession.owning(hosting, shell.bind))


def join_room(shell: Shell, address: Address, pin: str = "", name: str | None = None, room: str = "") -> RoomScene:
    def ask_for_pin() -> None:
        field = TextField("", LONGEST_PIN, _("Shown on the host's screen"), digits=True)
        title = _("Wrong PIN: try again") if pin else _("This room has a PIN")
        shell.push(
            Prompt(shell, title, field, _("Join"), lambda new: shell.push(join_room(shell, address, new, name, room)))
        )

    return RoomScene(shell, RoomSession.joining(address, _me(shell, name), pin, shell.bind, room=room), ask_for_pin)


def enter(shell: Shell, door: Callable[[], RoomScene]) -> None:
    try:
        shell.push(door())
    except Malformed as error:
        shell.push(Message(shell, _("Friends"), error_text(_, error)))


class _Offer(Question):
    """Closing it without an answer keeps the offer for the next start."""

    def __init__(
        self,
        shell: Shell,
        text: str,
        yes: str,
        door: Callable[[], RoomScene],
        discard: Callable[[], None],
        release: Callable[[], None],
    ) -> None:
        super().__init__(shell, _("Unfinished match"), text, yes, partial(enter, shell, door), _("Give it up"), discard)
        self._release = release

    def removed(self) -> None:
        self._release()


def offer_to_resume(shell: Shell) -> bool:
    """After a crash, offer the room or the seat that was left behind. No socket opens until the player agrees."""
    if room := claim_room(lambda saved: owner_of(saved.data) is not None):

        def reopen() -> RoomScene:
            return RoomScene(shell, RoomSession.owning(Hosting(room, shell.bind, think=shell.thinker), shell.bind))

        text = _(
            "Your room was still open when the game closed. Reopen it, and your friends will come back by "
            "themselves to the same play."
        )
        shell.push(_Offer(shell, text, _("Reopen"), reopen, room[0].discard, room[0].release))
    elif ticket := claim_ticket(lambda _ticket: True):

        def go_back() -> RoomScene:
            return RoomScene(shell, RoomSession.returning(*ticket, shell.bind))

        text = _("You were in a room when the game closed. Your seat and your hand are kept for you.")
        shell.push(_Offer(shell, text, _("Go back"), go_back, ticket[0].discard, ticket[0].release))
    return isinstance(shell.scenes[-1], _Offer)
