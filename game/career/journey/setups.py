"""The chosen hands of each stage, which `python -m tools.journey choose` writes."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from game.bots.characters import choose_as
from game.career.journey.goals import ME, Goal
from game.career.journey.stages import Stage
from game.rules import Deal, View
from game.rules.cards import Cards

FILE = Path(__file__).with_name("setups.json")


class Setup(msgspec.Struct, frozen=True, omit_defaults=True):
    """`hands` is by deal and seat. The player takes over after the `opening` plays, and `seed` is the opponents'."""

    hands: tuple[tuple[str, ...], ...]
    seed: int
    goals: tuple[Goal, ...] = ()
    opening: tuple[str, ...] = ()

    def deal(self, stage: Stage, winners: Sequence[int] = ()) -> Deal:
        """The one that follows the deals which those seats won."""
        rules = stage.rules
        first = ME if stage.kind == "endgame" else winners[-1] if winners and rules.winner_leads else None
        return Deal.written(rules, self.hands[len(winners)], first).after(*self.opening)


@cache
def _all_setups() -> dict[int, tuple[Setup, ...]]:
    return msgspec.json.decode(FILE.read_bytes(), type=dict[int, tuple[Setup, ...]])


def setups_of(stage: Stage) -> tuple[Setup, ...]:
    return _all_setups()[stage.number]


def opponents_play(stage: Stage, seed: int, view: View) -> Cards:
    """From its own view alone. The same plays get the same answers, so a score on these hands can be compared."""
    return choose_as(stage.opponents[view.seat - 1], view, seed + len(view.board.history))
