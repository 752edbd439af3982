"""The ways into a room."""

from msgspec.structs import replace

from game.client.lan.handover import unfinished_copy
from game.client.lan.resuming import LeftRoom, LeftSeat, left_behind
from game.client.lan.room_session import RoomSession
from game.protocol.values import LONGEST_PIN, Face
from game.rules import IllegalPlay, Malformed
from game.text.words import error_text
from game.ui import routes
from game.ui.dialogs.dialog import Message, Prompt, Question
from game.ui.engine.language import _
from game.ui.scene import Scene
from game.ui.screens.lan.opening import Opening
from game.ui.screens.lan.room_scene import RoomScene
from game.ui.shell import Shell
from game.ui.widgets.text_field import TextField


def _me(shell: Shell, name: str | None) -> Face:
    return shell.settings.face if name is None else replace(shell.settings.face, name=name)


def open_room(shell: Shell, route: routes.OpenRoom) -> Scene:
    if route.server:
        return Opening(shell, route.server, route.plan, _me(shell, route.name))
    return RoomScene(shell, RoomSession.opening(shell.client, route.plan.room(_me(shell, route.name)), route.port))


def join_room(shell: Shell, route: routes.JoinRoom) -> RoomScene:
    def ask_for_pin() -> None:
        field = TextField("", LONGEST_PIN, _("Ask the host for it"), digits=True)
        title = _("Wrong PIN: try again") if route.pin else _("This room has a PIN")
        Prompt(shell, title, field, _("Join"), lambda pin: replace(route, pin=pin)).show()

    me = _me(shell, route.name)
    session = RoomSession.joining(
        shell.client, route.address, me, route.pin, route.room, secret=route.secret, watch=route.watch
    )
    return RoomScene(shell, session, ask_for_pin)


def take_over(shell: Shell, night: str) -> RoomScene | None:
    copy = unfinished_copy(night, shell.client.is_another)
    return RoomScene(shell, RoomSession.taking_over(shell.client, copy)) if copy else None


def refusal(shell: Shell, error: Malformed | IllegalPlay) -> Message:
    return Message(shell, _("Friends"), error_text(_, error))


class _Offer(Question):
    """Closing it without an answer keeps the offer for the next start."""

    def __init__(self, shell: Shell, left: LeftRoom | LeftSeat) -> None:
        yes = _("Go back")
        text = _("You were in a room when the game closed. Your seat and your hand are kept for you.")
        if isinstance(left, LeftRoom):
            yes = _("Reopen")
            text = _(
                "Your card night is not over. Reopen the room, and it goes on from the same play, with the same "
                "seats and scores."
            )
        super().__init__(shell, _("Unfinished match"), text, yes, self._resume, _("Give it up"), left.give_up)
        self._left = left

    def removed(self) -> None:
        self._left.put_off()

    def _resume(self) -> None:
        try:
            RoomScene(self.shell, self._left.resume()).show()
        except Malformed as error:
            refusal(self.shell, error).show()


def offer_to_resume(shell: Shell) -> Question | None:
    """The room or the seat that a crash left behind."""
    left = left_behind(shell.client)
    return _Offer(shell, left) if left else None
