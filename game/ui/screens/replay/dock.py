"""The replay's heading, and the strip along the bottom: the transport, the timeline and the ways to jump."""

from pygame import FRect

from game.client.replay.replay import Replay
from game.text.review_words import no_review_text, split_text
from game.text.rule_words import passing_text, rules_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, Hit, box_at
from game.ui.engine.language import _
from game.ui.engine.lettering import Style
from game.ui.engine.shapes import Finish
from game.ui.screens.replay import timeline
from game.ui.table import top_bar
from game.ui.widgets.buttons import round_button, wood_button

_TRANSPORT, _LEGEND, _JUMPS = 256, 170, 200
_RUN = Finish(("#FFE878", "#FFC93C", "#F7861A"), border="#FFF6E0", border_width=2.5, gloss=0.4, shadow=True)
_TITLE = Style(36, "#FFFBC8", True, "#7A2A0A", "#FFB020")
_TITLE_ROOM = 170


def draw_dock(canvas: Canvas, box: FRect, replay: Replay, beat: int) -> None:
    canvas.hit(Hit("dock", box))
    canvas.plate(box.inflate(8, 4).move(0, 2), theme.DOCK)
    canvas.plate(FRect(-4, box.top - 1, box.width + 8, 4), theme.BRASS_RULE)
    _draw_transport(canvas, FRect(box.topleft, (_TRANSPORT, box.height)), replay)
    chart = FRect(_TRANSPORT, box.top + 14, box.width - _TRANSPORT - _LEGEND - _JUMPS - 14, box.height - 24)
    timeline.draw_timeline(canvas, chart, replay, beat)
    _draw_legend(canvas, FRect(chart.right + 16, chart.top, _LEGEND - 20, chart.height), replay)
    jump = FRect(box.right - _JUMPS - 12, chart.top + 1, _JUMPS, 48)
    if replay.choices:
        wood_button(canvas, "choice", _("Next choice"), jump, replay.go_to_next_choice)
    if replay.mistakes:
        label = _("Next mistake")
        wood_button(canvas, "mistake", label, jump.move(0, 56), replay.go_to_next_mistake, finish=theme.RED_PILL)


def _draw_transport(canvas: Canvas, box: FRect, replay: Replay) -> None:
    x, y = box.centerx, box.top + 52
    round_button(canvas, "previous", "step-prev", (x - 76, y), lambda: replay.go(replay.step - 1), size=60)
    round_button(canvas, "run", "pause" if replay.running else "play", (x, y), replay.run_or_pause, _RUN, 74)
    round_button(canvas, "next", "step-next", (x + 76, y), lambda: replay.go(replay.step + 1), size=60)
    where = _("Play {number} of {plays}", number=replay.step, plays=replay.frames.plays)
    if replay.frames.first and replay.step <= 0:
        where = _("Bidding")
    at = (x, box.bottom - 21)
    canvas.text(_("Settlement") if replay.at_settlement else where, theme.LIGHT.but(size=20), at, room=box.width - 16)


def _draw_legend(canvas: Canvas, box: FRect, replay: Replay) -> None:
    if replay.review is None:
        return
    numbers, big = replay.mistakes, sum(each.big for each in replay.review.mistakes)
    count = f"{numbers.index(replay.step) + 1} / {len(numbers)}" if replay.mistake else len(numbers)
    canvas.text(_("Mistakes {count}", count=count), theme.LIGHT, (box.left, box.top + 20), LEFT, box.width)
    small = len(numbers) - big
    lines = (
        (timeline.BIG, canvas.sized(_("Big: {count}", count=big), _("Big {count}", count=big))),
        (timeline.SMALL, canvas.sized(_("Small: {count}", count=small), _("Small {count}", count=small))),
    )
    for row, (finish, text) in enumerate(lines):
        y = box.top + 56 + 32 * row
        canvas.plate(box_at(box.left + 10, y, 20, 20), finish)
        canvas.text(text, theme.LIGHT.but(size=19), (box.left + 28, y), LEFT, box.width - 28)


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
