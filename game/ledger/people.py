"""Who is who in the family ledger: whose page an id leads to, and what each page is called."""

import itertools
import sqlite3
from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from game.protocol.limits import plain
from game.protocol.night import Entrant
from game.protocol.values import LONGEST_NAME, Face
from game.room.identity import folded, id_by_name, stem
from game.store import ledger
from game.store.ledger import Person, Result, StoredNight
from game.text.language import translator
from game.text.words import player_name


def whose(result: Result) -> str:
    return result.person or id_by_name(result.name)


class People(dict[str, Person]):
    """By id, oldest first. A page has the id of the one person on it who has not been merged into another."""

    @classmethod
    def load(cls, db: sqlite3.Connection) -> Self:
        if (stored := ledger.people(db)) is not None:
            return cls(stored)
        people = cls()
        for night in ledger.nights(db):
            people.update((whose(each), Person(each.name, each.mascot)) for each in night.results)
        # A room of that time may still be reopened, with people under their earlier names or under none.
        earlier: dict[str, str] = ledger.note(db, "names") or {}
        for person, language in itertools.product(people.values(), ("zh", "en")):
            if person.name == player_name(translator(language), Face(person.mascot)):
                earlier[f"@{person.mascot}"] = person.name
        for old, new in earlier.items():
            if page := people.get(id_by_name(new)):
                people.setdefault(id_by_name(old), Person(old, page.mascot, id_by_name(new)))
        return people

    def complete(self, nights: Iterable[StoredNight]) -> None:
        """Adds anybody in those nights who is missing, as they may be after damage."""
        for night in nights:
            for person, face in [*((whose(r), (r.name, r.mascot)) for r in night.results), *night.faces.items()]:
                self.setdefault(person, Person(*face))

    def chain(self, person: str) -> list[str]:
        """From that person to their page."""
        chain = [person]
        while chain[-1] in self and (into := self[chain[-1]].into) in self and into not in chain:
            chain.append(into)
        return chain

    def page_of(self, person: str) -> str:
        return self.chain(person)[-1]

    def under(self, person: str) -> set[str]:
        """That person, and everybody who has been merged into them."""
        return {each for each in self if person in self.chain(each)}

    def labels(self) -> dict[str, str]:
        """For each page. Of two with one name, the newer has a number."""
        labels, taken = {}, set[str]()
        for page, person in self.items():
            if self.page_of(page) == page:
                numbered = (f"{plain(person.name, LONGEST_NAME - 4)} {number}" for number in itertools.count(2))
                labels[page] = next(n for n in itertools.chain([person.name], numbered) if folded(n) not in taken)
                taken.add(folded(labels[page]))
        return labels

    def merge(self, person: str, into: str) -> None:
        person, into = self.page_of(person), self.page_of(into)
        if person != into and person in self and into in self:
            self[person] = replace(self[person], into=into)

    def meet(self, entrant: Entrant, name: str) -> None:
        """Notes what a room knows of them. A device that has a page of its own was only borrowed."""
        new = Person(name, entrant.mascot)
        if not self.setdefault(entrant.person, new).apart and self.page_of(entrant.person) == entrant.person:
            self.merge(entrant.person, entrant.same_as)
        if entrant.device:
            self.setdefault(entrant.device, replace(new, into=entrant.person))

    def follow(self, entrant: Entrant) -> None:
        """Their page takes the name that they go by, unless the host has chosen one or it is somebody else's."""
        page, taken = self.page_of(entrant.person), {stem(label) for label in self.labels().values()}
        keeps_its_name = self[page].fixed or stem(entrant.name) in {"", *taken}
        name = self[page].name if keeps_its_name else entrant.name
        self[page] = replace(self[page], name=name, mascot=entrant.mascot)
