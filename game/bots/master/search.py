"""A second opinion on the network's favourites: each is played out to the end over the same imagined layouts."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.bots.master.belief import Belief
from game.bots.master.bitpack import Words
from game.bots.master.estimate import Budget, Estimate
from game.bots.master.layers import Floats
from game.bots.master.layouts import Dealer
from game.bots.master.playout import Playouts
from game.bots.master.rollout_policy import RolloutPolicy
from game.bots.master.rule_inputs import is_sichuan
from game.bots.master.stakes import Stakes
from game.rules.combos import Combo
from game.rules.view import View

Estimates = dict[Combo, Estimate]

# The plays that get a hearing: this many, no more than so many points below the network's best, and only so many that
# differ in nothing but their kickers.
_CONTENDERS, _REACH, _OF_ONE_BODY = 8, 8.0, 3
# The fewest and the most layouts in the first round, and the most in all.
_FIRST_LAYOUTS, _MOST_LAYOUTS = (8, 48), 4096
# At a table of four nearly every turn is a long one, so each gets less of the work. Not so with Sichuan's short hands.
_SHARE_BY_SEATS = {4: 0.55}
# A contender is dropped when it trails by this many standard errors.
_DOUBT = 1.3
# The network's figures are as good as this many layouts, and no number of layouts is better than the second.
_TRUST, _MOST_TRUSTED = 30, 300
# A play that was made is measured against this many of the best, if they are within so many points of each other.
_RIVALS, _RIVALS_REACH = 3, 1.0
# Its cost is settled when it is this many standard errors from the verdict, and known to a share of itself.
_CLEAR, _SHARE = 3.0, 0.15
# In points. The policy may misplay what one play leaves in every layout alike, and a verdict must allow for that.
_ERROR_OF_POLICY = 0.6


class Weighed(NamedTuple):
    """For each play: its points, their standard error, and the part of the error of its gap to the leader that more
    layouts would remove."""

    points: Floats
    errors: Floats
    doubts: Floats


def weighed(points: Floats, errors: Floats, results: Floats, layouts: float, scale: float, bias: float = 0) -> Weighed:
    """Blends the network's points with a row of results for each play, each by how far it can be trusted.

    The results are worth that many independent `layouts`. Plays whose results rise and fall together are told
    apart by few layouts, so the blend uses their covariance. `bias` is an error in each row that no layouts remove.
    """
    plays = len(results)
    spread = np.cov(results) + scale**2 * np.eye(plays)
    prior = spread / _TRUST + np.diag(errors**2) + scale**2
    noise = spread / layouts + spread / _MOST_TRUSTED + (bias * scale) ** 2 * np.eye(plays)
    gain = np.linalg.solve(prior + noise, prior).T
    blended = points + gain @ (results.mean(axis=1) - points)
    apart, to_leader = np.eye(plays) - 1 / plays, gain - gain[blended.argmax()]
    left = np.diag(apart @ (prior - gain @ prior) @ apart) * plays / (plays - 1)
    return Weighed(blended, np.sqrt(left), np.sqrt(np.diag(to_leader @ spread @ to_leader.T) / layouts))


class Search:
    def __init__(self, view: View, policy: RolloutPolicy, rivals: RolloutPolicy, belief: Belief, seed: int) -> None:
        self._view, self._policy, self._rivals, self._belief = view, policy, rivals, belief
        self._stakes, self._seed = Stakes(view), seed % 2**64

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(self._view, self._belief, self._rivals, np.random.default_rng(self._seed))

    def revised(self, guesses: Estimates, allowed: list[Combo], work: int) -> Estimates:
        """The network's guesses, with the best of the allowed plays played out until one leads or the work is spent."""
        contenders = self._best(guesses, allowed, _CONTENDERS, _REACH)
        rules = self._view.rules
        work = work if is_sichuan(rules) else int(work * _SHARE_BY_SEATS.get(rules.players, 1))
        if len(contenders) < 2 or work <= 0:
            return guesses

        def in_the_running(plays: list[Combo], found: Weighed) -> list[Combo]:
            close = found.points.max() - found.points <= _DOUBT * found.doubts
            return [combo for combo, is_close in zip(plays, close, strict=True) if is_close]

        return _merged(guesses, self._race({combo: guesses[combo] for combo in contenders}, in_the_running, work))

    def checked(
        self, guesses: Estimates, found: Estimates, allowed: list[Combo], made: Combo, budget: Budget
    ) -> Estimates:
        """What was `found`, with the play that was made and the best plays measured again, side by side.

        The layouts are fresh, so that the luck which made a play look best does not count against the one made.
        """

        def undecided(plays: list[Combo], now: Weighed) -> list[Combo]:
            gaps, at = now.points.max() - now.points, plays.index(made)
            cost, doubt = gaps[at], max(now.doubts[at], now.doubts.max() if gaps[at] == 0 else 0)
            if abs(cost - budget.verdict) > _CLEAR * doubt and doubt < _SHARE * max(cost, 2 * budget.verdict):
                return []
            close = gaps <= _DOUBT * now.doubts
            return [combo for combo, is_close in zip(plays, close, strict=True) if is_close or combo == made]

        plays = {combo: guesses[combo] for combo in (*self._best(found, allowed, _RIVALS, _RIVALS_REACH), made)}
        return _merged(found, self._race(plays, undecided, budget.checking, _ERROR_OF_POLICY))

    def _best(self, estimates: Estimates, plays: list[Combo], most: int, reach: float) -> list[Combo]:
        plays = sorted(plays, key=lambda combo: -estimates[combo].points)
        bodies = [(combo.kind, combo.body) for combo in plays]
        plays = [combo for at, combo in enumerate(plays) if bodies[:at].count(bodies[at]) < _OF_ONE_BODY][:most]
        return [c for c in plays if estimates[plays[0]].points - estimates[c].points <= reach * self._stakes.scale]

    def _race(
        self, guesses: Estimates, going_on: Callable[[list[Combo], Weighed], list[Combo]], work: int, bias: float = 0
    ) -> Estimates:
        """Rounds of ever more layouts. A play that drops out keeps its distance from that round's leader."""
        running, found, spent, played = list(guesses), Estimates(), 0, 0
        results = {combo: np.zeros((2, 0)) for combo in running}
        # A playout takes up to a unit of work for each seat and each card that is left.
        counts, repeats = self._view.board.counts, 0
        wanted = int(np.clip(work // (len(running) * len(counts) * sum(counts)), *_FIRST_LAYOUTS))
        while len(running) > 1 and len((drawn := self.dealer.draw(wanted)).layouts):
            outcomes, cost = self.played_out(running, drawn.layouts)
            cost, repeats = cost + drawn.work, repeats + drawn.repeats
            results = {c: np.hstack([results[c], outcome]) for c, outcome in zip(running, outcomes, strict=True)}
            points, wins = np.stack(list(results.values()), axis=1)
            guessed, guessed_wins, errors = np.array([guesses[combo] for combo in running]).T
            now = weighed(guessed, errors, points, points.shape[1] ** 2 / repeats, self._stakes.scale, bias)
            wins = (wins.sum(axis=1) + _TRUST * guessed_wins) / (wins.shape[1] + _TRUST)
            rows = np.column_stack([now.points, wins, now.errors]).tolist()
            found = _merged(found, {combo: Estimate(*row) for combo, row in zip(running, rows, strict=True)})
            running, spent, played = going_on(running, now), spent + cost, points.shape[1]
            affordable = (work - spent) * outcomes[:, 0].size // (cost * max(len(running), 1))
            wanted = min(3 * played, _MOST_LAYOUTS - played, affordable)
            if wanted < played // 2:  # Too few to be worth the overhead of a round.
                break
        return found

    def played_out(self, plays: list[Combo], layouts: Words) -> tuple[Floats, int]:
        """For each play, a row of points and a row of wins over the layouts; and the work that it took."""
        distinct, places = np.unique(layouts, axis=0, return_inverse=True)  # Late in a deal the layouts repeat.
        playouts = Playouts(self._view, np.tile(distinct, (len(plays), 1)))
        first = [(playouts.moves.row_of(combo), combo.tally, self._view.risks_liability(combo)) for combo in plays]
        rows, tallies, risked = np.array(first, np.int64).repeat(len(distinct), axis=0).T
        playouts.play(rows, tallies)
        ended = playouts.finish(self._policy, self._rivals)
        outcomes = np.stack([self._stakes.of_endings(ended, risked > 0), ended.counts[self._view.seat] == 0])
        return outcomes.reshape(2, len(plays), -1).swapaxes(0, 1)[..., places.ravel()], playouts.work


def _merged(old: Mapping[Combo, Estimate], new: Estimates) -> Estimates:
    """The plays without a new estimate keep their distance from the best."""
    if not (both := old.keys() & new.keys()):
        return {**old, **new}
    shift = max(new[combo].points for combo in both) - max(old[combo].points for combo in both)
    return {combo: before._replace(points=before.points + shift) for combo, before in old.items()} | new
