"""What every request must pass before it is routed, the opening of a WebSocket included."""

import asyncio
import re
from http import HTTPStatus

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from game.protocol.codec import LONGEST_FROM_CLIENT
from game.server.admission import RateByAddress

LONGEST_HEAD = 8 * 1024
REQUEST_BURST, REQUESTS_A_SECOND = 2000, 100
# Any name could be pointed at this machine by a page from the internet, which would then count as ours.
_OWN_HOST = re.compile(r"(localhost|[0-9]{1,3}(\.[0-9]{1,3}){3})(:[0-9]{1,5})?")

Refusal = tuple[HTTPStatus, str]


class Guard:
    """It reads a request's body into the state, so that the time allowed for the request covers that too."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._requests = app, RateByAddress(REQUEST_BURST, 1 / REQUESTS_A_SECOND)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = HTTPConnection(scope)
        refusal = self._refusal(caller)
        if scope["type"] == "http" and not refusal:
            try:
                refusal = await _read_body(Request(scope, receive))
            except ClientDisconnect:
                return
        caller.state.visit.finish_request()
        app = PlainTextResponse(refusal[1], refusal[0], {"Connection": "close"}) if refusal else self._app
        await app(scope, receive, send)

    def _refusal(self, caller: HTTPConnection) -> Refusal | None:
        scope, named, origin = caller.scope, caller.headers.get("host", ""), caller.headers.get("origin")
        head = [scope["raw_path"], scope["query_string"], *(part for header in scope["headers"] for part in header)]
        if not self._requests[caller.state.visit.host].take(asyncio.get_running_loop().time()):
            return HTTPStatus.TOO_MANY_REQUESTS, "Too many requests"
        if sum(map(len, head)) > LONGEST_HEAD:
            return HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "The request's head is too large"
        if not _OWN_HOST.fullmatch(named):
            return HTTPStatus.FORBIDDEN, "请用房主屏幕上的数字地址。\nUse the address on the host's screen."
        if origin != f"http://{named}" and (origin is not None or scope.get("method") == "POST"):
            return HTTPStatus.FORBIDDEN, "The request comes from another site"
        return None


async def _read_body(request: Request) -> Refusal | None:
    too_large = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "The request's body is too large"
    if int(request.headers.get("content-length", 0)) > LONGEST_FROM_CLIENT:
        return too_large
    request.state.body = b""
    async for part in request.stream():
        request.state.body += part
        if len(request.state.body) > LONGEST_FROM_CLIENT:
            return too_large
    return None
