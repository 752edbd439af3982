"""The players and their cards in a replay."""

from collections.abc import Sequence

from pygame import FRect

from game.client.replay.replay import Replay
from game.protocol.table import Player
from game.rules import Card
from game.rules.errors import Plural
from game.text.words import player_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.screens.replay.director import ReplayDirector
from game.ui.screens.replay.layout import HAND, Places
from game.ui.table import effects
from game.ui.table.layout import spread
from game.ui.table.seats import Figure
from game.ui.widgets import decor
from game.ui.widgets.cards import ASPECT, INDEX_SHARE, card_face, card_row, high_first
from game.ui.widgets.panels import tag

_RACK = Finish(("#52281F/0.92", "#2A1216/0.92"), 12, theme.BRASS, 1.5)
_ON_THE_BOARD = 52


def other_hands(replay: Replay, face_up: bool) -> list[Sequence[Card | None]]:
    """By place, from 1."""
    hands = replay.deal.hands[replay.seat + 1 :] + replay.deal.hands[: replay.seat]
    return [high_first(hand) if face_up else [None] * len(hand) for hand in hands]


def draw_seats(canvas: Canvas, places: Places, director: ReplayDirector) -> None:
    layout, state = places.table, director.state
    players = state.players[state.seat :] + state.players[: state.seat]
    counts = state.board.counts[state.seat :] + state.board.counts[: state.seat] if state.board else ()
    layout.backdrop.draw(canvas, decor.room(canvas.place))
    for place, (figure, player, count) in enumerate(zip(director.figures, players, counts, strict=True)):
        figure.draw_mascot(canvas, layout, place, player, director.effects.offset)
        with canvas.shifted(*director.effects.offset):
            _draw_plate(canvas, layout.spots[place].plate, figure, player, count)


def draw_cards(canvas: Canvas, places: Places, director: ReplayDirector, hands: list[Sequence[Card | None]]) -> None:
    """When the deal is over, the losers' cards lie on the felt instead."""
    for rack, figure, hand in zip(places.racks, director.figures[1:], hands, strict=True):
        if figure.cards and hand:
            card = _rack_card(rack, director.state.terms.rules.hand_size)
            step = min(card * 0.5, (rack.width - 16 - card) / max(1, len(hand) - 1))
            width = round(card + step * (len(hand) - 1)) + 16
            side = (rack.centerx > canvas.width / 2 + 1) - (rack.centerx < canvas.width / 2 - 1)
            box = box_at(rack.centerx + side * (rack.width - width) / 2, rack.centery, width, card * ASPECT + 12)
            canvas.plate(box, _RACK)
            card_row(canvas, hand, (box.left + 8, box.centery), card, step)
    director.trick.draw(canvas, places.table, director.state.terms.rules.must_play)
    director.hand.draw(canvas, places.table)


def preload(canvas: Canvas, places: Places, replay: Replay) -> None:
    """Has the cards rasterised in their commonest sizes before a frame needs them."""
    deal, layout = replay.record.deal, places.table
    layout.backdrop.prepare(canvas, decor.room(canvas.place), decor.felt(canvas.place))
    played = [card for turn in deal.board.history for card in turn.cards]
    widths = {spread(1, spot)[0] for spot in layout.spots}
    faces = [card_face(canvas, card, width) for card in played for width in widths]
    own = [card_face(canvas, card, width) for width in (HAND.card, _ON_THE_BOARD) for card in deal.dealt[replay.seat]]
    canvas.pictures.prepare([*faces, *own, *effects.PICTURES], canvas.scale)


def _rack_card(rack: FRect, cards: int) -> float:
    fitting = (card for card in (62, 56, 52) if card * (1 + INDEX_SHARE * (cards - 1)) <= rack.width - 16)
    return next((card for card in fitting if card * ASPECT <= rack.height - 6), 52)


def _draw_plate(canvas: Canvas, box: FRect, figure: Figure, player: Player, cards: int) -> None:
    box = box.inflate(canvas.sized(0, 16), canvas.sized(0, 8))
    canvas.plate(box, theme.LIT_LACQUER if figure.in_turn else theme.LACQUER)
    canvas.text(player_name(_, player), theme.LIGHT, (box.centerx, box.top + 20), room=box.width - 20)
    well = box_at(box.centerx, box.bottom - canvas.sized(19, 21), box.width - 24, canvas.sized(26, 32))
    canvas.plate(well, theme.RED_LABEL if cards == 1 else theme.WELL)
    left = _(Plural("{count} left", "{count} cards left"), count=cards) if cards else _("First out")
    style = theme.LIGHT.but(size=19, colour=theme.CREAM if cards == 1 else theme.GOLD)
    canvas.text(left, style, well.center, room=well.width - 6)
    if badges := figure.badges(player):
        tag(canvas, badges, (box.centerx, box.top - 18))
