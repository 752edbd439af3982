"""Finds hands of the wanted difficulty for a stage, and sets their goals from what was really scored on them."""

import sys
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, count

from msgspec.structs import replace

from game.bots import hints
from game.bots.solver import Solver
from game.career.journey.goals import ME, STARS, Goal, plays_made, stars_for, totals
from game.career.journey.setups import Setup
from game.career.journey.stages import Stage
from tests.rigs.journey.playing import Proof, Try, level, line_of, network, next_play, play, slipping
from tools.journey.dealing import candidate

SETUPS = 3
_FIRST_TRIES, _TRIES, _LAST_TRIES, _WILD_TRIES = 4, 10, 40, 5
_WILD = (0.5, 0.4, 0.9)
"""The shares of slips in further rounds of tries, which go on until some try has won each number of stars."""
_WIDEST_MARGIN, _MOST_ENDS = 5, 80
_TOLERANCE = 0.21
_LEAST_SHARE = 0.2
"""Below the summit. The tolerance alone would let the fourth place be harder than the fifth."""
_GENTLE, _STERN = 0.7, 0.3
"""`normal` has to pass a stage that is at least as easy as the first, and to fail one as hard as the second."""
_SEARCHER, _UNDERSTUDY = "summit_host", "general"
_FIXED = {"shutout": Goal("shutout"), "guard": Goal("guard"), "poor": Goal("win"), "endgame": Goal("win")}


def chosen(stage: Stage, favourites: Sequence[int]) -> Iterator[tuple[Setup, Proof]]:
    """The shuffles with the `favourites` for seeds are tried first."""
    for seed in chain(favourites, (seed for seed in count() if seed not in favourites)):
        setup = candidate(stage, seed)
        if setup and (seed in favourites or _promising(stage, setup)) and (found := _vetted(stage, setup)):
            print(f"stage {stage.number}: seed {seed} suits", file=sys.stderr, flush=True)
            yield found


def _promising(stage: Stage, setup: Setup) -> bool:
    """An opponent who searches is slow, so the hands are first played against one who does not."""
    if _SEARCHER not in stage.opponents:
        return True
    rehearsal = stage._replace(opponents=tuple(_UNDERSTUDY if key == _SEARCHER else key for key in stage.opponents))
    top = Goal("top")
    return top.met(play(rehearsal, setup, network)) and _normal_suits(
        stage, top, play(rehearsal, setup, level("normal"))
    )


def _points(deals: Try) -> int:
    return totals(deals)[ME]


def _vetted(stage: Stage, setup: Setup) -> tuple[Setup, Proof] | None:
    """The cheap players go first, and the network stands in for the Master until nothing else is in doubt."""
    normal = play(stage, setup, level("normal"))
    if stage.kind == "hopeless" and normal[-1].winner == ME:
        return None
    fixed = _FIXED.get(stage.kind) or (Goal("top" if stage.deals > 1 else "win") if stage.kind == "match" else None)
    if fixed and not _normal_suits(stage, fixed, normal):
        return None
    if fixed and stage.kind in ("shutout", "poor") and _GENTLE > stage.ease > _STERN and not fixed.met(normal):
        return None
    easy = play(stage, setup, level("easy"))
    if fixed and stage.ease < 0.5 and fixed.met(easy):
        return None
    par = play(stage, setup, network)
    if fixed and not fixed.met(par):
        return None
    if not fixed and stage.ease <= _STERN and _points(par) <= _points(normal):
        return None
    slips = [play(stage, setup, slipping(f"choose {number}")) for number in range(_FIRST_TRIES)]
    if fixed and abs(_share(fixed, slips) - stage.ease) > 2 * _TOLERANCE:
        return None
    slips += [play(stage, setup, slipping(f"choose {number}")) for number in range(_FIRST_TRIES, _TRIES)]
    if not _first_goal(stage, fixed, par, normal, slips):
        return None
    tries = [par, normal, *slips, easy]
    if stage.kind in ("endgame", "guard"):
        tries += _every_length(stage, setup) if stage.open_hands else _every_hint(stage, setup)

    def goals_with(master: Try) -> tuple[Goal, ...] | None:
        first = _first_goal(stage, fixed, master, normal, slips)
        if first is None or (stage.ease < 0.5 and first.met(easy)):
            return None
        played = [master, *tries]
        ladders = _ladders(stage, setup, first, master, normal, played)
        return next((goals for goals in ladders if len({stars_for(goals, each) for each in played}) > STARS), None)

    for share in _WILD:
        tries += [play(stage, setup, slipping(f"wild {share} {number}", share)) for number in range(_WILD_TRIES)]
        if goals_with(par):
            break
    else:
        return None
    if not (goals := goals_with(master := play(stage, setup, level("master")))):
        return None
    # Of many shuffles, some pass the first ten tries by luck.
    slips += [play(stage, setup, slipping(f"choose {number}")) for number in range(_TRIES, _LAST_TRIES)]
    share = _share(goals[0], slips)
    if abs(share - stage.ease) > _TOLERANCE or (stage.ease >= _STERN and share < _LEAST_SHARE):
        return None
    lines = {stars_for(goals, each): line_of(setup, each) for each in reversed([master, *tries])}
    return replace(setup, goals=goals), Proof([lines[stars] for stars in sorted(lines)], line_of(setup, master))


