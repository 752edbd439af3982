"""Card nights with kills, full disks, read-only folders and stale hand-overs: `python -m tests.rough.nights NIGHTS`.

After each, the ledger of every computer that has hosted must equal the deals that were shown, person by person.
It needs Linux and root. It mounts its disks where only it can see them, and gives up root's right to write anywhere.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from game.client.lan.new_room import RoomPlan
from game.protocol.values import Terms
from game.rules import rule_set
from tests.commands import paodekuai
from tests.rough.computer import Computer, Disk

CONFINED = ("unshare", "--mount", "setpriv", "--bounding-set=-dac_override")
NAMES = ("奶奶", "二叔", "玥玥", "爸爸")
AT_ONCE = 3


class Night:
    def __init__(self, seed, stack):
        self.chance, self.mishaps, self.played = random.Random(seed), Counter(), {}
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        disks = {name: stack.enter_context(closing(Disk(folder / name))) for name in NAMES[: 3 + seed % 2]}
        self.computers = [Computer(name, disk, self.played) for name, disk in disks.items()]
        for computer in self.computers:
            stack.callback(computer.kill)
        self.host, self.hosts, self.broken = self.computers[0], {self.computers[0]}, None
        self.pin, format = self.chance.choice(["", "8866"]), self.chance.choice(["fixed", "loser-out", "rotate"])
        self.host.tell("open", RoomPlan(Terms.of(rule_set(), deals=10, hints=False), self.pin, format), len(disks))
        self.gather()

    @property
    def guests(self):
        return [each for each in self.computers if each is not self.host]

    def until(self, done, limit=60):
        deadline = time.monotonic() + limit
        while [each.listen() for each in self.computers] and not done():
            assert time.monotonic() < deadline, [each.status for each in self.computers]
            time.sleep(0.005)

    def wait(self, longest):
        until = time.monotonic() + self.chance.uniform(0, longest)
        self.until(lambda: self.host.status.finished or time.monotonic() > until)

    def gather(self):
        self.until(lambda: self.host.status.room)
        room = self.host.status
        assert room.pin == self.pin
        for guest in self.guests:
            guest.tell("go_to", room.room, room.port, self.pin)
        self.until(lambda: all(each.status.room == room.room for each in self.computers))

    def kill_the_host(self):
        self.host.kill()
        self.host.tell("reopen", len(self.computers))
        self.gather()

    def kill_a_guest(self):
        self.chance.choice(self.guests).kill()
        self.wait(0.5)
        self.gather()

    def fill_a_disk(self):
        self._break().fill()

    def lock_a_folder(self):
        self._break().lock()

    def mend_the_disk(self):
        if self.broken:
            self.broken.disk.mend()
        self.broken = None

    def _break(self):
        """One at a time: a deal that no disk can hold is lost in a kill."""
        self.mend_the_disk()
        self.broken = self.chance.choice([self.host, self.host, *self.guests])
        return self.broken.disk

    def hand_over_from_a_stale_copy(self):
        heir = self.chance.choice(self.guests)
        under_way = self.host.status.playing and not heir.status.finished
        if heir is self.broken or not under_way or not any(heir.disk.home.glob("nights/*.json")):
            return False
        heir.kill()
        self.host.tell("do_not_wait")
        later = self.host.status.deals + self.chance.randint(1, 3)
        self.until(lambda: self.host.status.deals >= later or self.host.status.finished)
        self.wait(0.3)
        self.host.kill()
        self.host = heir
        self.hosts.add(heir)
        heir.tell("take_over", len(self.computers))
        return self.gather()

    def play(self):
        mishaps = [self.kill_the_host, self.kill_a_guest, self.fill_a_disk, self.lock_a_folder, self.mend_the_disk]
        mishaps += [self.kill_the_host, self.hand_over_from_a_stale_copy]
        while self.wait(1.0) or not self.host.status.finished:
            mishap = self.chance.choice(mishaps)
            self.mishaps[mishap.__name__] += mishap() is not False
        if self.chance.random() < 0.5:
            self.mishaps["kill_at_the_final_scores"] += 1
            self.kill_the_host()
        self.until(lambda: all(each.status.settled and each.status.finished for each in self.computers))
        self.until(lambda: len({each.status.deals for each in self.computers}) == 1)
        self.mend_the_disk()
        for computer in [*self.guests, self.host]:
            computer.quit()

    def check(self):
        deals, points = Counter(), Counter()
        for deal in self.played.values():
            deals.update(deal.keys())
            points.update(deal)
        expected = sorted((name, 1, deals[name], points[name]) for name in NAMES if deals[name])
        for host in self.hosts:
            status, out, err = paodekuai("ledger", "--json", PAODEKUAI_HOME=str(host.disk.home))
            pages = sorted(tuple(json.loads(line).values())[:4] for line in out.splitlines())
            assert (status, err, pages) == (0, "", expected), (host.name, host is self.host, err, pages, expected)
            assert not any(host.disk.home.glob("rooms/*.json")), f"{host.name} is still offered the room"


def rough_night(seed):
    with ExitStack() as stack:
        night = Night(seed, stack)
        try:
            night.play()
            night.check()
        except AssertionError as error:
            print(f"night {seed}, after {dict(night.mishaps)}: {error!r}", file=sys.stderr, flush=True)
            return Counter(wrong=1)
        return night.mishaps + Counter(nights=1, deals=len(night.played), ledgers=len(night.hosts))


def main():
    if os.environ.get("ROUGH_NIGHTS") != "confined":
        command = [*CONFINED, sys.executable, "-m", "tests.rough.nights", *sys.argv[1:]]
        os.execvpe(command[0], command, os.environ | {"ROUGH_NIGHTS": "confined"})
    with ProcessPoolExecutor(AT_ONCE) as pool:
        counts = sum(pool.map(rough_night, range(*map(int, sys.argv[1:]))), Counter())
    print(json.dumps(counts))
    sys.exit(counts["wrong"] > 0)


if __name__ == "__main__":
    main()
