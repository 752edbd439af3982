"""From the network's answers to points for each play, with what is certain put above what is estimated."""

from game.bots.counting import Count
from game.bots.master.endgame import Endgame
from game.bots.master.features import Features
from game.bots.master.kickers import wasteful
from game.bots.master.network import Network
from game.bots.master.search import Search
from game.bots.master.stakes import Stakes
from game.bots.normal import bombs_with, choose_normal, order_of_a_sure_win, points_of
from game.bots.sure_win import sure_wins
from game.rules.combos import Combo, Kind
from game.rules.view import View

# A play that is ruled out shows at least this far below the best.
_MARGIN = 0.01


def by_network(view: View, network: Network, search: Search | None = None) -> dict[Combo, float]:
    """Every legal play with its expected points, best first."""
    position, counted, stakes = view.position, Count(view), Stakes(view)
    legal, features = position.legal(), Features(view, counted)
    going_on = [combo for combo in legal if combo.tally != position.hand]
    answers = network.answers(features.of_table(), [features.of_play(c) for c in going_on]) if going_on else []
    points = {combo: stakes.of_answer(answer, combo) for combo, answer in zip(going_on, answers, strict=True)}

    sure = sorted(sure_wins(legal, position, counted), key=lambda combo: order_of_a_sure_win(combo, view))
    for combo in sure:
        # Whether the bombs still in hand get to be played as bombs is the one thing left to estimate.
        least = stakes.of_running_out(combo.kind is Kind.BOMB)
        points[combo] = min(max(least, points.get(combo, least)), stakes.of_running_out(bombs_with(combo, view)))
    ruled_out = wasteful(position, legal)
    proved = sure[0] if sure else _proved_win(view, points, ruled_out)
    if proved and not sure:
        points[proved] = max(points[proved], stakes.of_the_narrowest_win())
    ruled_out -= {*sure, proved}
    for combo in going_on:
        if combo in sure or combo is proved:
            continue
        if position.guarding and view.risks_liability(combo):
            ruled_out.add(combo)
            points[combo] -= _chance_of_liability(view, combo, counted) * stakes.of_liability()
        # Only one more bomb can pay better than a sure win.
        elif proved and bombs_with(combo, view) <= bombs_with(proved, view):
            ruled_out.add(combo)
    if search and not proved:
        points = search.revised(points, [combo for combo in going_on if combo not in ruled_out])
    return _best_first({combo: points[combo] for combo in (*sure, *going_on)}, ruled_out)


def by_normal(view: View) -> dict[Combo, float]:
    """The same from the `normal` level, for when the weights cannot be read."""
    counted, stakes, hand = Count(view), Stakes(view), view.position.hand
    points = {
        combo: stakes.of_running_out(combo.kind is Kind.BOMB)
        if combo.tally == hand
        else points_of(view, combo, counted)
        for combo in view.position.legal()
    }
    return _best_first(points, set(points) - {choose_normal(view)})


def _proved_win(view: View, points: dict[Combo, float], last: set[Combo]) -> Combo | None:
    """The most valued play that wins however the unseen cards lie, and one of the `last` only if no other does."""
    endgame = Endgame(view)
    return next(filter(endgame.wins_by, sorted(points, key=lambda combo: (combo in last, -points[combo]))), None)


def _best_first(points: dict[Combo, float], ruled_out: set[Combo]) -> dict[Combo, float]:
    allowed = [value for combo, value in points.items() if combo not in ruled_out]
    for combo in ruled_out if allowed else ():
        points[combo] = min(points[combo], max(allowed) - _MARGIN)
    return dict(sorted(points.items(), key=lambda item: -item[1]))


def _chance_of_liability(view: View, combo: Combo, counted: Count) -> float:
    over = view.position.over
    return counted.beaten_by(combo if combo.tally or over is None else over, counted.rivals[:1])
