"""A card night's knockout on its mountain: how it stands, and between rounds the way to the next table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.lan.heats_chart import best_first, chart_of, may_play_on
from game.client.lan.room_session import RoomSession
from game.protocol.actions import Rest, SitOut
from game.protocol.heats import HeatRound, NightBracket
from game.protocol.notices import RoomState
from game.protocol.table import Phase
from game.rules.errors import N_, Plural
from game.text.bracket_words import round_name
from game.text.heat_words import heat_text, round_title, verdict_text, who_goes_on
from game.text.night_words import waiting_text
from game.text.statement import signed
from game.text.words import player_name
from game.ui.dialogs.page import FramedPage
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, box_at, columns
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.screens.lan.notices import Notices
from game.ui.shell import Shell
from game.ui.widgets.buttons import Item, button
from game.ui.widgets.framed import SHEET, board
from game.ui.widgets.mountain import draw_mountain, on_the_mountain
from game.ui.widgets.panels import portrait

_LEFT, _RIGHT = FRect(24, 90, 412, 340), FRect(1164, 90, 412, 340)
_ROW, _BUTTONS, _LEAF_EVERY = 46, 72, 8.0


class BracketPage(FramedPage):
    """It makes way for the next deal. `draw_go_on` draws the owner's way past whoever is awaited."""

    heading = N_("Knockout")
    first_focus = "sit"

    def __init__(
        self,
        shell: Shell,
        session: RoomSession,
        notices: Notices,
        show_standings: Click,
        draw_go_on: Callable[[Canvas, FRect, RoomState], object],
    ) -> None:
        super().__init__(shell)
        self._session, self._show_standings, self._draw_go_on = session, show_standings, draw_go_on
        self._notices = notices
        self._picked: tuple[int, int] | None = None
        self._was_idle, self._shown = self._is_idle(), session.room
        self.timeline.after(_LEAF_EVERY, self._leaf)

    def music(self) -> str:
        return "table"

    def update(self, seconds: float) -> bool:
        room, before, idle = self._session.room, self._shown, self._is_idle()
        if not (room and room.bracket) or (self._was_idle and not idle):
            self.shell.navigator.replace([self], None, after=self)
        elif not (before and before.bracket) or len(before.bracket.rounds) != len(room.bracket.rounds):
            self._picked = None
        self._was_idle, self._shown = idle, room
        return super().update(seconds) or room is not before

    def _is_idle(self) -> bool:
        """Whether there is no deal to miss: at the viewer's own table, or for a watcher at any."""
        if (room := self._session.room) is None:
            return False
        if room.me.table is not None:
            return room.tables[room.me.table].phase is Phase.SETTLED
        return all(table.round_over or table.finished or not table.phase for table in room.tables)

    def _leaf(self) -> None:
        """Nobody is there to scroll a big screen."""
        if self._session.room and self._session.room.me.display:
            self.scroller.leaf()
            self.timeline.after(_LEAF_EVERY, self._leaf)

    def draw_scenery(self, canvas: Canvas) -> None:
        if (room := self._session.room) is None or (bracket := room.bracket) is None:
            return
        draw_mountain(canvas, chart_of(room, bracket), self._pick)
        with on_the_mountain(canvas):
            own = len(bracket.rounds) - 1, bracket.current.table_of(room.you) or 0
            shown = self._picked if self._picked and self._picked[0] < len(bracket.rounds) else own
            if len(bracket.rounds) > 1:
                self._draw_others(canvas, room, bracket, shown)
            else:
                _draw_how_it_goes(canvas, room, bracket)
            self._draw_table(canvas, room, bracket, *shown)

    def fill(self, canvas: Canvas) -> None:
        """Everything stands on the mountain, which keeps to the window's foot."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._notices.draw(canvas)

    def fill_bar(self, canvas: Canvas, bar: FRect) -> None:
        if (room := self._session.room) is None or (bracket := room.bracket) is None:
            return
        if self._session.latest and self._session.latest.choices:  # The way back to the table takes this place.
            return
        if room.me.display or not bracket.current.heat_of(room.you):
            news = round_title(_, bracket.fields, len(bracket.rounds) - 1)
        else:
            news = verdict_text(_, bracket, room.you)
        canvas.plate(well := box_at(bar.centerx + 60, bar.centery, 900, 52), theme.BAR_WELL)
        canvas.text(news, theme.COINS.but(size=28), well.center, room=well.width - 40)
        self._draw_go_on(canvas, box_at(bar.right - 124, bar.centery, 210, 52), room)

    def _pick(self, round: int, table: int) -> None:
        self._picked = round, table

    def _draw_others(self, canvas: Canvas, room: RoomState, bracket: NightBracket, shown: tuple[int, int]) -> None:
        current, page = bracket.current, board(canvas, _LEFT, theme.VIOLET_TILE, _("The other tables"))
        canvas.plate(page, SHEET)
        page = FRect(page.left + 8, page.top + 6, page.width - 30, page.height - 12)
        others = [table for table in range(len(current.heats)) if (len(bracket.rounds) - 1, table) != shown]
        high = 40 + _ROW * len(current.heats[0].members)
        with self.scroller.inside(canvas, page, high * len(others)):
            for place, table in enumerate(others):
                top = page.top + place * high
                title = f"{_('Table {number}', number=table + 1)} · {heat_text(_, bracket, table, current.until)[0]}"
                canvas.text(title, theme.NOTE.but(size=22), (page.left + 6, top + 20), LEFT, page.width - 8)
                _draw_seats(canvas, FRect(page.left, top + 40, page.width, high - 40), room, current, table)

    def _draw_table(self, canvas: Canvas, room: RoomState, bracket: NightBracket, number: int, table: int) -> None:
        """The viewer's own, unless they have clicked another."""
        heat = (round := bracket.rounds[number]).heats[table]
        title = heat_text(_, bracket, table, round.until)[0]
        page = board(canvas, _RIGHT, theme.ORANGE_TILE, title, _("Table {number}", number=table + 1) * (heat.best == 1))
        canvas.plate(page, SHEET)
        page = page.inflate(-16, -12)
        foot = FRect(page.left, page.bottom - _BUTTONS, page.width, _BUTTONS)
        _draw_seats(canvas, FRect(page.topleft, (page.width, foot.top - page.top - 2)), room, round, table)
        if items := self._ways_on(room, bracket):
            for cell, item in columns(foot.inflate(0, -12).move(0, -2), items, 8):
                button(canvas, item.name, item.label, cell, item.click, item.finish)
        else:
            played = _("{played}/{deals} played", played=heat.played - round.after, deals=round.until - round.after)
            waiting = waiting_text(_, room, room.me.table or 0) if self._was_idle else ""
            canvas.block(waiting or played, theme.NOTE.but(size=22), foot.center, foot.width, CENTRE)

    def _ways_on(self, room: RoomState, bracket: NightBracket) -> list[Item]:
        session, heat = self._session, bracket.current.heat_of(room.you)
        if bracket.places:
            return [Item("sit", _("Final scores"), self._show_standings, theme.GOLD_BUTTON)]
        if room.me.display:
            return []
        if room.me.resting:
            return [Item("sit", _("I am back"), partial(session.send, Rest(False)), theme.GOLD_BUTTON)]
        items = [Item("sit", _("Take a seat"), partial(self._choose, False), theme.GOLD_BUTTON)]
        if may_play_on(room):
            return [Item("sit", _("Play for places"), partial(self._choose, False), theme.GOLD_BUTTON)]
        if heat and heat.best > 1 and session.awaited:
            items.insert(0, Item("watch", _("Watch"), partial(self._choose, True)))
        return items if session.awaited else []

    def _choose(self, watch: bool) -> None:
        self._session.send(SitOut(watch))
        self._session.go_on()


