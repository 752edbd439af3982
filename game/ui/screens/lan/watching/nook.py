"""One table in small, for the view of all tables: its players behind the felt, and the play to beat on it."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.client.session.table_state import TableState
from game.protocol.table import Board, Phase, Player
from game.protocol.values import Venue
from game.text.night_words import veil_text
from game.text.statement import signed
from game.text.words import kind_name, player_name
from game.ui.engine import theme
from game.ui.engine.backdrop import Scenery
from game.ui.engine.canvas import LEFT, STAGE, TOP_LEFT, Canvas, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.motion import clamp, lerp
from game.ui.engine.pictures import Picture, Sprite
from game.ui.engine.shapes import Finish, Glow, cut_to, gradient, rasterise, rounded
from game.ui.table.finale import mark_of
from game.ui.table.seats import draw_flag
from game.ui.table.trick import pass_word
from game.ui.widgets.cards import ASPECT, card_row
from game.ui.widgets.decor import RIM_AND_CLOTH
from game.ui.widgets.panels import tag

_RADIUS, _ARCH = 18, 20
_WALL_SEEN, _WALL_FOOT = 640, 372
"""How much of a room's width a nook shows, and where that wall meets the felt."""
_ON_FELT = Style(34, "#FFFBC8", True, "#0C3A34", "#FFC93C")
_ALARM = Finish(("#FF6A58", "#C81E2A"), border="#FFE9B0", border_width=3, halo="#FF4030")


class _Wall(Picture, frozen=True):
    """The middle of a place's room, rounded at the top."""

    slow = True
    huge = True

    place: Venue
    width: float
    height: float

    def render(self, scale: float) -> Surface:
        zoom = scale * max(self.width / _WALL_SEEN, self.height / (_WALL_FOOT - 72))
        room = Scenery((f"room-{self.place}",)).render(zoom)
        wall = Surface((round(self.width * scale), round(self.height * scale)), pygame.SRCALPHA)
        wall.blit(room, (wall.width / 2 - STAGE[0] * zoom / 2, wall.height - _WALL_FOOT * zoom))
        shape = rounded(0, 0, self.width, self.height + _RADIUS, _RADIUS, 'fill="#D8D0D0"')
        return cut_to(wall, shape, scale)


class _Cloth(Picture, frozen=True):
    """The far rim and the felt, rounded at the foot."""

    place: Venue
    width: float
    height: float

    def render(self, scale: float) -> Surface:
        light, wood, dark, *cloth, _edge = RIM_AND_CLOTH[self.place].split()
        width, height, size = self.width, self.height, (round(self.width * scale), round(self.height * scale))

        def band(drop: float, paint: str) -> str:
            arch = f"M-4 {drop + _ARCH}Q{width / 2} {drop - _ARCH} {width + 4} {drop + _ARCH}"
            return f'<path d="{arch}V{height + 4}H-4Z" {paint}/>'

        body = gradient("rim", light, wood, dark) + gradient("cloth", *cloth[:3])
        body += band(2, f'fill="url(#rim)" stroke="{dark}" stroke-width="2.5"')
        body += band(19, 'fill="url(#cloth)" stroke="#FFD84A" stroke-width="2.5"')
        body += band(34, 'fill="none" stroke="#FFFFFF" stroke-opacity="0.18" stroke-width="1.5"')
        felt = rasterise(body, *size, scale)
        shape = rounded(0, -_RADIUS, width, height + _RADIUS, _RADIUS, 'fill="#FFFFFF"')
        return cut_to(felt, shape, scale)


class _Chair(NamedTuple):
    """`at` is the middle of the name plate. Sizes are for a `zoom` of 1 with six tables on a screen."""

    at: Point
    width: float
    figure: int
    zoom: float


def draw_nook(canvas: Canvas, box: FRect, state: TableState, place: Venue, arrived: float) -> None:
    """The newest play has `arrived` that far from its player."""
    seats, zoom = len(state.players), clamp(min(box.width / 490, box.height / 290), 0.8, 1.45)
    rim, step = box.top + round(box.height * 0.5), (box.width - 8) / seats
    figure = round(min(step * 1.02, (rim - box.top) * 0.96, 250))
    chairs = [
        _Chair((box.left + 4 + (seat + 0.5) * step, rim + 14 * zoom), min(step - 6, 260), figure, zoom)
        for seat in range(seats)
    ]
    canvas.draw(_Wall(place, box.width, rim - box.top + _ARCH), box.topleft, TOP_LEFT)
    turn = state.board.turn if state.board else None
    with canvas.clipped(box):
        for seat, (chair, player) in enumerate(zip(chairs, state.players, strict=True)):
            if seat == turn:
                canvas.draw(Glow(round(figure * 0.8), "#FFE9A0", 0.95), (chair.at[0], rim - figure * 0.5))
            sprite = Sprite(f"mascots/{player.guise}-{_mood(state, seat)}", figure)
            canvas.draw(sprite, (chair.at[0], rim + figure * 0.12), (0.5, 1), alpha=1 if player.online else 0.5)
    canvas.draw(_Cloth(place, box.width, box.bottom - rim + 6), (box.left, rim - 6), TOP_LEFT)
    for seat, (chair, player) in enumerate(zip(chairs, state.players, strict=True)):
        _draw_name(canvas, chair, player, lit=seat == turn)
        _draw_figures(canvas, chair, state, seat)
    felt = FRect(box.left + 12, top := rim + 42 * zoom, box.width - 24, box.bottom - top - 8)
    if state.outcome:
        _draw_result(canvas, felt, chairs, state)
    elif state.board and state.board.to_beat:
        _draw_play(canvas, felt, chairs, state, state.board, arrived)
    elif news := _news(state):
        canvas.block(news, _ON_FELT.but(size=round(30 * zoom)), felt.center, felt.width, (0.5, 0.5))


