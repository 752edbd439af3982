"""Has the table's pictures rasterised before the first card moves."""

from collections.abc import Iterable
from typing import get_args

from game.protocol.table import Player
from game.rules import RuleSet
from game.ui import decor
from game.ui.canvas import Canvas
from game.ui.pictures import Sprite
from game.ui.scenes.table import effects, seats
from game.ui.scenes.table.layout import PILE_CARD, lay_out, spread
from game.ui.widgets.cards import CardFace


def preload_table(canvas: Canvas, rules: RuleSet, players: Iterable[Player] = ()) -> None:
    """`players` starts with the player's own seat."""
    layout = lay_out(canvas.width, canvas.height, rules.players)
    layout.backdrop.prepare(canvas, decor.room(), decor.felt())
    played = {spread(1, spot)[0] for spot in layout.spots}
    pictures = [
        *(
            seats.mascot_sprite(player.guise, mood, spot)
            for player, spot in zip(players, layout.spots, strict=False)
            for mood in get_args(seats.Mood)
        ),
        *(CardFace(card, width) for width in (layout.hand_card, *played) for card in rules.cards),
        *effects.PICTURES,
        CardFace(None, PILE_CARD),
        CardFace(None, effects.DECK_CARD),
        Sprite("icons/siren", 84),
        seats.TURN_GLOW,
        seats.ALARM_GLOW,
    ]
    canvas.pictures.prepare(pictures, canvas.scale)
