import json
import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.commands import free_port, nowhere, paodekuai, running

HERE = ("--no-window", "--bind", "127.0.0.1")


def lines_of(process, already=""):
    out = already + process.stdout.read()
    assert process.wait() == 0, process.stderr.read()
    return [json.loads(line) for line in out.splitlines()]


def test_a_match_outlives_a_killed_guest_and_a_killed_host():
    port = free_port()
    host_command, join = ("host", *HERE, "--port", port, "--deals", 3), ("join", f"127.0.0.1:{port}", *HERE)
    with ExitStack() as stack:
        host = stack.enter_context(running(*host_command))
        assert str(port) in host.stderr.readline()
        victim, *steady = (stack.enter_context(running(*join, "--name", name)) for name in "甲乙乙")
        first = host.stdout.readline()
        for process in (victim, host):
            process.kill()
            process.wait()
        host = stack.enter_context(running(*host_command))
        assert "reopened" in host.stderr.readline()
        returned = stack.enter_context(running(*join, "--name", "甲"))
        hosted = list({line["deal"]: line for line in lines_of(host, first)}.values())
        assert [line["deal"] for line in hosted] == [1, 2, 3]
        assert [lines_of(guest) for guest in steady] == [hosted, hosted]
        assert lines_of(returned)[-1] == hosted[-1]


@pytest.mark.parametrize(("format", "people", "lines"), [("loser-out", 4, 2), ("duplicate", 4, 4)])
def test_a_night_without_windows_prints_each_deal_then_the_standings_and_fills_the_ledger(format, people, lines):
    port, names = free_port(), list("甲乙丙丁"[:people])
    join = ("join", f"127.0.0.1:{port}", *HERE)
    with ExitStack() as stack:
        host = stack.enter_context(
            running("host", *HERE, "--port", port, "--deals", 2, "--people", people, "--format", format)
        )
        next(line for line in host.stderr if line.startswith(f"http://127.0.0.1:{port}/#"))
        guests = [stack.enter_context(running(*join, "--watch", "--name", "看客"))]
        guests += [stack.enter_context(running(*join, "--name", name)) for name in names]
        *deals, last = lines_of(host)
        assert [guest.wait() for guest in guests] == [0] * len(guests)
    points = {
        name: sum(p for d in deals for n, p in zip(d["names"], d["points"], strict=True) if n == name) for name in names
    }
    standings = {each["name"]: each for each in last["standings"]}
    assert (len(deals), "看客" in standings) == (lines, False)
    assert {name: standings[name]["points"] for name in names} == points
    assert ("score" in standings["甲"]) == (format == "duplicate")
    pages = map(json.loads, paodekuai("ledger", "--json")[1].splitlines())
    assert {page["name"]: page["points"] for page in pages} == points


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["join", "127.0.0.1:1", *HERE], "refused"),
        (["join", "192.168.1", *HERE], "not an address"),
        (["join", "127.0.0.1", "--name", "x" * 17, *HERE], "--name"),
        (["host", "--deals", "0", *HERE], "--deals"),
        (["host", "--people", "17", *HERE], "--people"),
        (["host", "--big-screen", *HERE], "needs a window"),
        (["host", "--pin", "abc", *HERE], "--pin"),
        (["host", "--no-window", "--bind", "nowhere"], "not an address"),
    ],
)
def test_bad_input_gets_one_line_without_importing_pygame(args, cause):
    status, out, err = paodekuai(*args, PYTHONPROFILEIMPORTTIME="1")
    (message,) = [line for line in err.splitlines() if not line.startswith("import time")]
    assert (status, out, cause in message, "pygame" in err) == (2, "", True, False)


def ip(*args):
    subprocess.run(["ip", *args], check=True, capture_output=True)


@contextmanager
def private_network(machines):
    """Namespaces on a bridge that is itself in a namespace. None has a default route or any way out."""
    switch, *names = (f"pdk{os.getpid()}-{n}" for n in range(machines + 1))
    if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", switch], capture_output=True).returncode:
        if os.environ.get("CI"):
            pytest.fail("CI must be able to make network namespaces")
        pytest.skip("network namespaces cannot be made here (they need Linux, iproute2 and root)")
    with ExitStack() as stack:
        stack.callback(ip, "netns", "delete", switch)
        ip("-n", switch, "link", "add", "bridge0", "up", "type", "bridge")
        for n, name in enumerate(names, 1):
            ip("netns", "add", name)
            stack.callback(ip, "netns", "delete", name)
            ip("-n", switch, "link", "add", f"port{n}", "type", "veth", "peer", "name", "lan", "netns", name)
            ip("-n", switch, "link", "set", f"port{n}", "master", "bridge0", "up")
            ip("-n", name, "address", "add", f"192.168.77.{n}/24", "dev", "lan")
            for link in ("lan", "lo"):
                ip("-n", name, "link", "set", link, "up")
        yield names


@pytest.mark.parametrize(("players", "host_moves"), [(2, False), (3, True)])
def test_machines_on_a_bridge_find_the_room_and_finish_with_equal_totals(players, host_moves):
    with private_network(1 + players) as machines, ExitStack() as stack:

        def on(machine, *args):
            return stack.enter_context(running(*args, "--no-window", prefix=("ip", "netns", "exec", machine)))

        how = ("--open",) if host_moves else ("--bind", "192.168.77.1")
        host = on(machines[0], "host", "--deals", 3, "--set", f"players={players}", *how)
        assert "192.168.77.1" in host.stderr.readline()
        link = () if host_moves else (host.stderr.readline().strip(),)
        if link:
            stranger = on(machines[1], "join")
            assert (stranger.wait(), "only those who have its link" in stranger.stderr.read()) == (2, True)
        guests = [on(machine, "join", *link) for machine in machines[1:]]
        first = host.stdout.readline()
        if host_moves:
            ip("-n", machines[0], "address", "flush", "dev", "lan")
            ip("-n", machines[0], "address", "add", "192.168.77.200/24", "dev", "lan")
        hosted = lines_of(host, first)
        assert (len(hosted), sum(hosted[-1]["totals"])) == (3, 0)
        assert [lines_of(guest) for guest in guests] == [hosted] * players


@pytest.mark.parametrize(("output", "status"), [("closed pipe", 0), ("full disk", 2)])
def test_a_host_whose_output_fails_finishes_the_match_and_logs_no_secret(home, output, status):
    port = free_port()
    with ExitStack() as stack:
        flags = ("--port", port, "--deals", 2, "--set", "players=2", "--pin", "88668866")
        host = stack.enter_context(running("host", *HERE, *flags, stdout=stack.enter_context(nowhere(output))))
        host.stderr.readline()
        join = ("join", f"127.0.0.1:{port}", *HERE, "--pin", "88668866")
        guests = [stack.enter_context(running(*join, "--name", name)) for name in "甲乙"]
        assert [len(lines_of(guest)) for guest in guests] == [2, 2]
        assert (host.wait(), "Traceback" in host.stderr.read()) == (status, False)
    assert len(paodekuai("history", "--json")[1].splitlines()) == 4
    log = (home / "logs" / "paodekuai.log").read_text(encoding="utf-8")
    assert ("member 1 is online" in log, re.findall(r"[0-9a-f]{32}|88668866|\b[2-9TJQKA][shcd]\b", log)) == (True, [])
