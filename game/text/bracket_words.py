"""The rounds of a knockout, and how a tie is broken."""

from game.protocol.bracket import Criterion
from game.protocol.values import Face
from game.rules.errors import N_
from game.text.language import Translate
from game.text.words import player_name

TIE_RULE = N_(
    "Level on points, whoever won more deals ranks higher, then whoever scored more in the last deal in which they "
    "differed, and then whoever came first in the draw."
)
_EARLY_ROUNDS = (N_("First round"), N_("Second round"))
_TIES: dict[Criterion, str] = {
    "wins": N_("Level on points: {name} won more deals."),
    "countback": N_("Level on points and wins: {name} finished stronger."),
    "draw": N_("Level in every deal: {name} came first in the draw."),
}


def round_name(_: Translate, number: int, rounds: int) -> str:
    """`number` is from 0."""
    return _("The final") if number == rounds - 1 else _(_EARLY_ROUNDS[number])


def tie_text(_: Translate, criterion: Criterion, winner: Face) -> str:
    return _(_TIES[criterion], name=player_name(_, winner))
