"""One seat's arithmetic in the result, in whichever form fits its row."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from pygame import FRect

from game.protocol.table import Item, Outcome
from game.text.statement import signed
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, RIGHT, Canvas
from game.ui.engine.language import read

_WHOLE, _SMALL, _ITEM = (theme.BODY.but(size=size) for size in (22, 19, 21))
_CLOSEST, _WIDEST, _GAP, _FIGURE = 1.25, 1.42, 18, 140


def draw_sums(canvas: Canvas, box: FRect, outcome: Outcome, seat: int) -> None:
    """Every step, or item by item where that is too long or 春天 or 名堂 needs a line of its own."""
    text = read(outcome.sums[seat])
    lines = len(text.splitlines())
    style = _WHOLE if len(canvas.wrapped(text, _WHOLE, box.width)) == lines < 4 else _SMALL
    height = canvas.paragraph_height(text, style, box.width)
    if outcome.spring or outcome.specials or height > box.height + 8:
        _draw_items(canvas, box, outcome.items[seat])
    else:
        canvas.paragraph(text, style, (box.left, box.centery - height / 2), box.width)


def _in_lines(canvas: Canvas, items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """Where there are more items than lines, those that share one are chosen to keep the longest line short."""
    cuts = combinations(range(1, len(items)), min(len(items), most) - 1)
    ways = ([items[start:end] for start, end in pairwise((0, *cut, len(items)))] for cut in cuts)
    widths = {item: canvas.width_of(read(item.label), _ITEM) + _FIGURE for item in items}
    return min(ways, key=lambda lines: max(sum(widths[item] for item in line) for line in lines))


def _draw_items(canvas: Canvas, box: FRect, items: Sequence[Item]) -> None:
    size = canvas.legible(_ITEM).size
    lines = _in_lines(canvas, items, max(3, int(box.height / (size * _CLOSEST))))
    step = min(size * _WIDEST, (box.height - 6) / len(lines))
    for number, line in enumerate(lines):
        x, y = box.left, box.centery + (number - (len(lines) - 1) / 2) * step
        figures = [canvas.width_of(signed(item.points), theme.points_style(item.points, size)) + _GAP for item in line]
        labels = [canvas.width_of(read(item.label), _ITEM) for item in line]
        share = min(1, (box.width - sum(figures) - 2 * _GAP * (len(line) - 1)) / sum(labels))
        for item, label, figure in zip(line, labels, figures, strict=True):
            x += canvas.text(read(item.label), _ITEM, (x, y), LEFT, label * share + 1) + figure
            right = box.right if item is line[-1] else x
            canvas.text(signed(item.points), theme.points_style(item.points, size), (right, y), RIGHT)
            x += 2 * _GAP
