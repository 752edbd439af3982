"""The table in a room: pauses, votes, waiting for the absent, and the owner's powers."""

from functools import partial

from pygame import FRect

from game.client.room_session import RoomSession
from game.client.session import Happening
from game.client.sight import Sight
from game.protocol.actions import GoOn, Pause, ReturnToLobby, Vote
from game.protocol.notices import RoomState
from game.protocol.room import Ballot, Hold
from game.protocol.table import Phase
from game.text.words import player_name
from game.ui import theme
from game.ui.canvas import Canvas, box_at
from game.ui.language import _
from game.ui.scenes.dialog import Question
from game.ui.scenes.lan.lobby import RoomInfo
from game.ui.scenes.lan.notices import Outage, draw_notice
from game.ui.scenes.table.dialogs import Item
from game.ui.scenes.table.ending import waiting_text
from game.ui.scenes.table.layout import Layout
from game.ui.scenes.table.scene import TableScene
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, wood_button
from game.ui.widgets.panels import tag


class LanTable(TableScene):
    """The room's scene polls the session, and puts what concerns the table in `inbox`."""

    session: RoomSession

    def __init__(self, shell: Shell, session: RoomSession, first: Sight, outage: Outage, ask_to_leave: Click) -> None:
        super().__init__(shell, session, [first])
        self.inbox: list[Happening] = []
        self._outage, self._ask_to_leave = outage, ask_to_leave
        self._was_my_move = False

    @property
    def closed(self) -> bool:
        return self.session.trouble is not None

    @property
    def _mine(self) -> bool:
        return self.session.hosting is not None

    def differs_from(self, state: Sight) -> bool:
        return (state.terms, state.seat) != (self.director.latest.terms, self.director.latest.seat)

    def poll(self, seconds: float) -> list[Happening]:
        happened, self.inbox = self.inbox, []
        return happened

    def update(self, seconds: float) -> bool:
        my_move = self.controls.my_move is not None
        if my_move and not self._was_my_move and not self.shell.window.focused:
            self.shell.ask_for_attention()
        self._was_my_move = my_move
        return super().update(seconds)

    def leave(self) -> None:
        self._ask_to_leave()

    def menu_items(self) -> list[Item]:
        shell, items = self.shell, super().menu_items()
        if not self.closed:
            items.append(Item("room", _("Room"), lambda: shell.push(RoomInfo(shell, self.session)), theme.BLUE_BUTTON))
            if not self.director.latest.finished:
                items.append(Item("dissolve", _("End early"), self._propose_ending, theme.RED_BUTTON))
        return [*items, Item("leave", _("Leave the room"), self.leave, theme.RED_BUTTON)]

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        super().draw_bar_buttons(canvas, box)
        if self._mine:
            wood_button(
                canvas,
                "pause",
                _("Pause"),
                FRect(box.topleft, (116, box.height)),
                partial(self.session.send, Pause(True)),
            )

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        latest = self.director.latest
        if self._mine and latest.finished:
            wood_button(canvas, "regroup", _("To the lobby"), box, partial(self.session.send, ReturnToLobby()))
        elif self._mine and latest.awaited and latest.seat not in latest.awaited:
            wood_button(canvas, "go-on", _("Deal anyway"), box, partial(self.session.send, GoOn(latest.step)))

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        room, latest = self.session.room, self.director.latest
        if self.closed or room is None:
            return
        if self._outage.showing:
            self._outage.draw(canvas)
        elif room.ballot:
            self._draw_ballot(canvas, room, room.ballot)
        elif room.hold is Hold.PAUSED or (room.hold and not latest.finished):
            self._draw_hold(canvas, room)
        elif latest.phase is Phase.BETTING and latest.awaited and latest.seat not in latest.awaited:
            tag(canvas, waiting_text(latest), (layout.width / 2, layout.controls_y - 60))
            self.draw_corner(canvas, box_at(layout.width / 2, layout.controls_y + 10, 210, 50))

    def _draw_hold(self, canvas: Canvas, room: RoomState) -> None:
        send, latest = self.session.send, self.director.latest
        items: list[Item] = []
        if room.hold is Hold.PAUSED:
            items += [Item("resume", _("Go on"), partial(send, Pause(False)), theme.GOLD_BUTTON)] * self._mine
            draw_notice(canvas, _("Paused"), _("The host has paused the game."), items)
            return
        names = _(", ").join(player_name(_, player) for player in latest.players if not player.online)
        text = _("The table is waiting for {names} to come back.", names=names)
        if self._mine:
            items.append(
                Item("room", _("Room"), lambda: self.shell.push(RoomInfo(self.shell, self.session)), theme.BLUE_BUTTON)
            )
        if self._mine and room.hold is Hold.REOPENED:
            items.append(Item("go-on", _("Go on"), partial(send, GoOn(latest.step)), theme.GOLD_BUTTON))
        draw_notice(canvas, _("Waiting"), text, items)

    def _draw_ballot(self, canvas: Canvas, room: RoomState, ballot: Ballot) -> None:
        send = self.session.send
        names = _(", ").join(player_name(_, room.person(member)) for member in ballot.yes)
        text = _(
            "{names} would like to end the match now. It ends if more than half agree; an unfinished deal does "
            "not count.",
            names=names,
        )
        items: list[Item] = [
            Item("no", _("Play on"), partial(send, Vote(False)), theme.BLUE_BUTTON),
            Item("yes", _("End it"), partial(send, Vote(True)), theme.RED_BUTTON),
        ]
        draw_notice(canvas, _("End early"), text, [] if room.you in ballot.yes + ballot.no else items)

    def _propose_ending(self) -> None:
        def propose() -> None:
            self.shell.uncover(self)
            self.session.send(Vote(True))

        text = _("Ask everyone to vote on ending the match now?")
        self.shell.push(Question(self.shell, _("End early"), text, _("Call a vote"), propose))
