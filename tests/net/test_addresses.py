from ipaddress import IPv4Address, IPv4Interface
from types import SimpleNamespace

import ifaddr
import pytest

from game.net import addresses, discovery
from game.net.addresses import DEFAULT_PORT, Address, link_to, read_address, secret_in
from game.rules import Malformed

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


def test_a_typed_address_is_read_as_an_input_method_writes_it():
    assert read_address(" １９２。168。1。20：27817 ") == ("192.168.1.20", 27817)
    for bad in ("192.168.1", "192.168.1.20:0", "192.168.1.20:x", ""):
        with pytest.raises(Malformed):
            read_address(bad)
