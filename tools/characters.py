"""Measures each character's strength and style: `python -m tools.characters [KEY ...]`."""

import argparse
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from game.bots import choose
from game.bots.characters import CHARACTERS, choose_as
from game.bots.styles import Style, spends_a_trump
from game.rules import PRESETS, Combo, Deal, Kind, RuleSet, View, rule_set, settle
from game.rules.cards import Cards
from game.runtime.arena import Interval
from tests.rigs.absurd import absurdity

YARDSTICK = "normal"
_LATE = 8
"""With this few cards anybody leads what cannot be beaten, on the way out."""


class Choice(NamedTuple):
    """A turn that offered several plays and was not the deal's last. `held` says that nobody beat the play."""

    leads: bool
    cards: int
    legal: list[Combo]
    made: Combo
    held: bool


class Game(NamedTuple):
    """One deal from one seat."""

    points: int
    won: bool
    choices: list[Choice]


def _leads_longest(game: Game) -> Iterator[float]:
    for choice in game.choices:
        sizes = {combo.size for combo in choice.legal}
        if choice.leads and len(sizes) > 1:
            yield choice.made.size == max(sizes)


def _takes_the_chance(counts: Callable[[Combo], bool]) -> Callable[[Game], Iterator[float]]:
    """Over the turns that offered plays of both sorts."""
    return lambda game: (counts(c.made) for c in game.choices if len({*map(counts, c.legal)}) == 2)


def _answers_highest(game: Game) -> Iterator[float]:
    for choice in game.choices:
        tops = {combo.top for combo in choice.legal if combo.kind not in (Kind.BOMB, Kind.PASS)}
        if not choice.leads and len(tops) > 1:
            yield choice.made.kind not in (Kind.BOMB, Kind.PASS) and choice.made.top == max(tops)


def _leads_hold(game: Game) -> Iterator[float]:
    return (choice.held for choice in game.choices if choice.leads and choice.cards > _LATE)


def _leads_pairs(game: Game) -> Iterator[float]:
    return (choice.made.kind in (Kind.PAIR, Kind.PAIR_CHAIN) for choice in game.choices if choice.leads)


class Figure(NamedTuple):
    """A share of turns. A style shows in a larger one than `normal`'s, or in a `lower` one."""

    label: str
    samples: Callable[[Game], Iterator[float]]
    lower: bool = False

    def of(self, games: Sequence[Game]) -> float:
        return fmean([sample for game in games for sample in self.samples(game)] or [0])


FIGURES: dict[Style, Figure] = {
    "races": Figure("leads its longest play", _leads_longest),
    "hoards": Figure("spends a bomb, an A or a 2 when it need not", _takes_the_chance(spends_a_trump), lower=True),
    "bombs": Figure("bombs when it can", _takes_the_chance(lambda combo: combo.kind is Kind.BOMB)),
    "blocks": Figure("answers with its highest", _answers_highest),
    "safe": Figure("early leads that nobody beats", _leads_hold),
    "pairs": Figure("leads that are pairs", _leads_pairs),
    "reads": Figure("deals won", lambda game: iter([game.won])),
}


def play(keys: Sequence[str], rules: RuleSet, seed: int, number: int) -> dict[str, list[Game]]:
    """One deal, as the arena shuffles it: each of the keys in each seat, with `normal` in the others."""
    rng, seats = random.Random(f"{seed} {number}"), range(rules.players)
    dealt = Deal.shuffled(rules, rng, rng.choice(seats) if rules.winner_leads else None)

    @cache
    def by_normal(view: View) -> Cards:
        return choose(YARDSTICK, view)

    def game(key: str, seat: int) -> Game:
        deal, offered = dealt, {}
        while deal.winner is None:
            view = deal.view()
            if deal.turn == seat:
                offered[len(deal.board.history)] = view.position.over is None, len(view.hand), view.legal_combos()
            deal = deal.play(
                choose_as(key, view, number) if deal.turn == seat and key != YARDSTICK else by_normal(view)
            )
        turns = deal.board.history
        choices = [
            Choice(
                leads, cards, legal, turns[n].combo, not any(turn.cards for turn in turns[n + 1 : n + rules.players])
            )
            for n, (leads, cards, legal) in offered.items()
            if len(legal) > 1 and n < len(turns) - 1
        ]
        return Game(settle(deal).points[seat], deal.winner == seat, choices)

    return {key: [game(key, seat) for seat in seats] for key in keys}


def absurd_plays(seed: int, deals: int) -> tuple[int, Counter[str]]:
    """How many choices the characters made among themselves, under each preset in turn, and those that were absurd."""
    keys = [key for key, character in CHARACTERS.items() if character.style != "reads"]
    choices, found = 0, Counter[str]()
    for number, preset in zip(range(deals), cycle(PRESETS), strict=False):
        rng, rules = random.Random(f"absurd {seed} {number}"), rule_set(preset)
        deal, seated = Deal.shuffled(rules, rng), rng.sample(keys, rules.players)
        while deal.winner is None:
            after = deal.play(choose_as(seated[deal.turn], deal.view(), number))
            choices += len(deal.view().legal_combos()) > 1
            found.update(filter(None, [absurdity(deal, after.board.history[-1].combo)]))
            deal = after
    return choices, found


def row(key: str, deals: Sequence[Sequence[Game]], plain: Sequence[Sequence[Game]]) -> str:
    """The seats of one deal are not independent, so the interval counts deals."""
    points = Interval.of([fmean(game.points for game in deal) for deal in deals])
    figure = FIGURES[CHARACTERS[key].style if key in CHARACTERS else "reads"]
    own, normal = (figure.of([game for deal in each[: len(deals)] for game in deal]) for each in (deals, plain))
    strength = f"{points.mean:+z.2f} ± {points.margin:.2f}".replace("-", "−")
    shown = f"{figure.label} | {own:.0%} | {normal:.0%}"
    return f"| `{key}` | {len(deals)} | {strength} | {shown} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", default=["easy", *CHARACTERS], metavar="KEY")
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--searched", type=int, default=40, help="deals for a character that searches")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--absurd", action="store_true", help="count their absurd plays instead")
    args = parser.parse_args()
    if args.absurd:
        choices, absurd = absurd_plays(args.seed, args.deals)
        print(f"{absurd.total()} of {choices} choices: {dict(absurd.most_common())}")
        return
    searching = {key for key, character in CHARACTERS.items() if character.style == "reads"}
    found = defaultdict[str, list[list[Game]]](list)
    for number in tqdm(range(args.deals), disable=None):
        keys = [key for key in (YARDSTICK, *args.keys) if number < args.searched or key not in searching]
        for key, games in play(keys, rule_set(args.rules), args.seed, number).items():
            found[key].append(games)
    print("| key | deals | points a deal | figure | its own | `normal`'s |\n|---|---|---|---|---|---|")
    for key in args.keys:
        print(row(key, found[key], found[YARDSTICK]))
    print(f"\n{time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
