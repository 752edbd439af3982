"""The routes that serve the page."""

from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from game.server.lines import careers_at
from game.server.replies import ALWAYS
from game.server.site import file_at

PHONES_OFF = "房主关闭了手机入座。\nThe host has turned phones off."
_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
_PICTURE = b'content="link-picture.png"'


async def page_file(request: Request) -> Response:
    """On a server any code has the page, so that fetching it says nothing of which rooms there are."""
    rooms, code, name = request.app.state.rooms, request.path_params.get("code", ""), request.path_params["file"]
    url = rooms.outside.url
    if careers_at(request):
        name = name or "me.html"
        if (opened := rooms.find("")) and not opened.room.phones:
            raise HTTPException(HTTPStatus.FORBIDDEN, PHONES_OFF)
    elif rooms.stands_alone:
        name = name or ("index.html" if code else "front.html")
    elif (opened := rooms.find(code)) is None:
        if rooms.careers and not (code or name):
            return RedirectResponse("./me/", HTTPStatus.TEMPORARY_REDIRECT)
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such room")
    elif not opened.room.phones:
        raise HTTPException(HTTPStatus.FORBIDDEN, PHONES_OFF)
    if (file := file_at(f"/{name}")) is None:
        if url and f"/{name}/" == url.path:
            return await add_slash(request)
        raise HTTPException(HTTPStatus.NOT_FOUND, "There is no such page")
    keep = "max-age=31536000, immutable" if file.lasting else "no-cache"
    headers = ALWAYS | {"ETag": file.tag, "Cache-Control": keep, "Vary": "Accept-Encoding"}
    # A policy binds only a document. Older Safari does not count a WebSocket as 'self'.
    if file.kind.startswith("text/html"):
        direct = f"http://{request.headers['host']}"
        sockets = " ".join(origin.replace("http", "ws", 1) for origin in [direct, *([url.origin] if url else [])])
        policy = f"{_POLICY}; connect-src 'self' {sockets}"
        headers |= {"Content-Security-Policy": policy, "Referrer-Policy": "same-origin"}
        # Chat apps want the whole address of a link's picture.
        picture = f'content="{url or direct + "/"}link-picture.png"'.encode()
        file = file._replace(body=file.body.replace(_PICTURE, picture), packed=None)
    elif file.kind == "image/svg+xml":
        headers["Content-Security-Policy"] = "default-src 'none'"  # Short, since a table needs 80 sprites.
    elif file.kind == "image/png":
        headers["Cross-Origin-Resource-Policy"] = "cross-origin"
    if request.headers.get("if-none-match") == file.tag:
        return Response(None, HTTPStatus.NOT_MODIFIED, headers)
    if file.packed and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.packed, HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.kind)
    return Response(file.body, HTTPStatus.OK, headers, file.kind)


async def add_slash(request: Request) -> Response:
    """The page's addresses are relative to it. So is this one, since a proxy may have changed the rest."""
    return RedirectResponse(f"./{request.scope['path'].rpartition('/')[2]}/", HTTPStatus.TEMPORARY_REDIRECT)
