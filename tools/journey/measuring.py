"""Plays every set of hands of a stage with each level in the player's seat."""

from collections.abc import Sequence

from game.bots.levels import LEVELS
from game.career.journey.goals import STARS, stars_for
from game.career.journey.setups import Setup
from game.career.journey.stages import Stage
from game.rules import Record
from tests.rigs.journey.playing import Player, Proof, Try, level, play, replayed, slipping

SLIPPING_TRIES = 5
HEADING = (
    "| stage | kind | deals | `easy` | `normal` | `master` | slipping | mean stars by level | three stars won |\n"
    + "|---" * 9
    + "|"
)


def _following(deals: Try) -> Player:
    """The player's own plays of a recorded line. The opponents answer afresh."""
    plays = {
        step.view(): turn.cards
        for deal in deals
        for step, turn in zip(Record(deal).steps(), deal.board.history, strict=False)
    }
    return plays.__getitem__


def row(stage: Stage, setups: Sequence[Setup], proofs: Sequence[Proof]) -> str:
    """The slipping player's seeds are not those that chose the hands."""
    by_level = [[stars_for(setup.goals, play(stage, setup, level(name))) for setup in setups] for name in LEVELS]
    slipped = [
        stars_for(setup.goals, play(stage, setup, slipping(f"measure {setup.seed} {number}")))
        for setup in setups
        for number in range(SLIPPING_TRIES)
    ]
    proved = sum(
        stars_for(setup.goals, play(stage, setup, _following(replayed(stage, setup, proof.best)))) == STARS
        for setup, proof in zip(setups, proofs, strict=True)
    )
    passes = [f"{sum(map(bool, stars))}/{len(stars)}" for stars in (*by_level, slipped)]
    means = ", ".join(f"{sum(stars) / len(stars):.1f}" for stars in by_level)
    cells = (stage.number, stage.kind, stage.deals, *passes, means, f"{proved}/{len(setups)}")
    return f"| {' | '.join(map(str, cells))} |"
