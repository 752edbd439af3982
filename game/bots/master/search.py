"""A second opinion on the network's favourites: each is played out to the end over the same imagined layouts."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress, islice

import numpy as np
from numpy.typing import NDArray

from game.bots.interruption import stop_if_unwanted
from game.bots.master.layouts import Layout, drawn_layouts
from game.bots.master.moves import move_of
from game.bots.master.playout import Playout
from game.bots.master.rollout_policy import RolloutPolicy
from game.bots.master.stakes import Stakes
from game.rules.combos import Combo
from game.rules.view import View

# The plays that get a hearing: this many, and no more than so many points below the network's best.
_CONTENDERS, _REACH = 6, 3.5
# The search stops at this much work. A turn in a playout is one unit, and so is each option shown to the policy.
_WORK = 12_000
# In the first round, in any round, and in all.
_FIRST_LAYOUTS, _FEWEST_LAYOUTS, _MOST_LAYOUTS = 16, 4, 256
# The network's opinion counts as much as this many layouts.
_TRUST = 20
# A contender is dropped when it trails by this many standard errors.
_DOUBT = 1.6


class Search:
    def __init__(self, view: View, policy: RolloutPolicy, seed: int) -> None:
        self._view, self._policy, self._rng = view, policy, np.random.default_rng(seed % 2**64)
        self._stakes, self._spent = Stakes(view), 0
        self._results: dict[tuple[Layout, Combo], float] = {}

    @cached_property
    def _start(self) -> Playout:
        return Playout(self._view)

    def revised(self, points: dict[Combo, float], allowed: list[Combo]) -> dict[Combo, float]:
        """The network's points, corrected. A play that was not played out keeps its distance from the favourite."""
        allowed = sorted(allowed, key=lambda combo: -points[combo])[:_CONTENDERS]
        reach = _REACH * self._stakes.scale
        contenders = [combo for combo in allowed if points[combo] >= points[allowed[0]] - reach]
        if len(contenders) < 2:
            return points
        found = self._race({combo: points[combo] for combo in contenders}, drawn_layouts(self._view, self._rng))
        shift = found[contenders[0]] - points[contenders[0]]
        return {combo: found.get(combo, value + shift) for combo, value in points.items()}

    def _race(self, points: dict[Combo, float], drawn: Iterator[Layout]) -> dict[Combo, float]:
        """Doubles the layouts, and drops the stragglers, until one play is left or the work is spent."""
        running, layouts, wanted = list(points), list[Layout](), _FIRST_LAYOUTS
        # Each play is measured from the leader of the last round that it ran in.
        best, behind = 0.0, {combo: -value for combo, value in points.items()}
        while len(running) > 1 and len(more := list(islice(drawn, wanted))) >= _FEWEST_LAYOUTS:
            layouts += more
            results, share = self._played_out(running, layouts), len(layouts) / (len(layouts) + _TRUST)
            values = share * results.mean(axis=1) + (1 - share) * np.array([points[combo] for combo in running])
            best, gaps = float(values.max()), values.max() - values
            behind |= zip(running, gaps.tolist(), strict=True)
            variances = (results - results[values.argmax()]).var(axis=1) + self._stakes.scale**2
            running = list(compress(running, gaps < _DOUBT * share * np.sqrt(variances / len(layouts))))
            affordable = (_WORK - self._spent) * len(self._results) // (self._spent * len(running))
            wanted = max(0, min(len(layouts), _MOST_LAYOUTS - len(layouts), affordable))
        return {combo: best - gap for combo, gap in behind.items()}

    def _played_out(self, plays: list[Combo], layouts: list[Layout]) -> NDArray[np.float64]:
        """A row of points for each play. Late in a deal the layouts repeat, and each is played only once."""
        playouts = {}
        for layout in dict.fromkeys(layouts):
            for combo in plays:
                if (layout, combo) not in self._results:
                    playout = playouts[layout, combo] = self._start.copy(layout)
                    playout.play(move_of(combo))
        self._spent += finish(list(playouts.values()), self._policy)
        for key, ended in playouts.items():
            self._results[key] = self._stakes.of_ending(ended.debts(), ended.winner, ended.bombs, ended.cashed)
        return np.array([[self._results[layout, combo] for layout in layouts] for combo in plays])


def finish(playouts: list[Playout], policy: RolloutPolicy) -> int:
    """Plays them all to the end, side by side, so that the policy answers many at once. Returns the work done."""
    work, waiting = 0, playouts
    while asking := [(playout, options) for playout in waiting if (options := playout.run_to_a_choice())]:
        stop_if_unwanted()
        tables: list[int] = []
        plays: list[int] = []
        for playout, options in asking:
            tables += playout.words()
            plays += options.words
        chosen = policy.choices(tables, plays, [len(options.moves) for _, options in asking])
        for (playout, options), choice in zip(asking, chosen, strict=True):
            playout.play(options.moves[choice])
        work, waiting = work + len(plays) // 2, [playout for playout, _ in asking]
    return work + sum(playout.turns for playout in playouts)
