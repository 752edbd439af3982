"""How Windows treats files and ports, faked from its manual."""

import errno
import logging
import os
import socket
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.client.exports import save_sheet
from game.runtime import log
from game.server import addresses
from game.store import files, locks, schema
from game.store.connections import version_of
from game.store.database import Database
from game.store.rooms import Ticket, lock_ticket, ticket_file
from game.store.settings_file import SettingsFile

TICKET = Ticket("a" * 16, "b" * 32, "127.0.0.1", 5000, "奶奶")


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    for module in (files, locks, addresses):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))


@pytest.fixture
def scanner(monkeypatch):
    """Holds each file that is to be renamed or removed for `seconds`. `waited` counts the time, which is made up."""
    scanner, asked_at = SimpleNamespace(seconds=0.2, waited=0.0), {}

    def sleep(seconds):
        scanner.waited += seconds

    def refusing(act):
        def when_let_go(path, *more, **how):
            if Path(path).exists() and scanner.waited < asked_at.setdefault(path, scanner.waited) + scanner.seconds:
                raise PermissionError(errno.EACCES, "Access is denied")
            asked_at.pop(path, None)
            return act(path, *more, **how)

        return when_let_go

    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: scanner.waited))
    for name in ("replace", "rename", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    return scanner


def test_settings_exports_and_tickets_are_saved_once_the_scanner_lets_go(home, scanner):
    (settings := SettingsFile(home / "settings.json")).change(volume=5)
    assert (settings.problems, SettingsFile(settings.path).current.volume) == ([], 5)
    assert save_sheet("奶奶,16").read_text("utf-8") == "奶奶,16"
    (file := ticket_file()).save(TICKET)
    file.release()
    file, ticket = lock_ticket(bool, [])
    file.discard()
    assert (ticket, file.path.exists(), file.synced.exists()) == (TICKET, False, False)


def test_the_database_is_backed_up_and_restored_once_the_scanner_lets_go(home, scanner):
    with closing(Database(home / "career.db")) as database:
        database.read(version_of)
        database.back_up()
    database.path.write_bytes(b"damaged" * 1000)
    with closing(Database(database.path)) as database:
        assert (database.read(version_of), database.saving) == (len(schema.MIGRATIONS), True)
        assert "restored from the last backup" in str(database.problems[0])


def test_a_file_that_stays_held_is_waited_for_once_and_reported(home, scanner):
    scanner.seconds, settings = 99, SettingsFile(home / "settings.json")
    for volume in range(5):
        settings.change(volume=volume)
    assert (round(scanner.waited), len(settings.problems), "denied" in str(settings.problems[0])) == (1, 1, True)
    scanner.seconds = 0
    settings.retry(now=True)
    assert SettingsFile(settings.path).current.volume == 4


def test_a_log_that_cannot_be_rotated_loses_no_line(tmp_path, scanner):
    with closing(log._Log(tmp_path / "log", "a", 10, 1)) as handler:
        for number in range(3):
            handler.emit(logging.makeLogRecord({"msg": f"number{number}"}))
    assert (tmp_path / "log").read_text().split() == ["number0", "number1", "number2"]


@pytest.mark.parametrize(("platform", "private"), [("win32", False), ("linux", True)])
def test_a_folder_is_made_private_except_where_that_would_leave_it_to_administrators(monkeypatch, platform, private):
    locks.sys.platform, modes, mkdir = platform, [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode: (modes.append(mode), mkdir(path, mode)))
    (file := ticket_file()).lock()
    file.release()
    assert (0o700 in modes) == private


def test_a_room_asks_for_neither_a_shared_nor_an_exclusive_port(monkeypatch):
    options = []
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _socket, *option: options.append(option), raising=False)
    addresses.listen("127.0.0.1", [0]).close()
    assert options == []
