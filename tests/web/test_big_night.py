"""复式赛 on phones and a big screen, and who has a place at the end."""

import json

from msgspec.structs import replace

from game.protocol.actions import Arrange, GoOn, Play
from game.protocol.codec import encode
from game.protocol.table import Phase
from game.text.statement import signed
from tests.nights import NIGHT
from tests.rigs.page.every import SIZES
from tests.rigs.stage import OWNER
from tests.web.flaws import flaws_at

TV = (1280, 720)
DRAWN = """async night => {
    await import("/later-words.js");
    const modules = ["night/stage", "night/sheet", "ui/pen"];
    const [stage, sheet, {Pen}] = await Promise.all(modules.map(name => import(`/${name}.js`)));
    const record = draw => {
        const [pen, marks] = [new Pen(document.createElement("canvas"), 10, 1, () => {}), []];
        pen.sprite = pen.text = (what, _x, y) => marks.push([what, y]);
        draw(pen, night);
        return marks;
    };
    return [record(stage.drawStage), record(sheet.drawSheet)];
}"""


def finish(stage, number):
    """Even tables play their longest hints and odd ones their shortest, so that the same hands end differently."""
    with stage.room() as room:
        table = room.tables[number]
        while table.match.phase is Phase.PLAYING:
            seat = table.match.deal.turn
            if choices := table.private(seat).choices:
                table.receive(seat, Play(table.step, (max, min)[number % 2](choices.hints, key=len, default=())))
            else:
                table.tick(5)


def test_a_table_is_only_said_to_have_finished_and_then_the_result_has_the_other_holders(stage_for, phone_at):
    stage = stage_for(stake=100)
    stage.say(OWNER, Arrange("duplicate"))
    phone, screen = phone_at(stage.link), phone_at(stage.link, size=TV)
    phone.sit("奶奶")
    for name in ("二叔", "小姨", "外婆", "玥玥", "Ann", "爷爷"):
        stage.add(name, ready=True)
    screen.tap("Big screen")
    stage.until(lambda _room: stage.member("奶奶").ready)
    stage.say(OWNER, GoOn())
    finish(stage, 0)
    screen.page.locator(".table-tile").first.locator(".done").wait_for()
    assert screen.page.locator(".held-cards, .fan, .table-tile .points").count() == 0
    assert set(screen.page.locator(".ranks .points").all_text_contents()) == {"0"}
    screen.stop_timers()
    stage.add("姐夫")
    screen.see("{name} has arrived", name="姐夫")
    assert screen.page.locator(".toast").bounding_box()["y"] > TV[1] * 0.8
    for number in (1, 2, 3):
        finish(stage, number)
    with stage.room() as room:
        night, me = room.night, stage.member("奶奶")
        seat = room.tables.seat_of(me)[1]
    others = [line for line in night.deals if me.id not in line.members]
    rows = phone.page.locator(".same-hand li")
    rows.first.wait_for()
    assert rows.locator(".name").all_text_contents() == [night.standing(line.members[seat]).name for line in others]
    assert rows.locator(".points").all_text_contents() == [signed(line.points[seat]) for line in others]
    assert (len(others), flaws_at(phone, SIZES), flaws_at(screen, [TV])) == (3, {}, {})
    phone.tap(phone.button("Replay").first)
    phone.button("Next play").wait_for()
    shown = phone.page.locator(".holder .name").all_text_contents()
    assert shown == [night.standing(member).name for member in others[0].members]


def test_a_tie_shares_the_step_and_the_crown_and_rank_0_has_no_place(stage_for, phone_at):
    page = phone_at(stage_for().link).page

    def drawn(night):
        return page.evaluate(DRAWN, json.loads(encode(night)))

    stage, sheet = drawn(NIGHT)
    on_stage, on_sheet = [what for what, _y in stage], [what for what, _y in sheet]
    assert [what for what in on_stage if "-happy" in what] == [f"mascots/{m}-happy" for m in ("fox", "tiger", "panda")]
    assert (on_stage.count("icons/crown"), "icons/medal-silver" in on_stage) == (3, False)
    assert [what[12:] for what in on_sheet if "medal" in what] == ["gold", "gold", "bronze"]
    assert {"手气王", "牌技王", "炸弹王", "背锅侠"} <= set(on_stage) and max(y for _what, y in stage) < 826
    unreviewed = replace(NIGHT, reviewing=True)
    note = "教练还没看完，手气和牌技暂不显示"
    assert (note in on_sheet, note in [what for what, _y in drawn(unreviewed)[1]]) == (False, True)
