"""The room before a match: its address, its seats and its rules."""

from functools import partial

from pygame import FRect

from game.bots import LEVELS
from game.client.room_session import RoomSession
from game.net.addresses import Address
from game.table.host import AUTO_LEVEL
from game.table.match import Player, Terms
from game.table.room_messages import Configure, GoOn, Prepared, Remove, RoomState, SeatBot, Shuffle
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


def _addresses(visit: RoomSession) -> list[Address]:
    return visit.hosting.addresses() if visit.hosting else [visit.guest.address]


def _draw_address(canvas: Canvas, box: FRect, addresses: list[Address], pin: str) -> None:
    canvas.plate(box, theme.LACQUER)
    canvas.text(_("Room address"), theme.LIGHT, (box.left + 30, box.centery), LEFT, 170)
    first, *others = [str(address) for address in addresses] or [_("No network")]
    canvas.text(
        first, Style(62, theme.GOLD, True), (box.centerx, box.centery - 12 * bool(others)), room=box.width - 560
    )
    if others:
        more = _("or {addresses}", addresses="  /  ".join(others[:3]))
        canvas.text(more, theme.LIGHT.but(size=19), (box.centerx, box.bottom - 18), room=box.width - 400)
    if pin:
        canvas.text(_("PIN"), theme.LIGHT.but(size=19), (box.right - 130, box.centery - 24))
        canvas.text(pin, Style(38, theme.GOLD, True), (box.right - 130, box.centery + 14))


def _draw_seats(canvas: Canvas, box: FRect, room: RoomState, shell: Shell, visit: RoomSession) -> None:
    step = min(400, (box.width + 12) / len(room.seats))
    for seat, player in enumerate(room.seats):
        cell = box_at(box.centerx + (seat - (len(room.seats) - 1) / 2) * step, box.centery, step - 12, box.height)
        canvas.plate(cell, theme.LIT_ROW if seat == room.seat else theme.ROW)
        foot = box_at(cell.centerx, cell.bottom - 38, cell.width - 36, 44)
        if player is None:
            canvas.plate(box_at(cell.centerx, cell.top + 116, 150, 150), theme.TROUGH)
            canvas.text("?", Style(84, "#FFF6E0", True), (cell.centerx, cell.top + 116))
            canvas.text(_("Free seat"), theme.NOTE.but(size=25), (cell.centerx, cell.top + 238))
            if room.mine:
                add = partial(visit.send, SeatBot(seat, AUTO_LEVEL))
                wood_button(canvas, f"bot:{seat}", _("Seat a bot"), box_at(*foot.center, 200, 46), add, "robot")
            continue
        mood = "happy" if seat in room.ready else "idle"
        canvas.sprite(
            f"mascots/{player.mascot}-{mood}", 200, (cell.centerx, cell.top + 110), alpha=1 if player.online else 0.5
        )
        name = player_name(_, player) + (f"  {signed(player.carried)}" if player.carried else "")
        canvas.text(name, theme.HEADING, (cell.centerx, cell.top + 238), room=cell.width - 24)
        if player.level and room.mine and not room.playing:
            levels = {level: level_name(_, level) for level in LEVELS}
            chips(canvas, f"level:{seat}", foot, levels, [player.level], partial(_seat_bot, visit, seat))
        else:
            _draw_standing(canvas, foot, room, seat, player)
        if room.mine and seat != room.seat and not (room.playing and player.level):
            round_button(
                canvas,
                f"remove:{seat}",
                "close",
                (cell.right - 32, cell.top + 32),
                partial(_remove, shell, visit, seat, player),
                size=40,
            )


def _seat_bot(visit: RoomSession, seat: int, level: str) -> None:
    visit.send(SeatBot(seat, level))


