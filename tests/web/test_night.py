from contextlib import closing
from dataclasses import replace

from game.client.lan.new_room import RoomPlan
from game.protocol.actions import GoOn, Play, Ready, Rest, ReturnToLobby, ShowHand
from game.protocol.room import DisconnectReason
from game.protocol.values import MOST_PEOPLE, Face, Terms
from game.rules import PRESETS, rule_set
from game.text.lan_words import DISCONNECT_REASONS
from game.ui import routes
from tests.rigs.driver import Driver
from tests.rigs.phone import play_until
from tests.rigs.positions import deal_of
from tests.rigs.quick_coach import sample_review
from tests.rigs.screens.lan_screens import friend_joins, room_scene, soon
from tests.rigs.stage import OWNER
from tests.web.pairing import paired

PHONES, COMPUTERS = ("奶奶", "Ann"), ("二叔", "玥玥", "小姨", "爷爷")


def test_a_night_of_seven_with_a_big_screen_desktop_guests_and_phones(phone_at, home):
    with closing(Driver(home, (640, 360))) as window:
        window.shell.change(name="妈妈")
        window.shell.client.profile.reviews.for_room = sample_review
        window.open(routes.OpenRoom(RoomPlan(Terms.of(rule_set("classic"), 2, 2), format="rotate")))
        soon(lambda: "big-screen" in window.names, window)
        host = room_scene(window).session
        host.hosting.room.tables.hurried = True
        guests, link = [friend_joins(window, host, name) for name in COMPUTERS], host.link_to(host.connection.address)

        def keep_up():
            window.shell.frame([], 0.2)
            for guest in guests:
                guest.poll(0)
                if (state := guest.latest) and (choices := guest.seat.choices(state)):
                    guest.seat.answer(Play(state.step, choices.hints[0] if choices.hints else ()))
                elif guest.awaited and not state.finished:
                    guest.go_on()

        window.click("big-screen")
        soon(lambda: host.room.me.display, window)
        phones = []
        for name in PHONES:
            phones.append(phone_at(link))
            keep_up()
            phones[-1].sit(name)
        mother = phone_at(link)
        mother.tap(mother.page.get_by_role("button", name="妈妈"))
        soon(lambda: "agree:1" in window.names, window)
        window.click("agree:1")
        soon(lambda: keep_up() or (host.room.can_start and mother.button("Deal").count()))
        mother.page.locator(".buttons .gold:enabled").wait_for()
        mother.tap("Deal")
        phones.append(mother)

        play_until(phones, lambda: keep_up() or all(phone.finished for phone in phones))
        soon(lambda: keep_up() or all(each.night.finished for each in (host, *guests)))
        totals = {each.name: each.points for each in host.night.listed}
        assert (set(totals), len(host.night.deals)) == ({*PHONES, *COMPUTERS, "妈妈"}, 4)
        assert all(guest.night == host.night for guest in guests)
        assert all(each.deals for each in host.night.listed)
        for phone in phones:
            phone.tap("Final scores")
            phone.page.locator(".night").wait_for()
            assert phone.totals() == totals


def test_the_standings_outlast_the_hosts_click_and_the_host_and_can_be_replayed_and_saved(stage_for, phone_at):
    stage = stage_for(deals=1)
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.reach(stage.lay(None))
    stage.play_out(lambda room: room.tables.finished)
    phone.button("Final scores").wait_for()
    with stage.room() as room:
        history, totals = room.tables[0].match.deal.board.history, {row.name: row.points for row in room.night.listed}
    stage.say(OWNER, ReturnToLobby())
    phone.button("To the hall").wait_for()
    phone.tap("Replays")
    phone.tap(phone.page.locator(".deal"))
    phone.see("Play {number} of {plays}", number=0, plays=len(history))
    assert phone.page.locator(".held img").count() == 32
    phone.tap("Next play")
    phone.see("Play {number} of {plays}", number=1, plays=len(history))
    assert phone.page.locator(".held img").count() == 32 - len(history[0].cards)
    phone.tap("Close")
    stage.close()
    phone.see(DISCONNECT_REASONS[DisconnectReason.HOST_LEFT])
    phone.tap("Save picture")
    with phone.page.expect_download() as saved:
        phone.tap(phone.page.get_by_role("link"))
    assert (saved.value.path().read_bytes()[:4], phone.totals()) == (b"\x89PNG", totals)


