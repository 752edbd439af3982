"""The rooms on this network, and the ways to join or open one."""

from functools import partial

from pygame import FRect

from game.client.lan.new_room import RoomPlan
from game.client.lan.resuming import has_a_night_to_go_on_with
from game.client.lan.search import Found, Search
from game.protocol.addresses import read_address, secret_in
from game.protocol.values import Terms
from game.rules import Malformed
from game.rules.errors import N_
from game.text.lan_words import ADVICE, ADVICE_AFTER, room_name
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.dialog import Dialog, Prompt, Question
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.screens.lan.join import offer_to_resume, refusal
from game.ui.screens.lan.night.page import NightPage
from game.ui.screens.lan.room_setup import RoomSetup
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, pressable, wood_button
from game.ui.widgets.panels import portrait
from game.ui.widgets.text_field import TextField

_ROW = 108
_LONGEST_ADDRESS = 200


class Friends(Dialog):
    """It searches only while it is the top scene."""

    heading, extent = N_("Friends"), (1240, 720)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._nearby = Search(shell.client.bind)
        self._rooms: list[Found] = []
        self._empty_for = 0.0
        self._typed = ""
        self._unfinished: bool | None = None

    def update(self, seconds: float) -> bool:
        before = self._shown()
        if self.on_top:
            self._unfinished = has_a_night_to_go_on_with() if self._unfinished is None else self._unfinished
            self._rooms = self._nearby.look(seconds)
            self._empty_for = 0 if self._rooms else self._empty_for + seconds
        else:
            self._unfinished = None
            self.removed()
        return super().update(seconds) or before != self._shown()

    def removed(self) -> None:
        self._nearby.close()

    def fill(self, canvas: Canvas, box: FRect) -> None:
        shell, me = self.shell, self.shell.settings.face
        side = FRect(box.left + 36, box.top + 56, 340, box.height - 90)
        canvas.plate(FRect(side.topleft, (side.width, 360)), theme.ROW)
        canvas.sprite(f"mascots/{me.mascot}-idle", 220, (side.centerx, side.top + 124))
        canvas.text(player_name(_, me), theme.HEADING, (side.centerx, side.top + 258), room=side.width - 24)
        edit = box_at(side.centerx, side.top + 316, 270, 50)
        wood_button(canvas, "profile", _("Name and mascot"), edit, routes.Profile)
        ledger = box_at(side.centerx, side.top + 402, side.width, 54)
        wood_button(canvas, "ledger", _("Family ledger"), ledger, lambda: NightPage(shell).show(), "ledger")
        button(canvas, "create", _("Open a room"), FRect(side.left, side.bottom - 184, side.width, 80), self._create)
        typed = FRect(side.left, side.bottom - 76, side.width, 64)
        button(canvas, "type", _("Type an address"), typed, self._ask_for_address, theme.BLUE_BUTTON)
        page = FRect(side.right + 24, side.top + 48, box.right - side.right - 68, side.height - 48)
        canvas.text(_("Rooms on this network"), theme.HEADING, (page.left + 6, side.top + 18), LEFT)
        if self._unfinished:
            label = _("Go on with the last night")
            at = FRect(page.right - 320, side.top - 6, 320, 46)
            wood_button(canvas, "go-on", label, at, self._go_on, finish=theme.RED_PILL)
        with self.scroller.inside(canvas, page, len(self._rooms) * _ROW):
            for row, found in enumerate(self._rooms):
                self._draw_room(canvas, FRect(page.left, page.top + 3 + row * _ROW, page.width, _ROW - 10), found)
        if not self._rooms:
            canvas.plate(page, theme.ROW)
            canvas.sprite("scenes/tile-friends", 190, (page.centerx, page.top + 140))
            canvas.text(_("Looking for rooms..."), theme.NOTE.but(size=27), (page.centerx, page.top + 286))
            if self._empty_for > ADVICE_AFTER:
                more = _("You can also type the address shown on the host's screen.")
                advice = _("{trouble} {advice}", trouble=_(ADVICE), advice=more)
                below = (page.centerx, page.top + 330)
                canvas.paragraph(advice, theme.BODY.but(size=22, colour=theme.RED), below, page.width - 90, CENTRE)

    def _shown(self) -> object:
        return self._rooms, self._unfinished, self._empty_for > ADVICE_AFTER

    def _draw_room(self, canvas: Canvas, box: FRect, found: Found) -> None:
        listing = found.listing
        join = partial(routes.JoinRoom, found.address, room=listing.room)
        box = pressable(canvas, f"room:{listing.room}", box, join)
        canvas.plate(box, theme.ROW)
        portrait(canvas, listing.host.mascot, (box.left + 56, box.centery), 74)
        title = room_name(_, listing.host.mascot)
        canvas.text(title, theme.HEADING, (box.left + 108, box.centery - 18), LEFT, box.width - 330)
        canvas.text(str(found.address), theme.NOTE, (box.left + 108, box.centery + 20), LEFT, box.width - 290)
        if listing.locked:
            canvas.sprite("effects/padlock", 28, (box.right - 196, box.centery - 18))
        at = box_at(box.right - 92, box.centery - 2, 140, 56)
        button(canvas, f"room:{listing.room}", _("Join"), at, join, theme.GREEN_BUTTON)

    def _go_on(self) -> None:
        if offer := offer_to_resume(self.shell):
            offer.show()
        else:
            text = _("The last night's host has gone. Reopen it here as the new host, with everyone's scores?")
            Question(self.shell, _("Become the host"), text, _("Become the host"), routes.TakeOver).show()

    def _create(self) -> None:
        def create(terms: Terms, pin: str) -> routes.Route:
            settings = self.shell.settings
            return routes.OpenRoom(RoomPlan(terms, pin, settings.room_format, settings.room_phones))

        RoomSetup(self.shell, _("Open a room"), create).show()

    def _ask_for_address(self) -> None:
        def join(text: str) -> routes.Route | None:
            self._typed = text
            try:
                return routes.JoinRoom(read_address(text), secret=secret_in(text))
            except Malformed as error:
                refusal(self.shell, error).show()
                return None

        field = TextField(self._typed, _LONGEST_ADDRESS, _("Such as 192.168.1.20"))
        Prompt(self.shell, _("Room address"), field, _("Join"), join).show()
