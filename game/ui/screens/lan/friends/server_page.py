"""服务器: the link that is pasted once. It is kept only when the server has answered to it."""

from collections.abc import Callable
from concurrent.futures import Future

import pygame
from pygame import Event, FRect

from game.client.lan.server_rooms import saved_server
from game.client.online.faults import Fault
from game.client.online.requests import check_server
from game.protocol.addresses import ServerLink, read_room, read_server_link
from game.protocol.online import ServerPreview
from game.rules import Malformed
from game.rules.errors import N_
from game.text.words import error_text
from game.ui import routes
from game.ui.dialogs.dialog import Question
from game.ui.dialogs.page import RewardsPage
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button
from game.ui.widgets.clipboard import pasted
from game.ui.widgets.framed import SHEET, board, draw_tile, words_on
from game.ui.widgets.text_field import TextField

LONGEST_TYPED = 600
_ABOUT, _PASTE, _KEPT = FRect(32, 103, 520, 755), FRect(577, 103, 991, 540), FRect(577, 670, 991, 188)
_STEPS = (
    N_("Somebody runs a small server for the whole family."),
    N_("Paste its link here, once."),
    N_("Open rooms there, and friends come from any city."),
)
_MAY_OPEN = N_("Connected. You can open rooms here, and enter their codes.")
_ONLY_CODES = N_("Connected. You can enter codes, but opening rooms takes the server's whole link, with its # part.")


