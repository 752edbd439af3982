import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.cli.main import main
from tests.commands import SAMPLES, paodekuai

CAREER = SAMPLES / "career-format-1.paodekuai"


@pytest.fixture
def run(capsys, monkeypatch):
    """In this process, which saves half a second a command."""
    for name in ("guard_streams", "crashes.watch_threads", "gc.set_threshold"):
        monkeypatch.setattr(f"game.cli.main.{name}", lambda *_args: None)
    return lambda *args: (main(list(map(str, args))), *capsys.readouterr())


@pytest.fixture
def released(home):
    home.mkdir()
    shutil.copy(SAMPLES / "career-version-2.db", home / "career.db")
    shutil.copy(SAMPLES / "settings-format-1.json", home / "settings.json")


def listed(run):
    return [json.loads(line) for line in run("profile", "list", "--json")[1].splitlines()]


@pytest.mark.usefixtures("released")
def test_a_career_moves_to_a_new_computer_whole_and_importing_twice_changes_nothing(run, tmp_path, monkeypatch):
    def all_of_it():
        career = json.loads(run("career", "--json")[1]) | {"house_rules": [], "unfinished": 0}
        return listed(run), career, run("history", "--json")

    assert run("profile", "export", file := tmp_path / "微信 (1).dat")[0] == 0
    there = all_of_it()
    assert [list(each) for each in there[0]] == [["id", "name", "deals"]]
    monkeypatch.setenv("PAODEKUAI_HOME", str(tmp_path / "new"))
    for said in ("Added", "New deals: 0"):
        assert said in run("profile", "import", file)[1]
        assert all_of_it() == there


@pytest.mark.usefixtures("released")
def test_profile_chooses_a_career_on_any_command_and_is_remembered(run):
    def name(*args):
        return json.loads(run(*args)[1])["name"]

    first = name("career", "--json")
    run("profile", "import", CAREER)
    assert listed(run)[1] == {"id": "p0123456789abcde", "name": "奶奶", "deals": 8}
    assert [name("career", "--json"), name("--profile", " 奶奶　", "career", "--json")] == [first, "奶奶"]
    assert len(run("history", "--json")[1].splitlines()) == 8
    assert run("ledger", "--json") == run("ledger", "--json", "--profile", first) != (0, "", "")
    assert name("career", "--json", "--profile", listed(run)[0]["id"]) == first
    status, out, error = run("engine", "--profile", "二叔")
    assert (status, out, error) == (
        2,
        "",
        f"paodekuai: There is no player called '二叔'. This computer has: {first}, 奶奶\n",
    )


@pytest.mark.usefixtures("released")
def test_into_merges_a_career_of_another_id_and_later_files_follow(run):
    (before,) = listed(run)
    assert run("profile", "import", CAREER, "--into", before["name"])[0] == run("profile", "import", CAREER)[0] == 0
    assert listed(run) == [before | {"deals": before["deals"] + 8}]


@pytest.mark.usefixtures("released")
def test_bad_files_get_one_line_and_change_nothing(run, home, tmp_path):
    (cut := tmp_path / "cut").write_bytes(CAREER.read_bytes()[:-40])
    listed(run)
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    for action, file, cause in (
        ("import", cut, "cut short"),
        ("import", home / "career.db", "not a career"),
        ("import", tmp_path / "missing", "Cannot read"),
        ("import", tmp_path, "Cannot read"),
        ("export", home / "career.db", "already exists"),
        ("export", tmp_path, "already exists"),
        ("export", cut / "inside", "Cannot write"),
    ):
        status, out, error = run("profile", action, file)
        assert (status, out, error.count("\n"), cause in error) == (2, "", 1, True), error
    assert {path: path.read_bytes() for path in home.rglob("*.*")} == before


@pytest.mark.usefixtures("released")
def test_a_newer_versions_career_is_neither_exported_as_empty_nor_merged_into(run, home, tmp_path):
    with closing(sqlite3.connect(home / "career.db")) as db:
        db.execute("PRAGMA user_version = 99")
    name, before = listed(run)[0]["name"], (home / "career.db").read_bytes()
    assert run("profile", "export", tmp_path / "a")[0] == run("profile", "import", CAREER, "--into", name)[0] == 2
    assert ((tmp_path / "a").exists(), (home / "career.db").read_bytes()) == (False, before)


def test_the_real_command_imports_neither_pygame_nor_a_server():
    check = "import atexit, sys; atexit.register(lambda: print({'pygame', 'starlette', 'uvicorn'} & set(sys.modules)))"
    assert paodekuai("profile", "import", CAREER, patched=check) == (0, "Added 奶奶. Deals: 8\nset()\n", "")
