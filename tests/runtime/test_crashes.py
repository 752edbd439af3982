import json
import multiprocessing

import pytest

from game.rules import Malformed, rule_set
from game.runtime.arena import Contest, results
from tests.commands import free_port, paodekuai

DIALOG = "import pygame; pygame.display.message_box = print\n"
FAIL = """
from game.rules import read_cards
def fail(*_args, **_more):
    raise KeyError(read_cards("Qd Qh"), "0123456789abcdef" * 2)
"""


@pytest.mark.parametrize(
    "broken",
    [
        "import game.ui.shell as m; m.Shell._draw = fail",
        "import game.ui.engine.pictures as m; m.Pictures._rasterise = fail",
        "import game.store.database as m; m.Database._copy = fail",
    ],
    ids=["main", "pictures", "backup"],
)
def test_an_error_on_any_thread_gets_one_message_a_discreet_log_and_a_saved_match(home, broken):
    status, dialog, err = paodekuai("play", patched=DIALOG + FAIL + broken)
    (log,) = (home / "logs").iterdir()
    assert (status, str(log) in dialog, len(err.splitlines()), "Your match is saved" in err) == (2, True, 1, True)
    text = log.read_text(encoding="utf-8")
    assert ("in fail" in text, "KeyError" in text, "(Qh, Qd)" in text, "abcdef0123" in text) == (
        True,
        True,
        False,
        False,
    )
    assert json.loads(paodekuai("career", "--json")[1])["unfinished"] == 1


@pytest.mark.parametrize("refused", ["self.match.deal.play(())", "read_cards('x')"])
def test_a_refusal_that_escapes_during_play_is_logged_as_a_fault_and_not_taken_for_bad_input(home, refused):
    broken = f"import game.table.table as m; m.Table.tick = lambda self, seconds: seconds and {refused}"
    status, dialog, err = paodekuai("play", patched=DIALOG + FAIL + broken)
    (log,) = (home / "logs").iterdir()
    assert (status, str(log) in dialog, str(log) in err) == (2, True, True)
    assert "in <lambda>" in log.read_text(encoding="utf-8")


def test_an_error_on_the_connections_thread_keeps_the_room_for_the_next_start(home):
    broken = f"""
from game.client.lan.connection import Connection
rooms, works = __import__("pathlib").Path({str(home / "rooms")!r}), Connection.poll
Connection.poll = lambda self, seconds: fail() if list(rooms.glob("*.json")) else works(self, seconds)
"""
    status, dialog, _err = paodekuai(
        "host", "--bind", "127.0.0.1", "--port", free_port(), patched=DIALOG + FAIL + broken
    )
    assert (status, "Your match is saved" in dialog, len(list((home / "rooms").glob("*.json")))) == (2, True, 1)


def test_the_arena_says_so_when_a_worker_dies():
    before = set(multiprocessing.active_children())
    found = results(Contest("easy", "easy", rule_set(), 0), 100_000, 2)
    next(found)
    (set(multiprocessing.active_children()) - before).pop().kill()
    with pytest.raises(Malformed, match="worker process died"):
        list(found)
