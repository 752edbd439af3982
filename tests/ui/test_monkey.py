"""The monkey goes through every mode briefly, and then on until MONKEY_SECONDS have passed. MONKEY_SEED varies it."""

import itertools
import logging
import os
import random
import threading
import time

import pygame

from game.client.client import Client
from game.runtime import crashes
from game.ui.table.scene import TableScene
from tests.monkey import MODES, Monkey

SECONDS, SEED = float(os.environ.get("MONKEY_SECONDS", "20")), os.environ.get("MONKEY_SEED", "1")
TABLES = {"Tutorial", "SoloTable", "PuzzleTable", "StageTable", "PlaceLessonTable", "PracticeTable", "ReplayPage"}


def has_a_way_on(game):
    return any(hit.click for hit in game.shell.pointer.hits)


def check_the_screen(game, typing):
    """The hand that is drawn is the one that the host sent, there is a way on, and keys type only into a field."""
    for table in game.scenes:
        if isinstance(table, TableScene) and table.director.caught_up and (mine := table.director.latest.private):
            assert sorted(table.hand.cards) == sorted(mine.hand)
            assert table.hand.selected <= set(mine.hand)
    if game.scenes and not has_a_way_on(game):  # A ceremony shows its button after a moment.
        game.until(lambda: has_a_way_on(game), limit=3)
    assert typing[-1] == any(hasattr(scene, "field") for scene in game.scenes)


def test_bad_play_and_random_input_break_nothing_in_any_mode(home, monkeypatch, caplog):
    typing, problems, report, shuffles = [False], [], Client.problems, random.Random(SEED)
    monkeypatch.setattr(random, "SystemRandom", lambda: random.Random(shuffles.random()))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: typing.append(True))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: typing.append(False))
    monkeypatch.setattr(Client, "problems", lambda client: problems.extend(report(client)))
    monkeypatch.setattr("game.ui.dialogs.saving.open_folder_of", lambda _file: None)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    crashes.watch_threads()

    def check(monkey):
        check_the_screen(monkey.game, typing)
        assert (problems, [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING]) == ([], [])

    monkey, ends = Monkey(home, check), time.monotonic() + SECONDS
    try:
        for visits, mode in enumerate(itertools.cycle(MODES)):
            if visits >= len(MODES) and time.monotonic() > ends:
                break
            monkey.visit(mode, f"{SEED} {visits}", brief=visits < len(MODES))
    except BaseException as error:
        error.add_note(f"MONKEY_SEED={SEED}, visit {visits} ({mode}), after:\n  " + "\n  ".join(monkey.trail))
        raise
    finally:
        monkey.close()
    print(f"{visits} visits, {monkey.seen.total()} steps, {monkey.plays} turns, {monkey.bids} questions about a bid,")
    print(f"{monkey.answers} answers at the gate")
    print(dict(monkey.seen.most_common()))
    assert monkey.seen.keys() >= TABLES | {"ContestTable", "LanTable", "SharedTable", "Entry", "PersonPage"}
