"""A stay in a room, from connecting to leaving. It shows the lobby, and puts the table on top while a match is on."""

from collections.abc import Callable

import pygame
from pygame import Event

from game.client.room_session import RoomSession
from game.client.session import Happening
from game.client.sight import Sight
from game.protocol.notices import RoomState
from game.protocol.room import Trouble
from game.text.lan_words import trouble_text
from game.ui.canvas import Canvas
from game.ui.keys import pressed
from game.ui.language import _
from game.ui.scene import Scene
from game.ui.scenes.dialog import Message, Question
from game.ui.scenes.home_backdrop import dusk
from game.ui.scenes.lan.lobby import Lobby
from game.ui.scenes.lan.notices import Outage
from game.ui.scenes.lan.table import LanTable
from game.ui.scenes.table.preload import preload_table
from game.ui.shell import Shell


class RoomScene(Scene):
    def __init__(self, shell: Shell, session: RoomSession, ask_for_pin: Callable[[], None] | None = None) -> None:
        super().__init__(shell)
        self.session, self._ask_for_pin = session, ask_for_pin
        self._lobby, self._outage = (
            Lobby(shell, session, self.timeline, self.ask_to_leave),
            Outage(session, self.ask_to_leave),
        )
        self._table: LanTable | None = None
        self._question: Question | None = None
        self._prepared_for: object = None
        self._ended = self._warned = False

    @property
    def room(self) -> RoomState | None:
        return self.session.room

    def update(self, seconds: float) -> bool:
        session = self.session
        trouble, happened = session.trouble, session.poll(seconds)
        for each in happened:
            self._receive(each)
        while session.news:
            self.shell.announce(session.news.pop(0))
        if session.unsaved and not self._warned:
            self._warned = True
            cause = session.unsaved.strerror
            self.shell.toast.show(
                _("This match cannot be saved, so it would not survive a crash: {cause}", cause=cause), 8
            )
        if trouble and not self._ended:
            self._end(trouble)
        return any([super().update(seconds), self._outage.update(seconds), happened])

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
        self.session.close()

    def asks_before_quitting(self) -> bool:
        """A second press of the close button quits at once, and keeps the seat as a crash would."""
        if self._question in self.shell.scenes:
            return False
        self.ask_to_leave(then=self.shell.quit)
        return self._question in self.shell.scenes

    def ask_to_leave(self, then: Callable[[], None] | None = None) -> None:
        room, table = self.room, self._table

        def leave() -> None:
            self.session.leave()
            (then or self.close)()

        if self._ended or room is None:
            leave()
            return
        if room.mine and len(room.company) > 1:
            text = _("You are the host. If you leave, the room closes for everyone.")
        elif table and not table.director.latest.finished:
            text = _("The match is not over. If you leave, you give up your seat.")
        else:
            leave()
            return
        self._question = Question(self.shell, _("Leave the room"), text, _("Leave now"), leave)
        self.shell.push(self._question)

    def _receive(self, happening: Happening) -> None:
        if isinstance(happening, RoomState):
            if not happening.playing:
                self._close_table()
        elif self._table and not (isinstance(happening, Sight) and self._table.differs_from(happening)):
            self._table.inbox.append(happening)
        elif isinstance(happening, Sight) and happening.private:
            self._close_table()
            self.shell.uncover(self)
            self._table = LanTable(self.shell, self.session, happening, self._outage, self.ask_to_leave)
            self.shell.push(self._table)

    def _close_table(self) -> None:
        if self._table:
            self._table.close()
        self._table = None

    def _end(self, trouble: Trouble) -> None:
        self._ended = True
        self.session.leave()
        if self._table:
            self.shell.uncover(self._table)
        else:
            self.close()
        if trouble is Trouble.WRONG_PIN and self._ask_for_pin:
            self._ask_for_pin()
        else:
            self.shell.push(Message(self.shell, _("Friends"), trouble_text(_, trouble)))
