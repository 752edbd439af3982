"""What speaks for a play."""

from collections.abc import Iterator

from game.coach.bid_deal import merit_in_a_bid_deal
from game.coach.claims import Claim, Counted, Fault, Merit, Reason
from game.coach.outside import bare
from game.coach.play_facts import KING, PlayFacts
from game.rules import Combo, Kind
from game.rules.combos import bombs_in
from game.rules.tally import count, ranks_of

# A group counts as a way back to the lead if it is beaten less often than this.
_HOLDS = 0.4
_MANY_CARDS, _FEW_TURNS = 5, 3
# What turns on the unseen cards.
_SAFE = (Merit.PASSES_SHOW, Merit.UNBEATABLE, Merit.TOP, Merit.HARDER, Merit.SAFER, Merit.TAKES_THE_LEAD)
_BEATEN = (Fault.BEATABLE, Fault.TOO_LOW, Fault.NO_WAY_BACK, Fault.FEEDS_ONE_CARD, Fault.LETS_OUT, Fault.SPENDS_IN_VAIN)
_SPENT = (Fault.SPENDS, Fault.SPENDS_HIGH, Fault.OVERPAYS, Fault.PASSES, Fault.LIABLE, Fault.WEAK_BLOCK)


def merit_of(play: PlayFacts, *preferred: Merit, over: PlayFacts | None = None) -> Claim:
    """The first of the preferred that holds, or else the weightiest. The play that it is set `over` must lack it.

    Without one it is for a hint, which must be quick, and so looks for no win that has to be searched for.
    """
    if play.view.board.bidder is not None:
        return merit_in_a_bid_deal(play)
    if over and play.surely_wins and not over.surely_wins:
        return sure_win(play, over)
    found = {claim.says: claim for claim in _merits(play) if over is None or not _shares(over, claim)}
    return next((found[merit] for merit in preferred if merit in found), next(iter(found.values())))


def sure_win(play: PlayFacts, over: PlayFacts) -> Claim:
    """For a play that `surely_wins`. Where its count is about a later play of the line, the words lead there."""
    line, outside = play.line, play.outside
    if not play.rest:
        return Claim(Merit.GOES_OUT)
    because = outside.fact_of_a_line(line)
    at = next((at for at, each in enumerate(line) if because and because.group == bare(each)), 0)
    if play.passes or play.beaters:
        back = None if play.passes else _retaken_with(play, 0)
        return Claim(Merit.SURE_RETAKING if back else Merit.SURE_ANYWAY, back, because=because)
    if line[at].kind is play.combo.kind and not outside.beaters(line[at]):
        return Claim(Merit.SURE, because=because)
    if line[-1].tally == over.combo.tally and over.beaters:
        return Claim(Merit.SURE_WITH_IT_LAST, because=outside.fact(over.combo))
    if not play.counted.beaten(line[at]):
        return Claim(Merit.SURE_LATER, line[at], because=because)
    back = _retaken_with(play, at)
    return Claim(Merit.SURE_RETAKING_LATER if back else Merit.SURE, back, because=because)


def _retaken_with(play: PlayFacts, at: int) -> Combo | None:
    """The next play of its line, if that beats every answer of the kind, and so wins the lead back."""
    led, after = play.line[at : at + 2]
    alike = (after.kind, after.width) == (led.kind, led.width)
    tops = alike and all(after.power > each.power for each in play.outside.above(led))
    return after if tops or after.kind is Kind.BOMB is not led.kind else None


def counted_aloud(reason: Reason, made: PlayFacts, best: PlayFacts) -> Reason:
    """With one count at most: that for the better play if it is short, or else that against the one made.

    A fault in the shape of the hand needs none.
    """
    fault, merit = reason.fault, with_its_count(reason.merit, best)
    if fault and fault.says not in _BEATEN + _SPENT:
        return reason
    if merit.because or merit.says is Merit.PASSES_SHOW or not fault or fault.says in _SPENT or made.passes:
        return reason._replace(merit=merit)
    return reason._replace(fault=fault._replace(because=made.outside.fact(made.combo)))


def with_its_count(merit: Claim, play: PlayFacts) -> Claim:
    """A card that is saved for later is counted only if it is the top one."""
    about = merit.group if merit.says in (Merit.WAY_BACK, Merit.SAVES) else play.combo if merit.says in _SAFE else None
    fact = about and about.kind is not Kind.BOMB and play.outside.fact(about)
    if not (about and fact) or fact.says in (Counted.CARDS_ABOVE, Counted.PLAYS_ABOVE):
        return merit
    if merit.says is not Merit.SAVES:
        return merit._replace(because=fact)
    return merit if play.outside.above(about) else Claim(Merit.SAVES_THE_TOP, about, because=fact)


def way_back(play: PlayFacts) -> Claim | None:
    """For a lead: a higher group of its kind that the hand keeps, and that should win the trick."""
    kept = play.higher_kept[:1] if play.leads and play.combo.kind is not Kind.BOMB else []
    return next((Claim(Merit.WAY_BACK, group) for group in kept if play.counted.beaten(group) < _HOLDS), None)


def turns_left(play: PlayFacts) -> Claim:
    return Claim({0: Merit.GOES_OUT, 1: Merit.LAST_TURN}.get(play.turns, Merit.TURNS), number=play.turns)


def _shares(other: PlayFacts, claim: Claim) -> bool:
    match claim.says:
        case Merit.SURE:
            return other.surely_wins
        case Merit.UNBEATABLE | Merit.PASSES_SHOW:
            return not other.risk
        case Merit.CASHES | Merit.DOUBLES:
            return other.combo.kind is Kind.BOMB
        case Merit.TOP:
            return other.is_top
        case Merit.WAY_BACK:
            return way_back(other) is not None
        case Merit.TOO_MANY:
            return other.combo.size > claim.number
        case Merit.CARRIES_OFF:
            return not any(count(other.rest, rank) for rank in claim.ranks)
        case Merit.SHEDS:
            return other.combo.size >= claim.number
        case Merit.TURNS | Merit.LAST_TURN:
            return not other.passes and other.turns <= claim.number
    return False


def _merits(play: PlayFacts) -> Iterator[Claim]:
    view, combo = play.view, play.combo
    if not play.rest:
        yield Claim(Merit.GOES_OUT)
    if play.runs_out:
        yield Claim(Merit.SURE)
    if play.passes:
        yield Claim(Merit.WAITS)
        return
    if combo.kind is Kind.BOMB and not play.leads:
        yield Claim(Merit.CASHES if view.rules.bombs == "cash" else Merit.DOUBLES)
    if play.outside.passes_show(combo):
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
    loose = tuple(rank for rank in ranks_of(combo.tally - combo.body) if rank < KING and rank in play.singles_held)
    if play.leads and loose:
        yield Claim(Merit.CARRIES_OFF, ranks=loose)
    if combo.size >= _MANY_CARDS:
        yield Claim(Merit.SHEDS, number=combo.size)
    if play.turns > 1 and combo.kind is Kind.SINGLE and combo.top < KING and combo.top in play.lone_before:
        yield Claim(Merit.LONE)
    if play.turns > 1 and play.is_spare and combo.top < KING:
        yield Claim(Merit.SPARE)
    yield turns_left(play)
    if 0 < play.turns < _FEW_TURNS:
        yield Claim(Merit.LEAVES, groups=play.groups)
    yield Claim(Merit.PLAIN)
