from contextlib import ExitStack

import pytest

from game.protocol.actions import Say, Vote
from game.protocol.decor import Decor
from game.protocol.values import Look
from game.rules.cards import write_cards
from tests.rigs.phone import PATIENCE
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER
from tests.xvfb import eventually

MARKUP = "<img src=x>&amp;"


@pytest.fixture
def table(stage_for, phone_at):
    """The phone sits second, after the owner. Time stands still, so the table does nothing of its own accord."""
    stack = ExitStack()

    def sit_down(*hands, plays=(), first=1, name="奶奶", options=None, terms=None, **how):
        stage = stage_for(options=options, **terms or {})
        stack.enter_context(stage.time_stopped())
        phone = phone_at(stage.link, **how)
        phone.sit(name, ready=False)
        deal = deal_of(*hands, first=first, must_play=False, **options or {}) if hands else None
        step = stage.lay(deal, *plays)
        phone.page.locator(f"[data-step='{step}'], .result").wait_for()
        return stage, phone

    with stack:
        yield sit_down


def played(stage, count):
    stage.until(lambda room: len(room.tables[0].match.deal.board.history) >= count)
    with stage.room() as room:
        return [write_cards(turn.cards) for turn in room.tables[0].match.deal.board.history]


@pytest.mark.parametrize("touch", [True, False])
def test_a_sweep_keeps_the_straight_and_a_tap_takes_the_pair(table, touch):
    stage, phone = table("55 9TJQK 2", "3s 4s 5s 6s 6h 7s 8h 8c Ah", touch=touch)
    if touch:
        phone.sweep("7s", "3s")
    else:
        phone.page.mouse.move(*phone.spot(phone.card("7s")))
        phone.page.mouse.down()
        phone.page.mouse.move(*phone.spot(phone.card("3s")), steps=3)
        phone.page.mouse.up()
    phone.see("Straight")
    phone.tap("Play")
    assert played(stage, 1) == ["3s 4s 5s 6s 7s"]
    stage.play("9TJQK")
    phone.tap("Pass")
    played(stage, 3)
    stage.play("55")
    phone.button("Play").wait_for()
    assert phone.hand(selected=True) == {"8h", "8c"}, "the only play is raised"
    phone.tap(phone.card("8c"))
    assert phone.hand(selected=True) == {"8h", "8c"}, "a tap out of habit does not lower it"
    phone.tap(phone.card("8c"))
    assert phone.hand(selected=True) == {"8h"}


def tap_quickly(phone, *targets):
    """The taps carry their own times, so a slow machine cannot part them."""
    screen, spots = phone.context.new_cdp_session(phone.page), [phone.spot(target) for target in targets]
    start = phone.page.evaluate("Date.now() / 1000")
    for tap, (x, y) in enumerate(spots):
        for kind, points, after in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.05)):
            at = start + tap / 10 + after
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def test_two_taps_with_another_between_them_are_no_double_tap(table):
    stage, phone = table("345", "3s 9s 9h")
    tap_quickly(phone, phone.button("Play"), phone.card("3s"), phone.button("Play"))
    assert played(stage, 1) == ["3s"]


def test_a_double_tap_plays_once_and_presses_nothing_that_the_first_tap_brought_up(table):
    stage, phone = table("9", "3s 6s Ks")

    def plays():
        return [each["type"] for each in phone.sent].count("play")

    def double_tap(label):
        tap_quickly(phone, phone.button(label), phone.button(label))

    phone.tap(phone.card("6s"))
    double_tap("Play")
    phone.see("You may pay for all")
    phone.tap("Think again")
    assert plays() == 0
    phone.tap(phone.card("6s"))
    phone.tap(phone.card("Ks"))
    double_tap("Play")
    assert played(stage, 1) == ["Ks"]
    phone.page.locator(".play").wait_for()
    assert (
        plays(),
        phone.page.evaluate("[visualViewport.scale, String(getSelection())]"),
    ) == (1, [1, ""])


def test_markup_in_names_and_chat_stays_text(table):
    stage, phone = table("345", "678", name=MARKUP)
    phone.stop_timers()
    stage.say(OWNER, Say("<b>{name}</b><script>1</script>"))
    assert phone.page.locator(".bubble").text_content() == "<b>{name}</b><script>1</script>"
    phone.tap("Talk")
    phone.page.get_by_role("textbox").fill(MARKUP)
    phone.tap("Send")
    phone.page.locator(".bubble", has_text=MARKUP).wait_for()
    assert phone.page.locator(".seat.mine .name").text_content() == MARKUP
    assert phone.page.locator("img[src=x], #page script, .bubble *").count() == 0


def test_a_refusal_names_its_rule_and_the_masters_hint_comes_first(table):
    stage, phone = table("345", "3s 9s 9h", terms={"master_hints": True})
    phone.stop_timers()
    for card in ("3s", "9s"):
        phone.tap(phone.card(card))
    phone.tap("Play")
    phone.see("Those cards are not a combination")
    phone.tap("Hint")
    phone.card("9h").and_(phone.page.locator("[aria-pressed=true]")).wait_for()
    assert "对9" in phone.page.locator(".toast").text_content()
    phone.tap("Play")
    assert played(stage, 1) == ["9s 9h"]
    assert [each["type"] for each in phone.sent if each["type"] != "ping"][-3:] == ["play", "hint_taken", "play"]


def test_a_follower_is_told_what_to_beat_and_not_how_long_a_straight_is(table):
    _stage, phone = table("55 9", "Ks Qs Js 3s 6s 6h", first=0, plays=["55"], language="en")
    phone.stop_timers()
    for card in ("Ks", "Qs", "Js", "3s"):
        phone.tap(phone.card(card))
    phone.tap("Play")
    told = phone.page.locator(".toast", has_text="pair").text_content()
    assert "straight" not in told.lower()


