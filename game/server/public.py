"""How a server is reached from outside: its public address, and the proxies whose word it takes."""

import re
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from game.rules import Malformed
from game.rules.errors import N_

_DEFAULT_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"[a-z0-9.-]+|\[[0-9a-f:]+\]")
_SUB_PATH = re.compile(r"(?!/(api|rooms|me|healthz)/)(/(?!\.+/)[\w.~-]+)*/", re.ASCII)


class PublicUrl(NamedTuple):
    """`host` is as a browser writes it, with any port that is not the usual one. `path` ends with a slash."""

    scheme: str
    host: str
    path: str

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.host}"

    def __str__(self) -> str:
        return self.origin + self.path


class Outside(NamedTuple):
    url: PublicUrl | None = None
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    def caller(self, connected: str, forwarded: list[str]) -> str:
        """Whose limits a request counts toward. Each proxy adds whom it heard from, so only the end can be believed."""
        hops = [hop.strip() for header in forwarded for hop in header.split(",")] if self.proxies else []
        if not hops:
            return connected
        address = ip_address(connected)
        with suppress(ValueError):
            while hops and any(address in proxy for proxy in self.proxies):
                address = ip_address(hops.pop())
        if isinstance(address, IPv6Address):  # One subscriber has a whole /64.
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
        return str(address)


def read_public_url(text: str) -> PublicUrl:
    """Without a scheme, it is taken for https."""
    with suppress(ValueError):
        parts = urlsplit(text.strip() if "://" in text else f"https://{text.strip()}")
        name, path = (parts.hostname or "").encode("idna").decode(), f"{parts.path.rstrip('/')}/"
        name, usual = f"[{name}]" if ":" in name else name, _DEFAULT_PORTS.get(parts.scheme)
        if usual and _NAME.fullmatch(name) and _SUB_PATH.fullmatch(path) and not (parts.query or parts.username):
            return PublicUrl(parts.scheme, name if parts.port in (None, usual) else f"{name}:{parts.port}", path)
    raise Malformed(
        N_("--public-url must look like https://cards.example.org/ or https://example.org/cards/, not '{address}'"),
        address=text,
    )


def read_proxy(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network("127.0.0.1" if text == "localhost" else text.strip(), strict=False)
    except ValueError:
        raise Malformed(N_("'{address}' is not an address; one looks like 192.168.1.20"), address=text) from None
