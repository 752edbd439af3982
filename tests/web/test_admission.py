"""Who gets in from a browser, and whom the room takes them for."""

import io

import segno

from game.protocol.actions import NewLink, Readmit, Remove, SetPin
from game.protocol.room import DisconnectReason, Question
from game.protocol.values import Face
from game.room.identity import id_of
from game.room.questions import History
from game.text.lan_words import DISCONNECT_REASONS, QUESTIONS
from tests.rigs.phone import play_until
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER
from tests.web.pairing import paired

WAITING = "Waiting for the host to let you in."
SHOWN_CODE = "async () => (await fetch(document.querySelector('.code').src)).text()"


def names_in(stage):
    with stage.room() as room:
        return [member.name for member in room.roster.people()]


def device_of(phone):
    return phone.page.evaluate("JSON.parse(localStorage.paodekuai).device")


def test_a_stranger_learns_no_name_knocks_gives_up_and_is_let_in(stage_for, phone_at):
    stage = stage_for()
    stage.add("二叔")
    phone = phone_at(stage.address)
    phone.fill("Name", "奶奶")
    assert phone.page.get_by_role("textbox").count() == 1
    for target in (phone.page.locator(".tile.fox"), "Knock"):
        phone.tap(target)
    phone.see(WAITING)
    assert (phone.button("Type the PIN").count(), [n for n in (OWNER, "二叔") if n in phone.page.content()]) == (0, [])
    phone.tap("Cancel")
    stage.until(lambda room: not room.questions)
    phone.tap("Knock")
    assert stage.answer(True).face == Face("fox", "奶奶")
    phone.button("I am ready").wait_for()
    assert stage.member("奶奶").device == id_of(device_of(phone))


def test_somebody_who_is_turned_down_is_told_and_a_television_knocks_as_the_big_screen(stage_for, phone_at):
    stage = stage_for()
    phone, screen = phone_at(stage.address), phone_at(stage.address)
    phone.tap("Knock")
    stage.answer(False)
    phone.see(DISCONNECT_REASONS[DisconnectReason.NOT_LET_IN])
    screen.tap("Big screen")
    assert stage.answer(True).face.name == "大屏模式"
    screen.page.locator(".scan-panel .code").wait_for()


def test_the_pin_admits_and_no_reload_asks_for_it_again(stage_for, phone_at):
    stage = stage_for(pin="8866")
    phone = phone_at(stage.address, language="en")
    phone.fill("PIN", "1234")
    phone.tap("Join")
    phone.see(DISCONNECT_REASONS[DisconnectReason.WRONG_PIN])
    assert OWNER not in phone.page.content()
    phone.fill("PIN", "８８６６")
    phone.tap("Join")
    phone.see("Pick a mascot")
    phone.page.reload()
    phone.sit("Ann", ready=False)
    stage.say(OWNER, SetPin("1111"))
    phone.page.reload()
    for label in ("Menu", "Leave the room", "Leave now"):
        phone.tap(label)
    phone.sit("Ann", ready=False)
    assert names_in(stage) == [OWNER, "Ann"]


def test_the_pin_cuts_a_knock_short(stage_for, phone_at):
    stage = stage_for(pin="8866")
    phone = phone_at(stage.address)
    phone.fill("Name", "奶奶")
    for label in ("Knock", "Type the PIN"):
        phone.tap(label)
    phone.fill("PIN", "1234")
    phone.tap("Join")
    phone.see(DISCONNECT_REASONS[DisconnectReason.WRONG_PIN])
    for label in ("Knock", "Type the PIN"):
        phone.tap(label)
    phone.fill("PIN", "8866")
    phone.tap("Join")
    phone.button("I am ready").wait_for()
    with stage.room() as room:
        assert not room.questions
    assert names_in(stage) == [OWNER, "奶奶"]


def test_a_room_without_a_host_or_a_pin_offers_nothing_to_type(stage_for, phone_at):
    stage = stage_for()
    with stage.room():
        stage.member(OWNER).owner = False
    phone = phone_at(stage.address)
    phone.see(DISCONNECT_REASONS[DisconnectReason.NOT_INVITED])
    assert (phone.page.get_by_role("textbox").count(), phone.page.get_by_role("button").count()) == (0, 1)


def test_a_new_link_and_a_restart_put_nobody_out_and_the_big_screens_code_follows(stage_for, phone_at):
    stage = stage_for(options={"players": 3})
    old, phone, screen = stage.link, phone_at(stage.link), phone_at(stage.link)
    phone.sit("奶奶")
    screen.tap("Big screen")
    screen.page.locator(".scan-panel .tag", has_text=":").wait_for()
    before = screen.page.locator(".code").get_attribute("src")
    stage.say(OWNER, NewLink())
    screen.page.locator(f".code:not([src='{before}'])").wait_for()
    link, code = f"{screen.link.partition('#')[0]}#{stage.link.partition('#')[2]}", io.BytesIO()
    segno.make_qr(link, error="m").save(code, kind="svg", border=3, light="#fff", omitsize=True)
    assert screen.page.evaluate(SHOWN_CODE) == code.getvalue().decode()
    phone_at(old).see("This link is out of date. Scan the code on the host's screen.")
    phone.page.reload()
    phone.button("Not yet").wait_for()
    stage.close(None)
    stage.reopen()
    stage.add("二叔")
    phone.page.locator(".sitter", has_text="二叔").wait_for()
    assert phone.page.locator(".sitter .lit .name").first.text_content() == "奶奶"


