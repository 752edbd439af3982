"""What the page does when people press Back, mute, type too fast, rest, or come on an awkward device."""

import pytest

from game import __version__
from game.protocol.actions import Pause, Say
from game.room.chat import CHAT_BURST, CHAT_EVERY
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER

IPAD_WECHAT = """Object.defineProperty(navigator, "userAgent", {value: "Mozilla/5.0 (Macintosh) MicroMessenger/8"})"""


@pytest.fixture
def seated(stage_for, phone_at):
    """It is the phone's lead, and time stands still."""
    stage = stage_for()
    with stage.time_stopped() as pass_time:
        phone = phone_at(stage.link)
        phone.sit("奶奶", ready=False)
        phone.reach(stage.lay(deal_of("356", "4s 9h Kd", first=1, must_play=False)))
        yield stage, phone, pass_time


def test_back_closes_what_is_open_and_then_asks_before_leaving_a_deal(seated):
    stage, phone, _pass_time = seated
    page, question = phone.page, "The match is not over. If you leave, you give up your seat."
    phone.tap("Talk")
    page.go_back()
    page.get_by_role("dialog").wait_for(state="detached")
    for label in ("Menu", "Room"):
        phone.tap(label)
    assert page.locator(".lobby .waiting").text_content() == phone.words("Your turn")
    page.go_back()
    phone.card("Kd").wait_for()
    page.reload()
    phone.card("Kd").wait_for()
    page.go_back()
    phone.see(question)
    phone.tap("Cancel")
    assert stage.member("奶奶").present
    stage.say(OWNER, Pause(True))
    phone.see("The host has paused the game.")
    page.go_back()
    phone.tap("Leave now")
    phone.button("Sit down").wait_for()
    assert not stage.member("奶奶").present
    page.evaluate("() => history.back()")
    page.wait_for_url("about:blank")


def test_muting_hides_somebody_everywhere_and_outlasts_a_reload(seated):
    stage, phone, _pass_time = seated
    stage.add("二叔")
    for name, text in (("二叔", "好牌"), (OWNER, "快点")):
        stage.say(name, Say(text))
    mute = phone.page.get_by_role("group", name=OWNER).get_by_role("button", name=phone.words("Mute"))
    history = phone.page.locator(".history li")
    phone.tap("Talk")
    history.nth(1).wait_for()
    phone.tap(mute)
    assert history.all_text_contents() == ["二叔好牌"]
    phone.page.reload()
    phone.card("Kd").wait_for()
    phone.stop_timers()
    for name, text in ((OWNER, "再快点"), ("二叔", "别催")):
        stage.say(name, Say(text))
    phone.tap("Talk")
    history.nth(1).wait_for()
    assert (history.all_text_contents(), phone.page.locator(".bubble").count()) == (["二叔别催", "二叔好牌"], 0)
    phone.tap(mute)
    assert history.count() == 4


def test_chat_that_is_throttled_keeps_what_was_typed(seated):
    stage, phone, pass_time = seated
    for _remark in range(CHAT_BURST):
        stage.say("奶奶", Say(phrase="hello"))
    field = phone.page.get_by_role("textbox")
    phone.tap("Talk")
    field.fill("打了好久的一句话")
    phone.tap("Send")
    phone.see("Not so fast! Try again in a moment.")
    assert field.input_value() == "打了好久的一句话"
    pass_time(CHAT_EVERY + 1)
    phone.tap("Send")
    phone.page.locator(".bubble", has_text="打了好久的一句话").wait_for()
    phone.tap("Talk")
    assert field.input_value() == ""


def test_a_rest_is_confirmed_in_the_middle_of_a_deal(seated):
    _stage, phone, _pass_time = seated
    phone.stop_timers()
    for label in ("Menu", "Rest after this deal"):
        phone.tap(label)
    for place in (".toast", ".caption"):
        phone.page.locator(place, has_text="下局开始休息").wait_for()
    for label in ("Menu", "I am back"):
        phone.tap(label)
    phone.see("Your rest is over.")


def test_an_empty_pin_is_answered_and_a_closed_room_is_not_blamed_on_the_wifi(stage_for, phone_at):
    stage = stage_for(pin="8866")
    phone = phone_at(stage.address)
    phone.tap("Join")
    phone.see("Type the PIN first. It is shown on the host's screen.")
    stage.close()
    phone.see("房间好像已经关了")
    assert "Wi-Fi" not in phone.page.inner_text("body")


def test_a_room_without_a_host_does_not_wait_for_one(stage_for, phone_at):
    stage = stage_for()
    with stage.room() as room:
        room.data.start_with, stage.member(OWNER).owner, stage.member(OWNER).ready = 3, False, True
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.see("The match starts by itself once enough people are ready")


def test_an_iphone_plays_through_its_silent_switch_or_is_told_of_it_and_an_ipad_of_auto_lock(stage_for, phone_at):
    phone = phone_at(stage_for().link)
    phone.context.add_init_script(IPAD_WECHAT)
    phone.page.reload()
    phone.tap("Big screen")
    phone.see("自动锁定")
    phone.tap("OK")
    phone.tap("Menu")
    phone.see("No sound? Turn off silent mode on this phone.")
    phone.page.evaluate("() => { navigator.audioSession = {type: 'auto'}; }")
    kinds = []
    for _flip in range(2):
        phone.tap(phone.page.get_by_role("switch", name=phone.words("Sound")))
        kinds.append(phone.page.evaluate("navigator.audioSession.type"))
    notes = phone.page.locator(".note, .keep-awake").all_text_contents()
    assert (kinds, notes) == (["auto", "playback"], [phone.words("Version {version}", version=__version__)])


def test_wechat_gets_a_picture_to_hold_and_no_download(stage_for, phone_at):
    stage = stage_for(deals=1)
    phone = phone_at(stage.link)
    phone.page.evaluate(f"() => {{ {IPAD_WECHAT}; }}")
    phone.page.evaluate("() => { URL.createObjectURL = () => (window.downloadable = 'blob:picture'); }")
    phone.sit("奶奶", ready=False)
    stage.lay(deal_of("3", "45", must_play=False), "3")
    for label in ("Final scores", "Save picture"):
        phone.tap(label)
    phone.page.wait_for_function(
        "() => window.downloadable && document.querySelector('.night-picture').naturalWidth > 1000"
    )
    phone.see("截")
    assert phone.page.locator(".night-picture").get_attribute("src").startswith("data:image/")
    assert phone.page.get_by_role("link").count() == 0
