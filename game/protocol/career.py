"""A phone's own career, which the computer or the server keeps for it: its pages, and the table that it has open.

The page that was last asked for is sent again whenever it changes, and so is `Me`.
"""

from typing import Annotated, Literal

import msgspec

from game.protocol.agenda import Agenda
from game.protocol.contest import OpenBeside, OpenContest
from game.protocol.daily import AskDaily, DailyPage, Pasted, PasteResults
from game.protocol.knockout import AskKnockout, KnockoutAction, KnockoutPage
from game.protocol.league import AskLeague, BeginSeason, LeaguePage
from game.protocol.review import Placement
from game.protocol.shop import AskShop, ChooseLook, ShopPage
from game.protocol.solo import Index, OpenDrill
from game.protocol.values import Back, Face, Level, Message, Part, PersonId, Venue, Words
from game.rules.cards import Cards

Key = Annotated[str, msgspec.Meta(max_length=64)]
STAGES_DEAL = -1
"""Stands for the deal of a failed stage that the coach was last asked about, which the career does not keep."""


class AskPage(Message, frozen=True, tag="ask_page"):
    page: Literal["home", "set_up", "mine", "journey"]


class AskPast(Message, frozen=True, tag="ask_past"):
    """For the deals before the one with that number, or with 0 for the latest."""

    before: Index = 0


class AskBrilliants(Message, frozen=True, tag="ask_brilliants"):
    """For that page of 妙手集, from 0."""

    page: Index = 0


class AskDrills(Message, frozen=True, tag="ask_drills"):
    """For one sitting of the 错题本: of one habit, or of all."""

    habit: Key = ""


class Collect(Message, frozen=True, tag="collect"):
    """A task and a medal go by their `key`. The answer is `Earned`, with the coins."""

    what: Literal["gift", "task", "week", "medal", "level"]
    key: Key = ""


class OpenReplay(Message, frozen=True, tag="open_replay"):
    """The career's deal of that number, with 0 its latest, or the `STAGES_DEAL`. It opens after that `step`."""

    deal: Annotated[int, msgspec.Meta(ge=STAGES_DEAL)] = 0
    step: Index = 0


class TryAgain(Message, frozen=True, tag="try_again"):
    """再试一次: plays on for nothing, from just before the player's own play if the replay shows one."""


class CloseTable(Message, frozen=True, tag="close_table"):
    """A match stays saved, and is offered on the home page."""


class DeleteProfile(Message, frozen=True, tag="delete_profile"):
    pass


class Me(Message, frozen=True, tag="me"):
    """`rank` is 0 until one is earned. `props` are those that have been bought."""

    id: PersonId
    face: Face
    coins: int
    rank: int
    title: Words
    props: tuple[str, ...] = ()


class Chore(Part, frozen=True):
    """A task of the day or of the week."""

    key: str
    text: Words
    done: int
    goal: int
    reward: int
    claimed: bool


class TableTier(Part, frozen=True):
    """`entry` is the balance that is needed to sit down for coins."""

    level: Level
    name: Words
    stake: int
    entry: int
    regulars: tuple[Face, ...]


class Unfinished(Part, frozen=True):
    """While it `owes_a_deal`, any other match is practice."""

    line: Words
    owes_a_deal: bool


class HomePage(Message, frozen=True, tag="home_page"):
    """Of the `gifts`, so many are `opened`. A day has so many `puzzles`.

    `lessons` counts the tutorial's, and `drills` the mistakes that are due. `level_up` is a level whose coins wait.
    `counting` is the level in 记牌训练, or 0 before it is begun.
    `for_a_player` is the table at which somebody starts who says that they know the game.
    """

    agenda: Agenda
    tiers: tuple[TableTier, ...]
    for_a_player: Level
    unfinished: Unfinished | None
    tasks: tuple[Chore, ...]
    week: Chore
    gifts: tuple[int, ...]
    opened: int
    signed_in: bool
    puzzles: int
    stage: Words
    drills: int
    lessons: int
    learnt: bool
    deals: int
    medals_due: int
    level_up: int
    counting: int


class Variant(Part, frozen=True):
    preset: str
    words: Words


class RulesPlace(Part, frozen=True):
    """Where one or two presets come from."""

    key: Venue
    name: Words
    variants: tuple[Variant, ...]


class Regular(Part, frozen=True):
    """A character of that table. `stars` is its measured strength, of five."""

    face: Face
    level: Level
    stars: int
    style: Words


class SetUpPage(Message, frozen=True, tag="set_up_page"):
    """换玩法. `last` has the keys of the characters who were last played, all of one table."""

    places: tuple[RulesPlace, ...]
    regulars: tuple[Regular, ...]
    last: tuple[str, ...]


