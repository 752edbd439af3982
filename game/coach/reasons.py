"""Why one play was better than another: the first difference between them that a teacher would point to.

It sees only the seat's view, and finds what is true of the two plays. Their cost comes from the Master alone.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.bots.points import spring_for, too_many
from game.coach.bid_deal import reason_in_a_bid_deal
from game.coach.claims import EVEN, Chances, Claim, Code, Fault, Merit, Reason
from game.coach.merits import counted_aloud, merit_of, sure_win, turns_left, way_back
from game.coach.outside import bare
from game.coach.play_facts import JACK, KING, RUNS, PlayFacts
from game.rules import Combo, Kind, View
from game.rules.cards import Cards
from game.rules.position import Position
from game.rules.tally import at_least, contains, count, highest, ranks_of, size

_NEARLY_OUT = 3
_CARRIERS = (Kind.TRIPLE_ONE, Kind.TRIPLE_TWO, Kind.PLANE, Kind.BOMB)
# A play is clearly safer than another when its chance of being beaten is this much lower.
_SAFER = 0.25
_HOLDS_THE_TRICK = (Merit.SURE, Merit.PASSES_SHOW, Merit.UNBEATABLE, Merit.TOP, Merit.HIGHEST_SINGLE)
_HOPELESS, _UNLIKELY, _SAME_CHANCE = 0.15, 0.3, 0.03
_LONG_STRAIGHT = 7

Reasons = Iterator[Reason]


@lru_cache(maxsize=64)
def reason_for(view: View, made: Cards, better: Cards, chances: Chances = EVEN) -> Reason:
    played, best = PlayFacts(view, made, chances.made), PlayFacts(view, better, chances.best)
    if view.board.bidder is not None:
        return reason_in_a_bid_deal(played, best) or Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT), Claim(Merit.PLAIN))
    reasons, first = (reason for look in _IN_ORDER for reason in look(played, best)), None
    for reason in reasons:
        if reason.merit.says is not Merit.PLAIN:
            return counted_aloud(reason, played, best)
        first = first or reason
    unclear = Reason(Code.UNCLEAR, Claim(Fault.JUDGEMENT), merit_of(best, over=played))
    return counted_aloud(first or unclear, played, best)


def _liable(made: PlayFacts, best: PlayFacts) -> Claim | None:
    """包赔."""
    view = made.view
    over = view.board.to_beat.combo if made.passes and view.board.to_beat else made.combo
    at_risk = view.risks_liability(made.combo) and made.next_seat in made.outside.beaters(over)
    return Claim(Fault.LIABLE) if at_risk and not view.risks_liability(best.combo) else None


def _sure_win(made: PlayFacts, best: PlayFacts) -> Reasons:
    if best.surely_wins and made.can_lose:
        yield Reason(Code.MISSED_WIN, _liable(made, best), sure_win(best, made))


def _pays_for_all(made: PlayFacts, best: PlayFacts) -> Reasons:
    if liable := _liable(made, best):
        yield Reason(Code.UNGUARDED, liable, merit_of(best, Merit.HIGHEST_SINGLE, Merit.TOO_MANY, over=made))


def _for_points(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Who wins is all but settled, and what is left to play for is the number of cards."""
    if best.win < _HOPELESS and best.combo.size > made.combo.size:
        merit = Claim(Merit.SHEDS, number=best.combo.size) if best.combo.size > 1 else merit_of(best, over=made)
        yield Reason(Code.NEEDLESS_PASS if made.passes else Code.WRONG_ORDER, Claim(Fault.ALREADY_LOST), merit)
    as_likely = made.win > 1 - _HOPELESS and made.win >= best.win - _SAME_CHANCE
    if made.beaters and made.risk > best.risk and (as_likely or made.surely_wins):
        merit = merit_of(best, Merit.PASSES_SHOW, Merit.UNBEATABLE, Merit.TOP, Merit.LAST_TURN, over=made)
        harder = _is_harder(made, best) and merit.says is not Merit.LAST_TURN
        yield Reason(Code.CONTROL_LATE, Claim(Fault.ALREADY_WON), _harder(made, best) if harder else merit)


