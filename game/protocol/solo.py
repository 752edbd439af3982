"""Rooms for one person: the terms that open them, what may be done only there, and how each stands.

A room among people ignores these actions. A status is sent whenever it changes, after the updates that changed it.
"""

from typing import Annotated

import msgspec

from game.protocol.contest import ContestStatus, OpenContest
from game.protocol.counting import CountingAction, CountingStatus, OpenCounting
from game.protocol.review import Reason, Reviewed, Step, Verdict
from game.protocol.table import Board
from game.protocol.values import DealCount, Face, Level, Message, Name, Options, Part, Terms, Venue, Words
from game.rules.cards import Cards

Index = Annotated[int, msgspec.Meta(ge=0)]


class OpenMatch(Message, frozen=True, tag="open_match"):
    """It is for coins, unless it is `practice`, has a `seed`, or the coins do not reach.

    It seats characters of its level, unless it is `plain` or seeded: then its bots are that level exactly.
    The `opponents` that it names sit down if they are of that level, and any other seats are drawn.
    """

    preset: str
    options: Options
    level: Level
    deals: DealCount
    practice: bool = False
    plain: bool = False
    seed: int | None = None
    opponents: tuple[Name, ...] = ()


class ResumeMatch(Message, frozen=True, tag="resume_match"):
    """The one that was left unfinished."""


class OpenPuzzle(Message, frozen=True, tag="open_puzzle"):
    """`day` is written as 2027-01-31."""

    day: str
    grade: Index


class OpenLesson(Message, frozen=True, tag="open_lesson"):
    """The tutorial's lesson of that number, from 0, or the journey's in that place."""

    lesson: Index | Venue


class OpenStage(Message, frozen=True, tag="open_stage"):
    """A stage's choices of `hands` are counted round and round."""

    number: Annotated[int, msgspec.Meta(ge=1)]
    hands: Index = 0


class OpenDrill(Message, frozen=True, tag="open_drill"):
    """The mistake at the play of that `number`, in the player's own deal with that key."""

    deal: str
    number: int


class Attempt(Part, frozen=True):
    """What a deal brought the player, in `points` at the table and in a few words on its `ending`.

    Where it was taken up at a `choice` of theirs, that names what they chose. A pass and an answer have no `cards`.
    """

    points: int
    won: bool
    ending: Words
    choice: Words | None = None
    cards: Cards = ()


class PlayOn(Message, frozen=True, tag="play_on"):
    """A deal for nothing, from a moment of a replay, at which the seats may still be `bidding`.

    One that had been played to its end has what it came to `before`.
    """

    terms: Terms
    board: Board
    hands: tuple[Cards, ...]
    bidding: bool
    seat: Index
    players: tuple[Face, ...]
    before: Attempt | None = None


class SetSparring(Message, frozen=True, tag="set_sparring"):
    """陪练, which only a practice match has."""

    on: bool


class Consider(Message, frozen=True, tag="consider"):
    """These cards are raised, so that 陪练 can begin to judge them."""

    cards: Cards


class TakeBack(Message, frozen=True, tag="take_back"):
    """The player's last play in a puzzle, or the mistake that 陪练 has stopped at.

    With a `number`, a puzzle goes back to just before that play.
    """

    number: Index = 0


class AskCoach(Message, frozen=True, tag="ask_coach"):
    """For the review of a stage with hidden hands, once the try has failed."""


class LetStand(Message, frozen=True, tag="let_stand"):
    pass


class StartAgain(Message, frozen=True, tag="start_again"):
    """A puzzle, a drill, or a deal that is being played on."""


class PlayOut(Message, frozen=True, tag="play_out"):
    """Leaving is no way out of a loss: 托管 finishes the deal at once."""


class GiveUp(Message, frozen=True, tag="give_up"):
    """The match will not be offered again. A deal for coins has to be played out first."""


class ShowStep(Message, frozen=True, tag="show_step"):
    """In a replay: the table after that many plays. Only the very next is sent as a play."""

    step: Index


class AskAgain(Message, frozen=True, tag="ask_again"):
    """For all that a client needs which has lost its line."""


class MatchStatus(Message, frozen=True, tag="match_status"):
    """In a match for coins, a seat has its score and its purse. It ends once the player is `priced_out`."""

    for_coins: bool
    purses: tuple[int, ...]
    priced_out: bool = False


