"""A phone on a slow link that is cut, which tests/rigs/mobile_data.py plays."""

from urllib.parse import urlsplit

import pytest

from tests.rigs.mobile_data import MobileData
from tests.rigs.positions import deal_of

_WATCH_FOR_DIALOGS = """() => new MutationObserver(() => { window.covered ||= !!document.querySelector(".veil"); })
    .observe(document.body, {subtree: true, childList: true})"""


@pytest.fixture
def on_turn(stage_for, phone_at):
    stage = stage_for()
    with MobileData(urlsplit(stage.link).port, 0) as network:
        phone = phone_at(network.through(stage.link))
        phone.sit("奶奶")
        phone.reach(stage.lay(deal_of("3568", "4s 9h Kd 2s", must_play=False), "3"))
        phone.page.evaluate(_WATCH_FOR_DIALOGS)
        network.delay = 0.15
        yield stage, phone, network


def history(stage):
    with stage.room() as room:
        return plays_in(room)


def plays_in(room):
    return ["".join(map(repr, turn.cards)) for turn in room.tables[0].public().board.history[1:]]


def test_a_play_shows_at_once_and_is_made_once_whichever_way_is_lost(on_turn):
    stage, phone, network = on_turn
    for card, only_answers, reply in (("4s", False, "5"), ("9h", True, "")):
        before, hand = history(stage), phone.hand()
        network.lose(only_answers)
        for target in (phone.card(card), "Play"):
            phone.tap(target)
        assert (phone.hand(), phone.page.locator(f".play img[src$='/{card}.svg']").count()) == (hand - {card}, 1)
        if only_answers:
            stage.until(lambda room, before=before: plays_in(room) != before)
        else:
            assert history(stage) == before
        network.cut()
        phone.see("Reconnecting")
        network.mend()
        phone.page.locator(".short-cut").wait_for(state="detached")
        stage.until(lambda room, before=before: plays_in(room) != before)
        stage.play(reply)
        phone.button("Play").wait_for()
        assert (history(stage)[len(before) : -1], phone.hand()) == ([card], hand - {card})
    sent = [each["cards"] for each in phone.sent if each["type"] == "play"]
    assert (sent.count(["4s"]) > 1, sent.count(["9h"])) == (True, 1)
    assert phone.page.evaluate("covered") is False


def test_a_play_that_came_too_late_is_taken_back_with_a_word_and_chat_waits_for_the_link(on_turn):
    stage, phone, network = on_turn
    stage.add("二叔")  # A table with no guest online stands still.
    network.cut()
    for target in (phone.card("Kd"), "Play", "Talk", "Well played!"):
        phone.tap(target)
    stage.play("")  # As the clock would.
    network.mend()
    phone.see("Your play did not reach the table in time.")
    phone.page.locator(".bubble").wait_for()
    assert (history(stage), phone.hand()) == ([""], {"4s", "9h", "Kd", "2s"})
