"""The coach at the play where open hands were lost: the position, what was played, and the line that wins."""

from collections.abc import Sequence
from math import ceil

from pygame import Event, FRect

from game.protocol.review import Step
from game.protocol.solo import LostWin
from game.protocol.values import Face
from game.rules.cards import Cards
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.keys import ENTER, pressed
from game.ui.engine.language import _, read
from game.ui.engine.lettering import Style
from game.ui.engine.motion import overshoot
from game.ui.engine.shapes import Finish
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.shell import Shell
from game.ui.table.coach_speech import COACH, draw_bubble, said
from game.ui.widgets.buttons import Item, button_row
from game.ui.widgets.cards import ASPECT, card_row, high_first
from game.ui.widgets.panels import portrait

_BOARD = FRect(110, 50, 1380, 710)
_LACQUER = Finish(("#52281F", "#2A1216"), 30, "#F2C060", 4, "#1A0808", 6, inlay="#F2C060", shadow=True)
_WELL, _PAPER = Finish(("#1C0C10/0.6",), 18, "#8A5A3A", 1.5), Finish(("#FFFFFF", "#FFF3D8"), 16)
_SEATS = FRect(_BOARD.left + 28, _BOARD.top + 138, _BOARD.width - 56, 150)
_PLAYED = FRect(_SEATS.left, _SEATS.bottom + 18, 290, 370)
_LINE = FRect(_PLAYED.right + 18, _PLAYED.top, _SEATS.right - _PLAYED.right - 18, _PLAYED.height)
_IN_A_ROW, _NOTE_ROOM = 4, 40


class LostWinBoard(Scene):
    """The player has the first of the `faces`. `way_on` leaves the board, and Enter takes it."""

    overlay = True

    def __init__(self, shell: Shell, lost: LostWin, faces: Sequence[Face], way_on: Item) -> None:
        super().__init__(shell)
        self._lost, self._faces, self._way_on = lost, faces, way_on
        self._entrance = self.timeline.span(0.3)

    def handle(self, event: Event) -> Route | None:
        return self._go_on() if pressed(event, *ENTER) else super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        lost, t = self._lost, self._entrance.progress
        canvas.dim(canvas.eased(t))
        with canvas.on_stage(), canvas.shifted(0, 50 * (1 - canvas.eased(t, overshoot))):
            canvas.plate(_BOARD, _LACQUER)
            portrait(canvas, COACH, (_SEATS.left + 48, _BOARD.top + 74), 96)
            bubble = FRect(_SEATS.left + 110, _BOARD.top + 28, _SEATS.width - 110, 92)
            draw_bubble(canvas, bubble, said(lost.why))
            self._draw_position(canvas)
            played = _draw_side(canvas, _PLAYED, _("You played"), theme.RED_TILE, "close")
            _draw_step(canvas, played, lost.played, theme.RED)
            _draw_line(canvas, _draw_side(canvas, _LINE, _("The way to win"), theme.GREEN_TILE, "check"), lost.line)
            ways = [Item("close", _("Back"), self.close), self._way_on._replace(click=self._go_on)]
            button_row(canvas, ways, box_at(_BOARD.centerx, _BOARD.bottom + 66, 340, 70), 370)

    def _go_on(self) -> Route | None:
        self.close()
        return self._way_on.click()

    def _draw_position(self, canvas: Canvas) -> None:
        lost = self._lost
        names = [_("Your hand at play {number}", number=lost.number), *(player_name(_, f) for f in self._faces[1:])]
        parts = [(name, high_first(hand)) for name, hand in zip(names, lost.hands, strict=True)]
        if lost.over:
            parts.insert(1, (_("To beat"), lost.over))
        shares = [max(len(cards), 6 if place == 0 else 3) + 2 for place, (_name, cards) in enumerate(parts)]
        left = _SEATS.left
        for place, ((name, cards), share) in enumerate(zip(parts, shares, strict=True)):
            box = FRect(left, _SEATS.top, (_SEATS.width + 14) * share / sum(shares) - 14, _SEATS.height)
            canvas.plate(box, _WELL)
            style = theme.LIGHT.but(colour=None if place else theme.GOLD)
            canvas.text(name, style, (box.centerx, box.top + 25), room=box.width - 24)
            _draw_cards(canvas, FRect(box.left + 14, box.top + 48, box.width - 28, 92), cards)
            left = box.right + 14


def _draw_side(canvas: Canvas, box: FRect, title: str, finish: Finish, icon: str) -> FRect:
    """Returns the room inside it."""
    canvas.plate(box, finish)
    canvas.text(title, Style(28, "#FFFFFF", True, finish.lip), (box.left + 22, box.top + 30), LEFT, box.width - 84)
    canvas.sprite(f"icons/{icon}", 32, (box.right - 34, box.top + 30))
    canvas.plate(inside := FRect(box.left + 10, box.top + 58, box.width - 20, box.height - 68), _PAPER)
    return inside.inflate(-16, -12)


def _draw_line(canvas: Canvas, box: FRect, line: Sequence[Step]) -> None:
    across = len(line) if len(line) <= _IN_A_ROW else ceil(len(line) / 2)
    width, height = box.width / across, box.height / ceil(len(line) / across)
    for place, step in enumerate(line):
        cell = FRect(box.left + place % across * width, box.top + place // across * height, width, height)
        _draw_step(canvas, cell, step, theme.GREEN, place + 1)


def _draw_step(canvas: Canvas, cell: FRect, step: Step, colour: str, number: int = 0) -> None:
    tall = min(cell.height - _NOTE_ROOM - 8, 140)
    cards = box_at(cell.centerx, cell.centery - _NOTE_ROOM / 2, cell.width - 28, tall)
    if step.cards:
        _draw_cards(canvas, cards, step.cards)
    else:
        canvas.text(_("Pass"), Style(40, colour, True), cards.center, room=cards.width)
    style, y, badge = Style(23, colour), cards.bottom + _NOTE_ROOM / 2 + 2, 38 * bool(number)
    room = cell.width - badge - 10
    left = cell.centerx - (min(canvas.width_of(read(step.note), style), room) + badge) / 2
    canvas.text(read(step.note), style, (left + badge, y), LEFT, room)
    if number:
        canvas.plate(box_at(left + 16, y, 32, 32), theme.GREEN_PILL)
        canvas.text(str(number), Style(21, "#FFFFFF", True), (left + 16, y))


def _draw_cards(canvas: Canvas, box: FRect, cards: Cards) -> None:
    """As large as they fit, in the middle."""
    behind = len(cards) - 1
    width = round(min(box.height / ASPECT, box.width / (1 + 0.36 * behind)))
    step = min(0.56 * width, (box.width - width) / max(1, behind))
    card_row(canvas, cards, (box.centerx - (width + step * behind) / 2, box.centery), width, step)
