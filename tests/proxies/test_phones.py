"""Phones and the game reach a real server through real proxies."""

import json
import sys

from game.protocol.values import Terms
from game.rules import rule_set
from tests.commands import free_port, paodekuai, running
from tests.proxies.proxies import caddy, deployed, nginx, unit_flags
from tests.rigs.online import Server
from tests.rigs.phone import SERVER_NAME, play_until

# Runs the command without the table's own pauses, and without the reviews, which take seconds.
HURRIED = [
    sys.executable,
    "-c",
    "import sys, game.cli.main, game.room.tables, game.room.coaching\n"
    "game.room.tables.Tables._tempo = lambda tables, table: 0\n"
    "game.room.coaching.Coach.tick = lambda coach: None\n"
    "sys.exit(game.cli.main.main())",
]
ON_LOOPBACK = f"""
import socket
look_up = socket.getaddrinfo
socket.getaddrinfo = lambda host, *rest, **how: look_up({{"{SERVER_NAME}": "127.0.0.1"}}[host], *rest, **how)
"""


def test_phones_finish_a_deal_through_caddy_over_https_with_the_game_as_the_third(tmp_path, phone_at, monkeypatch):
    port, upstream = free_port(), free_port()
    flags = unit_flags(f"{SERVER_NAME}:{port}", upstream)
    with (
        Server(tmp_path / "server", *flags, port=upstream, command=HURRIED) as server,
        caddy(tmp_path / "caddy", port, upstream) as authority,
    ):
        assert server.link == f"https://{SERVER_NAME}:{port}/#{server.secret}"
        granny = phone_at(server.link)
        link = granny.open_room("奶奶")
        ann = phone_at(link, language="en")
        ann.sit("Ann")
        status, _out, err = paodekuai("join", link, "--no-window", patched=ON_LOOPBACK)
        assert (status, "an issuer that this computer does not know" in err) == (2, True)

        monkeypatch.setenv("SSL_CERT_FILE", str(authority))
        with running("join", link, "--no-window", "--name", "二叔", patched=ON_LOOPBACK) as game:
            granny.tap(granny.page.locator(".buttons .gold:enabled", has_text=granny.words("Deal")))
            play_until([granny, ann], lambda: granny.totals() and ann.totals(), go_on=False)
            printed = json.loads(game.stdout.readline())
            assert granny.totals() == ann.totals() == dict(zip(["奶奶", "Ann", "二叔"], printed["totals"], strict=True))
        assert granny.page.evaluate("isSecureContext")
        assert all(any(sent["type"] == "play" for sent in phone.sent) for phone in (granny, ann))


def test_phones_finish_a_deal_through_nginx_with_nothing_but_proxy_pass_under_a_sub_path(tmp_path, phone_at):
    port = free_port()
    public = f"http://{SERVER_NAME}:{port}/cards/"
    with (
        Server(tmp_path / "server", "--public-url", public, command=HURRIED) as server,
        nginx(tmp_path / "nginx", port, f"location /cards/ {{ proxy_pass {server.base}; }}"),
    ):
        made, _token, _device = server.create(Terms.of(rule_set(players=2), deals=1), people=2)
        assert made.address == f"{public}rooms/{made.code}/"
        phones = [phone_at(f"{made.address}#{made.secret}") for _phone in range(2)]
        for phone, name in zip(phones, ("奶奶", "二叔"), strict=True):
            phone.sit(name)
        play_until(phones)
        totals = phones[0].totals()
        assert (set(totals), sum(totals.values()), phones[1].totals()) == ({"奶奶", "二叔"}, 0, totals)
        assert [phone.sent for phone in phones] == [[], []]  # No WebSocket got through.
        assert phone_at(server.link).open_room("小姨").startswith(f"{public}rooms/")


def test_the_manuals_nginx_location_passes_websockets_and_logs_no_request(tmp_path, phone_at):
    port = free_port()
    with (
        Server(
            tmp_path / "server", "--proxy", "127.0.0.1", "--public-url", f"http://{SERVER_NAME}:{port}/cards"
        ) as server,
        nginx(tmp_path / "nginx", port, deployed("nginx-location.conf", upstream=server.port)),
    ):
        phone = phone_at(server.link)
        phone.open_room("奶奶")
        assert "hello" in [sent["type"] for sent in phone.sent]
    assert "/cards/" not in (tmp_path / "nginx" / "access.log").read_text("utf-8")


def test_behind_either_proxy_a_server_without_its_address_names_the_flag(tmp_path, phone_at):
    secure, plain = free_port(), free_port()
    with (
        Server(tmp_path / "server") as server,
        caddy(tmp_path / "caddy", secure, server.port),
        nginx(tmp_path / "nginx", plain, f"location /cards/ {{ proxy_pass {server.base}; }}"),
    ):
        for origin, path in ((f"https://{SERVER_NAME}:{secure}", "/"), (f"http://{SERVER_NAME}:{plain}", "/cards/")):
            phone = phone_at(f"{origin}{path}#{server.secret}")
            phone.page.get_by_text(f"--public-url {origin}{path}").first.wait_for()
