"""Offline play is a card night without the socket: the same messages, to a room in this process."""

from typing import TypeVar, cast

from game.client.client import Client
from game.client.session.session import Session, SessionEvent
from game.profile.solo import open_room
from game.protocol.actions import Action
from game.protocol.notices import Notice
from game.protocol.solo import Corrected, Opening, Status

S = TypeVar("S", bound=Status)


class SoloSession(Session):
    """The room's answer to an action is there as soon as that is sent."""

    def __init__(self, client: Client, opening: Opening) -> None:
        _ = client.translate
        super().__init__(open_room(client.profile, opening, client.settings.face, _), _)
        self._statuses: dict[type, Status] = {}
        self._take_in(0)

    def status(self, kind: type[S]) -> S:
        """The latest, of a kind that this room sends."""
        return cast(S, self._statuses[kind])

    def send(self, action: Action) -> None:
        super().send(action)
        self._take_in(0)

    def _learn(self, notice: Notice) -> SessionEvent | None:
        if isinstance(notice, Status):
            self._statuses[type(notice)] = notice
        elif isinstance(notice, Corrected):
            self.seat.unanswer()
        else:
            return super()._learn(notice)
        return notice
