"""From the network's answers to an estimate for each play, with what is certain put above what is estimated."""

from math import inf

from game.bots.counting import Count
from game.bots.master.certainty import Certainty
from game.bots.master.endgame import Endgame
from game.bots.master.estimate import Budget, Estimate
from game.bots.master.features import Features
from game.bots.master.kickers import wasteful
from game.bots.master.network import Network
from game.bots.master.recheck import appealed
from game.bots.master.search import Estimates, Search
from game.bots.master.stakes import Stakes
from game.bots.normal import (
    bomb_worth,
    bombs_with,
    chance_to_win,
    choose_normal,
    concedes,
    order_of_a_sure_win,
    points_of,
)
from game.bots.sure_win import sure_wins
from game.rules.combos import Combo
from game.rules.view import View

# A play that is ruled out shows at least this far below the best.
_MARGIN = 0.01
# The network's standard error, in points: this much for any play, and a share of its gap to the favourite. It has seen
# little of the plays that it dislikes.
_ERROR, _ERROR_BY_GAP = 0.7, 0.4
_ERROR_OF_NORMAL = 3.0


class Judgement:
    """What the network and the rules of thumb make of one turn, ready to be corrected by a search."""

    def __init__(self, view: View, network: Network, thorough: bool = False) -> None:
        self._view, self._network = view, network
        position, counted, stakes = view.position, Count(view), Stakes(view)
        legal, features = position.legal(), Features(view, counted)
        going_on = [combo for combo in legal if combo.tally != position.hand]
        answers = network.answers(features.of_table(), [features.of_play(c) for c in going_on]) if going_on else []
        points = {combo: stakes.of_answer(answer, combo) for combo, answer in zip(going_on, answers, strict=True)}
        wins = {combo: min(max(answer[-1], 0.0), 1.0) for combo, answer in zip(going_on, answers, strict=True)}

        # The least and the most that each play can bring, if it is certain to win.
        self._bounds: dict[Combo, tuple[float, float]] = {}
        sure = sorted(sure_wins(legal, position, counted), key=lambda combo: order_of_a_sure_win(combo, view))
        for combo in sure:
            # Whether the bombs still in hand get to be played as bombs is the one thing left to estimate.
            least = stakes.of_running_out([combo])
            self._bounds[combo] = least, stakes.of_running_out(bombs_with(combo, view))
            points.setdefault(combo, least)
        ruled_out = wasteful(position, legal) | {combo for combo in legal if concedes(combo, view)}
        proved = sure[0] if sure else _proved_win(view, points, ruled_out, thorough)
        if proved and not sure:
            self._bounds[proved] = stakes.of_the_narrowest_win(), inf
        for combo in set(going_on).difference(self._bounds):
            if position.guarding and view.risks_liability(combo):
                ruled_out.add(combo)
                points[combo] -= _chance_of_liability(view, combo, counted) * stakes.of_liability()
            # Only one more bomb can pay better than a sure win.
            elif proved and bomb_worth(combo, view) <= bomb_worth(proved, view):
                ruled_out.add(combo)

        self._ruled_out, best = ruled_out.difference(self._bounds), max(points.values())
        guesses = {
            c: Estimate(points[c], wins.get(c, 1.0), _ERROR * stakes.scale + _ERROR_BY_GAP * (best - points[c]))
            for c in (*sure, *going_on)
        }
        self.guesses = self._bounded(guesses)
        # Sure wins need no search to choose among them, so the best stands for all.
        also_sure = sorted(self._bounds, key=lambda combo: -self.guesses[combo].points)[1:]
        self.allowed = [combo for combo in self.guesses if combo not in self._ruled_out and combo not in also_sure]

    def searched(self, search: Search, budget: Budget, made: Combo | None) -> Estimates:
        """Every legal play, best first."""
        found = self._settled(search.revised(self.guesses, self.allowed, budget.choosing))
        best = next(iter(found))
        if made is None or made == best or not budget.checking or not (found[made].error or found[best].error):
            return found
        found = self._settled(search.checked(self.guesses, found, self.allowed or [best], made, budget))
        best = next(iter(found))
        cost, guessed = (each[best].points - each[made].points for each in (found, self.guesses))
        if budget.appeals and guessed < budget.verdict <= cost:
            return self._settled(appealed(self._view, search, found, made, self._unsearched))
        return found

    def _unsearched(self, view: View) -> Combo:
        judgement = Judgement(view, self._network)
        return next(iter(judgement._settled(judgement.guesses)))

    def _settled(self, estimates: Estimates) -> Estimates:
        return _best_first(self._bounded(estimates), self._ruled_out)

    def _bounded(self, estimates: Estimates) -> Estimates:
        return estimates | {
            combo: Estimate(
                min(max(least, estimates[combo].points), most), 1.0, estimates[combo].error * (least < most)
            )
            for combo, (least, most) in self._bounds.items()
        }


def by_normal(view: View) -> Estimates:
    """The same from the `normal` level, for when the weights cannot be read."""
    counted, stakes, hand = Count(view), Stakes(view), view.position.hand
    estimates = {
        combo: Estimate(stakes.of_running_out([combo]), 1.0, 0.0)
        if combo.tally == hand
        else Estimate(
            points_of(view, combo, counted), chance_to_win(view, combo, counted), _ERROR_OF_NORMAL * stakes.scale
        )
        for combo in view.position.legal()
    }
    return _best_first(estimates, set(estimates) - {choose_normal(view)})


def _proved_win(view: View, points: dict[Combo, float], last: set[Combo], thorough: bool) -> Combo | None:
    """The most valued play that wins however the unseen cards lie, and one of the `last` only if no other does."""
    in_order = sorted(points, key=lambda combo: (combo in last, -points[combo]))
    prover = Certainty(view, Count(view), thorough) if thorough else Endgame(view)
    return next(filter(prover.win_by, in_order), None)


def _best_first(estimates: Estimates, ruled_out: set[Combo]) -> Estimates:
    most = max((each.points - _MARGIN for combo, each in estimates.items() if combo not in ruled_out), default=inf)
    capped = estimates | {c: estimates[c]._replace(points=min(estimates[c].points, most)) for c in ruled_out}
    return dict(sorted(capped.items(), key=lambda item: -item[1].points))


def _chance_of_liability(view: View, combo: Combo, counted: Count) -> float:
    over = view.position.over
    return counted.beaten_by(combo if combo.tally or over is None else over, counted.rivals[:1])
