import json
import re
from contextlib import ExitStack, closing

import pytest

from game.cli import reports
from game.protocol.addresses import read_server_link
from game.text.language import translator
from tests.commands import paodekuai, running
from tests.rigs.screens.lan_screens import soon
from tests.rigs.threaded_server import ThreadedServer


@pytest.fixture
def server():
    with closing(ThreadedServer()) as server:
        yield server


def link_of(host):
    said, link = host.stderr.readline(), host.stderr.readline().strip()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/rooms/\d{6}/#[0-9a-f]{32}", link), said + link
    return link


def test_it_prints_each_deal_once_across_a_restart_and_a_kill_of_its_own_and_closes_the_room(server):
    command = ("host", "--server", server.link, "--no-window", "--people", 2, "--set", "players=2", "--deals", 3)
    with running(*command) as killed:
        code = read_server_link(link := link_of(killed)).address.code
    with running(*command) as host, ExitStack() as stack:
        assert link_of(host) == link
        guests = [stack.enter_context(running("join", f"快来 {link} 等你", "--no-window", "--name", n)) for n in "甲乙"]
        lines = [host.stdout.readline()]
        server.close()
        server.start()
        soon(lambda: server.rooms.find(code))
        room = server.room(code)
        lines += host.stdout.readlines()
        assert [each.wait() for each in (host, *guests)] == [0, 0, 0]
        assert [json.loads(line)["deal"] for line in guests[0].stdout] == [1, 2, 3]
    _ = translator("en")
    as_any_host = [*(reports.by_name(_, logged) for logged in room.data.night.deals), reports.standings(_, room.night)]
    assert ([line.rstrip() for line in lines], len(lines), room.closed) == (as_any_host, 4, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--server", "{link}", "--port", "5"], "cannot go with --server"),
        (["--server", "{base}rooms/582634/"], "that is a room's"),
        (["--server", "跑得快"], "not a link"),
        (["--server", "{base}#old"], "takes the server's link"),
    ],
)
def test_what_cannot_work_gets_one_line(server, flags, cause):
    flags = [flag.format(link=server.link, base=server.link.address.base) for flag in flags]
    status, out, err = paodekuai("host", "--no-window", *flags)
    assert (status, out, cause in err, err.count("\n")) == (2, "", True, 1), err


def test_joining_the_servers_own_link_says_what_it_is(server):
    status, _out, err = paodekuai("join", server.link, "--no-window")
    assert (status, "That is a server's link" in err) == (2, True), err
