"""The cards and passes that lie on the felt."""

from dataclasses import dataclass, field

from pygame import FRect

from game.rules import Card, Kind
from game.rules.cards import Cards
from game.text.words import kind_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Point, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Text
from game.ui.engine.motion import Span, Timeline, clamp, ease_in_out, lerp, overshoot, phase
from game.ui.table.layout import PILE_CARD, Layout, Spot, spread
from game.ui.widgets.cards import ASPECT, card_picture
from game.ui.widgets.panels import tag

FLIGHT = 0.3
_SMALL_CARD = 74
"""Up to this width, a tag in large print would hide half of a card."""
_ABOVE_THE_BUTTONS = 57
_NOTICED = 2
"""Resizing is the dearest part of a flight, and nobody sees that a moving card is so many units too wide."""


@dataclass
class Laid:
    """One seat's cards, or its pass. `origins` says where the player's own cards left the hand.

    What `declines` is its 不抢. `beside` has the place and the size of each play that has shared the felt with it.
    """

    place: int
    cards: Cards
    kind: Kind | None
    arrival: Span
    origins: dict[Card, Point] = field(default_factory=dict)
    leaving: Span | None = None
    beaten: bool = False
    declines: bool = False
    beside: list[tuple[int, int]] = field(default_factory=list)


def pass_word(must_play: bool) -> str:
    """Where passing is free, the word must not tell whether the seat had a choice."""
    return _("Can't beat") if must_play else _("I pass")


class Trick:
    def __init__(self, timeline: Timeline) -> None:
        self.laid: list[Laid] = []
        self._timeline = timeline

    def lay(self, place: int, cards: Cards, kind: Kind | None, origins: dict[Card, Point] | None = None) -> None:
        """Without a kind, the cards are a loser's, turned face up."""
        self.laid = [laid for laid in self.laid if not (laid.leaving and laid.leaving.over)]
        self.clear(place)
        for laid in self.laid:
            laid.beaten |= bool(cards and kind)
            if laid.leaving and not laid.leaving.started:
                laid.leaving = self._timeline.span(0.15)
        new = Laid(place, cards, kind, self._timeline.span(FLIGHT), origins or {})
        for laid in self.laid:
            if cards and laid.cards and laid.leaving is None:
                laid.beside.append((place, len(cards)))
                new.beside.append((laid.place, len(laid.cards)))
        self.laid.append(new)

    def decline(self, place: int) -> None:
        self.lay(place, (), None)
        self.laid[-1].declines = True

    def clear(self, place: int | None = None, delay: float = 0) -> None:
        """Take away one seat's play, or everyone's."""
        for laid in self.laid:
            if laid.leaving is None and place in (None, laid.place):
                laid.leaving = self._timeline.span(0.28 if place is None else 0.16, delay)

    def draw(self, canvas: Canvas, layout: Layout, must_play: bool) -> None:
        for laid in self.laid:
            spot = spot_for(layout, laid)
            gone = canvas.eased(laid.leaving.progress, ease_in_out) if laid.leaving else 0
            if gone >= 1:
                continue
            if laid.cards:
                canvas.still(_draw_cards, layout, spot, laid, gone, laid.arrival.progress, laid.beaten)
            else:
                word = Text(_("No bid") if laid.declines else pass_word(must_play), theme.BLUE_CALL)
                zoom = lerp(0.5, 1, canvas.eased(laid.arrival.progress, overshoot))
                canvas.draw(word, spot.call, zoom=zoom, alpha=1 - gone)


def frame_around(width: float, places: list[Point]) -> FRect:
    boxes = [box_at(x, y, width, width * ASPECT) for x, y in places]
    return boxes[0].unionall(boxes[1:]).inflate(8, 8)


def spot_for(layout: Layout, laid: Laid) -> Spot:
    """Large plays that would cover each other are both laid smaller."""

    def reach(place: int, cards: int) -> FRect:
        large, small = (frame_around(*spread(cards, spots[place])) for spots in (layout.spots, layout.compact))
        return large.union(small)

    meets = layout.compact and any(reach(laid.place, len(laid.cards)).colliderect(reach(*each)) for each in laid.beside)
    return (layout.compact if meets else layout.spots)[laid.place]


def _draw_cards(
    canvas: Canvas, layout: Layout, spot: Spot, laid: Laid, gone: float, arrived: float, beaten: bool
) -> None:
    width, places = spread(len(laid.cards), spot)
    to_beat = laid.kind is not None and not beaten and arrived >= 1
    frame, prepared = frame_around(width, places), spread(1, layout.spots[laid.place])[0]
    if to_beat and not gone:
        canvas.plate(frame, theme.TO_BEAT)
    for number, (card, place) in enumerate(zip(laid.cards, places, strict=True)):
        lag = 0.25 * number / len(places)
        t = canvas.eased(phase(arrived, lag, lag + 0.75))
        start, zoom = spot.pile, PILE_CARD / width
        if origin := laid.origins.get(card):
            start, zoom = (layout.width / 2 + origin[0], layout.hand_y + origin[1]), layout.hand_card / width
        x, y = (lerp(lerp(start[axis], place[axis], t), layout.centre[axis], 0.35 * gone) for axis in (0, 1))
        face = card_picture(canvas, card, width, "beaten" if beaten else "plain", prepared)
        zoom = lerp(zoom, 1, t)
        canvas.draw(face, (x, y), zoom=zoom if abs(zoom - 1) * width > _NOTICED else 1, alpha=1 - gone)
    if to_beat and not gone and laid.kind and len(laid.cards) > 2:
        y = frame.bottom - 14
        if canvas.large_print and width <= _SMALL_CARD:
            y += clamp(layout.controls_y - _ABOVE_THE_BUTTONS - y, 0, 14)
        tag(canvas, kind_name(_, laid.kind), (frame.centerx, y))
