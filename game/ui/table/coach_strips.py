"""The labelled strips of the coach's board: the counter with the ranks that decide, the hand, and the play to beat."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.review import Counting, DefenceTurn, Verdict
from game.rules import RuleSet
from game.rules.cards import Cards
from game.rules.tally import take, tally_of
from game.text.words import rank_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.table.coach_groups import Laid, card_for, cards_width, draw_numbered
from game.ui.widgets.cards import ASPECT, INDEX_SHARE, card_face, card_row, high_first

HEIGHT = 96
_LABEL = Finish(("#A0663A", "#6A3C20"), 16)
_LABEL_EDGE = Finish(_LABEL.colours, 0)
_PAPER = Finish(("#FFFDF2", "#F8E6BC"), 16)
_LIT = Finish(("#FFF09A", "#FFC93C", "#FBAA28"), 14, "#FFFFFF", 3, halo="#FFD84A")
_COUNT = Finish(("#F0584A", "#C4222A"))
_NONE_LEFT = Finish(_LABEL.colours)
_PLAYED, _BETTER = Finish(("#FF6A58", "#E0302E"), 4), Finish(("#43D08A", "#1E9660"), 4)
_RANK, _LEFT, _NONE = Style(29, theme.INK, True), Style(29, "#7A4420", True), Style(29, "#B39A78")


def draw_counter(canvas: Canvas, box: FRect, rules: RuleSet, counting: Counting) -> None:
    inside = _draw_strip(canvas, box, _("Card counter"), _("Still out")).inflate(-12, 0)
    ranks = sorted({card.rank for card in rules.cards})
    step, rise = inside.width / len(ranks), box.height / 4 - 1
    columns = [(rank, inside.left + (place + 0.5) * step) for place, rank in enumerate(ranks)]
    canvas.plate(box_at(*inside.center, inside.width, 1.5), theme.HAIRLINE)
    for _rank, x in columns[1:]:
        canvas.plate(box_at(x - step / 2, box.centery, 1.5, box.height - 22), theme.HAIRLINE)
    for rank, x in sorted(columns, key=lambda column: column[0] in counting.lit):
        left = counting.unseen[rank]
        if rank not in counting.lit:
            canvas.text(rank_name(rank), _RANK if left else _NONE, (x, box.centery - rise))
            canvas.text(str(left), _LEFT if left else _NONE, (x, box.centery + rise))
            continue
        canvas.plate(box_at(x, box.centery, round(step) - 2, box.height + 16), _LIT)
        canvas.text(rank_name(rank), _RANK.but(size=34), (x, box.centery - rise - 3))
        canvas.plate(box_at(x, box.centery + rise + 2, 42, 42), _COUNT if left else _NONE_LEFT)
        canvas.text(str(left), Style(30, "#FFFFFF", True), (x, box.centery + rise + 2))


def draw_hand(canvas: Canvas, box: FRect, verdict: Verdict, own: bool) -> None:
    """As it was before the play, beside what had to be beaten. The better play is marked above, the mistake below."""
    label, hand = _label_width(canvas), high_first(verdict.hand)[:: -1 if canvas.settings.low_first else 1]
    if verdict.over:
        room = box.width - 14 - 2 * (label + 24)
        card = card_for(room, box.height - 20, len(hand), len(verdict.over))
        over = FRect(box.topleft, (round(label + 24 + cards_width(card, len(verdict.over))), box.height))
        draw_to_beat(canvas, over, verdict.over)
        box = FRect(over.right + 14, box.top, box.right - over.right - 14, box.height)
    inside = _draw_strip(canvas, box, _("In hand") if own else _("Their hand")).inflate(-24, 0)
    card = card_for(inside.width, box.height - 20, len(hand))
    step = min(card + 8, (inside.width - card) / max(1, len(hand) - 1))
    made = verdict.played.cards
    better = _in_the_suits_played(verdict) if verdict.mistake else made
    for place, each in enumerate(hand):
        x = inside.centerx + (place - (len(hand) - 1) / 2) * step
        at = box_at(x, inside.centery, card, card * ASPECT)
        shown = min(step, card) if place < len(hand) - 1 else card
        for cards, finish, y in ((better, _BETTER, at.top - 3), (made * verdict.mistake, _PLAYED, at.bottom + 3)):
            if each in cards:
                canvas.plate(box_at(at.left + shown / 2, y, round(shown), 13), finish)
        canvas.draw(card_face(canvas, each, card), at.center)


def room_to_beat(canvas: Canvas, cards: Cards) -> float:
    """The least width in which they can be read."""
    return _label_width(canvas) + 16 + cards_width(38, len(cards))


def draw_to_beat(canvas: Canvas, box: FRect, cards: Cards) -> None:
    inside = _draw_strip(canvas, box, _("To beat")).inflate(-16, 0)
    card = card_for(inside.width, box.height - 14, len(cards))
    step = min(card * INDEX_SHARE, (inside.width - card) / max(1, len(cards) - 1))
    card_row(canvas, cards, (inside.centerx - (card + step * (len(cards) - 1)) / 2, inside.centery), card, step)


def draw_still_to_play(canvas: Canvas, box: FRect, plays: Sequence[tuple[int, DefenceTurn]]) -> None:
    """Each of them after its number in the line."""
    inside = _draw_strip(canvas, box, _("Still to play")).inflate(-20, 0)
    if not plays:
        canvas.text(_("First out"), Style(40, theme.GREEN, True), inside.center)
        return
    draw_numbered(canvas, inside.inflate(0, -8), [[Laid(move.cards, number=number) for number, move in plays]])


def _draw_strip(canvas: Canvas, box: FRect, title: str, line: str = "") -> FRect:
    """Returns the room beside its label."""
    label = FRect(box.topleft, (_label_width(canvas), box.height))
    canvas.plate(box, _PAPER)
    canvas.plate(FRect(label.right - 16, box.top, 16, box.height), _LABEL_EDGE)
    canvas.plate(label, _LABEL)
    style, room = theme.LIGHT.but(size=25), label.width - 10
    lines = [(part, style) for part in canvas.wrapped(title, style, room)]
    if line and len(lines) == 1:
        lines.append((line, Style(19, theme.GOLD)))
    for row, (text, style) in enumerate(lines):
        canvas.text(text, style, (label.centerx, label.centery + (row - (len(lines) - 1) / 2) * 34), room=room)
    return FRect(label.right, box.top, box.width - label.width, box.height)


def _label_width(canvas: Canvas) -> float:
    return canvas.sized(112, 124)


def _in_the_suits_played(verdict: Verdict) -> Cards:
    """The better play, as far as the two share ranks."""
    made, ranks = verdict.played.cards, tally_of(verdict.better.cards)
    return take([*made, *(card for card in verdict.hand if card not in made)], ranks) if ranks else ()
