"""家庭账本: the nights that this computer has hosted. A person's page goes by their name."""

import csv
import io
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations

import msgspec
from msgspec.structs import replace

from game.client.career import Career
from game.client.ledger_summary import Page, Summary, merged, summarise
from game.protocol.limits import plain
from game.protocol.night import NightState
from game.protocol.values import LONGEST_NAME, Face
from game.store import ledger
from game.store.ledger import Duel, Result, StoredNight
from game.text.language import Translate
from game.text.words import player_name

MOST_REGULARS = 24
COLUMNS = ("name", "nights", "deals", "points")
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


class FamilyLedger:
    def __init__(self, career: Career, _: Translate) -> None:
        self._career, self._database, self._translate = career, career.database, _

    def summary(self) -> Summary:
        """It is kept ready, so that opening the ledger reads no night."""
        return self._database.read(_kept_summary) or self._database.write(_summary)

    def regulars(self) -> tuple[Face, ...]:
        pages = sorted(self.summary().pages, key=lambda page: -page.nights)[:MOST_REGULARS]
        return tuple(Face(page.mascot, plain(page.name, LONGEST_NAME)) for page in pages)

    def write(self, night: NightState, only_if_known: bool = False) -> None:
        """In the background. A night has one entry however often it is written, and by whichever host."""
        at = f"{self._career.now():%Y-%m-%d %H:%M}"

        def work(db: sqlite3.Connection) -> None:
            before = ledger.night(db, night.night)
            if before.deals <= len(night.deals) if before else night.deals and not only_if_known:
                entry = _renamed(self._entry(night, before.at if before else at), ledger.note(db, "names") or {})
                ledger.save_night(db, replace(entry, struck=bool(before and before.struck)))

        self._database.write_later(work)

    def close_night(self) -> None:
        """Sums it all up, and backs it up."""
        self.summary()
        self._database.back_up()

    def rename(self, name: str, to: str) -> None:
        """To a name that has a page, this merges the two. Whoever joins under the old name is still written there."""
        if (to := plain(to, LONGEST_NAME)) not in ("", name):
            self._edit({name: to})

    def remove(self, name: str) -> None:
        self._edit({name: ""})

    def strike(self, night: str, struck: bool) -> None:
        def work(db: sqlite3.Connection) -> None:
            if stored := ledger.night(db, night):
                ledger.save_night(db, replace(stored, struck=struck))

        self._database.write(work)
        self.close_night()

    def _edit(self, change: Mapping[str, str]) -> None:
        def work(db: sqlite3.Connection) -> None:
            for night in ledger.nights(db):
                if any(result.name in change for result in night.results):
                    ledger.save_night(db, _renamed(night, change))
            names = {old: change.get(new, new) for old, new in (ledger.note(db, "names") or {}).items()} | dict(change)
            taken = change.values()
            ledger.save_note(db, "names", {old: new for old, new in names.items() if new and old not in taken})

        self._database.write(work)
        self.close_night()

    def _entry(self, night: NightState, at: str) -> StoredNight:
        people = [each for each in night.standings if each.deals and not each.level]
        names = {each.member: player_name(self._translate, each) for each in people}
        best, met = defaultdict[int, int](int), defaultdict[tuple[int, int], list[int]](list)
        for line in night.deals:
            for member, points in zip(line.members, line.points, strict=True):
                best[member] = max(best[member], points)
            for pair in combinations(sorted(names.keys() & line.members), 2):
                met[pair].append(line.members[line.winner])
        results = [
            Result(
                names[p.member], p.mascot, p.deals, p.wins, p.bombs, p.shutouts, p.liabilities, p.points, best[p.member]
            )
            for p in people
        ]
        duels = [Duel(names[a], names[b], len(won), won.count(a), won.count(b)) for (a, b), won in met.items()]
        return StoredNight(night.night, at, msgspec.structs.asdict(night.caption), len(night.deals), results, duels)


def _kept_summary(db: sqlite3.Connection) -> Summary | None:
    with suppress(msgspec.ValidationError):  # There is none, or another release shaped it differently.
        return msgspec.convert(ledger.note(db, "summary"), Summary)
    return None if db.execute("SELECT 1 FROM nights").fetchone() else summarise([])


def _summary(db: sqlite3.Connection) -> Summary:
    ledger.save_note(db, "summary", summary := summarise(ledger.nights(db)))
    return summary


def _renamed(night: StoredNight, names: Mapping[str, str]) -> StoredNight:
    """An empty name removes the person."""
    results: dict[str, Result] = {}
    for result in night.results:
        if name := names.get(result.name, result.name):
            results[name] = merged(results[name], result) if name in results else replace(result, name=name)
    duels = (replace(d, first=names.get(d.first, d.first), second=names.get(d.second, d.second)) for d in night.duels)
    kept = [duel for duel in duels if duel.first and duel.second and duel.first != duel.second]
    return replace(night, results=list(results.values()), duels=kept)


def as_csv(pages: Iterable[Page], heads: Sequence[str] = COLUMNS) -> str:
    """The mark at its start makes Excel read it as UTF-8. An apostrophe keeps a name from being taken for a formula."""
    text = io.StringIO()
    rows = (("'" * p.name.startswith(_STARTS_A_FORMULA) + p.name, p.nights, p.deals, p.points) for p in pages)
    csv.writer(text, lineterminator="\n").writerows([heads, *rows])
    return "\ufeff" + text.getvalue()
