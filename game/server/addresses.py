"""This machine's addresses, and addresses that players type."""

import re
import socket
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address
from pathlib import Path
from typing import NamedTuple

import ifaddr

from game.rules import Malformed
from game.rules.errors import N_

DEFAULT_PORT = 27816
PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 8)
LOOPBACK = "127.0.0.1"

_LIKELIEST_FIRST = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_MISLEADING = [IPv4Network(block) for block in ("198.18.0.0/15", "100.64.0.0/10", "169.254.0.0/16", "127.0.0.0/8")]
_VIRTUAL = re.compile(
    r"vmware|vmnet|virtual|vethernet|docker|virbr|^br-|^tun|^tap|^utun|^ppp|^ipsec|wintun|tunnel|vpn|^wg|wireguard"
    r"|zerotier|^zt|tailscale|anyconnect|sangfor",
    re.IGNORECASE,
)
_DOWN = ("down", "dormant", "lowerlayerdown")
_NOWHERE = "192.0.2.1"  # Set aside for documentation, so only a default route leads there.
_LINK = re.compile(r"[a-z]+://([\w.-]*[!-+\--~]*(?:(?<=[.\w]) \d+$)?)")
_FULL_STOP = re.compile(r"(?<=\d)[。,](?=\s*\d)|(?<=\w)。(?=[a-z])")
_BEFORE_PORT = re.compile(r"\s*端口[\s:]*|\s*:\s*|\s+(?=\d+$)")
# A name that begins or ends like a number is a mistyped address, and some systems would make one up from it.
_NAME = re.compile(r"(?!\d+\.\d)(?:\w[\w-]{0,62}\.){0,8}(?!\d+\.?$|0x)\w[\w-]{0,62}\.?")


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"


def link_to(address: Address, secret: str) -> str:
    """A browser keeps what follows the # to itself, so the secret is in no request line."""
    return f"http://{address.host}:{address.port}/#{secret}"


def is_numeric(host: str) -> bool:
    with suppress(ValueError):
        return bool(IPv4Address(host))
    return False


def is_this_computer(caller: str, called: str) -> bool:
    """By the two ends of a connection."""
    return caller == called or IPv4Address(caller).is_loopback


def _refuse_ipv6(text: str) -> None:
    for each in (text.partition("]")[0].removeprefix("["), text.rpartition(":")[0]):
        try:
            IPv6Address(each)
        except ValueError:
            continue
        raise Malformed(
            N_("'{address}' is an IPv6 address, and rooms use only IPv4, which looks like 192.168.1.20"), address=each
        )


def read_host(text: str) -> str:
    _refuse_ipv6(text)
    if text.lower() != "localhost" and not is_numeric(text):
        raise Malformed(N_("'{address}' is not an address; one looks like 192.168.1.20"), address=text)
    return text if is_numeric(text) else LOOPBACK


def _as_typed(text: str) -> str:
    """From the host onwards, with a colon before any port. A link is picked out of the message that it came in."""
    text = unicodedata.normalize("NFKC", text).lower().replace("\u200b", "").strip().strip("。'\"“”<>/\\")
    text = _FULL_STOP.sub(".", text)
    if link := _LINK.search(text):
        text = link[1].rstrip(".;!)")
    return _BEFORE_PORT.sub(":", re.sub(r"\s*\.\s*", ".", text))


def secret_in(link: str) -> str:
    """Empty for a bare address."""
    secret = re.match("[0-9a-z]{1,32}(?![0-9a-z])", _as_typed(link).partition("#")[2])
    return secret[0] if secret else ""


def read_address(text: str) -> Address:
    """`192.168.1.20`, a computer's name or a link, with any port, also as a Chinese input method types them."""
    place = re.split(r"[/\\#?]", _as_typed(text))[0]
    _refuse_ipv6(place)
    host, colon, port = place.partition(":")
    if host == "localhost" or not _NAME.fullmatch(host):
        host = read_host(host)
    if colon and not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 65536):
        raise Malformed(N_("The port must be a number from 1 to 65535, not '{port}'"), port=port)
    return Address(host, int(port) if colon else DEFAULT_PORT)


def likeliest(hosts: list[str]) -> str:
    """The first of a computer's addresses that is not a VPN's or self-assigned."""
    return min(hosts, key=lambda host: any(IPv4Address(host) in block for block in _MISLEADING))


def _unlikeliness(entry: tuple[IPv4Interface, str]) -> tuple[int, bool, int]:
    interface, adapter = entry
    misleading = next((rank for rank, block in enumerate(_MISLEADING, 1) if interface.ip in block), 0)
    block = next((rank for rank, block in enumerate(_LIKELIEST_FIRST) if interface.ip in block), len(_LIKELIEST_FIRST))
    return misleading, bool(_VIRTUAL.search(adapter)), block


def _adapters(bind: str | None) -> list[tuple[IPv4Interface, str]]:
    found = [
        (IPv4Interface((address.ip, address.network_prefix)), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and bind in (None, address.ip)
    ]
    return sorted(found, key=_unlikeliness)


def interfaces(bind: str | None = None) -> list[IPv4Interface]:
    """The home network first; VPNs, virtual machines and self-assigned addresses after it; loopback last."""
    if bind and IPv4Address(bind).is_loopback:
        return [IPv4Interface(bind)]
    return [interface for interface, _adapter in _adapters(bind)]


def _default_route() -> IPv4Address | None:
    """Connecting a datagram socket only asks the system for a route. Nothing is sent."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect((_NOWHERE, 9))
        return IPv4Address(probe.getsockname()[0])
    return None


def _is_connected(address: IPv4Address, adapter: str) -> bool:
    """Windows lists an unplugged adapter's address but will not bind to it. Linux does both, and tells its state."""
    with suppress(OSError):
        if Path("/sys/class/net", adapter, "operstate").read_text(encoding="ascii").strip() in _DOWN:
            return False
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind((str(address), 0))
        return True
    return False


class Shown(NamedTuple):
    """`likely` are the addresses that a phone can reach, the default route's first. The host may pick another."""

    likely: list[Address]
    others: list[Address]


def shown_addresses(bind: str | None, port: int) -> Shown:
    if bind:
        return Shown([Address(bind, port)], [])
    default, shown = _default_route(), Shown([], [])
    for entry in sorted(_adapters(None), key=lambda entry: entry[0].ip != default):
        (address, adapter), (misleading, virtual, _block) = (entry[0].ip, entry[1]), _unlikeliness(entry)
        if not (address.is_loopback or address.is_link_local) and _is_connected(address, adapter):
            (shown.others if misleading or virtual else shown.likely).append(Address(str(address), port))
    return shown
