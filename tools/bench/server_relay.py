"""The least that a server of rooms can be, on the game's own stack: each message sends 1.5 KB to all in its room."""

import socket
from collections import defaultdict
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

UPDATE = "x" * 1500


def main() -> None:
    """Prints its port."""
    rooms = defaultdict[str, list[WebSocket]](list)

    async def relay(client: WebSocket) -> None:
        await client.accept()
        (room := rooms[client.path_params["room"]]).append(client)
        with suppress(WebSocketDisconnect):
            await client.send_text("")
            while True:
                await client.receive_text()
                for each in room:
                    await each.send_text(UPDATE)
        room.remove(client)

    config = uvicorn.Config(
        Starlette(routes=[WebSocketRoute("/{room}", relay)]),
        http="h11",
        ws="websockets-sansio",
        loop="asyncio",
        lifespan="off",
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        log_level="critical",
    )
    # asyncio turns Nagle's delay off only on a socket that names its protocol.
    with socket.socket(proto=socket.IPPROTO_TCP) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen(config.backlog)
        print(listener.getsockname()[1], flush=True)
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
