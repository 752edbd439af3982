"""Fit the weights of the `normal` level by self-play, and rewrite game/bots/weights.py.

At some turns of each deal, the few best plays are each played out to the end with the same hidden cards.
The fit is to the differences between those results, in which the luck of the deal cancels.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.bots import weights as fitted
from game.bots.counting import Count
from game.bots.normal import WEIGHTS, ranked
from game.bots.options import options
from game.bots.outlook import Outlook, outlook
from game.bots.points import CASHED_BY_A_LOSER, Weights, stakes
from game.bots.sure_win import sure_wins
from game.rules import PRESETS, Deal, RuleSet, settle

Array = NDArray[np.float64]

PLAYS_COMPARED = 4
SHARE_OF_TURNS = 0.5
# How much each kind of error counts, beside an error of one point in a difference between plays.
WIN_IN_POINTS = 12.0
ABSOLUTE = 0.25
RIDGE = 150.0

HEADER = '''"""Fitted by self-play: `python -m tools.tune_normal` rewrites this file.

Each row weighs one field of `Outlook`, for the three models of `Weights`: win, gain and loss.
"""
'''


def play_out(deal: Deal, weights: Weights) -> list[Deal]:
    states = [deal]
    while deal.winner is None:
        view = deal.view()
        plays = options(view.position)
        deal = deal.play(view.cards_for(plays[0] if len(plays) == 1 else ranked(view, plays, weights)[0]))
        states.append(deal)
    return states


def compare_plays(rules: RuleSet, weights: Weights, rng: random.Random) -> list[Array]:
    """For some turns of one deal, a row a play: its outlook, its stakes, the points that it made and whether it won."""
    *states, end = play_out(Deal.shuffled(rules, rng), weights)
    turns = []
    for deal in states:
        if rng.random() > SHARE_OF_TURNS:
            continue
        view = deal.view()
        plays, count = options(view.position), Count(view)
        if sure_wins(plays, view.position, count) or len(plays := ranked(view, plays, weights)) < 2:
            continue
        if len(plays) > PLAYS_COMPARED:
            plays = [*plays[: PLAYS_COMPARED - 1], rng.choice(plays[PLAYS_COMPARED - 1 :])]
        rows = []
        for combo in plays:
            last = end if combo is plays[0] else play_out(deal.play(view.cards_for(combo)), weights)[-1]
            ahead = outlook(view, combo, view.position.hand, count)
            points = settle(last).points[view.seat] - deal.board.bomb_cash[view.seat]
            rows.append((*ahead, *stakes(view, combo, ahead.bombs, count), points, last.winner == view.seat))
        turns.append(np.array(rows, dtype=np.float64))
    return turns


def fit(turns: list[Array], start: Weights) -> Weights:
    """Gauss-Newton on `expected_points`, written again here over arrays."""
    rows, sizes = np.concatenate(turns), np.array([len(turn) for turn in turns])
    fields, firsts = len(Outlook._fields), np.cumsum(sizes) - sizes
    x = rows[:, :fields]
    alive, gain, loss, cash_now, cash_later, points, won = rows[:, fields:].T
    # Without this, the few deals with doubled and redoubled stakes would decide the fit.
    damping = np.repeat(np.minimum(1, 40 / np.maximum.reduceat(gain + loss + 1, firsts)), sizes)

    def contrast(values: Array) -> Array:
        means = np.repeat(np.add.reduceat(values, firsts) / sizes[:, None], sizes, axis=0)
        return np.asarray(values - (1 - ABSOLUTE) * means)

    theta = np.array(start)
    for _ in range(6):
        win, gained, lost = 1 / (1 + np.exp(-theta @ x.T))
        if_won, if_lost = gain * gained + cash_later, CASHED_BY_A_LOSER * cash_later - loss * lost
        expected = cash_now + alive * (win * if_won + (1 - win) * if_lost) - (1 - alive) * loss
        slopes = (
            win * (1 - win) * (if_won - if_lost),
            win * gain * gained * (1 - gained),
            (win - 1) * loss * lost * (1 - lost),
        )
        columns = [x * (alive * slope)[:, None] for slope in slopes]
        on_points = contrast(np.column_stack([*columns, points - expected]) * damping[:, None])
        on_wins = WIN_IN_POINTS * contrast(np.column_stack([x * (alive * win * (1 - win))[:, None], won - alive * win]))
        by_points, by_wins = on_points.T @ on_points, on_wins.T @ on_wins
        curvature = by_points[:-1, :-1] + RIDGE * np.eye(theta.size)
        pull = by_points[:-1, -1] - RIDGE * theta.ravel()
        curvature[:fields, :fields] += by_wins[:-1, :-1]
        pull[:fields] += by_wins[:-1, -1]
        theta += 0.7 * np.linalg.solve(curvature, pull).reshape(theta.shape)
    return Weights(*map(tuple, theta.round(2).tolist()))


def write(tables: dict[bool, Weights]) -> None:
    text = HEADER
    for name, must_play in (("MUST_PLAY", True), ("FREE_PASS", False)):
        rows = zip(Outlook._fields, zip(*tables[must_play], strict=True), strict=True)
        text += f"\n{name} = {{\n" + "".join(f'    "{field}": {row},\n' for field, row in rows) + "}\n"
    Path(fitted.__file__).write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--deals", type=int, default=1000, help="a round, for each of the two tables of weights")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng, tables = random.Random(args.seed), dict(WEIGHTS)
    seen: dict[bool, list[Array]] = {True: [], False: []}
    for number in range(1, args.rounds + 1):
        for must_play, turns in seen.items():
            presets = [rules for rules in PRESETS.values() if rules.must_play == must_play]
            for _ in range(args.deals):
                rules = rng.choice(presets)
                if rng.random() < 0.1:
                    rules = rules.but(players=rules.players - 1)
                turns += compare_plays(rules, tables[must_play], rng)
            tables[must_play] = fit(turns, tables[must_play])
            print(f"round {number}, must_play={must_play}: fitted to {len(turns)} turns", flush=True)
        write(tables)


if __name__ == "__main__":
    main()
