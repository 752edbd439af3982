"""Why one play was better than another: the first difference between them that a teacher would point to.

It sees only the seat's view, and finds what is true of the two plays. Their cost comes from the Master alone.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.bots.points import spring_for, too_many
from game.coach.bid_deal import reason_in_a_bid_deal
from game.coach.claims import Claim, Code, Fault, Merit, Reason
from game.coach.merits import merit_of, passes_show, turns_left, way_back
from game.coach.play_facts import KING, RUNS, PlayFacts
from game.rules import Combo, Kind, View
from game.rules.cards import Cards
from game.rules.tally import at_least, contains, count, highest, ranks_of, size

_NEARLY_OUT = 3
_CARRIERS = (Kind.TRIPLE_ONE, Kind.TRIPLE_TWO, Kind.PLANE, Kind.BOMB)
# A play is clearly safer than another when its chance of being beaten is this much lower.
_SAFER = 0.25

Reasons = Iterator[Reason]


@lru_cache(maxsize=64)
def reason_for(view: View, made: Cards, better: Cards) -> Reason:
    played, best = PlayFacts(view, made), PlayFacts(view, better)
    if view.board.bidder is None:
        found = next((reason for look in _IN_ORDER for reason in look(played, best)), None)
    else:
        found = reason_in_a_bid_deal(played, best)
    return found or Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT), Claim(Merit.PLAIN))


def _sure_win(made: PlayFacts, best: PlayFacts) -> Reasons:
    if best.surely_wins and not made.surely_wins:
        code = Code.IGNORED_PASSES if passes_show(best) else Code.MISSED_WIN
        merit = merit_of(best) if not best.rest else Claim(Merit.PASSES_SHOW if passes_show(best) else Merit.SURE)
        yield Reason(code, Claim(Fault.HAD_A_SURE_WIN), merit)


def _pass(made: PlayFacts, best: PlayFacts) -> Reasons:
    board = made.view.board
    if not made.passes or board.to_beat is None:
        return
    feeds = made.next_seat != board.to_beat.seat and made.counted.beaten_by(
        board.to_beat.combo, made.counted.rivals[:1]
    )
    if feeds and made.view.position.drops_guard(made.combo):
        yield Reason(Code.UNGUARDED, Claim(Fault.FEEDS_ONE_CARD), merit_of(best, Merit.HIGHEST_SINGLE))
    elif (left := board.counts[board.to_beat.seat]) <= _NEARLY_OUT:
        yield Reason(Code.NEEDLESS_PASS, Claim(Fault.PASSES_NEAR_END, number=left), merit_of(best))
    elif made.view.seat in _unplayed(made.view):
        yield Reason(Code.NEEDLESS_PASS, Claim(Fault.PASSES_UNPLAYED), merit_of(best))
    elif _has_too_many(made.view, size(made.rest)):
        yield Reason(Code.NEEDLESS_PASS, Claim(Fault.PASSES_WITH_TOO_MANY, number=size(made.rest)), merit_of(best))
    else:
        code = Code.CONTROL_LATE if best.is_top or best.combo.kind is Kind.BOMB else Code.NEEDLESS_PASS
        yield Reason(code, Claim(Fault.PASSES), merit_of(best))


def _short_hands(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Somebody could go out on the play."""
    counts = made.view.board.counts
    for seat in sorted(made.beaters, key=lambda seat: seat != made.next_seat):
        if counts[seat] != made.combo.size or counts[seat] > _NEARLY_OUT or best.passes:
            continue
        safe = seat not in best.beaters or best.combo.size != counts[seat]
        merit = merit_of(best, Merit.HIGHEST_SINGLE, Merit.TOO_MANY)
        if counts[seat] == 1 and seat == made.next_seat and (safe or _is_harder(made, best)):
            yield Reason(Code.UNGUARDED, Claim(Fault.FEEDS_ONE_CARD), merit if safe else _harder(best))
        elif safe:
            yield Reason(Code.LETS_OUT, Claim(Fault.LETS_OUT, number=counts[seat]), merit)


def _bomb(made: PlayFacts, best: PlayFacts) -> Reasons:
    for bomb in (group for group in (best.combo, *best.groups) if group.kind is Kind.BOMB):
        whole, as_a_bomb = _bare(bomb), made.combo.kind is Kind.BOMB and contains(made.combo.body, bomb.body)
        if not (contains(made.rest, bomb.body) or as_a_bomb):
            fault = Fault.WASTES_BOMB if contains(made.combo.tally, bomb.body) else Fault.BREAKS
            yield Reason(Code.BREAKS_BOMB, Claim(fault, whole), _keeping(best, whole))


