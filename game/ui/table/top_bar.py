"""The strip along the top: the card counter and the table's terms."""

from collections.abc import Sequence

from pygame import FRect

from game.client.session.table_state import TableState
from game.rules import RuleSet
from game.text.rule_words import changes_text, passing_text, rules_name
from game.text.words import rank_name
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.routes import Click
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.panels import tag

COUNTER = FRect(88, 7, 644, 60)
_HOUSE_RULES_ROOM = 880
_LABEL_WIDTH, _COLUMNS_WIDTH = 92, 546
_RANK, _LEFT, _NONE = Style(21, theme.INK, True), Style(21, theme.RED, True), Style(21, "#B39A78")


def draw_counter(canvas: Canvas, rules: RuleSet, unseen: Sequence[int]) -> None:
    """A column for each rank in the deck. Nothing is `unseen` while the hand is covered, and no count is shown."""
    box, ranks = COUNTER, sorted({card.rank for card in rules.cards}, reverse=True)
    step = _COLUMNS_WIDTH / len(ranks)
    canvas.plate(box, theme.PAPER)
    canvas.plate(FRect(box.topleft, (_LABEL_WIDTH, box.height)), theme.RED_LABEL)
    at = (box.left + _LABEL_WIDTH / 2, box.centery)
    canvas.text(_("Unseen"), theme.LIGHT, at, room=_LABEL_WIDTH - canvas.sized(12, 4))
    canvas.plate(FRect(box.left + _LABEL_WIDTH + 6, box.centery, _COLUMNS_WIDTH - 8, 1), theme.HAIRLINE)
    for column, rank in enumerate(ranks):
        x, left = box.left + _LABEL_WIDTH + 2 + (column + 0.5) * step, unseen[rank] if unseen else 0
        if column:
            canvas.plate(box_at(x - step / 2, box.centery, 1, 48), theme.HAIRLINE)
        canvas.text(rank_name(rank), _RANK if left else _NONE, (x, box.top + 16))
        canvas.text(str(left) if unseen else "?", _LEFT if left else _NONE, (x, box.bottom - 15))


def terms_caption(state: TableState) -> tuple[str, str]:
    terms = state.terms
    passing = passing_text(_, terms.rules)
    progress = _("Deal {number}/{deals}", number=state.number, deals=terms.deals)
    return rules_name(_, terms.rules), " · ".join((passing, _("stake {stake}", stake=terms.stake), progress))


def caption_box(canvas: Canvas) -> FRect:
    """Between the counter and the buttons."""
    return box_at((COUNTER.right + canvas.width - 400) / 2, BAR_HEIGHT / 2, 440, 58)


def draw_caption(canvas: Canvas, box: FRect, title: str, line: str) -> None:
    canvas.plate(box := box.inflate(canvas.sized(0, 16), canvas.sized(0, 10)), theme.BAR_WELL)
    at = (box.centerx, box.top + canvas.sized(17, 18))
    canvas.text(title, Style(20, theme.CREAM), at, room=box.width - canvas.sized(50, 30))
    below = (box.centerx, box.bottom - canvas.sized(16, 18))
    canvas.text(line, Style(19, theme.GOLD), below, room=box.width - canvas.sized(40, 30))


def draw_house_rules(canvas: Canvas, rules: RuleSet, show_all: Click) -> None:
    """The options that differ from the preset hang below the bar, as many as fit."""
    lines = (changes_text(_, rules, most) for most in (4, 3, 2, 1))
    if line := next((line for line in lines if canvas.width_of(line, theme.LIGHT) <= _HOUSE_RULES_ROOM), ""):
        canvas.hit(Hit("terms", tag(canvas, line, (canvas.width / 2, BAR_HEIGHT + 22)), show_all))
