"""Has the table's pictures rasterised before the first card moves."""

from collections.abc import Sequence
from typing import get_args

from pygame import FRect

from game.protocol.table import Player
from game.rules import Kind, RuleSet
from game.text.words import kind_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Text
from game.ui.engine.pictures import Sprite
from game.ui.table import effects, headlines, seats
from game.ui.table.controls import BUTTON
from game.ui.table.layout import PILE_CARD, Layout, lay_out, spread
from game.ui.table.talk import TAILS
from game.ui.table.trick import frame_around, pass_word
from game.ui.widgets import decor
from game.ui.widgets.buttons import button
from game.ui.widgets.cards import card_face
from game.ui.widgets.flourishes import victory_pictures
from game.ui.widgets.panels import tag


def preload_table(canvas: Canvas, rules: RuleSet, players: Sequence[Player] = (), face_down: bool = False) -> None:
    """`players` starts with the player's own seat."""
    layout, rehearsal = lay_out(canvas.width, canvas.height, rules.players, canvas.large_print), canvas.rehearsal()
    layout.backdrop.prepare(canvas, decor.room(canvas.place), decor.felt(canvas.place))
    cards = (*rules.cards, *[None] * face_down)
    canvas.pictures.prepare((card_face(canvas, card, layout.hand_card) for card in cards), canvas.scale)
    preload_play(canvas, layout, rules, players)
    for label, finish in (
        (_("Pass"), theme.GREEN_BUTTON),
        (_("Hint"), theme.BLUE_BUTTON),
        (_("Play"), theme.GOLD_BUTTON),
    ):
        button(rehearsal, "", label, box_at(0, 0, *BUTTON), lambda: None, finish)


def preload_play(canvas: Canvas, layout: Layout, rules: RuleSet, players: Sequence[Player]) -> None:
    """What somebody who only watches needs too."""
    played = {spread(1, spot)[0] for spot in layout.spots}
    pictures = [
        *(
            seats.mascot_sprite(player.guise, mood, spot)
            for player, spot in zip(players, layout.spots, strict=False)
            for mood in get_args(seats.Mood)
        ),
        *(card_face(canvas, card, width) for width in played for card in rules.cards),
        *(picture for player in players for picture in victory_pictures(player.look.victory, canvas.box)),
        *effects.PICTURES,
        *TAILS.values(),
        card_face(canvas, None, PILE_CARD),
        card_face(canvas, None, effects.DECK_CARD),
        Sprite("icons/siren", 84),
        seats.POINTER,
        seats.TURN_GLOW,
        seats.ALARM_GLOW,
        Text(pass_word(rules.must_play), theme.BLUE_CALL),
    ]
    canvas.pictures.prepare(pictures, canvas.scale)
    calls = (
        effects.announce(0, _("Leads")),
        effects.bomb(0),
        *[headlines.bid(0), headlines.broken_bid(0, 1)] * rules.shutout_bid,
        *[headlines.spring(0)] * rules.spring,
        *(effects.plane(kind) for kind in (Kind.PLANE, Kind.TRIPLE_CHAIN)),
        *(effects.streak(0, kind) for kind in (Kind.STRAIGHT, Kind.PAIR_CHAIN)),
    )
    rehearsal = canvas.rehearsal()
    for call in calls:
        call(rehearsal, layout, 0.5)
    # A plate of any other width is then quick to make.
    tag(rehearsal, _("Nothing in your hand beats it"), (0, 0))
    rehearsal.plate(FRect(0, 0, 400, 66), theme.BUBBLE)
    for spot in layout.spots:  # A bomb lands in the busiest frames.
        rehearsal.plate(frame_around(*spread(4, spot)), theme.TO_BEAT)
    for kind in set(Kind) - {Kind.PASS, Kind.SINGLE, Kind.PAIR}:
        tag(rehearsal, kind_name(_, kind), (0, 0))
