"""A stay in a room, from connecting to leaving. It shows the hall, and puts a table on top while a match is on."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

import pygame
from pygame import Event

from game.client.lan.nearby import note_host
from game.client.lan.room_session import RoomSession
from game.client.lan.server_rooms import note_server
from game.client.session.session import SessionEvent
from game.client.session.table_state import TableState
from game.protocol.actions import CloseRoom, Say
from game.protocol.notices import Chat, ChatThrottled, ClaimHeard, RoomState, Told
from game.protocol.room import DisconnectReason
from game.text.lan_words import said
from game.text.night_words import rest_text
from game.text.words import player_name
from game.ui import routes
from game.ui.dialogs.dialog import Message, Question
from game.ui.dialogs.page import FramedPage
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.display import stay_awake
from game.ui.engine.keys import pressed
from game.ui.engine.language import _, read
from game.ui.scene import Scene
from game.ui.screens.lan.entry import Entry
from game.ui.screens.lan.hall.hall import Hall, HallPage
from game.ui.screens.lan.hall.people import WhoAreYou
from game.ui.screens.lan.hall.qr_stand import Whereabouts
from game.ui.screens.lan.night.page import NightPage
from game.ui.screens.lan.notices import Notices, Ways
from game.ui.screens.lan.questions import Questions
from game.ui.screens.lan.room_menu import RoomMenu
from game.ui.screens.lan.table import LanTable
from game.ui.screens.lan.watching.scene import SharedTable
from game.ui.shell import Shell
from game.ui.table.preload import preload_table
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import button


class RoomScene(Scene):
    def __init__(self, shell: Shell, session: RoomSession, ask_for_pin: Callable[[], None] | None = None) -> None:
        super().__init__(shell)
        self.session, self._ask_for_pin, self._where = session, ask_for_pin, Whereabouts(session)
        ways = Ways(
            self.ask_to_leave,
            lambda: self._menu.show_hall(),
            self._ask_to_take_over,
            self._follow_night,
            self._type_pin,
            self._explain_unsaved,
        )
        self._notices = Notices(session, ways)
        self._menu: RoomMenu = RoomMenu(shell, session, self._where, self._notices, self.ask_to_leave)
        self._hall = Hall(shell, session, self._where, self.ask_to_leave)
        self._table: LanTable | SharedTable | None = None
        self._question: Question | None = None
        self.questions = Questions(shell, session)
        self._prepared_for: object = None
        self._resting: bool | None = None
        self._ended = self._warned = self._greeted = self._night_was_over = self._closing = False
        stay_awake(True)

    def update(self, seconds: float) -> bool:
        session = self.session
        trouble, happened = session.trouble, session.poll(seconds)
        for each in happened:
            self._receive(each)
        while session.news:
            self.shell.announce(session.news.pop(0))
        if (cause := session.unsaved) and not (self._warned or session.hosting):
            self._warned = True
            text = _("This match cannot be saved, so it would not survive a crash: {cause}", cause=cause)
            self.shell.toast.show(text, 8)
        if trouble and not self._ended:
            self._end(trouble)
        elif session.room and session.night and not self._ended:
            self._ask_what_is_open(session.room)
        changes = [each.update(seconds) for each in (self._notices, self._where, self.questions)]
        return any([super().update(seconds), *changes, happened])

    def draw(self, canvas: Canvas) -> None:
        room = self.session.room
        self._hall.draw(canvas, room)
        if room and self._prepared_for != (key := (canvas.size, room.terms.rules)):
            canvas.place, canvas.back = room.place, room.back
            self._prepared_for = key
            preload_table(canvas, room.terms.rules)
        self._notices.draw(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        table, top = self._table, self.shell.navigator.top
        if isinstance(table, LanTable) and table.controls.in_turn and isinstance(top, HallPage | Entry | FramedPage):
            in_the_bar = box_at(canvas.width / 2 - 160, BAR_HEIGHT / 2 - 3, 430, 58)
            button(canvas, "your-turn", _("Your turn"), in_the_bar, table.show)
            canvas.needed_up_to = in_the_bar.right
        if not top.overlay:
            self._notices.draw_unsaved(canvas)
        self.questions.draw(canvas)

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self.ask_to_leave()

    def removed(self) -> None:
        stay_awake(False)
        self.session.close()

    def asks_before_quitting(self) -> bool:
        """A second press of the close button quits at once, and keeps the seat as a crash would."""
        if self._question in self.shell.navigator.scenes:
            return False
        self.ask_to_leave(then=self.shell.navigator.quit)
        return self._question in self.shell.navigator.scenes

    def ask_to_leave(self, then: Callable[[], None] | None = None) -> None:
        session, room, night = self.session, self.session.room, self.session.night

        def go(how: Callable[[], None]) -> None:
            how()
            (then or self.close)()

        unfinished = room and night and room.playing and not night.finished
        other_way: routes.Click | None
        no, other_way = "", None
        if not self._ended and room and session.hosting and any(not each.owner for each in room.company):
            text = _("You are the host. If you leave, the room closes for everyone.")
            if unfinished:
                text += "\n" + _("To go on with the same seats and scores, stop for today instead.")
                no, other_way = _("Stop for today"), partial(go, session.adjourn)
        elif not self._ended and room and unfinished and room.me.table is not None:
            text = _("The match is not over. If you leave, you give up your seat.")
            text += ("\n" + _("The room stays open, and the others play on.")) * bool(session.server)
            if session.is_opener and session.online and not then:
                no, other_way = _("Close the room"), self._ask_to_close
        elif not (self._ended or then) and session.is_opener and session.online:
            text = _("The room stays open for next time, with its code, its link and its ledger.")
            no, other_way = _("Close the room"), self._ask_to_close
        else:
            go(session.leave)
            return
        leave = partial(go, session.leave)
        self._question = Question(self.shell, _("Leave the room"), text, _("Leave now"), leave, no, other_way, "sad")
        self._question.show()

    def _ask_to_close(self) -> None:
        def close() -> None:
            if self.session.online:
                self._closing = True
                self.session.send(CloseRoom())
            else:
                self.shell.toast.show(_("The room cannot be reached just now."))

        text = _("Close the room for good? Everyone is sent away, its code and link stop working, and its ledger ends.")
        Question(self.shell, _("Close the room"), text, _("Close the room"), close, mood="sad").show()

    def _receive(self, event: SessionEvent) -> None:
        toast, room, table = self.shell.toast, self.session.room, self._table
        if isinstance(event, RoomState):
            was_resting, self._resting = self._resting, event.me.resting
            if was_resting not in (None, self._resting):
                toast.show(rest_text(_, event.me), 4, high=True)
        match event:
            case RoomState(playing=False):
                self._put_up(None)
            case TableState() if not (table and table.shows(event)):
                self._put_up((LanTable if event.seated else SharedTable)(self.shell, self.session, event, self._menu))
            case Told(text):
                toast.show(read(text), 3.5, high=True)
            case ClaimHeard():
                toast.show(_("The host is being asked whether it is you."), 6)
            case ChatThrottled():
                toast.show(_("Not so fast! Try again in a moment."))
            case Chat(member, Say() as what) if room and not self._is_in_view(member):
                self.shell.sound("chat")
                if table and (speaker := next((each for each in room.company if each.member == member), None)):
                    toast.show(_("{name}: {text}", name=player_name(_, speaker), text=said(_, what)), 4, high=True)
            case _ if table:
                table.inbox.append(event)

    def _is_in_view(self, member: int) -> bool:
        table = self._table
        director = table.director if isinstance(table, LanTable) else table.felt.director if table else None
        return director is not None and director.latest.seat_of(member) is not None

    def _put_up(self, table: LanTable | SharedTable | None) -> None:
        """The standings, and anything over them, stay until the player leaves them."""
        navigator = self.shell.navigator
        if self._table is table is None:
            return
        passing = list(takewhile(lambda scene: not isinstance(scene, NightPage | WhoAreYou), navigator.above(self)))
        navigator.replace(passing, table, after=self)
        self._table = table

    def _ask_what_is_open(self, room: RoomState) -> None:
        shell, session, night = self.shell, self.session, self.session.night
        over, was_over = bool(night and night.finished), self._night_was_over
        self._night_was_over = over
        if not self._greeted:
            self._greeted = True
            if session.server:
                note_server(shell.client, session.server)
            elif session.connection.numeric and not session.hosting:
                note_host(shell.client, session.connection.numeric)
            if session.should_say_who(shell.settings.asked_for_name):
                shell.change(asked_for_name=True)
                WhoAreYou(shell, session, session.prepare).show()
        if was_over and not over:
            self._night_goes_on(room)

    def _night_goes_on(self, room: RoomState) -> None:
        """A big screen has nobody to close its standings. Anyone else who had not seen them yet still gets to."""
        page = self.shell.navigator.find(NightPage)
        if page and room.me.display:
            page.close()
        elif page is None and not (room.mine or room.playing or room.me.display):
            self._menu.show_standings()

    def _ask_to_take_over(self) -> None:
        def take_over() -> routes.Route:
            night = self.session.connection.night
            self.session.leave()
            self.close()
            return routes.TakeOver(night)

        text = _(
            "Do this only if the host's computer is not coming back. Everyone keeps their score, the deals in "
            "progress are void, and the others join your room and tap their names."
        )
        Question(self.shell, _("Become the host"), text, _("Become the host"), take_over).show()

    def _follow_night(self) -> routes.Route | None:
        if (successor := self.session.connection.successor) is None:
            return None
        self.session.leave()
        self.close()
        secret = self.session.connection.hello.secret
        return routes.JoinRoom(successor.address, room=successor.listing.room, secret=secret)

    def _type_pin(self) -> None:
        self.session.leave()
        self.close()
        if self._ask_for_pin:
            self._ask_for_pin()

    def _explain_unsaved(self) -> None:
        text = _(
            "The disk is full or cannot be written to ({cause}). Play on, but keep the game open: tonight's scores are "
            "saved as soon as there is room.",
            cause=self.session.unsaved,
        )
        Message(self.shell, _("Not saved yet"), text).show()

    def _end(self, trouble: DisconnectReason) -> None:
        shell, session, self._ended = self.shell, self.session, True
        session.leave()
        scenes = shell.navigator.scenes
        page = next((scene for scene in scenes if isinstance(scene, NightPage) and scene.night), None)
        if page is None and session.night and session.night.deals:
            page = NightPage(shell, session)
        if page:  # The standings outlive the room, and take its place.
            page.outlive_the_room()
            kept, place = scenes[scenes.index(page) :] if page in scenes else (), scenes.index(self)
            gone = [scene for scene in scenes[place:] if scene not in kept]
            shell.navigator.replace(gone, None if kept else page, after=scenes[place - 1])
        else:
            self.close()
        if trouble is DisconnectReason.WRONG_PIN and self._ask_for_pin:
            self._ask_for_pin()
        elif self._closing and trouble is DisconnectReason.HOST_LEFT:
            shell.toast.show(_("The room is closed"), 4)
        elif not (page and trouble is DisconnectReason.MATCH_OVER):
            Message(shell, _("Friends"), session.explain(trouble)).show()
