"""One night in the family ledger: how its deals get there, and what they come to for each person."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Set
from itertools import permutations
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.ledger.people import whose
from game.protocol.night import DealLine, NightState
from game.room.identity import id_by_name
from game.store.ledger import Result, StoredDeal, StoredNight

COUNTS = ("deals", "wins", "bombs", "shutouts", "liabilities", "points")


def with_deals(stored: StoredNight, night: NightState, names: Mapping[int, str]) -> StoredNight:
    """The deals of both. `names` has each member who is a person."""
    who = {each.member: each for each in night.standings if each.member in names and each.person not in stored.erased}
    lines = {line.key: line for line in stored.lines}
    for line in night.deals[stored.earlier :]:
        if not _is_in_totals(line, stored):
            people = tuple(who[member].person if member in who else "" for member in line.members)
            facts = line.points, line.winner, line.bombs, line.shut_out, line.liable, line.edges
            lines[line.key] = StoredDeal(line.key, people, *facts)
    faces = stored.faces | {each.person: (names[each.member], each.mascot) for each in who.values() if each.deals}
    results = stored.results
    if not (stored.deals or stored.lines):  # A room of format 1 kept scores from before its match, but not their deals.
        for each in who.values():
            won = [line.points[line.members.index(each.member)] for line in night.deals if each.member in line.members]
            deals, points = each.deals - len(won), each.points - sum(won)
            before = Result(names[each.member], each.mascot, deals, 0, 0, 0, 0, points, 0, each.person)
            results = [*results, *[before] * bool(deals)]
    places = stored.places if night.format == "knockout" or len(lines) == len(stored.lines) else {}
    if night.format == "knockout" and night.finished:
        places = {each.person: each.rank for each in who.values() if each.rank}
    return replace(stored, lines=list(lines.values()), faces=faces, results=results, places=places)


def _is_in_totals(line: DealLine, stored: StoredNight) -> bool:
    number, numbered, _digest = line.key.partition("-")
    return bool(numbered) and number.isdecimal() and int(number) <= stored.deals


def without(stored: StoredNight, gone: Set[str]) -> StoredNight:
    """They stay out of it, however often the night is written again."""
    if gone.isdisjoint([*stored.faces, *map(whose, stored.results)]):
        return stored
    return replace(
        stored,
        results=[each for each in stored.results if whose(each) not in gone],
        duels=[each for each in stored.duels if gone.isdisjoint(map(id_by_name, (each.first, each.second)))],
        lines=[replace(line, people=tuple(p * (p not in gone) for p in line.people)) for line in stored.lines],
        faces={person: face for person, face in stored.faces.items() if person not in gone},
        places={person: place for person, place in stored.places.items() if person not in gone},
        erased=sorted({*stored.erased, *gone}),
    )


class Outcome(NamedTuple):
    """One page's night. `counts` has each of `COUNTS`, and tied people share a `place`."""

    place: int
    counts: Counter[str]
    best_deal: int


def outcomes(stored: StoredNight, page_of: Callable[[str], str]) -> dict[str, Outcome]:
    """By page, best first."""
    counts, best, edges = defaultdict[str, Counter[str]](Counter), Counter[str](), defaultdict[str, float](float)
    for result in stored.results:
        counts[page := page_of(whose(result))].update({name: getattr(result, name) for name in COUNTS})
        best[page] = max(best[page], result.best_deal)
    for line in stored.lines:
        for seat, page in ((seat, page_of(person)) for seat, person in enumerate(line.people) if person):
            won = int(seat == line.winner)
            feats = won, line.bombs.count(seat), won * len(line.shut_out), int(seat == line.liable)
            counts[page].update(dict(zip(COUNTS, (1, *feats, line.points[seat]), strict=True)))
            best[page] = max(best[page], line.points[seat])
            edges[page] += line.edges[seat] if line.edges else 0
    merit: dict[str, float] = {page: each["points"] for page, each in counts.items()}
    if stored.places:  # Where two of them are one page, the better counts.
        placed = {page_of(person): -place for person, place in sorted(stored.places.items(), key=lambda each: -each[1])}
        merit = {page: placed.get(page, -inf) for page in counts}
    elif stored.caption["en"].endswith("Duplicate"):  # Of a night without lines, only the order is known.
        by_edges = any(line.edges for line in stored.lines) and not stored.deals
        merit = {page: round(edges[page], 2) if by_edges else -order for order, page in enumerate(counts)}
    elif not stored.lines:  # Its places stand as they were stored, also where two of its names were merged since.
        merit = {page: -list(merit.values()).index(points) for page, points in merit.items()}
    return {
        page: Outcome(1 + sum(other > merit[page] for other in merit.values()), counts[page], best[page])
        for page in sorted(merit, key=lambda page: -merit[page])
    }


def meetings(stored: StoredNight, page_of: Callable[[str], str]) -> Iterator[tuple[str, str, tuple[int, int, int]]]:
    """Two pages, each way round, with deals at one table and how many of those each won."""
    for duel in stored.duels:
        first, second = (page_of(id_by_name(name)) for name in (duel.first, duel.second))
        yield first, second, (duel.deals, duel.first_won, duel.second_won)
        yield second, first, (duel.deals, duel.second_won, duel.first_won)
    for line in stored.lines:
        seats = [(page_of(person), int(seat == line.winner)) for seat, person in enumerate(line.people) if person]
        yield from ((first, second, (1, won, lost)) for (first, won), (second, lost) in permutations(seats, 2))
