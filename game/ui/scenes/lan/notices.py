"""Panels that cover the lobby or the table while it waits for something."""

from collections.abc import Sequence

from game.client.room_session import RoomSession
from game.text.lan_words import ADVICE, ADVICE_AFTER
from game.ui import theme
from game.ui.canvas import CENTRE, Canvas, box_at, paragraph_height
from game.ui.language import _
from game.ui.scenes.table.dialogs import Item
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import panel

_STYLE, _ROOM = theme.BODY.but(size=26), 740
_GRACE = 0.4


def draw_notice(canvas: Canvas, title: str, text: str, items: Sequence[Item] = ()) -> None:
    canvas.dim(0.8)
    with canvas.on_stage():
        box = box_at(800, 420, _ROOM + 100, paragraph_height(text, _STYLE, _ROOM) + (210 if items else 116))
        panel(canvas, box, title)
        canvas.paragraph(text, _STYLE, (box.centerx, box.top + 70), _ROOM, CENTRE)
        for place, (name, label, click, finish) in enumerate(items):
            x = box.centerx + (place - (len(items) - 1) / 2) * 310
            button(canvas, name, label, box_at(x, box.bottom - 70, 280, 64), click, finish)


class Outage:
    """Says that the game is connecting, and after a while what to check."""

    def __init__(self, session: RoomSession, leave: Click) -> None:
        self._session, self._leave = session, leave
        self._seconds = 0.0

    @property
    def showing(self) -> bool:
        return self._seconds > _GRACE

    def update(self, seconds: float) -> bool:
        session, before = self._session, (self.showing, self._seconds > ADVICE_AFTER)
        self._seconds = 0 if session.online or session.trouble else self._seconds + seconds
        return before != (self.showing, self._seconds > ADVICE_AFTER)

    def draw(self, canvas: Canvas) -> None:
        if not self.showing:
            return
        if self._session.has_been_in:
            title, text = (
                _("Reconnecting"),
                _("The room cannot be reached just now. Your seat is kept, and the game will go back by itself."),
            )
        else:
            title, text = _("Connecting"), str(self._session.connection.address)
        if self._seconds > ADVICE_AFTER:
            text += "\n" + _(ADVICE)
        draw_notice(canvas, title, text, [Item("give-up", _("Leave the room"), self._leave, theme.BLUE_BUTTON)])
