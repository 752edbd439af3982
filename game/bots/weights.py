"""Fitted by self-play: `python -m tools.tune_normal` rewrites this file. Each row is (win, gain, loss)."""

MUST_PLAY = {
    "base": (0.5, 0.0, 0.0),
    "plan_cost": (-0.9, -0.1, 0.1),
    "holds": (0.8, 0.0, 0.0),
    "holds_then_clear": (2.0, 0, 0),
    "pressure": (-2.0, 0, 0),
    "can_retake": (0.3, 0, 0),
    "passes": (-0.1, 0, 0),
}

FREE_PASS = MUST_PLAY
