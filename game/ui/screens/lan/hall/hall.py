"""The whole hall. It is the lobby, and during a match it is one click away from the table."""

from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import Arrange, BigScreen, GoOn, Move, Rest, SeatBot
from game.protocol.notices import RoomState
from game.protocol.room import Person
from game.protocol.values import AUTO_LEVEL, FILLED_BY_BOTS
from game.text.lan_words import said
from game.text.night_words import names_of
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.backdrop import Backdrop, Scenery
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.routes import Click
from game.ui.scene import Scene
from game.ui.screens.lan.hall import invitation, qr_stand
from game.ui.screens.lan.hall.floor import MIDDLE, Floor, Seat
from game.ui.screens.lan.hall.people import person_menu
from game.ui.screens.lan.hall.plan_panel import PANEL, draw_plan
from game.ui.screens.lan.hall.qr_stand import Whereabouts
from game.ui.screens.lan.night.page import NightPage
from game.ui.shell import Shell
from game.ui.table.chat_panel import ChatPanel
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import button, round_button, wood_button

HALL = Scenery(("party-hall",))
_FLOOR_LINE = 415
_BELOW = FRect(404, 664, 834, 186)
_CAPTION = Style(20, theme.CREAM, outline="#4A2318")


class Hall:
    """`back` is the arrow at the top left."""

    def __init__(self, shell: Shell, session: RoomSession, where: Whereabouts, back: Click) -> None:
        self._shell, self._session, self._where, self._back = shell, session, where, back
        self._floor = Floor(self._pick)
        self._moving: int | None = None

    def draw(self, canvas: Canvas, room: RoomState | None) -> None:
        floor_line = (canvas.width / 2, canvas.height / 2 - 450 + _FLOOR_LINE)
        Backdrop(canvas.width, canvas.height, (800, _FLOOR_LINE), floor_line).draw(canvas, HALL)
        if room is None:
            return
        if self._moving not in [person.member for person in room.company]:
            self._moving = None
        with canvas.on_stage():
            self._floor.draw_tables(canvas, room, self._moving)
            if self._where.advising and not room.playing:
                qr_stand.draw_advice(canvas, _BELOW)
            elif self._session.server and len(room.company) < 2 and not (room.playing or room.bench):
                invitation.draw_message(canvas, _BELOW, self._shell, self._session, room)
            else:
                self._floor.draw_bench(canvas, room, self._moving, self._way_to_add_bots(room))
            qr_stand.draw_stand(canvas, self._shell, self._session, room, self._where)
            draw_plan(canvas, self._shell, self._session, room)
            canvas.text(self._caption(room), _CAPTION, (MIDDLE, 884), room=820)
            self._draw_main_button(canvas, room, box_at(PANEL.centerx, 832, PANEL.width - 4, 80))
        self._draw_bar(canvas, room)

    def _caption(self, room: RoomState) -> str:
        sitters = [each for table in room.tables for each in table.seats if each is not None]
        unready = [each for each in sitters if not room.person(each).ready]
        if self._moving is not None:
            name = player_name(_, room.person(self._moving))
            return _("Click the seat or the bench where {name} should go", name=name)
        if remarks := self._session.unmuted_remarks:
            return _("{name}: {text}", name=player_name(_, remarks[-1].face), text=said(_, remarks[-1].what))
        if unready and not room.playing:
            return _("Waiting for {names}", names=names_of(_, room, unready))
        return _("Click a name to rest, rename or move. The bench watches until its turn.")

    def _draw_main_button(self, canvas: Canvas, room: RoomState, box: FRect) -> None:
        session, me = self._session, room.me
        if room.playing:
            button(canvas, "resume", _("To the table"), box, self._back)
        elif room.mine:
            button(canvas, "start", _("Deal"), box, partial(session.send, GoOn()) if room.can_start else None)
        elif me.display:
            return
        elif me.resting:
            button(canvas, "play-again", _("I am back"), box, partial(session.send, Rest(False)))
        elif me.ready:
            button(canvas, "unready", _("Not yet"), box, partial(session.prepare, False), theme.BLUE_BUTTON)
        else:
            button(canvas, "ready", _("I am ready"), box, session.prepare)

    def _draw_bar(self, canvas: Canvas, room: RoomState) -> None:
        shell, session, y = self._shell, self._session, BAR_HEIGHT / 2
        draw_bar(canvas)
        round_button(canvas, "close", "back", (46, y), self._back)
        canvas.text(_("Card night"), Style(38, "#FFF3B0", True, "#8A1420", "#FFC93C"), (88, y), LEFT)
        seated = [room.person(each) for table in room.tables for each in table.seats if each is not None]
        seats = len(seated) if room.format in FILLED_BY_BOTS else sum(len(table.seats) for table in room.tables)
        ready = f"{sum(person.ready for person in seated)}/{seats}"
        canvas.plate(well := box_at(canvas.width / 2 - 160, y, 420, 46), theme.BAR_WELL)
        canvas.caption = well.inflate(0, 20)
        text = _("{people} here · seats ready {ready}", people=len(room.company), ready=ready)
        canvas.text(text, theme.LIGHT, well.center)
        controls: list[tuple[str, str, str, Click]] = [
            ("talk", "chat", _("Chat"), lambda: ChatPanel(shell, session).show()),
            ("big-screen", "tv", _("Big screen"), partial(session.send, BigScreen(not room.me.display))),
        ]
        if session.night and session.night.deals:
            controls.append(("scores", "trophy", _("Tonight"), lambda: NightPage(shell, session).show()))
        elif session.hosting or session.server:
            ledger = partial(NightPage, shell, session if session.server else None, at_ledger=True)
            controls.append(("ledger", "ledger", _("Family ledger"), lambda: ledger().show()))
        for place, (name, icon, label, click) in enumerate(controls):
            box = box_at(canvas.width - 122 - (len(controls) - 1 - place) * 222, y, 212, 52)
            lit = name == "big-screen" and room.me.display
            wood_button(canvas, name, label, box, click, icon, theme.RED_PILL if lit else theme.WOOD_BUTTON)

    def _way_to_add_bots(self, room: RoomState) -> Click | None:
        """One more table for those on the bench, with bots in its other seats."""
        if not (room.mine and room.bench) or room.playing:
            return None

        def add() -> None:
            self._session.send(Arrange(room.format, len(room.tables) + 1))
            for seat in range(room.terms.rules.players):
                self._session.send(SeatBot(seat, AUTO_LEVEL, len(room.tables)))

        return add

    def _pick(self, person: Person | None, seat: Seat | None) -> None:
        session, room, moving = self._session, self._session.room, self._moving
        self._moving = None
        if room is None:
            return
        if moving is not None:
            self._move(room, moving, person, seat)
        elif person is None:
            if seat:
                session.send(SeatBot(seat[1], AUTO_LEVEL, seat[0]))
        elif menu := person_menu(self._shell, session, room, person, seat, partial(self._begin_move, person.member)):
            menu.show()

    def _begin_move(self, member: int) -> None:
        self._moving = member

    def _move(self, room: RoomState, member: int, there: Person | None, seat: Seat | None) -> None:
        places = {each: (number, at) for number, table in enumerate(room.tables) for at, each in enumerate(table.seats)}
        if seat and not room.tables[seat[0]].movable:
            self._shell.toast.show(_("That table is in the middle of a deal."))
        elif seat:
            self._session.send(Move(member, *seat))
        elif member in places:
            self._session.send(Move(there.member, *places[member]) if there else Move(member))


class HallPage(Scene):
    """The hall over a match in progress."""

    def __init__(self, shell: Shell, session: RoomSession, where: Whereabouts) -> None:
        super().__init__(shell)
        self._session, self._hall = session, Hall(shell, session, where, self.close)

    def draw(self, canvas: Canvas) -> None:
        self._hall.draw(canvas, self._session.room)
