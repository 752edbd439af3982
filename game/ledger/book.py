"""家庭账本: the nights that this computer has hosted. A page belongs to a person's id, and its name is only a label."""

import sqlite3
from collections.abc import Callable, Set
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from game.ledger.export import Evening
from game.ledger.nights import outcomes, with_deals, without
from game.ledger.people import People
from game.ledger.summary import summarise
from game.profile.career import Career
from game.protocol.ledger import Summary
from game.protocol.limits import plain
from game.protocol.night import NightState
from game.protocol.values import LONGEST_NAME, Face
from game.room.identity import Acquaintances, Regular, stem
from game.store import ledger
from game.store.database import Database
from game.store.ledger import StoredNight
from game.text.language import Translate
from game.text.words import player_name

MOST_ADMITTED = 1000


class FamilyLedger:
    """`acquaintances` is as it was when it was last looked up, or the ledger last edited."""

    def __init__(self, career: Career, _: Translate) -> None:
        self._career, self._translate = career, _
        self.acquaintances = Acquaintances()

    @property
    def _database(self) -> Database:
        return self._career.database

    @property
    def saving(self) -> bool:
        return self._database.saving

    def when_saved(self, then: Callable[[bool], None]) -> None:
        self._database.when_saved(then)

    def summary(self) -> Summary:
        """It is kept ready, so that opening the ledger reads no night."""
        return self._database.read(_kept_summary) or self._database.write(_summary)

    def evenings(self) -> list[Evening]:
        """Oldest first, without the nights that are struck out."""

        def work(db: sqlite3.Connection) -> list[Evening]:
            (people := People.load(db)).complete(nights := ledger.nights(db))
            labels = people.labels()
            return [
                Evening(night.at, labels[page], each.place, each.counts["deals"], each.counts["points"], page, night.id)
                for night in nights
                if not night.struck
                for page, each in outcomes(night, people.page_of).items()
            ]

        return self._database.read(work)

    def look_up_acquaintances(self) -> None:
        pages = sorted(self.summary().pages, key=lambda page: -page.nights)
        people, admitted = self._database.read(lambda db: (People.load(db), _admitted(db)))
        ids: dict[str, list[str]] = {page.id: [] for page in pages}
        for person in people:
            ids.get(people.page_of(person), []).append(person)
        regulars = (
            Regular(
                page.id,
                Face(page.mascot, plain(page.name, LONGEST_NAME)),
                frozenset(ids[page.id]),
                frozenset(stem(people[each].name) for each in ids[page.id]),
            )
            for page in pages
        )
        self.acquaintances = Acquaintances(tuple(regulars), frozenset(admitted))

    def write(self, night: NightState, only_if_known: bool = False) -> None:
        """In the background. A night has one entry, with every deal that any host's history of it has."""
        new = StoredNight(night.night, f"{self._career.now():%Y-%m-%d %H:%M}", msgspec.structs.asdict(night.caption))
        names = {each.member: player_name(self._translate, each) for each in night.standings if not each.level}

        def work(db: sqlite3.Connection) -> None:
            before = ledger.night(db, night.night, [line.key for line in night.deals])
            if before is None and only_if_known:
                return
            stored, people = with_deals(before or new, night, names), People.load(db)
            known, goes_on = dict(people), len(stored.lines) > len((before or new).lines)
            for each in night.standings:
                if each.member in names and (each.deals or each.same_as) and each.person not in stored.erased:
                    people.meet(each, names[each.member])
                    if goes_on:
                        people.follow(each)
            if goes_on or (before and stored != before):
                ledger.save_night(db, replace(stored, caption=new.caption) if goes_on else stored)
            if people != known:
                ledger.save_people(db, people)

        if night.deals:
            self._database.write_later(work)

    def note_admissions(self, admitted: Set[str], removed: Set[str]) -> None:
        """In the background. Those devices need not knock on a later evening, or must again."""

        def work(db: sqlite3.Connection) -> None:
            kept = [device for device in _admitted(db) if device not in {*admitted, *removed}]
            ledger.save_note(db, "admitted", [*kept, *admitted][-MOST_ADMITTED:])

        self._database.write_later(work)

    def close_night(self) -> None:
        """Sums it all up, and backs it up."""
        self.summary()
        self._database.back_up()

    def rename(self, page: str, to: str) -> None:
        if name := plain(to, LONGEST_NAME):
            self._change(page, name=name, fixed=True)

    def merge(self, page: str, into: str) -> None:
        self._edit(lambda _db, people: people.merge(page, into))

    def split(self, person: str) -> None:
        """Undoes their merge."""
        self._change(person, into="", apart=True)

    def remove(self, page: str) -> None:
        def erase(db: sqlite3.Connection, people: People) -> None:
            gone = people.under(page)
            for night in ledger.nights(db):
                if (erased := without(night, gone)) is not night:
                    ledger.save_night(db, erased)
            for person in gone:
                del people[person]
            ledger.save_note(db, "admitted", [device for device in _admitted(db) if device not in gone])

        self._edit(erase)

    def strike(self, night: str, struck: bool) -> None:
        def flip(db: sqlite3.Connection, _people: People) -> None:
            if stored := ledger.night(db, night):
                ledger.save_night(db, replace(stored, struck=struck))

        self._edit(flip)

    def _change(self, person: str, **changes: object) -> None:
        def change(_db: sqlite3.Connection, people: People) -> None:
            if person in people:
                people[person] = replace(people[person], **changes)

        self._edit(change)

    def _edit(self, change: Callable[[sqlite3.Connection, People], None]) -> None:
        def work(db: sqlite3.Connection) -> None:
            change(db, people := People.load(db))
            ledger.save_people(db, people)

        self._database.write(work)
        self.close_night()
        self.look_up_acquaintances()


def _admitted(db: sqlite3.Connection) -> list[str]:
    """Oldest first."""
    return list(ledger.note(db, "admitted") or [])


def _kept_summary(db: sqlite3.Connection) -> Summary | None:
    with suppress(msgspec.ValidationError):  # There is none, or another release shaped it differently.
        return msgspec.convert(ledger.note(db, "summary"), Summary)
    return None if db.execute("SELECT 1 FROM nights").fetchone() else summarise([], People())


def _summary(db: sqlite3.Connection) -> Summary:
    (people := People.load(db)).complete(nights := ledger.nights(db))
    ledger.save_people(db, people)
    ledger.save_note(db, "summary", summary := summarise(nights, people))
    return summary
