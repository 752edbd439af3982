"""The room before a match: its address, its seats and its rules."""

from functools import partial

from pygame import FRect

from game.client.room_session import RoomSession
from game.protocol.actions import GoOn, Remove, SeatBot, Shuffle
from game.protocol.notices import RoomState
from game.protocol.room import Person
from game.protocol.values import AUTO_LEVEL, LEVELS, Level, Terms
from game.text.lan_words import ADVICE, ADVICE_AFTER, terms_lines
from game.text.rule_words import changes_text
from game.text.statement import signed
from game.text.words import level_name, player_name
from game.ui import theme
from game.ui.canvas import CENTRE, LEFT, Canvas, box_at
from game.ui.language import _
from game.ui.lettering import Style
from game.ui.motion import Timeline
from game.ui.scenes.dialog import Dialog, Question
from game.ui.scenes.lan.room_setup import RoomSetup
from game.ui.scenes.rules_page import RulesPage
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, button, round_button, wood_button
from game.ui.widgets.choices import chips
from game.ui.widgets.panels import panel, tag

_SEATS_HEIGHT = 330


def _draw_address(canvas: Canvas, box: FRect, addresses: list[str], pin: str) -> None:
    canvas.plate(box, theme.LACQUER)
    canvas.text(_("Room address"), theme.LIGHT, (box.left + 30, box.centery), LEFT, 170)
    first, *others = addresses or [_("No network")]
    canvas.text(
        first, Style(62, theme.GOLD, True), (box.centerx, box.centery - 12 * bool(others)), room=box.width - 560
    )
    if others:
        more = _("or {addresses}", addresses="  /  ".join(others[:3]))
        canvas.text(more, theme.LIGHT.but(size=19), (box.centerx, box.bottom - 18), room=box.width - 400)
    if pin:
        canvas.text(_("PIN"), theme.LIGHT.but(size=19), (box.right - 130, box.centery - 24))
        canvas.text(pin, Style(38, theme.GOLD, True), (box.right - 130, box.centery + 14))


def _draw_seats(canvas: Canvas, box: FRect, room: RoomState, shell: Shell, session: RoomSession) -> None:
    seats = [None if member is None else room.person(member) for member in room.tables[0].seats]
    step = min(400, (box.width + 12) / len(seats))
    for seat, player in enumerate(seats):
        cell = box_at(box.centerx + (seat - (len(seats) - 1) / 2) * step, box.centery, step - 12, box.height)
        canvas.plate(cell, theme.LIT_ROW if player == room.me else theme.ROW)
        foot = box_at(cell.centerx, cell.bottom - 38, cell.width - 36, 44)
        if player is None:
            canvas.plate(box_at(cell.centerx, cell.top + 116, 150, 150), theme.TROUGH)
            canvas.text("?", Style(84, "#FFF6E0", True), (cell.centerx, cell.top + 116))
            canvas.text(_("Free seat"), theme.NOTE.but(size=25), (cell.centerx, cell.top + 238))
            if room.mine:
                add = partial(session.send, SeatBot(seat, AUTO_LEVEL))
                wood_button(canvas, f"bot:{seat}", _("Seat a bot"), box_at(*foot.center, 200, 46), add, "robot")
            continue
        mood = "happy" if player.ready else "idle"
        canvas.sprite(
            f"mascots/{player.mascot}-{mood}", 200, (cell.centerx, cell.top + 110), alpha=1 if player.online else 0.5
        )
        name = player_name(_, player) + (f"  {signed(player.score)}" if player.score else "")
        canvas.text(name, theme.HEADING, (cell.centerx, cell.top + 238), room=cell.width - 24)
        if player.level and room.mine and not room.playing:
            levels = {level: level_name(_, level) for level in LEVELS}
            chips(canvas, f"level:{seat}", foot, levels, [player.level], partial(_seat_bot, session, seat))
        else:
            _draw_standing(canvas, foot, room, player)
        if room.mine and player != room.me and not (player.left or (room.playing and player.level)):
            round_button(
                canvas,
                f"remove:{seat}",
                "close",
                (cell.right - 32, cell.top + 32),
                partial(_remove, shell, session, player),
                size=40,
            )


def _seat_bot(session: RoomSession, seat: int, level: Level) -> None:
    session.send(SeatBot(seat, level))


def _draw_standing(canvas: Canvas, box: FRect, room: RoomState, player: Person) -> None:
    if player.level:
        tag(canvas, _("Bot") + f" · {level_name(_, player.level)}", box.center)
    elif player.left:
        tag(canvas, _("Has left"), box.center)
    elif not player.online:
        tag(canvas, _("Offline"), box.center, theme.RED_PILL, theme.CREAM)
    elif player.member == room.owner:
        tag(canvas, _("Host"), box.center)
    elif player.ready:
        tag(canvas, _("Playing") if room.playing else _("Ready"), box.center, theme.GREEN_PILL, theme.CREAM)
    else:
        canvas.text(_("Not ready"), theme.NOTE.but(size=22), box.center)


def _remove(shell: Shell, session: RoomSession, person: Person) -> None:
    remove = partial(session.send, Remove(person.member))
    if person.level:
        remove()
    else:
        text = _("Remove {name} from the room?", name=player_name(_, person))
        shell.push(Question(shell, _("Remove"), text, _("Remove"), remove))


