"""What the coach says in a replay when its board is not up."""

from game.client.replay.replay import Replay
from game.coach.moments import BID, left_to_auto
from game.protocol.review import Verdict
from game.text.auto_words import auto_remark, left_out_text
from game.text.coach_words import Sentence, plainly
from game.text.review_words import figure, plain_remark, points_text
from game.ui.engine.language import _
from game.ui.table.coach_speech import said


def remark_on(replay: Replay) -> Sentence | None:
    """A running replay is left in peace."""
    decision, review = replay.decision, replay.review
    if replay.branched:
        return plainly(_about_the_line(replay, replay.branched))
    if replay.running:
        return None
    if (absent := replay.seat_on_auto) is not None:
        return plainly(auto_remark(_, absent == replay.seat == replay.own_seat))
    if review is None:
        return None
    if decision and replay.step not in replay.lessons:
        if decision.number == BID:
            return said(replay.verdict.why) if replay.verdict else None
        return plainly(plain_remark(_, review, decision))
    if replay.step == replay.real.first:
        left_out = len(left_to_auto(replay.record, replay.seat))
        return plainly(" ".join([plain_remark(_, review, None), *[left_out_text(_, left_out)] * bool(left_out)]))
    return None


def _about_the_line(replay: Replay, mistake: Verdict) -> str:
    real, line = replay.real.outcome, replay.frames.outcome
    if not (real and line and replay.step >= replay.frames.plays):
        return _("This is just one way that the deal could have gone: the Master plays every seat.")
    return _(
        "This time {here}, and in the real deal {really}. It is one way of many: on average it gains {gain} pts.",
        here=points_text(_, line.points[replay.seat], 1),
        really=points_text(_, real.points[replay.seat], 1),
        gain=figure(mistake.cost, mistake.stake, sign=False),
    )
