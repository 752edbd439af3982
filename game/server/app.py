"""The routes, which docs/protocol.md lists. Every room has the same ones, under its own path."""

import asyncio
import io
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from game.protocol.actions import Ping, PreviewRequest
from game.protocol.codec import BadMessage, encode, read_from_client
from game.server.addresses import Shown, is_this_computer
from game.server.admission import other_version
from game.server.guard import Guard
from game.server.open_room import OpenRoom
from game.server.peer import Peer
from game.server.registry import Registry
from game.server.site import file_at

_CLOSE_WITHIN = 1.0
_ALWAYS = {"X-Content-Type-Options": "nosniff", "Cross-Origin-Resource-Policy": "same-origin"}
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# Safari deletes what a page has stored after a week, but keeps a cookie that the server has set.
_DEVICE_COOKIE = "paodekuai-device={}; Max-Age=34560000; Path=/; SameSite=Strict"
_NOT_THE_GAME_HERE = ("origin", "forwarded", "x-forwarded-for", "x-real-ip")


def create_app(rooms: Registry, addresses: Callable[[], Shown]) -> Starlette:
    """`addresses` gives those by which phones can reach the server."""
    routes: list[BaseRoute] = [
        WebSocketRoute("/api/socket", _socket),
        Route("/api/hello", _hello, methods=["POST"]),
        Route("/api/poll", _poll, methods=["POST"]),
        Route("/api/send", _send, methods=["POST"]),
        Route("/api/door", _door, methods=["POST"]),
        Route("/api/address", _address),
        Route("/api/qr", _qr),
        Route("/{file:path}", _file),
    ]
    app = Starlette(routes=[Mount("/rooms/{code}", routes=routes), *routes], middleware=[Middleware(Guard)])
    app.state.rooms, app.state.addresses = rooms, addresses
    return app


def _reply(body: bytes, kind: str = "application/json") -> Response:
    return Response(body, headers=_ALWAYS | {"Cache-Control": "no-store"}, media_type=kind)


def _room(caller: HTTPConnection) -> OpenRoom:
    room: OpenRoom | None = caller.app.state.rooms.find(caller.path_params.get("code", ""))
    if room is None:
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such room")
    return room


def _room_with_a_page(request: Request) -> OpenRoom:
    if not (room := _room(request)).room.phones:
        raise HTTPException(HTTPStatus.FORBIDDEN, "房主关闭了手机入座。\nThe host has turned phones off.")
    return room


def _line(caller: HTTPConnection) -> str:
    return str(caller.scope["query_string"].partition(b"&")[0][:32], "latin-1")


def _polling_peer(request: Request) -> Peer:
    peer = _room(request).lines.get(_line(request))
    if peer is None or not peer.polls or (peer.closed and not peer.unsent):
        raise HTTPException(HTTPStatus.GONE, "That line is closed")
    return peer


async def _socket(socket: WebSocket) -> None:
    """The server speaks first, so that a page knows that its socket works before it says hello."""
    room, visit = _room(socket), socket.state.visit
    await socket.accept()
    direct = not any(header in socket.headers for header in _NOT_THE_GAME_HERE)
    peer = room.connect(visit.host, _line(socket), direct and is_this_computer(visit.host, socket.scope["server"][0]))
    peer.tell(Ping())
    visit.is_inside = lambda: room.is_inside(peer)
    visit.end_in(None)
    writing = asyncio.create_task(_write(socket, peer))
    try:
        while (message := await socket.receive())["type"] == "websocket.receive":
            room.hear(peer, message.get("bytes") or message.get("text", "").encode())
            await asyncio.sleep(0)  # A burst from one client must not hold up the others.
    finally:
        writing.cancel()
        room.hang_up(peer)
        visit.end_in(_CLOSE_WITHIN)


async def _write(socket: WebSocket, peer: Peer) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # uvicorn has closed it, after a frame that was malformed.
        while lines := await peer.collect():
            for line in lines:
                if socket.state.visit.transport.is_closing():  # asyncio would print a warning for each.
                    return
                await socket.send_text(line.decode())
        await socket.close()


async def _hello(request: Request) -> Response:
    """Opens a line that is polled, and is its first poll."""
    room = _room(request)
    peer = room.connect(request.state.visit.host, _line(request), polls=True)
    room.hear(peer, request.state.body)
    return _reply(b"".join(await peer.collect()))


async def _poll(request: Request) -> Response:
    """The room's pings see to it that no poll waits long."""
    return _reply(b"".join(await _polling_peer(request).collect()))


async def _send(request: Request) -> Response:
    _room(request).hear(_polling_peer(request), request.state.body)
    return Response(status_code=HTTPStatus.NO_CONTENT)


async def _door(request: Request) -> Response:
    room = _room_with_a_page(request)
    try:
        if goodbye := other_version(request.state.body):
            return _reply(encode(goodbye))
        if not isinstance(asked := read_from_client(request.state.body), PreviewRequest):
            raise BadMessage("it is another message")
    except BadMessage as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"That is not a request for a preview: {error}") from None
    if (answer := room.preview(request.state.visit.host, asked)) is None:
        raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, "The room is not open just now")
    reply = _reply(encode(answer))
    if asked.device:
        reply.headers["Set-Cookie"] = _DEVICE_COOKIE.format(asked.device)
    return reply


def _address_for_phones(request: Request) -> str:
    """Only for those inside. One that has brought a browser here is known to work, unless it is loopback's."""
    room, named = _room_with_a_page(request), request.headers["host"]
    if (peer := room.lines.get(_line(request))) is None or not room.is_inside(peer):
        raise HTTPException(HTTPStatus.GONE, "That line is closed")
    if not named.startswith(("localhost", "127.", "0.")):
        return named
    likely, others = request.app.state.addresses()
    return next((f"{host}:{port}" for host, port in (*likely, *others)), named)


async def _address(request: Request) -> Response:
    return _reply(_address_for_phones(request).encode(), "text/plain")


async def _qr(request: Request) -> Response:
    import segno  # It is slow to import, and only a big screen needs it.

    link = f"http://{_address_for_phones(request)}{request.scope['root_path']}/#{_room(request).room.secret}"
    segno.make_qr(link, error="m").save(picture := io.BytesIO(), kind="svg", border=3, light="#fff", omitsize=True)
    return _reply(picture.getvalue(), "image/svg+xml")


async def _file(request: Request) -> Response:
    _room_with_a_page(request)
    if (file := file_at(f"/{request.path_params['file']}")) is None:
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such page")
    keep = "max-age=31536000, immutable" if file.lasting else "no-cache"
    headers = _ALWAYS | {"ETag": file.tag, "Cache-Control": keep, "Vary": "Accept-Encoding"}
    # A policy binds only a document. Older Safari does not count a WebSocket as 'self'.
    if file.kind.startswith("text/html"):
        sockets = f"connect-src 'self' ws://{request.headers['host']}"
        headers |= {"Content-Security-Policy": f"{_POLICY}; {sockets}", "Referrer-Policy": "same-origin"}
    elif file.kind == "image/svg+xml":
        headers["Content-Security-Policy"] = _POLICY
    if request.headers.get("if-none-match") == file.tag:
        return Response(None, HTTPStatus.NOT_MODIFIED, headers)
    if file.packed and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.packed, HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.kind)
    return Response(file.body, HTTPStatus.OK, headers, file.kind)
