"""The whole scene: two tiles that open a room, one for phones that practise, the keypad and the board."""

from functools import partial

from pygame import Event, FRect

from game.client.lan.host_rooms import let_phones_practise
from game.client.lan.nearby import Nearby, NearbyRoom
from game.client.lan.new_room import RoomPlan
from game.client.lan.resuming import has_a_night_to_go_on_with
from game.client.lan.server_rooms import VisitedRoom, forget_room, room_with_code, saved_server, visited_rooms
from game.protocol.addresses import ServerLink, code_in, read_room
from game.protocol.online import CODE_DIGITS
from game.protocol.values import Terms
from game.rules import Malformed
from game.rules.errors import N_
from game.text.lan_words import ADVICE_AFTER
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.dialog import Prompt, Question
from game.ui.dialogs.page import RewardsPage, purse_in
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _
from game.ui.screens.lan.friends.keypad import Keypad
from game.ui.screens.lan.friends.practice import PracticePage
from game.ui.screens.lan.friends.room_board import Card, draw_board, draw_cards, nearby_card, visited_card
from game.ui.screens.lan.friends.server_page import LONGEST_TYPED, ServerPage
from game.ui.screens.lan.join import offer_to_resume, refusal
from game.ui.screens.lan.night.page import NightPage
from game.ui.screens.lan.room_setup import RoomSetup
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item, button, pressable, round_button, wood_button
from game.ui.widgets.clipboard import asks_to_paste, pasted
from game.ui.widgets.framed import draw_tile, draw_tile_picture, heading_on, words_on
from game.ui.widgets.panels import portrait
from game.ui.widgets.text_field import TextField

_HERE, _ONLINE, _PRACTICE = FRect(32, 103, 520, 300), FRect(32, 425, 520, 300), FRect(32, 747, 520, 111)
_KEYPAD, _BOARD = FRect(577, 103, 466, 755), FRect(1062, 92, 520, 786)


