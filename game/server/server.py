"""The app on uvicorn, on a loop and a port that it is given. Importing this loads the server libraries."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import uvicorn

from game.protocol.codec import LONGEST_FROM_CLIENT
from game.server.addresses import BACKLOG, shown_addresses
from game.server.app import create_app
from game.server.connections import IDLE_FOR, HttpProtocol, SocketProtocol, Visits
from game.server.guard import LONGEST_HEAD
from game.server.registry import Registry

_ACCEPTED_AT_ONCE = 16


@asynccontextmanager
async def serving(rooms: Registry, listener: socket.socket, bind: str | None) -> AsyncIterator[None]:
    """uvicorn's own main loop is left out: it wakes ten times a second, and takes the process's signals."""
    visits = Visits(rooms.most_outsiders)
    config = uvicorn.Config(
        create_app(rooms, partial(shown_addresses, bind, listener.getsockname()[1])),
        http=partial(HttpProtocol, visits),  # type: ignore[arg-type]
        ws=SocketProtocol,
        lifespan="off",
        backlog=_ACCEPTED_AT_ONCE,
        h11_max_incomplete_event_size=LONGEST_HEAD,
        timeout_keep_alive=round(IDLE_FOR),
        ws_max_size=LONGEST_FROM_CLIENT,
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        proxy_headers=False,
        # A windowed bundle has no standard streams, and the names of lines must stay out of the log.
        log_config=None,
        log_level="error",
        access_log=False,
    )
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    await server.startup([listener])
    listener.listen(BACKLOG)  # asyncio has one number for the queue and for how many it accepts at once.
    try:
        yield
    finally:
        server.servers[0].close()
        while visits.all or server.server_state.tasks:
            for visit in list(visits.all):
                visit.end()
            await asyncio.sleep(0)