def _leavers_line(room: RoomState) -> str:
    scores = [
        f"{player_name(_, person)} {signed(person.score)}" for person in room.people if person.left and person.score
    ]
    return _("No longer here: {scores}", scores=_(", ").join(scores)) if scores else ""


class Lobby:
    def __init__(self, shell: Shell, session: RoomSession, timeline: Timeline, leave: Click) -> None:
        self._shell, self._session, self._leave, self._timeline = shell, session, leave, timeline
        self._addresses: list[str] = []
        self._advise = False
        self._look_again()
        timeline.after(ADVICE_AFTER, self._time_to_advise)

    def draw(self, canvas: Canvas, room: RoomState) -> None:
        shell, send = self._shell, self._session.send
        with canvas.on_stage():
            box = box_at(800, 466, 1420, 800)
            panel(canvas, box, _("Friends"), self._leave)
            left, width = box.left + 36, box.width - 72
            _draw_address(canvas, FRect(left, box.top + 52, width, 110), self._addresses, room.pin)
            _draw_seats(canvas, FRect(left, box.top + 178, width, _SEATS_HEIGHT), room, shell, self._session)
            self._draw_terms(canvas, FRect(left, box.top + 520, width, 112), room)
            if room.seated and (leavers := _leavers_line(room)):
                canvas.text(leavers, theme.BODY, (box.centerx, box.top + 664), room=width)
            elif room.mine and len(room.company) == 1 and self._advise:
                text = _("{trouble} {advice}", trouble=_("Friends cannot get in?"), advice=_(ADVICE))
                canvas.paragraph(text, theme.NOTE.but(colour=theme.RED), (box.centerx, box.top + 638), width, CENTRE)
            elif not room.seated:
                text = _("A match is under way. Once you are ready, you take a seat at the next deal.")
                canvas.text(text, theme.BODY, (box.centerx, box.top + 664))
            main = box_at(box.centerx, box.bottom - 62, 320, 70)
            if room.mine:
                button(canvas, "start", _("Deal"), main, partial(send, GoOn()) if room.can_start else None)
                wood_button(
                    canvas,
                    "shuffle",
                    _("Shuffle seats"),
                    box_at(left + 110, main.centery, 210, 50),
                    partial(send, Shuffle()),
                )
            elif room.me.ready:
                button(canvas, "unready", _("Not yet"), main, partial(self._session.prepare, False), theme.BLUE_BUTTON)
            else:
                button(canvas, "ready", _("I am ready"), main, self._session.prepare)

    def _draw_terms(self, canvas: Canvas, box: FRect, room: RoomState) -> None:
        shell, rules = self._shell, room.terms.rules
        canvas.plate(box, theme.ROW)
        lines = [*zip(terms_lines(_, room.terms), (theme.HEADING, theme.BODY.but(size=21)), strict=True)]
        lines += [(changes, theme.NOTE.but(colour=theme.RED)) for changes in [changes_text(_, rules)] if changes]
        for row, (line, style) in enumerate(lines):
            canvas.text(
                line, style, (box.left + 24, box.centery + (row - (len(lines) - 1) / 2) * 34), LEFT, box.width - 440
            )
        read = box_at(box.right - (290 if room.mine else 110), box.centery, 180, 50)
        wood_button(canvas, "read", _("Read rules"), read, lambda: shell.push(RulesPage(shell, rules)))
        if room.mine:
            change = box_at(box.right - 104, box.centery, 168, 50)
            wood_button(canvas, "change", _("Change"), change, lambda: self._change(room), "settings")

    def _change(self, room: RoomState) -> None:
        shell = self._shell

        def apply(terms: Terms, pin: str) -> None:
            if not self._session.configure(terms, pin):
                seats, people = terms.rules.players, len((self._session.room or room).company)
                shell.toast.show(
                    _("Those rules seat {seats}, and {people} people are here.", seats=seats, people=people), 4
                )

        shell.push(RoomSetup(shell, _("Change"), apply, room.pin, room.terms))

    def _time_to_advise(self) -> None:
        self._advise = True

    def _look_again(self) -> None:
        """The host may join the Wi-Fi only after opening the room."""
        if not (self._session.room and self._session.room.playing and self._addresses):
            self._addresses = self._session.addresses()
        self._timeline.after(3, self._look_again)


class RoomInfo(Dialog):
    """The address and the seats, during a match."""

    def __init__(self, shell: Shell, session: RoomSession) -> None:
        super().__init__(shell)
        self._session, self._addresses = session, session.addresses()

    def title(self) -> str:
        return _("Room")

    def size(self) -> tuple[float, float]:
        return 1420, _SEATS_HEIGHT + 214

    def fill(self, canvas: Canvas, box: FRect) -> None:
        if room := self._session.room:
            left, width = box.left + 36, box.width - 72
            _draw_address(canvas, FRect(left, box.top + 52, width, 110), self._addresses, room.pin)
            _draw_seats(canvas, FRect(left, box.top + 178, width, _SEATS_HEIGHT), room, self.shell, self._session)
