"""Finding the room and the client that a request's line names."""

from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request

from game.server.careers import Careers, InUse
from game.server.guard import line_of
from game.server.open_room import OpenRoom
from game.server.peer import Peer

_CLOSED = HTTPStatus.GONE, "That line is closed"


def careers_at(caller: HTTPConnection) -> Careers | None:
    """If the caller asks under `me/`, and there are any."""
    careers: Careers | None = caller.app.state.rooms.careers
    return careers if caller.scope.get("root_path", "").endswith("/me") else None


def _on_a_line(request: Request) -> tuple[OpenRoom | Careers, Peer]:
    """A room that does not exist is answered as a line that does not."""
    room = careers_at(request) or request.app.state.rooms.find(request.path_params.get("code", ""))
    if room is None or (peer := room.lines.get(line_of(request))) is None or (peer.closed and not peer.unsent):
        raise HTTPException(*_CLOSED)
    return room, peer


def on_a_polled_line(request: Request) -> tuple[OpenRoom | Careers, Peer]:
    room, peer = _on_a_line(request)
    if not peer.polls:
        raise HTTPException(*_CLOSED)
    return room, peer


def inside_a_room(request: Request) -> tuple[OpenRoom, Peer]:
    room, peer = _on_a_line(request)
    if not (isinstance(room, OpenRoom) and room.is_inside(peer)):
        raise HTTPException(*_CLOSED)
    return room, peer


def in_a_career(request: Request) -> tuple[InUse, Peer]:
    careers, peer = _on_a_line(request)
    if not (isinstance(careers, Careers) and (used := careers.used_by(peer))):
        raise HTTPException(*_CLOSED)
    return used, peer
