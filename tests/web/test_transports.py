"""A phone behind a proxy that passes WebSockets, refuses them or leaves them hanging, and serves under a sub-path."""

import re
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import pytest

from game.protocol.actions import Auto
from tests.rigs.phone import play_until
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER


@contextmanager
def proxy_to(port, sockets):
    """Gives its port, and the paths that were asked for."""
    paths = []

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as room:
                while data := (source := select.select([self.request, room], [], [])[0][0]).recv(1 << 16):
                    if source is room:
                        self.request.sendall(data)
                        continue
                    paths.extend(path.decode() for path in re.findall(rb"^(?:GET|POST) ([^ ?]+)", data))
                    if sockets == "passed" or b"Upgrade: websocket" not in data:
                        room.sendall(data.replace(b" /cards/", b" /", 1))
                    elif sockets == "refused":
                        self.request.sendall(b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n")

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay, bind_and_activate=False) as proxy:
        proxy.daemon_threads, proxy.request_queue_size = True, 64
        proxy.server_bind()
        proxy.server_activate()
        threading.Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield proxy.server_address[1], paths
        finally:
            proxy.shutdown()


@pytest.mark.parametrize("sockets", ["passed", "refused", "hanging"])
def test_a_phone_finishes_a_deal_through_a_restart_of_the_room(stage_for, phone_at, sockets):
    stage = stage_for(deals=1)
    link = urlsplit(stage.link)
    with proxy_to(link.port, sockets) as (port, paths):
        phone = phone_at(f"http://127.0.0.1:{port}/cards/#{link.fragment}")
        phone.sit("奶奶")
        phone.reach(stage.lay(deal_of("3568", "4s 9h Kd 2s", must_play=False)))
        stage.close(None)
        stage.reopen()
        stage.until(lambda _room: stage.member("奶奶").online)
        stage.say(OWNER, Auto(True))
        play_until([phone])
        assert phone.totals() == {name: stage.member(name).score for name in (OWNER, "奶奶")}
        assert (stage.member("奶奶").phone, stage.member("奶奶").score != 0) == (True, True)
    assert [path for path in paths if not path.startswith("/cards/")] == []
    assert ("/cards/api/socket" in paths, "/cards/api/poll" in paths) == (True, sockets != "passed")
