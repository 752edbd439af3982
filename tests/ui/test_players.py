import errno
import shutil
import socket
from urllib.parse import urlsplit

import pygame
import pytest
from pygame import Event

from game.client.household import Household
from game.client.lan.new_room import RoomPlan
from game.protocol.values import Face, Terms
from game.rules import rule_set
from game.ui import routes
from game.ui.dialogs.dialog import Message, Question
from game.ui.engine.language import spoken
from game.ui.screens.home.scene import Home
from game.ui.screens.players.scene import PlayersPage
from game.ui.screens.welcome.scene import Welcome
from tests.commands import SAMPLES, free_port, listening
from tests.rigs.screens.player_screens import CAREER, downloads, drop, others


def everybody(game):
    return {each.face.name: (each.deals, each.days_to_undo) for each in Household(game.shell.client).everybody()}


def test_a_new_player_has_their_own_coins_print_language_and_unfinished_match(game):
    game.shell.change(name="Ann", language="en", speed="turbo", volume=15)
    game.career.earn({"tutorial": 500})
    game.open(routes.NewMatch())
    game.start()
    game.click("profile", "add")
    game.type(" ａｎｎ ")
    game.key(pygame.K_RETURN)
    assert ("yes" in game.names, len(everybody(game))) == (False, 1)
    game.scene.field.set("奶奶")
    game.redraw()
    game.click("large", "yes")
    game.shell.change(language="zh")
    settings = game.shell.settings
    assert (settings.name, settings.large_print, settings.speed, settings.volume) == ("奶奶", True, "normal", 15)
    assert (type(game.scene), game.scene.today.wallet.coins, game.career.unfinished()) == (Home, 3000, [])
    game.click("profile", "rename")
    game.scene.field.set("ann")
    game.redraw()
    assert "yes" not in game.names
    game.click("no", "switch:0")
    assert (spoken(), game.shell.settings.large_print, game.scenes[0].today.wallet.coins) == ("en", False, 3500)
    assert (isinstance(game.scene, Question), len(game.career.unfinished())) == (True, 1)


def test_deleting_asks_first_spares_the_last_player_and_can_be_undone(game):
    others(game, 1)
    game.click("profile", "delete", "no")
    assert everybody(game) == {"玥玥": (0, 0), "奶奶": (0, 0)}
    game.click("delete", "yes")
    assert (game.shell.settings.name, everybody(game)["玥玥"]) == ("奶奶", (0, 30))
    game.click("delete")
    assert isinstance(game.scene, Message)
    game.click("yes", "undo:0", "switch:0")
    assert (game.shell.settings.name, everybody(game)) == ("玥玥", {"玥玥": (0, 0), "奶奶": (0, 0)})


def test_a_full_disk_adds_and_deletes_nobody_and_says_so(game, monkeypatch):
    def full(*_args):
        raise OSError(errno.ENOSPC, "No space left on device")

    others(game, 1)
    monkeypatch.setattr("game.store.players.write_whole", full)
    game.click("profile", "delete:0", "yes")
    assert "No space" in game.scene.text
    game.click("yes", "add")
    game.type("二叔")
    game.click("yes")
    assert ("No space" in game.shell.toast.text, everybody(game)) == (True, {"玥玥": (0, 0), "奶奶": (0, 0)})


def test_a_renamed_file_is_found_imported_once_and_exported_again(game, home):
    game.shell.change(name="玥玥")
    shutil.copy(SAMPLES / "record-format-2.json", downloads(game, "file(1).jpg") / "deal.paodekuai")
    for said in ("已添加奶奶，共 8 局", "已合并到奶奶，新增 0 局"):
        game.start()
        game.click("profile", "import")
        assert [each.path.name for each in game.scene.found] == ["file(1).jpg"]
        game.click("file:0")
        game.shell.client.workers.wait()
        game.wait(0.3)
        game.click("yes")
        assert game.scene.text == said
        game.click("done")
        assert (type(game.scene), everybody(game)) == (PlayersPage, {"玥玥": (0, 0), "奶奶": (8, 0)})
    game.click("switch:0", "profile", "export")
    (file,) = (home / "careers").iterdir()
    assert (file.name.startswith("奶奶_"), str(file) in game.scene.text) == (True, True)
    drop(game, file)
    assert "共 8 局" in game.scene.text


def test_a_namesakes_career_is_merged_only_on_request_and_then_again_without_asking_whose(game):
    game.shell.change(name="奶奶")
    drop(game, CAREER)
    game.click("merge", "done")
    drop(game, CAREER)
    assert (everybody(game), "merge" in game.names) == ({"奶奶": (8, 0)}, False)


def test_a_career_dropped_on_the_first_start_becomes_the_one_player(game):
    game.open(Welcome(game.shell))
    drop(game, CAREER)
    game.click("yes", "done", "close")
    assert (everybody(game), game.shell.client.is_newcomer) == ({"奶奶": (8, 0)}, False)
    assert game.scene.today.wallet == game.career.wallet() != (3000, 0)


def test_a_career_is_not_imported_at_a_table_nor_a_damaged_one_anywhere(game):
    table = game.open(routes.NewMatch(seed=1))
    drop(game, CAREER)
    assert (game.scene, "首页" in game.shell.toast.text) == (table, True)
    game.start()
    (path := downloads(game) / "a.bin").write_bytes(CAREER.read_bytes()[:900])
    drop(game, path)
    assert ("不完整" in game.scene.text, everybody(game)) == (True, {"": (0, 0)})


@pytest.fixture
def port(monkeypatch):
    monkeypatch.setattr("game.server.addresses.PORTS", (port := free_port(),))
    return port


def test_phones_practise_until_it_is_stopped_and_a_room_borrows_their_port(game, port):
    game.click("friends", "practice")
    link, practice = urlsplit(game.scene.link), game.shell.client.practice
    assert (link.port, link.path, bool(link.fragment)) == (port, "/me/", True)
    game.click("leave-on", "close")
    with socket.create_connection(("127.0.0.1", port), 10) as phone:
        phone.sendall(b"GET /healthz HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert phone.recv(5) == b"HTTP/"
    room = game.open(routes.OpenRoom(RoomPlan(Terms.of(rule_set()))))
    assert (room.session.hosting.address.port, practice.server) == (port, None)
    room.close()
    game.redraw()
    assert practice.server.port == port
    game.click("friends", "practice", "stop")
    assert (practice.server, listening(port)) == (None, False)


def test_quitting_asks_first_while_somebody_is_practising(game, monkeypatch):
    monkeypatch.setattr("game.server.practice.Practice.visitors", [Face("cat", "奶奶")])
    game.click("friends", "practice", "stop", "no")
    game.send(Event(pygame.WINDOWCLOSE))
    assert (isinstance(game.scene, Question), bool(game.shell.client.practice.server)) == (True, True)
    game.click("yes")
    assert game.scenes == []
