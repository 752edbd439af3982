"""The replay's title, and what the deal was."""

from pygame import FRect

from game.client.replay.replay import Replay
from game.text.review_words import no_review_text, split_text
from game.text.rule_words import passing_text, rules_name
from game.ui.engine.canvas import LEFT, Canvas
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.table import top_bar

_TITLE = Style(36, "#FFFBC8", True, "#7A2A0A", "#FFB020")
_TITLE_ROOM = 170


def draw_heading(canvas: Canvas, box: FRect, replay: Replay) -> None:
    record, review = replay.record, replay.review
    canvas.text(_("Coach's review"), _TITLE, box.midleft, LEFT, _TITLE_ROOM)
    rules, stake = record.deal.rules, _("stake {stake}", stake=record.stake)
    terms = " · ".join((rules_name(_, rules), passing_text(_, rules), stake))
    if review:
        figures = split_text(_, review.points, review.skill, record.stake)
    else:
        figures = no_review_text(_, replay.awaits_review)
    caption = FRect(box.left + _TITLE_ROOM + 16, box.top, box.width - _TITLE_ROOM - 16, box.height)
    top_bar.draw_caption(canvas, caption, terms, figures)
