"""A stay in a room, from connecting to leaving. It shows the lobby, and puts the table on top while a match is on."""

from collections.abc import Callable

import pygame
from pygame import Event

from game.client.career import LAN, deal_key
from game.client.room_session import RoomSession
from game.store.history import Played
from game.table.messages import Action, Notice, TableState, Update
from game.table.messages import Event as Cause
from game.table.room_messages import RoomState, Trouble
from game.text.lan_words import trouble_text
from game.text.words import named_record
from game.ui.canvas import Canvas
from game.ui.language import _
from game.ui.scene import Scene, pressed
from game.ui.scenes.dialog import Message, Question
from game.ui.scenes.home_backdrop import dusk
from game.ui.scenes.lan.lobby import Lobby
from game.ui.scenes.lan.notices import Outage
from game.ui.scenes.lan.table import LanTable
from game.ui.scenes.table.preload import preload_table
from game.ui.shell import Shell


class _SeatLink:
    def __init__(self, visit: RoomSession) -> None:
        self.inbox: list[Notice] = []
        self._visit = visit

    def send(self, action: Action) -> None:
        self._visit.send(action)

    def poll(self, seconds: float) -> list[Notice]:
        notices, self.inbox = self.inbox, []
        return notices

    def close(self) -> None:
        self.inbox.clear()


class RoomScene(Scene):
    def __init__(self, shell: Shell, visit: RoomSession, ask_for_pin: Callable[[], None] | None = None) -> None:
        super().__init__(shell)
        self.visit, self._ask_for_pin = visit, ask_for_pin
        self.room: RoomState | None = None
        self._link, self._lobby = _SeatLink(visit), Lobby(shell, visit, self.timeline, self.ask_to_leave)
        self._outage = Outage(visit, self.ask_to_leave)
        self._table: LanTable | None = None
        self._question: Question | None = None
        self._prepared_for: object = None
        self._ended = self._warned = False

    def update(self, seconds: float) -> bool:
        trouble, notices = self.visit.guest.trouble, self.visit.poll()
        for notice in notices:
            self._receive(notice)
            if isinstance(notice, Update) and notice.event is not Cause.CHANGED:
                self._keep_deal(notice.state)
        if self.visit.unsaved and not self._warned:
            self._warned = True
            self.shell.toast.show(
                _(
                    "This match cannot be saved, so it would not survive a crash: {cause}",
                    cause=self.visit.unsaved.strerror,
                ),
                8,
            )
        if trouble and not self._ended:
            self._end(trouble)
        return any([super().update(seconds), self._outage.update(seconds), notices])

    def draw(self, canvas: Canvas) -> None:
        dusk(canvas)
        if self.room:
            self._lobby.draw(canvas, self.room)
            if self._prepared_for != (key := (canvas.surface.size, self.room.terms.rules)):
                self._prepared_for = key
                preload_table(canvas, self.room.terms.rules)
        self._outage.draw(canvas)

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self.ask_to_leave()

    def removed(self) -> None:
        self.visit.close(for_good=False)

    def asks_before_quitting(self) -> bool:
        """A second press of the close button quits at once, and keeps the seat as a crash would."""
        if self._question in self.shell.scenes:
            return False
        self.ask_to_leave(then=self.shell.quit)
        return self._question in self.shell.scenes

    def ask_to_leave(self, then: Callable[[], None] | None = None) -> None:
        room, table = self.room, self._table

        def leave() -> None:
            self.visit.close(for_good=True)
            (then or self.close)()

        if self._ended or room is None:
            leave()
            return
        others = sum(1 for player in room.seats if player and player.level is None) > 1
        if room.mine and others:
            text = _("You are the host. If you leave, the room closes for everyone.")
        elif table and not table.director.latest.finished:
            text = _("The match is not over. If you leave, you give up your seat.")
        else:
            leave()
            return
        self._question = Question(self.shell, _("Leave the room"), text, _("Leave now"), leave)
        self.shell.push(self._question)

    def _receive(self, notice: Notice | RoomState) -> None:
        if isinstance(notice, RoomState):
            self.room = notice
            if not notice.playing:
                self._close_table()
        elif self._table and not (isinstance(notice, Update) and self._table.differs_from(notice.state)):
            self._link.inbox.append(notice)
        elif isinstance(notice, Update):
            self._close_table()
            self.shell.uncover(self)
            self._link.inbox.append(notice)
            self._table = LanTable(self.shell, self._link, self.visit, self._outage, self.ask_to_leave)
            self.shell.push(self._table)

    def _keep_deal(self, state: TableState) -> None:
        if state.outcome:
            deal, mascots = state.outcome.deal, tuple(player.mascot for player in state.players)
            record = named_record(_, deal, state.terms.stake, state.players)
            played = Played(
                deal_key(f"{self.visit.guest.hello.room} {state.seat}", deal), record, state.seat, LAN, mascots
            )
            self.shell.announce(self.shell.career.finish_deal(played))

    def _close_table(self) -> None:
        if self._table:
            self._table.close()
        self._table = None

    def _end(self, trouble: Trouble) -> None:
        self._ended = True
        self.visit.close(for_good=True)
        if self._table:
            self.shell.uncover(self._table)
        else:
            self.close()
        if trouble is Trouble.WRONG_PIN and self._ask_for_pin:
            self._ask_for_pin()
        else:
            self.shell.push(Message(self.shell, _("Friends"), trouble_text(_, trouble)))
