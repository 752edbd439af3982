"""今日同牌 on a phone, as parts of the career's tour. Each begins and ends on 自己练练."""

from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from game.career.same_deals.day import DEALS, deals_of
from game.protocol.values import Face
from tests.rigs.same_deals import friends_code

if TYPE_CHECKING:
    from tests.rigs.page.career_screens import Learner


def _open(phone: "Learner") -> date:
    phone.tap("Daily")
    phone.at(".deal-tile")
    return date.fromisoformat(phone.heard["daily_page"]["day"])


def pasting_a_result(phone: "Learner") -> Iterator[str]:
    """The message is longer than any that a server takes."""
    code = friends_code(_open(phone), 7, Face("cat", "奶奶"))
    phone.tap("Paste a result")
    phone.fill("Your friend's message", code[:-3])
    phone.tap("Add")
    phone.at(".sheet .trouble")
    yield "daily-damaged-code"
    phone.fill("Your friend's message", f"看我的！\n{code}\n{'哈' * 2000}")
    phone.tap("Add")
    phone.at(".entrants li:has-text('奶奶')")
    phone.go_back(".practice")


def playing_the_day(phone: "Learner") -> Iterator[str]:
    """It always plays as many cards as it can, and leaves in the middle of the third deal."""
    day = _open(phone)
    phone.tap("Start")
    for number in range(DEALS):
        if number == 2 and phone.has_turn():
            held = phone.hand()
            phone.go_back(".daily .deal-tile.due")
            yield "daily-halfway"
            del phone.heard["update"]  # Each opening counts its own steps.
            phone.tap(phone.button("Go on with deal {number}", number=number + 1))
            assert phone.has_turn() and phone.hand() == held
        while phone.has_turn():
            _play_the_longest(phone, day, number)
        phone.at(".same-hand .wood")
        if number in (0, DEALS - 1):
            yield f"daily-result-{number + 1}"
        if not number:
            phone.tap(phone.page.locator(".same-hand .wood"))
            phone.at(".for-replay")
            phone.go_back(".same-hand")
        phone.tap("Next deal" if number + 1 < DEALS else "Final scores")
        phone.at(".table, .daily")
    phone.at(".dock .gold")
    yield "daily-finished"
    phone.tap(phone.page.locator(".deal-tile").first)
    yield "daily-comparison"
    phone.tap(phone.page.locator(".compared .gold").last)
    phone.at(".for-replay")
    phone.go_back(".daily")
    phone.tap("Share result")
    phone.at(".days-picture")
    yield "daily-sharing"
    phone.tap("Close")
    phone.go_back(".practice")


def _play_the_longest(phone: "Learner", day: date, number: int) -> None:
    """This table sends no hints, so the deal is followed here."""
    phone.hints()
    deal = deals_of(day)[number]
    for turn in phone.heard["update"]["public"]["board"].get("history", []):
        deal = deal.after(" ".join(turn.get("cards") or "-"))
    phone.play([repr(card) for card in max(deal.view().legal_plays(), key=len)])