def _shutout(made: PlayFacts, best: PlayFacts) -> Reasons:
    view, board = made.view, made.view.board
    if not (best.runs_out or (best.turns <= _NEARLY_OUT and best.is_top)) or made.risk <= best.risk:
        return
    if made.beaters and spring_for(board, view.seat):
        yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.ENDS_SPRING), merit_of(best))
    if any(not _has_too_many(view, board.counts[seat] - made.combo.size) for seat in made.beaters & _unplayed(view)):
        yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.LETS_IN), merit_of(best))


def _kickers(made: PlayFacts, best: PlayFacts) -> Reasons:
    mine, theirs = made.combo, best.combo
    if (mine.kind, mine.body) != (theirs.kind, theirs.body) or not (kickers := theirs.tally - theirs.body):
        return
    instead = Claim(Merit.CARRIES, ranks=ranks_of(kickers))
    for reason in (*_run(made, best), *_set(made, best)):
        yield Reason(Code.POOR_KICKER, reason.fault, instead)
    if (top := highest(mine.tally - mine.body)) > highest(kickers):
        yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES, ranks=(top,)), instead)
    for reason in (*_stranded(made, best), *_turns(made, best)):
        yield Reason(Code.POOR_KICKER, reason.fault, instead)


def _run(made: PlayFacts, best: PlayFacts) -> Reasons:
    if not _is_raggeder(made, best):
        return
    standing = [group for group in (made.combo, *made.groups) if group.kind in RUNS]
    for run in sorted((each for each in (best.combo, *best.groups) if each.kind in RUNS), key=lambda run: -run.size):
        # A run that is only a card or so shorter has not been broken.
        lives_on = any(2 * size(at_least(run.body, 1) & at_least(each.body, 1)) > run.width + 2 for each in standing)
        if lives_on or (run == best.combo and _same_shape(made, best)):
            continue
        if not (contains(made.rest, run.body) or contains(made.combo.tally, run.body)):
            kind = Kind.TRIPLE_CHAIN if run.kind is Kind.PLANE else run.kind
            whole = Combo(kind, run.width, run.top, run.body, run.body)
            yield Reason(Code.BREAKS_RUN, Claim(Fault.BREAKS, whole), _keeping(best, whole))


def _set(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A pair or a triple."""
    hand = made.view.position.hand
    for group in (each for each in (best.combo, *best.groups) if each.width == 1 and 2 <= size(each.body) <= 3):
        split = 0 < count(made.combo.tally, group.top) < count(hand, group.top) == size(group.body)
        if split and (_is_raggeder(made, best) or group.top >= KING):
            whole = Combo(Kind.PAIR if size(group.body) == 2 else Kind.TRIPLE, 1, group.top, group.body, group.body)
            yield Reason(Code.BREAKS_SET, Claim(Fault.SPLITS, whole), _keeping(best, whole))


def _passes_ignored(made: PlayFacts, best: PlayFacts) -> Reasons:
    if passes_show(best) and made.beaters:
        yield Reason(Code.IGNORED_PASSES, Claim(Fault.BEATABLE), Claim(Merit.PASSES_SHOW))


def _control_spent(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A bomb, or the best of its kind in the hand, that the better play keeps."""
    combo = made.combo
    is_control = combo.kind is Kind.BOMB or (combo.width == 1 and combo.top >= KING and not made.higher_kept)
    if is_control and contains(best.rest, combo.body) and made.turns > 1:
        merit = merit_of(best) if way_back(best) else Claim(Merit.SAVES, _bare(combo))
        if made.turns_are_fewest:
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.SPENDS, number=made.turns), merit)
        yield Reason(Code.CONTROL_EARLY, Claim(Fault.SPENDS_HIGH), merit)


