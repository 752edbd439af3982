"""Reasons that concern how the deal ends: who may go out, who pays, and how much."""

from game.bots.points import spring_for, too_many
from game.coach.claims import EVEN, Claim, Code, Fault, Merit, Reason, Reasons
from game.coach.merits import merit_of, sure_win
from game.coach.outside import bare
from game.coach.play_facts import JACK, KING, PlayFacts
from game.coach.reasons_of_the_lead import SAFER, harder, is_harder
from game.rules import Kind, View
from game.rules.board import cash_for
from game.rules.position import Position
from game.rules.tally import contains, count, ranks_of, size

_NEARLY_OUT, _A_FEW = 3, 5
# Chances to go out first.
_HOPELESS, _UNLIKELY, _SAME_CHANCE = 0.15, 0.3, 0.03
# The chance that a longer hand goes out on a play.
_WORTH_A_THOUGHT = 0.02


def sure_win_thrown(made: PlayFacts, best: PlayFacts) -> Reasons:
    if best.surely_wins and made.can_lose:
        yield Reason(Code.MISSED_WIN, _liable(made, best), sure_win(best, made))


def pays_for_all(made: PlayFacts, best: PlayFacts) -> Reasons:
    if liable := _liable(made, best):
        yield Reason(Code.UNGUARDED, liable, merit_of(best, Merit.HIGHEST_SINGLE, Merit.TOO_MANY, over=made))


def _liable(made: PlayFacts, best: PlayFacts) -> Claim | None:
    """包赔."""
    view = made.view
    over = view.board.to_beat.combo if made.passes and view.board.to_beat else made.combo
    at_risk = view.risks_liability(made.combo) and made.next_seat in made.outside.beaters(over)
    return Claim(Fault.LIABLE) if at_risk and not view.risks_liability(best.combo) else None


def needless_pass(made: PlayFacts, best: PlayFacts) -> Reasons:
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
    elif made.view.seat in _unplayed(made.view) and not _has_too_many(made.view, size(best.rest)):
        yield Reason(Code.NEEDLESS_PASS, Claim(Fault.PASSES_UNPLAYED), merit_of(best, over=made))
    elif _has_too_many(made.view, size(made.rest)) and not _has_too_many(made.view, size(best.rest)):
        yield Reason(
            Code.NEEDLESS_PASS, Claim(Fault.PASSES_WITH_TOO_MANY, number=size(made.rest)), merit_of(best, over=made)
        )
    else:
        yield from for_points(made, best)
        code = Code.CONTROL_LATE if best.is_top or best.combo.kind is Kind.BOMB else Code.NEEDLESS_PASS
        yield Reason(code, Claim(Fault.PASSES), _taking_the_lead(best) or _shedding(best) or merit_of(best, over=made))


