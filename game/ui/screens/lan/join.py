"""The ways into a room."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.client.lan.handover import orphaned_night
from game.client.lan.nearby import Address
from game.client.lan.new_room import RoomPlan
from game.client.lan.resuming import LeftRoom, LeftSeat, left_behind
from game.client.lan.room_session import RoomSession
from game.protocol.values import LONGEST_PIN, Face
from game.rules import Malformed
from game.text.words import error_text
from game.ui.dialogs.dialog import Message, Prompt, Question
from game.ui.engine.language import _
from game.ui.screens.lan.room_scene import Elsewhere, RoomScene
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click
from game.ui.widgets.text_field import TextField


def _me(shell: Shell, name: str | None) -> Face:
    return shell.settings.face if name is None else Face(shell.settings.mascot, name)


def _scene(shell: Shell, session: RoomSession, ask_for_pin: Click | None = None) -> RoomScene:
    def join(address: Address, room: str, secret: str) -> None:
        enter(shell, partial(join_room, shell, address, room=room, secret=secret))

    return RoomScene(shell, session, Elsewhere(partial(take_over, shell), join, ask_for_pin))


def open_room(shell: Shell, plan: RoomPlan, name: str | None = None, port: int | None = None) -> RoomScene:
    return _scene(shell, RoomSession.opening(shell.client, plan.room(_me(shell, name)), port))


def join_room(
    shell: Shell, address: Address, pin: str = "", name: str | None = None, room: str = "", **hello_has: Any
) -> RoomScene:
    def again(pin: str) -> None:
        shell.push(join_room(shell, address, pin, name, room, **hello_has))

    def ask_for_pin() -> None:
        field = TextField("", LONGEST_PIN, _("Shown on the host's screen"), digits=True)
        shell.push(
            Prompt(shell, _("Wrong PIN: try again") if pin else _("This room has a PIN"), field, _("Join"), again)
        )

    return _scene(
        shell, RoomSession.joining(shell.client, address, _me(shell, name), pin, room, **hello_has), ask_for_pin
    )


def take_over(shell: Shell, night: str = "") -> None:
    """Reopen that night, or the newest, from this computer's copy."""
    if copy := orphaned_night(night):
        enter(shell, lambda: _scene(shell, RoomSession.taking_over(shell.client, copy)))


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
                "Your card night is not over. Reopen the room, and it goes on from the same play, with the same "
                "seats and scores."
            )
        resume = partial(enter, shell, lambda: _scene(shell, left.resume()))
        super().__init__(shell, _("Unfinished match"), text, yes, resume, _("Give it up"), left.give_up)
        self._left = left

    def removed(self) -> None:
        self._left.put_off()


def offer_to_resume(shell: Shell) -> bool:
    """After a crash, offer the room or the seat that was left behind. Says whether there is one."""
    if left := left_behind(shell.client):
        shell.push(_Offer(shell, left))
    return left is not None
