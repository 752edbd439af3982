"""The 今日同牌 results that a server has replayed: a file for each month and person. docs/files.md describes them."""

import logging
import shutil
from datetime import date
from pathlib import Path
from typing import Literal

import msgspec

from game.protocol.group_table import GroupResult
from game.store.files import remove, set_aside, write_whole
from game.store.locks import bytes_in

MONTHS_KEPT = 13

_log = logging.getLogger(__name__)


class _Month(msgspec.Struct, frozen=True):
    days: dict[date, GroupResult]
    format: Literal[1] = 1


class DayResults:
    """Trouble with the disk is raised."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def month_of(self, person: str, day: date) -> dict[date, GroupResult]:
        """After damage, the person's game hands the recent ones in again."""
        try:
            return msgspec.json.decode(bytes_in(path := self._file(person, day)), type=_Month).days
        except FileNotFoundError:
            pass
        except ValueError:
            _log.warning("a month of somebody's results is damaged")
            set_aside(path)
        return {}

    def keep(self, person: str, day: date, result: GroupResult) -> None:
        """A first result stands."""
        if day not in (days := self.month_of(person, day)):
            write_whole(self._file(person, day), msgspec.json.encode(_Month(days | {day: result})))
            for folder in sorted(self._folder.glob("????-??"))[:-MONTHS_KEPT]:
                shutil.rmtree(folder)

    def delete(self, person: str) -> None:
        for path in self._folder.glob(f"????-??/{person}*"):
            remove(path)

    def _file(self, person: str, day: date) -> Path:
        return self._folder / day.isoformat()[:7] / f"{person}.json"
