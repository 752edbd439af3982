import pytest

from game.protocol.addresses import Address, ServerAddress, code_in, read_room, read_server_link
from game.rules import Malformed
from game.text.language import translator
from game.text.server_words import invitation_line

KEY = "9f2c" * 8


@pytest.mark.parametrize(
    ("typed", "base", "code", "secret"),
    [
        (f"https://Cards.Example.org:443/#{KEY}", "https://cards.example.org/", "", KEY),
        (f"服务器：https://example.org/Pai#{KEY}，别外传", "https://example.org/Pai/", "", KEY),
        (f"(see https://example.org/a/rooms/582634/?from=group#{KEY}).", "https://example.org/a/", "582634", KEY),
        (f"https://other.org/ 或者 http://10.0.0.2:81/rooms/582634#{KEY}快来", "http://10.0.0.2:81/", "582634", KEY),
        ("ｈｔｔｐ：／／[2001:DB8::1]:8080/rooms/582634/index.html", "http://[2001:db8::1]:8080/", "582634", ""),
        (" cards。example。org ", "https://cards.example.org/", "", ""),
        (f"192.168.1.9:27816/#{KEY}", "http://192.168.1.9:27816/", "", KEY),
        ("https://example.org快来", "https://example.org/", "", ""),
        ("https://中国.example/", "https://xn--fiqs8s.example/", "", ""),
    ],
)
def test_a_servers_link_is_read_as_people_paste_it(typed, base, code, secret):
    assert read_server_link(typed) == (ServerAddress(base, code), secret)


@pytest.mark.parametrize(
    "typed", ["", "快来打牌", "see you at 8.30", "https://", "http://a.org:99999/", "http://1.2.3/"]
)
def test_what_is_no_link_is_refused(typed):
    with pytest.raises(Malformed, match="not a link"):
        read_server_link(typed)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_our_own_invitation_leads_to_its_room(language):
    line = invitation_line(translator(language), "582634", f"https://example.org/pai/rooms/582634/#{KEY}")
    assert (read_room(line), code_in(line)) == ((ServerAddress("https://example.org/pai/", "582634"), KEY), "582634")


def test_a_local_address_stays_local_and_a_servers_link_is_no_room():
    assert read_room(f"http://192.168.1.20:27817/#{KEY}") == (Address("192.168.1.20", 27817), KEY)
    assert read_room("imac.local 27817") == (Address("imac.local", 27817), "")
    for link in (f"https://example.org/#{KEY}", f"http://10.0.0.2/pai/#{KEY}"):
        with pytest.raises(Malformed, match="server's link"):
            read_room(link)


def test_a_code_is_six_digits_however_they_are_typed():
    assert [code_in(each) for each in ("房号５８２ ６３４。", "582-634", "58263", "13800138000")] == ["582634"] * 2 + [
        ""
    ] * 2
