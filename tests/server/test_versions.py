"""Games of different versions tell their players which must update. Protocol 2 had lines of JSON, and no WebSocket."""

import json
import socketserver
import threading
from contextlib import closing

import pytest

from game.protocol.actions import Hello
from game.protocol.addresses import Address
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from tests.rigs.lan_rig import Guest
from tests.rigs.raw import answer, connect, received, request
from tests.xvfb import eventually

NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 22\r\n\r\nThere is no such page\n"


def goodbye(trouble):
    return b'{"type":"goodbye","trouble":"%s"}\n' % trouble.encode()


@pytest.mark.parametrize(
    ("protocol", "trouble"), [(1, "host_newer"), (2, "host_newer"), (PROTOCOL, "bad_message"), (99, "host_older")]
)
def test_a_bare_line_is_answered_with_which_game_is_older(room, protocol, trouble):
    rig = room()
    with connect(rig) as guest:
        guest.sendall(b'{"type":"hello","protocol":%d,"token":"%s"}\n' % (protocol, b"0" * 32))
        assert received(rig, guest) == goodbye(trouble)


@pytest.mark.parametrize(("path", "kind"), [("/api/hello", b"hello"), ("/api/door", b"knock")])
def test_a_page_that_an_older_game_served_is_told_that_the_host_is_newer(room, path, kind):
    rig = room()
    assert answer(rig, request(rig, path, b'{"type":"%s","protocol":2}' % kind)).body == goodbye("host_newer")


@pytest.mark.parametrize(
    ("to_http", "to_a_line", "trouble"),
    [
        (NOT_FOUND, goodbye("host_older"), "host_older"),
        (goodbye("bad_message"), goodbye("host_older"), "host_older"),
        (NOT_FOUND, goodbye("host_newer"), "host_newer"),
        (NOT_FOUND, goodbye("bad_message"), "not_a_room"),
        (NOT_FOUND, NOT_FOUND, "not_a_room"),
    ],
    ids=["protocol 2", "protocol 1", "a later one", "this one", "a web server"],
)
def test_a_host_that_opens_no_websocket_is_asked_for_its_version(to_http, to_a_line, trouble):
    lines = []

    class Host(socketserver.StreamRequestHandler):
        def handle(self):
            lines.append(self.rfile.readline())
            self.wfile.write(to_a_line if lines[-1].startswith(b"{") else to_http)
            self.rfile.read()

    with socketserver.TCPServer(("127.0.0.1", 0), Host) as host:
        threading.Thread(target=lambda: [host.handle_request() for _call in range(2)], daemon=True).start()
        with closing(Guest(Address(*host.server_address), Hello(PROTOCOL, new_token()))) as guest:
            assert eventually(lambda: guest.pump(0.01) or guest.link.trouble, 20) == trouble
    assert json.loads(lines[1]) == {"type": "hello", "protocol": PROTOCOL}
