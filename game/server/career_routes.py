"""The routes under `me/`, beyond those of a line. All but the door are for the line that has a career open."""

import asyncio
from functools import partial
from http import HTTPStatus
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from game.profile.phone_career import PhoneCareer
from game.protocol.actions import PreviewRequest
from game.protocol.codec import BadMessage, encode, read_from_client
from game.protocol.notices import Told
from game.rules import Malformed
from game.rules.errors import N_
from game.server.admission import other_version
from game.server.careers import InUse
from game.server.guard import UPLOAD_WITHIN
from game.server.lines import in_a_career
from game.server.links import address_for_phones, qr_code
from game.server.replies import reply, reply_to_device
from game.text.language import both, in_both
from game.text.words import error_text


def career_routes() -> list[BaseRoute]:
    return [
        Route("/api/door", _door, methods=["POST"]),
        Route("/api/address", _address),
        Route("/api/qr", _qr),
        Route("/api/export", _export),
        Route("/api/import", _import, methods=["POST"]),
    ]


async def _door(request: Request) -> Response:
    try:
        if goodbye := other_version(request.state.body):
            return reply(encode(goodbye))
        if not isinstance(asked := read_from_client(request.state.body), PreviewRequest):
            raise BadMessage("it is another message")
    except BadMessage as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST, f"That is not a request for a preview: {error}") from None
    preview = await request.app.state.rooms.careers.preview(asked.device, asked.secret)
    return reply_to_device(request, preview, asked.device)


def _personal_link(request: Request) -> str:
    return f"{address_for_phones(request)}me/#key={in_a_career(request)[0].device}"


async def _address(request: Request) -> Response:
    return reply(_personal_link(request).encode(), "text/plain")


async def _qr(request: Request) -> Response:
    return qr_code(_personal_link(request))


def _for_a_transfer(request: Request) -> InUse:
    used, _peer = in_a_career(request)
    if not used.transfers.take(asyncio.get_running_loop().time()):
        raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, "请过一分钟再试。\nPlease try again in a minute.")
    request.state.visit.end_in(UPLOAD_WITHIN)
    return used


async def _export(request: Request) -> Response:
    name, data = await asyncio.wrap_future(_for_a_transfer(request).visitor.ask(PhoneCareer.export))
    file = reply(data, "application/octet-stream")
    file.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name or 'career', safe='')}.paodekuai"
    return file


async def _import(request: Request) -> Response:
    visitor = _for_a_transfer(request).visitor
    reading = await asyncio.wrap_future(visitor.ask(partial(PhoneCareer.read, data=request.state.body)))
    try:
        file = await asyncio.wrap_future(reading)
    except Malformed as cause:
        refusal = reply(encode(Told(in_both(error_text, cause))))
        refusal.status_code = HTTPStatus.BAD_REQUEST
        return refusal
    new = await asyncio.wrap_future(visitor.ask(partial(PhoneCareer.merge, file=file)))
    return reply(encode(Told(both(N_("The career has been merged in. New deals: {deals}."), deals=new))))
