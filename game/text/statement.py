"""A settlement as the lines of arithmetic that the result screen shows."""

from collections.abc import Sequence

from game.protocol.table import Outcome
from game.rules import Settlement
from game.rules.errors import N_
from game.rules.settlement import Debt
from game.text.language import Translate

_CAUSES = {
    "shutout": N_("shut out"),
    "reverse_shutout": N_("reverse shut-out"),
    "near_shutout": N_("near shut-out"),
    "heart_ten": N_("♥10"),
    "bombs": N_("bombs"),
}


def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−") if amount else "0"


def statement(_: Translate, settlement: Settlement, seat: int, names: Sequence[str]) -> list[str]:
    """Each step from one seat's cards to its points."""
    debts, liable = settlement.debts, settlement.liable
    owed = sum(debt.total for debt in debts)
    addends = " + ".join(str(debt.total) for debt in debts) + (f" = {owed}" if len(debts) > 1 else "")
    if seat == settlement.winner:
        lines, for_cards = [_("Collects {sum}", sum=addends)], owed
    else:
        debt = next(debt for debt in debts if debt.seat == seat)
        lines, for_cards = [_debt_line(_, debt)], -debt.total
        if liable == seat:
            lines.append(_("Pays for all: {sum}", sum=addends))
            for_cards = -owed
        elif liable is not None:
            lines.append(_("Paid by {name}", name=names[liable]))
            for_cards = 0
    total, cash = signed(for_cards), settlement.bomb_cash[seat]
    if cash:
        total = _("{cards} cards, {cash} bomb cash", cards=total, cash=signed(cash))
    if settlement.stake > 1:
        amount = f"({total})" if cash else total
        total = _("{amount} × stake {stake}", amount=amount, stake=settlement.stake)
    if cash or (for_cards and settlement.stake > 1):
        lines.append(f"{total} = {signed(settlement.points[seat])}")
    return lines


def _debt_line(_: Translate, debt: Debt) -> str:
    line = _("{cards} left", cards=debt.cards) if debt.counted else _("1 left, free: 0")
    for multiplier in debt.multipliers:
        line += _(" × {factor} ({cause})", cause=_(_CAUSES[multiplier.cause]), factor=multiplier.factor)
    if debt.side_bets:
        line += _(" + {amount} (side bets)", amount=debt.side_bets)
    line += f" = {debt.total}" if debt.counted or debt.side_bets else ""
    return line.replace("） ", "）")


def items(_: Translate, settlement: Settlement, seat: int) -> list[tuple[str, int]]:
    """The same in short: what the cards came to, and any bomb cash. Each label's arithmetic gives its points."""
    debts, stake, cash = settlement.debts, settlement.stake, settlement.bomb_cash[seat]

    def staked(amount: str, is_sum: bool) -> str:
        factor = f"({amount})" if is_sum else amount
        return amount if stake == 1 else _("{amount} × stake {stake}", amount=factor, stake=stake)

    owed = staked(" + ".join(str(debt.total) for debt in debts), len(debts) > 1)
    if seat == settlement.winner:
        label = _("Collects {sum}", sum=owed)
    elif seat == settlement.liable:
        label = _("Pays for all: {sum}", sum=owed)
    elif settlement.liable is not None:
        label = _("Somebody else pays")
    else:
        debt = next(debt for debt in debts if debt.seat == seat)
        label = _("{cards} left", cards=debt.cards) if debt.counted else _("Last card free: 0")
        label += "".join(f" ×{each.factor}" for each in debt.multipliers)
        if debt.side_bets:
            label += _(" + bets {amount}", amount=debt.side_bets)
        label = staked(label, bool(debt.side_bets))
    bombs = (_("Bomb") if cash > 0 else _("Bombed")) + f" {staked(str(abs(cash)), False)}" * (stake > 1)
    return [(label, settlement.points[seat] - stake * cash), *[(bombs, stake * cash)] * bool(cash)]


def in_words(_: Translate, outcome: Outcome, seat: int) -> tuple[str, str]:
    """What the deal came to for one seat, and why, with no arithmetic."""
    points, left = outcome.points[seat], len(outcome.hands[seat])
    result = N_("Wins {points}") if points > 0 else N_("Loses {points}") if points else N_("Comes out even")
    reasons = [_("{cards} left", cards=left) if left else _("First out")]
    if seat == outcome.liable:
        reasons.append(_("pays for all"))
    elif left and outcome.liable is not None:
        reasons.append(_("is paid for"))
    elif seat in outcome.shut_out:
        reasons.append(_("was shut out"))
    for bomb_cash in outcome.items[seat][1:]:
        reasons.append(_("won on bombs") if bomb_cash.points > 0 else _("paid for bombs"))
    return _(result, points=f"{abs(points):,}"), " · ".join(reasons)
