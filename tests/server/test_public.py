"""A server behind a proxy, and the command that runs one."""

import json
from urllib.request import ProxyHandler, build_opener

import pytest

from game.protocol.actions import PreviewRequest
from game.protocol.codec import encode
from game.protocol.values import PROTOCOL, Terms
from game.room.data import new_token
from game.rules import PRESETS, Malformed
from game.server import guard
from game.server.public import Outside, read_proxy, read_public_url
from tests.commands import paodekuai
from tests.rigs import raw
from tests.rigs.online import Server

PUBLIC = Outside(read_public_url("https://example.org/table/"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://Cards.Example.org", "https://cards.example.org/"),
        (" cards.example.org ", "https://cards.example.org/"),
        ("https://example.org:443/pdk", "https://example.org/pdk/"),
        ("http://192.0.2.7:8080/a/b/#old", "http://192.0.2.7:8080/a/b/"),
        ("https://[2001:db8::1]/", "https://[2001:db8::1]/"),
        ("https://牌.example", "https://xn--m1x.example/"),
    ],
)
def test_a_public_address_is_read_as_a_browser_would_write_it(typed, meant):
    assert str(read_public_url(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["", "ftp://a.org", "https://a.org:x", "https://a b", "a.org/api", "a.org/../", 'a.org/"']
)
def test_any_other_is_refused_with_an_example(typed):
    with pytest.raises(Malformed, match="must look like"):
        read_public_url(typed)


@pytest.mark.parametrize(
    ("connected", "forwarded", "caller"),
    [
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", ["1.1.1.1, 192.0.2.7"], "192.0.2.7"),
        ("127.0.0.1", ["1.1.1.1", "192.0.2.7, 10.0.0.3"], "192.0.2.7"),
        ("192.0.2.9", ["192.0.2.7"], "192.0.2.9"),
        ("127.0.0.1", ["unknown"], "127.0.0.1"),
        ("127.0.0.1", ["2001:db8::1:2"], "2001:db8::/64"),
        ("127.0.0.1", ["::ffff:192.0.2.7"], "192.0.2.7"),
    ],
)
def test_only_what_a_named_proxy_has_added_is_believed(connected, forwarded, caller):
    outside = Outside(proxies=(read_proxy("localhost"), read_proxy("10.0.0.0/8")))
    assert outside.caller(connected, forwarded) == caller


def asking_at(server, path, **headers):
    body = encode(PreviewRequest(PROTOCOL, device=new_token()))
    return raw.answer(server, raw.request(server, f"{path}api/door", body, **headers))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Host": "example.org", "Origin": "https://example.org", "X-Forwarded-Proto": "https"},
    ],
    ids=["as nginx", "as Caddy"],
)
def test_reached_by_a_name_that_it_was_not_given_it_says_which_flag_to_set(server, headers):
    answer = asking_at(server, "/rooms/123456/", **headers)
    assert (answer.status, answer.body.decode().count("--public-url https://example.org/")) == (403, 2)


@pytest.mark.parametrize("prefix", ["", "/table"])
def test_a_proxy_may_keep_or_drop_the_sub_path_even_one_that_is_named_like_a_folder_of_the_page(serve, prefix):
    made, (owner,) = (server := serve(PUBLIC)).family(["奶奶"], start=False)
    assert made.address == owner.room.address == f"https://example.org/table/rooms/{made.code}/"
    assert server.get(f"{prefix}/table/hand.js").status == 200
    door = asking_at(server, f"{prefix}/rooms/{made.code}/", Origin="https://example.org")
    assert (json.loads(door.body)["locked"], door.headers["set-cookie"].split("; ")[2::2]) == (
        True,
        ["Path=/table/", "Secure"],
    )
    assert asking_at(server, f"{prefix}/rooms/{made.code}/", Origin="https://example.com").status == 403
    page = server.get(f"{prefix}/rooms/{made.code}/", Host="example.org")
    assert "wss://example.org" in page.headers["content-security-policy"]
    assert (b'content="https://example.org/table/link-picture.png"' in page.body, "奶奶".encode() in page.body) == (
        True,
        False,
    )
    assert server.get(f"{prefix}/rooms/{made.code}").headers["location"] == f"./{made.code}/"
    assert server.get(f"{prefix}/rooms/{made.code}/api/address?{owner.line}").body.decode() in made.address


def test_those_inside_a_room_do_not_use_up_the_requests_of_their_shared_address(serve, monkeypatch):
    monkeypatch.setattr(guard, "REQUEST_BURST", 3)
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0.001)
    made = (server := serve()).create()
    hello = {"type": "hello", "protocol": PROTOCOL, "token": new_token(), "secret": made.secret}

    def status(route, body):
        return raw.answer(
            server, raw.request(server, f"/rooms/{made.code}/api/{route}", json.dumps(body).encode())
        ).status

    assert status("hello?mine", hello) == 200
    assert [status("send?mine", {"type": "ping"}) for _ in range(5)] == [204] * 5
    assert [status("send?other", {"type": "ping"}) for _ in range(2)] == [410, 429]


def test_the_command_keeps_its_link_and_its_rooms_and_stops_cleanly(home):
    with Server(home) as server:
        link, (made, *_keys) = server.link, server.create(Terms.of(PRESETS["classic"]))
        assert (link, len(server.secret)) == (f"{server.base}#{server.secret}", 32)
        assert build_opener(ProxyHandler({})).open(f"{server.base}healthz").status == 200
        status, _printed, problem = paodekuai("serve", "--bind", "127.0.0.1", "--port", 0)
        assert (status, "Another server" in problem) == (2, True)
        assert server.stop() == (0, "")
        server.start()
        assert server.link == link
        server.kill()
        server.flags = ["--new-link"]
        server.start()
        assert server.link != link
        assert not server.post(f"rooms/{made.code}/api/door", PreviewRequest(PROTOCOL, secret=made.secret)).locked
    log = (home / "logs/paodekuai.log").read_text(encoding="utf-8")
    assert [each for each in (link[-32:], server.secret, made.secret, made.code) if each in log] == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["serve", "--public-url", "ftp://a"], "--public-url must"),
        (["serve", "--proxy", "nginx"], "'nginx' is not an address"),
        (["serve", "--port", "70000"], "--port must"),
        (["ledger", "--room", "123456"], "no room 123456"),
    ],
)
def test_a_bad_flag_gets_one_line(flags, cause):
    status, _printed, problem = paodekuai(*flags, "--bind", "127.0.0.1")
    assert (status, cause in problem, problem.count("\n")) == (2, True, 1)