def _draw_seats(canvas: Canvas, box: FRect, room: RoomState, round: HeatRound, table: int) -> None:
    heat = round.heats[table]
    high = min(64, box.height / len(heat.members))
    for place, seat in enumerate(best_first(round, heat)):
        person, points = room.person(heat.members[seat]), heat.points[seat]
        line = FRect(box.left, box.top + place * high, box.width, high - 4)
        canvas.plate(line, theme.LIT_ROW if person.member == room.you else theme.ROW)
        portrait(canvas, person.guise, (line.left + high / 2 + 2, line.centery), int(high - 8))
        right = line.right - 14
        right -= canvas.text(signed(points), theme.points_style(points, 28), (right, line.centery), RIGHT) + 8
        if person.level or person.left or person.resting or not person.online:
            icon = "robot" if person.level else "eye" if person.resting and not person.left else "offline"
            canvas.plate(disc := box_at(right - 16, line.centery, 32, 32), theme.WOOD_BUTTON)
            canvas.sprite(f"icons/{icon}", 22, disc.center)
            right -= 38
        left = line.left + high + 8
        canvas.text(player_name(_, person), theme.BODY.but(size=26), (left, line.centery), LEFT, right - left)


def _draw_how_it_goes(canvas: Canvas, room: RoomState, bracket: NightBracket) -> None:
    deals = _(Plural("{count} deal", "{count} deals"), count=bracket.current.until)
    page = board(canvas, _LEFT, theme.VIOLET_TILE, round_name(_, 0, len(bracket.fields)), deals)
    canvas.plate(page, SHEET)
    lines = [who_goes_on(_, bracket.fields, 0, room.terms.rules.players)]
    lines += [_("The others play on for places, or watch.")] * (len(bracket.fields) > 1)
    canvas.block("\n".join(lines), theme.BODY.but(size=26), (page.left + 20, page.centery), page.width - 40)
