"""A knockout on a phone, from 自己练练 and back to it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.career.knockout.tiers import TIERS

if TYPE_CHECKING:
    from tests.rigs.page.career_screens import Learner


def giving_up_a_knockout(phone: "Learner") -> Iterator[str]:
    coins = phone.coins
    phone.tap("Knockout")
    phone.at(".mountain")
    yield "knockout-entry"
    phone.tap("Sign up")
    phone.at(".next-rivals")
    yield "knockout-round"
    phone.tap("Withdraw")
    phone.tap(phone.page.locator(".sheet .red"))
    phone.page.locator(".round-end").wait_for(timeout=120_000)  # The other tables give way to everything else.
    yield "knockout-out"
    phone.tap("See who won")
    phone.see("Place {place} of {entrants}", place=27, entrants=27)
    phone.go_back(".practice")
    assert phone.coins == coins - TIERS["easy"].fee
