"""Panels that cover the hall or a table while it waits for something."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.lan.room_session import RoomSession
from game.protocol.actions import GoOn, Pause, Vote
from game.protocol.notices import KnockHeard, RoomState
from game.protocol.room import Ballot, Hold
from game.text.lan_words import ADVICE, ADVICE_AFTER
from game.text.night_words import names_of
from game.text.words import error_text
from game.ui.engine import theme
from game.ui.engine.canvas import CENTRE, LEFT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.routes import Click
from game.ui.screens.lan.entry import draw_at_the_gate
from game.ui.widgets import speech
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, button_row
from game.ui.widgets.framed import SHEET, heading_on
from game.ui.widgets.lake import dusk
from game.ui.widgets.panels import panel, tag

_GRACE, _GRACE_ON_A_SERVER = 0.4, 2.5
"""Coming back to a server takes several round trips, and a play that is made meanwhile is sent afterwards."""


def _draw_notice(canvas: Canvas, title: str, text: str, items: Sequence[Item], mood: speech.Mood = "think") -> None:
    canvas.dim(0.8)
    with canvas.on_stage():
        box = box_at(800, 470, speech.WIDTH, speech.height(canvas, text) + (100 if items else 70))
        panel(canvas, box, title)
        _draw_buttons(canvas, speech.draw_speech(canvas, box, canvas.settings.face.guise, mood, text), items)


def _draw_buttons(canvas: Canvas, box: FRect, items: Sequence[Item]) -> None:
    button_row(canvas, items, box_at(box.centerx, box.bottom - 70, 280, 64), 310)


def draw_at_the_door(canvas: Canvas, title: str, text: str, mascot: str, items: Sequence[Item]) -> None:
    """On the stage, for a server that is being called or has said no. `mascot` names its mood too."""
    tile, style = theme.BLUE_TILE, theme.BODY.but(size=27)
    canvas.plate(box := box_at(800, 480, 1000, 740), tile)
    canvas.text(title, heading_on(tile, 56), (box.centerx, box.top + 66), room=box.width - 80)
    height = max(110, canvas.paragraph_height(text, style, box.width - 120) + 36)
    canvas.plate(sheet := FRect(box.left + 30, box.bottom - 130 - height, box.width - 60, height), SHEET)
    canvas.block(text, style, sheet.center, box.width - 120, CENTRE)
    size, y = min(330, sheet.top - box.top - 130), (box.top + 110 + sheet.top) / 2
    canvas.sprite("scenes/tile-online", size, (box.centerx + 180, y))
    canvas.sprite(f"mascots/{mascot}", size * 0.9, (box.centerx - 180, y))
    _draw_buttons(canvas, box, items)


class Ways(NamedTuple):
    """Where a notice can lead."""

    leave: Click
    show_hall: Click
    take_over: Click
    follow_night: Click
    type_pin: Click
    explain_unsaved: Click


class Notices:
    def __init__(self, session: RoomSession, ways: Ways) -> None:
        self._session, self._ways = session, ways
        self._offline_for = self._vote_ends_in = 0.0
        self._grace = _GRACE_ON_A_SERVER if session.server else _GRACE
        self._counted_from: RoomState | None = None
        self._last_shown: object = None

    def update(self, seconds: float) -> bool:
        session, before = self._session, self._last_shown
        answered = session.online or session.trouble or session.connection.knocking
        self._offline_for = 0 if answered else self._offline_for + seconds
        self._vote_ends_in = max(0, self._vote_ends_in - seconds)
        if (room := session.room) and room is not self._counted_from:
            self._counted_from, self._vote_ends_in = room, room.ballot.seconds if room.ballot else 0
        self._last_shown = self._shown()
        return before != self._last_shown

    def draw(self, canvas: Canvas) -> bool:
        """Says whether there was one."""
        session, room = self._session, self._session.room
        if knocking := session.connection.knocking:
            self._draw_knock(canvas, knocking)
        elif session.server and room is None and not session.trouble:
            self._draw_call(canvas)
        elif self._offline_for > self._grace:
            self._draw_outage(canvas)
        elif session.trouble or room is None:
            return False
        elif room.ballot:
            self._draw_ballot(canvas, room, room.ballot)
        elif room.hold is Hold.PAUSED:
            resume = Item("resume", _("Go on"), partial(session.send, Pause(False)), theme.GOLD_BUTTON)
            hall = Item("room", _("Room"), self._ways.show_hall)
            _draw_notice(canvas, _("Paused"), _("The host has paused the game."), [hall, resume] * room.mine, "idle")
        elif room.hold and not (session.night and session.night.finished):
            self._draw_absence(canvas, room)
        else:
            return False
        return True

    def draw_unsaved(self, canvas: Canvas) -> None:
        """Below the bar at the left, where no screen of a room has a card, a count or a score."""
        if self._session.hosting and self._session.unsaved:
            box = tag(canvas, _("Scores not saved!"), (10, BAR_HEIGHT + 28), theme.RED_PILL, theme.CREAM, LEFT)
            canvas.hit(Hit("unsaved", box, self._ways.explain_unsaved))
            canvas.keep_clear(box)

    def _shown(self) -> object:
        connection, waited = (
            self._session.connection,
            (self._offline_for > self._grace, self._offline_for > ADVICE_AFTER),
        )
        closes_in = math.ceil(self._vote_ends_in)
        return waited, closes_in, self._cause(), bool(connection.successor), connection.knocking, self._session.unsaved

    def _cause(self) -> str:
        """Why a server is out of reach."""
        return error_text(_, fault) if (fault := self._session.connection.fault) else ""

    def _draw_call(self, canvas: Canvas) -> None:
        connection, cancel = self._session.connection, Item("give-up", _("Cancel"), self._ways.leave)
        dusk(canvas)
        canvas.dim(0.5)
        with canvas.on_stage():
            text = self._cause() or str(connection.address)
            draw_at_the_door(canvas, _("Connecting"), text, f"{connection.hello.mascot}-think", [cancel])

    def _draw_knock(self, canvas: Canvas, knocking: KnockHeard) -> None:
        items = [Item("give-up", _("Cancel"), self._ways.leave)]
        items += [Item("type-pin", _("Type the PIN"), self._ways.type_pin, theme.GOLD_BUTTON)] * knocking.pin
        tile, mascot = theme.ORANGE_TILE, self._session.connection.hello.mascot
        dusk(canvas)
        canvas.dim(0.5)
        with canvas.on_stage():
            canvas.plate(box := box_at(800, 450, 820, 780), tile)
            canvas.text(_("Knock, knock"), heading_on(tile, 56), (box.centerx, box.top + 70))
            draw_at_the_gate(canvas, mascot, (box.centerx, box.top + 346), 490)
            text = _("Waiting for the host to let you in.")
            canvas.text(text, heading_on(tile), (box.centerx, box.bottom - 164), room=box.width - 60)
            _draw_buttons(canvas, box, items)

    def _draw_outage(self, canvas: Canvas) -> None:
        session, ways = self._session, self._ways
        items = [Item("give-up", _("Leave the room"), ways.leave)]
        title, text = _("Connecting"), str(session.connection.address)
        if session.has_been_in:
            title = _("Reconnecting")
            text = _("The room cannot be reached just now. Your seat is kept, and the game will go back by itself.")
        if session.connection.successor:
            text = _("Another computer has taken over as the host.")
            items.append(Item("follow", _("Join"), ways.follow_night, theme.GOLD_BUTTON))
        elif self._offline_for > ADVICE_AFTER and session.server:
            text += "\n" + self._cause()
        elif self._offline_for > ADVICE_AFTER:
            text += "\n" + _(ADVICE)
            if session.could_take_over:
                items.append(Item("take-over", _("Become the host"), ways.take_over, theme.RED_BUTTON))
        _draw_notice(canvas, title, text, items, "sad" if session.has_been_in else "think")

    def _draw_absence(self, canvas: Canvas, room: RoomState) -> None:
        absent = [person.member for person in room.company if person.table is not None and not person.online]
        items = [Item("room", _("Room"), self._ways.show_hall)]
        if room.mine and room.hold is Hold.REOPENED:
            items.append(Item("go-on", _("Go on"), partial(self._session.send, GoOn()), theme.GOLD_BUTTON))
        text = _("The table is waiting for {names} to come back.", names=names_of(_, room, absent, 6))
        _draw_notice(canvas, _("Waiting"), text, items)

    def _draw_ballot(self, canvas: Canvas, room: RoomState, ballot: Ballot) -> None:
        text = _(
            "{names} would like to end the match now. It ends if more than half of all players agree; an "
            "unfinished deal does not count.",
            names=names_of(_, room, ballot.yes, 6),
        )
        text += "\n" + _("The vote closes in {seconds} s.", seconds=math.ceil(self._vote_ends_in))
        items = [
            Item("no", _("Play on"), partial(self._session.send, Vote(False))),
            Item("yes", _("End it"), partial(self._session.send, Vote(True)), theme.RED_BUTTON),
        ]
        onlooker = room.me.display or (room.me.resting and room.me.table is None)
        votes = not onlooker and room.you not in ballot.yes + ballot.no
        _draw_notice(canvas, _("End early"), text, items * votes)
