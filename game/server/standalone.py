"""The server as `paodekuai serve` runs it: many rooms, no window and no discovery."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial

from game.coach.review import review
from game.room.data import RoomData
from game.room.room import Room
from game.runtime.server_workers import ServerPool
from game.runtime.workers import Priority
from game.server.careers import Keeping
from game.server.directory import Directory
from game.server.group_keeper import Office
from game.server.hosting import Loop
from game.server.public import Outside
from game.server.server import serving
from game.store.server_folder import ServerFolder
from game.text.language import Translate

_OPEN_FILES = 10_240
_COLLECT_AFTER = 300_000
"""Objects. With 300 rooms a collection holds all of them up for 70 ms or more, so it had better be minutes apart."""


def serve(
    folder: ServerFolder,
    listener: socket.socket,
    outside: Outside,
    secret: str,
    _: Translate,
    ready: Callable[[], None],
) -> None:
    """Until SIGTERM or Ctrl+C. Nobody is told goodbye, so they all keep dialling until it is back."""
    _allow_many_sockets()
    gc.set_threshold(_COLLECT_AFTER)
    bind = None if (host := listener.getsockname()[0]) == "0.0.0.0" else host

    async def run(clerk: ThreadPoolExecutor, workers: ServerPool) -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for each in (signal.SIGTERM, signal.SIGINT):
            signal.signal(each, lambda *_signal: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
        office, keeping = Office(folder, clerk, loop, time.time, _), Keeping(folder.guests, workers.share, secret)
        rooms = Directory(office, partial(_room_for, workers), outside, secret, keeping)
        async with serving(rooms, listener, bind):
            ready()
            await stop.wait()
            await rooms.close(None)

    with (
        closing(ServerPool()) as workers,
        ThreadPoolExecutor(1, "clerk") as clerk,
        asyncio.Runner(loop_factory=Loop) as runner,
    ):
        runner.run(run(clerk, workers))


def _room_for(workers: ServerPool, data: RoomData) -> Room:
    share = workers.share(data.server.opener if data.server else "")
    examine, apart = partial(share.submit, Priority.ROOM_REVIEW, review), partial(share.submit, Priority.TABLE)
    room = Room(data, share.think, examine=examine, apart=apart)
    room.review_first_by(partial(share.submit, Priority.REVIEW, review))
    return room


def _allow_many_sockets() -> None:
    """Most systems start a process with leave for 1,024, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
