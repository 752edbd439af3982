"""One seat's arithmetic in the result, in whichever form fits its row."""

from collections.abc import Sequence

from pygame import FRect

from game.protocol.table import Item, Outcome
from game.text.statement import signed
from game.ui import theme
from game.ui.canvas import LEFT, RIGHT, Canvas, paragraph_height
from game.ui.language import read
from game.ui.lettering import Style, legible, width_of, wrapped

_WHOLE, _SMALL, _ITEM = (theme.BODY.but(size=size) for size in (22, 19, 21))
_CLOSEST, _WIDEST, _GAP = 1.25, 1.42, 18


def points_style(points: float, size: float) -> Style:
    """Red for gains and green for losses, as on any Chinese score sheet."""
    return Style(size, theme.RED if points > 0 else theme.GREEN if points else theme.FADED_INK, True)


def draw_sums(canvas: Canvas, box: FRect, outcome: Outcome, seat: int) -> None:
    """Every step, or item by item where that is too long or 春天 or 名堂 needs a line of its own."""
    text = read(outcome.sums[seat])
    lines = len(text.splitlines())
    style = _WHOLE if len(wrapped(text, _WHOLE, box.width)) == lines < 4 else _SMALL
    height = paragraph_height(text, style, box.width)
    if outcome.spring or outcome.specials or height > box.height + 8:
        _draw_items(canvas, box, outcome.items[seat])
    else:
        canvas.paragraph(text, style, (box.left, box.centery - height / 2), box.width)


def _draw_items(canvas: Canvas, box: FRect, items: Sequence[Item]) -> None:
    """Where there are more items than lines, the last go two to a line."""
    size = legible(_ITEM).size
    alone = min(len(items), 2 * max(3, int(box.height / (size * _CLOSEST))) - len(items))
    lines = [items[n : n + 1] for n in range(alone)] + [items[n : n + 2] for n in range(alone, len(items), 2)]
    step = min(size * _WIDEST, (box.height - 6) / len(lines))
    for number, line in enumerate(lines):
        x, y = box.left, box.centery + (number - (len(lines) - 1) / 2) * step
        figures = [width_of(signed(item.points), points_style(item.points, size)) + _GAP for item in line]
        labels = [width_of(read(item.label), _ITEM) for item in line]
        share = min(1, (box.width - sum(figures) - 2 * _GAP * (len(line) - 1)) / sum(labels))
        for item, label, figure in zip(line, labels, figures, strict=True):
            x += canvas.text(read(item.label), _ITEM, (x, y), LEFT, label * share + 1) + figure
            right = box.right if item is line[-1] else x
            canvas.text(signed(item.points), points_style(item.points, size), (right, y), RIGHT)
            x += 2 * _GAP
