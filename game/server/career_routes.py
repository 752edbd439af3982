"""The routes under `me/`, beyond those of a line. All but the door are for the line that has a career open."""

from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from game.protocol.actions import PreviewRequest
from game.protocol.codec import BadMessage, encode, read_from_client
from game.server.admission import other_version
from game.server.lines import in_a_career
from game.server.links import address_for_phones, qr_code
from game.server.replies import reply, reply_to_device


def career_routes() -> list[BaseRoute]:
    return [Route("/api/door", _door, methods=["POST"]), Route("/api/address", _address), Route("/api/qr", _qr)]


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
