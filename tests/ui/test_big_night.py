"""The window at a card night: figures that show whole, places, 复式赛, resting and chat."""

import pytest
from msgspec.structs import replace

from game.protocol.actions import GoOn, Rest, Say
from game.room.chat import CHAT_BURST
from game.store.settings import Settings
from game.text.statement import signed
from game.ui.engine.canvas import Canvas
from game.ui.screens.lan.night.tonight import picture_of
from game.ui.screens.lan.table import LanTable
from game.ui.screens.lan.watching.nook import draw_nook
from game.ui.screens.replay.scene import ReplayPage
from game.ui.widgets.bar import BAR_HEIGHT
from tests.nights import NIGHT
from tests.rigs.screens import night_screens
from tests.rigs.screens.lan_screens import room_scene, soon


def names(marks):
    return [what for what, _at in marks]


def test_a_tie_shares_the_step_and_the_crown_rank_0_has_no_place_and_no_figure_is_cut(game, drawn):
    shown = names(drawn(lambda: picture_of(NIGHT, Settings())))
    assert [what for what in shown if "-happy" in what] == [f"mascots/{m}-happy" for m in ("fox", "tiger", "panda")]
    assert (shown.count("icons/crown"), shown.count("4"), "icons/medal-silver" in shown) == (3, 2, False)
    assert {"+13,800", "−21,200", "−1,000", "−22,200"} <= set(shown)
    unreviewed = replace(NIGHT, deals=tuple(replace(line, skills=()) for line in NIGHT.deals))
    note = "教练还没看完，手气和牌技暂不显示"
    assert (note in shown, note in names(drawn(lambda: picture_of(unreviewed, Settings())))) == (False, True)


def test_the_big_screen_shows_seven_scores_whole_and_no_notice_covers_them(game, drawn, monkeypatch):
    game.resize((1280, 720))
    night_screens.big_screen(7, "rotate", game)
    session = room_scene(game).session
    monkeypatch.setattr(session.known_night, "state", NIGHT)
    for table, state in session.table_states.items():
        session.table_states[table] = replace(state, totals=(-128000, 64000, 64000))
    game.shell.toast.show("二叔来了", high=True)
    marks = drawn(game.redraw)
    along_the_top = [what for what, (_x, y) in marks if y < BAR_HEIGHT]
    assert [what for what in along_the_top if what[:1] in tuple("+−0")] == [signed(e.points) for e in NIGHT.listed]
    assert dict(marks)["二叔来了"][1] > 700
    counts = {str(count) for state in session.table_states.values() for count in state.board.counts}
    assert {"−128,000", *counts} <= set(names(marks))


def test_a_finished_table_of_a_duplicate_shows_only_that(game, drawn):
    guests = night_screens.big_screen(7, "duplicate", game)
    session = room_scene(game).session
    first = [each for each in guests if each.latest.table == 0]
    night_screens.play(game, first, lambda: session.table_states[0].phase == "settled", go_on=False)
    canvas = Canvas((1280, 720), game.shell.pictures, game.shell.settings)
    shown = names(drawn(lambda: draw_nook(canvas, canvas.box, session.table_states[0], "teahouse", 1)))
    assert "这桌打完了" in shown
    assert [what for what in shown if what.isdigit() or what.startswith(("icons/crown", "+", "−"))] == []


def test_a_duplicates_result_has_the_other_holders_score_and_replay(game, drawn):
    night_screens.same_hand(game)
    session = room_scene(game).session
    seat = session.latest.seat
    (other,) = (line for line in session.night.deals if session.room.you not in line.members)
    shown = names(drawn(game.redraw))
    after = shown[shown.index("同一手牌") :]
    assert {session.night.standing(other.members[seat]).name, signed(other.points[seat]), "回放"} <= set(after)
    game.click(f"same-hand:{other.table}")
    assert isinstance(game.scene, ReplayPage) and game.scene.replay.record == session.deals[other.number].record


def test_a_rest_is_confirmed_muting_hides_remarks_and_throttled_chat_is_kept(game, drawn):
    guests = night_screens.gather(game, 3, "fixed")
    session = room_scene(game).session
    session.send(GoOn())
    soon(lambda: isinstance(game.scene, LanTable), game)
    session.send(Rest(True))
    soon(lambda: game.shell.toast.text == "打完这局，下局开始休息", game)
    guests[0].send(Say("快点"))
    soon(lambda: session.remarks, game)
    game.table.talk.bubbles.clear()
    game.click("chat")
    assert "快点" in names(drawn(game.redraw))
    game.click(f"mute:{session.latest.seat_of(1)}")
    assert "快点" not in names(drawn(game.redraw))
    game.type("听得到")
    game.click("send")
    soon(lambda: len(session.remarks) == 2, game)
    game.click("chat")
    assert game.scene.field.text == ""
    game.type("太快的一句")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(session.hosting.room, "tick", lambda _seconds: None)
        for _remark in range(CHAT_BURST):
            session.send(Say(phrase="hello"))
        game.click("send")
        soon(lambda: "太快" in game.shell.toast.text, game)
    game.click("chat")
    assert game.scene.field.text == "太快的一句"
