"""What is asked of a server outside a room's line. Each request runs on a thread, and fails only with a `Fault`."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from game.client.online.faults import Fault
from game.protocol.actions import FromClient, PreviewRequest
from game.protocol.addresses import Address, ServerAddress, ServerLink
from game.protocol.codec import BadMessage, encode, read_from_room
from game.protocol.group_table import AskGroupTable, GroupTable
from game.protocol.notices import Goodbye, RoomPreview
from game.protocol.online import CreateRoom, RoomCreated, ServerPreview, ServerRequest
from game.protocol.room import DisconnectReason
from game.protocol.values import PROTOCOL

T = TypeVar("T")
OPEN_TRIES, _TRY_AFTER = 4, 0.7


def check_server(link: ServerLink, bind: str | None) -> Future[ServerPreview]:
    asked = ServerRequest(PROTOCOL, link.secret)
    return _on_a_thread(lambda: _ask(link.address.base, "api/front", asked, ServerPreview, bind))


def create_room(server: ServerAddress, request: CreateRoom, bind: str | None) -> Future[RoomCreated]:
    """A server may be restarting, and asking twice opens only one room."""

    def work() -> RoomCreated:
        for _try in range(OPEN_TRIES - 1):
            try:
                return _ask(server.base, "api/front", request, RoomCreated, bind)
            except Fault as fault:
                if fault.reason is not DisconnectReason.REFUSED:
                    raise
            time.sleep(_TRY_AFTER)
        return _ask(server.base, "api/front", request, RoomCreated, bind)

    return _on_a_thread(work)


def ask_group_table(server: str, asked: AskGroupTable, bind: str | None) -> Future[GroupTable]:
    return _on_a_thread(lambda: _ask(server, "api/front", asked, GroupTable, bind))


def preview_nearby(address: Address, device: str, bind: str | None) -> Future[RoomPreview]:
    url, asked = f"http://{address.host}:{address.port}/", PreviewRequest(PROTOCOL, device=device)
    return _on_a_thread(lambda: _ask(url, "api/door", asked, RoomPreview, bind))


def fetch_ledger(room: ServerAddress, line: str, language: str, bind: str | None) -> Future[bytes]:
    """As CSV, for the owner's line."""
    return _on_a_thread(lambda: _call(room.url, f"api/ledger.csv?{line}&{language}", None, bind))


def _call(url: str, path: str, body: bytes | None, bind: str | None) -> bytes:
    from game.client.online.route import Route  # Offline play loads no network library.

    return Route(url, bind).call(path, body)


def _ask(url: str, path: str, request: FromClient, expected: type[T], bind: str | None) -> T:
    try:
        answer = read_from_room(_call(url, path, encode(request), bind))
    except BadMessage:
        raise Fault(DisconnectReason.NOT_A_ROOM) from None
    if not isinstance(answer, expected):
        raise Fault(answer.trouble if isinstance(answer, Goodbye) else DisconnectReason.NOT_A_ROOM)
    return answer


def _on_a_thread(work: Callable[[], T]) -> Future[T]:
    """An executor's thread would keep a game that is closing open until the server answers."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="server-request", daemon=True).start()
    return future
