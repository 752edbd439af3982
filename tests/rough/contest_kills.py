"""An evening of competitions that is killed again and again: `python -m tests.rough.contest_kills KILLS EVENINGS`.

An evening is the day's deals, a league fixture and a knockout, with the real workers. Its draws and clock are fixed,
so it must end with the very deals, documents and ledger of one that nobody killed.
"""

import json
import random
import secrets
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from datetime import datetime
from pathlib import Path

from game.profile.career import Career
from game.profile.profile import Profile
from game.profile.solo import open_room
from game.protocol.contest import OpenContest
from game.protocol.values import Face
from game.runtime.workers import WorkerPool
from game.store.audit import is_whole
from game.store.database import Database
from game.text.language import translator
from tests.commands import ROOT
from tests.rigs.contest import step

FACTS = (
    "SELECT key, amount FROM ledger ORDER BY 1",
    "SELECT coins, xp FROM wallet",
    "SELECT key, record FROM deals ORDER BY id",
    "SELECT kind, key, data FROM contests ORDER BY 1, 2",
    "SELECT * FROM tasks ORDER BY 1, 2",
)


def sit(profile, kind, key):
    """Prints how far the table is, on arriving and after each play has been handed to the database."""
    with closing(open_room(profile, OpenContest(kind, key), Face("tiger"), translator("zh"))) as link:
        said = None
        while True:
            match = link.link.table.match
            plays = len(match.deal.board.history) if match.phase.has_hands else 0
            if said != (said := [len(match.scores), plays]):
                profile.career.wallet()
                print(json.dumps([kind, key, said]), flush=True)
            if match.finished:
                return
            step(link)
            profile.workers.wait(only_tables=True)


def evening(path, number):
    secrets.token_hex = lambda size: f"{number:0{2 * size}x}"
    with closing(WorkerPool()) as workers:
        profile = Profile(Career(Database(path), lambda: datetime(2027, 3, 1 + number, 20)), workers)
        career, knockouts = profile.career, profile.knockouts
        profile.league.catch_up()
        sit(profile, "daily", str(career.today()))
        sit(profile, "league", "1 0")
        if knockouts.current() is None:
            assert knockouts.enter("easy")
        while not (run := knockouts.current()).ended or run.waits:
            workers.wait() if run.waits else sit(profile, "knockout", knockouts.outlook().under_way.table)
        while knockouts.current().unplayed or any(profile.league.season().unplayed()):
            profile.league.catch_up()
            workers.wait()
        workers.wait()
        assert not career.database.problems
    profile.close()


def run(path, number, lines=None, delay=0.0):
    """It is killed so long after so many lines. Returns all that it printed."""
    command = [sys.executable, "-m", "tests.rough.contest_kills", "evening", path, str(number)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        said = [process.stdout.readline() for _line in range(lines or 0)]
        if lines:
            time.sleep(delay)
            process.kill()
        said += process.stdout.readlines()
    assert lines or process.returncode == 0
    return [json.loads(line) for line in said if line.endswith("\n")]


def facts(path):
    assert is_whole(path, path.with_stem("career.backup"))
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(query).fetchall() for query in FACTS]


def aims_among(moments, kills, chance):
    """So many in each competition. Every second one is a deal's last play, which is when coins are paid."""
    aims = []
    for kind in ("daily", "league", "knockout"):
        its = [index for index, line in enumerate(moments[:-1]) if line[0] == kind]
        last_plays = [index for index in its if moments[index + 1][2][0] > moments[index][2][0]]
        aims += [chance.choice(its if kill % 2 else last_plays) for kill in range(kills)]
    return [moments[index] for index in sorted(aims)]


def check(folder, kills, number=0):
    """Returns the kills by the competition that they hit, and the deals."""
    calm, rough, chance = folder / "calm" / "career.db", folder / "rough" / "career.db", random.Random(number)
    moments = run(calm, number)
    reached, hits = {}, Counter()
    for aim in [*aims_among(moments, kills, chance), None]:
        left = [line for line in moments if aim and line[2] > reached.get((line[0], line[1]), [-1])]
        lines = aim and len(reached) + 1 + (left.index(aim) if aim in left else 0)
        said = run(rough, number, lines, chance.uniform(0, 0.01))
        for kind, key, where in said:
            assert where >= reached.get((kind, key), [0, 0]), "a play was lost"
            reached[kind, key] = where
        if aim:
            hits[said[-1][0]] += 1
    assert facts(rough) == facts(calm)
    return hits, len(facts(calm)[2])


if __name__ == "__main__":
    if sys.argv[1:2] == ["evening"]:
        evening(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        kills, evenings = map(int, sys.argv[1:])
        for number in range(evenings):
            with tempfile.TemporaryDirectory() as folder:
                print(*check(Path(folder), kills, number), flush=True)
