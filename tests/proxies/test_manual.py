"""The set-up page and its files."""

import re
import subprocess
import sys

from tests.commands import ROOT
from tests.proxies.proxies import deployed, program
from tests.rigs.online import Server

PAGE = (ROOT / "docs" / "server.md").read_text("utf-8")


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = deployed("paodekuai.service").replace("/opt/paodekuai/bin/paodekuai", f"{sys.executable} -m game")
    (path := tmp_path / "paodekuai.service").write_text(unit, "utf-8")
    done = subprocess.run([program("systemd-analyze"), "verify", path], capture_output=True, text=True)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "paodekuai" in line]) == (0, [])


def test_both_languages_give_the_same_commands_and_every_file_that_they_install_exists():
    chinese, english = (re.findall(r"```sh\n(.*?)```", half, re.DOTALL) for half in PAGE.split("\n## English\n"))
    assert chinese == english
    named = set(re.findall(r"deploy/[\w.-]+", PAGE))
    assert named == {f"deploy/{path.name}" for path in (ROOT / "deploy").iterdir()}


def test_removing_the_file_that_the_page_names_replaces_the_link(tmp_path):
    (file,) = set(re.findall(r"^rm /var/lib/paodekuai/(\S+)$", PAGE, re.MULTILINE))
    with Server(tmp_path) as server:
        old = server.link
        (tmp_path / file).unlink()
        server.stop()
        server.start()
        assert server.link not in (old, server.base)
