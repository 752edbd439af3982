"""What every request must pass before it is routed, the opening of a WebSocket included."""

import asyncio
import re
from http import HTTPStatus

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from game.protocol.codec import LONGEST_FROM_CLIENT
from game.server.admission import RateByAddress
from game.server.registry import Registry
from game.server.site import file_at

LONGEST_HEAD = 8 * 1024
LARGEST_UPLOAD, UPLOAD_WITHIN, UPLOADS_AT_ONCE = 16 * 1024 * 1024, 120.0, 4
REQUEST_BURST, REQUESTS_A_SECOND = 2000, 100
# Any name could be pointed at this machine by a page from the internet, which would then count as ours.
_OWN_HOST = re.compile(r"(localhost|[0-9]{1,3}(\.[0-9]{1,3}){3})(:[0-9]{1,5})?")
_ON_A_LINE = re.compile(r"(?:/rooms/([^/]+)|(/me))?/api/(?:poll|send|import)")
_USE_THE_NUMBER = """请用房主屏幕上的数字地址。要让外地的亲友也能来，请用 paodekuai serve --public-url 开服务器。
Use the address on the host's screen. To play from other cities, run a server with paodekuai serve --public-url."""
_SET_THE_FLAG = """服务器不认识这个地址。请管服务器的人在 paodekuai serve 后面加上 --public-url {0}
The server does not know this address. Whoever runs it should start paodekuai serve with --public-url {0}"""

Refusal = tuple[HTTPStatus, str]


def line_of(caller: HTTPConnection) -> str:
    return str(caller.scope["query_string"].partition(b"&")[0][:32], "latin-1")


class Guard:
    """It puts the caller's `host` into the state, and the `body` too, so that the request's time limit covers that."""

    def __init__(self, app: ASGIApp, rooms: Registry) -> None:
        self._app, self._rooms, self._outside = app, rooms, rooms.outside
        self._requests = RateByAddress(REQUEST_BURST, 1 / REQUESTS_A_SECOND)
        self._uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = HTTPConnection(scope)
        caller.state.host = self._outside.caller(caller.state.visit.host, caller.headers.getlist("x-forwarded-for"))
        self._drop_sub_path(scope)
        if (refusal := self._refusal(caller)) or scope["path"] != "/me/api/import":
            await self._pass_on(caller, receive, send, refusal, LONGEST_FROM_CLIENT)
        elif not self._is_from_inside(caller):
            await self._pass_on(caller, receive, send, (HTTPStatus.GONE, "That line is closed"), 0)
        else:
            caller.state.visit.end_in(UPLOAD_WITHIN)
            async with self._uploads:
                await self._pass_on(caller, receive, send, None, LARGEST_UPLOAD)

    async def _pass_on(
        self, caller: HTTPConnection, receive: Receive, send: Send, refusal: Refusal | None, largest: int
    ) -> None:
        if (scope := caller.scope)["type"] == "http" and not refusal:
            try:
                refusal = await _read_body(Request(scope, receive), largest)
            except ClientDisconnect:
                return
        caller.state.visit.finish_request()
        app = PlainTextResponse(refusal[1], refusal[0], {"Connection": "close"}) if refusal else self._app
        await app(scope, receive, send)

    def _drop_sub_path(self, scope: Scope) -> None:
        """A proxy may have done so already, and what is left may begin like the sub-path again."""
        url, path = self._outside.url, scope["path"]
        if url and url.path != "/" and path.startswith(url.path) and file_at(path) is None:
            scope["path"] = path[len(url.path) - 1 :]

    def _refusal(self, caller: HTTPConnection) -> Refusal | None:
        scope, named, origin = caller.scope, caller.headers.get("host", ""), caller.headers.get("origin")
        head = [scope["raw_path"], scope["query_string"], *(part for header in scope["headers"] for part in header)]
        now, url = asyncio.get_running_loop().time(), self._outside.url
        if not (self._is_from_inside(caller) or self._requests[caller.state.host].take(now)):
            return HTTPStatus.TOO_MANY_REQUESTS, "Too many requests"
        if sum(map(len, head)) > LONGEST_HEAD:
            return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The request's head is too large"
        # nginx may pass the name without its port.
        if not (_OWN_HOST.fullmatch(named) or (url and _name_in(named) == _name_in(url.host))):
            return self._unknown_name(f"{caller.headers.get('x-forwarded-proto', 'http')}://{named}/")
        if origin is None and scope.get("method") == "POST":
            return HTTPStatus.FORBIDDEN, "The request does not say which site it comes from"
        if origin not in (None, f"http://{named}", url and url.origin):
            return self._unknown_name(_front_page(f"{origin}/", caller.headers.get("referer", "")))
        return None

    def _is_from_inside(self, caller: HTTPConnection) -> bool:
        """Such a line has a limit of its own, and a whole family may share its address."""
        found = _ON_A_LINE.fullmatch(caller.scope["path"])
        room = found and (self._rooms.careers if found[2] else self._rooms.find(found[1] or ""))
        return bool(room and (peer := room.lines.get(line_of(caller))) and room.is_inside(peer))

    def _unknown_name(self, address: str) -> Refusal:
        return HTTPStatus.FORBIDDEN, _SET_THE_FLAG.format(address) if self._rooms.stands_alone else _USE_THE_NUMBER


def _front_page(site: str, referer: str) -> str:
    """Once a proxy has dropped the sub-path, only the address of the page that asks still has it."""
    found = re.match(rf"({re.escape(site)}(?:(?!rooms/|me/)[\w.~-]+/)*)", referer, re.ASCII)
    return found[1] if found else site


def _name_in(host: str) -> str:
    return re.sub(r":[0-9]+$", "", host).lower()


async def _read_body(request: Request, largest: int) -> Refusal | None:
    too_large = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The request's body is too large"
    if int(request.headers.get("content-length", 0)) > largest:
        return too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > largest:
            return too_large
    request.state.body = bytes(body)
    return None
