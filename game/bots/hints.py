"""What the 提示 button cycles through."""

from game.bots.normal import detour, ranked
from game.bots.options import options, spoils_a_bomb
from game.bots.plan import plan
from game.bots.shutout import choose_in_a_bid_deal
from game.rules.cards import Cards
from game.rules.view import View

_OTHER_LEADS = 3


def hints(view: View) -> list[Cards]:
    """Sensible plays, best first. Never the pass, so empty when nothing can be played."""
    if not view.my_turn or view.stuck:
        return []
    position, rules, hand = view.position, view.rules, view.position.hand
    choices = options(position)
    if len(plays := [combo for combo in choices if combo.tally]) == 1:
        return [view.cards_for(plays[0])]
    best = ranked(view, choices) if view.board.bidder is None else [choose_in_a_bid_deal(view)]
    best = [combo for combo in best if combo.tally]
    others = [combo for combo in plays if combo not in best and not spoils_a_bomb(combo, hand, rules)]
    plays = best + sorted(others, key=lambda combo: (detour(combo, position), combo.top)) or plays
    first, later = plays[:1], plays[1:]
    if position.over is None:
        planned = {group.body for group in plan(hand, rules).groups}
        unplanned = [combo for combo in later if combo.body not in planned]
        later = [combo for combo in later if combo.body in planned] + unplanned[:_OTHER_LEADS]
    return [view.cards_for(combo) for combo in first + sorted(later, key=view.risks_liability)]
