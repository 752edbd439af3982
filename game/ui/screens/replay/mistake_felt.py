"""The felt under the coach's board: the other hands, the play to beat, and the hand as it was before the mistake."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.protocol.review import Verdict
from game.rules import Card
from game.rules.cards import Cards
from game.rules.tally import take, tally_of
from game.text.words import rank_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish, rounded
from game.ui.screens.replay.layout import HAND, Places
from game.ui.widgets.cards import ASPECT, INDEX_SHARE, card_face, card_row

_GAP, _LIFT, _SMALLEST_WITH_OWN = 22, 18, 52
_PLAYED = Finish(("#FF6A58", "#E0302E"), 10, halo="#FF5040")
_BETTER = Finish(("#5BE080", "#22B858"), 13, shadow=True)
_GREEN_TAG = Finish(("#3DBE7E", "#12774F"), border="#B8FFD0", shadow=True)
_TAG = theme.LIGHT.but(size=19)
_DASHED, _TALL = 'fill="#11604E" stroke="#FF9C8A" stroke-width="3" stroke-dasharray="8 6"', HAND.card * ASPECT
_WHERE_A_CARD_WAS = Drawing(HAND.card, _TALL, rounded(2, 2, HAND.card - 4, _TALL - 4, 9, _DASHED))


class Heap(NamedTuple):
    cards: Sequence[Card | None]
    label: str = ""
    tag: Finish = theme.TAG
    frame: Finish | None = None


def draw_others(canvas: Canvas, row: FRect, hands: Sequence[Heap], to_beat: Cards, played: Heap) -> None:
    """`hands` goes from left to right. The play is on the board too, so it gives way where room is short."""
    middle = [Heap(to_beat, _("To beat"), frame=theme.TO_BEAT)] * bool(to_beat)
    heaps = [*hands[: max(1, len(hands) - 1)], *middle, played._replace(tag=theme.RED_PILL, frame=_PLAYED)]
    heaps += hands[max(1, len(hands) - 1) :]
    if not played.cards or _card_for(row, heaps) < _SMALLEST_WITH_OWN:
        heaps = [heap for heap in heaps if heap.frame is not _PLAYED]
    card = _card_for(row, heaps)
    widths = [_width(heap, card) for heap in heaps]
    gap = (row.width - sum(widths)) / max(1, len(heaps) - 1)
    gap = gap if len(hands) > 1 else min(gap, 60)
    x = row.centerx - (sum(widths) + gap * (len(heaps) - 1)) / 2
    for heap, width in zip(heaps, widths, strict=True):
        box = FRect(x, row.centery - card * ASPECT / 2, width, card * ASPECT)
        if heap.frame:
            canvas.plate(box.inflate(8, 8), heap.frame)
        card_row(canvas, heap.cards, box.midleft, card, card * INDEX_SHARE)
        if heap.label:
            _draw_tag(canvas, heap.label, (box.centerx, box.bottom + 2), heap.tag, max(width, canvas.sized(110, 76)))
        x += width + gap


def draw_hand(canvas: Canvas, places: Places, groups: Sequence[Cards], mistake: Verdict) -> None:
    """The cards that went leave gaps, and the better play is raised."""
    made, layout = set(mistake.played.cards), places.table
    cards = [card for group in groups for card in group]
    better, raised = _better_cards(mistake), []
    for card, offset in zip(cards, HAND.places(groups), strict=True):
        x, y = layout.width / 2 + offset, layout.hand_y - _LIFT * (card in better)
        box = box_at(x, y, HAND.card, HAND.card * ASPECT)
        if card in better:
            raised.append(box)
            canvas.plate(box.inflate(10, 10), _BETTER)
        if card in made and card not in better:
            canvas.draw(_WHERE_A_CARD_WAS, box.center)
            canvas.text(rank_name(card.rank), Style(34, "#FF9C8A", True), (box.left + 29, box.top + 29))
        else:
            canvas.draw(card_face(canvas, card, HAND.card), box.center)
    if raised:
        box = raised[len(raised) // 2]
        _draw_tag(canvas, _("Better"), (box.left + 36, box.bottom), _GREEN_TAG, 110)


def _better_cards(mistake: Verdict) -> Cards:
    """In the suits that were played, as far as the two plays share ranks."""
    made = mistake.played.cards
    hand = [*made, *(card for card in mistake.hand if card not in made)]
    ranks = tally_of(mistake.better.cards)
    return take(hand, ranks) if ranks else ()


def _width(heap: Heap, card: float) -> float:
    return card * (1 + INDEX_SHARE * (len(heap.cards) - 1))


def _card_for(row: FRect, heaps: Sequence[Heap]) -> float:
    room = row.width - _GAP * (len(heaps) - 1)
    return next((card for card in (72, 62, 56, 52, 48) if sum(_width(heap, card) for heap in heaps) <= room), 44)


def _draw_tag(canvas: Canvas, text: str, at: tuple[float, float], finish: Finish, room: float) -> None:
    width = canvas.width_of(*canvas.fitted(text, _TAG, room))
    canvas.plate(box_at(*at, round(width) + canvas.sized(22, 12), canvas.sized(28, 34)), finish)
    canvas.text(text, _TAG, at, room=room)
