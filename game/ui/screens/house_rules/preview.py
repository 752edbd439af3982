"""What the rules page would say of the open group, with its cards on the felt."""

from collections.abc import Sequence

from pygame import FRect

from game.text.rulebook import Entry
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.widgets.examples import draw_plays
from game.ui.widgets.scroller import Scroller

_FELT = Finish(("#10695A", "#0B4E48"), 18, "#F2C060", 2)
_TITLE, _TEXT = Style(26, theme.GOLD, True), theme.LIGHT
_HEADING, _CARD, _CARDS, _BETWEEN = 42, 60, 94, 14


def draw_preview(canvas: Canvas, box: FRect, entries: Sequence[Entry], scroller: Scroller) -> None:
    canvas.plate(box, _FELT)
    page = FRect(box.left + 18, box.top + 10, box.width - 44, box.height - 20)
    titled = [place == 0 or entry.title != entries[place - 1].title for place, entry in enumerate(entries)]
    height = sum(_CARDS * bool(each.cards) + canvas.paragraph_height(each.text, _TEXT, page.width) for each in entries)
    with scroller.inside(canvas, page, height + _HEADING * sum(titled) + _BETWEEN * len(entries)):
        y = page.top
        for entry, has_title in zip(entries, titled, strict=True):
            if has_title:
                canvas.text(entry.title, _TITLE, (page.left, y + _HEADING / 2), LEFT, page.width)
                y += _HEADING
            if entry.cards:
                draw_plays(canvas, FRect(page.left, y, page.width, _CARDS), (entry.cards, *entry.answers), _CARD)
                y += _CARDS
            y += canvas.paragraph(entry.text, _TEXT, (page.left, y), page.width) + _BETWEEN
