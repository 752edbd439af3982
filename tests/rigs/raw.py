"""Requests and WebSockets made by hand, for what no real client would send to a rig's server."""

import json
import socket
import time
from contextlib import suppress
from types import SimpleNamespace

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": 13,
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def connect(rig, source="127.0.0.1"):
    return socket.create_connection(rig.hosting.address, 5, (source, 0))


def request(rig, target, body=None, method=None, **headers):
    """A header that is None is left out."""
    host = "{}:{}".format(*rig.hosting.address)
    posted = {} if body is None else {"Origin": f"http://{host}", "Content-Length": len(body)}
    named = {"Host": host} | posted | {name.replace("_", "-"): value for name, value in headers.items()}
    lines = "".join(f"{name}: {value}\r\n" for name, value in named.items() if value is not None)
    return f"{method or ('GET' if body is None else 'POST')} {target} HTTP/1.1\r\n{lines}\r\n".encode() + (body or b"")


def received(rig, connection):
    data = b""
    connection.setblocking(False)
    for _ in range(10):
        rig.pump()
        with suppress(BlockingIOError, ConnectionResetError):
            data += connection.recv(1 << 22)
    return data


def has_ended(connection):
    """Whatever has arrived is read and thrown away."""
    connection.setblocking(False)
    try:
        while connection.recv(1 << 22):
            pass
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    return True


def answer(rig, data, patience=0):
    """`patience` is real seconds, for an answer that another thread works out."""
    with connect(rig) as connection:
        connection.sendall(data)
        until = time.monotonic() + patience
        while not (reply := received(rig, connection)) and time.monotonic() < until:
            time.sleep(0.1)
        head, _, body = reply.partition(b"\r\n\r\n")
    status, *lines = head.decode().split("\r\n")
    headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
    return SimpleNamespace(status=int(status.split()[1]), headers=headers, body=body)


class Socket:
    """An open WebSocket. `text` is all that it has read."""

    def __init__(self, rig, target="/api/socket", **headers):
        self._rig, self.connection, self.text = rig, connect(rig), ""
        self.protocol = ClientProtocol(parse_uri("ws://{}:{}{}".format(*rig.hosting.address, target)), max_size=None)
        opening = self.protocol.connect()
        opening.headers.update(headers)
        self.protocol.send_request(opening)
        self.send()
        self.read()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.connection.close()

    def send(self, *lines):
        for line in lines:
            self.protocol.send_text(line)
        self.connection.sendall(b"".join(self.protocol.data_to_send()))

    def read(self):
        """The messages since the last reading, but for pings."""
        if data := received(self._rig, self.connection):
            self.protocol.receive_data(data)
        frames = [each for each in self.protocol.events_received() if isinstance(each, Frame)]
        lines = [bytes(frame.data).decode() for frame in frames if frame.opcode is Opcode.TEXT]
        self.text += "".join(lines)
        return [message for message in map(json.loads, lines) if message != {"type": "ping"}]
