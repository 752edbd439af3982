"""Who waits, who has a place, and when the coach's figures show."""

from concurrent.futures import Future

import pytest

from game.coach.review import Decision, Option, Review
from game.protocol.actions import Arrange, GoOn, ReturnToLobby, SeatBot
from game.room.night import LoggedDeal
from game.rules import Record
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER
from tests.web.flaws import flaws_at

# What has been written on each canvas since it was last cleared, the saved picture's included.
RECORD_CANVASES = """
    window.written = new Map();
    const {fillText} = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.set(this.canvas, `${written.get(this.canvas) ?? ""}|${text}`);
        fillText.call(this, text, ...rest);
    };"""
ON_SCREEN = "[...written].filter(([canvas]) => canvas.isConnected).map(([, text]) => text).join()"
IN_THE_PICTURE = "[...written].filter(([canvas]) => !canvas.isConnected).pop()?.[1] ?? ''"


def written(phone, where, awaited):
    phone.page.wait_for_function(f"awaited => ({where}).includes(awaited)", arg=awaited)
    return phone.page.evaluate(where)


@pytest.mark.parametrize("host_moves_on", [False, True])
def test_no_luck_or_skill_is_shown_or_saved_until_the_coach_has_finished(
    stage_for, phone_at, monkeypatch, host_moves_on
):
    review, deal = Future(), deal_of("3", "45", must_play=False)
    monkeypatch.setattr(LoggedDeal, "read", lambda _deal: Record(deal.after("3")))
    stage = stage_for(deals=1, examine=lambda _file, _seat: review)
    phone = phone_at(stage.link)
    phone.page.evaluate(f"() => {{ {RECORD_CANVASES} }}")
    phone.sit("奶奶", ready=False)
    stage.lay(deal, "3")
    phone.tap("Final scores")
    if host_moves_on:
        stage.say(OWNER, ReturnToLobby())
        phone.button("To the hall").wait_for()
    phone.tap("Save picture")
    figures = ("手气王", "牌技王", "手气 +3 分")
    for where in (ON_SCREEN, IN_THE_PICTURE):
        text = written(phone, where, "教练还没看完")
        assert [each for each in figures if each in text] == []
    made = Option((), 0, 0)
    review.set_result(Review("sample", 0, None, (Decision(1, made, (made,), 0, 1.0),)))
    for where in (ON_SCREEN, IN_THE_PICTURE):
        text = written(phone, where, "手气王")
        assert ([each for each in figures if each not in text], "教练还没看完" in text) == ([], False)


def test_a_winning_bot_and_a_watcher_take_no_place_and_nobody_owes_the_bot(stage_for, phone_at):
    stage = stage_for(deals=1)
    stage.say(OWNER, SeatBot(1, "easy"))
    stage.lay(deal_of("45", "3", first=1, must_play=False))
    stage.until(lambda room: room.night.finished)
    phone = phone_at(stage.link)
    phone.page.evaluate(f"() => {{ {RECORD_CANVASES} }}")
    phone.fill("Name", "奶奶")
    phone.tap("Sit down")
    phone.page.locator(".standings li", has_text="奶奶").wait_for()
    assert phone.page.locator(".standings .place").all_text_contents() == ["1", "", ""]
    assert phone.page.locator(".standings .name").first.text_content() == OWNER
    phone.tap("Final scores")
    text = written(phone, ON_SCREEN, phone.words("Nobody owes anything"))
    assert phone.words("Champion: {name}", name=OWNER) in text
    note = phone.words("Points won from or lost to bots are left out")
    assert note in text
    phone.tap("Save picture")
    written(phone, IN_THE_PICTURE, note)


def test_the_queue_has_no_ordinal_and_nobody_is_up_next_in_the_last_deal(stage_for, phone_at):
    stage = stage_for(deals=2)
    stage.say(OWNER, Arrange("loser-out", 1))
    stage.add("二叔", ready=True)
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    stage.add("小姨", ready=True)
    stage.until(lambda _room: stage.member("奶奶").ready)
    stage.say(OWNER, GoOn())
    phone.see("Up next")
    stage.play_out(lambda room: room.night.deals and not room.tables.is_between_deals(0))
    with stage.time_stopped():
        phone.tap("Scores")
        phone.page.locator(".sheet header", has_text="1/2").wait_for()
        moves = phone.page.locator(".sheet .move").all_text_contents()
    assert sorted(moves) == ["候场，前面 1 人", "候场，前面没人"]


def test_the_table_does_not_wait_for_a_phone_that_rests(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    stage.add("二叔", ready=True)
    with stage.time_stopped():
        phone.reach(stage.lay(deal_of("3", "45", must_play=False)))
        for label in ("Menu", "Rest after this deal"):
            phone.tap(label)
        stage.until(lambda _room: stage.member("奶奶").resting)
        stage.play("3")
        phone.see("Waiting for {names}", names=OWNER)
        assert phone.button("Next deal").count() == 0


def test_a_night_of_seven_fits_a_television(stage_for, phone_at):
    stage = stage_for(options={"players": 3}, stake=100)
    stage.say(OWNER, Arrange("rotate"))
    for name in ("住在隔壁的王奶奶和她家的大花猫咪", "二叔", "小姨", "外婆", "玥玥", "Grandma Wolfgang"):
        stage.add(name, ready=True)
    screen = phone_at(stage.link, size=(1280, 720))
    screen.tap("Big screen")
    stage.say(OWNER, GoOn())
    stage.play_out(lambda room: len(room.night.deals) >= 2 and not any(map(room.tables.is_between_deals, (0, 1))))
    with stage.time_stopped():
        screen.page.locator(".tonight", has_text="2/10").wait_for()
        screen.page.locator(".held-cards").nth(5).wait_for()
        assert (screen.page.locator(".ranks .points").count(), flaws_at(screen, [(1280, 720)])) == (7, {})
