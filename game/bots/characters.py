"""Named opponents, each with a strength and a style. See docs/characters.md."""

import random
from typing import Literal, NamedTuple

from game.bots.bidding import bids
from game.bots.common_sense import CommonSense
from game.bots.counting import Count
from game.bots.easy import choose_easy
from game.bots.levels import choose_with
from game.bots.master import Budget, evaluate
from game.bots.normal import choose_normal, points_of, ranked
from game.bots.options import options
from game.bots.styles import LIKINGS, Style, spends_a_trump
from game.bots.sure_win import sure_wins
from game.rules.bidding import BidView
from game.rules.cards import Cards
from game.rules.combos import Combo, Kind
from game.rules.tally import lowest, tally_of
from game.rules.view import View


class Character(NamedTuple):
    """`level` is the table that it sits at. At the Master's it values plays by the network, and elsewhere as `normal`.

    It gives up as much as `pull` points for a play in its style. `slips` is the share of turns that it sees as a
    beginner would: it forgets what is out, and plays its smallest cards.
    """

    mascot: Literal["tiger", "panda", "fox", "rabbit", "cat", "lion"]
    level: Literal["easy", "normal", "master"]
    style: Style
    pull: float = 0.0
    slips: float = 0.0


CHARACTERS = {
    "firecracker": Character("tiger", "easy", "bombs", 12.0, 0.8),
    "auntie": Character("fox", "easy", "pairs", 3.0, 0.5),
    "bean": Character("rabbit", "easy", "races", 20.0, 1.0),
    "dumpling": Character("cat", "easy", "hoards", 10.0, 0.8),
    "pebble": Character("lion", "easy", "blocks", 6.0, 0.5),
    "teahouse_host": Character("panda", "easy", "safe", 12.0, 0.7),
    "courier": Character("tiger", "normal", "races", 12.0, 0.4),
    "granny": Character("cat", "normal", "hoards", 9.0, 0.25),
    "hunan_host": Character("fox", "normal", "blocks", 5.0, 0.05),
    "scholar": Character("lion", "normal", "safe", 7.0),
    "jiangnan_host": Character("rabbit", "normal", "pairs", 1.5),
    "general": Character("tiger", "master", "blocks", 12.0),
    "chaoshan_host": Character("cat", "master", "races", 14.0),
    "hermit": Character("panda", "master", "hoards", 7.0),
    "summit_host": Character("lion", "master", "reads"),
}
"""From the weakest to the strongest. Saved matches and deals name these keys."""

_NO_SEARCH = Budget(choosing=0)
# In a slip, every other play seems this many points worse than the beginner's.
_BEGINNERS_FAITH = 2.0
# The network's own choice may defy common sense where it is this many points better for it.
_GOOD_REASON = 2.0


def choose_as(key: str, view: View, seed: int = 0, effort: float = 1.0) -> Cards:
    """The play of a character, or of a plain level. The same view and seed give the same choice.

    A bid is made with the whole hand, and declined with no cards. With an `effort` below 1 the Master searches that
    share as much, and weighs a bid as briefly as `normal` does.
    """
    character = CHARACTERS.get(key)
    level = character.level if character else key
    if isinstance(view, BidView):
        return view.hand if bids("normal" if level == "master" and effort < 1 else level, view, seed) else ()
    no_room_for_style = view.board.bidder is not None or len(view.legal_combos()) < 2
    if character is None or character.style not in LIKINGS or no_room_for_style:
        return choose_with(effort, level, view, seed)
    count, liking = Count(view), LIKINGS[character.style]
    sense = CommonSense(view, count)
    # A string seeds alike in every process, and the cards make each turn of a deal a fresh draw.
    slips = random.Random(f"{key} {seed} {view.position.hand} {len(view.board.history)}").random() < character.slips
    if character.level == "master":
        worth = _by_network(view)
        first = next(iter(worth))
        if sure_wins([first], view.position, count):
            return view.cards_for(first)
        plays = sense.plays()
        worth = {first: worth[first] - _GOOD_REASON} | {combo: worth[combo] for combo in plays}
    else:
        if sure_wins(options(view.position), view.position, count):
            win = choose_normal(view)
            if not (slips and _takes_counting(win, sense)):
                return view.cards_for(win)
        plays = sense.plays()
        worth = _as_a_beginner(view, plays) if slips else _by_rule(view, count, plays)
    best = max(worth, key=worth.__getitem__)
    liked = [best, *(combo for combo in plays if liking(combo, view, count) > liking(best, view, count))]
    return view.cards_for(max(liked, key=lambda combo: worth[combo] + character.pull * liking(combo, view, count)))


def _takes_counting(win: Combo, sense: CommonSense) -> bool:
    """Whether somebody who has forgotten what is out could miss that this play wins."""
    left = len(sense.left_by(win))
    return left > 1 or (left == 1 and not spends_a_trump(win))


def _as_a_beginner(view: View, plays: list[Combo]) -> dict[Combo, float]:
    """The smallest cards first: `easy`'s choice, or else the play that holds the lowest card."""
    easy = choose_easy(view)

    def reluctance(combo: Combo) -> tuple[bool, bool, bool, int, int]:
        return combo.body != easy.body, not combo.tally, combo.kind is Kind.BOMB, lowest(combo.body, 1), -combo.size

    choice = min(plays, key=reluctance)
    return {choice: 0.0} | {combo: -_BEGINNERS_FAITH for combo in plays if combo != choice}


def _by_rule(view: View, count: Count, plays: list[Combo]) -> dict[Combo, float]:
    """What each play is worth, with `normal`'s choice among them first and none above it."""
    best = ranked(view, plays)[0]
    most = points_of(view, best, count)
    return {best: most} | {combo: min(most, points_of(view, combo, count)) for combo in plays if combo != best}


def _by_network(view: View) -> dict[Combo, float]:
    combos = {combo.tally: combo for combo in view.legal_combos()}
    return {combos[tally_of(cards)]: estimate.points for cards, estimate in evaluate(view, _NO_SEARCH).items()}
