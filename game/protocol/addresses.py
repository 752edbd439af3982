"""The addresses and links of rooms and servers, also as players type them."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from game.rules import Malformed
from game.rules.errors import N_

DEFAULT_PORT = 27816
LOOPBACK = "127.0.0.1"

_LINK = re.compile(r"[a-z]+://([\w.-]*[!-+\--~]*(?:(?<=[.\w]) \d+$)?)")
_FULL_STOP = re.compile(r"(?<=\d)[。,](?=\s*\d)|(?<=\w)。(?=[a-z])")
_BEFORE_PORT = re.compile(r"\s*端口[\s:]*|\s*:\s*|\s+(?=\d+$)")
# A name that begins or ends like a number is a mistyped address, and some systems would make one up from it.
_NAME = re.compile(r"(?!\d+\.\d)(?:\w[\w-]{0,62}\.){0,8}(?!\d+\.?$|0x)\w[\w-]{0,62}\.?")
# It ends where a message's own words or punctuation begin.
_URL = re.compile(r"https?://(?:\[[0-9a-f:.]+\]|[a-z0-9._-]+|[\w.-]+)[!#-&*+\--:=?-Z_a-z~]*", re.IGNORECASE)
_UNDER_A_SERVER = re.compile(r"(.*?/)(?:rooms/([0-9]{6})/)?(?:(?:index|front)\.html/)?")
_CODE = re.compile(r"(?<![0-9])([0-9]{3})[ -]?([0-9]{3})(?![0-9])")
LONGEST_LINK = 400
NOT_A_ROOMS_LINK = N_("That is a server's link, which opens rooms. To join one, use that room's link or code.")


class Address(NamedTuple):
    """A room on a local network."""

    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return self.host if self.port == DEFAULT_PORT else f"{self.host}:{self.port}"


class ServerAddress(NamedTuple):
    """A server's `base`, which is a URL that ends in a slash. With a `code`, it is one of that server's rooms."""

    base: str
    code: str = ""

    @property
    def url(self) -> str:
        return f"{self.base}rooms/{self.code}/" if self.code else self.base

    @property
    def could_be_local(self) -> bool:
        """The link of a room on a local network is a number and a port, with no certificate and no path."""
        parts = urlsplit(self.url)
        return (parts.scheme, parts.path) == ("http", "/") and is_numeric(parts.hostname or "")

    def __str__(self) -> str:
        return self.url.partition("://")[2].removesuffix("/")


RoomAddress = Address | ServerAddress


class ServerLink(NamedTuple):
    address: ServerAddress
    secret: str = ""

    def __str__(self) -> str:
        return f"{self.address.url}#{self.secret}" if self.secret else self.address.url


def link_to(address: Address, secret: str) -> str:
    """A browser keeps what follows the # to itself, so the secret is in no request line."""
    return f"http://{address.host}:{address.port}/#{secret}"


def is_numeric(host: str) -> bool:
    with suppress(ValueError):
        return bool(IPv4Address(host))
    return False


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


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\u200b", "").strip()


def read_server_link(text: str) -> ServerLink:
    """A server's link or a room's, also inside a message. Without a scheme, a name with no port is taken for HTTPS."""
    typed = _plain(text).strip("。'\"“”<>")
    if "://" not in typed:
        typed = typed.replace("。", ".")
        place = re.split("[/#?]", typed)[0]
        is_direct = ":" in place or is_numeric(place)
        is_whole = (is_direct or "." in place) and " " not in typed
        typed = f"{'http' if is_direct else 'https'}://{typed}" * is_whole
    links = [link for found in _URL.finditer(typed) if (link := _server_link(found[0].rstrip(".!:?")))]
    if not links:
        raise Malformed(N_("That is not a link. One looks like https://cards.example.com/#5f0c…"))
    return max(links, key=lambda link: (bool(link.address.code), bool(link.secret)))


def _server_link(url: str) -> ServerLink | None:
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        return None
    if port == 0 or len(url) > LONGEST_LINK or not (":" in host or is_numeric(host) or _NAME.fullmatch(host)):
        return None
    place = f"[{host}]" if ":" in host else host
    if port not in (None, 443 if parts.scheme == "https" else 80):
        place += f":{port}"
    path = _UNDER_A_SERVER.fullmatch(quote(parts.path.rstrip("/"), safe="/%~+@:=") + "/")
    assert path is not None
    secret = re.match("[0-9a-z]{1,32}", parts.fragment.lower())
    return ServerLink(ServerAddress(f"{parts.scheme}://{place}{path[1]}", path[2] or ""), secret[0] if secret else "")


def read_room(text: str) -> tuple[RoomAddress, str]:
    """A room on a server or on a local network, and its link's secret if there is one."""
    try:
        link = read_server_link(text)
    except Malformed:
        return read_address(text), secret_in(text)
    if link.address.code:
        return link
    parts = urlsplit(link.address.base)
    # A local room's link has no path and no certificate, but people do type https:// before its number.
    if "://" in text and (parts.path != "/" or (parts.scheme == "https" and not is_numeric(parts.hostname or ""))):
        raise Malformed(NOT_A_ROOMS_LINK)
    return read_address(text), secret_in(text)


def code_in(text: str) -> str:
    """A room's six digits, also inside a message. Empty if there are none."""
    found = _CODE.search(_plain(text))
    return found[1] + found[2] if found else ""
