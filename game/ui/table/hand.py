"""The player's cards: their order, their places, and the mouse on them."""

import math
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.client.session.picking import Selection
from game.rules import Card
from game.rules.cards import Cards
from game.ui.engine.canvas import Canvas, Hit, Point, box_at
from game.ui.engine.motion import Span, Timeline, Tween, clamp, lerp
from game.ui.engine.pictures import Picture
from game.ui.table.layout import HAND_CARD, HAND_LIFT, HAND_SPAN, HAND_STEP, LARGE_HAND_CARD, Layout
from game.ui.widgets.cards import ASPECT, Tint, card_face, card_picture

DEAL_GAP, DEAL_FLIGHT = 0.062, 0.34
_GROUP_GAP, _TURNING = 18, 0.4
_Place = tuple[Card, float, float, float]


class HandSize(NamedTuple):
    """`leftmost` is from the middle of the window. Further left sits the player's mascot."""

    card: float = HAND_CARD
    step: float = HAND_STEP
    span: float = HAND_SPAN
    leftmost: float = -528

    def places(self, groups: Sequence[Sized]) -> list[float]:
        """Each card's centre, from the middle of the window."""
        numbers = [number for number, group in enumerate(groups) for _card in range(len(group))]
        gaps, steps = _GROUP_GAP * (len(groups) - 1), len(numbers) - 1
        step = min(self.step, (self.span - self.card - gaps) / max(1, steps))
        x = max(self.leftmost, -(step * steps + gaps + self.card) / 2) + self.card / 2
        return [x + place * step + number * _GROUP_GAP for place, number in enumerate(numbers)]


_FULL_SIZE, _LARGE = HandSize(), HandSize(LARGE_HAND_CARD, 108, 1316)


@dataclass
class _Held:
    x: Tween
    lift: Tween
    arrival: Span


class Hand:
    """Without `on_pick` it is only looked at."""

    def __init__(
        self, timeline: Timeline, on_pick: Callable[[Sequence[Card]], None] | None = None, size: HandSize | None = None
    ) -> None:
        self.selected: Selection = frozenset()
        self.large = False
        self._timeline, self._on_pick, self._fixed_size = timeline, on_pick, size
        self._groups: list[Cards] = []
        self._held: dict[Card, _Held] = {}
        self._sweep: tuple[Card, Card] | None = None
        self._backs: list[Span] = []
        self._turning = Span(timeline)

    @property
    def _size(self) -> HandSize:
        return self._fixed_size or (_LARGE if self.large else _FULL_SIZE)

    @property
    def cards(self) -> list[Card]:
        """From left to right."""
        return [card for group in self._groups for card in group]

    def show(self, groups: Sequence[Cards], dealing: bool = False) -> None:
        """Lay the cards out in these groups. Those already held slide to new places, and covered ones turn over."""
        if self._backs:
            self._backs, self._turning = [], Span(self._timeline) if dealing else self._timeline.span(_TURNING)
        timeline, self._groups = self._timeline, [group for group in groups if group]
        before, self._held, self._sweep = ({} if dealing else self._held), {}, None
        for place, (card, x) in enumerate(zip(self.cards, self._size.places(self._groups), strict=True)):
            arrival = timeline.span(DEAL_FLIGHT, place * DEAL_GAP) if dealing else Span(timeline)
            self._held[card] = before.get(card) or _Held(Tween(timeline, x), Tween(timeline), arrival)
            self._held[card].x.to(x, 0.3, delay=0.06)
        self.select(self.selected.intersection(before, self._held))

    def cover(self, cards: int, dealing: bool = False) -> None:
        """That many cards, face down."""
        self._backs = []
        self.show(())
        timeline = self._timeline
        self._backs = [timeline.span(DEAL_FLIGHT, n * DEAL_GAP) if dealing else Span(timeline) for n in range(cards)]

    def remove(self, cards: Cards) -> dict[Card, Point]:
        """Close up the hand. Returns where each card was, from the middle of the hand's line."""
        gone = {card: (held.x.value, -held.lift.value) for card, held in self._held.items() if card in cards}
        if gone:
            self.show([tuple(card for card in group if card not in gone) for group in self._groups])
        return gone

    def select(self, cards: Selection) -> None:
        self.selected = cards
        for card, held in self._held.items():
            held.lift.to(HAND_LIFT if card in cards else 0, 0.12)

    def selection_x(self, layout: Layout) -> float:
        places = [self._held[card].x.value for card in self.selected]
        return layout.width / 2 + (min(places) + max(places)) / 2

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        places = [
            (card, held.x.value, held.lift.value, held.arrival.progress)
            for card, held in self._held.items()
            if held.arrival.started
        ]
        face_up = math.ceil(canvas.flourish(self._turning.progress) * len(places))
        canvas.still(self._draw_cards, layout, places, self.selected, self._swept(), face_up)
        for arrival, across in zip(self._backs, self._size.places([self._backs]), strict=True):
            if arrival.started:
                at = (layout.width / 2 + across, layout.hand_y)
                _draw_arriving(canvas, layout, card_face(canvas, None, self._size.card), at, arrival.progress)

    def _draw_cards(
        self, canvas: Canvas, layout: Layout, places: list[_Place], selected: Selection, swept: list[Card], face_up: int
    ) -> None:
        wide, tall = self._size.card, self._size.card * ASPECT
        for number, (card, across, lift, arrived) in enumerate(places):
            x, y = layout.width / 2 + across, layout.hand_y - lift
            tint: Tint = "beaten" if card in swept else "selected" if card in selected else "plain"
            picture = card_picture(canvas, card, wide, tint) if number < face_up else card_face(canvas, None, wide)
            _draw_arriving(canvas, layout, picture, (x, y), arrived)
            if self._on_pick is None:
                continue
            box = box_at(x, y, wide, tall)
            # A raised card keeps its old place too, so that a second click on the same spot lowers it.
            reach = FRect(box.topleft, (box.width, tall + lift))
            index, pick = FRect(box.topleft, (self._size.step - 14, tall)), partial(self._on_pick, [card])
            drag = self._dragger(card, layout)
            canvas.hit(Hit(f"card:{card!r}", reach, None, drag, self._drop, press=pick, ring=index))

    def _dragger(self, pressed: Card, layout: Layout) -> Callable[[Point], None]:
        def drag(at: Point) -> None:
            if pressed not in self._held:
                return
            edge = at[0] - layout.width / 2 + self._size.card / 2
            cards = self.cards
            under = cards[int(clamp(sum(self._held[card].x.value <= edge for card in cards) - 1, 0, len(cards) - 1))]
            self._sweep = (pressed, under)

        return drag

    def _swept(self) -> list[Card]:
        if self._sweep is None:
            return []
        first, last = sorted(map(self.cards.index, self._sweep))
        return self.cards[first : last + 1]

    def _drop(self) -> None:
        swept, self._sweep = self._swept(), None
        if swept and self._on_pick:
            self._on_pick(swept)


def _draw_arriving(canvas: Canvas, layout: Layout, picture: Picture, place: Point, arrived: float) -> None:
    t = canvas.eased(arrived)
    at = (lerp(layout.centre[0], place[0], t), lerp(layout.centre[1], place[1], t))
    canvas.draw(picture, at, zoom=lerp(0.45, 1, t))
