"""Inviting people to a room on a server: its code, its link and a line to paste into a chat."""

from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.notices import RoomState
from game.text.server_words import invitation_line, spaced
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, chip
from game.ui.widgets.clipboard import copy


def draw_ways(canvas: Canvas, box: FRect, shell: Shell, session: RoomSession, room: RoomState) -> None:
    """Under the QR code. The link is shown without its secret, which nobody would type."""
    link, x = session.server_link, box.centerx
    canvas.plate(plate := box_at(x, box.top + 34, box.width, 54), theme.PLAQUE)
    code = _("Room {code}", code=spaced(room.code))
    canvas.text(code, Style(36, theme.GOLD, True), plate.center, room=plate.width - 28)
    if room.pin and not room.spent:
        note, style = _("PIN {pin}", pin=room.pin), theme.NOTE.but(size=20, colour=theme.RED)
    else:
        note, style = link.partition("://")[2].partition("/rooms/")[0], theme.NOTE
    canvas.text(note, style, (x, plate.bottom + 24), CENTRE, box.width)
    invite = partial(_copy, shell, invitation_line(_, room.code, link))
    button(canvas, "copy-invitation", _("Copy invitation"), box_at(x, box.top + 142, box.width - 12, 58), invite)
    only_link = box_at(x, box.top + 210, box.width - 12, 44)
    chip(canvas, "copy-link", _("Copy only the link"), only_link, partial(_copy, shell, link))


def draw_message(canvas: Canvas, box: FRect, shell: Shell, session: RoomSession, room: RoomState) -> None:
    """While nobody else has come."""
    line, style = invitation_line(_, room.code, session.server_link), theme.BODY.but(size=21)
    canvas.plate(box, theme.BUBBLE)
    title = theme.HEADING.but(size=24, colour=theme.RED)
    canvas.text(_("Send this to your friends"), title, (box.left + 26, box.top + 34), LEFT, box.width - 240)
    at = FRect(box.right - 180, box.top + 12, 160, 44)
    button(canvas, "copy-message", _("Copy"), at, partial(_copy, shell, line), theme.GREEN_BUTTON)
    with canvas.clipped(box.inflate(0, -12)):
        shown = canvas.sized(line.replace(link := session.server_link, f"\n{link}"), line)
        canvas.paragraph(shown, style, (box.left + 26, box.top + 68), box.width - 52)


def _copy(shell: Shell, text: str) -> None:
    failed = _("Another program is holding the clipboard. Please try again.")
    shell.toast.show(_("Copied. Paste it into your chat.") if copy(text) else failed, 3, high=True)