def _pass(made: PlayFacts, best: PlayFacts) -> Reasons:
    board = made.view.board
    if not made.passes or board.to_beat is None:
        return
    feeds = made.next_seat != board.to_beat.seat and made.counted.beaten_by(
        board.to_beat.combo, made.counted.rivals[:1]
    )
    if feeds and made.view.position.drops_guard(made.combo):
        yield Reason(Code.UNGUARDED, Claim(Fault.FEEDS_ONE_CARD), merit_of(best, Merit.HIGHEST_SINGLE, over=made))
    elif (left := board.counts[board.to_beat.seat]) <= _NEARLY_OUT:
        yield Reason(Code.NEEDLESS_PASS, Claim(Fault.PASSES_NEAR_END, number=left), merit_of(best, over=made))
    elif made.view.seat in _unplayed(made.view):
        yield Reason(Code.NEEDLESS_PASS, Claim(Fault.PASSES_UNPLAYED), merit_of(best, over=made))
    elif _has_too_many(made.view, size(made.rest)):
        yield Reason(
            Code.NEEDLESS_PASS, Claim(Fault.PASSES_WITH_TOO_MANY, number=size(made.rest)), merit_of(best, over=made)
        )
    else:
        yield from _for_points(made, best)
        code = Code.CONTROL_LATE if best.is_top or best.combo.kind is Kind.BOMB else Code.NEEDLESS_PASS
        yield Reason(code, Claim(Fault.PASSES), merit_of(best, over=made))


def _short_hands(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Somebody could go out on the play."""
    counts = made.view.board.counts
    for seat in sorted(made.beaters, key=lambda seat: seat != made.next_seat):
        if counts[seat] != made.combo.size or counts[seat] > _NEARLY_OUT or best.passes or made.surely_wins:
            continue
        safe = seat not in best.beaters or best.combo.size != counts[seat]
        merit = merit_of(best, Merit.HIGHEST_SINGLE, Merit.TOO_MANY, over=made)
        if counts[seat] == 1 and seat == made.next_seat and (safe or _is_harder(made, best)):
            yield Reason(Code.UNGUARDED, Claim(Fault.FEEDS_ONE_CARD), merit if safe else _harder(made, best))
        elif safe:
            yield Reason(Code.LETS_OUT, Claim(Fault.LETS_OUT, number=counts[seat]), merit)


def _bomb(made: PlayFacts, best: PlayFacts) -> Reasons:
    for bomb in (group for group in (best.combo, *best.groups) if group.kind is Kind.BOMB):
        whole, as_a_bomb = bare(bomb), made.combo.kind is Kind.BOMB and contains(made.combo.body, bomb.body)
        if not (contains(made.rest, bomb.body) or as_a_bomb):
            fault = Fault.WASTES_BOMB if contains(made.combo.tally, bomb.body) else Fault.BREAKS
            yield Reason(Code.BREAKS_BOMB, Claim(fault, whole), _keeping(best, whole))


def _doubling(made: PlayFacts, best: PlayFacts) -> Reasons:
    doubles = made.view.rules.bombs == "double" and made.combo.kind is Kind.BOMB is not best.combo.kind
    if doubles and made.win < _UNLIKELY and contains(best.rest, made.combo.body):
        yield Reason(Code.CONTROL_EARLY, Claim(Fault.DOUBLES_A_LOSS), Claim(Merit.SAVES, bare(made.combo)))


def _carried_too_soon(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A triple that took a pair along, where it could have waited for loose cards."""
    later = next((each for each in best.groups if each.body == made.combo.body), None)
    if later and at_least(made.combo.tally - made.combo.body, 2) and not at_least(later.tally - later.body, 2):
        loose = ranks_of(later.tally - later.body)
        if left := tuple(rank for rank in loose if count(made.rest, rank) == 1):
            merit = Claim(Merit.SAVES_TO_CARRY, bare(later), loose)
            yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES_A_PAIR, ranks=left), merit)


def _shutout(made: PlayFacts, best: PlayFacts) -> Reasons:
    view, board = made.view, made.view.board
    is_ahead = best.runs_out or (best.turns <= _NEARLY_OUT and best.is_top and best.win >= EVEN.best)
    if not is_ahead or made.risk <= best.risk:
        return
    if made.beaters and spring_for(board, view.seat):
        yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.ENDS_SPRING), merit_of(best, over=made))
    if any(not _has_too_many(view, board.counts[seat] - made.combo.size) for seat in made.beaters & _unplayed(view)):
        yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.LETS_IN), merit_of(best, over=made))


def _kickers(made: PlayFacts, best: PlayFacts) -> Reasons:
    mine, theirs = made.combo, best.combo
    if (mine.kind, mine.body) != (theirs.kind, theirs.body) or not (kickers := theirs.tally - theirs.body):
        return
    instead = Claim(Merit.CARRIES, ranks=ranks_of(kickers))
    for reason in (*_run(made, best), *_set(made, best)):
        kept = reason.fault and reason.fault.group
        keeps = kept and contains(best.rest, kept.body)
        yield Reason(
            Code.POOR_KICKER,
            reason.fault,
            instead._replace(says=Merit.CARRIES_AND_KEEPS, group=kept) if keeps else instead,
        )
    if made.turns > best.turns == 1:
        yield from (reason._replace(code=Code.POOR_KICKER) for reason in _turns(made, best))
    if (top := highest(mine.tally - mine.body)) > highest(kickers):
        yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES, ranks=(top,)), instead)
    left = tuple(rank for rank in ranks_of(kickers) if count(made.rest, rank) == 1)
    if left and at_least(mine.tally - mine.body, 2) and not at_least(kickers, 2):
        yield Reason(Code.POOR_KICKER, Claim(Fault.CARRIES_A_PAIR, ranks=left), instead)
    for reason in (*_stranded(made, best), *_turns(made, best)):
        yield Reason(Code.POOR_KICKER, reason.fault, instead)