class Friends(RewardsPage):
    """It searches only while it is the top scene, and calls no server until it is asked to."""

    heading, first_focus = N_("Friends"), "create"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._nearby, self.keypad = Nearby(shell.client), Keypad(self._enter_code)
        self._rooms: list[NearbyRoom] = []
        self._visited: list[VisitedRoom] = []
        self._empty_for = 0.0
        self._typed, self._practising = "", 0
        self._unfinished: bool | None = None

    def update(self, seconds: float) -> bool:
        before, self._practising = self._shown(), len(self.shell.client.practice.visitors)
        if self.on_top:
            if self._unfinished is None:
                client = self.shell.client
                self._unfinished, self._visited = has_a_night_to_go_on_with(client), visited_rooms(client)
            self._rooms = self._nearby.look(seconds)
            self._empty_for = 0 if self._rooms else self._empty_for + seconds
        else:
            self._unfinished = None
            self.removed()
        return super().update(seconds) or before != self._shown()

    def removed(self) -> None:
        self._nearby.close()

    def handle(self, event: Event) -> routes.Route | None:
        if asks_to_paste(event):
            return self._paste(pasted(" "))
        if pressed(event, *ENTER) and self.keypad.digits:
            return self._enter_code()
        if self.keypad.handle(event):
            self.shell.focus.name = ""  # Enter now means the code.
            return None
        return super().handle(event)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        super().fill_bar(canvas, bar)
        shell, style = self.shell, theme.LIGHT.but(size=27)
        me = shell.settings.face
        width = min(300, canvas.width_of(name := player_name(_, me), style))
        left = bar.centerx - 40 - (width + 250) / 2
        portrait(canvas, me.guise, (left + 28, bar.centery), 56)
        canvas.text(name, style, (left + 68, bar.centery), LEFT, 300)
        edit = FRect(left + width + 84, bar.centery - 24, 166, 48)
        wood_button(canvas, "profile", _("Rename"), edit, routes.Profile, "pencil")
        ledger = box_at(purse_in(bar).left - 134, bar.centery, 240, 52)
        wood_button(canvas, "ledger", _("Family ledger"), ledger, lambda: NightPage(shell).show(), "ledger")

    def fill(self, canvas: Canvas) -> None:
        here = Item("create", _("Same Wi-Fi"), partial(self._set_up, None), theme.ORANGE_TILE)
        online = Item("create-online", _("Online"), self._create_online, theme.BLUE_TILE)
        _draw_way(canvas, _HERE, here, [_("All in one place"), _("Scan and sit")], "scenes/tile-wifi")
        box = _draw_way(canvas, _ONLINE, online, [_("Any distance"), _("Send a link")], "scenes/tile-online")
        server = FRect(box.right - 190, box.top + 26, 168, 46)
        wood_button(canvas, "server", _("Server"), server, routes.Server, "settings")
        self._draw_practice(canvas)
        self.keypad.draw(canvas, _KEYPAD)
        nearby = [self._last_night()] * bool(self._unfinished) + [nearby_card(room) for room in self._rooms]
        visited = [visited_card(room, partial(self._ask_to_forget, room)) for room in self._visited]
        page = draw_board(canvas, _BOARD, self._ask_for_address)
        draw_cards(canvas, page, self.scroller, nearby, visited, self._empty_for > ADVICE_AFTER)

    def _draw_practice(self, canvas: Canvas) -> None:
        box, tile = pressable(canvas, "practice", _PRACTICE, self._let_phones_practise), theme.GREEN_TILE
        practice = self.shell.client.practice
        line = (
            _("On. Practising now: {people}", people=len(practice.visitors))
            if practice.server
            else _("No room is needed")
        )
        canvas.plate(box, tile)
        canvas.text(_("Phone practice"), heading_on(tile, 38), (box.left + 30, box.top + 34), LEFT, box.width - 130)
        canvas.text(line, words_on(tile), (box.left + 32, box.bottom - 30), LEFT, box.width - 130)
        finish = theme.MEDAL if practice.server else theme.TILE_ARROW
        round_button(canvas, "practice", "phone", (box.right - 58, box.centery), self._let_phones_practise, finish, 76)

    def _let_phones_practise(self) -> None:
        try:
            let_phones_practise(self.shell.client)
        except Malformed as error:
            refusal(self.shell, error).show()
        else:
            PracticePage(self.shell).show()

    def _shown(self) -> object:
        return self._rooms, self._visited, self._unfinished, self._empty_for > ADVICE_AFTER, self._practising

    def _last_night(self) -> Card:
        go_on = Item("go-on", _("Go on"), self._go_on, theme.RED_BUTTON)
        return Card(_("Unfinished match"), _("Go on with the last night"), [self.shell.settings.face], go_on)

    def _go_on(self) -> None:
        if offer := offer_to_resume(self.shell):
            offer.show()
        else:
            text = _("The last night's host has gone. Reopen it here as the new host, with everyone's scores?")
            Question(self.shell, _("Become the host"), text, _("Become the host"), routes.TakeOver).show()

    def _create_online(self) -> None:
        """Only the server can say whether a link without a secret opens rooms."""
        if (server := saved_server(self.shell.client)) and server.secret:
            self._set_up(server)
        else:
            ServerPage(self.shell, self._set_up, to_open=True).show()

    def _set_up(self, server: ServerLink | None) -> None:
        def create(terms: Terms, pin: str) -> routes.Route:
            settings = self.shell.settings
            phones = settings.room_phones or server is not None
            return routes.OpenRoom(RoomPlan(terms, pin, settings.room_format, phones), server=server)

        RoomSetup(self.shell, _("Open a room"), create, where=str(server.address) if server else "").show()

    def _enter_code(self) -> routes.Route | None:
        if len(code := self.keypad.digits) < CODE_DIGITS:
            self.shell.toast.show(_("A room code has six digits"))
        elif room := room_with_code(self.shell.client, code):
            return routes.JoinRoom(room)
        else:
            ServerPage(self.shell, lambda server: routes.JoinRoom(server.address._replace(code=code))).show()
        return None

    def _paste(self, text: str) -> routes.Route | None:
        if "://" in text:
            return ServerPage(self.shell).show_with(text)
        if code := code_in(text):
            self.keypad.digits = code
        else:
            self.shell.toast.show(_("There is no room code or link on the clipboard"))
        return None

    def _ask_to_forget(self, room: VisitedRoom) -> None:
        text = _("Take this room off the list? It stays on the server, and its link still leads to it.")
        Question(
            self.shell, _("Forget"), text, _("Forget"), partial(forget_room, self.shell.client, room.address)
        ).show()

    def _ask_for_address(self) -> None:
        def join(text: str) -> routes.Route | None:
            self._typed = text
            if "".join(text.split()).isdecimal() and (code := code_in(text)):
                self.keypad.digits = code
                return self._enter_code()
            try:
                address, secret = read_room(text)
            except Malformed as error:
                refusal(self.shell, error).show()
                return None
            return routes.JoinRoom(address, secret=secret)

        field = TextField(self._typed, LONGEST_TYPED, _("Such as 192.168.1.20"), links=True)
        Prompt(self.shell, _("Room address"), field, _("Join"), join).show()


def _draw_way(canvas: Canvas, box: FRect, way: Item, lines: list[str], picture: str) -> FRect:
    box = pressable(canvas, way.name, box, way.click)
    draw_tile(canvas, box, way.finish, way.label, "\n".join(lines), 52)
    draw_tile_picture(canvas, box, picture, 192)
    button(canvas, way.name, _("Open"), FRect(box.left + 30, box.bottom - 98, 192, 72), way.click)
    return box
