"""Choosing something to say or throw, muting, and what has been said."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client.session.session import Session
from game.protocol.actions import LONGEST_CHAT, Say, Throw
from game.protocol.table import Player
from game.rules.errors import N_
from game.text.lan_words import PHRASES, said
from game.text.words import player_name
from game.ui.dialogs.dialog import Form
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at, grid
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.shell import Shell
from game.ui.table.prop_tray import draw_props, rows_of
from game.ui.widgets.buttons import button, pressable, wood_button
from game.ui.widgets.framed import framed_sheet
from game.ui.widgets.panels import portrait
from game.ui.widgets.text_field import TextField

_PHRASE_ROW, _ALL_SEATS, _WIDTH, _HISTORY = 56, 360, 1000, 480
_TRAY = Finish(("#8ED8FF", "#3C9CF0"), 24, "#1A4298")
_PHRASE = Finish(("#FFFFFF", "#F2F8FF"), border="#2A66D0", lip="#2A66D0", lip_height=3)


class ChatPanel(Form):
    """Props can be thrown at the `players`. Among bots there is no history to show."""

    heading = N_("Chat")

    def __init__(self, shell: Shell, session: Session, players: Sequence[Player] = ()) -> None:
        super().__init__(shell, TextField(session.unheard, LONGEST_CHAT, _("Type a message")))
        self._session, self._props = session, shell.client.props()
        self._others = [
            (seat, each) for seat, each in enumerate(players) if session.room and each.member != session.room.you
        ]
        self._seat_height = min(90 if rows_of(self._props) == 1 else 132, _ALL_SEATS / max(1, len(self._others)))
        self._with_history = not players or bool(session.room and len(session.room.company) > 1)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return _WIDTH + _HISTORY * self._with_history, 460 + self._seat_height * len(self._others)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        left, top, width = box.left + 36, box.top + 58, _WIDTH - 72
        canvas.plate(FRect(left - 14, top - 12, width + 28, len(PHRASES) // 2 * _PHRASE_ROW + 90), _TRAY)
        for cell, (phrase, text) in grid(FRect(left, top, width, 0), PHRASES.items(), 2, 48, (10, _PHRASE_ROW - 48)):
            cell = pressable(canvas, f"say:{phrase}", cell, partial(self._send, Say(phrase=phrase)))
            canvas.plate(cell, _PHRASE)
            canvas.text(_(text), theme.BODY, cell.center, room=cell.width - 24)
        if self._with_history:
            self._draw_history(canvas, FRect(left + width + 26, top - 12, _HISTORY - 12, box.height - 78))
        top += len(PHRASES) // 2 * _PHRASE_ROW + 6
        self.field.draw(canvas, FRect(left, top, width - 180, 60))
        send = self.submit if self.submittable else None
        button(canvas, "send", _("Send"), FRect(left + width - 164, top, 164, 56), send)
        for row, (seat, player) in enumerate(self._others):
            line = FRect(left, top + 90 + row * self._seat_height, width, self._seat_height - 8)
            self._seat_row(canvas, line, seat, player)

    def submit(self) -> None:
        self._session.unheard = self.field.text
        self._send(Say(self.field.text))

    def _draw_history(self, canvas: Canvas, box: FRect) -> None:
        """The newest is at the top."""
        framed_sheet(canvas, box, theme.VIOLET_TILE)
        remarks, style, page = self._session.unmuted_remarks[::-1], theme.BODY.but(size=22), box.inflate(-64, -32)
        if not remarks:
            canvas.sprite(f"mascots/{canvas.settings.face.guise}-idle", 240, (box.centerx, box.centery - 40))
            canvas.text(_("Nobody has spoken yet"), theme.NOTE.but(size=24), (box.centerx, box.centery + 116))
        heights = [34 + canvas.paragraph_height(said(_, remark.what), style, page.width - 52) for remark in remarks]
        with self.scroller.inside(canvas, page, sum(heights)):
            y = page.top
            for remark, height in zip(remarks, heights, strict=True):
                portrait(canvas, remark.face.guise, (page.left + 22, y + 28), 42)
                canvas.text(player_name(_, remark.face), theme.NOTE.but(size=18), (page.left + 52, y + 14), LEFT)
                canvas.paragraph(said(_, remark.what), style, (page.left + 52, y + 26), page.width - 52)
                y += height

    def _seat_row(self, canvas: Canvas, box: FRect, seat: int, player: Player) -> None:
        muted = player.member in self._session.muted
        canvas.plate(box, theme.LIT_ROW)
        portrait(canvas, player.guise, (box.left + 46, box.centery), 62)
        canvas.text(player_name(_, player), theme.BODY, (box.left + 88, box.centery), LEFT, 210)
        throw = partial(self._throw, player.member)
        draw_props(canvas, FRect(box.left + 306, box.top + 5, 434, box.height - 10), self._props, f":{seat}", throw)
        label, icon = (_("Unmute"), "sound-off") if muted else (_("Mute"), "sound-on")
        flip = partial(self._session.muted.symmetric_difference_update, {player.member})
        finish = theme.RED_PILL if muted else theme.WOOD_BUTTON
        wood_button(canvas, f"mute:{seat}", label, box_at(box.right - 96, box.centery, 164, 50), flip, icon, finish)

    def _throw(self, member: int, prop: str) -> None:
        self._send(Throw(prop, member))

    def _send(self, what: Say | Throw) -> None:
        self.close()
        self._session.send(what)
