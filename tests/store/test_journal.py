"""A room's file is written whole once, and after that only what changes."""

import errno
import os
from pathlib import Path

import msgspec
import pytest

from game.client.lan.handover import NightCopy
from game.client.lan.new_room import RoomPlan
from game.protocol.values import FORMATS, Terms
from game.rules import rule_set
from game.store import journal
from game.store.room_format import SavedRoom
from game.store.rooms import lock_night, lock_room, room_file
from tests.rigs.night_rig import Party


class Saving:
    def __init__(self, people=3, format="fixed", deals=3):
        self.party = Party(RoomPlan(Terms.of(rule_set(), deals=deals, hints=False), format=format), people)
        self.file = room_file(self.party.room.id)
        self.party.start()

    @property
    def journal(self):
        return max(self.file.path.parent.glob("*.????????.journal"), key=lambda path: path.stat().st_mtime_ns)

    def step(self, times=1):
        """Returns what the file should now hold."""
        for _step in range(times):
            self.party.step()
            self.file.save(SavedRoom(self.party.room.data, 1))
        return msgspec.json.decode(self.party.saved())

    def read(self):
        return room_file(self.file.path.stem).read()


@pytest.fixture
def saving(home):
    yield (saving := Saving())
    saving.file.release()


@pytest.mark.parametrize("format", FORMATS)
def test_after_every_save_of_a_rough_night_the_file_reads_as_the_room_stands(home, monkeypatch, format):
    monkeypatch.setattr(journal, "LONGEST_JOURNAL", 20_000)
    saving = Saving(7, format)
    for _step in range(80):
        saving.party.befall()
        assert saving.step() == saving.read()
    assert saving.party.room.night.deals
    saving.file.release()
    assert len(list((home / "rooms").glob("*.journal"))) == 1
    saving.file.discard()
    assert list((home / "rooms").iterdir()) == []


def test_a_host_and_a_guest_write_each_deal_once_and_later_deals_cost_no_more(home):
    saving, copy, sizes = Saving(deals=20), NightCopy(None, keeps_a_file=True), {}
    guest, first = saving.party.people[1], saving.step()
    while not guest.night.finished:
        saving.step()
        copy.keep(guest.room, guest.night, guest.deals)
        sizes[len(guest.deals)] = [
            sum(p.stat().st_size for p in home.glob(f"{f}/*.journal")) for f in ("rooms", "nights")
        ]
    copy.close()
    saving.file.release()
    assert msgspec.json.decode(saving.file.path.read_bytes()) == first
    for folder, kept in enumerate([lock_room(bool, []), lock_night(bool)]):
        kept[0].release()
        assert [deal.line for deal in kept[1].data.night.deals] == list(guest.night.deals)
        assert sizes[19][folder] - sizes[13][folder] < 1.2 * (sizes[8][folder] - sizes[2][folder])
    assert saving.journal.read_bytes().count(b'"names"') == 20


def test_a_last_write_that_is_torn_anywhere_loses_only_itself(saving):
    before, length = saving.step(30), saving.journal.stat().st_size
    while (after := saving.step()) == before:
        pass
    saving.file.release()
    whole = saving.journal.read_bytes()
    for end in range(length, len(whole) - 1):
        saving.journal.write_bytes(whole[:end] + bytes(end % 2 * 100))
        assert saving.read() == before
    assert before != after != saving.step() == saving.read()


def test_a_journal_with_a_hole_is_read_up_to_it_and_kept(saving):
    before, length = saving.step(5), saving.journal.stat().st_size
    saving.step(5)
    saving.file.release()
    whole = saving.journal.read_bytes()
    saving.journal.write_bytes(damaged := whole[:length] + bytes(20) + whole[length + 20 :])
    assert saving.read() == before
    saving.file.discard()
    assert [path.read_bytes() for path in saving.file.path.parent.iterdir()] == [damaged]


def test_a_changed_byte_in_the_file_does_not_cost_it_its_journal(saving):
    now = saving.step(20)
    saving.file.release()
    saving.file.path.write_bytes(saving.file.path.read_bytes().replace(b"P1", b"P7"))
    assert saving.read() == now


def test_a_power_cut_just_after_the_file_was_written_whole_again_leaves_the_earlier_journal(saving, monkeypatch):
    def no_power(_file):
        raise OSError

    before = saving.step(20)
    saving.file.release()
    monkeypatch.setattr(os, "fsync", no_power)
    saving.step(3)
    saving.file.release()
    saving.file.path.write_bytes(b"")
    assert saving.read() == before


def test_a_disk_that_fills_during_a_line_keeps_what_it_had_and_later_gets_everything(saving, monkeypatch):
    def full(path, mode, open=Path.open, **named):
        if mode != "rb":
            raise OSError(errno.ENOSPC, "No space left on device")
        return open(path, mode, **named)

    before = saving.step(20)
    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", full)
        disk.setattr(os, "write", lambda file, line, write=os.write: write(file, line[:13]))
        later = saving.step(5)
        assert (saving.file.failure.errno, saving.read()) == (errno.ENOSPC, before)
    saving.file.release()
    assert (saving.file.failure, saving.read()) == (None, later)


def test_a_room_whose_files_are_removed_while_it_runs_is_written_again(saving):
    saving.step(5)
    for path in (saving.file.path, saving.journal):
        path.unlink()
    assert saving.step(3) == saving.read()
