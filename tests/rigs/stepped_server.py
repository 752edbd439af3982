"""A server of many rooms in this process, on a made-up clock and calendar, and people who call it on loopback."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from game.client.session.session import Session
from game.protocol.actions import GoOn, Hello, Ping, Play, PreviewRequest
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.career import Me
from game.protocol.codec import encode, read_from_room
from game.protocol.notices import Goodbye
from game.protocol.online import CreateRoom
from game.protocol.values import PROTOCOL, Face, Terms
from game.room.data import new_token
from game.room.room import Room
from game.rules import PRESETS
from game.runtime.workers import WorkerPool
from game.server.addresses import listen
from game.server.careers import Keeping
from game.server.directory import Directory
from game.server.group_keeper import Office
from game.server.public import Outside
from game.server.server import serving
from game.store.server_folder import ServerFolder
from game.text.language import translator
from tests.rigs import raw
from tests.rigs.stepped import SteppedLoop, beside_playwright
from tests.xvfb import eventually

SECRET = "5" * 32


class Person(Session):
    """It is its own link. `heard` has every message but pings. While it is `silent` it neither sends nor reads.

    Without a `code` it opens its career.
    """

    def __init__(self, server, code, hello, source=LOOPBACK):
        super().__init__(SimpleNamespace(send=self._say, poll=self._read), translator("en"))
        self.server, self.code, self.hello, self.source = server, code, hello, source
        self.heard, self.silent = [], False
        self.dial()

    def dial(self):
        self.line, self.goodbye, self.ended, self._greeted = new_token(), None, False, False
        self._socket = raw.connect(self.server, self.source)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        place = f"rooms/{self.code}" if self.code else "me"
        address = "ws://{}:{}".format(*self.server.hosting.address)
        self._protocol = ClientProtocol(parse_uri(f"{address}/{place}/api/socket?{self.line}"))
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        self._socket.setblocking(False)

    def hang_up(self):
        self._socket.close()
        self.ended = True

    def of_type(self, kind):
        return [message for message in self.heard if isinstance(message, kind)]

    def act(self):
        if (state := self.latest) and state.choices:
            self.send(Play(state.step, state.choices.hints[0] if state.choices.hints else ()))
        elif self.awaited and not state.finished:
            self.go_on()

    def _say(self, message):
        if not (self.ended or self.goodbye):
            self._protocol.send_text(encode(message))
            self._flush()

    def _flush(self):
        with suppress(OSError):
            self._socket.sendall(b"".join(self._protocol.data_to_send()))

    def _read(self, seconds):
        if self.silent or self.ended:
            return []
        with suppress(BlockingIOError, ConnectionResetError):
            self._protocol.receive_data(data := self._socket.recv(1 << 22))
            self.ended = not data
        frames = [each for each in self._protocol.events_received() if isinstance(each, Frame)]
        messages = [read_from_room(bytes(frame.data)) for frame in frames if frame.opcode is Opcode.TEXT]
        self.ended |= any(frame.opcode is Opcode.CLOSE for frame in frames)
        self.goodbye = next((each.trouble for each in messages if isinstance(each, Goodbye)), self.goodbye)
        if (messages and not self._greeted) or (self._greeted and seconds >= 0.1):
            self._say(Ping() if self._greeted else self.hello)
            self._greeted = True
        news = [each for each in messages if not isinstance(each, Ping)]
        self.heard += news
        return news


class SteppedServer:
    """`calendar` is its time of day, in seconds. It is a rig to `tests.rigs.raw` too."""

    def __init__(self, outside=None, secret=SECRET):
        self._outside, self._secret = outside or Outside(), secret
        self.calendar, self.people, self.workers = 1_800_000_000.0, [], WorkerPool()
        self.hosting = SimpleNamespace(address=Address(LOOPBACK, 0))
        self.start()

    def start(self):
        listener = listen(LOOPBACK, [self.hosting.address.port])
        self.hosting.address = Address(*listener.getsockname())
        self.loop, self._clerk, self._stop = SteppedLoop(), ThreadPoolExecutor(1), asyncio.Event()
        office = Office(ServerFolder(), self._clerk, self.loop, lambda: self.calendar, translator("en"))
        keeping = Keeping(office.folder.guests, lambda _person: self.workers, self._secret)
        self.rooms = Directory(office, lambda data: Room(data, seed=1), self._outside, self._secret, keeping)

        async def serve():
            async with serving(self.rooms, listener, LOOPBACK):
                await self._stop.wait()
                await self.rooms.close(None)

        self._serving = self.loop.create_task(serve())
        self.pump()

    def stop(self):
        self._stop.set()
        with beside_playwright():
            self.loop.run_until_complete(self._serving)
        self._clerk.shutdown()
        self.loop.close()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        for person in self.people:
            person.hang_up()
        self.stop()
        self.workers.close()

    def pump(self, seconds=0.01):
        self.loop.pump(seconds)
        self._clerk.submit(int).result()
        self.rooms.careers.clerk.submit(int).result()
        for person in self.people:
            person.poll(seconds)

    def wait(self, seconds, step=0.25):
        for _step in range(round(seconds / step)):
            self.pump(step)

    def until(self, done, limit=30, step=0.1):
        for _step in range(round(limit / step)):
            if done():
                return
            self.pump(step)
        raise TimeoutError(f"nothing after {limit} s")

    def go_away_for(self, seconds):
        """Everybody leaves their phone, until the rooms have left memory and that much time has passed."""
        for person in self.people:
            person.hang_up()
        self.wait(400, step=20)
        self.calendar += seconds
        self.wait(80, step=20)
        self.wait(1, step=0.1)

    def post(self, path, message, **headers):
        return read_from_room(raw.answer(self, raw.request(self, path, encode(message), **headers)).body)

    def get(self, path, **headers):
        return raw.answer(self, raw.request(self, path, **headers))

    def door(self, code, forwarded=None, **key):
        return self.post(f"/rooms/{code}/api/door", PreviewRequest(PROTOCOL, **key), X_Forwarded_For=forwarded)

    def create(self, terms=None, **fields):
        fields = {"token": new_token(), "device": new_token(), "secret": self._secret} | fields
        return self.post("/api/front", CreateRoom(PROTOCOL, terms=terms or Terms.of(PRESETS["classic"]), **fields))

    def join(self, code, name="", **hello):
        hello = {"token": new_token(), "device": new_token(), "sleeps": True} | hello
        self.people.append(person := Person(self, code, Hello(PROTOCOL, name=name, **hello)))
        self.until(lambda: person.heard)
        return person

    def open_career(self, device, **hello):
        self.people.append(person := Person(self, "", Hello(PROTOCOL, new_token(), device=device, **hello)))
        self.hears(person, Me | Goodbye)
        return person

    def hears(self, person, kind, check=lambda _message: True):
        """A career's thread takes real time."""

        def found():
            self.pump(0.001)
            return next(filter(check, reversed(person.of_type(kind))), None)

        eventually(found)
        return found()

    def come_back(self, *people):
        for person in people:
            person.hang_up()
            person.heard, person.silent = [], False
            person.dial()
        self.until(lambda: all(person.heard for person in people))
        self.wait(0.5)

    def family(self, names=("奶奶", "二叔", "玥玥"), start=True, **terms):
        """A room that the first has opened from a phone, and that the others have entered by its link."""
        keys = {"token": new_token(), "device": new_token()}
        made = self.create(Terms.of(PRESETS["classic"], **terms), owner=Face("tiger", names[0]), **keys)
        people = [self.join(made.code, names[0], room=made.room, **keys)]
        people += [self.join(made.code, name, secret=made.secret) for name in names[1:]]
        if start:
            self.begin(people)
        return made, people

    def begin(self, people):
        for person in people:
            person.prepare()
        self.wait(0.5)
        people[0].send(GoOn())
        self.until(lambda: all(person.latest for person in people))

    def play(self, people, until):
        def acted():
            if not (done := until()):
                for person in people:
                    person.act()
            return done

        self.until(acted, 600, 0.5)
