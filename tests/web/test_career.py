"""A phone's own career, against a real server with its bots and coach."""

from contextlib import ExitStack, closing

import pytest

from game.protocol.actions import Arrange, Ready
from game.rules import rule_set
from game.runtime.workers import WorkerPool
from game.server.careers import Keeping
from game.store.guests import Guests
from tests.repeats import repeats
from tests.rigs.online import HURRIED, Server
from tests.rigs.page import career_screens as tour
from tests.rigs.page.daily_screens import pasting_a_result, playing_the_day
from tests.rigs.page.league_screens import ending_seasons, looking_at_the_league, playing_a_fixture
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER
from tests.web.flaws import flaws_at, flaws_of

LOOKS = repeats(tour.LOOKS[-1:], slow=tour.LOOKS)
SIZES = repeats([(320, 568)], slow=[(320, 568), (390, 844), (568, 320)])


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), command=HURRIED) as server:
        yield server


@pytest.fixture
def learner_at(browser):
    phones = []
    with ExitStack() as stack:
        yield lambda link: phones.append(stack.enter_context(closing(tour.Learner(browser, link)))) or phones[-1]
    assert [fault for phone in phones for fault in phone.faults] == []


def test_a_phone_learns_plays_badly_reads_why_solves_a_puzzle_and_gets_its_profile_back(server, learner_at):
    """It is also the tour of these screens, each of which must fit and take a finger."""
    phone, flaws = learner_at(server.link), {}

    def go(part):
        for name in part:
            flaws.update(flaws_of(tour.in_each_look(name, phone, LOOKS, SIZES)))

    go(tour.arriving(phone, "Grandma Wolfgang"))
    assert phone.coins == 3000
    go(tour.learning(phone))
    assert phone.coins == 3500

    go(tour.playing_badly(phone))
    assert phone.heard["reviewed"]["rated"]["placement"] == {"done": 1, "deals": 20}
    verdict = phone.heard["replay_status"]["verdict"]
    assert verdict["better"]["points"] > verdict["played"]["points"]
    assert phone.page.locator(".coach-says p").text_content() == "".join(text for text, _tone in verdict["why"]["en"])
    go(tour.trying_again(phone))

    go(tour.failing_a_puzzle(phone))
    assert phone.heard["me"]["coins"] == 3500
    go(tour.solving_it(phone))
    assert phone.coins == 3700, "a hint halves the 400"

    for part in repeats([pasting_a_result], slow=[pasting_a_result, playing_the_day]):
        go(part(phone))
    for part in repeats([looking_at_the_league], slow=[looking_at_the_league, playing_a_fixture, ending_seasons]):
        go(part(phone))
    for part in (tour.giving_up_a_knockout, tour.counting, tour.collecting, tour.travelling, tour.sparring):
        go(part(phone))
    unfinished = set(phone.heard["update"]["private"]["hand"])
    go(tour.looking_at_mine(phone))
    oldest, replay = phone.heard["brilliants_page"]["brilliants"][-1], phone.heard["replay_status"]
    assert (replay["step"], replay["verdict"]["brilliant"]) == (oldest["number"], True)
    link, coins, me = phone.page.locator(".selectable").inner_text(), phone.coins, phone.heard.pop("me")
    go(tour.forgetting(phone))
    assert "me" not in phone.heard
    phone.page.goto(link)
    phone.button("Give it up").wait_for()
    assert (phone.coins, phone.heard["me"], "key" in phone.page.url) == (coins, me, False)
    phone.tap("Go on")
    phone.wait_for_hand(unfinished)

    assert len(flaws) >= 39 * len(LOOKS) * len(SIZES)
    assert {name: found for name, found in flaws.items() if found} == {}


