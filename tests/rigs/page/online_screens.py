"""A server's front page, and what a room on a server adds."""

import random
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import accumulate
from pathlib import Path

from playwright.sync_api import Browser, WebSocketRoute

from game.protocol.codec import encode
from game.protocol.ledger import Feat, LedgerRead, Named, NightLine, Page, Rival, Summary
from game.protocol.values import MASCOTS, Terms
from game.room.wording import caption
from game.rules import rule_set
from game.text.language import Language
from tests.rigs.online import Server
from tests.rigs.phone import Phone

Screens = Iterator[tuple[str, Phone]]
_NIGHTS = 14


def _a_years_ledger(names: Sequence[str]) -> LedgerRead:
    chance, words = random.Random(1), caption(Terms.of(rule_set()), "fixed")
    people = [(name, name, mascot) for name, mascot in zip([*names, "二叔", "小姨"], MASCOTS[1:], strict=False)]
    pages = []
    for person in people:
        curve = list(accumulate((chance.randint(-180, 200) for _night in range(_NIGHTS)), initial=0))
        rivals = [Rival(*other, 120, chance.randint(20, 50), 36) for other in people if other != person]
        pages.append(Page(*person, _NIGHTS, 4, curve, [True] * _NIGHTS, rivals, [], 168, 57, 21, 6, 2, curve[-1]))
    pages.sort(key=lambda page: -page.points)
    latest = [
        NightLine(str(day), f"2026-12-{day:02} 20:15", words, 4, [Named(*people[day % 4])], 60 + day, False)
        for day in range(_NIGHTS, 0, -1)
    ]
    feats = [Feat("best_night", *people[0][1:], 196), Feat("best_deal", *people[2][1:], 64)]
    return LedgerRead(Summary(pages, latest, [*feats, Feat("most_titles", *people[1][1:], 5)], _NIGHTS))


def _show_ledger(phone: Phone, ledger: LedgerRead) -> None:
    """From its next connection, in place of the room's, which would take a year to fill."""

    def relay(socket: WebSocketRoute) -> None:
        room, shown = socket.connect_to_server(), encode(ledger).decode()
        room.on_message(lambda line: socket.send(shown if str(line).startswith('{"type":"ledger"') else line))

    phone.page.route_web_socket("**/api/socket?*", relay)


def _opening(phone: Phone, server: Server, name: str) -> Iterator[str]:
    phone.see("Needs the server's link")
    phone.tap("Start a room")
    yield "no-link"
    phone.fill("The server's link", server.link)
    phone.tap("Go on")
    phone.button("House rules").wait_for()
    phone.tap("Back")
    yield "front"
    phone.tap("Start a room")
    phone.fill("Name", name)
    yield "set-up"
    phone.tap("House rules")
    phone.tap(phone.page.get_by_role("group", name=phone.words("Players")).get_by_role("button", name="4"))
    phone.button("Change too").wait_for()
    yield "clash"
    phone.tap("Change too")
    yield "house-rules"
    for group, screen in (("Kickers", "house-kickers"), ("Bomb", "house-bombs")):
        phone.tap(group)
        yield screen
    phone.page.go_back()
    phone.button("Discard").wait_for()
    yield "discarding"
    phone.tap("Cancel")
    phone.tap("Use")
    phone.leave_by("Open the room")


def _inside(phone: Phone, names: Sequence[str]) -> Iterator[str]:
    phone.button("Invite").wait_for()
    yield "own-room"
    phone.tap("Invite")
    phone.page.locator(".code").wait_for()
    yield "invitation"
    for label in ("Back", "Ledger"):
        phone.tap(label)
    phone.page.locator(".empty").wait_for()
    yield "empty-ledger"
    _show_ledger(phone, _a_years_ledger(names))
    phone.page.reload()
    phone.tap("Ledger")
    phone.button("Export CSV").wait_for()
    yield "ledger"
    phone.tap(phone.page.locator("button.ledger-row").first)
    yield "person"
    for label in ("Back", "Back", "Menu"):
        phone.tap(label)
    yield "server-menu"
    phone.tap("Close the room")
    yield "closing"
    phone.tap("Cancel")


def _joining(guest: Phone, code: str) -> Iterator[str]:
    guest.tap("Enter a code")
    for digit in code[:4]:
        guest.tap(digit)
    yield "keypad"
    guest.fill("Link or invitation", wrong := f"{(int(code) + 1) % 10**6:06}")
    guest.tap("Go in")
    guest.page.get_by_role("alert").wait_for()
    yield "wrong-code"
    guest.page.goto(f"{guest.link}rooms/{wrong}/")
    guest.page.get_by_role("alert").wait_for()
    yield "no-such-room"
    guest.page.goto(f"{guest.link}rooms/{code}/")
    guest.button("Knock").wait_for()
    yield "by-code"
    guest.tap("Knock")


def online_tour(browser: Browser, language: Language, names: Sequence[str], density: float = 1) -> Screens:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home)) as server,
        closing(Phone(browser, server.base, language=language, density=density, calm=True)) as owner,
        closing(Phone(browser, server.base, language=language, density=density, calm=True)) as guest,
    ):
        for part in (_opening(owner, server, names[0]), _inside(owner, names)):
            yield from ((name, owner) for name in part)
        yield from ((name, guest) for name in _joining(guest, owner.page.url.split("/")[-2]))
        for label in ("Let them in", "Menu", "Leave the room", "Leave now"):
            owner.tap(label)
        guest.see("Acting host")
        yield "acting-host", guest
        owner.leave_by("Front page")
        owner.see("{count} waiting for you", count=1)
        yield "returning", owner
        assert not owner.faults + guest.faults, owner.faults + guest.faults
