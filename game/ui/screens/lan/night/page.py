"""The standings and the ledger as a whole scene. It stays until the player leaves it, whatever the room does."""

from functools import partial

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import GoOn, ReturnToLobby
from game.protocol.night import NightState
from game.text.night_words import waiting_text
from game.ui.dialogs.saving import save_as_picture
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.scene import Scene
from game.ui.screens.lan.night import stage
from game.ui.screens.lan.night.deals import NightDeals
from game.ui.screens.lan.night.family import Family, OwnFamily, RoomFamily
from game.ui.screens.lan.night.sheet import PANEL
from game.ui.screens.lan.night.tonight import Tonight, picture_of
from game.ui.shell import Shell
from game.ui.widgets.buttons import button, wood_button

_DOCK = 76
LEAF_EVERY = 10.0


class NightPage(Scene):
    """Without a session there is only the ledger. A night that has finished is held, even if another round begins."""

    first_focus = "back"

    def __init__(
        self, shell: Shell, session: RoomSession | None = None, leave: Click | None = None, at_ledger: bool = False
    ) -> None:
        super().__init__(shell)
        self._session, self._leave, self.night = session, leave, session.night if session else None
        self._tonight = Tonight(self.timeline)
        self.family: Family | None = None
        self._turn_to(at_ledger or session is None)
        self._shown: object = None
        self.timeline.after(LEAF_EVERY, self._leaf)

    def update(self, seconds: float) -> bool:
        session, before = self._session, self._shown
        if session and session.night and (session.night.finished or not (self.night and self.night.finished)):
            self.night = session.night
        self._shown = (self.night, session and session.room)
        return any([super().update(seconds), before != self._shown, self.family and self.family.update()])

    def _leaf(self) -> None:
        """Nobody is there to scroll a big screen."""
        if self._session and self._session.room and self._session.room.me.display:
            self._tonight.leaf()
            self.timeline.after(LEAF_EVERY, self._leaf)

    def outlive_the_room(self) -> None:
        self._leave = None

    def draw(self, canvas: Canvas) -> None:
        session = self._session
        stage.draw_sky(canvas)
        with canvas.on_stage():
            self._draw_tabs(canvas)
            if self.family:
                self.family.draw(canvas)
            elif self.night and session and session.room:
                self._tonight.draw(canvas, self.night, session.room.you)
        dock = FRect(-4, canvas.height - _DOCK, canvas.width + 8, _DOCK + 4)
        canvas.plate(dock, theme.DOCK)
        canvas.news_above = canvas.height - 8
        canvas.plate(FRect(-4, dock.top - 2, dock.width, 5), theme.BRASS_RULE)
        self._draw_dock(canvas, FRect(28, dock.top + 14, canvas.width - 56, 52))

    def _draw_tabs(self, canvas: Canvas) -> None:
        tabs = [("tonight", "trophy", _("Tonight"), False)] * (self.night is not None)
        session = self._session
        has_ledger = not session or bool(session.hosting or self.family or (session.server and not session.trouble))
        tabs += [("ledger", "ledger", _("Family ledger"), True)] * has_ledger
        for place, (name, icon, label, ledger) in enumerate(tabs):
            finish = theme.BANNER if ledger == bool(self.family) else theme.LACQUER
            box = FRect(PANEL.left + 22 + place * 250, PANEL.top - 56, 240, 60)
            wood_button(canvas, name, label, box, partial(self._turn_to, ledger), icon, finish)

    def _turn_to(self, ledger: bool) -> None:
        session = self._session
        if ledger and session and session.server:
            self.family = RoomFamily(self.shell, self.timeline, session)
        else:
            self.family = OwnFamily(self.shell, self.timeline) if ledger else None

    def _draw_dock(self, canvas: Canvas, dock: FRect) -> None:
        shell, session, night = self.shell, self._session, self.night
        over = bool(session and session.night and session.night.finished)
        first, second = (FRect(dock.right - right, dock.top, 200, dock.height) for right in (706, 496))
        back = FRect(dock.topleft, (200, dock.height))
        if over and self._leave:
            wood_button(canvas, "leave", _("Leave the room"), back, self._leave)
        else:
            wood_button(canvas, "back", _("Back"), back, self.close, "back")
        if self.family:
            if self.family.summary.latest:
                wood_button(canvas, "nights", _("Champions"), first, self.family.show_nights, "trophy")
            if self.family.summary.latest and self.family.may_export:
                wood_button(canvas, "export", _("Export CSV"), second, self.family.export, "ledger")
        elif session and night and night.deals:
            text = _("Replays")
            wood_button(canvas, "replays", text, first, lambda: NightDeals(shell, session, night).show(), "replay")
            save = partial(self._save_picture, night)
            wood_button(canvas, "save", _("Save picture"), second, save, "picture")
        if session and not session.trouble and night and night.finished:
            at = FRect(back.right + 12, dock.top, first.left - back.right - 24, dock.height)
            self._draw_ways_on(canvas, session, at, box_at(dock.right - 136, dock.centery - 3, 272, 58))

    def _draw_ways_on(self, canvas: Canvas, session: RoomSession, middle: FRect, main: FRect) -> None:
        if (room := session.room) is None:
            return
        if not (session.night and session.night.finished):
            button(canvas, "resume", _("To the table") if room.playing else _("To the hall"), main, self.close)
            return
        if room.mine:
            regroup = FRect(middle.topleft, (270, middle.height))
            wood_button(canvas, "regroup", _("Change rules or seats"), regroup, self._regroup)
            middle = FRect(regroup.right + 14, middle.top, middle.right - regroup.right - 14, middle.height)
        if session.awaited:
            button(canvas, "again", _("Another round"), main, session.go_on)
        elif room.mine:
            label = _("Deal anyway") if room.me.table is not None else _("Another round")
            button(canvas, "go-on", label, main, partial(session.send, GoOn(room.tables[0].step)))
        written = session.awaited and (session.server or (session.hosting and not session.unsaved))
        note = _("Written in the ledger") if written else waiting_text(_, room, 0) * (not session.awaited)
        canvas.text(note, theme.LIGHT.but(size=20), middle.midleft, LEFT, middle.width)

    def _save_picture(self, night: NightState) -> None:
        save_as_picture(self.shell, picture_of(night, self.shell.settings))

    def _regroup(self) -> None:
        self.close()
        if self._session:
            self._session.send(ReturnToLobby())
