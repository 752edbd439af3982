"""Hundreds of phones on one event loop. They read only what they need of a message, so that they leave the server
most of the machine. Each room comes from a loopback address of its own, as each family does from its own."""

import asyncio
import http.client
from collections.abc import Callable
from urllib.parse import urlsplit

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin
from websockets.uri import parse_uri

from game.protocol.actions import GoOn, Hello, Ping, Prepared, Ready, SeatBot
from game.protocol.codec import encode, read_from_room
from game.protocol.limits import PING_EVERY
from game.protocol.online import CreateRoom, RoomCreated
from game.protocol.values import PROTOCOL, Face, Level, Message, Terms
from game.room.data import new_token

REDIAL_AFTER = 0.2
_PING = encode(Ping())


class _Choices(msgspec.Struct):
    hints: list[msgspec.Raw] = []


class _Private(msgspec.Struct):
    seat: int
    choices: _Choices | None = None


class _Board(msgspec.Struct):
    turn: int | None = None


class _Public(msgspec.Struct):
    step: int
    phase: str
    awaited: list[int] = []
    held: bool = False
    board: _Board | None = None


class _Person(msgspec.Struct):
    member: int
    ready: bool = False


class Heard(msgspec.Struct):
    """The parts of an `update`, a `room` and a `goodbye` that a player acts on."""

    type: str
    event: str = ""
    public: _Public | None = None
    private: _Private | None = None
    you: int | None = None
    owner: int | None = None
    playing: bool = False
    can_start: bool = False
    people: list[_Person] = []
    trouble: str = ""


_heard = msgspec.json.Decoder(Heard)


def address_of(room: int) -> str:
    return f"127.1.{room // 250}.{room % 250 + 1}"