def _kicker_led(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Cards that a triple or a bomb would have taken along for nothing."""
    for group in (best.combo, *best.groups) if made.leads and made.turns >= best.turns else ():
        carries = group.kind in _CARRIERS and contains(group.tally - group.body, made.combo.tally)
        if carries and contains(made.rest, group.body):
            yield Reason(Code.MORE_TURNS, Claim(Fault.COULD_RIDE, _bare(group)), merit_of(best, Merit.WAY_BACK))


def _turns(made: PlayFacts, best: PlayFacts) -> Reasons:
    if made.turns > best.turns and made.turns_are_fewest and not best.passes:
        yield Reason(Code.MORE_TURNS, Claim(Fault.MORE_TURNS, number=made.turns), turns_left(best))


def _stranded(made: PlayFacts, best: PlayFacts) -> Reasons:
    lone = tuple(rank for rank in made.lone if rank < KING and rank not in (*best.lone, *made.lone_before))
    if lone and len(made.lone) > len(best.lone):
        yield Reason(Code.MORE_TURNS, Claim(Fault.STRANDS, ranks=lone), merit_of(best, Merit.LONE))


def _following(made: PlayFacts, best: PlayFacts) -> Reasons:
    mine, theirs = made.combo, best.combo
    if made.leads or best.passes:
        return
    if _same_shape(made, best) and mine.power > theirs.power:
        if contains(best.rest, mine.body):
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.OVERPAYS), Claim(Merit.SAVES, _bare(mine)))
    elif made.beaters and (_is_harder(made, best) or theirs.kind is Kind.BOMB is not mine.kind):
        yield Reason(Code.CONTROL_LATE, Claim(Fault.TOO_LOW), _harder(best))


def _order(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Of leads."""
    if not made.leads:
        return
    back, beatable = way_back(best), bool(made.beaters)
    if back and beatable and not made.could_follow_itself:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.NO_WAY_BACK), back)
    if made.combo in best.higher_kept:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.HIGH_FIRST), back or Claim(Merit.SAVES, made.combo))
    if beatable and (best.is_top or not best.risk) and made.risk > best.risk + _SAFER:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), merit_of(best))
    if beatable and made.risk > _SAFER and (back and not way_back(made)):
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), back)
    if best.combo.size >= made.combo.size + 2:
        few = Claim(Fault.SHEDS_FEW, number=made.combo.size)
        yield Reason(Code.WRONG_ORDER, few, Claim(Merit.SHEDS, number=best.combo.size))
    if beatable and made.risk > _SAFER and not made.could_follow_itself:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.NO_WAY_BACK), merit_of(best))
    small = tuple(rank for rank in made.lone if rank < KING)
    is_lone = best.combo.kind is Kind.SINGLE and best.combo.top in best.lone_before
    if is_lone and best.combo.top in small and made.combo.kind is not Kind.SINGLE:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.STRANDS, ranks=small), Claim(Merit.LONE))
    if beatable and _is_harder(made, best):
        yield Reason(Code.CONTROL_LATE, Claim(Fault.TOO_LOW), _harder(best))


_IN_ORDER: tuple[Callable[[PlayFacts, PlayFacts], Reasons], ...] = (
    *(_sure_win, _pass, _short_hands, _bomb, _shutout, _kickers, _run, _set, _passes_ignored),
    *(_control_spent, _kicker_led, _turns, _stranded, _following, _order),
)


def _is_raggeder(made: PlayFacts, best: PlayFacts) -> bool:
    return made.turns + best.passes > best.turns or len(made.lone) > len(best.lone)


def _keeping(best: PlayFacts, group: Combo) -> Claim:
    if not contains(best.rest, group.body):
        return Claim(Merit.WHOLE)
    return way_back(best) or Claim(Merit.KEEPS, group)


def _same_shape(made: PlayFacts, best: PlayFacts) -> bool:
    return (made.combo.kind, made.combo.width) == (best.combo.kind, best.combo.width)


def _is_harder(made: PlayFacts, best: PlayFacts) -> bool:
    return _same_shape(made, best) and len(best.above(best.combo)) < len(made.above(made.combo))


def _harder(best: PlayFacts) -> Claim:
    certain = best.is_top or not best.risk or best.combo.kind is Kind.BOMB or best.view.position.guarding
    return merit_of(best) if certain else Claim(Merit.HARDER)


def _unplayed(view: View) -> set[int]:
    """The seats that would be shut out if the deal ended now."""
    played = {turn.seat for turn in view.board.history if turn.cards}
    return set(range(view.rules.players)) - played if view.rules.shutout > 1 else set()


def _has_too_many(view: View, cards: int) -> bool:
    """Whether a loser with that many cards would be shut out, whatever it had played."""
    return view.rules.shutout > 1 and too_many(view.rules, cards)


def _bare(combo: Combo) -> Combo:
    """Its body alone."""
    kind = combo.kind
    if combo.tally != combo.body and kind is not Kind.BOMB:
        kind = Kind.TRIPLE_CHAIN if combo.width > 1 else Kind.TRIPLE if size(combo.body) == 3 else Kind.BOMB
    return replace(combo, kind=kind, tally=combo.body, short=False)
