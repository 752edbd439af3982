"""Waiting for a server to open a room, and why it would not."""

from game.client.lan.new_room import RoomPlan
from game.client.lan.server_rooms import RoomRequest
from game.client.online.faults import Fault
from game.protocol.addresses import ServerLink
from game.protocol.room import DisconnectReason
from game.protocol.values import Face
from game.rules.errors import N_
from game.text.words import error_text
from game.ui import routes
from game.ui.dialogs.page import RewardsPage
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.screens.lan.notices import draw_at_the_door
from game.ui.screens.lan.room_scene import RoomScene
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item


class Opening(RewardsPage):
    """The room's scene takes its place."""

    heading = N_("Online room")

    def __init__(self, shell: Shell, server: ServerLink, plan: RoomPlan, me: Face) -> None:
        super().__init__(shell)
        self._server, self._plan, self._me = server, plan, me
        self._request: RoomRequest | None = None
        self._fault: Fault | None = None
        self._ask()

    def update(self, seconds: float) -> bool:
        if not ((request := self._request) and request.answered):
            return super().update(seconds)
        self._request = None
        try:
            room = RoomScene(self.shell, request.enter())
        except Fault as fault:
            self._fault = fault
            request.cancel()
        else:
            self.close()
            room.show()
        return True

    def removed(self) -> None:
        if self._request:
            self._request.cancel()

    def fill(self, canvas: Canvas) -> None:
        items = [Item("give-up", _("Back") if self._fault else _("Cancel"), self.close)]
        title, text, mood = _("Opening your room"), str(self._server.address), "think"
        if self._fault:
            title, text, mood = _("The room did not open"), error_text(_, self._fault), "sad"
            retry = Item("retry", _("Try again"), self._ask, theme.GOLD_BUTTON)
            paste = Item("server", _("Paste a link"), self._to_server, theme.GOLD_BUTTON)
            items.append(paste if self._fault.reason is DisconnectReason.NEEDS_SERVER_LINK else retry)
        draw_at_the_door(canvas, title, text, f"{self._me.guise}-{mood}", items)

    def _to_server(self) -> routes.Route:
        self.close()
        return routes.Server()

    def _ask(self) -> None:
        self._request, self._fault = RoomRequest(self.shell.client, self._server, self._plan, self._me), None
