"""One HTTP/1.1 connection, without blocking: whole requests in, whole replies out."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import NamedTuple

import h11

from game.protocol.codec import LONGEST_FROM_CLIENT
from game.server.wire import Wire

LONGEST_HEAD = 8 * 1024
REQUEST_WITHIN = 5.0
IDLE_FOR = 30.0

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_ALWAYS = (
    ("Content-Security-Policy", _POLICY),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
)


class Request(NamedTuple):
    """Header names are in lower case."""

    method: str
    target: str
    headers: dict[str, str]
    body: bytes


class Reply(NamedTuple):
    status: HTTPStatus
    body: bytes = b""
    kind: str = "text/plain; charset=utf-8"
    headers: tuple[tuple[str, str], ...] = (("Cache-Control", "no-store"),)

    @classmethod
    def refusal(cls, status: HTTPStatus, why: str) -> "Reply":
        return cls(status, why.encode() + b"\n")


class Visit:
    """Once it is `closing`, it takes no more requests, and is over when its last reply has left."""

    def __init__(self, wire: Wire, host: str, now: float) -> None:
        self.wire, self.host, self.active_at = wire, host, now
        self.closing = False
        self._http = h11.Connection(h11.SERVER, LONGEST_HEAD)
        self._head: h11.Request | None = None
        self._body = b""
        self._asking_since: float | None = None

    def is_over(self, now: float) -> bool:
        slow = self._asking_since is not None and now - self._asking_since > REQUEST_WITHIN
        return self.wire.broken or slow or now - self.active_at > IDLE_FOR or (self.closing and not self.wire.backlog)

    def requests(self, data: bytes, now: float) -> Iterator[Request]:
        """Each must be answered before the next is asked for."""
        if self.closing or not data:
            return
        self._http.receive_data(data)
        self.active_at, self._asking_since = now, now if self._asking_since is None else self._asking_since
        try:
            while not self.closing and isinstance(event := self._http.next_event(), h11.Event):
                if request := self._take(event):
                    self._asking_since = None
                    yield request
        except h11.RemoteProtocolError as error:
            self.closing = True
            self.reply(Reply.refusal(HTTPStatus(error.error_status_hint), "The request is malformed or too large"))

    def reply(self, reply: Reply) -> None:
        length = [("Content-Length", str(len(reply.body)))] * (reply.status not in (204, 304))
        self._send_head(reply, length)
        if reply.body and not (self._head and self._head.method == b"HEAD"):
            self.wire.queue(self._http.send(h11.Data(reply.body)) or b"")
        self.wire.queue(self._http.send(h11.EndOfMessage()) or b"")
        self.closing |= self._http.our_state is not h11.DONE
        if not self.closing:
            self._http.start_next_cycle()
            self._head, self._body = None, b""

    def begin_stream(self) -> None:
        """From here on the connection carries events until it closes, which needs no framing."""
        headers = [
            *_ALWAYS,
            ("Content-Type", "text/event-stream"),
            ("Cache-Control", "no-store"),
            ("Connection", "close"),
        ]
        self.wire.queue("".join(["HTTP/1.1 200 OK\r\n", *(f"{a}: {b}\r\n" for a, b in headers), "\r\n"]).encode())
        self.closing = True

    def _send_head(self, reply: Reply, more: list[tuple[str, str]]) -> None:
        headers = [*_ALWAYS, ("Content-Type", reply.kind), *reply.headers, *more]
        headers += [("Connection", "close")] * self.closing
        head = h11.Response(status_code=reply.status, reason=reply.status.phrase, headers=headers)
        self.wire.queue(self._http.send(head) or b"")

    def _take(self, event: h11.Event) -> Request | None:
        if isinstance(event, h11.Request):
            self._head = event
            size = len(event.target) + sum(len(name) + len(value) for name, value in event.headers)
            if size > LONGEST_HEAD:
                raise h11.RemoteProtocolError("the head is too large", HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        elif isinstance(event, h11.Data):
            self._body += event.data
        declared = int(dict(self._head.headers).get(b"content-length", 0)) if self._head else 0
        if max(declared, len(self._body)) > LONGEST_FROM_CLIENT:
            raise h11.RemoteProtocolError("the body is too large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if not (isinstance(event, h11.EndOfMessage) and self._head):
            return None
        headers = {name.decode(): value.decode("latin-1") for name, value in self._head.headers}
        return Request(self._head.method.decode(), self._head.target.decode("latin-1"), headers, self._body)
