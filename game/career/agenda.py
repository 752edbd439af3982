"""What the home screen proposes, and in what order. The window and the phone both go by it."""

from typing import Literal, NamedTuple

from game.protocol.agenda import Activity

Headway = Literal["new", "begun", "done"]


class Situation(NamedTuple):
    """A `fixture` is done if one was decided today. One more can always be played, so that is no debt."""

    has_played: bool = False
    learnt: bool = False
    match_waits: bool = False
    knockout_waits: bool = False
    same_deals: Headway = "new"
    fixture: Headway = "new"
    mistakes_due: int = 0
    week_earned: bool = False
    week_claimed: bool = False
    journey_ended: bool = False


def order_of_the_day(now: Situation) -> list[Activity]:
    """What is half done, then a newcomer's first steps, then what today has brought. It is never empty."""
    proposals: list[tuple[Activity, object]] = [
        ("match", now.match_waits),
        ("knockout", now.knockout_waits),
        ("fixture", now.fixture == "begun"),
        ("same_deals", now.same_deals == "begun"),
        ("tutorial", not (now.has_played or now.learnt)),
        ("first_game", not (now.has_played or now.match_waits)),
        ("same_deals", now.same_deals == "new"),
        ("fixture", now.has_played and now.fixture == "new"),
        ("mistakes", now.mistakes_due),
        ("week_prize" if now.week_earned else "week", now.has_played and not now.week_claimed),
        ("journey", not now.journey_ended),
        ("fixture", now.fixture == "done"),
    ]
    return [activity for activity, due in proposals if due]
