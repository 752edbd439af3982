"""Made-up verdicts of every shape that the coach's board has to lay out, up to the largest."""

from msgspec.structs import replace

from game.protocol.review import Choice, Counting, DefenceTurn, Group, Proof, Reason, Step, Verdict
from game.protocol.values import Words
from game.rules import Kind
from game.rules.cards import Cards
from tests.rigs.positions import deal_of

_HAND = deal_of("3344556677889TJQ", "9TJQKA2").hands[0]
_OTHERS = deal_of("3344556677889TJQ", "3456789TJQKA2").hands[1]
LONGEST = Reason(
    zh=(("你拆散了一条很长的顺子，还要多出四手，" * 2, "fault"), ("外面的对子只剩一对，先出对子就稳赢。" * 2, "merit")),
    en=(
        ("That breaks up the straight and takes four more turns; " * 2, "fault"),
        ("the only pair still out is 77, so that wins. " * 2, "merit"),
    ),
)
_SHORT = Reason(
    zh=(("外面的对子只剩 ", "plain"), ("77", "fault"), ("，", "plain"), ("先出 88 就稳赢", "merit")),
    en=(
        ("The only pair still out is ", "plain"),
        ("77", "fault"),
        (", so ", "plain"),
        ("leading 88 wins for certain.", "merit"),
    ),
)
_HOLDS, _OUT = Words(zh="没人要得起", en="Nobody can beat it"), Words(zh="出完", en="Goes out")


def _choice(name: str, cards: Cards, hand: Cards, points: float, note: Words | None = None) -> Choice:
    rest = [card for card in hand if card not in cards]
    groups = tuple(Group(Kind.PAIR, tuple(rest[at : at + 2])) for at in range(0, len(rest), 2))
    outlook = Words(
        zh="赢的机会 45%，平均得 −12.5 分，还要 6 手",
        en="Wins 45% of the time, and −12.5 pts on average, with 6 turns left",
    )
    kind = Kind.SINGLE if cards else Kind.PASS
    return Choice(Words(zh=name, en=name), kind, cards, groups, points, 0.45, note, outlook)


def _proof(seat: int, number: int, decides: bool = False) -> Proof:
    passed = Words(zh=f"第 {number} 手要不起 55", en=f"Could not beat 55 at turn {number}")
    lacks = Reason(
        zh=(("没有比 ", "plain"), ("5", "fault"), (" 大的对子", "plain")),
        en=(("Has no pair above ", "plain"), ("5", "fault")),
    )
    return Proof(seat, number, passed, lacks, decides)


def _counted(seats: int, proofs: int) -> Counting:
    each = (_proof(seat, 14 + 7 * place, place == 1) for seat in range(1, seats) for place in range(proofs))
    return Counting((1, 0, 0, 0, 2, 0, 1, 0, 1, 1, 1, 0, 0), (4,) if proofs < 2 else (4, 11, 12), tuple(each))


def _won_by(verdict: Verdict, *plays: Cards) -> Verdict:
    """The next seat beats the first play, and the player takes the lead back."""
    line = tuple(Step(Kind.PAIR, cards, _HOLDS if cards != plays[-1] else _OUT) for cards in plays)
    moves, passes = [], Words(zh="要不起", en="cannot beat it")
    for step in line:
        moves.append(DefenceTurn(0, step.kind, step.cards, step.note))
        for seat in range(1, len(verdict.counts)) if step is not line[-1] else ():
            cards = _OTHERS[: len(step.cards)] if seat == 1 and step is line[0] and plays[3:] else ()
            moves.append(DefenceTurn(seat, step.kind if cards else Kind.PASS, cards, _HOLDS if cards else passes))
    return replace(verdict, line=line, defence=tuple(moves))


def _mistake(played: Cards, better: Cards, hand: Cards = _HAND, seats: int = 3, **more: object) -> Verdict:
    made = _choice(
        "6" if played else "Pass",
        played,
        hand,
        -12.5,
        Words(zh="被压住，收不回来了", en="It is beaten, and the lead is lost"),
    )
    verdict = Verdict(22, hand, (), 10, made, _choice("88" if better else "Pass", better, hand, 7), _SHORT, True, True)
    label = Words(zh="放走稳赢", en="Sure win missed")
    return replace(verdict, **{"counts": (len(hand), *(13, 4, 1)[: seats - 1]), "label": label, **more})


def shapes() -> dict[str, Verdict]:
    eights, fours, six = _HAND[10:12], _HAND[2:4], _HAND[6:7]
    pairs, alike = [_HAND[at : at + 2] for at in range(0, 16, 2)], (Words(zh="对5", en="Pair of 5s"),) * 3
    small = _mistake(six, eights, (*fours, *six, *eights), counting=_counted(3, 1))
    praised = replace(small, played=replace(small.better, note=_HOLDS), mistake=False, big=False, brilliant=True)
    crowded = _mistake(six, pairs[0], seats=4, counting=_counted(4, 2), over=_OTHERS[:10], why=LONGEST)
    bid = _mistake((), (), number=0, bid=True)
    return {
        "line": _won_by(small, eights, fours, six),
        "line-over": _won_by(replace(small, over=_OTHERS[:2], counting=_counted(3, 2)), eights, fours, six),
        "line-uncounted": _won_by(_mistake(six, eights, seats=2), eights, fours, _HAND[12:], six),
        "longest-line": _won_by(crowded, *pairs),
        "long-plays": _mistake(_HAND[:14], _HAND, seats=2, counting=_counted(2, 2), why=LONGEST),
        "long-over": _mistake(_HAND[:10], _HAND[2:12], over=_OTHERS[:10], as_good=alike),
        "plain": _mistake(six, eights, as_good=alike[:1]),
        "counted": _mistake(six, eights, seats=4, counting=_counted(4, 1), over=_OTHERS[:1]),
        "unnoted": replace(small, played=replace(small.played, note=None), better=_choice("6", six, _HAND, 7)),
        "pass": _mistake((), eights, over=_OTHERS[:2]),
        "bid": replace(
            bid,
            played=replace(bid.played, name=Words(zh="抢", en="Bid")),
            better=replace(bid.better, name=Words(zh="不抢", en="No bid")),
        ),
        "brilliant": replace(praised, counting=None),
        "brilliant-line": _won_by(replace(praised, over=_OTHERS[:2]), eights, fours, six),
    }
