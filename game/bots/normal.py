"""The `normal` level: rule out what a good player would not do, then take the play worth the most points."""

from game.bots.counting import Count
from game.bots.options import options, spoils_a_bomb
from game.bots.outlook import Outlook, outlook
from game.bots.plan import cost_of, plan
from game.bots.points import Weights, chance, debt, expected_points, spring_for, stakes
from game.bots.sure_win import sure_wins, wins_by_retaking
from game.bots.weights import FREE_PASS, MUST_PLAY
from game.rules.board import cash_for
from game.rules.cards import ACE
from game.rules.combos import PASS, Combo, Kind, bomb_of, bombs_in
from game.rules.position import Position
from game.rules.tally import ONE, at_least, ranks_in
from game.rules.view import View

_LEADS_WEIGHED = 8
# A lead that sets the plan back by more than this many turns is not weighed.
_WORST_DETOUR = 1.0
_NEARLY_OUT = 2


def _columns(table: dict[str, tuple[float, float, float]]) -> Weights:
    return Weights(*zip(*(table[name] for name in Outlook._fields), strict=True))


WEIGHTS = {True: _columns(MUST_PLAY), False: _columns(FREE_PASS)}


def choose_normal(view: View) -> Combo:
    plays = options(view.position)
    return plays[0] if len(plays) == 1 else ranked(view, plays)[0]


def ranked(view: View, plays: list[Combo], weights: Weights | None = None) -> list[Combo]:
    """Those of the plays that deserve to be made, best first."""
    position, count = view.position, Count(view)
    if sure := sure_wins(plays, position, count):
        sure.sort(key=lambda combo: order_of_a_sure_win(combo, view))
        return _richer_wins(view, plays, sure[0], count) + sure
    plays = _sensible(view, plays, count)
    return plays if len(plays) == 1 else sorted(plays, key=lambda combo: -points_of(view, combo, count, weights))


def points_of(view: View, combo: Combo, count: Count, weights: Weights | None = None) -> float:
    ahead = outlook(view, combo, view.position.hand, count)
    return expected_points(ahead, stakes(view, combo, ahead.bombs, count), weights or WEIGHTS[view.rules.must_play])


def chance_to_win(view: View, combo: Combo, count: Count) -> float:
    ahead = outlook(view, combo, view.position.hand, count)
    return stakes(view, combo, ahead.bombs, count).alive * chance(ahead, WEIGHTS[view.rules.must_play].win)


def concedes(combo: Combo, view: View) -> bool:
    """Whether this is a pass that lets a one-card player lead, by a seat that could stop it at no cost."""
    top, position = view.board.to_beat, view.position
    if combo.tally or top is None or view.board.counts[top.seat] > 1:
        return False
    # Where bombs double the debts, one that only puts off the loss makes it dearer.
    free = (play for play in position.legal() if play.kind is not Kind.BOMB or view.rules.bombs == "cash")
    return any(play.tally and not view.risks_liability(play) for play in free)


def bombs_with(combo: Combo, view: View) -> list[Combo]:
    """The bombs that the play is or leaves."""
    held = bombs_in(view.position.hand - combo.tally, view.rules)
    kept = [bomb_of(held & 15 * ONE[rank], view.rules) for rank in ranks_in(at_least(held, 1))]
    return [combo, *kept] if combo.kind is Kind.BOMB else kept


def bomb_worth(combo: Combo, view: View) -> int:
    """What those bombs could bring: their cash from each other seat, or else their doublings."""
    bombs = bombs_with(combo, view)
    return sum(cash_for(bomb, view.rules) for bomb in bombs) if view.rules.bombs == "cash" else len(bombs)


def detour(combo: Combo, position: Position) -> float:
    """How many turns the play adds to the hand's plan."""
    rules, hand = position.rules, position.hand
    return cost_of(combo, rules) + plan(hand - combo.tally, rules).cost - plan(hand, rules).cost


def order_of_a_sure_win(combo: Combo, view: View) -> tuple[int, ...]:
    """Every bomb pays, so keep them all; then go out in the fewest plays."""
    groups = plan(view.position.hand - combo.tally, view.rules).groups
    return -bomb_worth(combo, view), view.risks_liability(combo), len(groups), -combo.size, combo.tally - combo.body


def _richer_wins(view: View, plays: list[Combo], sure: Combo, count: Count) -> list[Combo]:
    """Plays as sure as that one which cash a bomb that it would spoil, where that outweighs what others may shed."""
    board, rules, kept = view.board, view.rules, bomb_worth(sure, view)
    if kept == bomb_worth(PASS, view):
        return []
    seats = [(view.seat + step) % rules.players for step in range(1, rules.players)]
    bombs = kept + sum(turn.combo.kind is Kind.BOMB for turn in board.history)
    factor = 1 if rules.bombs == "cash" else 1 + (bombs < rules.bomb_cap)
    spring = 1 + spring_for(board, view.seat)

    def gain(combo: Combo) -> float:
        total, cash = 0.0, min(bomb_worth(combo, view) - kept, rules.bomb_value) if rules.bombs == "cash" else 0
        for seat, rival in zip(seats, count.rivals, strict=True):
            owed = spring * debt(rules, rival.cards, board.plays_to_escape(seat) > 0)
            relief = owed - debt(rules, max(1, rival.cards - combo.size), shut_out=False)
            total += cash + factor * (owed - count.beaten_by(combo, [rival]) * relief) - owed
        return total

    keeping = [combo for combo in plays if combo.tally and bomb_worth(combo, view) > kept and gain(combo) > 0]
    return sorted(wins_by_retaking(keeping, view.position, count), key=gain, reverse=True)


def _sensible(view: View, plays: list[Combo], count: Count) -> list[Combo]:
    position, following = view.position, count.rivals[:1]
    plays = [combo for combo in plays if not concedes(combo, view)]
    if position.guarding:
        plays = [combo for combo in plays if not view.risks_liability(combo)] or plays
    plays = [combo for combo in plays if not spoils_a_bomb(combo, position.hand, view.rules)] or plays
    if position.over is not None:
        return plays
    if position.guarding:
        singles = [combo for combo in plays if combo.kind is Kind.SINGLE and count.beaten_by(combo, following)]
        plays = [combo for combo in plays if combo not in singles] or singles[-1:]
    if min(rival.cards for rival in count.rivals) > _NEARLY_OUT:
        plays = [combo for combo in plays if not _squanders(combo, position)] or plays
    detours = {combo: detour(combo, position) for combo in plays}
    plays = sorted(plays, key=detours.__getitem__)[:_LEADS_WEIGHED]
    return [combo for combo in plays if detours[combo] <= _WORST_DETOUR] or plays


def _squanders(lead: Combo, position: Position) -> bool:
    """A bomb, an A or a 2 is for winning the lead back. Leading it with most of the hand to go gains nothing."""
    is_control = lead.kind is Kind.BOMB or (lead.kind in (Kind.SINGLE, Kind.PAIR) and lead.top >= ACE)
    return is_control and len(plan(position.hand - lead.tally, position.rules).groups) > _NEARLY_OUT
