"""What the 提示 button cycles through."""

from game.bots.normal import detour, ranked
from game.bots.options import options, spoils_a_bomb
from game.bots.plan import plan
from game.rules.cards import Cards
from game.rules.view import View

_OTHER_LEADS = 3


def hints(view: View) -> list[Cards]:
    """Sensible plays, best first. Never the pass, so empty when nothing can be played."""
    if not view.my_turn:
        return []
    position, rules = view.position, view.rules
    choices = options(position)
    best = [combo for combo in ranked(view, choices) if combo.tally]
    others = [
        combo
        for combo in choices
        if combo.tally and combo not in best and not spoils_a_bomb(combo, position.hand, rules)
    ]
    plays = best + sorted(others, key=lambda combo: (detour(combo, position), combo.top))
    if position.over is None:
        planned = {group.body for group in plan(position.hand, rules).groups}
        unplanned = [combo for combo in plays[1:] if combo.body not in planned]
        dropped = set(unplanned[_OTHER_LEADS:])
        plays = [combo for combo in plays if combo not in dropped]
    plays = plays or [combo for combo in choices if combo.tally]
    return [view.cards_for(combo) for combo in sorted(plays, key=view.risks_liability)]