def _run(made: PlayFacts, best: PlayFacts) -> Reasons:
    spares_it = best.is_spare and made.combo.kind is Kind.SINGLE and not made.is_spare
    if spares_it or _is_raggeder(made, best):
        yield from _broken_run(made, best, shortened_counts=spares_it)


def _broken_run(made: PlayFacts, best: PlayFacts, shortened_counts: bool = False) -> Reasons:
    """A run that is only a card shorter has not been broken."""
    standing = [group for group in (made.combo, *made.groups) if group.kind in RUNS]
    long = (each for each in Position(best.view.rules, best.rest).legal() if each.kind is Kind.STRAIGHT)
    runs = (best.combo, *best.groups, *(each for each in long if each.width >= _LONG_STRAIGHT))
    for run in sorted((each for each in runs if each.kind in RUNS), key=lambda run: -run.size):
        kept = max((size(at_least(run.body, 1) & at_least(each.body, 1)) for each in standing), default=0)
        if (kept >= max(run.width - 1, 3) and not shortened_counts) or (run == best.combo and _same_shape(made, best)):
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
    if best.outside.passes_show(best.combo) and made.beaters:
        yield Reason(Code.IGNORED_PASSES, Claim(Fault.BEATABLE), Claim(Merit.PASSES_SHOW))


def _control_spent(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A bomb, or the best of its kind in the hand, that the better play keeps."""
    combo = made.combo
    is_control = combo.kind is Kind.BOMB or (combo.width == 1 and combo.top >= KING and not made.higher_kept)
    if is_control and contains(best.rest, combo.body) and made.turns > 1:
        fault = Claim(Fault.SPENDS, groups=made.weak) if made.weak else Claim(Fault.SPENDS_HIGH)
        yield Reason(Code.CONTROL_EARLY, fault, way_back(best) or Claim(Merit.SAVES, bare(combo)))
    high = tuple(
        rank for rank in ranks_of(combo.tally) if rank >= KING and count(best.rest, rank) > count(made.rest, rank)
    )
    if high and combo.width > 1 and len(made.low_lone) > 1 and (len(high) > 1 or highest(made.rest) <= high[0]):
        saves = Claim(Merit.SAVES, bare(combo)) if contains(best.rest, combo.body) else None
        fault = Claim(Fault.USES_UP, ranks=tuple(dict.fromkeys(high)))
        yield Reason(Code.CONTROL_EARLY, fault, way_back(best) or saves or merit_of(best, over=made))


def _kicker_led(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Cards that a triple or a bomb would have taken along for nothing."""
    for group in (best.combo, *best.groups) if made.leads and made.turns >= best.turns else ():
        carries = group.kind in _CARRIERS and contains(group.tally - group.body, made.combo.tally)
        if carries and contains(made.rest, group.body):
            yield Reason(
                Code.MORE_TURNS, Claim(Fault.COULD_RIDE, bare(group)), merit_of(best, Merit.WAY_BACK, over=made)
            )


def _turns(made: PlayFacts, best: PlayFacts) -> Reasons:
    if made.turns > best.turns and made.turns_are_fewest and not best.passes:
        yield Reason(Code.MORE_TURNS, Claim(Fault.MORE_TURNS, number=made.turns), turns_left(best))


def _stranded(made: PlayFacts, best: PlayFacts) -> Reasons:
    singles = [group.top for group in best.groups if group.kind is Kind.SINGLE]
    lone = tuple(rank for rank in made.low_lone if rank not in (*singles, *made.lone_before))
    if lone and len(made.low_lone) > len(best.low_lone):
        yield Reason(
            Code.MORE_TURNS, Claim(Fault.STRANDS, ranks=lone), merit_of(best, Merit.LONE, Merit.SPARE, over=made)
        )


def _following(made: PlayFacts, best: PlayFacts) -> Reasons:
    mine, theirs = made.combo, best.combo
    if made.leads or best.passes:
        return
    if _same_shape(made, best) and mine.power > theirs.power:
        if contains(best.rest, mine.body) and (mine.top >= JACK or not any(_broken_run(made, best))):
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.OVERPAYS), Claim(Merit.SAVES, bare(mine)))
    elif made.beaters and (_is_harder(made, best) or theirs.kind is Kind.BOMB is not mine.kind):
        yield Reason(Code.CONTROL_LATE, _too_low(made), _harder(made, best))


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
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), merit_of(best, over=made))
    if beatable and made.risk > _SAFER and (back and not way_back(made)):
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), back)
    if best.combo.size >= made.combo.size + 2:
        if beatable and len(best.above) < len(made.above) and made.risk > best.risk + _SAFER:
            yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), Claim(Merit.SHEDS_SAFELY, number=best.combo.size))
        if made.combo.top >= JACK and contains(best.rest, made.combo.tally):
            merit = Claim(Merit.SHEDS_AND_SAVES, made.combo, number=best.combo.size)
            yield Reason(Code.CONTROL_EARLY, Claim(Fault.SPENDS_HIGH), merit)
        few = Claim(Fault.SHEDS_FEW, number=made.combo.size)
        yield Reason(Code.WRONG_ORDER, few, Claim(Merit.SHEDS, number=best.combo.size))
    if beatable and made.risk > max(_SAFER, best.risk) and not made.could_follow_itself:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.NO_WAY_BACK), merit_of(best, over=made))
    small = made.low_lone
    is_lone = best.combo.kind is Kind.SINGLE and best.combo.top in best.lone_before
    if is_lone and best.combo.top in small and made.combo.kind is not Kind.SINGLE:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.STRANDS, ranks=small), back or Claim(Merit.LONE))
    if beatable and _is_harder(made, best):
        yield Reason(Code.CONTROL_LATE, _too_low(made), _harder(made, best))