def test_a_results_items_have_the_stake(table):
    _stage, phone = table("3", "45", first=0, plays=["3"], terms={"stake": 50}, language="en")
    assert phone.page.locator(".account:not(.first) .item").text_content() == "2 left ×2 × stake 50−200"


def test_a_bet_auto_and_a_vote_reach_the_room(table):
    stage, phone = table(options={"side_bets": [1, 2]})
    phone.tap(phone.button("Bet {amount}", amount=2))
    stage.until(lambda room: room.tables[0].awaited() == (0,))
    with stage.room() as room:
        room.tables[0].stop_waiting()
        assert room.tables[0].match.deal.board.side_bets == (0, 2)
    phone.tap("Auto")
    phone.tap("Take over")
    phone.button("Take over").wait_for(state="detached")
    stage.say(OWNER, Vote(True))
    phone.see("全体玩家过半数同意")
    phone.tap("End it")
    phone.button("Another round").wait_for()
    assert phone.totals() == {OWNER: 0, "奶奶": 0}


def test_news_covers_neither_the_counter_nor_a_card_nor_a_button(table):
    stage, phone = table("345", "678", language="en")
    phone.stop_timers()
    stage.add("Grandma Wolfgang")
    phone.see("{name} has arrived", name="Grandma Wolfgang")
    covered = """() => {
        const news = document.querySelector(".toast").getBoundingClientRect();
        return [...document.querySelectorAll(".counter, .controls button, .card")].filter(each => {
            const box = each.getBoundingClientRect();
            return box.left < news.right && news.left < box.right && box.top < news.bottom && news.top < box.bottom;
        }).length;
    }"""
    assert [phone.resize(size) or phone.page.evaluate(covered) for size in ((320, 568), (844, 390))] == [0, 0]


def test_sound_is_fetched_only_after_a_tap_and_muting_and_the_language_are_kept(table):
    stage, phone = table("3456", "789", first=0, language="en")
    phone.context.add_init_script("""
        window.started = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (at) { window.started++; start.call(this, at); };""")
    fetched = "() => performance.getEntriesByType('resource').some(each => each.name.endsWith('.mp3'))"
    phone.page.reload()
    phone.card("7s").wait_for()
    assert not phone.page.evaluate(fetched)
    # The first taps come before their sound has.
    eventually(lambda: phone.tap(phone.card("7s")) or phone.page.evaluate("started"), PATIENCE)
    assert phone.page.evaluate(fetched)
    for target in ("Menu", phone.page.get_by_role("switch", name="Sound"), "中文"):
        phone.tap(target)
    phone.page.reload()
    phone.card("7s").wait_for()
    stage.play("3")
    phone.tap(phone.page.get_by_role("button", name="提示"))
    assert (len(phone.hand(selected=True)), phone.page.evaluate(fetched)) == (1, False)


def test_a_phone_shows_the_hosts_table_and_card_backs_and_fetches_no_others(stage_for, phone_at):
    stage = stage_for()
    with stage.room() as room:
        room.data.decor = Decor("jiangnan", "dragon")
    with stage.time_stopped():
        phone = phone_at(stage.link)
        phone.sit("奶奶", ready=False)
        phone.reach(stage.lay(deal_of("55 9TJQK 2", "3s 4s 5s 6s", first=1, must_play=False)))
        painted = "getComputedStyle(document.querySelector('{}')).backgroundImage".format
        assert "/room-jiangnan.svg" in phone.page.evaluate(painted(".room"))
        assert "/phone-felt-jiangnan.svg" in phone.page.evaluate(painted(".felt"))
        assert phone.page.locator("img[src$='back-dragon.svg']").count()
        fetched = phone.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
        assert [name for name in fetched if "teahouse" in name or "fortune" in name] == []


def test_a_phone_brings_its_look_and_props_to_a_room_and_shows_the_winners_victory(stage_for, phone_at):
    stage = stage_for()
    with stage.room() as room:
        room.roster.owner.look = Look("emperor", "later", "koi")
    with stage.time_stopped():
        phone = phone_at(stage.link)
        phone.see("Pick a mascot")
        phone.page.evaluate(
            "async () => (await import('./client/memory.js')).remember({look: {costume: 'chef'}, props: ['cake']})"
        )
        phone.sit("奶奶", ready=False)
        phone.reach(stage.lay(deal_of("2", "3s 4s 5s 6s", first=0, must_play=False)))
        assert stage.member("奶奶").look == Look("chef")
        phone.page.wait_for_function("document.querySelector('.figure[src*=emperor]').naturalWidth")
        phone.tap("Talk")
        phone.button("Cream Cake").first.wait_for()
        assert not phone.button("Snowball").count()
        phone.tap(phone.button("Cream Cake").first)
        phone.page.locator("#effects img[src$='cake-splat.svg']").wait_for(state="attached")
        stage.play("2")
        phone.page.locator("#effects img[src*=koi]").first.wait_for(state="attached")


def test_the_hand_can_run_low_to_high(table):
    _stage, phone = table("55 9TJQK 2", "3s 4s Ah")
    phone.tap("Menu")
    phone.tap(phone.page.get_by_role("switch", name=phone.words("Low cards on the left")))
    phone.tap("Close")
    phone.rest()
    assert sorted(phone.hand(), key=lambda card: phone.card(card).bounding_box()["x"]) == ["3s", "4s", "Ah"]
