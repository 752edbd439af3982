"""The achievements. Each measures something that never goes down, so none is ever lost."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.career.coins import level_of
from game.career.facts import Facts
from game.career.summaries import LAN, Totals
from game.rules import Kind
from game.rules.errors import N_
from game.rules.ruleset import PRESETS

LONGEST_RUN = 5
LONG_STRAIGHT, LONG_CHAIN = 10, 4
PRESETS_TO_WIN = 6
"""Fixed, so that a new preset takes the medal from nobody who has yet to claim it."""

FEATS: dict[str, Callable[[Facts, int], object]] = {
    "plane": lambda facts, run: facts.kinds[Kind.PLANE] + facts.kinds[Kind.TRIPLE_CHAIN],
    "long-straight": lambda facts, run: facts.longest.get(Kind.STRAIGHT, 0) >= LONG_STRAIGHT,
    "long-chain": lambda facts, run: facts.longest.get(Kind.PAIR_CHAIN, 0) >= 2 * LONG_CHAIN,
    "two-bombs": lambda facts, run: facts.kinds[Kind.BOMB] >= 2,
    "two-shutouts": lambda facts, run: facts.shutouts >= 2,
    "run": lambda facts, run: run >= LONGEST_RUN,
}
"""What no sum shows: each is asked of one deal, and of the run of wins that it ends."""


class Lifetime(NamedTuple):
    """A career so far. `totals` is by preset and opponents, and `flawless` counts the hardest puzzles with 3 stars."""

    totals: Mapping[tuple[str, str], Totals]
    feats: frozenset[str]
    days: int
    puzzles: int
    flawless: int
    stages: int
    stars: int
    cosmetics: int
    rank: int
    xp: int
    same_deals: int
    above_par: int
    division: int
    titles: int
    cups: int


Measure = Callable[[Lifetime], int]


class Achievement(NamedTuple):
    """`key` is stored, and so never changes. `emblem` is a sprite."""

    key: str
    name: str
    text: str
    emblem: str
    measure: Measure
    goal: int
    reward: int

    @property
    def entry(self) -> str:
        return f"achievement {self.key}"


class Attainment(NamedTuple):
    achievement: Achievement
    done: int
    claimed: bool

    @property
    def earned(self) -> bool:
        return self.claimed or self.done >= self.achievement.goal

    @property
    def due(self) -> bool:
        return self.earned and not self.claimed


def _sum(field: str, against: str | None = None) -> Measure:
    return lambda life: sum(getattr(sums, field) for (_, who), sums in life.totals.items() if against in (None, who))


def _presets_won(life: Lifetime) -> int:
    return len({preset for (preset, _), sums in life.totals.items() if sums.wins} & PRESETS.keys())


def _feat(key: str, name: str, text: str, emblem: str, reward: int, goal: int = 1) -> Achievement:
    """`goal` is only for its text: it is done or not."""
    return Achievement(key, name, text, emblem, lambda life: goal * (key in life.feats), goal, reward)


_WINS, _DEALS, _BOMBS = N_("Win {goal} deals"), N_("Finish {goal} deals"), N_("Play {goal} bombs")
_STARS, _PUZZLES = N_("Earn {goal} stars on the journey"), N_("Solve {goal} challenges")
_SAME_DEALS = N_("Finish the day's deals on {goal} days")
_A = Achievement
# fmt: off
SHELVES = (
    (
        _A("first-win", N_("First Win"), N_("Win a deal"), "effects/flower", _sum("wins"), 1, 100),
        _A("wins", N_("On a Roll"), _WINS, "icons/trophy", _sum("wins"), 50, 300),
        _A("many-wins", N_("Old Hand"), _WINS, "icons/crown", _sum("wins"), 200, 1000),
        _A("deals", N_("A Regular"), _DEALS, "effects/tea-cup", _sum("deals"), 300, 500),
        _A("many-deals", N_("Veteran"), _DEALS, "cards/back-fortune", _sum("deals"), 1000, 2000),
        _A("days", N_("All Weathers"), N_("Play on {goal} different days"), "icons/clock",
           lambda life: life.days, 25, 1000),
    ),
    (
        _A("first-bomb", N_("Bang!"), N_("Play a bomb"), "effects/bomb", _sum("bombs"), 1, 100),
        _A("bombs", N_("Demolition"), _BOMBS, "effects/blast", _sum("bombs"), 40, 600),
        _feat("two-bombs", N_("Twin Bombs"), N_("Play two bombs in one deal"), "effects/firework", 600),
        _feat("plane", N_("Take-off"), N_("Play a plane"), "effects/plane", 100),
        _feat("long-straight", N_("Long Tail"), N_("Play a straight of {goal} cards or more"), "cards/back-dragon",
              200, LONG_STRAIGHT),
        _feat("long-chain", N_("Two by Two"), N_("Play a chain of {goal} pairs or more"), "effects/heart", 200,
              LONG_CHAIN),
    ),
    (
        _A("first-shutout", N_("Door Shut"), N_("Shut a player out"), "effects/padlock", _sum("shutouts"), 1, 200),
        _A("shutouts", N_("Doorkeeper"), N_("Shut {goal} players out"), "icons/lock", _sum("shutouts"), 25, 1000),
        _feat("two-shutouts", N_("Big Sweep"), N_("Shut two players out in one deal"), "effects/spark", 800),
        _feat("run", N_("Hot Streak"), N_("Win {goal} deals in a row"), "icons/siren", 600, LONGEST_RUN),
        _A("normal-wins", N_("Contender"), N_("Win {goal} deals at the Normal table"), "mascots/fox-face",
           _sum("wins", "normal"), 60, 600),
        _A("master-wins", N_("Giant Killer"), N_("Win {goal} deals at the Master table"), "mascots/lion-face",
           _sum("wins", "master"), 10, 1000),
    ),
    (
        _A("presets", N_("Traveller"), N_("Win under {goal} different sets of rules"), "icons/dice",
           _presets_won, PRESETS_TO_WIN, 600),
        _A("friends", N_("Full House"), N_("Finish {goal} deals with friends"), "mascots/panda-face",
           _sum("deals", LAN), 10, 500),
        _A("stars", N_("Setting Out"), _STARS, "icons/map", lambda life: life.stars, 15, 300),
        _A("many-stars", N_("Star Picker"), _STARS, "icons/star", lambda life: life.stars, 50, 1000),
        _A("stages", N_("Summiteer"), N_("Pass all {goal} stages"), "cards/back-waves",
           lambda life: life.stages, 30, 2000),
        _A("all-stars", N_("Starry Sky"), _STARS, "badges/rank-7", lambda life: life.stars, 90, 3000),
    ),
    (
        _A("puzzles", N_("Puzzler"), _PUZZLES, "icons/bulb", lambda life: life.puzzles, 10, 300),
        _A("many-puzzles", N_("Thinker"), _PUZZLES, "mascots/cat-face", lambda life: life.puzzles, 50, 1000),
        _A("flawless", N_("Bull's Eye"), N_("Earn three stars in {goal} of the hardest challenges"), "icons/target",
           lambda life: life.flawless, 5, 800),
        _A("rank", N_("Pure Gold"), N_("Reach the rank of Gold Player"), "badges/rank-4",
           lambda life: life.rank, 4, 1000),
        _A("level", N_("Climber"), N_("Reach level {goal}"), "mascots/rabbit-face",
           lambda life: level_of(life.xp)[0], 12, 600),
        _A("looks", N_("Collector"), N_("Own {goal} card backs and tables"), "icons/shop",
           lambda life: life.cosmetics, 8, 1000),
    ),
    (
        _A("same-deals", N_("Early Bird"), _SAME_DEALS, "icons/format-duplicate",
           lambda life: life.same_deals, 10, 300),
        _A("many-same-deals", N_("Day by Day"), _SAME_DEALS, "icons/gift", lambda life: life.same_deals, 75, 1500),
        _A("above-par", N_("Par Beater"), N_("Finish above par on {goal} days"), "icons/medal-gold",
           lambda life: life.above_par, 10, 800),
        _A("division", N_("Moving Up"), N_("Climb to the County League"), "icons/trophy-silver",
           lambda life: life.division, 3, 800),
        _A("title", N_("Top of the Table"), N_("Win a season of the league"), "icons/trophy-jade",
           lambda life: life.titles, 1, 1000),
        _A("cup", N_("Last One Left"), N_("Win a knockout"), "icons/trophy-gold", lambda life: life.cups, 1, 1000),
    ),
)
# fmt: on
ACHIEVEMENTS = {each.key: each for shelf in SHELVES for each in shelf}