def test_the_replay_of_a_record_that_cannot_be_read_says_so(stage_for, phone_at):
    stage = stage_for(deals=1)
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.reach(stage.lay(None))
    stage.play_out(lambda room: room.tables.finished)
    with stage.room() as room:
        room.data.night.deals[0] = replace(room.data.night.deals[0], record=b"{}")
    for target in ("Final scores", "Replays", phone.page.locator(".deal")):
        phone.tap(target)
    phone.see("The record of deal {number} is damaged", number=1)


def test_a_watcher_sees_only_a_hand_that_is_lent_and_no_count_that_the_terms_hide(stage_for, phone_at):
    stage = stage_for(counts=False)
    stage.add("二叔")
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.reach(stage.lay(deal_of("3s 5s", "4h 6h 7h", must_play=False)))
    assert (phone.hand(), phone.page.locator(".count").all_text_contents()) == (set(), ["", ""])
    stage.play("3")
    phone.see("1 left")
    assert phone.page.locator(".count").all_text_contents() == ["1", ""]
    stage.say("二叔", ShowHand(stage.member("奶奶").id, True))
    phone.see("{name}'s hand", name="二叔")
    assert (phone.hand(), phone.button("Play").count()) == ({"4h", "6h", "7h"}, 0)


def test_a_regulars_name_only_fills_the_form_and_the_menu_renames_and_rests(stage_for, phone_at):
    stage = stage_for()
    stage.know(Face("fox", "姥姥"))
    phone = phone_at(stage.link)
    phone.tap(phone.page.get_by_role("button", name="姥姥"))
    assert phone.page.get_by_role("textbox").input_value() == "姥姥"
    for label in ("Sit down", "Menu", "Name and mascot"):
        phone.tap(label)
    phone.page.get_by_role("textbox").fill("外婆")
    for label in ("Done", "Menu", "Take a rest"):
        phone.tap(label)
    phone.button("I am back").wait_for()
    assert (stage.member("外婆").mascot, stage.member("外婆").resting) == ("fox", True)


