"""One computer at a card night: the real game without its window, in a process that can be killed, on its own disk."""

import multiprocessing
import os
import subprocess
import time
from contextlib import suppress
from typing import NamedTuple

from game.client.client import Client
from game.client.lan.handover import unfinished_copy
from game.client.lan.resuming import LeftRoom, LeftSeat, left_behind
from game.client.lan.room_session import RoomSession
from game.client.session.table_state import TableState
from game.protocol.actions import Decide, GoOn
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.room import Hold
from game.protocol.values import Face
from game.runtime import crashes
from game.runtime.log import start_log
from game.server import addresses, discovery
from game.table.mover import think_here
from game.text.language import translator

_FORK = multiprocessing.get_context("fork")


class Status(NamedTuple):
    room: str = ""
    port: int = 0
    pin: str = ""
    deals: int = 0
    playing: bool = False
    finished: bool = False
    settled: bool = False
    """It is online, and has every deal that the room has and none that the room lacks."""
    trouble: str = ""


class Disk:
    """A small file system of its own."""

    def __init__(self, path):
        self.path, self.home, self._ballast = path, path / "home", path / "ballast"
        path.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", path], check=True)

    def fill(self):
        with suppress(OSError):
            self._ballast.write_bytes(bytes(8 << 20))

    def lock(self):
        self._set_modes(0o500, 0o400)

    def mend(self):
        self._ballast.unlink(missing_ok=True)
        self._set_modes(0o700, 0o600)

    def close(self):
        subprocess.run(["umount", "-l", self.path], check=True)

    def _set_modes(self, folders, files):
        for path in [self.home, *self.home.rglob("*")]:
            with suppress(FileNotFoundError):
                path.chmod(folders if path.is_dir() else files)


class Computer:
    """`played` gains each deal that it is shown, by the cards that were dealt, as each name's points."""

    def __init__(self, name, disk, played):
        self.name, self.disk, self._played = name, disk, played
        self.status, self._process = Status(), None

    @property
    def running(self):
        return self._process is not None

    def tell(self, *order):
        """Starts the game if it is not running."""
        if not self.running:
            self._pipe, far_end = _FORK.Pipe()
            self._process = _FORK.Process(target=_run, args=(self.name, self.disk.home, far_end))
            self._process.start()
            far_end.close()
        self._pipe.send(order)

    def listen(self):
        with suppress(EOFError, ConnectionResetError):
            while self.running and self._pipe.poll():
                if isinstance(news := self._pipe.recv(), Status):
                    self.status = news
                else:
                    self._played.update(news)
        assert not (self.running and self._process.exitcode), f"{self.name}'s game has crashed"

    def kill(self):
        if self.running:
            self.listen()
            self._process.kill()
            self._forget()

    def quit(self):
        self.tell("quit")
        self._process.join(60)
        assert self._process.exitcode == 0
        self._forget()

    def _forget(self):
        process, self.status = self._process, Status()
        process.join()
        with suppress(EOFError, ConnectionResetError):
            while True:
                if not isinstance(news := self._pipe.recv(), Status):
                    self._played.update(news)
        self._pipe.close()
        self._process, self.status = None, Status()


class _Player:
    """Does what a person would, with their seat on 托管. As the host, they say yes to every question."""

    def __init__(self, name):
        self.face, self.session, self.people, self.impatient = Face("tiger", name), None, 0, False
        self.client = Client(translator("en"), LOOPBACK)
        self.client.workers.think, self.client.profile.reviews.for_room = think_here, None

    def open(self, plan, people):
        self.session, self.people = RoomSession.opening(self.client, plan.room(self.face), 0), people

    def reopen(self, people):
        """A room that could never be saved is taken over again."""
        self.people, left = people, left_behind(self.client)
        if isinstance(left, LeftRoom):
            self.session = left.resume()
        else:
            self._take_over(left)

    def take_over(self, people):
        self.people = people
        self._take_over(left_behind(self.client))

    def _take_over(self, left):
        if left:
            left.put_off()
        self.session = RoomSession.taking_over(self.client, unfinished_copy())

    def go_to(self, room, port, pin):
        session, address = self.session, Address(LOOPBACK, port)
        if session and session.connection.address == address and session.connection.hello.room == room:
            return
        if session:
            session.close()
        elif isinstance(left := left_behind(self.client), LeftSeat) and _leads_to(left._locked[1], room, port):
            self.session = left.resume()
            return
        elif left:
            left.put_off()
        self.session = RoomSession.joining(self.client, address, self.face, pin, room)

    def do_not_wait(self):
        self.impatient = True

    def quit(self):
        self.session.leave()
        self.client.close()
        os._exit(0)

    def play(self, seconds):
        """Returns the deals that are on the screen."""
        session, _ = self.session, self.client.translate
        self.client.problems()
        ended = [each for each in session.poll(seconds) if isinstance(each, TableState) and each.outcome]
        if (room := session.room) and session.online:
            if not room.me.ready:
                session.prepare()
            if (latest := session.latest) and latest.seated and not session.auto:
                session.set_auto(True)
            if session.awaited and not latest.finished:
                session.go_on()
            if session.hosting:
                self._preside(room)
        shown = [*((each.record(_), each.players) for each in ended), *(each[:2] for each in session.deals.values())]
        return {
            record.deal.dealt: {
                face.name: points for face, points in zip(faces, record.settlement.points, strict=True) if face.name
            }
            for record, faces in shown
        }

    def _preside(self, room):
        self.session.hosting.room.tables.hurried = True
        for question in room.questions:
            self.session.send(Decide(question.id, True))
        if room.can_start and sum(each.online for each in room.company) == self.people:
            self.session.send(GoOn())
        for index, table in enumerate(room.tables):
            if self.impatient and (table.awaited or room.hold is Hold.REOPENED) and not table.finished:
                self.session.send(GoOn(table.step, index))

    def status(self):
        session = self.session
        if not (session.room and session.night and session.online):
            return Status(trouble=f"{session.trouble} at {session.connection.address}")
        room, night = session.room, session.night
        settled = session.known_night.has_every_deal and not session._copy.lacking and not room.questions
        return Status(
            room.room,
            session.connection.address.port,
            room.pin,
            len(night.deals),
            room.playing,
            night.finished,
            settled,
        )


def _leads_to(ticket, room, port):
    """Nobody here searches for a room that has had to take another port."""
    return (ticket.room, ticket.port) == (room, port)


def _run(name, home, pipe):
    os.environ["PAODEKUAI_HOME"] = str(home)
    discovery.PORTS = addresses.PORTS = ()
    start_log()
    crashes.watch_threads()
    player, told, status = _Player(name), {}, None
    while True:
        if pipe.poll(None if player.session is None else 0):
            order, *details = pipe.recv()
            getattr(player, order)(*details)
        if news := {dealt: points for dealt, points in player.play(0.02).items() if told.get(dealt) != points}:
            told |= news
            pipe.send(news)
        if status != (status := player.status()):
            pipe.send(status)
        crashes.raise_any()
        time.sleep(0.02)