def _mood(state: TableState, seat: int) -> str:
    if state.outcome:
        return "happy" if seat == state.outcome.winner or state.outcome.points[seat] > 0 else "sad"
    return "think" if state.board and state.board.turn == seat else "idle"


def _news(state: TableState) -> str:
    if state.veiled:
        return veil_text(_, state)
    if state.board is None or state.board.turn is None:
        return _("This table has finished") * (state.phase is Phase.SETTLED)
    name = player_name(_, state.players[state.board.turn])
    return _("Will {name} bid?", name=name) if state.phase is Phase.BIDDING else _("{name} to play", name=name)


def _draw_name(canvas: Canvas, chair: _Chair, player: Player, lit: bool) -> None:
    box = box_at(*chair.at, chair.width, round(max(42 * chair.zoom, canvas.sized(0, 42))))
    canvas.plate(box, theme.LIT_LACQUER if lit else theme.LACQUER)
    name, style, mark = player_name(_, player), theme.LIGHT.but(size=round(26 * chair.zoom)), 26 * chair.zoom
    icon = "offline" if not player.online else "robot" if player.level or player.auto or player.stand_in else ""
    if icon and canvas.width_of(name, style) + mark < box.width - 12:
        canvas.sprite(f"icons/{icon}", round(22 * chair.zoom), (box.left + 18 * chair.zoom, box.centery))
        box = FRect(box.left + mark, box.top, box.width - mark, box.height)
    canvas.text(name, style, box.center, room=box.width - 12)


def _draw_figures(canvas: Canvas, chair: _Chair, state: TableState, seat: int) -> None:
    """Above the name: the score, and the cards that are left."""
    (x, y), zoom, total = chair.at, chair.zoom, state.totals[seat]
    size, y = round(max(44 * zoom, canvas.sized(0, 46))), y - max(44 * zoom, canvas.sized(0, 44))
    cards = state.board.counts[seat] if state.board and not state.outcome else 0
    disc = box_at(x + chair.width / 2 - size / 2, y, size, size)
    if cards:
        canvas.plate(disc, _ALARM if cards == 1 else theme.KNOB)
        count = str(cards) if state.terms.counts or cards == 1 else "?"
        canvas.text(count, Style(round(27 * zoom), "#FFFFFF" if cards == 1 else theme.RED, True), disc.center)
    if total:
        style = Style(round(24 * zoom), theme.GOLD if total > 0 else theme.MINT, True)
        style = style.but(
            size=max(14, min(style.size, style.size * (chair.width - size - 16) // _wide(canvas, total, style)))
        )
        well = FRect(x - chair.width / 2, 0, round(_wide(canvas, total, style)) + 16, round(size * 0.76))
        well.centery = y + 3 * zoom
        canvas.plate(well, theme.WELL)
        canvas.text(signed(total), style, (well.left + 8, well.centery), LEFT)
    if seat == state.bidder:
        draw_flag(canvas, (x - chair.figure * 0.42, y - chair.figure * 0.4), round(44 * zoom))


def _wide(canvas: Canvas, total: int, style: Style) -> float:
    return canvas.width_of(signed(total), style)


def _draw_play(
    canvas: Canvas, felt: FRect, chairs: list[_Chair], state: TableState, board: Board, arrived: float
) -> None:
    """As near to its player as the felt allows. Whoever has passed since says so, where there is room."""
    assert board.to_beat and board.beat is not None
    play, width = board.to_beat, round(min(130, felt.height / ASPECT))
    step = min(width * 0.52, (felt.width - width - 8) / max(1, len(play.cards) - 1))
    laid = box_at(chairs[play.seat].at[0], felt.centery, width + step * (len(play.cards) - 1) + 8, width * ASPECT + 8)
    laid.centerx = clamp(laid.centerx, felt.left + laid.width / 2, felt.right - laid.width / 2)
    for turn in board.history[board.beat + 1 :]:
        chair = chairs[turn.seat]
        if not (spot := box_at(chair.at[0], felt.centery, chair.width, 50)).colliderect(laid):
            style = theme.BLUE_CALL.but(size=round(32 * chair.zoom))
            canvas.text(pass_word(state.terms.rules.must_play), style, spot.center, room=spot.width)
    laid.centery = lerp(chairs[play.seat].at[1], laid.centery, canvas.eased(arrived))
    canvas.plate(laid, theme.TO_BEAT)
    card_row(canvas, play.cards, (laid.left + 4, laid.centery), width, step)
    if len(play.cards) > 2:
        tag(canvas, kind_name(_, play.kind), (laid.centerx, laid.bottom - 14))


def _draw_result(canvas: Canvas, felt: FRect, chairs: list[_Chair], state: TableState) -> None:
    assert state.outcome
    for seat, (chair, points) in enumerate(zip(chairs, state.outcome.points, strict=True)):
        x, mark = chair.at[0], mark_of(state.outcome, state.bidder, seat)
        style = (theme.GOLD_CALL if points > 0 else theme.BLUE_CALL).but(size=round(50 * chair.zoom))
        canvas.text(signed(points), style, (x, felt.centery - 18 * bool(mark)), room=chair.width)
        if mark:
            words = Style(round(22 * chair.zoom), theme.CREAM, True, "#8A1420")
            canvas.text(mark, words, (x, felt.centery + 30 * chair.zoom), room=chair.width)
        if seat == state.outcome.winner:
            at = (x + chair.width / 2 - 26 * chair.zoom, chair.at[1] - 42 * chair.zoom)
            canvas.sprite("icons/crown", round(54 * chair.zoom), at)
