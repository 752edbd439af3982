"""A room's address and its link, also as players type them."""

import re
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address
from typing import NamedTuple

from game.rules import Malformed
from game.rules.errors import N_

DEFAULT_PORT = 27816
LOOPBACK = "127.0.0.1"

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
