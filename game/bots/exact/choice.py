"""The play that the network values most, under the rules that overrule the Master."""

from game.bots.exact.counting import ExactCount
from game.bots.exact.network import Answer, ExactFeatures, network_in
from game.bots.exact.parts import WHOLE
from game.bots.exact.plan import plan
from game.bots.master import weights_for
from game.bots.master.endgame import Endgame
from game.bots.master.kickers import wasteful
from game.bots.master.stakes import UNIT
from game.bots.normal import bomb_worth, concedes
from game.bots.styles import LIKINGS, Style
from game.bots.sure_win import sure_wins
from game.rules.combos import Combo, Kind
from game.rules.view import View

# Every liking is a whole number of eighths or thirteenths, or else exact, so no rounding can move it by a step.
_STEPS = 8 * 13


def choose_exactly(view: View, style: Style = "reads", pull: int = 0) -> Combo:
    """It gives up as much as `pull` points for a play in its `style`. Whoever `reads` also looks for a forced win.

    It is for deals without a bid, 扎鸟 or side bets, and so depends on no card's suit.
    """
    position = view.position
    legal = sorted(position.legal(), key=lambda combo: combo.tally)
    if len(legal) == 1:
        return legal[0]
    counted = ExactCount(view)
    if sure := sure_wins(legal, position, counted, plan):
        return min(sure, key=lambda combo: _order_of_a_sure_win(combo, view))
    ruled_out = wasteful(position, legal, plan)
    plays = [c for c in legal if not (c in ruled_out or concedes(c, view) or view.risks_liability(c))] or legal
    features = ExactFeatures(view, counted)
    answers = network_in(weights_for(view.rules)).answers(features.of_table(), [*map(features.of_play, plays)])
    worth = {combo: _points(answer, combo, view) for combo, answer in zip(plays, answers, strict=True)}
    if liking := LIKINGS.get(style):
        return max(plays, key=lambda c: worth[c] + pull * WHOLE * round(liking(c, view, counted) * _STEPS) // _STEPS)
    plays.sort(key=lambda combo: -worth[combo])
    proved = next(filter(Endgame(view).win_by, plays), plays[0])
    # Only one more bomb can pay better than a certain win.
    return plays[0] if bomb_worth(plays[0], view) > bomb_worth(proved, view) else proved


def _order_of_a_sure_win(combo: Combo, view: View) -> tuple[int, ...]:
    groups = plan(view.position.hand - combo.tally, view.rules).groups
    return -bomb_worth(combo, view), view.risks_liability(combo), len(groups), -combo.size, combo.tally - combo.body


def _points(answer: Answer, combo: Combo, view: View) -> int:
    """In parts."""
    rules = view.rules
    bombs = sum(each.kind is Kind.BOMB for each in (combo, *(turn.combo for turn in view.board.history)))
    doublings = min(bombs, rules.bomb_cap) if rules.bombs == "double" else 0
    return (UNIT * (answer.gain - answer.loss) << doublings) + rules.bomb_value * answer.cash
