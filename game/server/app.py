"""The routes, which docs/protocol.md lists. Every room has the same ones, under its own path."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from game.protocol.actions import Hello, Ping, PreviewRequest
from game.protocol.codec import BadMessage, encode, read_from_client
from game.protocol.house_rules import AskHouseRules
from game.protocol.notices import Goodbye
from game.protocol.room import DisconnectReason
from game.room.house_rules import house_rules
from game.rules import Malformed
from game.server.addresses import Shown, is_this_computer
from game.server.admission import other_version
from game.server.career_routes import career_routes
from game.server.careers import Careers
from game.server.connections import CLOSE_WITHIN
from game.server.front import front, health, ledger_sheet
from game.server.guard import Guard, line_of
from game.server.lines import careers_at, inside_a_room, on_a_polled_line
from game.server.links import address_for_phones, qr_code
from game.server.open_room import OpenRoom
from game.server.pages import add_slash, page_file
from game.server.peer import HELLO_WITHIN
from game.server.registry import Registry
from game.server.replies import reply, reply_to_device

_NOT_THE_GAME_HERE = ("origin", "forwarded", "x-forwarded-for", "x-real-ip")


def create_app(rooms: Registry, addresses: Callable[[], Shown]) -> Starlette:
    """`addresses` gives those by which phones can reach the server."""
    lines: list[BaseRoute] = [
        WebSocketRoute("/api/socket", _socket),
        Route("/api/hello", _hello, methods=["POST"]),
        Route("/api/poll", _poll, methods=["POST"]),
        Route("/api/send", _send, methods=["POST"]),
        Route("/api/rules", _rules, methods=["POST"]),
    ]
    routes = [
        *lines,
        Route("/api/door", _door, methods=["POST"]),
        Route("/api/address", _address),
        Route("/api/qr", _qr),
        Route("/api/ledger.csv", ledger_sheet),
        Route("/{file:path}", page_file),
    ]
    at_the_root: list[BaseRoute] = [
        Mount("/rooms/{code}", routes=routes),
        Route("/rooms/{number:int}", add_slash),
        *([Mount("/me", routes=[*lines, *career_routes(), Route("/{file:path}", page_file)])] if rooms.careers else []),
        Route("/me", add_slash),
        Route("/api/front", front, methods=["POST"]),
        Route("/healthz", health),
    ]
    app = Starlette(routes=[*at_the_root, *routes], middleware=[Middleware(Guard, rooms)])
    app.state.rooms, app.state.addresses = rooms, addresses
    return app


async def _reach(
    caller: HTTPConnection, greeting: bytes, kind: type[Hello | PreviewRequest]
) -> OpenRoom | Careers | Goodbye:
    """No room is looked for before the caller has said what they bring."""
    if goodbye := other_version(greeting):
        return goodbye
    if not isinstance(key := read_from_client(greeting), kind):
        raise BadMessage("it is another message")
    if (careers := careers_at(caller)) and isinstance(key, Hello):
        found = await careers.reach(caller.state.host, key)
    else:
        found = await caller.app.state.rooms.reach(caller.path_params.get("code", ""), caller.state.host, key)
    return Goodbye(found) if isinstance(found, DisconnectReason) else found


async def _room_for_hello(caller: HTTPConnection, greeting: bytes) -> OpenRoom | Careers | Goodbye:
    try:
        return await _reach(caller, greeting, Hello)
    except BadMessage:
        return Goodbye(DisconnectReason.BAD_MESSAGE)


async def _socket(socket: WebSocket) -> None:
    """The server speaks first, so that a page knows that its socket works before it says hello."""
    visit = socket.state.visit
    try:
        with suppress(WebSocketDisconnect, RuntimeError):  # uvicorn has closed it.
            await socket.accept()
            await socket.send_text(encode(Ping()).decode())
            visit.end_in(HELLO_WITHIN)
            if (greeting := await _next_line(socket)) is None:
                return
            visit.end_in(None)
            if not isinstance(room := await _room_for_hello(socket, greeting), Goodbye):
                await _converse(socket, room, greeting)
            else:
                await socket.send_text(encode(room).decode())
                await socket.close()
    finally:
        visit.end_in(CLOSE_WITHIN)


async def _next_line(socket: WebSocket) -> bytes | None:
    if (message := await socket.receive())["type"] != "websocket.receive":
        return None
    line: bytes = message.get("bytes") or message.get("text", "").encode()
    return line


async def _converse(socket: WebSocket, room: OpenRoom | Careers, line: bytes | None) -> None:
    """A server never trusts its own computer, since its proxy calls from there."""
    direct = not (socket.app.state.rooms.stands_alone or any(header in socket.headers for header in _NOT_THE_GAME_HERE))
    local = direct and is_this_computer(socket.state.visit.host, socket.scope["server"][0])
    visit = socket.state.visit
    peer = room.connect(socket.state.host, line_of(socket), local, visit.write)
    visit.is_inside, visit.hear = partial(room.is_inside, peer), partial(room.hear, peer)
    try:
        while line is not None:
            room.hear(peer, line)
            await asyncio.sleep(0)  # A burst from one client must not hold up the others.
            line = await _next_line(socket)
    finally:
        room.hang_up(peer)


async def _hello(request: Request) -> Response:
    """Opens a line that is polled, and is its first poll."""
    if isinstance(room := await _room_for_hello(request, request.state.body), Goodbye):
        return reply(encode(room))
    peer = room.connect(request.state.host, line_of(request))
    room.hear(peer, request.state.body)
    return reply(b"".join(await peer.collect()))


async def _poll(request: Request) -> Response:
    """The room's pings see to it that no poll waits long."""
    return reply(b"".join(await on_a_polled_line(request)[1].collect()))


async def _send(request: Request) -> Response:
    room, peer = on_a_polled_line(request)
    room.hear(peer, request.state.body)
    return Response(status_code=HTTPStatus.NO_CONTENT)


async def _door(request: Request) -> Response:
    try:
        room = await _reach(request, request.state.body, PreviewRequest)
    except BadMessage as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"That is not a request for a preview: {error}") from None
    if isinstance(room, Goodbye):
        return reply(encode(room))
    assert isinstance(room, OpenRoom)
    if not room.room.phones:
        return reply(encode(Goodbye(DisconnectReason.PHONES_OFF)))
    asked = read_from_client(request.state.body)
    assert isinstance(asked, PreviewRequest)
    if (answer := room.preview(request.state.host, asked)) is None:
        raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, "The room is not open just now")
    return reply_to_device(request, answer, asked.device)


async def _rules(request: Request) -> Response:
    """It looks at no room, so it tells nothing of one."""
    try:
        if not isinstance(asked := read_from_client(request.state.body), AskHouseRules):
            raise BadMessage("it is another message")
        return reply(encode(house_rules(asked)))
    except (BadMessage, Malformed) as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"That is not a question about house rules: {error}") from None


def _address_of_room(request: Request) -> tuple[OpenRoom, str]:
    """Only for those inside."""
    (room, _peer), code = inside_a_room(request), request.path_params.get("code")
    return room, address_for_phones(request) + (f"rooms/{code}/" if code else "")


async def _address(request: Request) -> Response:
    return reply(_address_of_room(request)[1].partition("://")[2].removesuffix("/").encode(), "text/plain")


async def _qr(request: Request) -> Response:
    room, address = _address_of_room(request)
    return qr_code(f"{address}#{room.room.secret}")
