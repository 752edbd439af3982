"""A small table that shows what the settings do."""

import pygame
from pygame import FRect, Surface

from game.protocol.values import MASCOTS
from game.rules import PRESETS, read_cards
from game.rules.cards import RANKS
from game.rules.ruleset import DEFAULT_PRESET
from game.ui.engine.canvas import STAGE, Canvas, Point
from game.ui.engine.lettering import Style
from game.ui.engine.motion import Span, Timeline, lerp, phase
from game.ui.engine.pictures import Picture, Sprite
from game.ui.engine.shapes import Finish, cut_to, rounded
from game.ui.shell import Shell
from game.ui.table import top_bar
from game.ui.table.local import pace
from game.ui.widgets.cards import ASPECT, card_face, card_picture, high_first

CARD, LARGE_CARD = 104, 128
"""In the proportion of a real hand's."""

_HAND, _CHOSEN = high_first(read_cards("2s Ah Kc Qd Qs 8c 5d")), read_cards("Qd Qs")
_PLAYS, _LEFT = (read_cards("9s 9d"), read_cards("6h 6c")), (9, 6)
_RULES = PRESETS[DEFAULT_PRESET]
_SEEN = {*_HAND, *_PLAYS[0], *_PLAYS[1]}
_UNSEEN = [sum(card.rank == rank and card not in _SEEN for card in _RULES.cards) for rank in range(len(RANKS))]
_ZOOM, _ABOVE, _RIM = 0.64, 6, 204
"""The room is drawn that much smaller, with `_ABOVE` cut off, which puts the table's far edge at `_RIM`."""
_TRICK = 2.4
_GILT = Finish(("#FFFFFF/0",), 18, "#F2C060", 4)
_COUNT = Style(40, "#FFFFFF", True, "#7A1218")


class _Layer(Picture, frozen=True):
    """The middle of a full-stage sprite, with round corners."""

    slow = True
    huge = True

    name: str
    width: float
    height: float

    def render(self, scale: float) -> Surface:
        size = (round(self.width * scale), round(self.height * scale))
        whole, layer = Sprite(f"scenes/{self.name}", STAGE[0] * _ZOOM).render(scale), Surface(size, pygame.SRCALPHA)
        layer.blit(whole, ((size[0] - whole.width) // 2, -round(_ABOVE * scale)))
        return cut_to(layer, rounded(0, 0, self.width, self.height, 18, 'fill="#FFFFFF"'), scale)


class Preview:
    """It stands still, but for one trick whenever the pace or the motion is changed."""

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        self._shell, self._timeline, self._trick = shell, timeline, Span(timeline)

    def play_a_trick(self) -> None:
        self._trick = self._timeline.span(_TRICK / pace(self._shell.settings))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        settings, t = canvas.settings, self._trick.progress
        canvas.draw(_Layer(f"room-{canvas.place}", *box.size), box.center)
        opponents = [each for each in MASCOTS if each != settings.mascot][:2]
        for side, mascot in zip((-1, 1), opponents, strict=True):
            canvas.sprite(f"mascots/{mascot}-idle", 190, (box.centerx + side * 232, box.top + _RIM - 40))
        canvas.draw(_Layer(f"felt-{canvas.place}", *box.size), box.center)
        for side, cards, left, start in zip((-1, 1), _PLAYS, _LEFT, (0.4, 0.05), strict=True):
            pile, flown = (box.centerx + side * 272, box.top + _RIM + 66), canvas.eased(phase(t, start, start + 0.2))
            canvas.draw(card_face(canvas, None, 62), pile)
            canvas.text(str(left + len(cards) * (not flown)) if settings.counts else "?", _COUNT, pile)
            width, beaten = canvas.sized(74, 96), side > 0 and t > 0.6
            for place, card in enumerate(cards if flown else ()):
                x = lerp(pile[0], box.centerx + side * 120 + (place - 0.5) * width * 0.52, flown)
                canvas.draw(card_picture(canvas, card, width, "beaten" if beaten else "plain"), (x, pile[1]))
        self._draw_hand(canvas, box, canvas.eased(phase(t, 0.8, 0.95)))
        canvas.plate(box, _GILT)
        if settings.counter:
            with canvas.shifted(box.centerx - top_bar.COUNTER.centerx, box.top + 4):
                top_bar.draw_counter(canvas, _RULES, _UNSEEN)

    def _draw_hand(self, canvas: Canvas, box: FRect, raised: float) -> None:
        width = canvas.sized(CARD, LARGE_CARD)
        y, step = box.bottom - 12 - width * ASPECT / 2, min(width * 0.68, (box.width - 40 - width) / (len(_HAND) - 1))
        for place, card in enumerate(_HAND[:: -1 if canvas.settings.low_first else 1]):
            lift = raised * (card in _CHOSEN)
            at: Point = (box.centerx + (place - (len(_HAND) - 1) / 2) * step, y - 24 * lift)
            canvas.draw(card_picture(canvas, card, width, "selected" if lift else "plain"), at)
