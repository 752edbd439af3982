"""The shared table: for somebody on the bench, and 大屏模式 for a TV. It is never sent a hidden card."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.client.lan.heats_chart import may_play_on
from game.client.lan.room_session import RoomSession
from game.client.session.session import SessionEvent
from game.client.session.table_state import TableState
from game.protocol.actions import BigScreen, Rest, SitOut, Watch
from game.protocol.notices import Chat, RoomState
from game.text.heat_words import heat_text, round_title
from game.text.lan_words import FORMAT_NAMES
from game.text.night_words import next_seat_text, veil_text, waiting_text
from game.text.rule_words import rules_name
from game.text.words import player_name
from game.ui import routes
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.keys import pressed
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.scene import Scene
from game.ui.screens.lan.room_menu import RoomMenu
from game.ui.screens.lan.watching import strips
from game.ui.screens.lan.watching.felt import Felt
from game.ui.screens.lan.watching.overview import Overview
from game.ui.shell import Shell
from game.ui.table.chat_panel import ChatPanel
from game.ui.table.dialogs import Menu
from game.ui.widgets.bar import BAR_HEIGHT, draw_bar
from game.ui.widgets.buttons import Item, button, chip, pressable, round_button
from game.ui.widgets.cards import card_row, high_first
from game.ui.widgets.panels import tag

PAGE_EVERY, LAST_RESULT_SHOWS = 6.0, 6.0


class SharedTable(Scene):
    """With several tables, a big screen starts with all of them in `overview`."""

    def __init__(self, shell: Shell, session: RoomSession, first: TableState, menu: RoomMenu) -> None:
        super().__init__(shell)
        self.session, self._menu, self.felt = session, menu, Felt(shell, first)
        self.inbox: list[SessionEvent] = []
        self.overview, self._all = True, Overview(self.timeline)
        self._page, self._finished_for = 0, 0.0
        self.timeline.after(PAGE_EVERY, self._turn_page)

    @property
    def _is_big_screen(self) -> bool:
        return bool(self.session.room and self.session.room.me.display)

    def shows(self, table_state: TableState) -> bool:
        return not table_state.seated

    def music(self) -> str:
        return "table"

    def update(self, seconds: float) -> bool:
        happened, self.inbox = self.inbox, []
        for each in happened:
            if isinstance(each, TableState):
                self._all.see(each)
            if isinstance(each, Chat):
                self.felt.talk.hear(each)
            elif isinstance(each, TableState) and self.felt.shows(each):
                self.felt.see(each)
            elif isinstance(each, TableState) and not (
                self._is_big_screen and each.table != self.felt.table in self.session.table_states
            ):
                self.felt = Felt(self.shell, each)
        night, before = self.session.night, self._finished_for
        self._finished_for = before + seconds if night and night.finished else 0
        if before <= LAST_RESULT_SHOWS < self._finished_for:
            self._menu.show_standings()
        tables = self.session.room.tables if self.session.room else ()
        self._menu.follow_rounds(seconds, self.on_top and all(table.round_over for table in tables))
        return any([super().update(seconds), self.felt.update(seconds), happened])

    def handle(self, event: Event) -> None:
        if pressed(event, pygame.K_ESCAPE):
            self._open_menu()
        elif pressed(event, pygame.K_c):
            self._open_chat()

    def draw(self, canvas: Canvas) -> None:
        session, room, night = self.session, self.session.room, self.session.night
        if room is None:
            return
        canvas.place, canvas.back = room.place, room.back
        foot = FRect(18, canvas.height - 96, canvas.width - 36, 82)
        canvas.news_above = foot.top - 6
        all_tables = self.overview and self._is_big_screen and len(session.table_states) > 1
        if all_tables:
            area = FRect(16, BAR_HEIGHT + 12, canvas.width - 32, foot.top - BAR_HEIGHT - 84)
            self._all.draw(canvas, area, room, session.table_states, self._follow)
        else:
            self.felt.draw(canvas)
            self._draw_table_chips(canvas, room)
        self._draw_foot(canvas, room, foot, all_tables)
        self._draw_news(canvas, room, foot.top - 34, all_tables)
        self._menu.notices.draw(canvas)
        draw_bar(canvas)
        round_button(canvas, "menu", "menu", (46, BAR_HEIGHT / 2), self._open_menu)
        round_button(canvas, "chat", "chat", (canvas.width - 46, BAR_HEIGHT / 2), self._open_chat)
        round_button(canvas, "standings", "trophy", (108, BAR_HEIGHT / 2), self._menu.show_standings)
        if night:
            canvas.still(strips.draw_standings, FRect(146, 10, canvas.width - 220, 52), night, room, self._page)

    def _draw_foot(self, canvas: Canvas, room: RoomState, foot: FRect, all_tables: bool) -> None:
        latest, me = self.session.table_states.get(self.felt.table), room.me
        canvas.still(strips.draw_bench, FRect(foot.topleft, (600, foot.height)), room)
        middle = FRect(foot.left + 616, foot.top + 14, foot.width - 950, 56)
        if latest and latest.private and latest.private.hand:
            hand = high_first(latest.private.hand)
            step = min(44, (middle.width - 74) / max(1, len(hand) - 1))
            card_row(canvas, hand, (middle.left, foot.centery - 8), 74, step)
            text = _("{name}'s hand", name=player_name(_, latest.players[latest.seat]))
            tag(canvas, text, (middle.centerx, foot.bottom - 12))
        elif not me.display and (me.resting or not me.ready):
            join_in = partial(self.session.send, Rest(False)) if me.resting else self.session.prepare
            at = box_at(*middle.center, 300, 68)
            button(canvas, "ready", _("I am back") if me.resting else _("I am ready"), at, join_in)
        elif may_play_on(room) and not me.display:
            back = partial(self.session.send, SitOut(False))
            button(canvas, "ready", _("Play for places"), box_at(*middle.center, 340, 68), back)
        else:
            progress = _("Deal {number}/{deals}", number=self.felt.director.state.number, deals=room.terms.deals)
            mine = [] if me.display else [next_seat_text(_, room, room.you)]
            facts = (*filter(None, mine), rules_name(_, room.terms.rules), _(FORMAT_NAMES[room.format]), progress)
            if bracket := room.bracket:
                this = heat_text(_, bracket, self.felt.table, self.felt.director.state.number)
                facts = (
                    *facts[:-1],
                    *((round_title(_, bracket.fields, len(bracket.rounds) - 1),) if all_tables else this),
                )
                middle = pressable(canvas, "rounds", middle, self._menu.show_bracket)
            canvas.plate(middle, theme.PLAQUE)
            canvas.text(" · ".join(facts), theme.LIGHT.but(size=26), middle.center, room=middle.width - 36)
        if link := self._menu.where.link:
            canvas.still(strips.draw_code, foot.bottomright, link)

    def _draw_table_chips(self, canvas: Canvas, room: RoomState) -> None:
        tables = [number for number, table in enumerate(room.tables) if table.phase]
        if len(tables) < 2:
            return
        followed = self.felt.table
        chips: list[tuple[str, str, Click, bool]] = [
            (f"follow:{n}", _("Table {number}", number=n + 1), partial(self._follow, n), n == followed) for n in tables
        ]
        chips += [("overview", _("All tables"), self._show_all, False)] * self._is_big_screen
        chips += [("bracket", _("Bracket"), self._menu.show_bracket, False)] * bool(room.bracket)
        step = min(canvas.sized(136, 160), canvas.width / len(chips))
        for place, (name, label, click, lit) in enumerate(chips):
            at = box_at(canvas.width / 2 + (place - (len(chips) - 1) / 2) * step, BAR_HEIGHT + 30, step - 8, 40)
            chip(canvas, name, label, at, click, lit)

    def _draw_news(self, canvas: Canvas, room: RoomState, y: float, all_tables: bool) -> None:
        with_people = sorted({person.table for person in room.company if person.table is not None})
        tables = with_people if all_tables else [self.felt.table] * (self.felt.table < len(room.tables))
        text = next(filter(None, (waiting_text(_, room, table) for table in tables)), "")
        if not all_tables and (latest := self.felt.director.latest).veiled:
            text = " · ".join(filter(None, (veil_text(_, latest), text)))
        on = canvas.rehearsal() if self.shell.toast.text else canvas  # A notice takes the same place.
        right = tag(on, text, (canvas.width / 2, y)).right if text else canvas.width / 2
        self._menu.draw_go_on(canvas, FRect(right + 12, y - 22, 180, 44), room)

    def _follow(self, table: int) -> None:
        self.overview = False
        if not self._is_big_screen:
            self.session.send(Watch(table))
        elif (table_state := self.session.table_states.get(table)) and table != self.felt.table:
            self.felt = Felt(self.shell, table_state)

    def _show_all(self) -> None:
        self.overview = True

    def _turn_page(self) -> None:
        self._page += 1
        self.timeline.after(PAGE_EVERY, self._turn_page)

    def _open_chat(self) -> None:
        ChatPanel(self.shell, self.session, self.felt.director.latest.players).show()

    def _open_menu(self) -> None:
        big = self._is_big_screen
        flip = self.uncovered_for(partial(self.session.send, BigScreen(not big)))
        label = _("Leave the big screen") if big else _("Big screen")
        own = [Item("big-screen", label, flip), Item("settings", _("Settings"), routes.Settings)]
        Menu(self.shell, lambda: [*own, *self._menu.items(self)]).show()
