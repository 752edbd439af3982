"""A settlement as the lines of arithmetic that the result screen shows."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.protocol.table import Outcome
from game.protocol.values import Terms
from game.rules import Settlement
from game.rules.errors import N_
from game.rules.settlement import Debt
from game.rules.specials import Special
from game.text.language import Translate

_CAUSES = {
    "shutout": N_("shut out"),
    "reverse_shutout": N_("reverse shut-out"),
    "near_shutout": N_("near shut-out"),
    "spring": N_("spring"),
    "heart_ten": N_("♥10"),
    "bombs": N_("bombs"),
    "bid": N_("bid made"),
    "failed_bid": N_("bid failed"),
}
_SPECIALS = {
    Special.ALL_BLACK: N_("All black"),
    Special.ALL_RED: N_("All red"),
    Special.ALL_HIGH: N_("All high"),
    Special.ALL_LOW: N_("All low"),
    Special.ALL_SINGLES: N_("All singles"),
    Special.ALL_PAIRS: N_("All pairs"),
    Special.FOUR_FIVES: N_("Four 5s"),
    Special.FOUR_ACES: N_("Four aces"),
}
_REASONS = {
    "spring": (N_("spring"), N_("spring")),
    "bombs": (N_("won on bombs"), N_("paid for bombs")),
    "special": (N_("won on {hands}"), N_("paid for specials")),
}


class Item(NamedTuple):
    label: str
    points: int
    kind: Literal["cards", "spring", "bombs", "special"] = "cards"


def special_name(_: Translate, special: Special) -> str:
    return _(_SPECIALS[special])


def bid_stakes(_: Translate, terms: Terms, side_bets: bool) -> str:
    """What 抢 wins or loses."""
    amount = terms.rules.hand_size * terms.rules.shutout * terms.stake
    line = _("Go out unbeaten: {points} from each. Beaten once: {points} to each.", points=f"{amount:,}")
    return _("{stakes} Bets count too.", stakes=line) if side_bets else line


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def _sides(settlement: Settlement, seat: int) -> tuple[list[Debt], list[Debt]]:
    """What the seat collects, and what it would pay but for 包赔. One of the two is empty."""
    debts = settlement.debts
    return [debt for debt in debts if debt.to == seat], [debt for debt in debts if debt.seat == seat]


def _addends(debts: Sequence[Debt]) -> str:
    return " + ".join(str(debt.total) for debt in debts)


def statement(_: Translate, settlement: Settlement, seat: int, names: Sequence[str]) -> list[str]:
    """Each step from one seat's cards to its points."""
    (collected, owed), liable = _sides(settlement, seat), settlement.liable

    def summed(debts: Sequence[Debt]) -> str:
        return _addends(debts) + (f" = {sum(debt.total for debt in debts)}" if len(debts) > 1 else "")

    if collected:
        lines = [_("Collects {sum}", sum=summed(collected))]
    else:
        lines = list(dict.fromkeys(_debt_line(_, debt) for debt in owed))
        if liable == seat or len(owed) > 1:
            pays = N_("Pays for all: {sum}") if liable == seat else N_("Pays {sum}")
            lines.append(_(pays, sum=summed(settlement.debts)))
        elif liable is not None:
            lines.append(_("Paid by {name}", name=names[liable]))
    cash, specials = settlement.bomb_cash[seat], settlement.special_cash[seat]
    lines += [f"{item.label} {signed(item.points)}" for item in _specials(_, settlement, seat, names)]
    for_cards = settlement.points[seat] // settlement.stake - cash - specials
    total = signed(for_cards)
    if cash:
        total = _("{cards} cards, {cash} bomb cash", cards=total, cash=signed(cash))
    if specials:
        total = _("{before}, {cash} special hands", before=total, cash=signed(specials))
    if settlement.stake > 1:
        amount = f"({total})" if cash or specials else total
        total = _("{amount} × stake {stake}", amount=amount, stake=settlement.stake)
    if cash or specials or (for_cards and settlement.stake > 1):
        lines.append(f"{total} = {signed(settlement.points[seat])}")
    return lines


def _counted(_: Translate, debt: Debt, free: str) -> str:
    if debt.multipliers and debt.multipliers[0].cause in ("bid", "failed_bid"):
        return _("{cards} cards", cards=debt.counted)
    return _("{cards} left", cards=debt.cards) if debt.counted else free


def _debt_line(_: Translate, debt: Debt) -> str:
    line = _counted(_, debt, _("1 left, free: 0"))
    for multiplier in debt.multipliers:
        line += _(" × {factor} ({cause})", cause=_(_CAUSES[multiplier.cause]), factor=multiplier.factor)
    if debt.side_bets:
        line += _(" + {amount} (side bets)", amount=debt.side_bets)
    line += f" = {debt.total}" if debt.counted or debt.side_bets else ""
    return line.replace("） ", "）")


