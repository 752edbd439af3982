"""What the coach says in a replay when its board is not up."""

from game.client.replay.replay import Replay
from game.coach.moments import BID
from game.protocol.review import Verdict
from game.text.coach_words import Sentence, plainly
from game.text.review_words import figure, plain_remark, points_text
from game.ui.engine.language import _
from game.ui.table.coach_speech import explained


def remark_on(replay: Replay) -> Sentence | None:
    """A running replay is left in peace, except for praise."""
    decision, review = replay.decision, replay.review
    if replay.branched:
        return plainly(_about_the_line(replay, replay.branched))
    if decision and decision.brilliant:
        return explained(replay.verdict) if replay.verdict else None
    if replay.running or review is None:
        return None
    if decision and not decision.mistake:
        if decision.number == BID:
            return explained(replay.verdict) if replay.verdict else None
        return plainly(plain_remark(_, review, decision))
    if replay.step == replay.real.first:
        return plainly(plain_remark(_, review, None))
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
