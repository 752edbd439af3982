"""Plays the zips in dist/, the Windows one under Wine. Build both, then run with BUNDLES=1 and -s for the times."""

import json
import os
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

import pytest

from game.store.settings_file import SettingsFile
from tests.by_mouse import (
    LOBBY_BUTTON,
    START,
    play_a_room_deal,
    play_a_solo_deal,
    press_when_shown,
    saved_record,
    shows_the_result,
)
from tests.commands import ROOT, free_port, listening, paodekuai, running
from tests.rigs.phone import Phone, chromium, play_until
from tests.rules.test_spoken import SPOKEN
from tests.xvfb import eventually, real_window

pytestmark = pytest.mark.skipif(not os.environ.get("BUNDLES"), reason="set BUNDLES=1 to play the built zips")


@pytest.fixture
def unpacked(tmp_path):
    """The command that starts a system's bundle, from an awkward folder and with no Python in reach."""

    def unpack(system):
        folder = tmp_path / "张三 的 游戏" / system
        folder.mkdir(parents=True)
        subprocess.run(["unzip", "-q", max(ROOT.glob(f"dist/*-{system}.zip")), "-d", folder], check=True)
        if system == "linux":
            return ["env", "PATH=/nowhere", "LANGUAGE=zh_CN", folder / "PaoDeKuai" / "PaoDeKuai"]
        wine = ["env", f"WINEPREFIX={ROOT / 'build' / 'wine'}", "WINEDEBUG=-all", "LC_ALL=C.UTF-8"]
        # Python under Wine cannot start with a standard stream that is a file, as pytest's captured ones are.
        return [*wine, "sh", "-c", 'exec wine "$@" >/dev/null 2>&1', "sh", folder / "PaoDeKuai" / "PaoDeKuai.exe"]

    return unpack


def processes_from(folder):
    def runs_there(process):
        try:
            return folder.name.encode() in (process / "cmdline").read_bytes()
        except OSError:
            return False

    return list(filter(runs_there, Path("/proc").glob("[0-9]*")))


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_bundle_plays_a_deal_by_mouse_and_leaves_no_process_behind(system, unpacked, home, tmp_path):
    SettingsFile(home / "settings.json").change(speed="fast", level="master", practice=True)
    with real_window(home, command=unpacked(system), cwd="/") as window:
        eventually(lambda: window.is_gold(*START))
        print(f"\n{system}: the home screen showed after {time.monotonic() - window.launched:.1f} s")
        assert sum(play_a_solo_deal(window, home).settlement.points) == 0
        assert len(processes_from(tmp_path)) > 1
        window.process.kill()
        eventually(lambda: not processes_from(tmp_path), 20)
    assert "CRITICAL" not in (home / "logs" / "paodekuai.log").read_text(encoding="utf-8")


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_bundles_window_plays_a_deal_with_a_phone(system, unpacked, home):
    port, name = free_port(), "奶奶🐯"
    with ExitStack() as stack:
        flags = ("--port", port, "--clock", 0)
        window = stack.enter_context(real_window(home, "host", *flags, command=unpacked(system), cwd="/"))
        eventually(lambda: listening(port))
        stack.enter_context(running("join", f"127.0.0.1:{port}", "--no-window", "--bind", "127.0.0.1"))
        secret = json.loads(eventually(lambda: next(home.glob("rooms/*.json"), None)).read_bytes())["secret"]
        phone = Phone(stack.enter_context(chromium()), f"http://127.0.0.1:{port}/#{secret}")
        phone.sit(name)
        press_when_shown(window, LOBBY_BUTTON)
        play_until([phone], lambda: shows_the_result(window))
        record = saved_record(window, home)
        assert eventually(phone.totals)[name] == record.settlement.points[record.names.index(name)]
        phone.page.goto(urljoin(phone.page.url, "/me/"))
        phone.tap("My profile")
        phone.page.locator(".rank-board").wait_for()
        assert phone.faults == []
    assert "CRITICAL" not in (home / "logs" / "paodekuai.log").read_text(encoding="utf-8")


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_bundle_reads_a_record_in_gbk(system, unpacked, tmp_path):
    (file := tmp_path / "deal.json").write_text(json.dumps(SPOKEN, ensure_ascii=False), "gbk")
    command = [part.replace(" >/dev/null 2>&1", "") if isinstance(part, str) else part for part in unpacked(system)]
    done = subprocess.run([*command, "replay", file.name, "--json"], cwd=tmp_path, input=b"", capture_output=True)
    assert json.loads(done.stdout)["points"] == [84, -42, -42], done.stderr


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_bundle_replays_a_days_code_that_was_made_here(system, unpacked):
    made = json.loads(paodekuai("daily", "--date", "2027-01-04", "--level", "easy", "--json")[1])
    command = [part.replace(" >/dev/null 2>&1", "") if isinstance(part, str) else part for part in unpacked(system)]
    done = subprocess.run([*command, "daily", "--check", made["code"], "--json"], input=b"", capture_output=True)
    assert json.loads(done.stdout) == made, done.stderr


def test_the_bundle_serves_a_phone_a_deal_without_a_window(unpacked):
    port = free_port()
    flags = ("--no-window", "--bind", "127.0.0.1", "--port", port, "--deals", 1, "--set", "players=2")
    command = [*unpacked("linux"), "host", *map(str, flags)]
    with ExitStack() as stack:
        host = stack.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd="/", encoding="utf-8")
        )
        stack.callback(host.kill)
        link = next(line.strip() for line in host.stderr if line.startswith("http://"))
        stack.enter_context(running("join", link, "--no-window", "--bind", "127.0.0.1"))
        phone = Phone(stack.enter_context(chromium()), link)
        phone.sit("奶奶")
        play_until([phone])
        total = phone.totals()["奶奶"]
        assert (sorted(json.loads(host.stdout.readline())["totals"]), phone.faults) == (sorted([total, -total]), [])


def test_the_windows_bundle_hosts_and_the_linux_one_joins(unpacked, tmp_path):
    port, homes = free_port(), [tmp_path / "host", tmp_path / "guest"]
    with ExitStack() as stack:
        flags = ("--port", port, "--clock", 0)
        host = stack.enter_context(real_window(homes[0], "host", *flags, command=unpacked("windows"), cwd="/"))
        eventually(lambda: listening(port))
        guest = stack.enter_context(
            real_window(homes[1], "join", f"127.0.0.1:{port}", "--name", "玥玥", command=unpacked("linux"))
        )
        stack.enter_context(running("join", f"127.0.0.1:{port}", "--no-window", "--bind", "127.0.0.1"))
        records = play_a_room_deal([host, guest], homes)
    assert len({record.deal for record in records}) == 1
