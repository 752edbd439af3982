import socket

import pygame
from msgspec.structs import replace

from game.career.cosmetics import COSMETICS
from game.protocol.actions import Auto, GoOn, Say, Vote
from game.protocol.notices import Chat
from game.store import history
from game.text.lan_words import said
from game.text.language import translator
from game.ui.dialogs.dialog import Message, Question
from game.ui.screens.home.scene import Home
from game.ui.screens.lan.table import LanTable
from tests.rigs.screens import night_screens
from tests.rigs.screens.lan_screens import TERMS, as_guest, friend_hosts, friend_joins, room_scene, soon
from tests.rigs.screens.reward_screens import grant
from tests.ui.test_rewards import dress_drawn


def see(game, name):
    soon(lambda: name in game.names, game)


def restart_as_after_a_crash(game):
    game.start(offer_to_resume=True)
    see(game, "yes")


def test_offline_play_opens_no_socket(game, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *args, **_: opened.append(args))
    game.start(offer_to_resume=True)
    game.wait(1)
    game.click("solo", "start", "auto")
    game.skip_to_result()
    assert (opened, "next" in game.names) == ([], True)


def test_an_error_in_the_room_leaves_the_window_open_and_the_room_can_be_reopened(game, caplog):
    game.click("friends", "create", "start")
    see(game, "bot:1")
    game.click("bot:1")
    soon(lambda: "bot:1" not in game.names, game)
    (room := room_scene(game).session.hosting.room).receive = lambda *_message: 1 / 0
    game.click("bot:2")
    soon(lambda: isinstance(game.scene, Message), game)
    assert ("房间出错" in game.scene.text, "ZeroDivisionError" in caplog.text) == (True, True)
    game.click("yes")
    see(game, "go-on")
    game.click("go-on", "yes")
    see(game, "bot:2")
    assert (room_scene(game).session.room.room, "bot:1" in game.names) == (room.id, False)


def test_a_guest_clicks_a_listed_room_gives_the_pin_and_plays_under_its_terms(game):
    owner = friend_hosts(game, replace(TERMS, hints=False), pin="8866")
    other = friend_joins(game, owner, pin="8866")
    game.click("friends")
    see(game, listed := f"room:{owner.room.room}")
    game.click(listed)
    see(game, "type-pin")
    game.click("type-pin")
    game.type("８８６６")
    game.click("yes")
    see(game, "mascot:cat")
    game.type("阿喆")
    game.click("yes")
    soon(lambda: owner.state.can_start and owner.state.company[2].name == "阿喆", game)
    owner.send(GoOn())
    see(game, "chat")
    for friend in (owner, other):
        friend.send(Auto(True))
    see(game, "play")
    assert not {"hint", "speed", "pause"} & game.names


def test_a_room_deal_is_kept_in_the_history_and_moves_no_coins(game):
    for friend in as_guest(game):
        friend.send(Auto(True))
        if friend.hosting:
            friend.hosting.room.tables.hurried = True
    game.click("auto")
    soon(lambda: game.table.director.latest.outcome, game)
    assert list(game.career.database.read(history.totals)) == [("classic-free", "lan")]
    assert game.career.wallet().coins == 3000


def test_a_mistyped_address_is_explained(game):
    game.click("friends", "type")
    game.type("192.168.1")
    game.click("yes")
    assert "不是有效的地址" in game.scene.text


def test_a_name_can_be_pasted(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "王\n小喆\r\n")
    game.click("friends", "profile")
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    game.click("yes")
    assert game.shell.settings.name == "王小喆"


def test_phrases_show_in_the_readers_language_and_a_muted_seat_is_not_heard(game):
    owner, other = as_guest(game)
    game.click("chat", "mute:0", "throw:egg:0")
    soon(lambda: any(isinstance(notice, Chat) for notice in owner.poll(0)), game)
    owner.send(Say("听不见"))
    other.send(Say(phrase="nice"))
    soon(lambda: game.table.talk.bubbles, game)
    (bubble,) = game.table.talk.bubbles.values()
    assert [said(translator(language), bubble) for language in ("zh", "en")] == ["这手牌打得漂亮！", "Well played!"]


def test_a_crashed_guest_is_offered_its_seat_and_hand(game):
    as_guest(game)
    hand = game.table.hand.cards
    restart_as_after_a_crash(game)
    game.click("yes")
    soon(lambda: isinstance(game.scene, LanTable) and game.table.hand.cards == hand, game)
    assert game.table.director.state.seat == 1


def test_a_crashed_host_is_offered_its_room_and_the_guest_returns_by_itself(game):
    game.click("friends", "create", "start")
    see(game, "bot:2")
    game.click("bot:2")
    guest = friend_joins(game, room_scene(game).session)
    see(game, "start")
    game.click("start")
    soon(lambda: isinstance(game.scene, LanTable) and game.table.hand.cards, game)
    hand = game.table.hand.cards
    restart_as_after_a_crash(game)
    soon(lambda: not guest.online)
    game.click("yes")
    soon(lambda: isinstance(game.scene, LanTable) and guest.online and not game.table.director.latest.held, game)
    assert game.table.hand.cards == hand


def test_closing_the_window_mid_match_asks_first(game):
    as_guest(game)
    game.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    assert isinstance(game.scene, Question)
    game.click("no")
    assert isinstance(game.scene, LanTable)


def test_after_a_vote_and_the_host_leaving_the_scores_can_be_saved_as_a_picture(game, home):
    owner, other = as_guest(game)
    owner.hosting.room.tables.hurried = True
    for session in (owner, other, game.table.session):
        session.set_auto(True)
    see(game, "next")
    other.send(Vote(True))
    see(game, "yes")
    game.click("yes")
    soon(lambda: game.table.director.state.finished, game)
    game.click("next")
    see(game, "again")
    owner.leave()
    soon(lambda: isinstance(game.scene, Message), game)
    assert "房主已经离开" in game.scene.text
    game.click("yes", "save")
    (picture,) = (home / "pictures").iterdir()
    assert pygame.image.load(picture).width > 1000
    game.click("no", "back")
    assert isinstance(game.scene, Home)
    soon(lambda: other.trouble)
    other.leave()
    assert list((home / "seats").iterdir()) == []


def test_a_screen_that_fell_behind_catches_up_within_two_seconds(game):
    game.click("solo", "start", "auto")
    game.until(lambda: game.table.director.caught_up)
    for _ in range(12):
        game.host.tick(5)
    game.send()
    behind = game.table.director.latest.step
    assert game.until(lambda: game.table.director.state.step >= behind, step=1 / 30) <= 2
    assert sorted(game.table.hand.cards) == list(game.table.director.state.private.hand)


def test_a_hosts_table_and_card_backs_reach_its_guests_and_its_big_screen(game, monkeypatch):
    grant(game, 0, COSMETICS["summit"].entry, COSMETICS["waves"].entry)
    game.shell.change(place="summit", card_back="waves", costume="chef")
    night_screens.big_screen(2, "fixed", game)
    assert dress_drawn(game, monkeypatch) == {"room-summit", "waves"}
    guest = friend_joins(game, room_scene(game).session)
    assert (guest.state.place, guest.state.back) == ("summit", "waves")
    assert [each.look.costume for each in guest.state.people if each.owner] == ["chef"]


def test_a_guest_sees_the_hosts_table_and_not_its_own(game, monkeypatch):
    grant(game, 0, COSMETICS["summit"].entry, COSMETICS["waves"].entry)
    game.shell.change(place="summit", card_back="waves")
    as_guest(game)
    assert dress_drawn(game, monkeypatch) == {"room-teahouse", "fortune"}
