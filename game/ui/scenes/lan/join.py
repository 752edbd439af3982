"""The ways into a room."""

from collections.abc import Callable
from functools import partial

from game.client.nearby import Address
from game.client.resuming import LeftRoom, LeftSeat, left_behind
from game.client.room_session import RoomSession
from game.protocol.values import LONGEST_PIN, Face, Terms
from game.rules import Malformed
from game.text.words import error_text
from game.ui.language import _
from game.ui.scenes.dialog import Message, Prompt, Question
from game.ui.scenes.lan.room_scene import RoomScene
from game.ui.shell import Shell
from game.ui.widgets.text_field import TextField


def _me(shell: Shell, name: str | None) -> Face:
    return shell.settings.face if name is None else Face(shell.settings.mascot, name)


def open_room(shell: Shell, terms: Terms, pin: str, name: str | None = None, port: int | None = None) -> RoomScene:
    return RoomScene(shell, RoomSession.opening(shell.client, terms, _me(shell, name), pin, port))


def join_room(shell: Shell, address: Address, pin: str = "", name: str | None = None, room: str = "") -> RoomScene:
    def ask_for_pin() -> None:
        field = TextField("", LONGEST_PIN, _("Shown on the host's screen"), digits=True)
        title = _("Wrong PIN: try again") if pin else _("This room has a PIN")
        shell.push(
            Prompt(shell, title, field, _("Join"), lambda new: shell.push(join_room(shell, address, new, name, room)))
        )

    return RoomScene(shell, RoomSession.joining(shell.client, address, _me(shell, name), pin, room), ask_for_pin)


def enter(shell: Shell, way_in: Callable[[], RoomScene]) -> None:
    try:
        shell.push(way_in())
    except Malformed as error:
        shell.push(Message(shell, _("Friends"), error_text(_, error)))


class _Offer(Question):
    """Closing it without an answer keeps the offer for the next start."""

    def __init__(self, shell: Shell, left: LeftRoom | LeftSeat) -> None:
        yes, text = (
            _("Go back"),
            _("You were in a room when the game closed. Your seat and your hand are kept for you."),
        )
        if isinstance(left, LeftRoom):
            yes = _("Reopen")
            text = _(
                "Your room was still open when the game closed. Reopen it, and your friends will come back by "
                "themselves to the same play."
            )
        resume = partial(enter, shell, lambda: RoomScene(shell, left.resume()))
        super().__init__(shell, _("Unfinished match"), text, yes, resume, _("Give it up"), left.give_up)
        self._left = left

    def removed(self) -> None:
        self._left.put_off()


def offer_to_resume(shell: Shell) -> bool:
    """After a crash, offer the room or the seat that was left behind. Says whether there is one."""
    if left := left_behind(shell.client):
        shell.push(_Offer(shell, left))
    return left is not None
