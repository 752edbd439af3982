"""The table of a player who is seated in a room."""

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.client.session.session import SessionEvent
from game.client.session.table_state import TableState
from game.protocol.notices import RoomState
from game.protocol.table import Phase
from game.protocol.values import Back, Venue
from game.text.heat_words import heat_text, verdict_text
from game.text.night_words import names_of, next_seat_text, rest_text, waiting_text
from game.text.rule_words import passing_text, rules_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.screens.lan.room_menu import RoomMenu
from game.ui.shell import Shell
from game.ui.table.layout import Layout
from game.ui.table.scene import TableScene
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, wood_button
from game.ui.widgets.panels import tag


class LanTable(TableScene):
    """The room's scene polls the session, and puts what concerns the table in `inbox`."""

    def __init__(self, shell: Shell, session: RoomSession, first: TableState, menu: RoomMenu) -> None:
        self._menu = menu
        super().__init__(shell, session, [first], coached=True)
        self.inbox: list[SessionEvent] = []
        self._was_my_move = False

    def shows(self, state: TableState) -> bool:
        latest = self.director.latest
        return state.seated and (state.terms, state.table, state.seat) == (latest.terms, latest.table, latest.seat)

    def poll(self, seconds: float) -> list[SessionEvent]:
        happened, self.inbox = self.inbox, []
        return happened

    def update(self, seconds: float) -> bool:
        my_move = self.controls.in_turn
        if my_move and not self._was_my_move and not self.shell.window.focused:
            self.shell.ask_for_attention()
        self._was_my_move = my_move
        room, table = self.session.room, self.director.latest.table
        over = bool(room and table < len(room.tables) and room.tables[table].round_over)
        self._menu.follow_rounds(seconds, over and self.on_top and self.director.result is not None)
        return super().update(seconds)

    def caption(self) -> tuple[str, str]:
        room, state = self.session.room, self.director.state
        if not (room and room.bracket):
            return super().caption()
        line = " · ".join((_("Knockout"), *heat_text(_, room.bracket, state.table, state.number)))
        return f"{rules_name(_, state.terms.rules)} · {passing_text(_, state.terms.rules)}", line

    def decor(self) -> tuple[Venue, Back]:
        room = self.session.room
        return (room.place, room.back) if room else super().decor()

    def leave(self) -> None:
        self._menu.leave()

    def show_final_scores(self) -> None:
        self._menu.show_standings()

    def menu_items(self) -> list[Item]:
        return [*(item for item in super().menu_items() if item.name != "scores"), *self._menu.items(self)]

    def draw_bar_buttons(self, canvas: Canvas, box: FRect) -> None:
        super().draw_bar_buttons(canvas, box)
        wood_button(canvas, "code", _("Invite"), FRect(box.topleft, (120, box.height)), self._menu.show_hall, "qr")

    def draw_corner(self, canvas: Canvas, box: FRect) -> None:
        if (room := self.session.room) and not self._menu.draw_go_on(canvas, box, room) and room.bracket:
            wood_button(canvas, "bracket", _("Bracket"), box, self._menu.show_bracket, "trophy")

    def _verdict(self, room: RoomState) -> str:
        """Once the round of this result has been decided."""
        bracket = room.bracket
        decided = bracket and bracket.rounds[bracket.round_of(self.director.state.number)].order
        return verdict_text(_, bracket, room.you) if bracket and decided else ""

    def draw_over(self, canvas: Canvas, layout: Layout) -> None:
        room, latest = self.session.room, self.director.latest
        if self._menu.notices.draw(canvas) or room is None or latest.table >= len(room.tables):
            return
        looking = [watcher for watcher, player in room.showing if player == room.you]
        if latest.phase is Phase.BETTING and latest.awaited and latest.seat not in latest.awaited:
            tag(canvas, waiting_text(_, room, latest.table), (layout.width / 2, layout.controls_y - 60))
            self.draw_corner(canvas, box_at(layout.width / 2, layout.controls_y + 10, 210, 50))
        elif self.director.result and (verdict := self._verdict(room)):
            tag(canvas, verdict, (layout.width / 2, layout.height - 26), theme.RED_PILL, theme.CREAM)
        elif self.director.result and not latest.finished and (move := next_seat_text(_, room, room.you)):
            at = (layout.width / 2, layout.height - 26)
            tag(canvas, _("Next deal: {move}", move=move), at, theme.RED_PILL, theme.CREAM)
        elif looking:
            text = _("{names} can see your hand", names=names_of(_, room, looking))
            tag(canvas, text, (layout.width / 2, BAR_HEIGHT + 68))
        elif room.me.resting and not self.director.result:
            tag(canvas, rest_text(_, room.me), (layout.width / 2, BAR_HEIGHT + 68))