def short_hands(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Somebody could go out on the play."""
    counts = made.view.board.counts
    for seat in sorted(made.beaters, key=lambda seat: seat != made.next_seat):
        if counts[seat] != made.combo.size or best.passes or made.surely_wins:
            continue
        rival = made.counted.rivals[(seat - made.view.seat) % len(counts) - 1]
        if counts[seat] > _NEARLY_OUT and made.counted.beaten_by(made.combo, [rival]) < _WORTH_A_THOUGHT:
            continue
        safe = seat not in best.beaters or best.combo.size != counts[seat]
        merit = merit_of(best, Merit.HIGHEST_SINGLE, Merit.TOO_MANY, over=made)
        if counts[seat] == 1 and seat == made.next_seat and (safe or is_harder(made, best)):
            yield Reason(Code.UNGUARDED, Claim(Fault.FEEDS_ONE_CARD), merit if safe else harder(made, best))
        elif safe:
            yield Reason(Code.LETS_OUT, Claim(Fault.LETS_OUT, number=counts[seat]), merit)


def doubling(made: PlayFacts, best: PlayFacts) -> Reasons:
    doubles = made.view.rules.bombs == "double" and made.combo.kind is Kind.BOMB is not best.combo.kind
    if not doubles or not contains(best.rest, made.combo.body):
        return
    saves = Claim(Merit.SAVES, bare(made.combo))
    if made.win < _UNLIKELY:
        yield Reason(Code.CONTROL_EARLY, Claim(Fault.DOUBLES_A_LOSS), saves)
    if made.weak:
        yield Reason(Code.CONTROL_EARLY, Claim(Fault.DOUBLES_TOO_SOON, groups=made.weak), saves)


def shutout(made: PlayFacts, best: PlayFacts) -> Reasons:
    view, board = made.view, made.view.board
    is_ahead = (
        best.runs_out
        or (best.turns <= _NEARLY_OUT and best.is_top and best.win >= EVEN.best)
        or best.win > 1 - _HOPELESS
    )
    if not is_ahead or best.win > made.win + _SAME_CHANCE:
        return
    if not (is_harder(made, best) or made.risk > best.risk + SAFER * (not best.is_top)):
        return
    safer = harder(made, best) if is_harder(made, best) else merit_of(best, over=made)
    if made.beaters and spring_for(board, view.seat):
        yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.ENDS_SPRING), safer)
    if any(not _has_too_many(view, board.counts[seat] - made.combo.size) for seat in made.beaters & _unplayed(view)):
        yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.LETS_IN), safer)
    for cards in (board.counts[seat] for seat in sorted(made.beaters)):
        if _has_too_many(view, cards) and not _has_too_many(view, cards - made.combo.size):
            yield Reason(Code.MISSED_SHUTOUT, Claim(Fault.LETS_ESCAPE, number=cards), safer)


def weak_block(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Somebody is nearly out, and the trick is worth a high card."""
    fewest = min(rival.cards for rival in made.counted.rivals)
    is_high = (best.combo.top > JACK and is_harder(made, best)) or best.combo.kind is Kind.BOMB is not made.combo.kind
    if fewest <= _NEARLY_OUT + 1 and not made.leads and made.beaters and is_high and not made.surely_wins:
        fault = Claim(Fault.WEAK_BLOCK, number=fewest)
        yield Reason(Code.CONTROL_LATE, fault, _taking_the_lead(best) or harder(made, best))


def for_points(made: PlayFacts, best: PlayFacts) -> Reasons:
    """Who wins is all but settled, and what is left to play for is the number of cards."""
    if (
        made.win < _HOPELESS
        and best.win < min(_HOPELESS, made.win + _SAME_CHANCE)
        and best.combo.size > made.combo.size
    ):
        sheds = Claim(Merit.SHEDS, number=best.combo.size) if best.combo.size > 1 else merit_of(best, over=made)
        merit = _taking_the_lead(best) or sheds
        yield Reason(Code.NEEDLESS_PASS if made.passes else Code.WRONG_ORDER, Claim(Fault.ALREADY_LOST), merit)
    as_likely = made.win > 1 - _HOPELESS and made.win >= best.win - _SAME_CHANCE
    if made.beaters and made.risk > best.risk and (as_likely or made.surely_wins):
        merit = merit_of(best, Merit.PASSES_SHOW, Merit.UNBEATABLE, Merit.TOP, Merit.LAST_TURN, over=made)
        is_higher = is_harder(made, best) and merit.says is not Merit.LAST_TURN
        yield Reason(Code.CONTROL_LATE, Claim(Fault.ALREADY_WON), harder(made, best) if is_higher else merit)


def singles_near_the_end(made: PlayFacts, best: PlayFacts) -> Reasons:
    """A hand that is nearly out goes on singles, so it must be led none, and none must be left to lead to it."""
    fewest, nearest = min(rival.cards for rival in made.counted.rivals), made.counted.rivals[0].cards
    if made.surely_wins:
        return
    if made.leads and made.combo.size == 1 and made.combo.top < JACK:
        if fewest < _NEARLY_OUT and best.combo.size > 1 and _is_short(made.beaters, made, fewest):
            merit = merit_of(best, Merit.TOO_MANY, over=made)
            if merit.says is not Merit.TOO_MANY and len(best.above) < len(made.above):
                merit = Claim(Merit.SAFER)
            yield Reason(Code.LETS_OUT, Claim(Fault.FEEDS_A_SHORT_HAND, number=fewest), merit)
        if nearest <= _A_FEW and is_harder(made, best) and made.next_seat in made.beaters:
            yield Reason(Code.CONTROL_LATE, Claim(Fault.FEEDS_A_SHORT_HAND, number=nearest), harder(made, best))
    kickers = ranks_of(best.combo.tally - best.combo.body)
    left = tuple(rank for rank in kickers if rank in best.singles_held and count(made.rest, rank) and rank < KING)
    if fewest == 1 and left and made.combo.body == best.combo.body:
        yield Reason(Code.POOR_KICKER, Claim(Fault.KEEPS_SINGLES, ranks=left), Claim(Merit.CARRIES, ranks=kickers))


def _is_short(seats: set[int], play: PlayFacts, cards: int) -> bool:
    return any(play.view.board.counts[seat] == cards for seat in seats)


def _shedding(best: PlayFacts) -> Claim | None:
    is_loose = best.combo.size == 1 and best.combo.top in best.singles_held and best.combo.top < KING
    straights = (
        each for each in Position(best.view.rules, best.view.position.hand).legal() if each.kind is Kind.STRAIGHT
    )
    return Claim(Merit.LONE) if is_loose and not any(count(each.tally, best.combo.top) for each in straights) else None


def _taking_the_lead(best: PlayFacts) -> Claim | None:
    if cash_for(best.combo, best.view.rules) and not best.leads and not best.surely_wins:
        return Claim(Merit.CASHES)
    takes = best.is_top and not best.leads and best.combo.kind is not Kind.BOMB and not best.surely_wins
    return Claim(Merit.TAKES_THE_LEAD) if takes else None


def _unplayed(view: View) -> set[int]:
    """The seats that would be shut out if the deal ended now."""
    played = {turn.seat for turn in view.board.history if turn.cards}
    return set(range(view.rules.players)) - played if view.rules.shutout > 1 else set()


def _has_too_many(view: View, cards: int) -> bool:
    """Whether a loser with that many cards would be shut out, whatever it had played."""
    return view.rules.shutout > 1 and too_many(view.rules, cards)
