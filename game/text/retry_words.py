"""What a deal came to, and how a second try at it compares with the first."""

from game.protocol.solo import Attempt
from game.rules import Record
from game.rules.errors import Plural
from game.text.language import Translate


def ending_text(_: Translate, record: Record, seat: int) -> str:
    deal = record.deal
    if deal.bidder == seat:
        return _("You made your bid!") if deal.winner == seat else _("Your bid failed")
    if deal.bidder is not None and deal.winner != deal.bidder:
        return _("The bid was stopped")
    if deal.winner == seat:
        return _("First out")
    return _(Plural("Caught with {count} card", "Caught with {count} cards"), count=len(deal.hands[seat]))


def change_text(_: Translate, before: Attempt, after: Attempt) -> str:
    """One deal proves little, so a change is put down to the choice only as far as that is fair."""
    gain, same_choice = after.points - before.points, before.choice is not None and before.choice == after.choice
    if not gain:
        return _("The same choice, and the same score.") if same_choice else _("The same score as the first time.")
    points = _(Plural("{points} pt", "{points} pts"), points=f"{abs(gain):,}")
    if gain < 0:
        return _("{points} less this time. One deal has luck in it, and even a good play can lose.", points=points)
    if same_choice:
        return _("{points} more this time. The choice was the same, so the difference came later.", points=points)
    if after.won and not before.won:
        return _("This time you won it: {points} more than before!", points=points)
    return _("{points} more than the first time.", points=points)
