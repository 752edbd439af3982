"""A host without a window, on a disk that fails and when it is killed."""

import json
import os
import sys
from contextlib import ExitStack, suppress

import pytest

from game.protocol.actions import Hello
from game.protocol.addresses import LOOPBACK, Address
from game.protocol.values import PROTOCOL
from game.room.data import new_token
from tests.commands import free_port, paodekuai, running
from tests.rigs.lan_rig import Guest
from tests.server.test_processes import HERE, lines_of
from tests.xvfb import eventually

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")


class Night:
    def __init__(self, stack, deals):
        self.stack, self.port, self.deals = stack, free_port(), deals

    def open(self, **how):
        flags = ("--port", self.port, "--deals", self.deals, "--people", 2, "--set", "players=2")
        self.host = self.stack.enter_context(running("host", *HERE, *flags, **how))
        self.greeting, self.link = self.host.stderr.readline(), self.host.stderr.readline()

    def fill(self, names="甲乙"):
        join = ("join", f"{LOOPBACK}:{self.port}", *HERE, "--name")
        self.guests = [self.stack.enter_context(running(*join, name)) for name in names]

    def read(self, deals):
        return "".join(self.host.stdout.readline() for _deal in range(deals))

    def allow_writes(self, allowed):
        import resource

        resource.prlimit(self.host.pid, resource.RLIMIT_FSIZE, (-1 if allowed else 0, -1))

    def kill(self):
        self.host.kill()
        self.host.wait()


@pytest.fixture
def night():
    with ExitStack() as stack:
        yield lambda deals: Night(stack, deals)


def in_the_ledger():
    return {
        (each["name"], each["deals"], each["points"])
        for each in map(json.loads, paodekuai("ledger", "--json")[1].splitlines())
    }


def in_the_standings(line):
    return {(each["name"], each["deals"], each["points"]) for each in line["standings"]}


@linux_only
def test_a_disk_that_is_full_for_some_deals_is_warned_of_and_loses_none(night, home):
    (night := night(5)).open()
    night.fill()
    printed = night.read(1)
    night.allow_writes(False)
    printed += night.read(2)
    night.allow_writes(True)
    *deals, last = lines_of(night.host, printed)
    assert (len(deals), in_the_ledger(), list(home.glob("rooms/*.json"))) == (5, in_the_standings(last), [])
    assert "keeps trying" in night.host.stderr.read()


@linux_only
@pytest.mark.parametrize("mended", [True, False])
def test_a_host_whose_disk_is_full_at_the_end_keeps_trying_and_then_fails_aloud(night, home, mended):
    (night := night(2)).open(patched="import game.cli.windowless_host as host; host.LAST_TRIES = 5")
    night.fill()
    night.read(1)
    night.allow_writes(False)
    last = json.loads(night.read(2).splitlines()[-1])
    assert [guest.wait() for guest in night.guests] == [0, 0]
    night.allow_writes(mended)
    assert night.host.wait() == (0 if mended else 2)
    if mended:
        assert in_the_ledger() == in_the_standings(last)
    else:
        assert ("could not be saved" in night.host.stderr.read(), any(home.glob("rooms/*.json"))) == (True, True)


def test_a_kill_as_the_final_scores_are_sent_loses_no_line_and_no_deal(night):
    die = (
        "import os, game.ledger.book as ledger; write = ledger.FamilyLedger.write\n"
        "ledger.FamilyLedger.write = lambda self, night: os._exit(9) if night.finished else write(self, night)"
    )
    (night := night(2)).open(patched=die)
    night.fill()
    before = night.host.stdout.read()
    assert (night.host.wait(), before.count("\n")) == (9, 1)
    assert {deals for _name, deals, _points in in_the_ledger()} == {2}
    night.open()
    *deals, last = lines_of(night.host, before)
    assert ({each["deal"] for each in deals}, in_the_ledger()) == ({1, 2}, in_the_standings(last))


def test_a_restart_in_the_lobby_keeps_the_link_and_the_seats(night):
    (night := night(1)).open()
    link, guest = night.link, Guest(Address(LOOPBACK, night.port), Hello(PROTOCOL, new_token(), "奶奶"))
    night.stack.callback(guest.close)
    eventually(lambda: guest.pump(0.05) or guest.room, 20)
    before = guest.room
    night.kill()
    eventually(lambda: guest.pump(0.05) or not guest.link.online, 20)
    night.open()
    eventually(lambda: guest.pump(0.05) or guest.link.online, 20)
    assert (night.link, guest.room.you, guest.room.tables) == (link, before.you, before.tables)


@linux_only
def test_a_restart_on_a_read_only_folder_reopens_the_same_room_and_says_what_is_at_risk(night, home):
    (night := night(3)).open()
    night.fill()
    link, printed = night.link, night.read(1)
    night.kill()
    modes = {path: path.stat().st_mode for path in (home, *home.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    night.open(prefix=("setpriv", "--bounding-set=-dac_override") * (os.getuid() == 0))
    warning, printed = night.host.stderr.readline(), printed + night.read(1)
    for path, mode in modes.items():
        with suppress(FileNotFoundError):  # SQLite's journal goes as soon as its folder can be written.
            path.chmod(mode)
    *deals, last = lines_of(night.host, printed)
    assert ("reopened" in night.greeting, night.link, "keeps trying" in warning) == (True, link, True)
    assert ({each["deal"] for each in deals}, in_the_ledger()) == ({1, 2, 3}, in_the_standings(last))
    assert not any(home.rglob("*damaged*"))
