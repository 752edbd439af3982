"""The way to one server: its certificate, any proxy of the system's, and what its failures mean."""

import os
import socket
import ssl
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cached_property, partial
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from ipaddress import ip_address
from urllib.error import URLError
from urllib.parse import urlsplit
from urllib.request import AbstractHTTPHandler, OpenerDirector, ProxyHandler, Request, getproxies, proxy_bypass

import truststore
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from game import __version__
from game.client.online.faults import Fault
from game.protocol.codec import LONGEST_FROM_ROOM
from game.protocol.limits import plain
from game.protocol.room import DisconnectReason
from game.rules.errors import N_

ANSWER_WITHIN, SOCKET_WITHIN = 10.0, 5.0
LARGEST_ANSWER = 16 * 1024 * 1024
_AGENT = f"paodekuai/{__version__}"
_LOCAL_NAMES = (".local", ".localhost", ".lan", ".home.arpa", ".internal")
_RESTARTING = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_EXPIRED = N_(
    "The certificate of {host} has expired, or is not valid yet. Check this computer's date, or tell whoever runs the "
    "server."
)
_OTHER_NAME = N_(
    "The certificate of {host} was made for another name. Check the link, or tell whoever runs the server."
)
_UNKNOWN_ISSUER = N_(
    "The certificate of {host} comes from an issuer that this computer does not know, so the server may not be the "
    "real one. Tell whoever runs it."
)
_CERTIFICATE_FAULTS = {  # The codes of OpenSSL, then of Windows, then of macOS.
    _EXPIRED: (9, 10, 0x800B0101, -67818, -67819),
    _OTHER_NAME: (62, 64, 0x800B010F, -67602),
    _UNKNOWN_ISSUER: (2, 18, 19, 20, 21, 0x800B0109, 0x800B010A, -67843),
}


class _Dialler(AbstractHTTPHandler):
    """urllib's own handlers cannot be told which address to dial from."""

    def __init__(self, connection: Callable[..., HTTPConnection]) -> None:
        super().__init__()
        self._connection = connection

    def http_open(self, request: Request) -> HTTPResponse:
        return self.do_open(self._connection, request)

    https_open = http_open
    http_request = https_request = AbstractHTTPHandler.do_request_


class Route:
    """Its calls block. Paths are under the `url`, and `bind` confines its sockets to one address."""

    def __init__(self, url: str, bind: str | None) -> None:
        parts = urlsplit(url)
        self._url, self._scheme, self._host = url, parts.scheme, parts.hostname or ""
        self._origin, self._source = Origin(f"{parts.scheme}://{parts.netloc}"), (bind, 0) if bind else None

    def open_socket(self, path: str) -> AbstractContextManager[ClientConnection]:
        return connect(
            f"ws{self._url.removeprefix('http')}{path}",
            ssl=self._tls,
            origin=self._origin,
            compression=None,
            user_agent_header=_AGENT,
            proxy=self._proxy,
            open_timeout=SOCKET_WITHIN,
            ping_interval=None,
            close_timeout=1,
            max_size=LONGEST_FROM_ROOM,
            source_address=self._source,
        )

    def call(self, path: str, body: bytes | None = None) -> bytes:
        """A POST, or without a body a GET. It raises only `Fault`, and follows no redirect: a body holds secrets."""
        headers = {"Origin": self._origin, "User-Agent": _AGENT, "Content-Type": "application/json"}
        try:
            with self._opener.open(Request(self._url + path, body, headers), timeout=ANSWER_WITHIN) as reply:
                answer: bytes = reply.read(LARGEST_ANSWER)
        except (OSError, HTTPException, ValueError) as error:
            raise self.fault_of(error) from None
        if reply.status not in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
            raise _refusal(reply, answer)
        return answer

    def fault_of(self, error: object) -> Fault:
        match error:
            case URLError():
                return self.fault_of(error.reason)
            case ssl.SSLCertVerificationError():
                code, unnamed = getattr(error, "verify_code", 0), N_("The certificate of {host} is not valid: {cause}")
                text = next((text for text, codes in _CERTIFICATE_FAULTS.items() if code in codes), unnamed)
                return Fault(DisconnectReason.NOT_A_ROOM, text, host=self._host, cause=error)
            case ssl.SSLError() if not isinstance(error, ssl.SSLEOFError):
                text = N_("{host} offers no secure connection under that name ({cause}). Check the link.")
                return Fault(DisconnectReason.NOT_A_ROOM, text, host=self._host, cause=error.reason)
            case OSError() if self._proxy and not isinstance(error, TimeoutError):
                text = N_("The server cannot be reached through this computer's proxy: {cause}")
                return Fault(DisconnectReason.REFUSED, text, cause=error)
            case socket.gaierror():
                return Fault(DisconnectReason.UNKNOWN_NAME)
            case ConnectionError():
                return Fault(DisconnectReason.REFUSED)
            case OSError():
                return Fault(DisconnectReason.TIMED_OUT)
        return Fault(DisconnectReason.NOT_A_ROOM)

    @cached_property
    def _tls(self) -> ssl.SSLContext | None:
        if self._scheme != "https":
            return None
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if extra := os.environ.get("SSL_CERT_FILE"):  # Only on Linux would truststore read it unasked.
            with suppress(OSError):
                context.load_verify_locations(extra)
        return context

    @cached_property
    def _proxy(self) -> str | None:
        """The same one for sockets and for calls."""
        proxy = None if is_nearby(self._host) else getproxies().get(self._scheme)
        if not proxy or proxy.startswith("socks") or proxy_bypass(self._host):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"

    @cached_property
    def _opener(self) -> OpenerDirector:
        connection = partial(HTTPSConnection, context=self._tls) if self._tls else partial(HTTPConnection)
        opener = OpenerDirector()
        opener.add_handler(_Dialler(partial(connection, source_address=self._source)))
        opener.add_handler(ProxyHandler({self._scheme: self._proxy} if self._proxy else {}))
        return opener


def is_nearby(host: str) -> bool:
    """A proxy could not reach it, and has no business with it."""
    with suppress(ValueError):
        return not ip_address(host).is_global
    return "." not in host or host.endswith(_LOCAL_NAMES)


def _refusal(reply: HTTPResponse, body: bytes) -> Fault:
    if reply.status == HTTPStatus.FORBIDDEN and reply.headers.get_content_type() == "text/plain" and body.strip():
        return Fault.said(plain(body[:1024].decode(errors="replace")))
    if reply.status in _RESTARTING:
        return Fault(DisconnectReason.REFUSED)
    if reply.status == HTTPStatus.TOO_MANY_REQUESTS:
        return Fault(DisconnectReason.FLOODING)
    if reply.status == HTTPStatus.GONE:
        return Fault(DisconnectReason.TIMED_OUT)
    if moved := reply.headers.get("Location"):
        text = N_("The server has moved to {address}. Use its new link.")
        return Fault(DisconnectReason.NOT_A_ROOM, text, address=moved.partition("api/")[0])
    return Fault(DisconnectReason.NOT_A_ROOM)
