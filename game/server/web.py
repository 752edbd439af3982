"""What a browser may ask of the room's port. docs/protocol.md lists the routes."""

import io
import re
import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple

import msgspec

from game.protocol.actions import PreviewRequest
from game.protocol.codec import BadMessage, encode, read_from_client
from game.protocol.limits import TokenBucket
from game.server.addresses import Shown
from game.server.gate import HELLO_WITHIN, Gate, Peer
from game.server.http import Reply, Request, Visit

REQUEST_BURST, REQUESTS_A_SECOND = 2000, 100
MOST_UNOPENED_LINES = 64
_MOST_ADDRESSES = 1024
# Any name could be pointed at this machine by a page from the internet, which would then count as ours.
_OWN_HOST = re.compile(r"(localhost|[0-9]{1,3}(\.[0-9]{1,3}){3})(:[0-9]{1,5})?")
_JSON = "application/json"
# Safari deletes what a page has stored after a week, but keeps a cookie that the server has set.
_DEVICE_COOKIE = "paodekuai-device={}; Max-Age=34560000; Path=/; SameSite=Strict"
_PHONES_ARE_OFF = "房主关闭了手机入座。\nThe host has turned phones off."


class File(NamedTuple):
    """`packed` is the same gzipped, if that is smaller. A `lasting` one goes by a name that changes with it."""

    kind: str
    body: bytes
    packed: bytes | None
    tag: str
    lasting: bool = False


class Web:
    """A phone says hello, gets the name of a line, and opens that line's events. It then posts to that line.

    `addresses` gives those by which phones can reach the room.
    """

    def __init__(self, gate: Gate, files: Callable[[str], File | None], addresses: Callable[[], Shown]) -> None:
        self._gate, self._files, self._addresses = gate, files, addresses
        self._buckets: dict[str, TokenBucket] = {}
        self._unopened: dict[str, tuple[bytes, float]] = {}
        self._lines: dict[str, Peer] = {}

    def serve(self, visit: Visit, request: Request, now: float) -> Peer | None:
        """Returns the peer that the connection has become, if it asked for events."""
        path, _mark, line = request.target.partition("?")
        if refusal := self._refusal(visit.host, request, now):
            visit.closing = True
            visit.reply(refusal)
        elif request.method == "POST":
            visit.reply(self._post(visit.host, path, line, request.body, now))
        elif (request.method, path) == ("GET", "/api/events") and line in self._unopened:
            return self._open(visit, line, now)
        elif path in ("/api/address", "/api/qr"):
            visit.reply(self._way_in(path, line.partition("&")[0], request.headers["host"]))
        else:
            visit.reply(self._file(path, request.headers))
        return None

    def _refusal(self, host: str, request: Request, now: float) -> Reply | None:
        if len(self._buckets) > _MOST_ADDRESSES:
            self._buckets.clear()
        named, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._buckets.setdefault(host, TokenBucket(REQUEST_BURST, 1 / REQUESTS_A_SECOND)).take(now):
            return Reply.refusal(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests")
        if request.method not in ("GET", "HEAD", "POST"):
            return Reply.refusal(HTTPStatus.METHOD_NOT_ALLOWED, "Only GET, HEAD and POST are served")
        if not _OWN_HOST.fullmatch(named):
            return Reply.refusal(
                HTTPStatus.FORBIDDEN, "请用房主屏幕上的数字地址。\nUse the address on the host's screen."
            )
        if origin != f"http://{named}" and (origin is not None or request.method == "POST"):
            return Reply.refusal(HTTPStatus.FORBIDDEN, "The request comes from another site")
        return None if self._gate.room.phones else Reply.refusal(HTTPStatus.FORBIDDEN, _PHONES_ARE_OFF)

    def _file(self, path: str, headers: dict[str, str]) -> Reply:
        if (file := self._files(path)) is None:
            return Reply.refusal(HTTPStatus.NOT_FOUND, "There is no such page")
        keep = "max-age=31536000, immutable" if file.lasting else "no-cache"
        about = (("ETag", file.tag), ("Cache-Control", keep), ("Vary", "Accept-Encoding"))
        if headers.get("if-none-match") == file.tag:
            return Reply(HTTPStatus.NOT_MODIFIED, b"", file.kind, about)
        if file.packed and "gzip" in headers.get("accept-encoding", ""):
            return Reply(HTTPStatus.OK, file.packed, file.kind, (*about, ("Content-Encoding", "gzip")))
        return Reply(HTTPStatus.OK, file.body, file.kind, about)

    def _way_in(self, path: str, line: str, named: str) -> Reply:
        """The room's address, or its link as a QR code. That holds the secret, so both are only for those inside.

        An address that has brought a browser here from elsewhere is known to work. Loopback's is of no use to a phone.
        """
        peer = self._lines.get(line)
        if peer is None or peer not in self._gate.peers or peer.dismissed or not self._gate.room.is_inside(peer.token):
            return Reply.refusal(HTTPStatus.GONE, "That line is closed")
        if named.startswith(("localhost", "127.", "0.")):
            likely, others = self._addresses()
            named = next((f"{host}:{port}" for host, port in (*likely, *others)), named)
        if path == "/api/address":
            return Reply(HTTPStatus.OK, named.encode())
        import segno  # It is slow to import, and only a big screen needs it.

        code, picture = segno.make_qr(f"http://{named}/#{self._gate.room.secret}", error="m"), io.BytesIO()
        code.save(picture, kind="svg", border=3, light="#fff", omitsize=True)
        return Reply(HTTPStatus.OK, picture.getvalue(), "image/svg+xml")

    def _post(self, host: str, path: str, line: str, body: bytes, now: float) -> Reply:
        if path == "/api/door":
            try:
                if isinstance(request := read_from_client(body), PreviewRequest):
                    reply = Reply(HTTPStatus.OK, encode(self._gate.preview(host, request, now)), _JSON)
                    cookie = ("Set-Cookie", _DEVICE_COOKIE.format(request.device))
                    return reply._replace(headers=(*reply.headers, cookie)) if request.device else reply
            except BadMessage as error:
                return Reply.refusal(HTTPStatus.BAD_REQUEST, f"That is not a request for a preview: {error}")
        elif path == "/api/hello":
            fresh = [(name, each) for name, each in self._unopened.items() if now - each[1] <= HELLO_WITHIN]
            self._unopened = dict([*fresh, (line := secrets.token_hex(16), (body, now))][-MOST_UNOPENED_LINES:])
            return Reply(HTTPStatus.OK, msgspec.json.encode({"line": line}), _JSON)
        elif path == "/api/send":
            if (peer := self._lines.get(line)) not in self._gate.peers or peer is None or peer.dismissed:
                return Reply.refusal(HTTPStatus.GONE, "That line is closed")
            self._gate.hear(peer, body, now)
            return Reply(HTTPStatus.NO_CONTENT)
        return Reply.refusal(HTTPStatus.NOT_FOUND, "There is no such request")

    def _open(self, visit: Visit, line: str, now: float) -> Peer:
        visit.begin_stream()
        self._gate.peers.append(peer := Peer(visit.wire, visit.host, now, phone=True))
        self._lines = {name: each for name, each in self._lines.items() if each in self._gate.peers} | {line: peer}
        self._gate.hear(peer, self._unopened.pop(line)[0], now)
        return peer
