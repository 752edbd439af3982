"""The routes that only a server of many rooms has."""

from datetime import date
from http import HTTPStatus

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from game.career.same_deals.day import VERSION
from game.protocol.actions import AskShelf
from game.protocol.codec import BadMessage, encode, read_from_client
from game.protocol.group_table import AskGroupTable, GroupTable
from game.protocol.notices import Goodbye
from game.protocol.online import CreateRoom, RoomCreated, ServerRequest
from game.room.identity import id_of
from game.room.wording import shelf_of
from game.rules import rule_set
from game.server.admission import other_version
from game.server.directory import Directory
from game.server.lines import inside_a_room
from game.server.replies import reply, reply_to_device
from game.text.language import translator


def _directory(request: Request) -> Directory:
    if not isinstance(rooms := request.app.state.rooms, Directory):
        raise HTTPException(HTTPStatus.NOT_FOUND, "This is a room on a local network, and not a server")
    return rooms


async def front(request: Request) -> Response:
    rooms, body = _directory(request), request.state.body
    try:
        if b'"protocol"' in body and (goodbye := other_version(body)):
            return reply(encode(goodbye))
        match asked := read_from_client(body):
            case AskShelf():
                return reply(encode(shelf_of({}, rule_set())))
            case ServerRequest():
                assert rooms.careers
                preview = await rooms.careers.preview(asked.device, asked.secret)
                return reply_to_device(request, replace(preview, may_open=rooms.may_open(asked.secret)), asked.device)
            case AskGroupTable(version=version, device=device, day=day, codes=codes) if version == VERSION:
                return reply(encode(await rooms.results.answer(request.state.host, id_of(device), _day(day), codes)))
            case AskGroupTable():
                return reply(encode(GroupTable()))
            case CreateRoom() if asked.pin and not (asked.pin.isascii() and asked.pin.isdigit()):
                raise BadMessage("a PIN is digits")
            case CreateRoom():
                made = await rooms.create(request.state.host, asked)
                return reply(encode(made if isinstance(made, RoomCreated) else Goodbye(made)))
        raise BadMessage("it is another message")
    except BadMessage as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"That is not a request to a server: {error}") from None


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise BadMessage("there is no such day") from None


async def health(request: Request) -> Response:
    if not await _directory(request).is_healthy():
        raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE, "Rooms cannot be saved: the disk is full or read-only")
    return reply(b"ok\n", "text/plain")


async def ledger_sheet(request: Request) -> Response:
    """For the owner. Its heads are Chinese unless the address ends in `&en`."""
    rooms, code = _directory(request), request.path_params.get("code", "")
    opened, peer = inside_a_room(request)
    if not ((member := opened.room.roster.by_token(peer.token)) and member.owner):
        raise HTTPException(HTTPStatus.FORBIDDEN, "只有房主能导出账本。\nOnly the host can export the ledger.")
    text = await rooms.keepers[code].export(translator("en" if "en" in request.query_params else "zh"))
    sheet = reply(text.encode(), "text/csv; charset=utf-8")
    sheet.headers["Content-Disposition"] = f'attachment; filename="paodekuai-{code}.csv"'
    return sheet