def _draw_standing(canvas: Canvas, box: FRect, room: RoomState, seat: int, player: Player) -> None:
    if player.level:
        tag(canvas, _("Bot") + (f" · {level_name(_, player.level)}" if player.level in LEVELS else ""), box.center)
    elif not player.online:
        tag(canvas, _("Offline"), box.center, theme.RED_PILL, theme.CREAM)
    elif seat == room.owner:
        tag(canvas, _("Host"), box.center)
    elif seat in room.ready:
        tag(canvas, _("Playing") if room.playing else _("Ready"), box.center, theme.GREEN_PILL, theme.CREAM)
    else:
        canvas.text(_("Not ready"), theme.NOTE.but(size=22), box.center)


def _remove(shell: Shell, visit: RoomSession, seat: int, player: Player) -> None:
    def remove() -> None:
        there = visit.room.seats[seat] if visit.room else None
        if there and (there.name, there.mascot) == (player.name, player.mascot):
            visit.send(Remove(seat))

    if player.level:
        remove()
    else:
        text = _("Remove {name} from the room?", name=player_name(_, player))
        shell.push(Question(shell, _("Remove"), text, _("Remove"), remove))


class Lobby:
    def __init__(self, shell: Shell, visit: RoomSession, timeline: Timeline, leave: Click) -> None:
        self._shell, self._visit, self._leave, self._timeline = shell, visit, leave, timeline
        self._addresses: list[Address] = []
        self._advise = False
        self._look_again()
        timeline.after(ADVICE_AFTER, self._time_to_advise)

    def draw(self, canvas: Canvas, room: RoomState) -> None:
        shell, send = self._shell, self._visit.send
        with canvas.on_stage():
            box = box_at(800, 466, 1420, 800)
            panel(canvas, box, _("Friends"), self._leave)
            left, width = box.left + 36, box.width - 72
            _draw_address(canvas, FRect(left, box.top + 52, width, 110), self._addresses, room.pin)
            _draw_seats(canvas, FRect(left, box.top + 178, width, _SEATS_HEIGHT), room, shell, self._visit)
            self._draw_terms(canvas, FRect(left, box.top + 520, width, 112), room)
            alone = all(player is None or player.level for seat, player in enumerate(room.seats) if seat != room.seat)
            if room.mine and alone and self._advise:
                text = _("{trouble} {advice}", trouble=_("Friends cannot get in?"), advice=_(ADVICE))
                canvas.paragraph(text, theme.NOTE.but(colour=theme.RED), (box.centerx, box.top + 638), width, CENTRE)
            elif room.seat is None:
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
            elif room.prepared:
                button(
                    canvas, "unready", _("Not yet"), main, partial(send, Prepared(room.terms, False)), theme.BLUE_BUTTON
                )
            else:
                button(canvas, "ready", _("I am ready"), main, partial(send, Prepared(room.terms, True)))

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
            people = sum(1 for player in (self._visit.room or room).seats if player and not player.level)
            if people > terms.rules.players:
                shell.toast.show(
                    _(
                        "Those rules seat {seats}, and {people} people are here.",
                        seats=terms.rules.players,
                        people=people,
                    ),
                    4,
                )
            else:
                self._visit.send(Configure(terms, pin))

        shell.push(RoomSetup(shell, _("Change"), apply, room.pin, room.terms))

    def _time_to_advise(self) -> None:
        self._advise = True

    def _look_again(self) -> None:
        """The host may join the Wi-Fi only after opening the room."""
        if not (self._visit.room and self._visit.room.playing and self._addresses):
            self._addresses = _addresses(self._visit)
        self._timeline.after(3, self._look_again)


class RoomInfo(Dialog):
    """The address and the seats, during a match."""

    def __init__(self, shell: Shell, visit: RoomSession) -> None:
        super().__init__(shell)
        self._visit, self._addresses = visit, _addresses(visit)

    def title(self) -> str:
        return _("Room")

    def size(self) -> tuple[float, float]:
        return 1420, _SEATS_HEIGHT + 214

    def fill(self, canvas: Canvas, box: FRect) -> None:
        if room := self._visit.room:
            left, width = box.left + 36, box.width - 72
            _draw_address(canvas, FRect(left, box.top + 52, width, 110), self._addresses, room.pin)
            _draw_seats(canvas, FRect(left, box.top + 178, width, _SEATS_HEIGHT), room, self.shell, self._visit)
