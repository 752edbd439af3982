"""Finds hands of the wanted difficulty for a stage, and sets their goals from what was really scored on them."""

from collections.abc import Iterator, Sequence
from itertools import chain, count

from msgspec.structs import replace

from game.bots.solver import Solver
from game.career.journey.goals import ME, STARS, Goal, stars_for, totals
from game.career.journey.setups import Setup
from game.career.journey.stages import Stage
from tests.rigs.journey.playing import Proof, Try, level, line_of, network, play, slipping
from tools.journey.dealing import candidate

SETUPS = 3
_TRIES, _FIRST_TRIES, _WILD_TRIES, _WILD = 10, 4, 5, 0.5
_TOLERANCE = 0.21
_GENTLE, _STERN = 0.7, 0.3
"""`normal` has to pass a stage that is at least as easy as the first, and to fail one as hard as the second."""
_SEARCHER, _UNDERSTUDY = "summit_host", "general"
_FIXED = {"shutout": Goal("shutout"), "guard": Goal("guard"), "poor": Goal("win"), "endgame": Goal("win")}


def chosen(stage: Stage, favourites: Sequence[int]) -> Iterator[tuple[Setup, Proof]]:
    """The shuffles with the `favourites` for seeds are tried first."""
    for seed in chain(favourites, (seed for seed in count() if seed not in favourites)):
        setup = candidate(stage, seed)
        if setup and (seed in favourites or _promising(stage, setup)) and (found := _vetted(stage, setup)):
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
    others = [play(stage, setup, slipping(f"wild {number}", _WILD)) for number in range(_WILD_TRIES)]
    others.append(easy := play(stage, setup, level("easy")))

    def goals_with(master: Try) -> tuple[Goal, ...] | None:
        first = _first_goal(stage, fixed, master, normal, slips)
        if first is None or (stage.ease < 0.5 and first.met(easy)):
            return None
        return _ladder(stage, setup, first, master, normal, [master, par, normal, *slips, *others])

    if not goals_with(par) or not (goals := goals_with(master := play(stage, setup, level("master")))):
        return None
    best = next((each for each in (master, par, normal, *slips, *others) if stars_for(goals, each) == STARS), None)
    return (replace(setup, goals=goals), Proof(line_of(setup, best), line_of(setup, master))) if best else None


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


def _ladder(
    stage: Stage, setup: Setup, first: Goal, master: Try, normal: Try, tries: list[Try]
) -> tuple[Goal, ...] | None:
    passing = [each for each in tries if first.met(each)]
    low, high = min(map(_points, passing)), max(map(_points, passing))
    if len(passing) == len(tries) and stage.number > 1:
        return None
    if stage.kind == "endgame":
        fewest = Solver(stage.rules, ME).plays_to_win(setup.deal(stage)) or 0
        return first, Goal("plays", fewest + 1), Goal("plays", fewest)
    if stage.kind == "master":
        return (first, first._replace(by=1), first._replace(by=min(5, high - low))) if high >= low + 2 else None
    if stage.kind == "hopeless":
        low = first.amount
        if high >= 0 or any(each[-1].winner == ME for each in tries):
            return None
    models = [each for each in (*[normal] * (stage.ease >= _GENTLE), master) if first.met(each)]
    if stage.kind == "guard":
        wins = [_points(each) for each in (*models, *passing) if each[-1].winner == ME]
        return (first, Goal("win"), Goal("points", max(wins))) if wins else None
    top = next((points for points in (*map(_points, models), high) if points >= low + 2), None)
    return None if top is None else (first, Goal("points", (low + top + 1) // 2), Goal("points", top))