def test_the_cookie_brings_back_the_seat_when_storage_was_wiped(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.reach(stage.lay(deal_of("356", "4s 9h", must_play=False)))
    device = device_of(phone)
    phone.page.evaluate("localStorage.clear()")
    phone.page.goto("about:blank")
    stage.until(lambda _room: not stage.member("奶奶").online)
    phone.page.goto(phone.link.partition("#")[0])
    phone.see("Welcome back")
    phone.tap("Sit down")
    phone.wait_for_hand({"4s", "9h"})
    assert (device_of(phone), names_in(stage)) == (device, [OWNER, "奶奶"])


def test_a_known_device_needs_no_link_and_not_me_makes_it_a_strangers(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.address)
    phone.button("Knock").wait_for()
    stage.know(Face("rabbit", "姥姥"), device=(device := device_of(phone)))
    phone.see("Welcome back")
    name, chosen = phone.page.get_by_role("textbox"), phone.page.locator(".tile.rabbit[aria-pressed=true]")
    assert (name.input_value(), chosen.count()) == ("姥姥", 1)
    phone.tap("Not me")
    phone.button("Knock").wait_for()
    assert (name.input_value(), "姥姥" in phone.page.content()) == ("", False)
    assert [each["value"] for each in phone.context.cookies()] == [device_of(phone)] != [device]


def test_somebody_who_was_removed_stays_out_even_with_the_new_link_until_let_back_in(stage_for, phone_at):
    stage = stage_for(pin="8866")
    phone = phone_at(stage.link)
    phone.sit("奶奶", ready=False)
    stage.say(OWNER, Remove(stage.member("奶奶").id))
    phone.see(DISCONNECT_REASONS[DisconnectReason.REMOVED])
    phone.page.close()
    phone.link = f"{phone.link.partition('#')[0]}#{stage.link.partition('#')[2]}"
    phone.page = phone.new_tab()
    phone.see(DISCONNECT_REASONS[DisconnectReason.REMOVED])
    assert (phone.page.get_by_role("textbox").count(), OWNER in phone.page.content()) == (0, False)
    stage.say(OWNER, Readmit(id_of(device_of(phone))))
    phone.sit("奶奶", ready=False)


def test_the_hosts_phone_answers_each_kind_of_question_with_one_tap(stage_for, phone_at):
    stage = stage_for()
    stage.know(Face("fox", "姥姥"))
    phone = paired(stage, phone_at(stage.link))

    def answer(kind, yes, **details):
        _title, text, *labels = QUESTIONS[kind]
        phone.see(text, **details)
        phone.tap(labels[not yes])

    for name in ("<b>路人</b>", "姥姥"):
        stage.knock(name)
    answer("knock", False, name="<b>路人</b>")
    answer("knock", True, name="姥姥")
    answer("namesake", True, name="姥姥")
    stage.until(lambda _room: stage.member("姥姥").same_as)
    assert names_in(stage) == [OWNER, "", "姥姥"]
    with stage.room() as room:
        room.questions.ask(History(stage.member("姥姥"), 3))
    answer("history", False, name="姥姥", deals=3)
    stage.until(lambda room: not room.questions)
    # A room with a paired phone takes no second pairing, so these are only put to the page.
    for kind in ("claim", "pairing"):
        with stage.room() as room:
            room.questions.shown = lambda kind=kind: (Question(77, kind, Face("fox", "姥姥")),)
        phone.sent.clear()
        answer(kind, True, name="姥姥")
        play_until([phone], lambda: {"type": "decide", "question": 77, "yes": True} in phone.sent, limit=10)


def test_the_hosts_phone_changes_the_pin_and_the_link_and_lets_back_in_during_a_match(stage_for, phone_at):
    stage = stage_for(pin="8866")
    for name in ("二叔", "小姨"):
        stage.add(name)
    phone, spent = paired(stage, phone_at(stage.link)), "Somebody who was removed knows it, so it only knocks"
    phone.reach(stage.lay(deal_of("356", "4s 9h", must_play=False)))
    stage.say(OWNER, Remove(stage.member("小姨").id))
    for label in ("Menu", "Who gets in"):
        phone.tap(label)
    phone.see(spent)
    phone.tap("Change")
    for pin in ("12ab", "2468"):
        phone.fill("PIN", pin)
        phone.tap("Save")
    phone.see("PIN {pin}", pin="2468")
    link = stage.link
    for label in ("New link", "Let back in"):
        phone.tap(label)
    phone.button("Let back in").wait_for(state="detached")
    with stage.room() as room:
        assert (room.data.pin, room.data.removed, stage.link != link) == ("2468", (), True)
    assert phone.words(spent) not in phone.page.content()
