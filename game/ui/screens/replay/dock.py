"""The replay's heading, and the strip along the bottom: the transport, the timeline and the ways to jump."""

from pygame import FRect

from game.client.replay.replay import Replay
from game.text.review_words import no_review_text, split_text
from game.text.rule_words import passing_text, rules_name
from game.ui.engine import theme
from game.ui.engine.canvas import LEFT, Canvas, box_at
from game.ui.engine.language import _
from game.ui.engine.shapes import Finish
from game.ui.screens.replay import timeline
from game.ui.table import coach_frame, top_bar
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.buttons import round_button, wood_button

_TRANSPORT, _WHERE, _LEGEND, _JUMP = 232, 150, 160, 200
_RUN = Finish(("#FFE878", "#FFC93C", "#F7861A"), border="#FFF6E0", border_width=2.5, gloss=0.4, shadow=True)


def draw_dock(canvas: Canvas, replay: Replay, beat: int, figures: bool) -> None:
    box = coach_frame.draw_dock(canvas)
    y, where = box.centery + 1, canvas.sized(_WHERE, _WHERE + 30)
    round_button(canvas, "previous", "step-prev", (48, y), lambda: replay.go(replay.step - 1), size=60)
    round_button(canvas, "run", "pause" if replay.running else "play", (120, y), replay.run_or_pause, _RUN, 70)
    round_button(canvas, "next", "step-next", (192, y), lambda: replay.go(replay.step + 1), size=60)
    canvas.text(_where(replay), theme.LIGHT.but(size=24), (_TRANSPORT + where / 2, y), room=where - 4)
    jumps = box_at(box.right - 16 - _JUMP / 2, y, _JUMP, box.height - 14)
    chart = FRect(_TRANSPORT + where + 10, box.top + 20, 0, box.height - 32)
    chart.width = jumps.left - 20 - _LEGEND * figures - chart.left
    timeline.draw_timeline(canvas, chart, replay, beat, figures)
    if figures:
        _draw_legend(canvas, FRect(chart.right + 16, box.top + 4, _LEGEND - 6, box.height), replay)
    _draw_jumps(canvas, jumps, replay, figures)


def _where(replay: Replay) -> str:
    if replay.at_settlement:
        return _("Settlement")
    if replay.frames.first and replay.step <= 0:
        return _("Bidding")
    return _("Play {number} of {plays}", number=replay.step, plays=replay.frames.plays)


def _draw_jumps(canvas: Canvas, box: FRect, replay: Replay, figures: bool) -> None:
    jumps = [("mistake", _("Next mistake"), replay.go_to_next_mistake)] * bool(replay.mistakes)
    if replay.choices and (figures or not jumps):
        jumps.insert(0, ("choice", _("Next choice"), replay.go_to_next_choice))
    for row, (name, label, click) in enumerate(jumps):
        y = box.centery + 51 * (row - (len(jumps) - 1) / 2)
        wood_button(canvas, name, label, box_at(box.centerx, y, box.width, 46 if jumps[1:] else 58), click)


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


def draw_heading(canvas: Canvas, left: float, right: float, replay: Replay, figures: bool) -> None:
    record, review = replay.record, replay.review
    rules, stake = record.deal.rules, _("stake {stake}", stake=record.stake)
    terms = " · ".join((rules_name(_, rules), passing_text(_, rules), stake))
    if review is None and not replay.awaits_review:
        line = no_review_text(_, coming=False)
    elif figures:
        line = split_text(_, review.points, review.skill, record.stake) if review else no_review_text(_, coming=True)
    else:
        coach_frame.draw_terms(canvas, left, right, terms)
        return
    top_bar.draw_caption(canvas, box_at((left + right) / 2, BAR_HEIGHT / 2, min(700, right - left), 58), terms, line)
