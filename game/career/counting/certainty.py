"""这手是不是稳赢？ A yes has a line that nobody can interrupt. A no has hands against which every line loses."""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

from game.bots.solver import Solver
from game.career.counting.findings import YES, Finding
from game.career.counting.hidden_hands import Deductions, Pass, examples, rivals_of
from game.rules import Combo, Deal, Kind, View
from game.rules.position import Position
from game.rules.tally import Tally, at_least, count, ranks_in, ranks_of, tally_of

Line = tuple[Combo, ...]

_LONGEST_HAND, _LONGEST_LINE = 8, 3
_MOST_HELD_BY_OTHERS = 16
_NEAR_MISS = 2
"""A no is asked only where at most so many of the unseen plays spoil the best line, so that it looks like a yes."""
_EXAMPLES = 3


def sure_win(deal: Deal, seat: int, wanted: int, rng: random.Random) -> Finding | None:
    """For a seat on lead, whose hand is not a sure win to somebody who has counted nothing."""
    view = deal.view(seat)
    held = sum(deal.board.counts) - len(view.hand)
    if not view.my_turn or view.board.to_beat or len(view.hand) > _LONGEST_HAND or held > _MOST_HELD_BY_OTHERS:
        return None
    lines = list(_lines(view, view.position.hand, _LONGEST_LINE))
    if not lines or any(len(line) == 1 for line in lines):
        return None
    known, forgotten = Deductions(view), Deductions(view, forgetful=True)
    threats = cache(known.threats)

    def spoilers(line: Line) -> int:
        return len({(play, each.body) for play in line[:-1] for _seat, each in threats(play)})

    @cache
    def feared(play: Combo) -> set[Tally]:
        return {each.body for _seat, each in forgotten.threats(play) if each.kind is not Kind.BOMB}

    best = min(lines, key=lambda line: (spoilers(line), len(line)))
    if spoilers(best) > _NEAR_MISS or (wanted == YES) == bool(spoilers(best)):
        return None
    if not all(any(map(feared, line[:-1])) for line in lines):
        return None
    return _proof(view, best, known, feared) if wanted == YES else _refutation(deal, seat, best, known, rng)


def _lines(view: View, hand: Tally, most: int) -> Iterator[Line]:
    """The ways to lead the whole hand out in so many plays."""
    for play in Position(view.rules, hand, guarding=view.position.guarding).legal():
        if play.tally == hand:
            yield (play,)
        elif most > 1:
            yield from ((play, *rest) for rest in _lines(view, hand - play.tally, most - 1))


def _proof(view: View, line: Line, known: Deductions, feared: Callable[[Combo], set[Tally]]) -> Finding | None:
    answers = [(seat, each) for play in line[:-1] for seat in rivals_of(view) for each in known.answers(seat, play)]
    if not answers:
        bodies = [body for play in line[:-1] for body in feared(play)]
        short = {rank for body in bodies for rank in ranks_of(body) if count(view.unseen, rank) < count(body, rank)}
        pools = (Position(view.rules.but(split_bombs=True), view.unseen, play) for play in line[:-1])
        too_long = [each for pool in pools for each in pool.legal() if each.tally]
        if threat := min(too_long, key=lambda each: each.size, default=None):
            return Finding("sure by counts", tuple(sorted({*short, *ranks_of(threat.body)})), line=line, threat=threat)
        return Finding("sure", tuple(sorted(short)), line=line)
    passes: dict[int, Pass] = {}
    for seat in {seat for seat, _answer in answers}:
        own = [each for holder, each in answers if holder == seat]
        # One pass for each seat has to explain it all, since that is what the screen has room for.
        if not (proof := known.disproof(seat, *(each.tally for each in own))):
            return None
        passes[seat] = proof._replace(rules_out=frozenset(each.kind for each in own))
    ranks = tuple(sorted({rank for _seat, each in answers for rank in ranks_in(at_least(each.body, 1))}))
    return Finding("sure by passes", ranks, passes=tuple(passes.values()), line=line)


def _refutation(deal: Deal, seat: int, line: Line, known: Deductions, rng: random.Random) -> Finding | None:
    """The solver sees every hand, so what it cannot win, nobody can."""
    solver = Solver(deal.rules, seat)
    threats = {(play, holder, each.body): each for play in line[:-1] for holder, each in known.threats(play)}
    for (play, holder, body), threat in threats.items():
        for example in islice(examples(deal, seat, holder, threat.tally, rng), _EXAMPLES):
            if not Position(deal.rules, tally_of(example.hands[holder]), play).stuck and not solver.wins(example):
                return Finding("not sure", ranks_in(at_least(body, 1)), holder, play, threat=threat, example=example)
    return None
