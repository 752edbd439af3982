from ipaddress import IPv4Address, IPv4Interface
from types import SimpleNamespace

import ifaddr
import pytest

from game.protocol.addresses import DEFAULT_PORT, Address, link_to, read_address, secret_in
from game.rules import Malformed
from game.server import addresses, discovery

ADAPTERS = {
    "lo": "127.0.0.1",
    "Clash": "198.18.0.1",
    "eth1": "169.254.3.4",
    "VMware8": "192.168.80.1",
    "Unplugged": "192.168.0.9",
    "Ethernet": "192.168.1.5",
    "WLAN": "10.0.0.7",
    "WireGuard Tunnel": "10.8.0.2",
}


@pytest.mark.parametrize(
    ("default_route", "likely"),
    [("10.0.0.7", ["10.0.0.7", "192.168.1.5"]), ("10.8.0.2", ["192.168.1.5", "10.0.0.7"])],
)
def test_phones_are_shown_the_default_route_unless_it_is_a_vpn(monkeypatch, default_route, likely):
    fake = [SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: fake)
    monkeypatch.setattr(addresses, "_default_route", lambda: IPv4Address(default_route))
    monkeypatch.setattr(addresses, "_is_connected", lambda _address, adapter: adapter != "Unplugged")
    shown = addresses.shown_addresses(None, DEFAULT_PORT)
    assert [address.host for address in shown.likely] == likely
    assert {address.host for address in shown.others} == {"192.168.80.1", "198.18.0.1", "10.8.0.2"}


def test_a_search_goes_to_the_networks_broadcast_address():
    assert discovery.targets(IPv4Interface("10.0.0.7/24")) == ["10.0.0.255"]


def test_the_phones_link_can_be_pasted():
    link = link_to(address := Address("192.168.1.20", 27817), "k3x9q2")
    assert (read_address(link), secret_in(link), secret_in("192.168.1.20")) == (address, "k3x9q2", "")


@pytest.mark.parametrize(
    ("typed", "host", "port", "secret"),
    [
        (" １９２。168。1。20：27817 ", "192.168.1.20", 27817, ""),
        ("192. 168, 1 .20。", "192.168.1.20", DEFAULT_PORT, ""),
        ("192.168.1.2 5", "192.168.1.2", 5, ""),
        ("192.168.1.20 : 27817", "192.168.1.20", 27817, ""),
        ("192.168.1.20 端口：27817", "192.168.1.20", 27817, ""),
        ("HTTPS://192.168.1.20", "192.168.1.20", DEFAULT_PORT, ""),
        ("http://192.168.1.20 27817", "192.168.1.20", 27817, ""),
        ("http://192.168.1.20:27817?from=singlemessage#k3x9q2", "192.168.1.20", 27817, "k3x9q2"),
        ("快来打牌 http://192.168.1.20:27817/#k3x9q2，等你", "192.168.1.20", 27817, "k3x9q2"),
        ("see: http://192.168.1.20:27817/#k3x9q2 8 o'clock", "192.168.1.20", 27817, "k3x9q2"),
        ("http://192.168.1.20:27817。快来", "192.168.1.20", 27817, ""),
        ("DESKTOP-7K2 27817", "desktop-7k2", 27817, ""),
        ("\\\\爸爸的电脑", "爸爸的电脑", DEFAULT_PORT, ""),
        ("http://爸爸的电脑:27817/", "爸爸的电脑", 27817, ""),
        ("http://imac。local:27817/", "imac.local", 27817, ""),
        ("LocalHost:80", "127.0.0.1", 80, ""),
    ],
)
def test_an_address_is_read_as_people_type_and_paste_it(typed, host, port, secret):
    assert (*read_address(typed), secret_in(typed)) == (host, port, secret)


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("IPv6", ["::1", "FE80::1%eth0", "[2001:db8::1]:27816", "http://[::1]/", "2001:db8::1 27816", "fe80：：1"]),
        ("port", ["192.168.1.20:0", "192.168.1.20:x", "192.168.1.20 99999", "imac:"]),
        ("not an address", ["", "192.168.1", "192.168.1.2o", "192.168.1.256", "27816", "0x7f000001", "dad's pc"]),
        ("not an address", ["192 168 1 20", "192.168.1.20.27816"]),
    ],
)
def test_a_wrong_address_is_refused_with_its_cause(cause, texts):
    for text in texts:
        with pytest.raises(Malformed, match=cause):
            read_address(text)
