"""What speaks for a play."""

from collections.abc import Iterator

from game.coach.bid_deal import merit_in_a_bid_deal
from game.coach.claims import Claim, Merit
from game.coach.play_facts import KING, PlayFacts
from game.rules import Kind
from game.rules.combos import bombs_in

# A group counts as a way back to the lead if it is beaten less often than this.
_HOLDS = 0.4
_MANY_CARDS, _FEW_TURNS = 5, 3


def merit_of(play: PlayFacts, *preferred: Merit) -> Claim:
    """The first of the preferred that holds, or else the weightiest."""
    if play.view.board.bidder is not None:
        return merit_in_a_bid_deal(play)
    found = {claim.says: claim for claim in _merits(play)}
    return next((found[merit] for merit in preferred if merit in found), next(iter(found.values())))


def way_back(play: PlayFacts) -> Claim | None:
    """For a lead: a higher group of its kind that the hand keeps, and that should win the trick."""
    kept = play.higher_kept[:1] if play.leads and play.combo.kind is not Kind.BOMB else []
    return next((Claim(Merit.WAY_BACK, group) for group in kept if play.counted.beaten(group) < _HOLDS), None)


def turns_left(play: PlayFacts) -> Claim:
    return Claim({0: Merit.GOES_OUT, 1: Merit.LAST_TURN}.get(play.turns, Merit.TURNS), number=play.turns)


def passes_show(play: PlayFacts) -> bool:
    """Whether nobody can beat it, although somebody with enough cards might, had they not been forced to pass."""
    shape = (play.combo.kind, play.combo.width)
    passed = (shape in rival.passed for rival in play.counted.rivals if rival.cards >= play.combo.size)
    return not play.risk and not play.is_top and any(passed)


def _merits(play: PlayFacts) -> Iterator[Claim]:
    view, combo = play.view, play.combo
    if play.passes:
        yield Claim(Merit.WAITS)
        return
    if not play.rest:
        yield Claim(Merit.GOES_OUT)
    if play.runs_out:
        yield Claim(Merit.SURE)
    if passes_show(play):
        yield Claim(Merit.PASSES_SHOW)
    if not play.risk:
        yield Claim(Merit.UNBEATABLE)
    if view.position.guarding and combo.kind is Kind.SINGLE and combo.top == view.position.highest_single:
        yield Claim(Merit.HIGHEST_SINGLE)
    if play.is_top and combo.kind is not Kind.BOMB and bombs_in(view.unseen, view.rules):
        yield Claim(Merit.TOP)
    yield from filter(None, [way_back(play)])
    shortest = min(rival.cards for rival in play.counted.rivals)
    if play.leads and shortest < min(combo.size, _FEW_TURNS):
        yield Claim(Merit.TOO_MANY, number=shortest)
    if combo.size >= _MANY_CARDS:
        yield Claim(Merit.SHEDS, number=combo.size)
    if play.turns > 1 and combo.kind is Kind.SINGLE and combo.top < KING and combo.top in play.lone_before:
        yield Claim(Merit.LONE)
    yield turns_left(play)
