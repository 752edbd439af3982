"""One table from the outside, large enough to read from a sofa."""

from functools import lru_cache

import pygame
from msgspec.structs import replace
from pygame import Surface

from game.client.session.table_state import TableState
from game.protocol.table import Phase, Player
from game.text.statement import signed
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.backdrop import Backdrop
from game.ui.engine.canvas import LEFT, RIGHT, STAGE, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.pictures import Retouched
from game.ui.shell import Shell
from game.ui.table.director import Director
from game.ui.table.finale import mark_of
from game.ui.table.hand import Hand
from game.ui.table.layout import Layout, Spot
from game.ui.table.preload import preload_play
from game.ui.table.seats import draw_clock
from game.ui.table.talk import Talk
from game.ui.widgets import decor
from game.ui.widgets.cards import CardFace
from game.ui.widgets.panels import tag

_FELT_DROP, _RIM = 56, 384
# For each seat in playing order: its head, the height of its name plate, and the middle of its cards.
_PLACES = {
    2: ((420, 250, 470, 420), (1180, 250, 470, 1180)),
    3: ((212, 266, 512, 320), (1380, 266, 512, 1280), (800, 234, 476, 800)),
    4: ((190, 280, 520, 230), (1410, 280, 520, 1370), (1000, 240, 476, 990), (600, 240, 476, 610)),
}
_FAN_CARD = 74


@lru_cache(maxsize=4)
def lay_out(width: float, height: float, seats: int) -> Layout:
    x, y = (width - STAGE[0]) / 2, (height - STAGE[1]) / 2
    spots = tuple(
        Spot(
            head=(x + head, y + high),
            size=0.98 if seats < 4 else 0.88,
            plate=box_at(x + head, y + plate, 300, 68),
            pile=(x + head, y + plate - 82),
            plays=box_at(x + cards, y + 670, 434 if seats < 4 else 368, 196),
            align=0.5,
            largest_card=130,
        )
        for head, high, plate, cards in _PLACES[seats]
    )
    backdrop = Backdrop(width, height, (STAGE[0] / 2, _RIM), (width / 2, y + _RIM))
    return Layout(width, height, backdrop, spots, (width / 2, y + 660), height, y + 780, seated=False)


class Felt:
    """It is shown no hand, so the seats keep their places whoever is watching."""

    def __init__(self, shell: Shell, first: TableState) -> None:
        self.table, self._timeline = first.table, shell.new_timeline()
        self.director = Director(shell, self._timeline, Hand(self._timeline), replace(first, private=None))
        self.talk = Talk(shell, self.director)
        self._clock: int | None = None
        self._prepared_for: object = None
        self.see(first)

    def shows(self, table_state: TableState) -> bool:
        return (table_state.table, table_state.terms) == (self.table, self.director.latest.terms)

    def see(self, table_state: TableState) -> None:
        self.director.receive(replace(table_state, private=None))

    def update(self, seconds: float) -> bool:
        changes = [self._timeline.advance(seconds), self.talk.update(seconds), self.director.advance()]
        before, self._clock = self._clock, self.director.clock
        return any(changes) or before != self._clock

    def draw(self, canvas: Canvas) -> Layout:
        director, state = self.director, self.director.state
        layout = lay_out(canvas.width, canvas.height, len(state.players))
        seats = list(zip(director.figures, director.latest.players, layout.spots, strict=True))
        layout.backdrop.draw(canvas, decor.bare_room(canvas.place))
        for place, (figure, player, _spot) in enumerate(seats):
            figure.draw_mascot(canvas, layout, place, player, director.effects.offset)
        with canvas.shifted(0, _FELT_DROP * layout.backdrop.zoom):
            layout.backdrop.draw(canvas, decor.shared_felt(canvas.place))
        with canvas.shifted(*director.effects.offset):
            for figure, player, spot in seats:
                cards = 0 if director.result else figure.cards  # The points take the fan's place.
                canvas.still(_draw_fan, spot, cards, figure.count, canvas.back)
                if cards == 1:
                    figure.draw_alarm(canvas, (spot.pile[0] + 120, spot.pile[1] + 10))
                badges = figure.badges(player, among_people=False)
                canvas.still(_draw_plate, spot, player, round(figure.score.value), figure.in_turn, badges)
            director.trick.draw(canvas, layout, state.terms.rules.must_play)
        for seat, (figure, player, spot) in enumerate(seats):
            if figure.in_turn:
                self._draw_turn(canvas, player, spot)
            elif state.outcome and director.result:
                points = state.outcome.points[seat]
                at = (spot.pile[0], spot.pile[1])
                canvas.text(signed(points), theme.GOLD_CALL if points > 0 else theme.BLUE_CALL, at)
                if seat == state.outcome.winner:
                    canvas.sprite("icons/crown", 70, (spot.plate.left + 10, spot.plate.top - 6))
                if mark := mark_of(state.outcome, state.bidder, seat):
                    tag(canvas, mark, (spot.pile[0], spot.pile[1] - 62), theme.RED_PILL, theme.CREAM)
        director.effects.draw(canvas, layout)
        self.talk.draw(canvas, layout)
        if self._prepared_for != (key := (canvas.size, [player.guise for player in director.latest.players])):
            self._prepared_for = key
            preload_play(canvas, layout, state.terms.rules, director.latest.players)
        return layout

    def _draw_turn(self, canvas: Canvas, player: Player, spot: Spot) -> None:
        x, y = spot.plays.center
        if self._clock is not None:
            draw_clock(canvas, self._clock, (x, y - 48), 124)
        name, bidding = player_name(_, player), self.director.state.phase is Phase.BIDDING
        words = _("Will {name} bid?", name=name) if bidding else _("{name} to play", name=name)
        style = Style(42, "#FFFBC8", True, "#0C5E4C", "#FFC93C")
        canvas.text(words, style, (x, y + (0 if self._clock is None else 42)), room=spot.plays.width)


class _Leaning(Retouched, frozen=True):
    angle: float

    def retouch(self, original: Surface) -> Surface:
        return pygame.transform.rotozoom(original, self.angle, 1)


def _draw_fan(canvas: Canvas, spot: Spot, cards: int, count: str, back: str) -> None:
    (x, y), backs = spot.pile, 5 if cards and count == "?" else min(cards, 9)
    for place in range(backs):
        lean = place - (backs - 1) / 2
        canvas.draw(_Leaning(CardFace(None, _FAN_CARD, back=back), -lean * 8), (x + lean * 17, y + lean * lean * 1.3))
    if cards:
        canvas.plate(box_at(x, y + 4, 68, 68), theme.KNOB)
        canvas.text(count, Style(40, theme.RED, True), (x, y + 4))


def _draw_plate(canvas: Canvas, spot: Spot, player: Player, score: int, lit: bool, badges: str) -> None:
    box = spot.plate
    canvas.plate(box, theme.LIT_LACQUER if lit else theme.LACQUER)
    device = "robot" if player.level or player.auto or player.stand_in else "phone" if player.phone else "computer"
    canvas.sprite(f"icons/{device}", 30, (box.left + 26, box.centery))
    colour = theme.GOLD if score >= 0 else theme.MINT
    taken = canvas.text(signed(score), Style(30, colour, True), (box.right - 14, box.centery), RIGHT, 150)
    name, room = player_name(_, player), box.width - 68 - taken
    canvas.text(name, theme.LIGHT.but(size=34), (box.left + 48, box.centery), LEFT, room)
    if badges:
        tag(canvas, badges, (box.centerx, box.bottom + 16))