def test_a_profile_is_exported_changes_phones_only_when_asked_and_is_deleted(server, learner_at, tmp_path):
    def show_link(phone):
        for label in ("My profile", "New phone", "Show my link"):
            phone.tap(label)
        return phone.page.locator(".selectable").inner_text()

    def take_in(phone, path):
        phone.page.locator("input[type=file]").set_input_files(path)
        words = phone.page.locator(".sheet [role=status]").inner_text()
        phone.tap("OK")
        return words

    granny, uncle = learner_at(server.link), learner_at(server.link)
    for part in (tour.arriving(granny, "奶奶"), tour.collecting(granny), tour.arriving(uncle, "二叔")):
        list(part)
    link = show_link(granny)
    granny.go_back(".rank-board")
    granny.tap("Settings")
    with granny.page.expect_download() as export:
        granny.tap("Export")
    assert export.value.suggested_filename == "奶奶.paodekuai"
    export.value.save_as(file := tmp_path / "wx_file(1).dat")
    (damaged := tmp_path / "cut").write_bytes(file.read_bytes()[:-20])

    for label in ("My profile", "Settings"):
        uncle.tap(label)
    refusal = take_in(uncle, damaged)
    assert (uncle.coins, refusal != take_in(uncle, file)) == (3000, True)
    uncle.see("3,100")

    uncle.page.goto(link)
    uncle.see("Change to this player?")
    assert flaws_at(uncle, [(320, 568)]) == {}
    uncle.tap("Cancel")
    uncle.at(".practice")
    uncle.page.evaluate("localStorage.clear()")
    uncle.page.reload()
    uncle.at(".practice")
    assert uncle.heard["me"]["face"]["name"] == "二叔", "the cookie is still his own"

    for label in ("My profile", "New phone", "I have a personal link"):
        uncle.tap(label)
    uncle.fill("Personal link", f"我的链接：{link} 别发给别人")
    for label in ("Go on", "Change player"):
        uncle.tap(label)
    granny.button("Play here").wait_for()
    assert (uncle.heard["me"]["face"]["name"], flaws_at(granny, [(320, 568)])) == ("奶奶", {})
    for label in ("Play here", "My profile", "Settings", "Delete my profile", "Delete for good"):
        granny.tap(label)
    granny.see("Your profile has been deleted.")
    granny.page.goto(link)
    granny.see("That link leads to no profile here. It may be another server's, or its profile has been deleted.")

    granny = learner_at(server.link)
    list(tour.arriving(granny, "外婆"))
    granny.tap("Start")
    granny.see("Can you play?")
    assert flaws_at(granny, [(320, 568)]) == {}
    granny.tap("I can play")
    granny.at(".table")
    assert (granny.heard["room"]["terms"]["stake"], granny.heard["match_status"]["for_coins"]) == (30, True)


def test_somebody_on_the_bench_of_a_lan_practises_and_is_called_back(stage_for, phone_at, tmp_path):
    with closing(WorkerPool()) as workers:
        stage = stage_for(careers=Keeping(Guests(tmp_path), lambda _person: workers), deals=3)
        stage.say(OWNER, Arrange("loser-out"))
        stage.add("二叔")
        phone = phone_at(stage.link, size=(320, 568))
        phone.sit("奶奶")
        phone.reach(stage.lay(deal_of("3", "45", players=2, must_play=False)))
        phone.tap("On your own")
        inside = phone.page.frame_locator("iframe")
        inside.get_by_role("button", name=phone.words("Start"), exact=True).tap()
        inside.get_by_role("button", name=phone.words("I can play"), exact=True).tap()
        inside.locator(".for-match .caption", has_text=phone.words("{title} · practice", title="")).wait_for()
        phone.page.go_back()
        inside.get_by_role("button", name=phone.words("Keep it for later")).wait_for()
        assert flaws_at(phone, [(320, 568)]) == {}

        stage.play("3")
        phone.page.locator(".career-frame .due").wait_for()
        for name in (OWNER, "二叔"):
            with stage.room() as room:
                room.receive(stage.member(name).token, Ready(room.tables[0].step))
        phone.see("Your seat is ready!")
        phone.page.locator("[data-card]").nth(rule_set(players=2).hand_size - 1).wait_for()
        assert (phone.page.locator("iframe").count(), len(phone.hand())) == (0, rule_set(players=2).hand_size)

        for label in ("Menu", "My profile"):
            phone.tap(label)
        inside.get_by_text("奶奶").wait_for()
        phone.page.go_back()
        phone.page.locator("iframe").wait_for(state="detached")
        stage.close()
