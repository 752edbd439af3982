"""Names the plays that would make an onlooker laugh. It sees every hand, and shares no code with the bots."""

from functools import cache, lru_cache

from game.rules import Combo, Deal, Kind, RuleSet
from game.rules.cards import ACE, TWO
from game.rules.position import Position
from game.rules.tally import Tally, count, highest, lowest, size, tally_of

TEN, JACK, KING = ACE - 4, ACE - 3, ACE - 1
SMALL = (Kind.SINGLE, Kind.PAIR)


@lru_cache(maxsize=1 << 16)
def _leads(hand: Tally, rules: RuleSet) -> list[Combo]:
    return Position(rules, hand).legal()


def _breaks_a_bomb(combo: Combo, hand: Tally, rules: RuleSet) -> bool:
    bombs = {bomb.top for bomb in _leads(hand, rules) if bomb.kind is Kind.BOMB}
    return any(count(combo.tally, rank) for rank in bombs - {combo.top if combo.kind is Kind.BOMB else None})


@lru_cache(maxsize=1 << 16)
def turns(hand: Tally, rules: RuleSet) -> int:
    """The fewest leads that empty the hand, with its bombs whole and no A or 2 thrown in before the last."""
    if not hand:
        return 0
    low, leads = highest(lowest(hand, 1)), _leads(hand, rules)
    if any(lead.tally == hand and not _breaks_a_bomb(lead, hand, rules) for lead in leads):
        return 1
    fair = (c for c in leads if highest(c.tally - c.body) < ACE and not _breaks_a_bomb(c, hand, rules))
    return 1 + min((turns(hand - c.tally, rules) for c in fair if count(c.tally, low)), default=size(hand))


def _runs_out(combo: Combo, hand: Tally, others: list[Tally], rules: RuleSet) -> bool:
    """Whether at most one play is left after it, or only a bomb can stop the hand from going out."""

    def holds(play: Combo) -> bool:
        answers = (answer for other in others for answer in Position(rules, other, play).legal())
        return all(answer.kind in (Kind.PASS, Kind.BOMB) for answer in answers)

    @cache
    def goes_on(rest: Tally) -> bool:
        return turns(rest, rules) < 2 or any(holds(c) and goes_on(rest - c.tally) for c in _leads(rest, rules))

    rest = hand - combo.tally
    return bool(combo.tally) and (turns(rest, rules) < 2 or (holds(combo) and goes_on(rest)))


def absurdity(deal: Deal, made: Combo) -> str | None:
    """Of the play that the seat in turn makes."""
    view, rules = deal.view(), deal.rules
    hand, legal = view.position.hand, view.legal_combos()
    others = [tally_of(deal.hands[(deal.turn + step) % rules.players]) for step in range(1, rules.players)]
    if made.tally == hand or len(legal) < 2:
        return None
    if any(combo.tally == hand for combo in legal):
        return "does not go out"
    whole = [combo for combo in legal if not _breaks_a_bomb(combo, hand, rules)]
    judge = _as_a_lead if view.position.over is None else _as_an_answer
    fault = _of_kickers(made, whole, hand, rules) or judge(made, whole, hand, others, rules)
    if made not in whole and whole and min(map(size, others)) > 2:
        fault = "breaks a bomb"
    if fault in ("strands cards that it could carry", "throws in a high card") and turns(hand - made.tally, rules) < 2:
        return None
    return None if fault is None or _runs_out(made, hand, others, rules) else fault


def _of_kickers(made: Combo, legal: list[Combo], hand: Tally, rules: RuleSet) -> str | None:
    same = (c for c in legal if c.body == made.body != c.tally and highest(c.tally - c.body) <= TEN and c != made)
    if (fewest := min((turns(hand - combo.tally, rules) for combo in same), default=None)) is None:
        return None
    if fewest < (left := turns(hand - made.tally, rules)):
        return "strands cards that it could carry"
    return "throws in a high card" if fewest == left and highest(made.tally - made.body) >= KING else None


def _as_a_lead(made: Combo, legal: list[Combo], hand: Tally, others: list[Tally], rules: RuleSet) -> str | None:
    now, left, fewest = turns(hand, rules), turns(hand - made.tally, rules), min(map(size, others))
    spare = [combo for combo in legal if turns(hand - combo.tally, rules) < now]
    if size(others[0]) == 1 and made.kind is Kind.SINGLE and highest(others[0]) > made.top:
        return "feeds the last card" if any(c.size > 1 or c.top > made.top for c in spare) else None
    if made.kind is Kind.BOMB and fewest > 5:
        return "leads a bomb"
    low = [combo for combo in spare if combo.top < TEN]
    high = made.top >= ACE or (made.top == KING and (left > 2 or any(c.kind is made.kind for c in low)))
    high = high if made.kind in SMALL else made.kind is not Kind.STRAIGHT and made.top >= ACE and left > 2
    if high and low and fewest > made.size:
        return "leads its best cards"
    return "tears up its hand" if fewest > 2 and left + 1 - now > (2 if made.size > 6 else 1) else None


def _as_an_answer(made: Combo, legal: list[Combo], hand: Tally, others: list[Tally], rules: RuleSet) -> str | None:
    now, left, fewest = turns(hand, rules), turns(hand - made.tally, rules), min(map(size, others))
    cheap = {c: turns(hand - c.tally, rules) for c in legal if c.tally and c.kind is not Kind.BOMB and c.top < ACE}
    spare = any(c.kind in SMALL and c.top <= TEN and after < now for c, after in cheap.items())
    if spare and not made.tally and fewest > 1:
        return "passes with a spare card"
    if spare and made.kind in SMALL and made.top == TWO and fewest > 5:
        return "spends a 2 on nothing"
    torn = made.tally and fewest > 2 and left > now and left > min(cheap.values(), default=left) + 1
    return "tears up its hand" if torn else None
