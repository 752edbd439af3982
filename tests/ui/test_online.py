from contextlib import closing

import pygame
import pytest
from msgspec.structs import replace

from game.client.lan.nearby import Nearby
from game.client.lan.search import Found
from game.protocol.actions import Decide, GoOn, SeatBot
from game.protocol.addresses import LOOPBACK, ServerAddress, read_room
from game.protocol.room import DisconnectReason
from game.protocol.values import Terms
from game.rules import rule_set
from game.ui import routes
from game.ui.dialogs.dialog import Message
from game.ui.screens.lan.friends.room_board import nearby_card
from game.ui.screens.lan.friends.scene import Friends
from game.ui.screens.lan.room_setup import RoomSetup
from tests.rigs.relay import Relay
from tests.rigs.screens.lan_screens import TERMS, friend_hosts, room_scene, soon
from tests.rigs.screens.online_screens import a_server, friend_comes, friend_opens, opens_online, play_a_deal


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def see(game, name):
    soon(lambda: name in game.names, game)


def texts(game, drawn):
    return " ".join(text for text, _at in drawn(game.redraw))


def test_a_link_is_pasted_once_and_the_room_is_opened_left_found_again_and_closed(game, clipboard, drawn):
    server = a_server(game)
    game.shell.change(name="妈妈")
    clipboard.append(f"这是服务器\n{server.link}\n别外传")
    game.click("friends", "create-online", "paste")
    soon(lambda: isinstance(game.scene, RoomSetup), game)
    assert game.shell.settings.server == str(server.link)
    game.click("start")
    see(game, "copy-invitation")
    session = room_scene(game).session
    assert not any(word in texts(game, drawn) for word in ("Wi-Fi", "防火墙", "这台电脑"))
    game.click("copy-invitation")
    assert read_room(clipboard[-1]) == (session.server, session.room.secret)
    guest = friend_comes(game, session)
    game.click("close", "yes")
    soon(lambda: guest.state.mine, game)
    game.click(f"visited:{session.room.code}")
    see(game, "entry")
    game.click("close", "no", "yes")
    soon(lambda: guest.trouble and isinstance(game.scene, Friends), game)
    game.wait(0.2)
    assert (guest.trouble, [name for name in game.names if "visited" in name]) == (DisconnectReason.HOST_LEFT, [])
    game.click("server", "forget", "yes")
    assert game.shell.settings.server == ""


def test_a_code_asks_for_its_server_and_knocks_and_a_wrong_one_is_explained(game, clipboard):
    server = a_server(game)
    owner = friend_opens(game, server.link)
    game.shell.change(name="妈妈")
    game.click("friends", "key:0", "key:0", "key:back")
    for _digit in range(5):
        game.key(pygame.K_KP0)
    game.key(pygame.K_RETURN)
    game.type(server.link.address.base)
    game.click("connect")
    soon(lambda: isinstance(game.scene, Message), game)
    assert "房号" in game.scene.text
    game.click("yes")
    clipboard.append(f"房号 {owner.room.code[:3]} {owner.room.code[3:]}，快来")
    game.key(pygame.K_v, pygame.KMOD_CTRL)
    game.click("key:enter")
    soon(lambda: (owner.poll(0), owner.room.questions)[1], game)
    assert room_scene(game).session.room is None
    owner.send(Decide(owner.room.questions[0].id, True))
    see(game, "ready")
    assert "entry" not in game.names
    owner.leave()
    see(game, "entry")
    game.click("close")
    assert isinstance(game.scene, Friends)


def test_a_rooms_link_pasted_for_a_server_joins_that_room(game, clipboard):
    server = a_server(game)
    game.shell.change(name="妈妈")
    for link in (
        friend_opens(game, server.link).server_link,
        (local := friend_hosts(game)).link_to(local.hosting.address),
    ):
        clipboard.append(link)
        game.start()
        game.click("friends", "server", "paste")
        see(game, "ready")
        soon(lambda: game.shell.settings.server == server.link.address.base, game)


def test_a_deal_counts_for_the_career_and_the_owner_exports_the_rooms_ledger(game, home):
    server = a_server(game)
    play_a_deal(game, server, opens_online(game, server, replace(TERMS, deals=1)))
    game.click("ledger")
    see(game, "export")
    game.click("row:0")
    assert not {"rename", "merge", "remove"} & game.names
    game.click("close", "export")
    see(game, "yes")
    (sheet,) = (home / "sheets").iterdir()
    assert ("妈妈" in sheet.read_text("utf-8-sig"), game.career.deals()) == (True, 1)
    assert game.shell.client.ledger.summary().pages == []


def test_a_play_leaves_the_hand_before_the_server_has_heard_and_survives_a_cut(game):
    relay = game.leftovers.enter_context(closing(Relay()))
    server = a_server(game, base := f"http://{LOOPBACK}:{relay.port}/")
    relay.upstream, server.link = server.port, server.link._replace(address=ServerAddress(base))
    session = opens_online(game, server, Terms.of(rule_set(players=2)))
    session.send(SeatBot(1, "easy"))
    session.send(GoOn())
    see(game, "play")
    game.click("hint")
    cards, step, relay.swallows = game.table.hand.selected, session.latest.step, True
    game.click("play")
    assert cards and cards.isdisjoint(game.table.hand.cards) and session.latest.step == step
    soon(lambda: relay.swallowed)
    relay.swallows = False
    relay.cut()
    soon(lambda: session.latest.step > step and game.table.director.caught_up, game)
    assert cards.isdisjoint(session.latest.private.hand)
    assert sorted(game.table.hand.cards) == sorted(session.latest.private.hand)


def test_a_nearby_room_shows_its_people_only_to_a_computer_that_it_has_admitted(game, monkeypatch):
    owner = friend_hosts(game)
    found = Found(owner.hosting.room.listing(owner.hosting.address.port), owner.hosting.address, 0, 0)

    def card():
        with closing(Nearby(game.shell.client)) as nearby:
            nearby._search.rooms[owner.room.room] = found
            monkeypatch.setattr(nearby._search, "look", lambda _seconds: [found])
            soon(lambda: nearby.look(0) and nearby._previews)
            return nearby_card(nearby.look(0)[0])

    assert (card().way_in.label, "外婆" in repr(card())) == ("敲门", False)
    game.shell.change(name="妈妈")
    game.open(routes.JoinRoom(owner.hosting.address, secret=owner.room.secret))
    soon(lambda: "ready" in game.names and game.shell.settings.known_hosts, game)
    game.click("close")
    assert (card().way_in.label, card().title) == ("入座", "外婆的房间")
    game.shell.change(known_hosts=())
    assert card().way_in.label == "敲门"


def test_the_opener_can_close_the_room_while_holding_cards(game):
    session = opens_online(game, a_server(game))
    guests = [friend_comes(game, session, name) for name in ("玥玥", "二叔")]
    soon(lambda: session.room.can_start and "start" in game.names, game)
    game.click("start")
    soon(lambda: session.latest and session.latest.seated and session.latest.phase.has_hands, game)
    room_scene(game).ask_to_leave()
    game.wait(0.3)
    game.click("no", "yes")
    soon(lambda: all((guest.state, guest.trouble)[1] is DisconnectReason.HOST_LEFT for guest in guests), game)
    soon(lambda: game.shell.toast.text == "房间已关闭", game)