class Medal(Part, frozen=True):
    """`emblem` is a sprite, and `shelf` numbers its group."""

    key: str
    name: Words
    text: Words
    emblem: str
    shelf: int
    done: int
    goal: int
    reward: int
    earned: bool
    claimed: bool


class BadHabit(Part, frozen=True):
    """`cost` is in stakes."""

    key: str
    name: Words
    advice: Words
    times: int
    cost: int


class PastDeal(Part, frozen=True):
    """`at` is as 2027-01-31 20:15. `mistakes` is None until it is reviewed. One that is `damaged` has no replay."""

    number: int
    at: str
    rules: Words
    opponents: Words
    points: int
    won: bool
    mistakes: int | None
    damaged: bool = False


class Merits(Part, frozen=True):
    """The career's 妙手 and `flawless` deals, with their present and `longest` streak. `best` is the recent share of
    best plays, as it is shown."""

    best: str
    brilliants: int
    flawless: int
    streak: int
    longest: int


class Brilliant(Part, frozen=True):
    """The 妙手 of that `place`, from 1: the `cards` from the `hand` at the play of that `number` in that `deal`."""

    place: int
    deal: int
    number: int
    at: str
    rules: Words
    name: Words
    gain: Words
    hand: Cards
    cards: Cards


class BrilliantsPage(Message, frozen=True, tag="brilliants_page"):
    """妙手集, newest first."""

    merits: Merits
    page: int
    pages: int
    brilliants: tuple[Brilliant, ...]


class MinePage(Message, frozen=True, tag="mine_page"):
    """我的. `trend` ends with the rating, and is empty during `placement`. `share` is of the way to the next rank.

    `luck` and `skill` are in stakes, for each of the latest reviewed deals, oldest first. The coach is still
    `reviewing` so many.
    """

    trend: tuple[int, ...]
    placement: Placement | None
    merits: Merits
    share: float
    way_up: Words
    luck: tuple[float, ...]
    skill: tuple[float, ...]
    summing_up: Words | None
    reviewing: int
    level: int
    deals: int
    wins: int
    habits: tuple[BadHabit, ...]
    medals: tuple[Medal, ...]
    latest: tuple[PastDeal, ...]


class PastPage(Message, frozen=True, tag="past_page"):
    """Newest first."""

    before: int
    deals: tuple[PastDeal, ...]
    more: bool


class MapStage(Part, frozen=True):
    """`goals` has the three stars' for each choice of hands. One that `needs_lesson` begins with its place's."""

    number: int
    title: Words
    brief: Words
    opponents: tuple[Face, ...]
    goals: tuple[tuple[Words, ...], ...]
    stars: int
    coins_left: int
    open: bool
    needs_lesson: bool


class MapPlace(Part, frozen=True):
    """It `teaches` if it has a lesson."""

    key: Venue
    name: Words
    rules: Words
    teaches: bool
    stages: tuple[MapStage, ...]


class JourneyPage(Message, frozen=True, tag="journey_page"):
    places: tuple[MapPlace, ...]
    furthest: int


class Drills(Message, frozen=True, tag="drills"):
    """Each is sent back to open it."""

    drills: tuple[OpenDrill, ...]


class TableOpened(Message, frozen=True, tag="table_opened"):
    """A room's messages follow, afresh. A lesson has a line of `advice` for each of the player's plays, and a `moral`.

    `number` is a lesson's from 0, a puzzle's grade, a stage's, or that of the deal in a replay or tried again.
    A competition's table has the `contest` that leads back to its result.
    """

    kind: Literal["match", "lesson", "puzzle", "stage", "drill", "replay", "retry", "counting", "contest"]
    title: Words
    line: Words | None
    place: Venue | None
    back: Back
    number: int = 0
    day: str = ""
    advice: tuple[Words, ...] = ()
    moral: Words | None = None
    teacher: str = ""
    goals: tuple[Words, ...] = ()
    hands: int = 0
    contest: OpenContest | None = None


class TableClosed(Message, frozen=True, tag="table_closed"):
    """Also the answer to a hello when no table is open, and to an opening that is refused, after a `Told`."""


class Promoted(Message, frozen=True, tag="promoted"):
    rank: int
    title: Words


PageRequest = AskPage | AskShop | AskDaily | AskPast | AskBrilliants | AskKnockout | AskLeague
CareerAction = (
    PageRequest
    | AskDrills
    | Collect
    | ChooseLook
    | OpenReplay
    | OpenBeside
    | TryAgain
    | CloseTable
    | DeleteProfile
    | KnockoutAction
    | BeginSeason
    | PasteResults
)
Page = (
    HomePage
    | ShopPage
    | SetUpPage
    | MinePage
    | BrilliantsPage
    | PastPage
    | DailyPage
    | JourneyPage
    | KnockoutPage
    | LeaguePage
)
CareerNotice = Me | Page | Drills | TableOpened | TableClosed | Promoted | Pasted
