"""The links that phones are given."""

import io
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response

from game.server.replies import reply


def address_for_phones(request: Request) -> str:
    """It ends with a slash. One that has brought a browser here is known to work, unless it is loopback's."""
    if (named := request.headers["host"]).startswith(("localhost", "127.", "0.")):
        likely, others = request.app.state.addresses()
        named = next((f"{host}:{port}" for host, port in (*likely, *others)), named)
    return str(request.app.state.rooms.outside.url or f"http://{named}/")


def qr_code(link: str) -> Response:
    return reply(_picture(link), "image/svg+xml")


@lru_cache(maxsize=256)
def _picture(link: str) -> bytes:
    import segno  # It is slow to import, and only an invitation needs it.

    segno.make_qr(link, error="m").save(picture := io.BytesIO(), kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue()