class ServerPage(RewardsPage):
    """`then` follows a link that works, and with `to_open` only one that opens rooms. A room's link leads into it."""

    heading, own_keys = N_("Server"), (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(
        self, shell: Shell, then: Callable[[ServerLink], routes.Route | None] | None = None, to_open: bool = False
    ) -> None:
        super().__init__(shell)
        self._then, self._to_open = then, to_open
        self.field = TextField("", LONGEST_TYPED, "https://…", links=True)
        self._asked: tuple[ServerLink, Future[ServerPreview]] | None = None
        self._answer: str | Malformed = ""
        self._has_news = False
        self.field.focus(shell.input_method)
        if server := saved_server(shell.client):
            self._check(server)

    def show_with(self, text: str) -> routes.Route | None:
        self.show()
        self.field.set(text)
        return self._submit()

    def arrived(self) -> routes.Route | None:
        if not ((asked := self._asked) and asked[1].done()):
            return None
        self._asked, self._has_news = None, True
        return self._hear(*asked)

    def update(self, seconds: float) -> bool:
        has_news, self._has_news = self._has_news, False
        return super().update(seconds) or has_news

    def removed(self) -> None:
        self.field.blur()

    def handle(self, event: Event) -> routes.Route | None:
        if self.field.handle(event):
            return None
        return self._submit() if pressed(event, *ENTER) and self.field.text.strip() else super().handle(event)

    def fill(self, canvas: Canvas) -> None:
        self._draw_about(canvas, _ABOUT)
        self._draw_paste(canvas, _PASTE)
        self._draw_kept(canvas, board(canvas, _KEPT, theme.GREEN_TILE, _("This computer's server")))

    def _draw_about(self, canvas: Canvas, box: FRect) -> None:
        finish = theme.BLUE_TILE
        draw_tile(canvas, box, finish, _("Online room"), size=52)
        canvas.sprite("scenes/tile-online", 300, (box.centerx, box.bottom - 164))
        for row, step in enumerate(_STEPS):
            y = box.top + 158 + row * 108
            canvas.plate(badge := box_at(box.left + 56, y, 46, 46), theme.RED_PILL)
            canvas.text(str(row + 1), theme.LIGHT.but(size=28), badge.center)
            canvas.block(_(step), words_on(finish), (box.left + 96, y), box.width - 120)

    def _draw_paste(self, canvas: Canvas, box: FRect) -> None:
        for_a_code = self._then and not self._to_open
        line = _("A code needs to know its server. Paste its link, or the room's.") if for_a_code else ""
        draw_tile(
            canvas, box, theme.VIOLET_TILE, _("Paste the server's link"), line or _("A room's link works too"), 52
        )
        row = FRect(box.left + 30, box.top + 160, box.width - 60, 76)
        self.field.draw(canvas, FRect(row.topleft, (row.width - 216, row.height)))
        button(canvas, "paste", _("Paste"), FRect(row.right - 196, row.top, 196, 70), self._paste, theme.BLUE_BUTTON)
        canvas.plate(note := FRect(row.left, row.bottom + 18, row.width, 164), SHEET)
        mood, text, colour = self._news()
        canvas.sprite(f"mascots/{self.shell.settings.face.guise}-{mood}", 136, (note.left + 84, note.centery))
        style, room = theme.BODY.but(size=25, colour=colour), note.width - 186
        with self.scroller.inside(canvas, note.inflate(-8, -8), height := canvas.paragraph_height(text, style, room)):
            canvas.paragraph(text, style, (note.left + 166, max(note.top + 4, note.centery - height / 2)), room)
        submit = self._submit if self.field.text.strip() else None
        button(canvas, "connect", _("Connect"), box_at(box.centerx, box.bottom - 62, 320, 72), submit)

    def _draw_kept(self, canvas: Canvas, page: FRect) -> None:
        canvas.plate(page := page.inflate(-8, -8), SHEET)
        at, room = (page.left + 28, page.centery), page.width - 280
        if server := saved_server(self.shell.client):
            canvas.text(str(server.address), theme.HEADING.but(size=34), at, LEFT, room)
            wood_button(
                canvas, "forget", _("Forget"), box_at(page.right - 120, page.centery, 190, 56), self._ask_to_forget
            )
        else:
            text = _("None yet. Rooms on the same Wi-Fi need none.")
            canvas.text(text, theme.NOTE.but(size=27), at, LEFT, page.width - 56)

    def _news(self) -> tuple[str, str, str]:
        """The mascot's mood, its words and their colour."""
        if self._asked:
            return "think", _("Calling {address}...", address=self._asked[0].address), theme.INK
        if isinstance(self._answer, Malformed):
            return "sad", error_text(_, self._answer), theme.RED
        if self._answer:
            return "happy", _(self._answer), theme.GREEN
        return "idle", _("Copy the link from the chat, and click Paste."), theme.INK

    def _paste(self) -> routes.Route | None:
        self.field.set(pasted(" "))
        if self.field.text:
            return self._submit()
        self._asked, self._answer = None, Malformed(N_("There is no room code or link on the clipboard"))
        return None

    def _submit(self) -> routes.Route | None:
        try:
            link = read_server_link(self.field.text)
        except Malformed as error:
            self._asked, self._answer = None, error
            return None
        if link.address.code:
            self.close()
            return routes.JoinRoom(link.address, secret=link.secret)
        self._check(link)
        return None

    def _check(self, link: ServerLink) -> None:
        self._asked = link, check_server(link, self.shell.client.bind)

    def _hear(self, link: ServerLink, answer: Future[ServerPreview]) -> routes.Route | None:
        try:
            may_open = answer.result().may_open
        except Fault as fault:
            self._answer = fault
            return self._to_a_local_room(link) if fault.is_something_else else None
        kept = saved_server(self.shell.client)
        if may_open or not (kept and kept.address == link.address):  # A part of a link must not cost the whole.
            self.shell.change(server=str(link if may_open else ServerLink(link.address)))
        self.field.set("")
        self._answer = _MAY_OPEN if may_open else _ONLY_CODES
        if not may_open and link.secret:
            self._answer = Malformed(N_("This link does not open rooms: it is cut short, or the server has a new one."))
        if self._then is None or (self._to_open and not may_open):
            return None
        self.close()
        return self._then(link)

    def _to_a_local_room(self, link: ServerLink) -> routes.Route | None:
        """Its link looks like a server's, and it has no front door."""
        if not (link.secret and self.field.text and link.address.could_be_local):
            return None
        self.close()
        return routes.JoinRoom(read_room(str(link))[0], secret=link.secret)

    def _ask_to_forget(self) -> None:
        def forget() -> None:
            self.shell.change(server="")
            self._asked, self._answer = None, ""

        text = _("Forget this server? Its rooms stay there, and you can paste its link again.")
        Question(self.shell, _("Forget"), text, _("Forget"), forget, mood="sad").show()