def _every_length(stage: Stage, setup: Setup) -> list[Try]:
    """For an endgame, a win in each number of plays that can win it."""
    solver, waiting = Solver(stage.rules, ME), [setup.deal(stage)]
    seen, wins = set[object](), dict[int, Try]()
    while waiting:
        deal = waiting.pop()
        state = deal.hands, deal.turn, deal.board.to_beat, plays_made(deal)
        if deal.winner is not None:
            wins.setdefault(plays_made(deal), [deal])
        elif state not in seen:
            seen.add(state)
            waiting += map(deal.play, solver.winning_plays(deal) if deal.turn == ME else [solver.best_play(deal)])
    return list(wins.values())


def _every_hint(stage: Stage, setup: Setup) -> list[Try]:
    """For what is left of a deal, the ends that hints and passes can lead to, the least contrary first."""
    waiting, ends = deque([setup.deal(stage)]), list[Try]()
    while waiting and len(ends) < _MOST_ENDS:
        deal = waiting.popleft()
        while deal.winner is None:
            cards = next_play(stage, setup, deal, level("normal"))
            if deal.turn == ME:
                others = {*hints(deal.view()), *(each for each in deal.view().legal_plays() if not each)} - {cards}
                waiting += map(deal.play, sorted(others))
            deal = deal.play(cards)
        ends.append([deal])
    return ends


def _share(goal: Goal, tries: list[Try]) -> float:
    return sum(map(goal.met, tries)) / len(tries)


def _normal_suits(stage: Stage, goal: Goal, normal: Try) -> bool:
    return _STERN < stage.ease < _GENTLE or goal.met(normal) == (stage.ease >= _GENTLE)


def _first_goal(stage: Stage, fixed: Goal | None, master: Try, normal: Try, slips: list[Try]) -> Goal | None:
    """The Master must meet it, so that hints can get anybody through."""
    if fixed:
        goals = [fixed]
    elif stage.kind == "master":
        goals = [Goal("master", _points(master))]
    else:
        goals = [Goal("points", points) for points in sorted({*map(_points, slips), _points(master)})]
    suitable = (
        goal
        for goal in goals
        if goal.met(master)
        and _normal_suits(stage, goal, normal)
        and abs(_share(goal, slips) - stage.ease) <= _TOLERANCE
    )
    return next(suitable, None)


def _ladders(
    stage: Stage, setup: Setup, first: Goal, master: Try, normal: Try, tries: list[Try]
) -> Iterator[tuple[Goal, ...]]:
    """The goals that could be set, the most fitting first."""
    scores = sorted({_points(each) for each in tries if first.met(each)})
    if stage.kind == "endgame":
        fewest = Solver(stage.rules, ME).plays_to_win(setup.deal(stage)) or 0
        yield first, Goal("plays", fewest + 1), Goal("plays", fewest)
    elif stage.kind == "master":
        margins = range(min(_WIDEST_MARGIN, scores[-1] - first.amount), 1, -1)
        for by in (*margins, scores[-1] - first.amount):
            yield first, first._replace(by=1), first._replace(by=by)
    elif stage.kind != "hopeless" or (scores[-1] < 0 and all(each[-1].winner != ME for each in tries)):
        models = [each for each in (*[normal] * (stage.ease >= _GENTLE), master) if first.met(each)]
        for top in (*map(_points, models), scores[-1]):
            if stage.kind == "guard":
                yield first, Goal("win"), Goal("points", top)
            between = [points for points in scores if scores[0] < points < top and (points or top < 0)]
            if between:
                middle = min(between, key=lambda points: abs(2 * points - scores[0] - top))
                yield first, Goal("points", middle), Goal("points", top)