class Socket(asyncio.Protocol):
    """One WebSocket, without the tasks and queues of a whole client."""

    def __init__(self, url: str, hear: Callable[[bytes], None], lost: Callable[[], None]) -> None:
        self._hear, self._lost = hear, lost
        self._wire = ClientProtocol(parse_uri(f"ws{url[4:]}"), origin=Origin(f"http://{urlsplit(url).netloc}"))

    @classmethod
    async def open(cls, url: str, source: str, hear: Callable[[bytes], None], lost: Callable[[], None]) -> "Socket":
        to, socket = urlsplit(url), cls(url, hear, lost)
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: socket, to.hostname or "", to.port or 80, local_addr=(source, 0))
        return socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        self._wire.send_request(self._wire.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
        if self._wire.state is not State.OPEN and (self._wire.handshake_exc or self._wire.close_rcvd):
            self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost()

    def send(self, line: bytes) -> None:
        if self._wire.state is State.OPEN and not self._transport.is_closing():
            self._wire.send_text(line)
            self._flush()

    def close(self) -> None:
        self._transport.abort()

    def _flush(self) -> None:
        self._transport.write(b"".join(self._wire.data_to_send()))


class Phone:
    """It dials until it is closed, pings, gets ready and asks for each next deal. It plays only when told to.

    `listener` is given every message after the phone has acted on it.
    """

    def __init__(self, url: str, source: str, hello: Hello, terms: Terms, bots: tuple[Level, ...] = ()) -> None:
        self.hello, self._url, self._source, self._terms, self._bots = hello, url, source, terms, bots
        self.listener: Callable[[Phone, Heard, bytes], None] = lambda _phone, _heard, _line: None
        self.wants_more = True
        self.reads_result_for = 0.0
        self.latest: Heard | None = None
        self.goodbyes: list[str] = []
        self.lines_lost = self._read_step = 0
        self._loop, self._greeted, self._sent_at = asyncio.get_running_loop(), False, 0.0
        self._socket: Socket | None = None
        self._task = asyncio.create_task(self._keep_dialling())

    @property
    def has_to_play(self) -> bool:
        """It is false from a play until the next update."""
        update = self.latest
        return bool(update and update.public and not update.public.held and update.private and update.private.choices)

    def play(self) -> None:
        """The first hint, or else a pass. Nothing, if the turn has gone."""
        if not self.has_to_play:
            return
        assert self.latest and self.latest.public and self.latest.private and self.latest.private.choices
        cards = next(iter(self.latest.private.choices.hints), b"[]")
        self.latest.private.choices = None
        self._send(b'{"type":"play","step":%d,"cards":%b}' % (self.latest.public.step, bytes(cards)))

    def send(self, message: Message) -> None:
        self._send(encode(message))

    def close(self) -> None:
        self._task.cancel()
        if self._socket:
            self._socket.close()

    def _send(self, line: bytes) -> None:
        self._sent_at = self._loop.time()
        if self._socket:
            self._socket.send(line)

    async def _keep_dialling(self) -> None:
        while True:
            lost, self._greeted = asyncio.Event(), False
            try:
                self._socket = await Socket.open(f"{self._url}?{new_token()}", self._source, self._hear, lost.set)
            except OSError:
                pass
            else:
                self._pulse = self._loop.call_later(PING_EVERY, self._ping)
                try:
                    await lost.wait()
                finally:
                    self._pulse.cancel()
                self._socket, self.latest, self.lines_lost = None, None, self.lines_lost + 1
            await asyncio.sleep(REDIAL_AFTER)

    def _ping(self) -> None:
        if self._greeted and self._loop.time() >= self._sent_at + PING_EVERY:
            self._send(_PING)
        wait = self._sent_at + PING_EVERY - self._loop.time()
        self._pulse = self._loop.call_later(wait if wait > 0 else PING_EVERY, self._ping)

    def _hear(self, line: bytes) -> None:
        if not self._greeted:
            self._greeted = True
            self.send(self.hello)
        heard = _heard.decode(line)
        if heard.public:
            self.latest = heard
            if heard.private and heard.private.seat in heard.public.awaited and self.wants_more:
                self._ask_for_more(heard.public.step)
        elif heard.type == "room" and not heard.playing:
            self._wait_in_the_lobby(heard)
        elif heard.trouble:
            self.goodbyes.append(heard.trouble)
        self.listener(self, heard, line)

    def _ask_for_more(self, step: int) -> None:
        if not self.reads_result_for:
            self.send(Ready(step))
        elif step != self._read_step:
            self._read_step = step
            self._loop.call_later(self.reads_result_for, self.send, Ready(step))

    def _wait_in_the_lobby(self, room: Heard) -> None:
        if room.you != room.owner:
            if not any(person.ready for person in room.people if person.member == room.you):
                self.send(Prepared(self._terms, True))
        elif room.can_start:
            self.send(GoOn())
        else:
            for seat, level in enumerate(self._bots, 1):
                self.send(SeatBot(seat, level))


def _create(base: str, source: str, request: CreateRoom) -> RoomCreated:
    to = urlsplit(base)
    connection = http.client.HTTPConnection(to.netloc, timeout=60, source_address=(source, 0))
    try:
        connection.request("POST", f"{to.path}api/front", encode(request), {"Origin": f"http://{to.netloc}"})
        answer = read_from_room(connection.getresponse().read())
    finally:
        connection.close()
    assert isinstance(answer, RoomCreated), answer
    return answer


async def open_room(
    link: str, number: int, terms: Terms, people: int = 3, bots: tuple[Level, ...] = (), screen: bool = True
) -> tuple[RoomCreated, list[Phone]]:
    """By the server's link. The first phone owns the room, and starts the match once its seats are full."""
    (base, _, secret), source = link.partition("#"), address_of(number)
    keys = [(new_token(), new_token()) for _ in range(people)]
    request = CreateRoom(PROTOCOL, *keys[0], terms, secret, Face("tiger", "player 0"))
    made = await asyncio.to_thread(_create, base, source, request)
    phones = []
    for index, (token, device) in enumerate(keys):
        hello = Hello(
            PROTOCOL, token, f"player {index}", secret=made.secret, device=device, screen=screen, sleeps=True,
            keeps_deals=False,
        )  # fmt: skip
        phones.append(Phone(f"{base}rooms/{made.code}/api/socket", source, hello, terms, bots))
    return made, phones


async def until(check: Callable[[], object], seconds: float = 120) -> None:
    async with asyncio.timeout(seconds):
        while not check():
            await asyncio.sleep(0.02)
