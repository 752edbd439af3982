"""The solo knockout's page, which the window and a phone both draw, and what can be done on it."""

from typing import Annotated, Literal

import msgspec

from game.protocol.bracket import Bracket, BracketTable
from game.protocol.contest import ContestKey
from game.protocol.values import Face, Level, Message, Part, Words

RoundOutcome = Literal["through", "out", "champion"]


class AskKnockout(Message, frozen=True, tag="ask_knockout"):
    pass


class EnterKnockout(Message, frozen=True, tag="enter_knockout"):
    """It does nothing while another is open, or if the tier has a `shortfall`."""

    level: Level


class Withdraw(Message, frozen=True, tag="withdraw"):
    """弃赛. The entry is not returned."""

    run: ContestKey


class SawRounds(Message, frozen=True, tag="saw_rounds"):
    """The player has been shown the end of so many `rounds`."""

    run: ContestKey
    rounds: Annotated[int, msgspec.Meta(ge=0)]


class Prize(Part, frozen=True):
    """`trophy` is a sprite. The player has won it so many `times` in this tier."""

    name: Words
    trophy: str
    coins: int
    times: int


class KnockoutTier(Part, frozen=True):
    """`prizes` are for the first table, the second and the final. `field` has the entrants before any draw."""

    level: Level
    name: Words
    title: Words
    fee: int
    prizes: tuple[Prize, ...]
    field: Bracket
    shortfall: Words | None


class TableRival(Part, frozen=True):
    face: Face
    line: Words


class RoundEnd(Part, frozen=True):
    """What the player has yet to be shown: the end of as many `rounds`, with their `table` and the `coins` it paid."""

    rounds: int
    outcome: RoundOutcome
    title: Words
    line: Words
    trophy: str
    coins: int
    table: BracketTable


class KnockoutRun(Part, frozen=True):
    """The player has `won` so many tables. `table` opens theirs, and `begun` says whether they have sat down at it.

    While there is no table to open, `line` says what is awaited, or how the run has `ended`.
    """

    id: str
    level: Level
    bracket: Bracket
    won: int
    ended: bool
    headline: Words
    title: Words
    note: Words
    line: Words
    rivals: tuple[TableRival, ...]
    table: ContestKey | None
    begun: bool
    news: RoundEnd | None
    closed: bool


class KnockoutPage(Message, frozen=True, tag="knockout_page"):
    """`run` is the knockout that is open, or else the last. Another can be entered once it is `closed`."""

    tiers: tuple[KnockoutTier, ...]
    suggested: Level
    headline: Words
    rules: tuple[Words, ...]
    run: KnockoutRun | None


KnockoutAction = EnterKnockout | Withdraw | SawRounds