def _specials(_: Translate, settlement: Settlement, seat: int, names: Sequence[str] = ()) -> list[Item]:
    """In stakes: one for what the seat has shown, and one for what the others have."""
    shown, value = settlement.specials, settlement.special_value
    own = [special_name(_, special) for special in shown[seat]]
    others = [(other, special) for other, specials in enumerate(shown) for special in specials if other != seat]
    theirs = [
        _("{name}: {hand}", name=names[other], hand=special_name(_, special)) if names else special_name(_, special)
        for other, special in others
    ]
    sides = (
        Item(" · ".join(own), value * len(own) * (len(shown) - 1), "special"),
        Item(" · ".join(theirs) if names else _("Others' special hands"), -value * len(theirs), "special"),
    )
    return [item for item in sides if item.points]


def _without_spring(settlement: Settlement) -> Settlement:
    debts = tuple(
        replace(debt, multipliers=tuple(each for each in debt.multipliers if each.cause != "spring"))
        for debt in settlement.debts
    )
    return replace(settlement, debts=debts)


def items(_: Translate, settlement: Settlement, seat: int) -> list[Item]:
    """The same in short: what the cards came to, and what 春天, bombs and 名堂 have added. Each label's arithmetic
    gives its points."""
    stake, cash = settlement.stake, settlement.bomb_cash[seat]

    def staked(amount: str, is_sum: bool = False) -> str:
        factor = f"({amount})" if is_sum else amount
        return amount if stake == 1 else _("{amount} × stake {stake}", amount=factor, stake=stake)

    def extra(label: str, amount: int, kind: Literal["bombs", "special"]) -> Item:
        worked = _("{label}: {amount}", label=label, amount=staked(str(abs(amount))))
        return Item(worked if stake > 1 else label, stake * amount, kind)

    plain = _without_spring(settlement) if settlement.spring else settlement
    debts = plain.debts
    collected, owed = _sides(plain, seat)
    if collected:
        label = _("Collects {sum}", sum=staked(_addends(collected), len(collected) > 1))
    elif seat == settlement.liable:
        label = _("Pays for all: {sum}", sum=staked(_addends(debts), len(debts) > 1))
    elif settlement.liable is not None:
        label = _("Somebody else pays")
    elif len(owed) > 1:
        label = _("Pays {sum}", sum=staked(_addends(owed), is_sum=True))
    else:
        label = _counted(_, debt := owed[0], _("Last card free: 0"))
        label += "".join(f" ×{each.factor}" for each in debt.multipliers)
        if debt.side_bets:
            label += _(" + bets {amount}", amount=debt.side_bets)
        label = staked(label, bool(debt.side_bets))
    extras = [
        Item(_("Spring ×2"), settlement.points[seat] - plain.points[seat], "spring"),
        extra(_("Bomb") if cash > 0 else _("Bombed"), cash, "bombs"),
        *(extra(item.label, item.points, "special") for item in _specials(_, settlement, seat)),
    ]
    for_cards = plain.points[seat] - stake * (cash + settlement.special_cash[seat])
    return [Item(label, for_cards), *(item for item in extras if item.points)]


def in_words(_: Translate, outcome: Outcome, seat: int, bidder: int | None) -> tuple[str, str]:
    """What the deal came to for one seat, and why, with no arithmetic."""
    points, left = outcome.points[seat], len(outcome.hands[seat])
    result = N_("Wins {points}") if points > 0 else N_("Loses {points}") if points else N_("Comes out even")
    reasons = [_("{cards} left", cards=left) if left else _("First out")]
    if bidder is not None:
        roles = {bidder: _("The bid failed")}
        roles[outcome.winner] = _("Made the bid") if bidder == outcome.winner else _("Broke the bid")
        reasons = [roles.get(seat, _("Lost to the bid") if bidder == outcome.winner else _("Paid by the bidder"))]
    elif seat == outcome.liable:
        reasons.append(_("pays for all"))
    elif left and outcome.liable is not None:
        reasons.append(_("is paid for"))
    elif seat in outcome.shut_out:
        reasons.append(_("was shut out"))
    hands = " · ".join(special_name(_, each.special) for each in outcome.specials if each.seat == seat)
    for item in outcome.items[seat][1:]:
        gained, lost = _REASONS[item.kind]
        reasons.append(_(gained if item.points > 0 else lost, hands=hands))
    return _(result, points=f"{abs(points):,}"), " · ".join(reasons)
