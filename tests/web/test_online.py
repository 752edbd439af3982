"""Phones at a real server: its front page, and what its rooms add to a LAN's."""

import json
import re

import pytest

from game.protocol.room import DisconnectReason
from game.text.lan_words import DISCONNECT_REASONS
from tests.rigs.online import HURRIED, Server
from tests.rigs.phone import play_until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), command=HURRIED) as server:
        yield server


def a_week_passes(server, code):
    server.stop()
    file = server.home / "server" / "rooms" / code / "group.json"
    group = json.loads(file.read_bytes())
    file.write_text(json.dumps(group | {"seen": group["seen"] - 7 * 86400}), encoding="utf-8")
    server.start()


def option(phone, name, choice):
    return phone.page.get_by_role("group", name=phone.words(name)).get_by_role("button", name=choice, exact=True)


def test_a_group_opens_a_room_on_house_rules_plays_reads_its_ledger_and_closes_it(server, phone_at):
    owner, guest = phone_at(server.link), phone_at(server.base)
    owner.tap("Start a room")
    owner.fill("Name", "奶奶")
    fewer = owner.page.get_by_role("button", name=f"{owner.words('Deals')} −")
    for target in ("House rules", option(owner, "Players", "2"), "Use", *[fewer] * 9):
        owner.tap(target)
    owner.leave_by("Open the room")
    for label in ("Invite", "Copy the invitation"):
        owner.tap(label)
    owner.see("Copied. Paste it into your group's chat.")
    assert owner.page.locator(".selectable").inner_text().endswith(f" {owner.page.url}")
    assert owner.page.locator(".code").evaluate("image => image.decode().then(() => true)")
    owner.tap("Back")

    guest.tap("Enter a code")
    guest.page.get_by_role("textbox").focus()
    guest.page.keyboard.press("Control+V")
    guest.leave_by("Go in")
    guest.sit("二叔")
    owner.tap(owner.page.locator(".dock .gold:enabled"))
    play_until([owner, guest])
    totals = guest.totals()
    for phone in (guest, owner):
        for label in ("Menu", "Family ledger"):
            phone.tap(label)
        rows = phone.page.locator("button.ledger-row")
        rows.first.wait_for()
        names, points = (rows.locator(part).all_text_contents() for part in ("span.name", ".points"))
        assert {name: int(each.replace("−", "-")) for name, each in zip(names, points, strict=True)} == totals
    assert guest.button("Export CSV").count() == 0
    with owner.page.expect_download() as export:
        owner.tap("Export CSV")
    assert re.search(rf"二叔,1,1,{totals['二叔']},", export.value.path().read_text(encoding="utf-8"))

    for label in ("Back", "Menu", "Close the room", "Close for good"):
        owner.tap(label)
    guest.see("The host has closed this room.")
    guest.page.reload()
    guest.see(DISCONNECT_REASONS[DisconnectReason.NO_SUCH_ROOM])
    guest.leave_by("Front page")
    guest.see("Needs the server's link")
    assert guest.button("Go back in").count() == 0


def test_a_browser_keeps_the_servers_link_its_last_choice_and_a_place_in_each_room_for_next_week(server, phone_at):
    phone = phone_at(server.link)
    for label in ("Start a room", "Hunan 15", "Loser out", "Back"):  # What is not opened is not kept.
        phone.tap(label)
    first = phone.open_room("奶奶")
    phone.see("Classic 16")
    phone.page.goto(f"{phone.link.partition('#')[0]}#{'0' * 32}")  # An older link of the server's.
    for label in ("Start a room", "Hunan 15", "Loser out"):
        phone.tap(label)
    phone.leave_by("Open the room")
    phone.page.go_back()
    phone.tap("Start a room")
    phone.button("Open the room").wait_for()
    chosen = phone.page.locator(".set-up [aria-pressed=true]").all_text_contents()
    assert chosen == [phone.words("Hunan 15"), phone.words("Loser out")]
    assert phone.page.get_by_role("textbox", name="名字").input_value() == "奶奶"
    phone.tap("Back")
    assert phone.button("Go back in").count() == 2
    a_week_passes(server, first.split("/")[-2])
    phone.leave_by(phone.button("Go back in").last)
    phone.button("Room rules").wait_for()
    assert (phone.page.url, phone.page.locator(".sitter .figure").count()) == (first, 1)


def test_a_code_only_knocks_and_the_powers_pass_and_return(server, phone_at):
    owner, guest = phone_at(server.link), phone_at(server.base, language="en")
    code = owner.open_room("奶奶").split("/")[-2]
    for label in ("Enter a code", *code[:5], "Go in"):
        guest.tap(label)
    guest.see("A room code has six digits.")
    guest.tap(code[5])
    guest.leave_by("Go in")
    guest.fill("Name", "Ann")
    guest.tap("Knock")
    guest.see("Waiting for the host to let you in.")
    assert "奶奶" not in guest.page.content()
    for label in ("Let them in", "Menu", "Leave the room", "Leave now"):
        owner.tap(label)
    guest.see("Acting host")
    guest.tap("Menu")
    assert (guest.button("Who gets in").count(), guest.button("Close the room").count()) == (1, 0)
    guest.tap("Close")
    owner.sit("外婆", ready=False)
    owner.button("Room rules").wait_for()
    guest.button("Room rules").wait_for(state="detached")


def test_what_is_pasted_is_read_as_people_paste_it(server, phone_at):
    secret, base = "ab" * 16, "https://cards.example/family/"
    cases = {
        "５８２ ６１３": ["", "582613", ""],
        "房号 582-613，快来": ["", "582613", ""],
        "打 13800138000 找我": ["", "", ""],
        f"房号 111111，点链接就入座： {base}rooms/582613/#{secret}。快来": [base, "582613", secret],
        f"({base}rooms/582613).": [base, "582613", ""],
        f"{base}rooms/582613/?from=groupmessage#{secret}": [base, "582613", secret],
        f"链接：{base}#{secret}": [base, "", secret],
        "http://": ["", "", ""],
    }
    read = "async texts => texts.map((await import('./front/pasted.js')).readPasted).map(Object.values)"
    assert phone_at(server.base).page.evaluate(read, list(cases)) == list(cases.values())
