"""What a seated player and a watcher can both do from a table in a room."""

from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import GoOn, Pause, Rest, ShowHand, Vote
from game.protocol.notices import RoomState
from game.protocol.room import Person
from game.text.words import player_name
from game.ui.dialogs.dialog import Question
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.scene import Scene
from game.ui.screens.lan.bracket import BracketPage
from game.ui.screens.lan.hall.hall import HallPage
from game.ui.screens.lan.hall.qr_stand import Whereabouts
from game.ui.screens.lan.night.page import NightPage
from game.ui.screens.lan.notices import Notices
from game.ui.shell import Shell
from game.ui.table.dialogs import Menu
from game.ui.widgets.buttons import Item, wood_button

RESULT_SHOWS = 6.0


class RoomMenu:
    def __init__(self, shell: Shell, session: RoomSession, where: Whereabouts, notices: Notices, leave: Click) -> None:
        self._shell, self._session, self.where, self.notices, self.leave = shell, session, where, notices, leave
        self._round_over_for, self._shown_after = 0.0, (-1, -1)

    def show_hall(self) -> None:
        HallPage(self._shell, self._session, self.where).show()

    def show_standings(self) -> None:
        if not self._shell.navigator.find(NightPage):
            NightPage(self._shell, self._session, self.leave).show()

    def show_bracket(self) -> None:
        if not self._shell.navigator.find(BracketPage):
            BracketPage(self._shell, self._session, self.notices, self.show_standings, self.draw_go_on).show()

    def follow_rounds(self, seconds: float, round_over: bool) -> None:
        """A knockout's bracket comes up once after each round, when its last result has been in sight for a while."""
        room, latest = self._session.room, self._session.latest
        self._round_over_for = self._round_over_for + seconds if round_over else 0
        if not (round_over and room and room.bracket and latest):
            return
        round = room.bracket.rounds_before, room.bracket.round_of(latest.number)
        if round != self._shown_after and (self._round_over_for > RESULT_SHOWS or latest.outcome is None):
            self._shown_after = round
            self.show_bracket()

    def items(self, table: Scene) -> list[Item]:
        """`table` is the scene that the menu is over."""
        session, room, then = self._session, self._session.room, table.uncovered_for

        items = [Item("scores", _("Scores"), then(self.show_standings))]
        if room and not session.trouble:
            me = room.me
            items.append(Item("room", _("Room"), then(self.show_hall)))
            if room.bracket:
                items.append(Item("bracket", _("Bracket"), then(self.show_bracket)))
            if not me.display:
                rest = then(partial(session.send, Rest(not me.resting)))
                stop = _("Take a rest") if me.table is None else _("Rest after this deal")
                items.append(Item("rest", _("I am back") if me.resting else stop, rest))
            if session.could_show_hand:
                items.append(Item("show-hand", _("Show my hand to..."), then(self._choose_watcher)))
            if room.mine:
                items.append(Item("pause", _("Pause"), then(partial(session.send, Pause(True)))))
            if not (session.night and session.night.finished) and (
                me.table is not None or not (me.display or me.resting)
            ):
                items.append(Item("dissolve", _("End early"), then(self._propose_ending), theme.RED_BUTTON))
        return [*items, Item("leave", _("Leave the room"), self.leave, theme.RED_BUTTON)]

    def draw_go_on(self, canvas: Canvas, box: FRect, room: RoomState) -> bool:
        """The owner's way past whoever a table is waiting for. Says whether there is one."""
        waiting = [(number, each) for number, each in enumerate(room.tables) if each.awaited and not each.finished]
        if room.mine and waiting and not any(room.you in table.awaited for _number, table in waiting):

            def go_on() -> None:
                for number, table in waiting:
                    self._session.send(GoOn(table.step, number))

            wood_button(canvas, "go-on", _("Deal anyway"), box, go_on)
            return True
        return False

    def _choose_watcher(self) -> None:
        def item(room: RoomState, person: Person) -> Item:
            shown = (person.member, room.you) in room.showing
            flip = partial(self._session.send, ShowHand(person.member, not shown))
            finish = theme.GREEN_BUTTON if shown else theme.BLUE_BUTTON
            return Item(f"watcher:{person.member}", player_name(_, person), flip, finish)

        def items() -> list[Item]:
            room = self._session.room
            return [item(room, person) for person in room.company if person.table is None] if room else []

        Menu(self._shell, items, _("Show my hand to...")).show()

    def _propose_ending(self) -> None:
        text, propose = _("Ask everyone to vote on ending the match now?"), partial(self._session.send, Vote(True))
        Question(self._shell, _("End early"), text, _("Call a vote"), propose).show()