def _follow_up(made: PlayFacts, best: PlayFacts) -> Reasons:
    """The better lead has a higher group behind it, even if not a safe one."""
    if made.leads and made.beaters and best.higher_kept and not made.higher_kept and best.combo.kind is not Kind.BOMB:
        fault = Fault.BEATABLE if made.could_follow_itself else Fault.NO_WAY_BACK
        yield Reason(Code.WRONG_ORDER, Claim(fault), Claim(Merit.WAY_BACK, best.higher_kept[0]))


def _safer(made: PlayFacts, best: PlayFacts) -> Reasons:
    if made.beaters and not best.passes and len(best.above) < len(made.above) and best.risk < made.risk:
        yield Reason(Code.WRONG_ORDER, Claim(Fault.BEATABLE), Claim(Merit.SAFER))


_IN_ORDER: tuple[Callable[[PlayFacts, PlayFacts], Reasons], ...] = (
    *(_sure_win, _pays_for_all, _pass, _short_hands, _bomb, _doubling, _shutout, _for_points),
    *(_kickers, _run, _set, _carried_too_soon, _passes_ignored, _control_spent, _kicker_led, _turns, _stranded),
    *(_following, _order, _broken_run, _follow_up, _safer),
)


def _is_raggeder(made: PlayFacts, best: PlayFacts) -> bool:
    return made.turns + best.passes > best.turns or len(made.low_lone) > len(best.low_lone)


def _keeping(best: PlayFacts, group: Combo) -> Claim:
    if not contains(best.rest, group.body):
        return Claim(Merit.WHOLE)
    return way_back(best) or Claim(Merit.KEEPS, group)


def _same_shape(made: PlayFacts, best: PlayFacts) -> bool:
    return (made.combo.kind, made.combo.width) == (best.combo.kind, best.combo.width)


def _is_harder(made: PlayFacts, best: PlayFacts) -> bool:
    return _same_shape(made, best) and len(best.above) < len(made.above)


def _too_low(made: PlayFacts) -> Claim:
    """Nobody calls a K low, nor a lead that has nothing to hold."""
    return Claim(Fault.BEATABLE if made.leads or made.combo.top >= KING else Fault.TOO_LOW)


def _harder(made: PlayFacts, best: PlayFacts) -> Claim:
    """For a better play that `_is_harder`, or is a bomb."""
    merit = merit_of(best, over=made)
    return merit if merit.says in _HOLDS_THE_TRICK or best.combo.kind is not made.combo.kind else Claim(Merit.HARDER)


def _unplayed(view: View) -> set[int]:
    """The seats that would be shut out if the deal ended now."""
    played = {turn.seat for turn in view.board.history if turn.cards}
    return set(range(view.rules.players)) - played if view.rules.shutout > 1 else set()


def _has_too_many(view: View, cards: int) -> bool:
    """Whether a loser with that many cards would be shut out, whatever it had played."""
    return view.rules.shutout > 1 and too_many(view.rules, cards)
