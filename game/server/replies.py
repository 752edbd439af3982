"""What the routes' answers have in common."""

from starlette.requests import Request
from starlette.responses import Response

from game.protocol.codec import encode
from game.protocol.values import Message

ALWAYS = {"X-Content-Type-Options": "nosniff", "Cross-Origin-Resource-Policy": "same-origin"}
_DEVICE_COOKIE_AGE = 400 * 86400


def reply(body: bytes, kind: str = "application/json") -> Response:
    return Response(body, headers=ALWAYS | {"Cache-Control": "no-store"}, media_type=kind)


def reply_to_device(request: Request, answer: Message, device: str) -> Response:
    """Safari deletes what a page has stored after a week, but keeps a cookie that the server has set."""
    response, url = reply(encode(answer)), request.app.state.rooms.outside.url
    if device:
        is_public = url and request.headers["origin"] == url.origin
        path, secure = (url.path, "; Secure" * (url.scheme == "https")) if is_public else ("/", "")
        cookie = f"paodekuai-device={device}; Max-Age={_DEVICE_COOKIE_AGE}; Path={path}; SameSite=Strict{secure}"
        response.headers["Set-Cookie"] = cookie
    return response
