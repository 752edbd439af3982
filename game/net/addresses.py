"""This machine's addresses, and addresses that players type."""

import re
import unicodedata
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import NamedTuple

import ifaddr

from game.rules import Malformed
from game.rules.errors import N_

DEFAULT_PORT = 27816
PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 8)
LOOPBACK = "127.0.0.1"

_LIKELIEST_FIRST = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_MISLEADING = [IPv4Network(block) for block in ("198.18.0.0/15", "169.254.0.0/16", "127.0.0.0/8")]
_VIRTUAL = re.compile(
    r"vmware|vmnet|virtual|vethernet|docker|virbr|^br-|^tun|^tap|^utun|vpn|^wg|zerotier", re.IGNORECASE
)


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"


def link_to(address: Address, secret: str) -> str:
    """A browser keeps what follows the # to itself, so the secret is in no request line."""
    return f"http://{address.host}:{address.port}/#{secret}"


def read_host(text: str) -> str:
    try:
        return LOOPBACK if text.lower() == "localhost" else str(IPv4Address(text))
    except ValueError:
        raise Malformed(N_("'{address}' is not an address; one looks like 192.168.1.20"), address=text) from None


def read_address(text: str) -> Address:
    """`192.168.1.20` or `192.168.1.20:27817`, also as a Chinese input method types them."""
    host, colon, port = "".join(unicodedata.normalize("NFKC", text).replace("。", ".").split()).partition(":")
    if colon and not (re.fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 65536):
        raise Malformed(N_("The port must be a number from 1 to 65535, not '{port}'"), port=port)
    return Address(read_host(host), int(port) if colon else DEFAULT_PORT)


def _unlikeliness(entry: tuple[IPv4Interface, str]) -> tuple[int, bool, int]:
    interface, adapter = entry
    misleading = next((rank for rank, block in enumerate(_MISLEADING, 1) if interface.ip in block), 0)
    block = next((rank for rank, block in enumerate(_LIKELIEST_FIRST) if interface.ip in block), len(_LIKELIEST_FIRST))
    return misleading, bool(_VIRTUAL.search(adapter)), block


def interfaces(bind: str | None = None) -> list[IPv4Interface]:
    """The home network first; VPNs, virtual machines and self-assigned addresses after it; loopback last."""
    if bind and IPv4Address(bind).is_loopback:
        return [IPv4Interface(bind)]
    found = [
        (IPv4Interface((address.ip, address.network_prefix)), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and bind in (None, address.ip)
    ]
    return [interface for interface, _adapter in sorted(found, key=_unlikeliness)]


def shown_addresses(bind: str | None, port: int) -> list[Address]:
    """What a host reads out to its guests. Loopback is given only when there is nothing else."""
    found = interfaces(bind)
    return [Address(str(each.ip), port) for each in [each for each in found if not each.is_loopback] or found]
