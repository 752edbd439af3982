import pytest

from game.protocol.actions import AllowPhones, Ready, SeatBot
from game.protocol.room import DisconnectReason
from game.text.lan_words import DISCONNECT_REASONS
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER

HAND = {"4s", "9h", "Kd"}


@pytest.fixture
def seated(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.reach(stage.lay(deal_of("356", " ".join(HAND), must_play=False)))
    return stage, phone


def test_a_second_tab_takes_over_and_the_first_says_so_until_it_is_tapped(seated):
    _stage, phone = seated
    second = phone.new_tab()
    second.locator("[data-card='Kd']").wait_for()
    phone.see(DISCONNECT_REASONS[DisconnectReason.REPLACED])
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.on("websocket", lambda socket: asked.append(socket.url))
    phone.page.evaluate("() => dispatchEvent(new Event('online'))")
    second.wait_for_timeout(1000)  # Time enough for the first to have dialled.
    assert [url for url in asked if "/api/" in url] == []
    phone.tap("Play here")
    second.get_by_text(phone.words(DISCONNECT_REASONS[DisconnectReason.REPLACED])).wait_for()
    assert phone.hand() == HAND


def test_a_name_brings_the_hand_only_when_it_is_offline_and_the_host_agrees(seated, phone_at):
    stage, old = seated
    new = phone_at(stage.link)
    name = new.page.get_by_role("button", name="奶奶")
    assert name.is_disabled()
    old.page.close()
    new.page.locator(".chip:enabled").wait_for()
    for yes in (False, True):
        new.tap(name)
        new.see("Is it you?")
        assert new.hand() == set()
        assert stage.answer(yes).kind == "claim"
        if not yes:
            new.see(DISCONNECT_REASONS[DisconnectReason.CLAIM_REFUSED])
    new.card("Kd").wait_for()
    assert new.hand() == HAND
    old.page = old.new_tab()
    old.see(DISCONNECT_REASONS[DisconnectReason.REMOVED])
    assert old.hand() == set()


def test_a_phone_that_wakes_is_back_in_its_seat(seated):
    stage, phone = seated
    phone.sleep(True)
    stage.until(lambda room: not stage.member("奶奶").online)
    phone.sleep(False)
    stage.until(lambda room: stage.member("奶奶").online)
    stage.play("3")
    phone.button("Play").wait_for()
    assert phone.hand() == HAND


def test_a_latecomer_sees_no_card_and_takes_a_bots_seat_at_the_next_deal(stage_for, phone_at):
    stage = stage_for()
    stage.say(OWNER, SeatBot(1, "easy"))
    step = stage.lay(deal_of("3", "45", must_play=False))
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.see("Up next")
    assert phone.page.locator("[data-card], .fan").count() == 0
    stage.play("3")
    stage.say(OWNER, Ready(step + 1))
    phone.reach(step + 2)
    assert len(phone.hand()) == 16


def test_leaving_and_phones_off_lead_to_the_door(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.link)
    phone.sit("奶奶", ready=False)
    for label in ("Menu", "Leave the room", "Leave now"):
        phone.tap(label)
    stage.until(lambda room: len(room.roster.people()) == 1)
    phone.page.reload()
    phone.sit("奶奶", ready=False)
    stage.say(OWNER, AllowPhones(False))
    phone.see(DISCONNECT_REASONS[DisconnectReason.PHONES_OFF])
    stage.say(OWNER, AllowPhones(True))
    phone.button("Sit down").wait_for()
    assert phone.page.get_by_role("alert").count() == 0


def test_the_name_box_counts_as_the_room_does_and_splits_no_character(stage_for, phone_at):
    stage, family = stage_for(), "👨\u200d👩\u200d👧\u200d👦"
    phone = phone_at(stage.link, language="en")
    box, keyboard = phone.page.get_by_role("textbox", name="Name"), phone.page.context.new_cdp_session(phone.page)
    box.fill("😀" * 17)
    assert box.input_value() == "😀" * 16
    box.fill("x" * 13)
    keyboard.send("Input.imeSetComposition", {"text": "nainai", "selectionStart": 6, "selectionEnd": 6})
    assert box.input_value() == "x" * 13 + "nainai"
    keyboard.send("Input.insertText", {"text": "奶奶🇨🇳"})
    assert box.input_value() == "x" * 13 + "奶奶"
    phone.page.evaluate("() => delete Intl.Segmenter")
    phone.sit(f"𠮷👍🏽{family}{family}", ready=False)
    phone.button("I am ready").wait_for()
    with stage.room() as room:
        assert room.roster.people()[-1].name == f"𠮷👍🏽{family}"
