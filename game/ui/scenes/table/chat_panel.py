"""Choosing something to say or throw, and muting."""

from functools import partial

from pygame import FRect

from game.client.session import Session
from game.client.sight import Sight
from game.protocol.actions import LONGEST_CHAT, Say, Throw
from game.text.lan_words import PHRASES
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import LEFT, Canvas, box_at
from game.ui.language import _
from game.ui.scenes.dialog import Form
from game.ui.scenes.table.talk import PROPS, Talk
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, chip, pressable, wood_button
from game.ui.widgets.panels import portrait
from game.ui.widgets.text_field import TextField

_PHRASE_ROW, _SEAT_ROW = 56, 90


class ChatPanel(Form):
    def __init__(self, shell: Shell, session: Session, state: Sight, talk: Talk) -> None:
        super().__init__(shell, TextField("", LONGEST_CHAT, _("Type a message")))
        self._session, self._state, self._talk = session, state, talk

    def title(self) -> str:
        return _("Chat")

    def size(self) -> tuple[float, float]:
        return 1000, 450 + _SEAT_ROW * (len(self._state.players) - 1)

    def fill(self, canvas: Canvas, box: FRect) -> None:
        left, top, width = box.left + 36, box.top + 58, box.width - 72
        for place, (phrase, text) in enumerate(PHRASES.items()):
            cell = FRect(left + place % 2 * (width + 10) / 2, top + place // 2 * _PHRASE_ROW, (width - 10) / 2, 48)
            chip(canvas, f"say:{phrase}", _(text), cell, partial(self._send, Say(phrase=phrase)))
        top += len(PHRASES) // 2 * _PHRASE_ROW + 6
        self.field.draw(canvas, FRect(left, top, width - 180, 60))
        send = self.submit if self.submittable else None
        button(canvas, "send", _("Send"), FRect(left + width - 164, top, 164, 56), send)
        others = [seat for seat in range(len(self._state.players)) if seat != self._state.seat]
        for row, seat in enumerate(others):
            self._seat_row(canvas, FRect(left, top + 80 + row * _SEAT_ROW, width, _SEAT_ROW - 8), seat)

    def _seat_row(self, canvas: Canvas, box: FRect, seat: int) -> None:
        player = self._state.players[seat]
        muted = player.member in self._talk.muted
        canvas.plate(box, theme.ROW)
        portrait(canvas, player.mascot, (box.left + 46, box.centery), 62)
        canvas.text(player_name(_, player), theme.BODY, (box.left + 88, box.centery), LEFT, 210)
        for place, (prop, sprite) in enumerate(PROPS.items()):
            cell = box_at(box.left + 350 + place * 82, box.centery, 72, 72)
            cell = pressable(canvas, f"throw:{prop}:{seat}", cell, partial(self._send, Throw(prop, player.member)))
            canvas.plate(cell, theme.CHIP)
            canvas.sprite(f"effects/{sprite}", 36 if prop in ("egg", "flower") else 46, cell.center)
        label, icon = (_("Unmute"), "sound-off") if muted else (_("Mute"), "sound-on")
        flip = partial(self._talk.muted.symmetric_difference_update, {player.member})
        finish = theme.RED_PILL if muted else theme.WOOD_BUTTON
        wood_button(canvas, f"mute:{seat}", label, box_at(box.right - 96, box.centery, 164, 50), flip, icon, finish)

    def submit(self) -> None:
        self._send(Say(self.field.text))

    def _send(self, what: Say | Throw) -> None:
        self.close()
        self._session.send(what)
