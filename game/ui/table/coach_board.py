"""The coach's board: why a play was a mistake, and the hand that each choice leaves."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.moments import BID
from game.protocol.review import Verdict
from game.text.review_words import figure
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Drawing, Finish, gradient
from game.ui.table import coach_rows
from game.ui.table.coach_speech import COACH, draw_bubble, explained
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import Item, button_row

WIDTH, HEIGHT, _TAB = 920, 320, 66
TOP = BAR_HEIGHT + 10
BOTTOM = TOP + HEIGHT + _TAB
_COLUMN, _BUTTON, _PAD = 156, 216, 8
_TAIL = Drawing(30, 28, '<path d="M30 0L0 26L30 20Z" fill="#FFF8E6"/>')
_NAME_TAG = Finish(("#FFD34E", "#F59A1C"), border="#B0590A")


def _frame(tab: float) -> Drawing:
    """A lacquer panel, with a tab of that width under it for the buttons."""
    w, h, foot, r = WIDTH, HEIGHT, HEIGHT + _TAB, 26
    left, right = (w - tab) / 2, (w + tab) / 2
    path = (
        f'<path d="M{r} 0H{w - r}Q{w} 0 {w} {r}V{h - r}Q{w} {h} {w - r} {h}H{right + 34}'
        f"Q{right + 16} {h} {right + 12} {h + 20}Q{right + 4} {foot} {right - 30} {foot}H{left + 30}"
        f"Q{left - 4} {foot} {left - 12} {h + 20}Q{left - 16} {h} {left - 34} {h}"
        f'H{r}Q0 {h} 0 {h - r}V{r}Q0 0 {r} 0Z"'
    )
    edge = f'{path} fill="none" stroke="#5A2814" stroke-width="13"/>'
    face = f'{path} fill="url(#face)" stroke="#EDB85C" stroke-width="4"/>'
    return Drawing(w, foot, gradient("face", "#52281F", "#2A1216") + edge + face, _PAD)


def draw_board(canvas: Canvas, mistake: Verdict, items: Sequence[Item], own: bool = True) -> None:
    """The play is the viewer's `own`, or somebody else's."""
    box = FRect((canvas.width - WIDTH) / 2, TOP, WIDTH, HEIGHT)
    whole = FRect(box.topleft, (WIDTH, HEIGHT + _TAB))
    canvas.hit(Hit("board", box))
    canvas.draw(_frame(len(items) * (_BUTTON + 14) + 24), whole.center)
    _draw_coach(canvas, FRect(box.left + 6, box.top, _COLUMN, box.height), mistake)
    bubble = FRect(box.left + _COLUMN + 10, box.top + 12, box.width - _COLUMN - 24, 72)
    canvas.draw(_TAIL, (bubble.left - 8, bubble.bottom - 22))
    draw_bubble(canvas, bubble, explained(mistake))
    row = FRect(bubble.left, bubble.bottom + 7, bubble.width, 106)
    title = _("Played") if not own else _("You play") if mistake.played.cards else _("You chose")
    if mistake.number == BID:
        title = _("You said") if own else _("Said")
    coach_rows.draw_row(canvas, row, title, mistake, better=False)
    coach_rows.draw_row(canvas, row.move(0, row.height + 6), _("Better"), mistake, better=True)
    button_row(canvas, items, box_at(box.centerx, box.bottom + 22, _BUTTON, 56), _BUTTON + 14)


def _draw_coach(canvas: Canvas, box: FRect, mistake: Verdict) -> None:
    canvas.sprite(f"mascots/{COACH}-idle", 160, (box.centerx, box.top + 118))
    canvas.plate(name := box_at(box.centerx, box.top + 206, canvas.sized(118, 136), canvas.sized(34, 38)), _NAME_TAG)
    canvas.text(_("Coach"), theme.BODY.but(size=20), name.center)
    about = canvas.sized(_("This cost about"), _("Cost about"))
    canvas.text(about, theme.LIGHT.but(size=19), (box.centerx, box.top + 246), room=box.width - 8)
    unit, small = _("pts"), theme.LIGHT.but(size=20)
    style = Style(42, "#FF7E6E" if mistake.big else "#FFB04A", True)
    cost, style = canvas.fitted(figure(mistake.cost, mistake.stake, False), style, box.width - 46)
    left = box.centerx - (canvas.width_of(cost, style) + 5 + canvas.width_of(unit, small)) / 2
    left += canvas.text(cost, style, (left, box.top + 284), LEFT) + 5
    canvas.text(unit, small, (left, box.top + 291), LEFT)