class SparringStatus(Message, frozen=True, tag="sparring_status"):
    """The table waits while the coach is `pondering`, and while a `mistake` may be taken back."""

    on: bool
    pondering: bool = False
    mistake: Verdict | None = None


class LostWin(Part, frozen=True):
    """With open hands, the play of that `number` was the first to turn a forced win into a loss.

    The seats then held the `hands`, and it was made `over` a play. `line` wins from there against the best defence.
    """

    number: int
    hands: tuple[Cards, ...]
    over: Cards
    why: Reason
    played: Step
    line: tuple[Step, ...]


class PuzzleStatus(Message, frozen=True, tag="puzzle_status"):
    """While it pays anything, `at_stake` is the coins without a hint and with one. It is solved once it has `stars`."""

    dealt: tuple[Cards, ...]
    at_stake: tuple[int, int] | None = None
    hinted: bool = False
    can_take_back: bool = False
    stars: int = 0
    reward: int = 0
    lost: LostWin | None = None


class LessonStatus(Message, frozen=True, tag="lesson_status"):
    """`reward` is what finishing it has paid."""

    next_play: Cards
    reward: int | None = None


class Corrected(Message, frozen=True, tag="corrected"):
    """The play was legal, but the lesson needs the `wanted` one."""

    wanted: Cards


class StageOutcome(Part, frozen=True):
    """`paid` has the coins that this try brought for each star. The `line` and the `note` sum it up."""

    stars: int
    paid: tuple[int, ...]
    line: Words
    note: Words


class Costliest(Part, frozen=True):
    """The try's `deal` to replay, from 0, and the `number` of the play there that cost most, if any cost anything."""

    deal: int
    number: int | None


class StageStatus(Message, frozen=True, tag="stage_status"):
    """Only an endgame shows what was `dealt`, and where it was `lost`.

    After `AskCoach`, any other stage is `reviewing` until it has the `costliest` play.
    """

    dealt: tuple[Cards, ...] = ()
    hinted: bool = False
    outcome: StageOutcome | None = None
    lost: LostWin | None = None
    reviewing: bool = False
    costliest: Costliest | None = None


class DrillStatus(Message, frozen=True, tag="drill_status"):
    """`original` is the play that was the mistake. Only the first answer counts, and it was `first_right` or not.

    The drill has been right `rights` times running, and comes back in `days_to_wait`, or never once it is learnt.
    """

    original: Cards
    habit: Words | None
    rights: int
    days_to_wait: int | None
    answered: bool = False
    verdict: Verdict | None = None
    first_right: bool | None = None


class ReplayStatus(Message, frozen=True, tag="replay_status"):
    """The table shows that `step` of so many `plays`, and each seat holds its one of the `hands`.

    Once the deal is `reviewed`, `choices` and `mistakes` are steps; 0 is the answer to 抢关. The coach has a `verdict`
    on a mistake or on a play that it praises, and may have a `remark` otherwise.
    """

    step: int
    plays: int
    hands: tuple[Cards, ...]
    can_try_again: bool
    reviewed: Reviewed | None = None
    choices: tuple[int, ...] = ()
    mistakes: tuple[int, ...] = ()
    verdict: Verdict | None = None
    remark: Words | None = None


class RetryStatus(Message, frozen=True, tag="retry_status"):
    """Once a deal that was played on is over, it has both tries and a sentence on the `change`. Until then, nothing."""

    before: Attempt | None = None
    after: Attempt | None = None
    change: Words | None = None


class Earned(Message, frozen=True, tag="earned"):
    """From the player's profile: a line for any task, medal or level, and the `coins` of a puzzle or a lesson."""

    text: Words
    coins: int = 0


Opening = (
    OpenMatch | ResumeMatch | OpenPuzzle | OpenLesson | OpenStage | OpenDrill | OpenCounting | OpenContest | PlayOn
)
SoloAction = (
    CountingAction
    | SetSparring
    | Consider
    | TakeBack
    | LetStand
    | StartAgain
    | PlayOut
    | GiveUp
    | ShowStep
    | AskCoach
    | AskAgain
)
Status = (
    MatchStatus
    | SparringStatus
    | PuzzleStatus
    | LessonStatus
    | StageStatus
    | DrillStatus
    | ReplayStatus
    | RetryStatus
    | CountingStatus
    | ContestStatus
)
