"""This machine's addresses and ports."""

import errno
import re
import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

from game.protocol.addresses import DEFAULT_PORT, Address
from game.rules import Malformed
from game.rules.errors import N_

PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 8)
BACKLOG = 512

_LIKELIEST_FIRST = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_MISLEADING = [IPv4Network(block) for block in ("198.18.0.0/15", "100.64.0.0/10", "169.254.0.0/16", "127.0.0.0/8")]
_VIRTUAL = re.compile(
    r"vmware|vmnet|virtual|vethernet|docker|virbr|^br-|^tun|^tap|^utun|^ppp|^ipsec|wintun|tunnel|vpn|^wg|wireguard"
    r"|zerotier|^zt|tailscale|anyconnect|sangfor",
    re.IGNORECASE,
)
_DOWN = ("down", "dormant", "lowerlayerdown")
_NOWHERE = "192.0.2.1"  # Set aside for documentation, so only a default route leads there.


def listen(bind: str | None, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free; 0 is any."""
    for port in ports:
        listener = socket.socket(proto=socket.IPPROTO_TCP)  # Only then does asyncio turn Nagle's delay off.
        # Windows needs no option to get a port back. There SO_REUSEADDR would let two rooms share one, and
        # SO_EXCLUSIVEADDRUSE refuses it for as long as a sleeping phone leaves an old connection unanswered.
        if sys.platform != "win32":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((bind or "", port))
            listener.listen(BACKLOG)
        except OSError as error:
            listener.close()
            failure = error
        else:
            listener.setblocking(False)
            return listener
    if failure.errno == errno.EADDRINUSE:
        raise Malformed(N_("Port {port} is already in use"), port=port)
    raise Malformed(N_("A room cannot be opened on {address}: {cause}"), address=bind or port, cause=failure.strerror)


def any_port(preferred: int | None = None) -> list[int]:
    return [*([preferred] if preferred else []), *PORTS, 0]


def is_this_computer(caller: str, called: str) -> bool:
    """By the two ends of a connection."""
    return caller == called or IPv4Address(caller).is_loopback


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