def test_a_phone_comes_back_by_itself_to_a_night_that_was_adjourned(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    phone.reach(stage.lay(deal_of("35", "4h 6h", must_play=False)))
    stage.close(DisconnectReason.ADJOURNED)
    phone.see(DISCONNECT_REASONS[DisconnectReason.ADJOURNED])
    stage.reopen()
    phone.card("4h").wait_for()
    assert phone.hand() == {"4h", "6h"}


def test_a_full_room_says_so_and_still_takes_a_big_screen(stage_for, phone_at):
    stage = stage_for()
    for number in range(MOST_PEOPLE - 1):
        stage.add(f"P{number}")
    phone = phone_at(stage.link)
    phone.see(DISCONNECT_REASONS[DisconnectReason.FULL])
    assert phone.button("The room is full").is_disabled()
    phone.tap("Big screen")
    phone.page.wait_for_function("() => document.querySelector('.scan-panel .code')?.naturalWidth")


def test_a_phone_shows_its_hand_to_the_bench_and_asks_for_another_round(stage_for, phone_at):
    stage = stage_for(deals=1)
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    stage.add("二叔")
    stage.say("二叔", Rest(True))
    step = stage.lay(deal_of("3s", "4h 6h", must_play=False))
    phone.reach(step)
    for target in ("Menu", "Show my hand to...", phone.page.get_by_role("switch", name="二叔")):
        phone.tap(target)
    phone.see("{names} can see your hand", names="二叔")
    phone.tap(phone.page.get_by_role("switch", name="二叔"))
    phone.page.get_by_role("switch", name="二叔", checked=False).wait_for()
    phone.tap("Close")
    stage.play("3")
    phone.tap("Final scores")
    phone.tap("Another round")
    stage.say(OWNER, Ready(step + 1))
    phone.page.locator("[data-card]").first.wait_for()
    assert len(phone.hand()) == 16


def test_a_page_that_is_sent_one_deal_at_a_time_lists_them_all(stage_for, phone_at):
    stage = stage_for(deals=1)
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    for deal in range(3):
        stage.lay(deal_of("3", "45", must_play=False), "3")
        stage.until(lambda room, deal=deal: len(room.night.deals) > deal)
    phone.page.locator(".night").get_by_text("+12").wait_for(state="attached")  # It opens by itself, on a canvas.
    phone.tap("Replays")
    phone.page.locator(".deal").nth(2).wait_for()
    assert phone.page.locator(".deal").count() == 3


def test_a_tie_names_no_champion(stage_for, phone_at):
    stage = stage_for()
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    for first in (0, 1):
        stage.lay(deal_of(*("3", "45")[:: 1 - 2 * first], first=first, must_play=False), "3")
        stage.until(lambda room, first=first: len(room.night.deals) > first)
    phone.page.reload()
    phone.button("Next deal").wait_for()
    phone.page.evaluate("async () => { await import('/night/screen.js'); }")
    stage.close()
    phone.tap("Final scores")
    phone.page.locator(".night").wait_for()
    assert phone.words("{people} share first place", people=2) in phone.page.content()


def test_the_bench_goes_from_table_to_table(stage_for, phone_at):
    stage = stage_for()
    for name in ("二叔", "小姨", "外婆"):
        stage.add(name, ready=True)
    phone = phone_at(stage.link)
    phone.sit("奶奶")
    stage.say(OWNER, GoOn())
    seen = []
    for table in (1, 2, 1):
        phone.page.locator(".table .caption", has_text=phone.words("Table {number}", number=table)).wait_for()
        seen.append(set(phone.page.locator(".seat .name").all_text_contents()))
        phone.tap("Next table")
    assert (seen[0] | seen[1], seen[2]) == ({OWNER, "二叔", "小姨", "外婆"}, seen[0])


def test_a_paired_phone_changes_the_rules_and_moves_people(stage_for, phone_at):
    stage, ours = stage_for(pin="8866"), rule_set("hunan15", players=2)
    with stage.room() as room:
        room.saved_rules = lambda: {"外婆家的": ours}
    for name in ("二叔", "小姨"):
        stage.add(name, ready=True)
    phone = paired(stage, phone_at(stage.link))
    phone.tap("Room rules")
    phone.page.locator(".shelved[aria-pressed=true]").wait_for()
    more = [phone.page.get_by_role("button", name=f"{phone.words(label)} +") for label in ("Deals", "Stake", "Clock")]
    switches = ("Card counter", "Face down at first")
    counter, covered = (phone.page.get_by_role("switch", name=phone.words(label)) for label in switches)
    assert phone.page.locator(".shelved").count() == len(PRESETS) + 2  # The saved rules, and the room's own.
    for target in (phone.page.get_by_role("button", name="外婆家的"), *more, more[1], counter, covered, "Done"):
        phone.tap(target)
    stage.until(lambda room: room.data.terms.stake > 1)
    with stage.room() as room:
        assert (room.data.terms, room.data.pin) == (Terms.of(ours, 5, 12, 15, counter=False, face_down=True), "8866")
        seated, waiting = room.roster.seats[0][1], room.roster.bench()[0]
    phone.tap(phone.page.get_by_role("button", name=waiting.name))
    phone.tap(phone.page.get_by_role("dialog").get_by_role("button", name=seated.name))
    stage.until(lambda room: room.roster.seats[0][1] is waiting)
    with stage.room() as room:
        assert room.roster.bench() == [seated]


def test_a_paired_phone_has_the_hosts_powers(stage_for, phone_at):
    stage = stage_for(options={"players": 3}, deals=2)
    for name in ("二叔", "小姨"):
        stage.add(name, ready=True)
    phone = paired(stage, phone_at(stage.link))
    for target in ("Change", "Loser out", "Done", phone.page.get_by_role("button", name="小姨"), "Remove"):
        phone.tap(target)
    phone.see("Remove {name} from the room? They stay out, and the link for phones changes.", name="小姨")
    for label in ("Remove", "Seat a bot", "Easy"):
        phone.tap(label)
    phone.tap(phone.page.locator(".dock .gold:enabled"))
    stage.play_out(lambda room: room.night.deals, go_on=False)
    for label in ("Next deal", "Deal anyway"):
        phone.tap(label)
    stage.until(lambda room: not room.tables.is_between_deals(0) or room.tables.finished)
    with stage.room() as room:
        seated = {player.level or player.name for player in room.tables[0].players}
        assert (room.data.format, seated) == ("loser-out", {OWNER, "二叔", "easy"})
