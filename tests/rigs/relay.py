"""A way to a server on loopback that can be slow, be cut, drop WebSockets, or speak HTTPS."""

import queue
import re
import socket
import ssl
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path

from game.protocol.addresses import LOOPBACK


def make_certificates(folder: Path) -> None:
    """`issuer.pem`, and under it `good.pem` and `expired.pem` for localhost and `elsewhere.pem` for another name."""

    def openssl(line: str) -> None:
        subprocess.run(["openssl", *line.split()], cwd=folder, check=True, capture_output=True)

    new_key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    openssl(f"req -x509 {new_key} -keyout issuer.key -out issuer.pem -subj /CN=issuer -addext keyUsage=keyCertSign")
    openssl(f"req {new_key} -keyout site.key -out site.csr -subj /CN=site")
    for name, host, days in (("good", "localhost", 2), ("expired", "localhost", 0), ("elsewhere", "other.test", 2)):
        (folder / "names").write_text(f"subjectAltName=DNS:{host}\nauthorityKeyIdentifier=keyid")
        openssl(f"x509 -req -in site.csr -CA issuer.pem -CAkey issuer.key -days {days} -extfile names -out {name}.pem")


class Relay:
    """Each way takes `delay` seconds. While it `swallows`, what clients send is lost.

    `requests` has each connection's first line.
    """

    def __init__(self, upstream: int = 0) -> None:
        self.upstream, self.delay, self.passes_sockets, self.swallows = upstream, 0.0, True, False
        self.requests: list[str] = []
        self.swallowed, self.names_it = False, ""
        self._tls: ssl.SSLContext | None = None
        self._listener, self._open = socket.create_server((LOOPBACK, 0)), list[socket.socket]()
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def show(self, certificate: Path) -> None:
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(certificate, certificate.with_name("site.key"))

    def cut(self) -> None:
        ends, self._open = self._open, []
        for end in ends:
            with suppress(OSError):
                socket.socket.shutdown(end, socket.SHUT_RDWR)

    def close(self) -> None:
        self._open.append(self._listener)
        self.cut()
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        with suppress(OSError), client:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            near = self._tls.wrap_socket(client, server_side=True) if self._tls else client
            with near, socket.create_connection((LOOPBACK, self.upstream)) as far:
                self._open += [near, far]
                head = near.recv(65536)
                self.requests.append(head.partition(b"\r\n")[0].decode(errors="replace"))
                if self.names_it:  # As a plain nginx does.
                    head = re.sub(rb"Host: .*", b"Host: %s\r" % self.names_it.encode(), head)
                far.sendall(head if self.passes_sockets else head.replace(b"Upgrade: websocket\r\n", b""))
                threading.Thread(target=self._pass_on, args=(near, far, True), daemon=True).start()
                self._pass_on(far, near, False)

    def _pass_on(self, source: socket.socket, target: socket.socket, from_client: bool) -> None:
        in_flight: queue.SimpleQueue[tuple[float, bytes]] = queue.SimpleQueue()

        def deliver() -> None:
            with suppress(OSError):
                while (next_up := in_flight.get())[1]:
                    time.sleep(max(0, next_up[0] - time.monotonic()))
                    target.sendall(next_up[1])
                socket.socket.shutdown(target, socket.SHUT_RDWR)

        (delivering := threading.Thread(target=deliver, daemon=True)).start()
        with suppress(OSError):
            while data := source.recv(65536):
                if from_client and self.swallows:
                    self.swallowed = True
                else:
                    in_flight.put((time.monotonic() + self.delay, data))
        in_flight.put((0, b""))
        delivering.join()
